"""Poker Now's log: a CSV of events with the newest first. Its last hand is put into the words of the other sites."""

import csv
import re
from collections.abc import Mapping, Sequence

from pokersheets.core.errors import InputError
from pokersheets.core.language import tr

from ..listing import text_of
from .hand import Hand

_LOGGED = re.compile(r'-- (?:starting|ending) hand #\d|Players? stacks: #\d+ "')
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.Z]*")
_LINES_TO_KNOW_IT_BY = 1000
_STACKS = re.compile(r"Players? stacks: ")
_SEAT = re.compile(r'#(\d+) "(.+?)" \(([\d.,]+)\)')
_PLAYER = re.compile(r'"(.+?) @ [\w-]+"')
_CHANGED_STACK = re.compile(r"(?:joined the game|participation) with a stack of|stack from \S+ to|adding \S+ chips")


def as_lines(rows: Mapping[int, Sequence[object]]) -> list[str]:
    """The lines of a log that was opened in a spreadsheet. Empty for any other cells."""
    if not any(isinstance(cell, str) and _LOGGED.match(cell) for cells in rows.values() for cell in cells):
        return []
    cells = (rows.get(number, ()) for number in range(1, max(rows) + 1))
    return [",".join('"{}"'.format(text_of(cell).replace('"', '""')) for cell in row) for row in cells]


def _events(lines: list[str]) -> list[tuple[int, str]]:
    """The events, oldest first, each with its row. On a line, the event is the longest cell that has words."""
    timed = []
    for row, line in enumerate(lines, start=1):
        if time := _TIME.search(line):
            mark = re.search(r"[,;\t]", line[time.end() :] + line[: time.start()][::-1])
            cells = next(csv.reader([line], delimiter=mark[0] if mark else ",", skipinitialspace=True))
            timed.append(
                (time[0], row, max((cell.strip() for cell in cells if " " in _TIME.sub("", cell)), key=len, default=""))
            )
    # A spreadsheet rounds the column that gives their order, so the file's own order settles a tie.
    if timed and timed[0][0] >= timed[-1][0]:
        timed.reverse()
    return [(row, event) for _, row, event in sorted(timed, key=lambda one: one[0])]


def last_hand(lines: list[str]) -> Hand | None:
    """None if the text is no such log."""
    if not any(map(_LOGGED.search, lines[:_LINES_TO_KNOW_IT_BY])):
        return None
    events = _events(lines)
    starts = [index for index, (_, event) in enumerate(events) if _STACKS.match(event)]
    if not starts:
        raise InputError(tr("This Poker Now log has no line of stacks with its time. Download the full log."))
    (row, stacks), *later = events[starts[-1] :]
    seats = [
        f"Seat {seat}: {name.rpartition(' @ ')[0] or name} ({chips})" for seat, name, chips in _SEAT.findall(stacks)
    ]
    if len(seats) != stacks.count(" | #") + 1:
        raise InputError(tr("Row {n} has a stack that cannot be read. Download the log again.", n=row))
    play = {at: _reworded(event) for at, event in later}
    for at, event in play.items():
        if _CHANGED_STACK.search(event):
            raise InputError(tr("Row {n} changes a stack after the last hand began. Type each name and stack.", n=at))
    if _is_unsettled_walk(list(play.values())):
        play = {}
    return Hand(row, {row: "Poker Now"}, [(row, seat) for seat in seats], play)


def _reworded(event: str) -> str:
    """Poker Now gives a call as the player's total in the round, which other sites write as "raises to"."""
    return re.sub(r" calls (?=[\d.]+(?: and go all in)?$)", " raises to ", _PLAYER.sub(r"\1", event))


def _is_unsettled_walk(play: list[str]) -> bool:
    """Whether only blinds went in, and the log lacks the line that gives the rest of the big blind back."""
    return not any(re.search(r" (?:raises|bets|checks|all in)\b|^Uncalled bet", line) for line in play)
