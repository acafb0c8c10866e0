"""Prizes labelled with places such as `1st`, `2º` or `5th - 8th`, put into the order of the ladder."""

import re

from pokersheets.core.errors import shown
from pokersheets.core.language import Text

from ...arguments.number_text import is_number
from ...cells import MOST_ROWS, is_blank
from ..listing import Entry, text_of
from .headers import words

_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth",
    "primero segundo tercero cuarto quinto sexto septimo octavo noveno decimo",
    "primer segundo tercer",
    "winner runnerup",
    "ganador",
    "campeon subcampeon",
)
_BY_WORD = {word: place for series in _ORDINALS for place, word in enumerate(series.split(), start=1)}
_ONE = r"#?(\d{1,7})(?:[.,]00?)?\.?(?: ?(?:st|nd|rd|th|[º°ª])|[oa]|er|ro|do|to|mo|vo|no)?"
_NOUN = "(?:places?|prize|puestos?|lugar|premio|clasificados?)"
_PLACES = re.compile(rf"(?:(?:place|puesto) )?{_ONE}(?: ?([-–—&]|to|through|al?|and|y) ?{_ONE})?(?: {_NOUN})?")


def ladder_by_place(places: list[Entry], prizes: list[Entry]) -> list[Entry]:
    """An entry for each place from first down. The prize beside a span of places is for each of them."""
    paying = [(place, prize) for place, prize in zip(places, prizes, strict=True) if not is_blank(prize.value)]
    # A column headed Position may hold BTN and SB.
    if not any(re.search(r"\d", text_of(place.value)) or span_of(place.value) for place, _ in paying):
        return prizes
    spans = []
    for place, prize in paying:
        if not (span := span_of(place.value)):
            why = Text("{where}: the prize has the place {place}. Write a place like 4, 4th or 5th - 8th.")
            raise place.refusal(why, place=shown(text_of(place.value)))
        spans.append((span, prize))
    ladder: list[Entry] = []
    for span, prize in sorted(spans, key=lambda pair: pair[0].start):
        if span.start <= len(ladder):
            raise prize.refusal(Text("{where}: place {n} already has a prize. List each place once."), n=span.start)
        if span.start > len(ladder) + 1:
            raise prize.refusal(Text("{where}: no prize is listed for place {n}, above this one."), n=len(ladder) + 1)
        if span[-1] > MOST_ROWS:
            raise prize.refusal(Text("{where}: there are too many places. The limit is {most:,}."), most=MOST_ROWS)
        ladder += [prize] * len(span)
    return ladder


def is_ordinal(cell: object) -> bool:
    """Whether it can only be a place. A bare number might be a seat or a name."""
    return isinstance(cell, str) and not cell.isdigit() and not is_number(cell) and span_of(cell) is not None


def is_never_a_name(cell: object) -> bool:
    """Whether it is a place such as 1st or Second place. A player may be called Winner, 777 or 4815162a."""
    return is_ordinal(cell) and bool(re.match(r"\d{1,4}(?!\d)|\S+ ", str(cell)))


def span_of(place: object) -> range | None:
    if word := _BY_WORD.get(re.sub(f" {_NOUN}$", "", words(place).replace("runner up", "runnerup"))):
        return range(word, word + 1)
    found = _PLACES.fullmatch(re.sub(r"(?<=\d),(?=\d{3})", "", text_of(place).lower()))
    if not found:
        return None
    first, last = int(found[1]), int(found[3] or found[1])
    is_span = last == first + 1 if found[2] in ("&", "and", "y") else first <= last
    return range(first, last + 1) if first and is_span else None
