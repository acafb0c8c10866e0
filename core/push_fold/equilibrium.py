"""An exact Nash equilibrium of a game in which each player, with each hand, either plays or folds.

The game need not be zero-sum, so this is Lemke's method rather than a linear program. Take a guess in which no hand is
mixed, and pay each hand a bribe, large enough at first, to keep to it. As the bribe falls to 0 the equilibrium moves
along straight lines, and turns wherever a hand becomes indifferent or a mixed hand becomes pure. The path cannot cycle
or run off, so it ends at an equilibrium of the true game.
"""

from typing import NamedTuple

import numpy as np

from ..checks import Floats

_GUESSING_ROUNDS = 300
_MOST_TURNS = 20_000
_NOISE = 1e-12


class Gains(NamedTuple):
    """What playing each hand gains over folding it: `unopposed + against @ how often the opponent plays each hand`."""

    unopposed: float
    against: Floats

    def facing(self, plays: Floats) -> Floats:
        return self.unopposed + self.against @ plays


def equilibrium(first: Gains, second: Gains) -> tuple[Floats, Floats]:
    """How often each player plays each hand. Gains should be of the order of 1."""
    hands = len(first.against)
    nothing = np.zeros((hands, hands))
    effects = np.block([[nothing, first.against], [second.against, nothing]])
    guess = _guess(first, second)
    gains = np.repeat([first.unopposed, second.unopposed], hands) + effects @ guess
    plays = _follow_path(guess, gains, effects).round(12).clip(0, 1) + 0.0
    return plays[:hands], plays[hands:]


def _guess(first: Gains, second: Gains) -> Floats:
    """Fictitious play. It shortens the path, and gives a sensible answer to a push that is never made."""
    usual_first, usual_second = np.ones(len(first.against)), np.ones(len(second.against))
    for turn in range(_GUESSING_ROUNDS):
        weight = 2 / (turn + 3)
        usual_second += weight * ((second.facing(usual_first) > 0) - usual_second)
        usual_first += weight * ((first.facing(usual_second) > 0) - usual_first)
    return np.concatenate([usual_first, usual_second]).round()


def _follow_path(plays: Floats, gains: Floats, effects: Floats) -> Floats:
    # The bribes are Lemke's covering vector. They are uneven, so that no two hands turn at the same moment.
    bribes = (2 * plays - 1) * (1 + np.sin(np.arange(1, len(plays) + 1) ** 2.0) / 2)
    newest = int((-gains / bribes).argmax())
    level = max(0.0, float(-gains[newest] / bribes[newest]))
    gains = gains + level * bribes
    # Each mixed hand stays indifferent. The newest to turn either starts to mix, or stops being indifferent.
    mixed: list[int] = []
    starts_mixing = True
    for _ in range(_MOST_TURNS):
        if level <= _NOISE:
            return plays
        indifferent = [*mixed, newest]
        levers = np.column_stack([effects[:, mixed], bribes])
        play_rates = np.zeros(len(plays))
        if starts_mixing:
            play_rates[newest] = 1 - 2 * plays[newest]
            pushed = effects[:, newest] * play_rates[newest]
            rates = np.linalg.solve(levers[indifferent], -pushed[indifferent])
            gain_rates = pushed + levers @ rates
        else:
            rates = np.linalg.solve(levers[indifferent], np.append(np.zeros(len(mixed)), 2 * plays[newest] - 1))
            gain_rates = levers @ rates
        play_rates[mixed] = rates[:-1]
        distances = _distances_to_turn(plays, play_rates, gains, gain_rates, indifferent)
        turning = int(distances.argmin())
        distance = min(distances[turning], level / -rates[-1] if rates[-1] < 0 else np.inf)
        plays, gains = plays + distance * play_rates, gains + distance * gain_rates
        level += distance * rates[-1]
        if starts_mixing:
            mixed.append(newest)
        newest, starts_mixing = turning, turning not in mixed
        if not starts_mixing and level > _NOISE:
            mixed.remove(turning)
            plays[turning] = round(plays[turning])
    raise ArithmeticError("The path to the equilibrium did not end.")


def _distances_to_turn(
    plays: Floats, play_rates: Floats, gains: Floats, gain_rates: Floats, indifferent: list[int]
) -> Floats:
    """How far each hand can go before it reaches 0 or 1, if it is mixing, or indifference, if it is not."""
    room, speed = gains * (2 * plays - 1), gain_rates * (1 - 2 * plays)
    room[indifferent] = np.where(play_rates > 0, 1 - plays, plays)[indifferent]
    speed[indifferent] = np.abs(play_rates[indifferent])
    distances = np.full(len(plays), np.inf)
    np.divide(np.maximum(room, 0), speed, out=distances, where=speed > _NOISE * np.abs(speed).max())
    return distances
