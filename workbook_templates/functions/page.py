"""The one tab: how to use the functions, and each of them at work on its declared example."""

from itertools import groupby

from openpyxl.worksheet.pagebreak import Break

from pokersheets.core.language import number_text
from pokersheets.udfs import call
from pokersheets.udfs.cells import Rows
from pokersheets.udfs.declaration import Function, Topic
from pokersheets.xlsx.file.addresses import Position

from ..kit import Area, Book, Expr, Flow, Text, fx, styles
from ..kit.banner import draw_banner
from .library import offered
from .library.notation import PREFIX
from .names import argument_help, function_help

_ARGUMENT_COLUMNS = _RESULT_COLUMNS = 4
_ROWS_TO_TRY = 10  # Each example of a deal has room for a final table.
_PAGE_HEIGHT = 850  # In points before scaling, so that it fits A4 and Letter.
_USUAL_ROW_HEIGHT = 15

_WORKS = Text("OK. The functions work here. Change a cream cell, and the result beside it follows.")
_NEEDED = Text(
    "The functions are not calculating here, so below are saved results, or errors. They need Excel 365 or Excel 2024, "
    "on Windows, a Mac or the web: there, press Enable Editing. An older Excel or LibreOffice needs the pokersheets "
    "add-in instead."
)
_STEPS = (
    Text(
        "Each example reads only its cream cells. For formulas of your own, add a tab with + and type =POKER. in a "
        "cell. Leave headings and totals out of the ranges. One formula answers for every player: do not fill it down."
    ),
    Text(
        "To bring them into your own workbook, open both. Right-click this tab, choose Move or Copy, pick your "
        "workbook and tick Create a copy. On the web, copy the first cell of a green result and paste it into your "
        "workbook."
    ),
    Text(
        "#VALUE! means a cell that is empty, an error or text: type 2500000, not 2.5M, and one number in each cell. "
        "#NUM! means numbers with no answer, such as a negative stack, prizes that rise or too many players."
    ),
)
_SIGNATURE = styles.TEXT.but(bold=True, color=styles.FELT, fill=styles.BAND, shrink=True)
_LABEL = styles.CENTERED.but(size=10, color=styles.GREY)
_RESULT = styles.NUMBER.but(bold=True, fill=styles.PALE_GREEN)
_PERCENTAGES = """ICM_FINISH_PROBS ICM_REQUIRED_EQUITY RISK_PREMIUM DEAL_EDGE_NEEDED OUTS_HIT_PROB OUTS_RULE_ESTIMATE
    POT_ODDS_REQUIRED FOLD_EQUITY_REQUIRED MIN_DEFENSE_FREQ GEOMETRIC_BET RISK_OF_RUIN HAND_PROB"""
_FORMATS = dict.fromkeys(_PERCENTAGES.split(), ("0.00%",)) | {
    "OUTS_NEEDED": ("0",),
    "HAND_COUNT": ("#,##0",),
    "HAND_TABLE": ("General", "#,##0", "0.0000%", "#,##0.00"),
}


def draw_page(book: Book) -> dict[Position, object]:
    """Returns the value to save in each cell that a formula fills."""
    widths = [*[14.0] * _ARGUMENT_COLUMNS, 2, *[14.0] * _RESULT_COLUMNS]
    page = book.tab(Text("Poker functions"), widths, one_page=False)
    # People will try their own formulas beside the examples.
    page.sheet.worksheet.protection.sheet = False
    page.title(book.title)
    values = _status(page)
    for step in _STEPS:
        page.note(step, styles.LEAD.but(size=10))
    page_top = 1
    explained: set[str] = set()
    for topic, functions in groupby(offered(), lambda function: function.topic):
        for at, function in enumerate(functions):
            top = page.row
            if not at:
                page.heading(topic.value).row_height(26)
            values |= _example(page, function, _ROWS_TO_TRY if topic is Topic.DEALS else 1)
            _explain(page, function, explained)
            page.gap(10)
            if _height(page, page_top) > _PAGE_HEIGHT:
                page.sheet.worksheet.row_breaks.append(Break(id=top - 1))
                page_top = top
    return values


