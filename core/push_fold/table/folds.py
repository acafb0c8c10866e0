"""The bunching effect: what several folds together say about the cards that are left.

Taken one at a time, folds understate it by up to a fifth: once the first players hold the low cards, each further fold
says more. So let the folded cards be one draw from the deck, in which a card's odds of being among them are in
proportion to how often its rank is in the folding ranges. A card is then free with the chance 1 / (1 + odds).
"""

import numpy as np

from ..three_way.chances import Singles

_RANKS = 13
_DECK = 52


def rank_tilts(folded: Singles, seen: int) -> Singles:
    """[..., rank]: the log of how much likelier each is among `seen` cards, from how many of each rank are folded."""
    cards = folded.sum(axis=-1, keepdims=True)
    odds = folded * np.float32(_RANKS / (_DECK - seen))
    for _ in range(6):
        odds = (
            odds * cards / np.maximum((odds / (1 + odds)).sum(axis=-1, keepdims=True) * (_DECK - seen) / _RANKS, 1e-9)
        )
    tilts = -np.log1p(odds)
    return np.asarray(tilts - tilts.mean(axis=-1, keepdims=True))


def as_folded_cards(tilts: Singles, seen: int) -> Singles:
    """How many of each rank, above the average, would give these tilts if each card counted alone."""
    return tilts * np.float32(-(_DECK - seen) / _RANKS)
