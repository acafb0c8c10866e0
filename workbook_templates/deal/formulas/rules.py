"""The rulebook as formulas. Each gives its message, or a blank."""

from collections.abc import Iterable
from functools import reduce
from operator import add
from typing import NamedTuple

from pokersheets.core.deal.rules import EVERYONE, ROWS, Facts, Rule

from ...kit import Area, Expr, Term, Text, Workings, each, fx, join, phrase
from ...kit.banner import STOP, stop
from .entries import TypedInputs

# The name of the fact that holds the row numbers, from 1, for the facts that are columns.
INDEX = "index"

_LONGEST_LIST = 2000
_DELETED = Text("A row that the sheet needs was deleted. Undo that, or start from a new copy.")


class RuleFormulas(NamedTuple):
    is_broken: Expr
    text: Expr
    placed: Expr  # The text, after the tab and the cell.
    checksum: Expr


class Rules:
    def __init__(self, workings: Workings, entries: TypedInputs) -> None:
        self._workings, self._entries = workings, entries

    def stops(self, rules: Iterable[Rule], facts: Facts) -> list[Expr]:
        return [stop(found.is_broken, found.placed) for found in self.findings(rules, facts)]

    def messages(self, rules: Iterable[Rule], facts: Facts, applies: Term = True) -> list[Expr]:
        return [fx.IF(found.is_broken & applies, found.text, "") for found in self.findings(rules, facts)]

    def findings(self, rules: Iterable[Rule], facts: Facts) -> list[RuleFormulas]:
        return [self._finding(rule, facts) for rule in rules]

    def _finding(self, rule: Rule, facts: Facts) -> RuleFormulas:
        by_row = {name: each(fact) if _is_column(fact) else fact for name, fact in facts.items()}
        breaks = rule.is_broken(*(by_row[name] for name in rule.tested))
        row = first_row(self._workings, rule.text.english[:30], breaks, facts[INDEX]) if breaks.is_array else None

        def quoted(name: str) -> Term:
            if name == EVERYONE:
                return self._everyone(rule, facts)
            fact: Term = facts[name]
            return fx.INDEX(fact, row) if row is not None and _is_column(fact) else fact

        text = phrase(rule.text, **{name: quoted(name) for name in rule.quoted})
        figures = [by_row[name] * weight for name, weight in rule.checksum_weights.items()]
        checksum = fx.SUMPRODUCT(breaks * (reduce(add, figures) if figures else 0))
        placed = join(self._where(rule, facts, row), ": ", text) if rule.at else text
        return RuleFormulas(breaks if row is None else row > 0, text, placed, checksum)

    def _where(self, rule: Rule, facts: Facts, row: Area | None) -> Expr:
        if isinstance(rule.at, tuple):
            return fx.CHOOSE(row, *map(self._entries.where, rule.at))
        in_list = facts.get(ROWS, {}).get(rule.at)
        return self._entries.where(rule.at, None if row is None or in_list is None else fx.INDEX(in_list, row))

    def _everyone(self, rule: Rule, facts: Facts) -> Expr:
        own = {name: fact.sliding_row() if _is_column(fact) else fact for name, fact in facts.items()}
        listed = fx.IF(rule.is_broken(*(own[name] for name in rule.tested)), join(", ", own["who"]), "")
        so_far = self._workings.block(len(facts["who"]))  # With no label, so that the cell above the first is empty.
        so_far.fill_down(join(so_far.sliding_row().part(row=-1), listed))
        return fx.MID(so_far[-1], len(", ") + 1, _LONGEST_LIST)


def first_message(workings: Workings, label: str, messages: Iterable[Term]) -> Area:
    """A cell with the first of the messages that is not blank."""
    # A check that fails to calculate would hide those after it.
    listed = workings.listed(label, (fx.IFERROR(message, join(STOP, _DELETED)) for message in messages))
    found = workings.running_count(f"{label} so far", lambda message: message.ne(""), listed)
    return workings.figure(f"first of the {label}", fx.IFERROR(fx.INDEX(listed, fx.MATCH(1, found, 0)), ""))


def first_row(workings: Workings, label: str, holds: Expr, index: Area) -> Area:
    """A cell with the first row, from 1, in which a condition on `each` row holds, or 0."""
    past_the_end = len(index) + 1
    from_the_end = fx.SUMPRODUCT(fx.MAX(holds * (past_the_end - each(index))))
    return workings.figure(f"first {label}", fx.MOD(past_the_end - from_the_end, past_the_end))


def _is_column(fact: object) -> bool:
    return isinstance(fact, Area) and len(fact) > 1
