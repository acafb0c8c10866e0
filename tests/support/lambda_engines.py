"""Calls of the named LAMBDAs, laid out on a sheet and calculated by another program. Neither of them is Excel."""

from functools import cache

from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.formula import ArrayFormula

from pokersheets.udfs.cells import CellError
from pokersheets.udfs.reference import literal
from pokersheets.workbook_templates.functions import TEMPLATE
from pokersheets.workbook_templates.functions.library import formulas
from pokersheets.workbook_templates.functions.library.notation import typed
from pokersheets.workbook_templates.functions.saving import saved
from pokersheets.xlsx.file.archive import unzipped, zipped
from support.templates import loaded

_FIRST_INPUT_COLUMN = 300  # Results spill to the left of it.


class Formula(str):
    """An argument that goes into the call as it is."""


def workbook_of(calls):
    """The shipped names, with a band of rows for each call: its result first, and its ranges far to the right.

    A call is a name and its arguments. A list of rows is a range, and None is skipped. Returns the file, and the row
    where each band starts.
    """
    workbook, tops = Workbook(), [1]
    sheet = workbook.active
    for name, defined in loaded(TEMPLATE).defined_names.items():
        if "POKER." in name:
            workbook.defined_names[name] = defined
    for name, *arguments in calls:
        top, left, words, height = tops[-1], _FIRST_INPUT_COLUMN, [], 9
        for argument in arguments:
            if not isinstance(argument, list):
                words.append(_typed(argument))
                continue
            for down, row in enumerate(argument):
                for across, value in enumerate(row):
                    if value is not None:
                        sheet.cell(top + down, left + across, _in_cell(value))
            right, bottom = left + len(argument[0]) - 1, top + len(argument) - 1
            corners = dict.fromkeys([f"{get_column_letter(left)}{top}", f"{get_column_letter(right)}{bottom}"])
            words.append(":".join(corners))
            left, height = right + 1, max(height, len(argument), len(argument[0]))
        sheet.cell(top, 1).value = ArrayFormula(f"A{top}", f"=POKER.{name}({','.join(words)})")
        tops.append(top + height + 1)
    return saved(workbook, {}), tops[:-1]


def _in_cell(value):
    return value.code if isinstance(value, CellError) else '=""' if value == "" else value


def _typed(value):
    if isinstance(value, Formula):
        return value
    if isinstance(value, CellError):
        return value.code
    return str(value).upper() if isinstance(value, bool | float) else literal(value)


def ironcalc_model(content, folder):
    import ironcalc

    # IronCalc reads an empty cell that is marked as a number as 0.
    parts = {name: part.replace(b' t="n"', b"") for name, part in unzipped(content).items()}
    (path := folder / "ironcalc.xlsx").write_bytes(zipped(parts))
    return ironcalc.load_from_xlsx(str(path))


def in_ironcalc(content, folder):
    """Calculates a file, and returns a function from a row and a column of its first sheet to the value there."""
    model = ironcalc_model(content, folder)
    model.evaluate()
    return lambda row, column: model.get_cell_value(0, row, column)


def in_formulon(content, _):
    import formulon

    book = formulon.Workbook.load(content)
    # It does not read the mark that a file puts on an optional parameter.
    for name, formula in _as_typed().items():
        if "ISOMITTED" in formula:
            book.set_defined_name(name, formula)
    book.recalc()

    def value_at(row, column):
        value = book.get_value(0, row - 1, column - 1)
        return book.get_display_text(0, row - 1, column - 1)[0] if value.kind.name == "ERROR" else value.to_python()

    return value_at


@cache
def _as_typed():
    return {name: typed(formula) for name, formula in formulas().items()}


def spilled(value_at, top, left=1):
    """The rows of the result that starts there."""
    width = height = 1
    while value_at(top, left + width) is not None:
        width += 1
    while value_at(top + height, left) is not None:
        height += 1
    rows = [[value_at(top + down, left + across) for across in range(width)] for down in range(height)]
    return [[CellError(cell) if str(cell).startswith("#") else cell for cell in row] for row in rows]


def results(engine, calls, folder):
    content, tops = workbook_of(calls)
    value_at = engine(content, folder)
    return [spilled(value_at, top) for top in tops]
