"""Accounting for every cell of an input, so that no player or prize is dropped in silence.

A reader marks the cells that it used, and enters what the input says of itself, such as a total. Closing refuses any
cell that is left and is not plainly a title, a fact or a footnote, and any figure that the listing does not bear out.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from pokersheets.core.deal.labels import Label
from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import Text, tr

from ..arguments.number_text import is_number
from ..cells import CellError, is_blank
from .listing import Entry, Listing, Wanted, amounts_of, notices_of, row_name, text_of
from .page import Page
from .words.headers import is_money, looks_like_number, words
from .words.lines import Line, line_of
from .words.places import span_of
from .words.wording import is_partial, label_of, players_left

OUT_WITH_MONEY = Text("{where} ({name}) has money, not chips, so it was left out as a player who is already out.")
_UNUSED = Text(
    "{where} was not read as a player or a prize: {name}. Write it like the others and put it with them, or delete it."
)
_UNHEADED = Text("{where} has {name} in a column with no header. Give the column one, or put any players in one list.")
_OTHER_TAB = Text(
    "{where} may be another player or prize: {name}. Put them all in one list, hide that tab, or pick one with --tab."
)
_PARTIAL = Text("{where} shows that some players are not listed: {name}. List all who are still in.")


class Figure(Enum):
    """What an input may say of itself."""

    PLAYERS = auto()
    PLACE = auto()  # A finish that is too low for one table.
    CHIPS = auto()
    AVERAGE = auto()
    SHARE = auto()  # The percentage of the chips in play that those listed hold.
    PRIZES = auto()


_WRONG_CHIPS = Text("{where} says {stated} chips, but the stacks give {found}. Is a player missing, or a count wrong?")
_DISAGREEMENTS = {
    Figure.PLAYERS: Text("{where} says that {stated} players are left, but {found} are listed. List all who are in."),
    Figure.PLACE: Text(
        "{where} has a finish in place {stated}, at a table of {found}, so there are other tables. List the players "
        "of them all."
    ),
    Figure.CHIPS: _WRONG_CHIPS,
    Figure.AVERAGE: _WRONG_CHIPS,
    Figure.SHARE: Text("{where}: the shares of the chips come to {stated}%, not {found}%. Is a player missing?"),
    Figure.PRIZES: Text("{where} says the prizes total {stated}, but they total {found}. Is a prize missing or wrong?"),
}


class _Statement(NamedTuple):
    figure: Figure
    amount: float
    where: str
    slack: float


class Account:
    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._pages: list[Page] = []
        self._used: dict[str, dict[int, set[int]]] = defaultdict(dict)  # Columns, by tab and row.
        self._statements: list[_Statement] = []
        self._faults: list[InputError] = []
        self._stacks: list[Any] = []  # As they are written.

    def opens(self, page: Page) -> None:
        """Every cell of the page is now to be accounted for."""
        self._pages.append(page)

    def uses(self, page: Page, rows: Iterable[int], columns: Iterable[int] | None = None) -> None:
        """With no columns, the whole of each row."""
        used, some = self._used[page.tab], None if columns is None else set(columns)
        for row in rows:
            used[row] = used.get(row, set()) | (set(range(len(page.rows[row]))) if some is None else some)

    def holds_stacks(self, cells: Iterable[Any]) -> None:
        """Keeps the stacks as written, to tell a title that ends in a number from one more player."""
        self._stacks = list(cells)

    def states(self, figure: Figure, amount: float, where: str, slack: float = 0.005) -> None:
        self._statements.append(_Statement(figure, amount, where, slack))

    def states_chips(self, figure: Figure, entry: Entry) -> None:
        """A total is exact, but for the rounding in one such as 1.2M. An average is seldom given to the chip."""
        if amount := amounts_of([entry], tr("stack"), big_blinds=True)[0]:
            short = re.fullmatch(r"(?i)(\d+)[.,]?(\d*) ?[km]", text_of(entry.value))
            rounding = amount / int(short[1] + short[2]) / 2 if short else 0.005
            self.states(figure, amount, entry.where, max(rounding, amount / 100 * (figure is Figure.AVERAGE)))

    def lacks(self, evidence: Entry) -> None:
        if self._wanted.stacks:
            self._faults.append(evidence.refusal(_PARTIAL))

    def reads_field(self, text: str, where: str) -> None:
        """Enters what a line says of the players who are still in."""
        if (count := players_left(text)) is not None:
            self.states(Figure.PLAYERS, count, where)
        elif is_partial(text):
            self.lacks(Entry(text, where))

    def numbers(self, ranks: Sequence[Entry]) -> None:
        """Checks that the ranks of a list run from 1, with no gap but after a tie. A gap means a missing player."""
        for count, rank in enumerate(sorted(ranks, key=lambda rank: rank.value), start=1):
            if rank.value > count and self._wanted.stacks:
                why = Text(
                    "{where} is number {name}, but the list has no number {n}. List all who are still in. If the "
                    "numbers are seats, call them Seat."
                )
                self._faults.append(rank.refusal(why, n=count))
                return

    def close(self, listing: Listing) -> Listing:
        results = [result for page in self._pages for result in self._explain_the_rest(page)]
        if self._faults:
            raise self._faults[0]
        found = self._figures(listing)
        for figure, amount, where, slack in self._statements:
            if figure in found and all(abs(amount - one) > slack for one in found[figure]):
                stated, counted = shown(round(amount, 2)), shown(round(found[figure][0], 2))
                raise InputError(_DISAGREEMENTS[figure].format(where=where, stated=stated, found=counted))
        listing.notices.extend(notices_of(OUT_WITH_MONEY, results * bool(listing.stacks)))
        return listing

    def _figures(self, listing: Listing) -> dict[Figure, list[float]]:
        """For each figure that the listing can check, the values that would agree with it."""
        found: dict[Figure, list[float]] = {}
        stacks = [stack.value for stack in listing.stacks]
        # A missing stack is reported by the caller, with the player's name, so the totals are not checked then.
        if self._wanted.stacks and stacks and None not in stacks:
            counts = [len(stacks) + len(listing.finishers), sum(map(bool, stacks)) or 1]
            found = {Figure.PLAYERS: [*counts], Figure.PLACE: [counts[0]], Figure.SHARE: [100]}
            found |= {Figure.CHIPS: [sum(stacks)], Figure.AVERAGE: [sum(stacks) / count for count in counts]}
        if listing.prizes and any(one.figure is Figure.PRIZES for one in self._statements):
            ladder = list(filter(None, amounts_of(listing.prizes, tr("prize"))))
            # The total may be of the whole ladder, or of the places that are left.
            found[Figure.PRIZES] = [sum(ladder), sum(ladder[: self._wanted.players or len(stacks)])]
        return found

    def _explain_the_rest(self, page: Page) -> list[Entry]:
        """Records a fault for the first unused row that cannot be explained. Returns the players who are out."""
        used, results = self._used[page.tab], []
        top = min(used, default=max(page.rows, default=0) + 1)
        for number, cells in page.rows.items():
            rest = [None if column in used.get(number, ()) else cell for column, cell in enumerate(cells)]
            if all(map(is_blank, rest)):
                continue
            line, where = line_of(number, rest), row_name(number, page.tab)
            self.reads_field(" ".join(filter(None, map(text_of, cells))), where)
            if line.is_result and number not in used:
                results.append(Entry(line.text, where))
            elif not self._is_explained(line, rest, where, is_on_top=number < top, is_beside=number in used):
                why = _UNHEADED if number in used else _OTHER_TAB if page.tab and not used else _UNUSED
                self._faults.append(Entry(line.text, where).refusal(why))
                break
        return results

    def _is_explained(self, line: Line, cells: list[Any], where: str, *, is_on_top: bool, is_beside: bool) -> bool:
        if line.is_fact:
            self._enter_fact(line, where)
            return True
        has_amount = line.amount is not None or any(isinstance(cell, CellError) for cell in cells)
        if not has_amount:
            return is_beside or not line.has_broken_amount(is_on_top=is_on_top) or not self._may_be_wanted(line)
        return line.is_news or (is_on_top and line.is_title_over(self._stacks)) or not self._may_be_wanted(line)

    def _may_be_wanted(self, line: Line) -> bool:
        """Whether it could be one of the stacks or prizes, where they come from this input."""
        is_prize = is_money(line.amount) or bool(span_of(line.name or line.text.partition(" ")[0]) and line.name)
        is_stack = not is_prize or (is_money(line.amount) and any(map(is_money, self._stacks)))
        if self._wanted.stacks and is_stack:
            return True
        is_bare = not line.name or not re.search(r"[^\W\d_]", line.text)
        return self._wanted.prizes and (is_prize or is_bare or bool(re.search("[$€£]", line.text)))

    def _enter_fact(self, line: Line, where: str) -> None:
        label = label_of(line.name)
        is_of_chips = not re.search(r"pri[zc]e|pay|premio|money|player|jugador|table|mesa|sub", words(line.name))
        is_chips = looks_like_number(line.amount) and not is_money(line.amount) and not line.others
        is_in_blinds = isinstance(line.amount, str) and not is_number(re.sub("(?i)bbs?$", "?", line.amount))
        if label in (Label.TOTAL, Label.AVERAGE) and is_of_chips and is_chips and not is_in_blinds:
            self.states_chips(Figure.CHIPS if label is Label.TOTAL else Figure.AVERAGE, Entry(line.amount, where))
