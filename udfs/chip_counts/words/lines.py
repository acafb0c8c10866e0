"""One line of a list with no header, taken apart: `3. Seat C (Spain) - 1,000,000 (20 BB)`, or the same in cells."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from pokersheets.core.deal.labels import Label
from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import Text

from ...arguments.number_text import is_number
from ...cells import is_blank
from ..listing import Entry, row_name, text_of
from ..page import Page
from .headers import is_money, looks_like_number
from .places import span_of
from .seats import seat_line
from .wording import (
    is_dated,
    is_fact_or_name,
    is_footnote,
    is_marked_as_note,
    is_only_a_title,
    is_title,
    label_of,
    names_stacks,
    players_left,
    reads_as_news,
    says_out,
    without_unit,
)

SPACE = " "
_LONGEST_LINE = 300


class Lead(Enum):
    """What stands before the name."""

    NONE = ""
    BULLET = r"[-*•–] "
    RANK = r"(?:\d{1,4}(?:[.):]| [-–—])|(?:#\d{1,4}|\d{1,4}(?:st|nd|rd|th|\.?[º°ª])(?: place)?)(?:[.):]| [-–—])?) "
    SEAT = r"(?:seat|asiento) #?\d{1,4}(?: ?[-–—:.)])? "


_LEADS = {lead: re.compile(lead.value, re.IGNORECASE) for lead in Lead if lead is not Lead.NONE}
_GAP = re.compile(
    r"(?P<colon> ?[:=] ?)|(?P<dash> -{1,2} | ?[–—] ?)|(?P<comma>, )|(?P<dots> ?\.{3,} ?)|(?P<bracket> \( ?)| "
)
_YEAR = r"20[1-4]\d"
_TIME_OF_DAY = re.compile(r" \d\d?(?::\d\d)+$")
_AFTER_HEADING = re.compile(r": | [-–—]+ |[,;] ?(?=#)| (?=#[A-Z])")
_BEFORE_VALUE = re.compile(r":| (?=\d[\d.,]*[kK]? ?/)")  # Blinds such as 2k/4k need no colon.
_AND_OTHER_PLACES = re.compile(r"[&+] |(?:and|or|to|y|en adelante)\b|.*\d(?:st|nd|rd|th|\.?[º°ª])(?!\w)")
_BOUNTY = re.compile(r"(?i),? [(\[]?(?:bounty:? (?P<after>[^ ()]+)|(?P<before>[^ ()]+) bounty)[)\]]?$")
# These are currencies too, but before a stack they end a name, as in Big Ron 500.
_NAME_OR_CURRENCY = re.compile(r"(?:RON|[Rr]on|[Pp]en|[Cc]op|[Zz]ar|[Dd]ollars?|[Ee]uros?) ")


class Line(NamedTuple):
    number: int
    text: str
    lead: Lead = Lead.NONE
    rank: str = ""  # The lead as it is written.
    name: str = ""
    amount: Any = None
    gap: object = None  # What separates the name from the amount: a kind of mark, or their two columns.
    bounty: str | None = None
    others: Sequence[Any] = ()  # Its other cells.

    @property
    def shape(self) -> tuple[Lead, object]:
        return self.lead, self.gap

    @property
    def is_numbered(self) -> bool:
        return self.lead in (Lead.RANK, Lead.SEAT)

    @property
    def place(self) -> range | None:
        """The places that its name stands for, if any. A longer number is a screen name."""
        return None if self.is_numbered or re.match(r"\d{5}", self.name) else span_of(self.name)

    @property
    def position(self) -> int:
        """Its rank as a number, or 0."""
        return int(re.sub(r"\D", "", self.rank)) if self.lead is Lead.RANK else 0

    @property
    def is_result(self) -> bool:
        """Such as `4. Seat D - $2,000`, which looks like a stack but for the currency sign."""
        return self.lead is Lead.RANK and is_money(self.amount)

    @property
    def is_fact(self) -> bool:
        """Such as a total. On a seat's line any name is a nickname, and after a rank so is one such as Level."""
        name = self.name if self.amount is not None or self.others else _BEFORE_VALUE.split(self.text)[0]
        # Several cells of words are a header, even if the first is Entry.
        if self.others and not re.search(r"\d", self.text):
            return False
        if self.is_numbered:
            return self.lead is Lead.RANK and label_of(name) in (Label.TOTAL, Label.AVERAGE)
        return bool(label_of(name)) or is_fact_or_name(name) or (not self.gap and players_left(self.text) is not None)

    @property
    def is_dated_title(self) -> bool:
        """Such as Day 2, Level 12 or Main Event 2026."""
        is_worded = is_only_a_title(self.name)
        return self.shape == (Lead.NONE, SPACE) and is_worded and bool(re.fullmatch(rf"\d\d?|{_YEAR}", self.amount))

    @property
    def is_news(self) -> bool:
        """Whether its words, though they may end in a number, are a title or a footnote."""
        # "Play resumes at 8" is news, but "otter is on the button with 30k" may be a stack.
        is_spaced = self.gap == SPACE and (is_title(self.name) or not _mentions_a_stack(self.text))
        is_worded = is_footnote(self.text) or reads_as_news(self.name, is_spaced=is_spaced)
        return self.is_dated_title or (is_worded and not isinstance(self.gap, tuple))

    @property
    def is_plainly_words(self) -> bool:
        """Whether it has no amount, and its words show that it is not a name that lost one."""
        start, *value = _AFTER_HEADING.split(self.text, maxsplit=1)
        is_worded = (is_only_a_title(start) or names_stacks(start) or is_dated(start)) if value else is_title(start)
        is_timed = re.search(r" (?:at|a las) \d\d?:\d\d$", self.text)
        is_note = (is_worded and not self.ends_in_a_stack) or is_timed or is_marked_as_note(self.text)
        return self.amount is None and not self.is_numbered and bool(is_note)

    @property
    def ends_in_a_stack(self) -> bool:
        """Whether a player may follow its heading or date, as in a chat's `[22:41, 30/12/2026] Mo: Ana 140k`."""
        *heading, rest = _AFTER_HEADING.split(self.text, maxsplit=1)
        last = re.sub(r"(?: \(.*\))?[^\w%$€£]*$", "", without_unit(rest)).rpartition(" ")[2]
        is_stack = is_number(last) and not is_money(last) and not re.fullmatch(rf"\d\d?|.*%|{_YEAR}", last)
        is_other = label_of(rest) or reads_as_news(rest, is_spaced=False) or is_marked_as_note(self.text)
        return bool(heading or is_dated(rest)) and is_stack and not is_other

    def is_title_over(self, stacks: Sequence[Any]) -> bool:
        """Whether its number is unlike those stacks, as the 4 of Season 4 is, or a guarantee of 100K."""
        amount, written = text_of(self.amount).lower(), [text_of(stack).lower() for stack in stacks]
        if (
            self.lead is not Lead.NONE
            or not self.name
            or _mentions_a_stack(self.name)
            or not (self.gap == SPACE or is_only_a_title(self.name) or is_dated(self.text))
        ):
            return False
        if re.fullmatch(r"[1-9]\d?", amount):
            return all(len(stack) > 2 for stack in written)
        if is_money(self.amount):
            return not any(map(is_money, stacks))
        is_short = re.fullmatch(r"\d+[km]", amount) and not any(stack.endswith(("k", "m")) for stack in written)
        return bool(is_short or re.fullmatch(_YEAR, amount))

    def has_broken_amount(self, *, is_on_top: bool) -> bool:
        """Whether it has no amount, but may have been meant to, as `Seat C - 9OO` was."""
        if self.ends_in_a_stack:
            return True
        if _TIME_OF_DAY.search(self.text) or self.is_news or self.is_plainly_words or is_dated(self.text):
            return False
        text = without_unit(self.text)
        after_mark = re.search(r"(?:(?:[:=]| [-–—]+) |[^\d ][,;\t] ?)(?:\D?\d\S*|#\S+)(?: \(.*\))?$", text)
        in_cell = any(re.fullmatch(r"\D?\d[\w.,]*|#\S+[!?A]", text_of(cell)) for cell in self.others)
        has_number = _mentions_a_stack(text) or re.search(r"(?:^| )\W?\d\S*$", text)
        return bool(after_mark or in_cell or (has_number and not is_on_top))

    def refusal(self, page: Page, why: Text) -> InputError:
        return Entry(self.text, row_name(self.number, page.tab)).refusal(why, text=shown(self.text))


