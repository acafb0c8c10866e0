"""The arithmetic of a draw as worksheet formulas. It gives the figures of `core.odds`."""

from dataclasses import dataclass

from pokersheets.core.language import in_context

from ..kit import Expr, Term, Text, fx, join

UNSEEN_ON_FLOP = 47
UNSEEN_ON_TURN = 46
MOST_OUTS_LISTED = 21
MOST_OUTS_TIMES_FOUR = 8
AN_OUT = Text("An out is a card that gives you the best hand. You cannot see 47 cards on the flop, and 46 on the turn.")
RULE = Text(
    "With one card to come, outs × 2. With two, outs × 4, less 1 for each out above 8: 15 outs are 60 − 7 = 53%."
)
ONLY_ALL_IN = Text(
    "Times four holds only when the money is already in.\nIf there can be another bet on the turn, "
    "your call on the flop buys one card: use times two."
)
CHANCE = in_context("a narrow column", "Chance")

# Chances that differ by less than this share are equal: the rest is float noise.
_NOISE = 1e-12


@dataclass(frozen=True)
class Situation:
    """What a call buys. Two cards come only on the flop, and only with no more betting."""

    name: Text
    unseen: int
    cards_to_come: int

    def chance(self, outs: Expr) -> Expr:
        return chance_in_two_cards(outs) if self.cards_to_come == 2 else outs / self.unseen

    def outs_needed(self, equity: Expr) -> Expr:
        return outs_needed_in_two_cards(equity) if self.cards_to_come == 2 else outs_needed(equity, self.unseen)


FLOP = Situation(Text("Flop to turn"), UNSEEN_ON_FLOP, 1)
TURN = Situation(Text("Turn to river"), UNSEEN_ON_TURN, 1)
FLOP_ALL_IN = Situation(Text("Flop to river"), UNSEEN_ON_FLOP, 2)
SITUATIONS = (FLOP, TURN, FLOP_ALL_IN)


def chance_in_two_cards(outs: Expr) -> Expr:
    """1 less the chance that the turn and the river both miss."""
    return 1 - (UNSEEN_ON_FLOP - outs) / UNSEEN_ON_FLOP * fx.MAX(0, UNSEEN_ON_TURN - outs) / UNSEEN_ON_TURN


def working_in_two_cards(outs: Expr) -> Expr:
    """That calculation written out, such as 1 − 38/47 × 37/46."""
    turn_misses, river_misses = UNSEEN_ON_FLOP - outs, fx.MAX(0, UNSEEN_ON_TURN - outs)
    return join("1 − ", turn_misses, f"/{UNSEEN_ON_FLOP} × ", river_misses, f"/{UNSEEN_ON_TURN}")


def rule_estimate(outs: Expr, cards_to_come: Term) -> Expr:
    """The rule of 4 and 2."""
    return outs * 2 * cards_to_come / 100


def corrected_rule(outs: int, cards_to_come: int) -> int:
    """The rule of 4 and 2, in percent. Times four overestimates a big draw, so each out above eight counts three."""
    return outs * 2 * cards_to_come - (max(0, outs - MOST_OUTS_TIMES_FOUR) if cards_to_come == 2 else 0)


def reaches(chance: Expr, target: Expr) -> Expr:
    return chance >= _less_noise(target)


def outs_needed(equity: Expr, unseen: Term) -> Expr:
    """The fewest whole outs that reach an equity with one card to come."""
    return fx.ROUNDUP(_less_noise(equity) * unseen, 0)


def outs_needed_in_two_cards(equity: Expr) -> Expr:
    """The outs needed with two cards to come: (47 - outs)(46 - outs) = (1 - equity) * 47 * 46, solved for the outs."""
    misses_allowed = (1 - _less_noise(equity)) * UNSEEN_ON_FLOP * UNSEEN_ON_TURN
    return fx.MAX(1, fx.ROUNDUP((UNSEEN_ON_FLOP + UNSEEN_ON_TURN) / 2 - fx.SQRT(misses_allowed + 0.25), 0))


def _less_noise(target: Expr) -> Expr:
    return target * (1 - _NOISE)
