"""Checks on the blinds and antes of a hand."""

from .. import checks
from ..checks import Floats
from ..errors import InputError, shown
from ..language import Text

MOST_BIG_BLINDS = 1000
MOST_AT_A_TABLE = 10
# An ante of more big blinds than this is surely a percentage without its sign, or a number of chips.
_MOST_ANTE = 5


def checked_small_blind(small_blind: float | None, big_blind: float) -> float:
    small = big_blind / 2 if small_blind is None else checks.amount(small_blind, "small_blind")
    if small > big_blind:
        message = Text("small_blind: {small} is more than the big blind of {big}.")
        raise InputError(message.format(small=shown(small), big=shown(big_blind)))
    return small


def refuse_stacks_in_another_unit(chips: Floats, big_blind: float) -> None:
    if chips.max() < big_blind:
        message = Text("stacks: every one is less than the big blind of {big}. Give both in the same unit.")
        raise InputError(message.format(big=shown(big_blind)))


def checked_ante(ante: float, name: str, big_blind: float) -> float:
    each = checks.amount(ante, name)
    if each > _MOST_ANTE * big_blind:
        message = Text("{name}: {each} is more than {most} big blinds. Give what one player posts.")
        raise InputError(message.format(name=name, each=shown(each), most=_MOST_ANTE))
    return each
