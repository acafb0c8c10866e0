"""The table of every heads-up matchup before the flop, which ships with the package.

Up to a renaming of suits and of seats there are 47,008 matchups. `counts[matchup]` holds the boards that the first
hand wins and ties. `index[class, combo]` finds the matchup of a class's model combo against any combo: from 1,
negative if the seats are swapped, and 0 if the two share a card.

`python -m pokersheets.core.cards.equity.build_matchups` writes the file again.
"""

from functools import cache
from itertools import product
from math import comb
from pathlib import Path

import numpy as np

from ...checks import Floats
from ..combos import CLASSES, COMBOS, Range, combo_cards, combo_classes, with_suits
from ..deck import SUITS, Indexes
from .outcomes import Outcomes, heads_up

TABLE_FILE = Path(__file__).with_name("matchups.npz")
BOARDS = comb(48, 5)


def preflop_outcomes(first: Range, second: Range) -> Outcomes:
    """Who wins between two ranges, with no board and no dead cards."""
    if len(first.combos) == 1:
        place, renaming = combo_classes()[first.combos[0]], _renaming_of_combo()[first.combos[0]]
        counts = model_counts()[:, place].take(_renamings()[renaming, second.combos], axis=1)
        return heads_up(*counts @ second.weights)
    renamed, by_renaming = _renamed(second), _by_renaming(first)
    outcomes = np.zeros(3)
    for held in np.flatnonzero(by_renaming.any(axis=1)):
        outcomes += model_counts()[:, held] @ (by_renaming[held] @ renamed)
    return heads_up(*outcomes)


def preflop_counts_by_class(second: Range) -> Floats:
    """[wins, losses or ties, class]: the boards, over all its combos, against a range and by that range's weights."""
    against = _by_renaming(Range(np.arange(COMBOS), np.ones(COMBOS))) @ _renamed(second)
    counts: Floats = np.einsum("kij,ij->ki", model_counts(), against)
    return counts


def _by_renaming(held: Range) -> Floats:
    """[class, renaming]: the weight of the combo that the renaming makes the model of the class."""
    weights = np.zeros((CLASSES, len(_renamings())))
    weights[combo_classes()[held.combos], _renaming_of_combo()[held.combos]] = held.weights
    return weights


def _renamed(held: Range) -> Floats:
    """[renaming, combo]: the weights of the range after it."""
    weights = np.zeros(_renamings().shape)
    np.put_along_axis(weights, _renamings()[:, held.combos], held.weights, axis=1)
    return weights


@cache
def model_counts() -> Floats:
    """[wins, losses or ties, class, combo]: the number of boards, for the class's model combo against that combo."""
    with np.load(TABLE_FILE) as table:
        index, (wins, ties) = table["index"], table["counts"].T
    losses = BOARDS - wins - ties
    # Laid out so that a negative index, which counts from the end, finds the matchup from the other seat.
    signed = [
        np.concatenate([[0.0], ours, theirs[::-1]]) for ours, theirs in ((wins, losses), (losses, wins), (ties, ties))
    ]
    counts: Floats = np.array(signed).take(index, axis=1)
    return counts


def model_combos() -> Indexes:
    """[class]: the combo that stands for it, made of the first suits."""
    models = np.zeros(CLASSES, dtype=np.intp)
    models[combo_classes()] = _renamings()[_renaming_of_combo(), np.arange(COMBOS)]
    return models


@cache
def _renamings() -> Indexes:
    """[renaming, combo]: what it becomes. For each pair of suits, one renaming makes them clubs and diamonds."""
    suits = range(len(SUITS))
    orders = [list(dict.fromkeys([high, low, *suits])) for high, low in product(suits, repeat=2)]
    return np.array([with_suits([order.index(suit) for suit in suits]) for order in orders])


@cache
def _renaming_of_combo() -> Indexes:
    """[combo]: the renaming that makes it the model of its class."""
    high_suit, low_suit = combo_cards() & 3
    renaming: Indexes = high_suit * len(SUITS) + low_suit
    return renaming
