"""Formulas built from Python operators: `fx.IF(stack > 0, stack / fx.SUM(stacks), "")`."""

from collections.abc import Callable
from string import Formatter
from typing import TypeAlias

from pokersheets.core.language import Text

_ATOM = 9
_BINDING = {"^": 5, "*": 4, "/": 4, "+": 3, "-": 3, "&": 2, "=": 1, "<>": 1, "<": 1, "<=": 1, ">": 1, ">=": 1}
_LONGEST_STRING = 255  # Excel refuses a longer one inside a formula.


Context: TypeAlias = str  # The tab that a formula is being written on.
Term: TypeAlias = "Expr | Text | str | float"


class Expr:
    """A formula, or a part of one. Python's `==` is taken, so equality is `eq` and `ne`."""

    def __init__(self, render: Callable[[Context], str], binding: int = _ATOM, *, is_array: bool = False) -> None:
        self._render = render
        self.binding = binding
        self.is_array = is_array  # It has a value for each row. See `each`.
        self._last: tuple[Context, str] | None = None  # One part may serve thousands of formulas.

    def render(self, context: Context) -> str:
        if not self._last or self._last[0] != context:
            self._last = context, self._render(context)
        return self._last[1]

    def __bool__(self) -> bool:
        raise TypeError("A formula has no truth value in Python. Use fx.IF, & or |.")

    def __add__(self, other: Term) -> "Expr":
        return _operation(self, "+", other)

    def __radd__(self, other: Term) -> "Expr":
        return _operation(other, "+", self)

    def __sub__(self, other: Term) -> "Expr":
        return _operation(self, "-", other)

    def __rsub__(self, other: Term) -> "Expr":
        return _operation(other, "-", self)

    def __mul__(self, other: Term) -> "Expr":
        return _operation(self, "*", other)

    def __rmul__(self, other: Term) -> "Expr":
        return _operation(other, "*", self)

    def __truediv__(self, other: Term) -> "Expr":
        return _operation(self, "/", other)

    def __rtruediv__(self, other: Term) -> "Expr":
        return _operation(other, "/", self)

    def __pow__(self, other: Term) -> "Expr":
        return _operation(self, "^", other)

    def __mod__(self, other: Term) -> "Expr":
        return fx.MOD(self, other)

    def __abs__(self) -> "Expr":
        # Inside MAX, IronCalc gives ABS only one cell of a column.
        return self * ((self > 0) - (self < 0)) if self.is_array else fx.ABS(self)

    def __and__(self, other: Term) -> "Expr":
        return self * other if _any_array(self, other) else fx.AND(self, other)

    def __or__(self, other: Term) -> "Expr":
        return self + other > 0 if _any_array(self, other) else fx.OR(self, other)

    def __invert__(self) -> "Expr":
        return 1 - self if self.is_array else fx.NOT(self)

    def __neg__(self) -> "Expr":
        return Expr(lambda context: "-" + _bracketed(self, _ATOM, context), _BINDING["-"], is_array=self.is_array)

    def __lt__(self, other: Term) -> "Expr":
        return _operation(self, "<", other)

    def __le__(self, other: Term) -> "Expr":
        return _operation(self, "<=", other)

    def __gt__(self, other: Term) -> "Expr":
        return _operation(self, ">", other)

    def __ge__(self, other: Term) -> "Expr":
        return _operation(self, ">=", other)

    def eq(self, other: Term) -> "Expr":
        return _operation(self, "=", other)

    def ne(self, other: Term) -> "Expr":
        return _operation(self, "<>", other)


class _Functions:
    """`fx.NAME(...)` calls any worksheet function, ours included."""

    def __getattr__(self, name: str) -> Callable[..., Expr]:
        return lambda *terms: Expr(lambda context: f"{name}({','.join([rendered(term, context) for term in terms])})")


fx = _Functions()


def name_of(defined: str) -> Expr:
    """A defined name, which may be given to its cells later."""
    return Expr(lambda _: defined)


def each(column: Expr) -> Expr:
    """A column, for use inside SUMPRODUCT. Its &, | and ~ go row by row, which AND, OR and NOT would not."""
    return Expr(column.render, column.binding, is_array=True)


def count_of(rows: Expr) -> Expr:
    """How many rows meet a condition on `each` of them. ONLYOFFICE keeps stale values of COUNTIF(…, ">0")."""
    return fx.SUMPRODUCT(rows * 1)


def through(first: Expr, last: Expr) -> Expr:
    """The range between two cells."""
    return Expr(lambda context: f"{first.render(context)}:{last.render(context)}")


def join(*terms: Term) -> Expr:
    """The terms as one text."""
    return Expr(lambda context: "&".join(_bracketed(term, _BINDING["&"], context) for term in terms), _BINDING["&"])


def phrase(text: Text | str, **terms: Term) -> Expr:
    """A sentence with live values: `phrase(Text("{amount:,.2f} left"), amount=rest)`."""

    def render(context: Context) -> str:
        pieces: list[Term] = []
        for words, field, spec, _ in Formatter().parse(str(text)):
            pieces += [words] if words else []
            if field:
                # Unlike TEXT, FIXED needs no format that depends on the computer's language.
                pieces.append(fx.FIXED(terms[field], int(spec[-2])) if spec and spec.endswith("f") else terms[field])
        return join(*pieces).render(context)

    return Expr(render, _BINDING["&"])


def percent_text(share: Expr, decimals: int = 1) -> Expr:
    """Such as 19.1%. The format strings of TEXT differ from one language of Excel to the next."""
    return join(fx.FIXED(share * 100, decimals), "%")


def starts_with(text: Expr, start: Text) -> Expr:
    return fx.LEFT(text, fx.LEN(start)).eq(start)


def when_number(cell: Expr, value: Term) -> Expr:
    """The value where the cell holds a number, and otherwise a blank."""
    return fx.IF(fx.ISNUMBER(cell), value, "")


def number_in(cell: Expr) -> Expr:
    """The number in a cell, or 0 for text or a blank. Apple Numbers has no N()."""
    return fx.SUM(cell)


def cents(amount: Expr) -> Expr:
    """Rounded to the cent. Rounding to six places first removes floating-point error."""
    return fx.ROUND(fx.ROUND(amount, 6), 2)


def first_of(*cases: tuple[Term, Term], otherwise: Term) -> Expr:
    """The value beside the first condition that holds."""
    (condition, value), *rest = cases
    return fx.IF(condition, value, first_of(*rest, otherwise=otherwise) if rest else otherwise)


def rendered(term: Term, context: Context) -> str:
    if isinstance(term, Expr):
        return term.render(context)
    if isinstance(term, Text | str):
        text = str(term)
        pieces = [text[start : start + _LONGEST_STRING] for start in range(0, len(text), _LONGEST_STRING)] or [""]
        return "&".join('"' + piece.replace('"', '""') + '"' for piece in pieces)
    if isinstance(term, bool):
        return str(term).upper()
    return repr(float(term)).removesuffix(".0").upper()


def _any_array(*terms: Term) -> bool:
    return any(isinstance(term, Expr) and term.is_array for term in terms)


def _operation(left: Term, operator: str, right: Term) -> Expr:
    binding = _BINDING[operator]
    return Expr(
        lambda context: _bracketed(left, binding, context) + operator + _bracketed(right, binding + 1, context),
        binding,
        is_array=_any_array(left, right),
    )


def _bracketed(term: Term, needed: int, context: Context) -> str:
    if isinstance(term, Expr):
        return f"({term.render(context)})" if term.binding < needed else term.render(context)
    text = rendered(term, context)
    return f"({text})" if text.startswith("-") else text
