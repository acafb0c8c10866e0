"""A formula that was typed into a saved sheet, made ready for a sheet whose cells are elsewhere."""

import re
from collections.abc import Callable

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError

from pokersheets.core.deal.inputs import INPUTS
from pokersheets.xlsx.file.addresses import Place, positions, split_reference
from pokersheets.xlsx.reading import Reader

from ..draft import Reference
from .layout import cells_named

_CELL = re.compile(r"[A-Z]{1,3}\d{1,7}")
# The results that an input can be worked out from without a circle. Every version that has one gives it this name.
_RESULTS = ("TakenIn", "HouseFees", "BountyPool", "ForStaff", "Overlay", "PoolForPrizes", "ChipsIssued")


def carried_over(formula: str, tab: str, reader: Reader, where: Callable[[Place], str]) -> list[str | Reference] | None:
    """Its pieces, or None if it cannot be read or refers to what a new sheet will not have."""
    results = {place: name for name in _RESULTS for place in cells_named(reader, name)}
    names = {name.upper() for name in (*INPUTS, *_RESULTS)}
    pieces: list[str | Reference] = []
    try:
        tokens = Tokenizer(formula).items
    except (TokenizerError, IndexError):
        return None
    for token in tokens:
        if token.subtype != Token.RANGE or token.value.upper() in names:
            pieces.append(token.value)
            continue
        other_tab, cells = split_reference(token.value)
        if not all(map(_CELL.fullmatch, corners := cells.split(":"))):
            return None
        first, *last = ((other_tab or tab, positions(corner)[0]) for corner in corners)
        # The columns of one version do not lie side by side in the next.
        if last and last[0][1][1] != first[1][1]:
            return None
        pieces.append(results[first] if first in results and not last else Reference(where(first)))
        pieces += [":", Reference(where(last[0]))] if last else []
    return pieces