def amounts_in(text: str) -> list[str]:
    """Its words, after the first, that could be a stack. One or two digits may be part of a name, as in Red Fox 88."""
    later = (word.strip("(),;:~+!") for word in text.split()[1:])
    return [word for word in later if is_number(word) and not re.fullmatch(r"\d\d?", word)]


def _mentions_a_stack(text: str) -> bool:
    """A sentence may well have money in it, a year, or a count of entries."""
    return any(not is_money(word) and not re.fullmatch(rf"\d+%|\d{{3}}|{_YEAR}", word) for word in amounts_in(text))


def line_of(number: int, cells: Sequence[Any]) -> Line:
    filled = {column: cell for column, cell in enumerate(cells) if not is_blank(cell)}
    text = " ".join(map(text_of, filled.values()))
    if len(filled) > 1:
        return _from_cells(Line(number, text), filled)
    if any(map(looks_like_number, filled.values())):
        return Line(number, text, amount=next(iter(filled.values())))
    return _from_words(Line(number, text)) if len(text) <= _LONGEST_LINE else Line(number, text)


def _from_cells(line: Line, filled: dict[int, Any]) -> Line:
    (column, first), (_, second), *rest = filled.items()
    if (rest or not looks_like_number(second)) and (lead := _lead_in_cell(text_of(first))):
        line = line._replace(lead=lead, rank=text_of(filled.pop(column)))
    numbers = [column for column, cell in filled.items() if looks_like_number(cell)]
    # A name of digits stands where the other names do, so only its column tells it from a stack.
    at_amount = numbers[-1] if numbers else None
    at_name = next((column for column in filled if column != at_amount), None)
    if at_name is None:
        return line
    line = line._replace(name=text_of(filled[at_name]), gap=(at_name, at_amount))
    if at_amount is None:
        return line._replace(others=list(filled.values())[1:])
    others = [cell for column, cell in filled.items() if column not in (at_name, at_amount)]
    line = line._replace(name=re.sub(r"(?: [-–—]|:)$", "", line.name), amount=filled[at_amount], others=others)
    return line if line.rank else _with_lead(line)


