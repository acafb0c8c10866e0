"""A site's file, split into its hands, and put in order of time."""

import re
from itertools import pairwise

from pokersheets.core.errors import InputError
from pokersheets.core.language import tr

from ..words.seats import SEAT, seat_line
from .hand import Hand

_HEADER = re.compile(
    r"(?i)^#\d{5,}: |(?:\b|_)(?:hand|game|stage|mano|mão(?: \w+)?) ?(?:#|id:? |no ?: |n\.?º) ?#?[a-z]{0,3}[\da-f]{5}"
    r"|\bhandid\b|history for (?:hand|game)|^game started at"
)
# Every header has one of these, and most other lines have none. It is many times quicker to look for.
_HINT = re.compile(r"[#º]|[Ii][Dd]|[Hh]istory|HISTORY|started|[Nn][Oo] ?:")
_STREET = re.compile(
    r"(?i)\*+ ?(?:hole cards|pre-?flop|cartas |(?:summary|resumen|sumário) \*|dealing \w*\s?cards)"
    r"|dealing (?:hole |pocket )?cards"
)
_ACTION = re.compile(
    r"(?i)[ :](?:post(?:s|ed)|antes?|blind|fold(?:s|ed)?|calls?|raise[sd]?|checks?|pone|se retira|desiste)\b|^summary:"
)
_WINS = re.compile(r" (?:collected|won|wins|lost)$")
_ANNOUNCEMENT = re.compile(r"(?i)game #\w+ starts\.?|#game no ?: ?\w+")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?"
_DATE = r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)"
_TIMES = tuple(
    map(
        re.compile,
        (
            rf"{_DATE} (?:- )?{_CLOCK}",
            rf"{_CLOCK} \w+ - {_DATE}",
            rf"(?P<day>\d\d) (?P<month>\d\d) (?P<year>\d{{4}}) {_CLOCK}",
            rf"(?i)\b(?P<month>{'|'.join(_MONTHS)})[a-z]* (?P<day>\d\d?),? {_CLOCK} (?:\S+ )?(?P<year>\d{{4}})",
        ),
    )
)


def hands_in(lines: dict[int, str]) -> list[Hand]:
    """Empty if the text is no hand history."""
    if not any(_starts_hand(line) or _STREET.match(line) for line in lines.values()):
        return []
    if any(map(seat_line, lines.values())):
        return _split(lines)
    if sum(bool(_ACTION.search(line)) for line in lines.values()) < 2:
        return []
    raise InputError(tr("This is a hand history in a layout that is not known. Type each player's name and stack."))


def _split(lines: dict[int, str]) -> list[Hand]:
    """A hand's stacks come before its action. The lines of its summary start in the same way."""
    hands = [Hand(min(lines))]
    is_under_way = is_in_summary = False
    for (number, line), below in zip(lines.items(), [*list(lines.values())[1:], ""], strict=True):
        is_seat = bool(SEAT.match(line))
        # Two seat lines with stacks after the action begin a hand whose header is missing, but for OnGame's summary.
        has_lost_start = is_seat and is_under_way and not is_in_summary and _has_stack(line) and _has_stack(below)
        if hands[-1].seats and (has_lost_start or (not is_seat and _starts_hand(line))):
            hands.append(Hand(number))
            is_under_way = is_in_summary = False
        if is_seat and not is_under_way:
            hands[-1].seats.append((number, line))
        elif not hands[-1].seats:
            hands[-1].header[number] = line
        else:
            hands[-1].play[number] = line
            is_under_way = is_under_way or bool(_ACTION.search(line) or _STREET.match(line))
            is_in_summary = is_in_summary or line == "Summary:"
    # partypoker announces a hand before it has it.
    is_announced = not hands[-1].seats and all(map(_ANNOUNCEMENT.fullmatch, hands[-1].header.values()))
    return hands[:-1] if is_announced else hands


def _starts_hand(line: str) -> bool:
    is_header = _HINT.search(line) and _HEADER.search(line)
    return bool(is_header) and not re.search(r'(?i)\bend of hand\b| said, "', line)


def _has_stack(line: str) -> bool:
    seat = None if line.endswith(("Flop", "Turn", "River")) else seat_line(line)
    return bool(seat and not _WINS.search(seat.name))


def in_order(hands: list[Hand]) -> list[Hand]:
    """The hands by their times. GGPoker writes the newest hand first, and files get joined in any order."""
    if len(hands) == 1:
        return hands
    times = [_time(hand) for hand in hands]
    # Where a site gives no times, the numbers of the hands serve.
    keys = [(time, _number(hand), index) for index, (hand, time) in enumerate(zip(hands, times, strict=True))]
    known = [key for key in keys if key[0]] or [key for key in keys if hands[key[2]].header] or keys
    index = max(known)[2]
    # A hand that has lost its header may be the later one.
    falls = sum(below < above for above, below in pairwise(known))
    beside = index - 1 if 2 * falls > len(known) - 1 else index + 1
    if 0 <= beside < len(hands) and keys[beside] not in known:
        raise _cut_short(hands[beside])
    if not hands[index].header or not hands[index].play:
        raise _cut_short(hands[index])
    return [hands[key[2]] for key in sorted(known)]


def _cut_short(hand: Hand) -> InputError:
    return InputError(tr("The last hand, from row {n}, is cut short. Delete it, or copy the file again.", n=hand.row))


def _time(hand: Hand) -> tuple[int, ...]:
    """When it was dealt, or () if it does not say. Of two times the second is used: it is in the site's own zone."""
    header = " ".join(hand.header.values())
    for pattern in _TIMES:
        if found := list(pattern.finditer(header)):
            parts = found[-1].group("year", "month", "day", "hour", "minute", "second")
            return tuple(
                _MONTHS.index(part.lower()) + 1 if part and part.isalpha() else int(part or 0) for part in parts
            )
    return ()


def _number(hand: Hand) -> int:
    """The hand's number, which orders hands that have the same time."""
    found = re.search(r"\d{5,30}", " ".join(hand.header.values()))
    return int(found[0]) if found else 0
