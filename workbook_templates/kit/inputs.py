"""Cells to type a number in, and what is wrong with them, in the user's language."""

from pokersheets.core.checks import LARGEST_AMOUNT, SMALLEST_AMOUNT
from pokersheets.core.language import Text, number_text, tr

from . import styles
from .area import Area
from .cell_tests import is_between, is_empty, is_whole
from .flow import Flow
from .formulas import Expr, Term, first_of, fx


class Inputs:
    """The inputs that one answer depends on, and their requirements. It takes over those of `others`."""

    def __init__(self, *others: "Inputs") -> None:
        self._requirements: list[tuple[Expr, Term]] = [each for other in others for each in other._requirements]

    def require(self, met: Expr, message: Term) -> None:
        """Requirements are tested in order, so `met` may assume that all the earlier ones hold."""
        self._requirements.append((met, message))

    def first_fault(self, otherwise: Term) -> Term:
        cases = [(fx.NOT(met), message) for met, message in self._requirements]
        return first_of(*cases, otherwise=otherwise) if cases else otherwise

    def are_sound(self) -> Expr:
        """Whether the requirements so far are met."""
        return first_of(*((fx.NOT(met), False) for met, _ in self._requirements), otherwise=True)

    def number(
        self,
        band: Flow,
        name: str,
        label: Text,
        example: float | None,
        style: styles.Style,
        *,
        lowest: float = 0,
        highest: float = LARGEST_AMOUNT,
        positive: bool = False,
        whole: bool = False,
        optional: bool = False,
        span: int = 1,
        prompt: Text | None = None,
    ) -> Area:
        """A labelled cell, validated as it is typed and checked again after a paste."""
        cell = band.figure(label, example, styles.input_of(style), span=span).named(name)
        cell.validate_number(lowest, highest, whole=whole, prompt=prompt)
        met = (is_whole if whole else is_between)(cell, SMALLEST_AMOUNT if positive else lowest, highest)
        limits = _limits(lowest, highest, positive=positive, percent=style.number_format.endswith("%"))
        wanted = tr("a whole number {limits}", limits=limits) if whole else tr("a number {limits}", limits=limits)
        message = (
            Text("“{label}”: type {wanted}, or leave it empty.") if optional else Text("“{label}”: type {wanted}.")
        )
        self.require(fx.OR(met, is_empty(cell)) if optional else met, message.format(label=label, wanted=wanted))
        return cell

    def seat(self, band: Flow, name: str, label: Text, example: int, stacks: Area, *, span: int = 1) -> Area:
        """A position in `stacks`. For an empty seat our functions give a blank, and no reason."""
        cell = self.number(
            band, name, label, example, styles.WHOLE, lowest=1, highest=len(stacks), whole=True, span=span
        )
        self.require(fx.NOT(is_empty(fx.INDEX(stacks, cell))), tr("“{label}”: that seat has no stack.", label=label))
        return cell


def _limits(lowest: float, highest: float, *, positive: bool, percent: bool) -> str:
    low, high = (number_text(bound, ",.0%" if percent else ",.15g") for bound in (lowest, highest))
    if highest < LARGEST_AMOUNT:
        return tr("from {low} to {high}", low=low, high=high)
    return tr("above 0") if positive else tr("from {low} up", low=low)
