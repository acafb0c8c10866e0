"""The common draws, each with hands that hold that draw and no other, on the flop and on the turn."""

from dataclasses import dataclass

from ..kit import Text


@dataclass(frozen=True)
class NamedDraw:
    name: Text
    outs: int
    counting: Text
    examples: tuple[str, ...]  # Two hole cards, the flop, and a turn that changes nothing.

    @property
    def on_the_flop(self) -> str:
        """The first example, with a bar between the hand and the flop."""
        cards = self.examples[0].split()
        return " ".join([*cards[:2], "|", *cards[2:5]])


DRAWS = (
    NamedDraw(Text("Pocket pair to set"), 2, Text("2 left of your rank"), ("4♠ 4♦ K♥ 9♣ 7♠ Q♦", "6♥ 6♣ A♠ J♦ 9♥ K♣")),
    NamedDraw(Text("One overcard"), 3, Text("3 pair your high card"), ("A♠ 5♦ J♥ 8♣ 6♠ K♦", "K♦ 4♣ Q♠ 9♥ 7♦ 2♠")),
    NamedDraw(Text("Gutshot"), 4, Text("1 rank × 4 suits"), ("8♠ 7♦ J♥ 10♣ 2♠ 3♦", "6♥ 5♣ K♠ 9♦ 8♥ 2♣")),
    NamedDraw(
        Text("Pair to two pair or trips"),
        5,
        Text("3 for two pair + 2 for trips"),
        ("9♠ 8♦ K♥ 9♣ 4♠ 2♦", "10♦ 7♣ Q♠ 7♥ 3♦ A♣"),
    ),
    NamedDraw(Text("Two overcards"), 6, Text("3 pair each of your cards"), ("A♠ K♦ 9♥ 6♣ 2♠ 7♦", "K♥ Q♣ 8♠ 5♦ 3♥ 2♣")),
    NamedDraw(
        Text("Open-ended straight draw"), 8, Text("2 ranks × 4 suits"), ("9♠ 8♦ 10♥ 7♣ 2♠ K♦", "6♥ 5♣ K♠ 7♦ 4♥ Q♣")
    ),
    NamedDraw(Text("Flush draw"), 9, Text("13 of the suit − 4 seen"), ("9♥ 4♥ K♥ J♥ 2♣ 6♠", "7♠ 6♠ A♠ J♠ 2♦ Q♥")),
    NamedDraw(
        Text("Flush draw and gutshot"), 12, Text("9 + 4 − 1 counted twice"), ("8♥ 7♥ J♥ 10♣ 2♥ 3♠", "6♠ 5♠ K♠ 9♠ 8♦ 2♥")
    ),
    NamedDraw(
        Text("Flush draw and open-ended"),
        15,
        Text("9 + 8 − 2 counted twice"),
        ("9♥ 8♥ 10♥ 7♣ 2♥ K♠", "6♠ 5♠ K♠ 7♠ 4♦ Q♥"),
    ),
)
# With these the drill has a different number of outs in each of its questions.
COMBINED_DRAWS = (
    NamedDraw(
        Text("Gutshot and one overcard"),
        7,
        Text("4 for the straight + 3 to pair"),
        ("A♠ 5♦ 9♥ 4♣ 3♠ J♦", "K♦ 9♣ Q♠ 10♥ 4♦ 2♠"),
    ),
    NamedDraw(
        Text("Gutshot and two overcards"),
        10,
        Text("4 for the straight + 6 to pair"),
        ("A♠ K♦ Q♥ J♣ 4♠ 2♦", "K♥ Q♣ 10♠ 9♦ 3♥ 2♣"),
    ),
    NamedDraw(
        Text("Open-ended and one overcard"),
        11,
        Text("8 for the straight + 3 to pair"),
        ("Q♠ 9♦ J♥ 10♣ 3♠ 2♦", "9♥ 6♣ 8♠ 7♦ 2♥ 3♣"),
    ),
    NamedDraw(
        Text("Pair and open-ended"),
        13,
        Text("8 + 3 for two pair + 2 for trips"),
        ("9♠ 8♦ 10♥ 9♣ 7♠ 2♦", "6♥ 5♣ 7♠ 6♦ 4♥ K♣"),
    ),
    NamedDraw(
        Text("Open-ended and two overcards"),
        14,
        Text("8 for the straight + 6 to pair"),
        ("K♠ Q♦ J♥ 10♣ 3♠ 2♦", "J♥ 10♣ 9♠ 8♦ 2♥ 3♣"),
    ),
    NamedDraw(
        Text("Pair, flush draw and gutshot"),
        17,
        Text("5 + 9 + 4 − 1 counted twice"),
        ("8♥ 7♥ J♥ 10♥ 8♣ 2♠", "6♠ 5♠ 9♠ 8♠ 5♦ K♥"),
    ),
)
