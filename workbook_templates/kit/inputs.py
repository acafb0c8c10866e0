"""Cells to type a number in, and what is wrong with them, in the user's language."""

from pokersheets.core.checks import LARGEST_AMOUNT, SMALLEST_AMOUNT

from . import styles
from .area import Area
from .entries import is_between, is_empty, is_whole
from .flow import Flow
from .formulas import Expr, Term, first_of, fx
from .language import T

_NUMBER, _WHOLE_NUMBER = T("a number", "un número"), T("a whole number", "un número entero")
_SPANISH_MARKS = str.maketrans(",.", ".,")


class Inputs:
    """The inputs that one answer rests on. It may rest on `others` too."""

    def __init__(self, *others: "Inputs") -> None:
        self._requirements: list[tuple[Expr, Term]] = [each for other in others for each in other._requirements]

    def require(self, met: Expr, message: Term) -> None:
        """`met` may count on every earlier requirement."""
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
        label: T,
        example: float | None,
        style: styles.Style,
        *,
        lowest: float = 0,
        highest: float = LARGEST_AMOUNT,
        positive: bool = False,
        whole: bool = False,
        optional: bool = False,
        span: int = 1,
        prompt: T | None = None,
    ) -> Area:
        """A labelled cell, validated as it is typed and checked again after a paste."""
        cell = band.figure(label, example, styles.input_of(style), span=span).named(name)
        cell.validate_number(lowest, highest, whole=whole, prompt=prompt)
        met = (is_whole if whole else is_between)(cell, SMALLEST_AMOUNT if positive else lowest, highest)
        kind = _WHOLE_NUMBER if whole else _NUMBER
        limits = _limits(lowest, highest, positive=positive, percent=style.number_format.endswith("%"))
        blank = T(", or leave it empty", ", o deja la celda vacía") if optional else T("", "")
        self.require(
            fx.OR(met, is_empty(cell)) if optional else met,
            T(
                f"“{label.en}”: type {kind.en} {limits.en}{blank.en}.",
                f"«{label.es}»: escribe {kind.es} {limits.es}{blank.es}.",
            ),
        )
        return cell

    def seat(self, band: Flow, name: str, label: T, example: int, stacks: Area, *, span: int = 1) -> Area:
        """A position in `stacks`. For an empty seat our functions give a blank, and no reason."""
        cell = self.number(
            band, name, label, example, styles.WHOLE, lowest=1, highest=len(stacks), whole=True, span=span
        )
        self.require(
            fx.NOT(is_empty(fx.INDEX(stacks, cell))),
            T(f"“{label.en}”: that seat has no stack.", f"«{label.es}»: ese asiento no tiene stack."),
        )
        return cell


def _limits(lowest: float, highest: float, *, positive: bool, percent: bool) -> T:
    low, high = (f"{bound:,.0%}" if percent else f"{bound:,.15g}" for bound in (lowest, highest))
    bajo, alto = low.translate(_SPANISH_MARKS), high.translate(_SPANISH_MARKS)
    if highest < LARGEST_AMOUNT:
        return T(f"from {low} to {high}", f"entre {bajo} y {alto}")
    return T("above 0", "mayor que 0") if positive else T(f"from {low} up", f"de {bajo} en adelante")
