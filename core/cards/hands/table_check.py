"""Checks a table of hand frequencies found somewhere, and names the mistakes that such tables usually make."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from ... import checks
from ...errors import InputError, UnreadableError, at_position, shown
from ...language import Text
from ..deck import SUITS
from .categories import BEST_FIRST, ROYAL_FLUSH, Category
from .frequencies import HAND_SIZES, all_hands, counts_by_label, hand_size

_FLUSH, _STRAIGHT, _STRAIGHT_FLUSH = Category.FLUSH.label, Category.STRAIGHT.label, Category.STRAIGHT_FLUSH.label
_HIGH_CARD = Category.HIGH_CARD.label
_FEWEST_HANDS = 1_000  # Values that total more than this are counts of hands, however wrong they are.
_FLOAT_NOISE = 1e-13
_WRONG_LENGTH = Text(
    "values has {count:,}. It needs 9, from straight flush down to high card, or 10 with royal flush first. "
    "Leave out any heading and the total."
)
_NOT_A_COUNT = Text(
    "{name}: {value} is not a count of hands, as the largest values are. Odds cannot be checked. "
    "A spreadsheet reads a pasted 3.744 as under 4, so type such counts again."
)
_WRONG_TOTAL = Text("values total {total}. Give counts of hands, or chances that total about 100% or 1.")


class _Mistake(NamedTuple):
    reason: str
    row: str
    excess: int
    # What else moves when the same mistake is carried through the whole table, so that its total is right.
    knock_on: dict[str, int]


@dataclass
class _CountTable:
    """A table as it was given, in counts of hands."""

    values: dict[str, Decimal]

    def agrees(self, label: str, count: int, out_of: int) -> bool:
        return self.values[label] == count

    def wrong_rows(self, counts: dict[str, int], out_of: int) -> list[str]:
        return [label for label in self.values if not self.agrees(label, counts[label], out_of)]

    def correction(self, label: str, count: int, out_of: int) -> str:
        given = float(self.values[label])
        return f"{label} is {given:,.15g} and should be {count:,} ({_off_by(given - count)})"


@dataclass
class _ChanceTable(_CountTable):
    """The same in fractions or percentages, each of which is right if it is rounded from the exact one."""

    whole: int  # 1 or 100.

    def agrees(self, label: str, count: int, out_of: int) -> bool:
        exact = self.whole * count / out_of
        return abs(float(self.values[label]) - exact) <= 0.5 * 10.0 ** -self._places(label) + exact * _FLOAT_NOISE

    def correction(self, label: str, count: int, out_of: int) -> str:
        sign, exact = "%" if self.whole == 100 else "", self.whole * count / out_of
        places = min(self._places(label), 15)
        return f"{label} is {self.values[label]:.{places}f}{sign} and should be {exact:.{places}f}{sign}"

    def _places(self, label: str) -> int:
        """A 0 shows no digits of its own, so it is taken to be rounded like the smallest value that does."""
        shown_by = (self.values[label], self.values[label] or min(filter(None, self.values.values())))
        return max(0, *(-int(value.as_tuple().exponent) for value in shown_by))


def hand_table_check(values: Sequence[float | Decimal], cards: int = 5) -> str:
    """Checks a table for 5 to 7 `cards`. The result, in English, starts with OK or names the likely mistake.

    `values` are nine counts, percentages or fractions, straight flush first; or ten, with royal flushes apart. Each is
    compared at the precision it is given in, and a Decimal keeps its trailing zeros.

    >>> hand_table_check([40, 624, 3744, 5148, 10200, 54912, 123552, 1098240, 1302500])  # doctest: +ELLIPSIS
    'Wrong: Flush is 5,148 and should be 5,108 (40 over); High card ... Likely mistake: straight flushes left among ...'
    """
    size = hand_size(cards)
    numbers = _decimals(values)
    royals_apart = len(numbers) > len(BEST_FIRST)
    counts = _right_counts(size, royals_apart)
    table, out_of = _table_of(numbers, counts), all_hands(size)
    mistakes = _usual_mistakes(size, royals_apart)
    if not (wrong := table.wrong_rows(counts, out_of)):
        hidden = [mistake.reason for mistake in mistakes if _shows(table, mistake.row, mistake.excess, counts)]
        verdict = f"OK: every row is right for {size} cards"
        if hidden:
            return f"{verdict} as far as it is rounded, but that is too coarse to show {_listed(hidden, 'or')}."
        return f"{verdict}."
    if other_table := _as_another_table(numbers, size, royals_apart, len(wrong)):
        return f"Wrong: {other_table}"
    sentences = [f"Wrong: {'; '.join(table.correction(label, counts[label], out_of) for label in wrong)}."]
    if not isinstance(table, _ChanceTable):
        excess = float(sum(numbers)) - out_of
        sentences.append(f"The total is {_off_by(excess)}." if excess else "The errors cancel in the total.")
    if reasons := _likely_reasons(table, wrong, counts, mistakes):
        sentences.append(f"Likely mistake: {_listed(reasons, 'and')}.")
    return " ".join(sentences)


def _decimals(values: Sequence[float | Decimal]) -> list[Decimal]:
    checked = checks.amounts(values, "values").tolist()  # type: ignore[arg-type]
    if len(checked) not in (len(BEST_FIRST), len(BEST_FIRST) + 1):
        raise UnreadableError(_WRONG_LENGTH.format(count=len(checked)))
    # High card too can be about the sum of the rows above it, but it is never far above the pairs.
    *rows, last = checked
    if len(rows) == len(BEST_FIRST) and last > 1.5 * max(rows) and abs(last - sum(rows)) < 0.05 * last:
        message = Text("{name}: {value} looks like the total. Leave it out.")
        raise UnreadableError(message.format(name=at_position("values", len(rows)), value=shown(last)))
    for index, count in enumerate(checked):
        if count < _FEWEST_HANDS < sum(checked) and not round(count, 6).is_integer():
            raise UnreadableError(_NOT_A_COUNT.format(name=at_position("values", index), value=shown(count)))
    return [
        given if isinstance(given, Decimal) else Decimal(f"{number:.15g}")
        for given, number in zip(values, checked, strict=True)
    ]


def _table_of(values: Sequence[Decimal], labels: Iterable[str]) -> _CountTable:
    by_label, total = dict(zip(labels, values, strict=True)), sum(values)
    if total > _FEWEST_HANDS:
        return _CountTable(by_label)
    for whole in (1, 100):
        if whole / 3 < total < whole * 3:
            return _ChanceTable(by_label, whole)
    raise InputError(_WRONG_TOTAL.format(total=shown(float(total))))


def _right_counts(size: int, royals_apart: bool) -> dict[str, int]:
    every = counts_by_label(size)
    counts = {category.label: every[category.label] for category in BEST_FIRST}
    if royals_apart:
        return {ROYAL_FLUSH: every[ROYAL_FLUSH], **counts, _STRAIGHT_FLUSH: every[_STRAIGHT_FLUSH] - every[ROYAL_FLUSH]}
    return counts


def _usual_mistakes(size: int, royals_apart: bool) -> list[_Mistake]:
    every = counts_by_label(size)
    mistakes = [
        _Mistake("straight flushes left among the flushes", _FLUSH, every[_STRAIGHT_FLUSH], {}),
        _Mistake("straight flushes left among the straights", _STRAIGHT, every[_STRAIGHT_FLUSH], {}),
        _Mistake("royal flushes counted twice", _STRAIGHT_FLUSH, every[ROYAL_FLUSH], {})
        if royals_apart
        else _Mistake("royal flushes left out", _STRAIGHT_FLUSH, -every[ROYAL_FLUSH], {}),
    ]
    if size == 5:
        suited, mixed = len(SUITS), len(SUITS) ** 5 - len(SUITS)
        for reason, runs in (("A-2-3-4-5 left out of the straights", -1), ("straights that wrap round the ace", 3)):
            knock_on = {_STRAIGHT_FLUSH: runs * suited, _FLUSH: -runs * suited, _HIGH_CARD: -runs * mixed}
            mistakes.append(_Mistake(reason, _STRAIGHT, runs * mixed, knock_on))
    return mistakes


def _shows(table: _CountTable, row: str, excess: int, counts: dict[str, int]) -> bool:
    """Whether the row is what it would be with that many hands too many."""
    out_of = sum(counts.values())
    # The author may have divided by all the hands, or by a total that holds the mistake.
    return any(table.agrees(row, counts[row] + excess, total) for total in (out_of, out_of + excess))


def _likely_reasons(
    table: _CountTable, wrong: Sequence[str], counts: dict[str, int], mistakes: Sequence[_Mistake]
) -> list[str]:
    """The fewest usual mistakes that explain the most wrong rows."""
    out_of = sum(counts.values())
    best: tuple[_Mistake, ...] = ()
    most_explained = 0
    for number in range(1, 4):
        for made in combinations(mistakes, number):
            for mistaken in _tables_with(made, counts):
                for total in (out_of, sum(mistaken.values())):
                    still_wrong = table.wrong_rows(mistaken, total)
                    explained = len(wrong) - len(still_wrong)
                    if explained > most_explained and not any(mistake.row in still_wrong for mistake in made):
                        best, most_explained = made, explained
    if best:
        return [mistake.reason for mistake in best]
    return [
        f"the rows for {one.lower()} and {other.lower()} swapped"
        for one, other in combinations(wrong, 2)
        if table.agrees(one, counts[other], out_of) and table.agrees(other, counts[one], out_of)
    ]


def _tables_with(made: Sequence[_Mistake], counts: dict[str, int]) -> list[dict[str, int]]:
    """The counts with each mistake in its own row alone; then carried through some or all of the other rows."""
    alone = dict(counts)
    for mistake in made:
        alone[mistake.row] += mistake.excess
    carried = {label: count + sum(mistake.knock_on.get(label, 0) for mistake in made) for label, count in alone.items()}
    # High card is often found as whatever the other rows leave.
    by_subtraction = {**alone, _HIGH_CARD: alone[_HIGH_CARD] + sum(counts.values()) - sum(alone.values())}
    return [alone, {**alone, _STRAIGHT_FLUSH: carried[_STRAIGHT_FLUSH]}, carried, by_subtraction]


def _as_another_table(numbers: Sequence[Decimal], size: int, royals_apart: bool, wrong_rows: int) -> str:
    """What to say if the values are a right table, but for another number of cards or upside down."""
    for other in sorted(HAND_SIZES, key=lambda other: other != size):
        counts = _right_counts(other, royals_apart)
        # A table for another number of cards may have a slip or two of its own.
        if len(_table_of(numbers, counts).wrong_rows(counts, all_hands(other))) < min(3, wrong_rows):
            return f"this is a {other}-card table, given for {size} cards."
        if not _table_of(numbers[::-1], counts).wrong_rows(counts, all_hands(other)):
            return f"this is the {other}-card table upside down. Give the best hand first."
    return ""


def _off_by(excess: float) -> str:
    return f"{abs(excess):,.15g} {'over' if excess > 0 else 'short'}"


def _listed(parts: Sequence[str], last_link: str) -> str:
    return f", {last_link} ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