def _height(page: Flow, top: int) -> float:
    rows = page.sheet.worksheet.row_dimensions
    return sum(rows[row].height or _USUAL_ROW_HEIGHT for row in range(top, page.row))


def _status(page: Flow) -> dict[Position, object]:
    """Whether LAMBDAs work here. The saved value says what they need, so it shows wherever nothing calculates.

    The trial has a cell of its own, because IFERROR cannot catch a formula that the application fails to read.
    """
    banner = draw_banner(page.take().row_height(48), "FunctionsStatus")
    trial = page.take().row_height(6)[0].style(styles.Style(number_format=";;;", size=1, color=styles.PAPER))
    trial.array(Expr(lambda _: f"{PREFIX}POT_ODDS_RATIO(100,50)"))
    banner.put(fx.IF(fx.ISNUMBER(trial), _WORKS, _NEEDED))
    return {(banner.top, banner.left): str(_NEEDED), (trial.top, trial.left): ""}


def _example(page: Flow, function: Function, least_rows: int) -> dict[Position, object]:
    given = [_padded(value, least_rows) if isinstance(value, list) else value for value in function.example.arguments]
    result = _as_rows(call(function.name, *given))
    page.take().row_height(19).merged(PREFIX + function.signature, _SIGNATURE)
    page.note(function_help(function), styles.LEAD.but(size=10))
    labels = page.take().style(_LABEL)
    body = page.take(max(len(_as_rows(value)) for value in [*given, result]))
    inputs = []
    for column, (argument, value) in enumerate(zip(function.arguments, given, strict=False)):
        labels[column].put(argument.name)
        cells = [cell for (cell,) in _as_rows(value)]
        is_large = any(isinstance(cell, int) and cell >= 1000 for cell in cells)
        style = styles.input_of(styles.NUMBER.but(number_format="#,##0.00" if is_large else "General"))
        if is_large and argument.name == "stacks":
            style = styles.input_of(styles.WHOLE)
        inputs.append(body.part(0, column, len(cells)).fill(cells, style).prompt(argument_help(argument)))

    answer = body.part(0, _ARGUMENT_COLUMNS + 1, len(result), len(result[0]))
    formats = _FORMATS.get(function.name, (styles.MONEY.number_format,))
    for column in range(answer.width):
        answer.column(column).style(_RESULT.but(number_format=formats[column % len(formats)]))
    answer.array(Expr(lambda _: _call(function, inputs, ",")))
    # Where decimals are written with a comma, arguments are parted by a semicolon.
    as_typed = "=" + _call(function, inputs, "; " if "," in number_text(0.5) else ", ")
    labels.part(0, _ARGUMENT_COLUMNS + 1, width=_RESULT_COLUMNS).merged(as_typed, _LABEL.but(align="left", shrink=True))
    results = (value for row in result for value in row)
    return {(cell.top, cell.left): value for cell, value in zip(answer, results, strict=True)}


def _explain(page: Flow, function: Function, explained: set[str]) -> None:
    """A required argument is explained where it first appears, and an optional one each time."""
    lines = [
        f"[{one.name}]: {argument_help(one)}" if one.optional else f"{one.name}: {argument_help(one)}"
        for one in function.arguments
    ]
    if new := [line for line in lines if line not in explained]:
        page.note("\n".join(new))
    explained.update(line for line, one in zip(lines, function.arguments, strict=True) if not one.optional)


def _call(function: Function, inputs: list[Area], separator: str) -> str:
    return f"{PREFIX}{function.name}({separator.join(area.address for area in inputs)})"


def _as_rows(value: object) -> Rows:
    return value if isinstance(value, list) else [[value]]


def _padded(column: Rows, rows: int) -> Rows:
    return column + [[None]] * (rows - len(column))
