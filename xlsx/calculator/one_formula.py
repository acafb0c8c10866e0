"""One formula on its own, calculated in the embedded engine."""

from typing import Any

import formualizer

from pokersheets.core import InputError
from pokersheets.core.language import Text, tr
from pokersheets.udfs.cells import CellError

from ..file.sheet_xml import Formula, SheetXml
from . import embedded
from .checked.run import Run
from .checked.source import Source

LONGEST_FORMULA = 100_000

_PLACE = ("Formula", (1, 1))
_EMPTY_WORKBOOK = {
    "_rels/.rels": b"<Relationships/>",
    "xl/workbook.xml": b"<workbook/>",
    "xl/_rels/workbook.xml.rels": b"<Relationships/>",
}
_HOW_TO_WRITE = Text("Separate the arguments with commas, and write a list as {list}.", list="{5000;3000;2000}")


def result_of(formula: str) -> Any:
    """A value or a list of rows. A formula that gives an error raises InputError, with the cause where it is known."""
    text = formula.strip().removeprefix("=")
    _check(text)
    array = Formula(_PLACE[1], text, {"t": "array"}, is_dynamic=True, has_saved_value=False)
    source = Source(_EMPTY_WORKBOOK, {_PLACE[0]: SheetXml(b"<worksheet/>")}, {_PLACE: array})
    run = Run(source, source.fills, {}, lambda done, total: None)
    if run.untrusted:
        raise InputError(tr("The formula was not calculated: {cause}.", cause=run.untrusted[_PLACE]))
    outcome = run.outcomes[_PLACE]
    rows = embedded.from_engine(outcome.rows)
    if error := next((cell for row in rows for cell in row if isinstance(cell, CellError)), None):
        raise InputError(
            f"{error.code} {outcome.refusal}" if outcome.refusal else tr("The formula gives {code}", code=error.code)
        )
    return rows[0][0] if len(rows) == len(rows[0]) == 1 else rows


def _check(text: str) -> None:
    if not text:
        raise InputError(tr("The formula is empty. Try =OUTS_HIT_PROB(9)."))
    if len(text) > LONGEST_FORMULA:
        raise InputError(tr("The formula is too long. The limit is {limit:,} characters.", limit=LONGEST_FORMULA))
    try:
        references = formualizer.parse(f"={text}").walk_refs()
    except (formualizer.ParserError, formualizer.TokenizerError) as error:
        raise InputError(tr("The formula could not be read. {advice}", advice=_HOW_TO_WRITE)) from error
    if any(isinstance(found, formualizer.CellRef | formualizer.RangeRef) for found in references):
        raise InputError(tr("The formula refers to cells, and there is no sheet here. {advice}", advice=_HOW_TO_WRITE))
