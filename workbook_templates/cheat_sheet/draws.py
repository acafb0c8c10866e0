"""The common draws, each with hands that hold that draw and no other, on the flop and on the turn."""

from dataclasses import dataclass

from ..kit import T


@dataclass(frozen=True)
class Draw:
    name: T
    outs: int
    counting: T
    examples: tuple[str, ...]  # Two hole cards, the flop, and a turn that changes nothing.


DRAWS = (
    Draw(
        T("Pocket pair to set", "Pareja de mano a trío"),
        2,
        T("2 left of your rank", "quedan 2 de tu valor"),
        ("4♠ 4♦ K♥ 9♣ 7♠ Q♦", "6♥ 6♣ A♠ J♦ 9♥ K♣"),
    ),
    Draw(
        T("One overcard", "Una sobrecarta"),
        3,
        T("3 pair your high card", "3 emparejan tu carta alta"),
        ("A♠ 5♦ J♥ 8♣ 6♠ K♦", "K♦ 4♣ Q♠ 9♥ 7♦ 2♠"),
    ),
    Draw(
        T("Gutshot", "Escalera interna (gutshot)"),
        4,
        T("1 rank × 4 suits", "1 valor × 4 palos"),
        ("8♠ 7♦ J♥ 10♣ 2♠ 3♦", "6♥ 5♣ K♠ 9♦ 8♥ 2♣"),
    ),
    Draw(
        T("Pair to two pair or trips", "Pareja a dobles o trío"),
        5,
        T("3 for two pair + 2 for trips", "3 para dobles + 2 para trío"),
        ("9♠ 8♦ K♥ 9♣ 4♠ 2♦", "10♦ 7♣ Q♠ 7♥ 3♦ A♣"),
    ),
    Draw(
        T("Two overcards", "Dos sobrecartas"),
        6,
        T("3 pair each of your cards", "3 por cada una de tus cartas"),
        ("A♠ K♦ 9♥ 6♣ 2♠ 7♦", "K♥ Q♣ 8♠ 5♦ 3♥ 2♣"),
    ),
    Draw(
        T("Open-ended straight draw", "Escalera abierta"),
        8,
        T("2 ranks × 4 suits", "2 valores × 4 palos"),
        ("9♠ 8♦ 10♥ 7♣ 2♠ K♦", "6♥ 5♣ K♠ 7♦ 4♥ Q♣"),
    ),
    Draw(
        T("Flush draw", "Proyecto de color"),
        9,
        T("13 of the suit − 4 seen", "13 del palo − 4 a la vista"),
        ("9♥ 4♥ K♥ J♥ 2♣ 6♠", "7♠ 6♠ A♠ J♠ 2♦ Q♥"),
    ),
    Draw(
        T("Flush draw and gutshot", "Color y escalera interna"),
        12,
        T("9 + 4 − 1 counted twice", "9 + 4 − 1 repetida"),
        ("8♥ 7♥ J♥ 10♣ 2♥ 3♠", "6♠ 5♠ K♠ 9♠ 8♦ 2♥"),
    ),
    Draw(
        T("Flush draw and open-ended", "Color y escalera abierta"),
        15,
        T("9 + 8 − 2 counted twice", "9 + 8 − 2 repetidas"),
        ("9♥ 8♥ 10♥ 7♣ 2♥ K♠", "6♠ 5♠ K♠ 7♠ 4♦ Q♥"),
    ),
)
