"""`pokersheets eval` and `pokersheets calc`: the functions without a spreadsheet application."""

import json
from pathlib import Path
from typing import Annotated

from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import Text, number_text, tr

from ..files import Force, refuse_to_replace, write_file
from ..options import AsJson, Lang, argument, option
from ..progress import showing_progress, stopping_at_once
from ..terminal import complain, say

_MOST_PROBLEMS_PRINTED = 1000
_FORMULA = Text("In quotes, such as {example}.", example='"=ICM_EQUITY({5000;3000;2000},{50;30;20})"')


def evaluate(
    formula: Annotated[str, argument(_FORMULA, "FORMULA")], as_json: AsJson = False, lang: Lang = None
) -> None:
    from pokersheets.xlsx.calculator.one_formula import result_of

    with stopping_at_once():
        result = result_of(formula)
    if as_json:
        print(json.dumps(result))
        return
    rows = [[_printed(cell) for cell in row] for row in (result if isinstance(result, list) else [[result]])]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    say("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))


def _printed(cell: object) -> str:
    if isinstance(cell, bool):
        return shown(cell)
    return number_text(cell, ".13g" if abs(cell) < 1e13 else ".16g") if isinstance(cell, float) else str(cell)


def calc(
    book: Annotated[Path, argument(Text("The workbook to calculate."), "BOOK.xlsx")],
    out: Annotated[Path, option(Text("Where to save it, with its values."), metavar="OUT.xlsx")],
    force: Force = False,
    lang: Lang = None,
) -> None:
    from pokersheets.xlsx.calculator.checked_calculation import CheckedCalculation
    from pokersheets.xlsx.file.archive import read_file, unpack, zipped

    refuse_to_replace(out, force)
    with stopping_at_once(), showing_progress(tr("Calculating {book}", book=book)) as progress:
        calculation = CheckedCalculation(unpack(read_file(book)), progress=progress)
        write_file(out, zipped(calculation.saved()), force=force)
        problems = calculation.problems()
    for problem in sorted(problems, key=lambda problem: not problem.is_cause)[:_MOST_PROBLEMS_PRINTED]:
        complain(f"{problem.cell}: {problem.reason}", "")
    counts = {"out": out, "failed": len(problems), "count": calculation.formula_count}
    if left := sum(not problem.has_value for problem in problems):
        complain(tr("Formulas saved with no value, for a spreadsheet to calculate: {left:,}.", left=left), "")
    if problems:
        raise InputError(tr("Wrote {out}, but {failed:,} of {count:,} formulas failed.", **counts))
    say(tr("Wrote {out}. Formulas calculated: {count:,}.", **counts))
