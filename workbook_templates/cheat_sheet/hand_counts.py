"""How the 5-card hands of each category are counted, best first."""

from dataclasses import dataclass

from pokersheets.core.cards.categories import Category

from ..kit import Expr, T, fx


@dataclass(frozen=True)
class HandCount:
    category: Category
    name: T
    example: str
    formula: Expr
    reasoning: T


_RUNS = 10  # From A-2-3-4-5 to 10-J-Q-K-A.
_choose = fx.COMBIN
_ONE_SUIT = _choose(4, 1)
_MIXED_SUITS = _ONE_SUIT**5 - 4
_RANKS_NOT_IN_A_RUN = _choose(13, 5) - _RUNS

HAND_COUNTS = (
    HandCount(
        Category.STRAIGHT_FLUSH,
        T("Straight flush", "Escalera de color"),
        "9♥ 8♥ 7♥ 6♥ 5♥",
        _RUNS * _ONE_SUIT,
        T(
            "10 runs, from A-5 up to 10-A, in one of 4 suits. The top 4 are the royal flushes.",
            "10 secuencias, de A-5 a 10-A, en uno de los 4 palos. Las 4 más altas son escaleras reales.",
        ),
    ),
    HandCount(
        Category.FOUR_OF_A_KIND,
        T("Four of a kind", "Póker"),
        "Q♠ Q♥ Q♣ Q♦ 7♠",
        _choose(13, 1) * _choose(48, 1),
        T(
            "A rank for the four, and any of the other 48 cards.",
            "Un valor para las cuatro iguales y cualquiera de las otras 48 cartas.",
        ),
    ),
    HandCount(
        Category.FULL_HOUSE,
        T("Full house", "Full"),
        "J♠ J♥ J♣ 4♦ 4♠",
        _choose(13, 1) * _choose(4, 3) * _choose(12, 1) * _choose(4, 2),
        T(
            "A rank and 3 of its suits, then another rank and 2 of its suits.",
            "Un valor y 3 de sus palos; después, otro valor y 2 de sus palos.",
        ),
    ),
    HandCount(
        Category.FLUSH,
        T("Flush", "Color"),
        "A♦ J♦ 8♦ 6♦ 2♦",
        _RANKS_NOT_IN_A_RUN * _ONE_SUIT,
        T(
            "Any 5 ranks but the 10 runs, which are straight flushes, in one of 4 suits.",
            "5 valores, salvo las 10 secuencias (serían escaleras de color), en uno de los 4 palos.",
        ),
    ),
    HandCount(
        Category.STRAIGHT,
        T("Straight", "Escalera"),
        "8♠ 7♥ 6♣ 5♦ 4♠",
        _RUNS * _MIXED_SUITS,
        T(
            "10 runs and a suit for each card, less the 4 ways with all of one suit.",
            "10 secuencias y un palo para cada carta, menos los 4 casos de un solo palo.",
        ),
    ),
    HandCount(
        Category.THREE_OF_A_KIND,
        T("Three of a kind", "Trío"),
        "7♠ 7♥ 7♣ K♦ 2♠",
        _choose(13, 1) * _choose(4, 3) * _choose(12, 2) * _ONE_SUIT**2,
        T(
            "A rank and 3 of its suits, then 2 other ranks with a suit for each.",
            "Un valor y 3 de sus palos; después, otros 2 valores con un palo cada uno.",
        ),
    ),
    HandCount(
        Category.TWO_PAIR,
        T("Two pair", "Doble pareja"),
        "K♠ K♥ 5♣ 5♦ 9♠",
        _choose(13, 2) * _choose(4, 2) ** 2 * _choose(44, 1),
        T(
            "2 ranks and 2 suits of each, then any of the 44 cards of another rank.",
            "2 valores y 2 palos de cada uno; después, una de las 44 cartas de otro valor.",
        ),
    ),
    HandCount(
        Category.PAIR,
        T("Pair", "Pareja"),
        "A♠ A♥ J♣ 8♦ 3♠",
        _choose(13, 1) * _choose(4, 2) * _choose(12, 3) * _ONE_SUIT**3,
        T(
            "A rank and 2 of its suits, then 3 other ranks with a suit for each.",
            "Un valor y 2 de sus palos; después, otros 3 valores con un palo cada uno.",
        ),
    ),
    HandCount(
        Category.HIGH_CARD,
        T("High card", "Carta alta"),
        "A♠ Q♥ 9♣ 6♦ 3♠",
        _RANKS_NOT_IN_A_RUN * _MIXED_SUITS,
        T(
            "Any 5 ranks but the 10 runs, in any suits but the 4 flushes.",
            "5 valores, salvo las 10 secuencias, con palos cualesquiera, salvo los 4 colores.",
        ),
    ),
)
