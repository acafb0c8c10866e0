"""The terms of a deal that are chosen from a list, and the words for them."""

import unicodedata
from enum import Enum
from typing import Self, TypeVar

from ..errors import InputError, shown
from ..language import Text, in_context, tr

CENT = 0.01
HALF_CENT = 0.005


class Choice(Enum):
    """One of a list: its word on the command line and in JSON, its label in the sheet, and then other spellings.

    Saved sheets hold the labels, so one that is replaced stays as a spelling.
    """

    label: Text
    _others: tuple[str, ...]

    def __new__(cls, word: str, label: Text, *others: str) -> Self:
        choice = object.__new__(cls)
        choice._value_, choice.label, choice._others = word, label, others
        return choice

    @property
    def spellings(self) -> list[str]:
        return list(dict.fromkeys(map(_spelling, [self.value, *self.label.in_every_language(), *self._others])))


class Method(Choice):
    ICM = "icm", Text("ICM")
    CHIP_CHOP = "chip_chop", Text("Chip chop"), "chip", "chips"
    EVEN = "even", in_context("a method", "Even"), "even chop", "even split"
    BLEND = "blend", Text("Blend"), "mezcla"
    NEGOTIATED = "negotiated", Text("Negotiated"), "negociado"
    CAPPED_CHOP = "capped_chop", Text("Capped chip chop")


class HeadsRule(Choice):
    """What becomes of the bounty on each head."""

    APART = "apart", Text("Settled apart")
    OWN = "own", Text("Each keeps theirs")
    CHIPS = "chips", Text("Shared by chips")


class OddTo(Choice):
    """Who gets the part of the pool that is less than one unit."""

    PLAYER = "player", Text("A player")
    TIP = "tip", Text("The tip")


class YesOrNo(Choice):
    NO = "no", Text("No"), "n", "0", "false"
    YES = "yes", Text("Yes"), "y", "si", "x", "1", "true"


_Chosen = TypeVar("_Chosen", bound=Choice)


def chosen(choices: type[_Chosen], text: str, name: str) -> _Chosen:
    for choice in choices:
        if _spelling(text) in choice.spellings:
            return choice
    listed = ", ".join(choice.value.replace("_", "-") for choice in choices)
    raise InputError(tr("{name}: {text} is not one of: {choices}.", name=name, text=shown(text), choices=listed))


def _spelling(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("-", " ").replace("_", " ").split())