def _lead_in_cell(text: str) -> Lead | None:
    if _LEADS[Lead.SEAT].fullmatch(f"{text} "):
        return Lead.SEAT
    return Lead.RANK if re.fullmatch(r"\d{1,3}", text) or _LEADS[Lead.RANK].fullmatch(f"{text} ") else None


def _from_words(line: Line) -> Line:
    if seat := seat_line(line.text):
        rank = line.text.partition(":")[0]
        return Line(line.number, line.text, Lead.SEAT, rank, seat.name, seat.stack, "bracket", seat.bounty)
    text = line.text
    if _TIME_OF_DAY.search(text):
        return _with_lead(line._replace(name=text))
    if (bounty := _BOUNTY.search(text)) and is_number(head := bounty["after"] or bounty["before"]):
        line, text = line._replace(bounty=head), text[: bounty.start()]
    for gap in _GAP.finditer(text):
        name, amount = text[: gap.start()], text[gap.end() :]
        if gap["bracket"]:
            amount = amount.removesuffix(")").strip()
        is_out = gap.lastgroup and says_out(amount) and not re.search(r"\d", amount)
        if name and (is_out or is_number(amount)) and not _NAME_OR_CURRENCY.match(amount):
            found = _with_lead(line._replace(name=name, amount=amount, gap=gap.lastgroup or SPACE))
            if found.name and _is_one_reading(found):
                return found
            break
    return _with_lead(line._replace(name=text))


def _with_lead(line: Line) -> Line:
    first, _, rest = line.name.partition(" ")
    # "2nd, 3rd & 4th" is several places, and not second place and a name.
    if not (first[:1].isdigit() and (span_of(line.name) or (first[-1] not in ".)" and _AND_OTHER_PLACES.match(rest)))):
        for lead, pattern in _LEADS.items():
            # With no mark after its number, Seat 1 may start a name.
            if (found := pattern.match(line.name)) and not (lead is Lead.SEAT and found[0][-2].isdigit()):
                return line._replace(lead=lead, rank=found[0].strip(" :-–—"), name=line.name[found.end() :])
    return line


def _is_one_reading(line: Line) -> bool:
    """Not if the name or the amount may have taken in another column, which could be the stack."""
    *start, last = line.name.split()
    if span_of(line.name) and not line.name.isdigit():
        return True
    if re.search(r"[;|\t]\S*\d|\d[;|]|,\d|\d,", line.name):
        return False
    if line.gap != SPACE:
        return True
    # "Red Fox 88 2,500" is plain, but "Red Fox 88 500" and "Seat A 900 2,500" are not.
    return not re.search(r"\d \d", line.amount) and not (start and is_number(last) and not re.fullmatch(r"\d\d?", last))
