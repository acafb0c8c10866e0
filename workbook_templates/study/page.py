"""What every tab of the study workbook has: a title, cells to type in, and a line that says what is wrong."""

from typing import NamedTuple

from ..kit import Area, Expr, Flow, T, Term, first_of, fx, phrase, styles

_HOW_TO_USE = T(
    "Type in the cream cells. The saved figures show anywhere; new ones need the pokersheets add-in.",
    "Escribe en las celdas crema. Lo guardado se ve siempre; para recalcular hace falta el complemento pokersheets.",
)
_NO_ADD_IN = T(
    "The pokersheets add-in is not loaded, so this tab cannot calculate.",
    "El complemento pokersheets no está cargado, así que esta hoja no puede calcular.",
)
_CHECK = T("Check the cream cells. {why}", "Revisa las celdas crema. Motivo, en inglés: {why}")

NONE_IS_ENOUGH = T("None is enough", "Ninguna basta")
RESULT_PERCENT = styles.PERCENT.but(bold=True)
RESULT_MONEY = styles.MONEY.but(bold=True)
RESULT_WHOLE = styles.WHOLE.but(bold=True)


class Call(NamedTuple):
    """A call of one of our functions, which can also be asked why it fails."""

    name: str
    arguments: tuple[Term, ...]

    @property
    def value(self) -> Expr:
        result: Expr = getattr(fx, self.name)(*self.arguments)
        return result

    @property
    def why(self) -> Expr:
        return fx.POKER_WHY(self.name, *self.arguments)


class Status:
    """The line under the title. It says how to use the tab, or why a result is an error."""

    def __init__(self, page: Flow, title: T) -> None:
        page.title(title)
        self._cell = page.note(None, styles.NOTE.but(vertical="center", indent=1), lines=3)

    def watch(self, *results: tuple[Area, Call]) -> None:
        """Explain the first of these cells that holds an error."""
        cases = ((fx.ISERROR(cell[0]), fx.IFERROR(phrase(_CHECK, why=call.why), _NO_ADD_IN)) for cell, call in results)
        self._cell.put(first_of(*cases, otherwise=_HOW_TO_USE))
        self._cell.highlight(self._cell.ne(_HOW_TO_USE), styles.BAD)


def ask(band: Flow, label: T, name: str, value: float | None, style: styles.Style, span: int = 1) -> Area:
    """A labelled cell to type in."""
    return band.field(label, value, styles.input_of(style), span=span).named(name)
