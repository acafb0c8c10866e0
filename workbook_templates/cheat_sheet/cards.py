"""Cards as they are printed."""

from ..kit import Area, styles

SUITS = "♠♥♣♦"
RED_SUITS = "♥♦"

_BLACK = styles.Style(size=10)
_RED = _BLACK.but(color=styles.RED)


def put_cards(cell: Area, cards: str) -> None:
    """Write cards in one cell, each in the colour of its suit."""
    cell.put_runs((f"{word} ", _RED if word[-1] in RED_SUITS else _BLACK) for word in cards.split())
