"""Calling the add-in so that a page shows the right figures or none, and says why.

When LibreOffice opens a file, it calculates the array formulas and the blank results anew and keeps the other saved
values. So each call is an array on the hidden tab, and the page shows it through plain formulas, which keep their
values without the add-in. They all depend on the call's `state`, which a change of input always calculates again.
"""

from collections.abc import Sequence

from pokersheets.core.language import Text, in_context

from .area import Area
from .banner import OK, STOP, WARNING, draw_banner
from .flow import Flow
from .formulas import Expr, Term, first_of, fx, join, phrase
from .inputs import Inputs
from .workings import Workings

_WHY = in_context("the function that explains an error", "POKER_WHY")
_HOW_TO_USE = Text(
    "Type in the cream cells. This sheet needs the pokersheets add-in, in Excel for Windows or in LibreOffice. "
    "On a Mac, use LibreOffice."
)
_MISSING = Text(
    "The pokersheets add-in is not running. Run pokersheets install excel (Windows only), install libreoffice or "
    "doctor, and open this file again. It cannot calculate in Excel for Mac or the web, or in Numbers."
)
_REFUSED = Text("Check the cream cells. {why}")
_ERROR_IN_A_CELL = Text("One of the cream cells holds an error. Clear it and type it again.")


class Answer:
    """One call of one of our functions, whose result has this `shape`."""

    def __init__(
        self,
        workings: Workings,
        function: str,
        arguments: Sequence[Term],
        inputs: Inputs | None = None,
        shape: tuple[int, int] = (1, 1),
    ) -> None:
        self._workings = workings
        self.formula: Expr = getattr(fx, function)(*arguments)
        self._result = workings.block(*shape).array(self.formula)
        why = getattr(fx, str(_WHY))(function, *arguments)
        outcome = fx.IF(fx.ISERROR(fx.SUM(self._result)), fx.IFERROR(phrase(_REFUSED, why=why), _ERROR_IN_A_CELL), OK)
        # The test for the add-in shares a formula with the inputs. In a cell of its own it would keep its saved value.
        is_missing = fx.ISERROR(fx.POT_ODDS_RATIO(1, 1))
        self.state = workings.cell(fx.IF(is_missing, _MISSING, inputs.first_fault(outcome) if inputs else outcome))

    @property
    def ok(self) -> Expr:
        return self.state.eq(OK)

    def then(self, formula: Term, otherwise: Term = "") -> Expr:
        """A formula that is worth calculating only when this call has an answer."""
        return fx.IF(self.ok, formula, otherwise)

    def cells(self, otherwise: Term = "") -> list[Expr]:
        """A formula for each cell of the result, row by row."""
        return [self.then(fx.IFERROR(cell, otherwise), otherwise) for cell in self._result]

    @property
    def value(self) -> Expr:
        return self.cells()[0]

    def kept(self, otherwise: Term = "") -> Area:
        """A copy of the result on the hidden tab, for other formulas to use."""
        return self._workings.block(self._result.height, self._result.width).fill(self.cells(otherwise))


class AddInStatus:
    """A tab's title, and the line under it, which says how to use the tab or why a figure is missing."""

    def __init__(self, page: Flow, title: Text, name: str) -> None:
        page.title(title)
        self._cell = draw_banner(page.take().row_height(48), name)
        page.gap(4)

    def watch(self, *answers: Answer, warning: Expr | None = None) -> None:
        """Explain the first of these that has no answer, or else show a `warning` that is not blank."""
        cases = [(answer.state.ne(OK), join(STOP, answer.state)) for answer in answers]
        cautions = [] if warning is None else [(warning.ne(""), fx.TRIM(join(WARNING, warning)))]
        self._cell.put(first_of(*cases, *cautions, otherwise=_HOW_TO_USE))
