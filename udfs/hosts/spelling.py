"""Excel and LibreOffice save a call of our functions under names of their own."""

from collections.abc import Iterable

from ..registry import functions
from .libreoffice.inside.names import add_in_links, respelled


def plain_formula(formula: str, link_targets: Iterable[str] = ()) -> str:
    """A saved formula with each call of ours under its plain name, and all else as it was.

    `link_targets` are the files of the workbook's external links, in order.

    >>> plain_formula('=[1]!CALL_EV(0.3,100,50)+ORG.POKERSHEETS.FUNCTIONS.OUTS_HIT_PROB(9)', ['C:/pokersheets.xlam'])
    '=CALL_EV(0.3,100,50)+OUTS_HIT_PROB(9)'
    """
    return respelled(formula, functions(), add_in_links(link_targets))
