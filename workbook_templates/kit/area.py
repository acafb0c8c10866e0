"""A rectangle of cells: a place to write, and a term in a formula."""

import datetime
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, Self, TypeAlias

from openpyxl.cell.cell import Cell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import ColorScale, FormatObject, Rule
from openpyxl.styles import Border, Color, PatternFill, Side
from openpyxl.utils.cell import get_column_letter, quote_sheetname
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula

from pokersheets.core.checks import LARGEST_AMOUNT
from pokersheets.core.language import Text

from .formulas import Context, Expr, rendered
from .sheet import Sheet
from .styles import GREY, RULE, Highlight, Style

Content: TypeAlias = Expr | Text | str | float | datetime.date | None

_NOT_IN_A_CELL = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_SLIDES = "\0"  # Marks a relative row number. No text of a formula can hold it.
_SLIDING_ROW = re.compile(rf"{_SLIDES}(\d+)")
_LONGEST_PROMPT = 255
_NUMBER_WANTED = Text("Type a number from {low} to {high}.")
_AMOUNT_WANTED = Text("Type a number, {low} or more, with no letters.")
_CHOICE_WANTED = Text("Choose one from the list.")


def cell_text(text: Text | str) -> str | None:
    return _NOT_IN_A_CELL.sub(" ", str(text)) or None


class Area(Expr):
    def __init__(self, sheet: Sheet, top: int, left: int, height: int = 1, width: int = 1) -> None:
        super().__init__(self._reference)
        self.sheet = sheet
        self.top, self.left, self.height, self.width = top, left, height, width
        self.name: str | None = None
        self._cells: dict[int, Area] = {}
        self._slides = False

    def __len__(self) -> int:
        return self.height * self.width

    def __getitem__(self, index: int) -> "Area":
        """One cell, counting row by row."""
        if index not in self._cells:
            self._cells[index] = self.part(*divmod(range(len(self))[index], self.width))
        return self._cells[index]

    def __iter__(self) -> Iterator["Area"]:
        return (self[index] for index in range(len(self)))

    def part(self, row: int = 0, column: int = 0, height: int = 1, width: int = 1) -> "Area":
        """A rectangle placed from this one's top left corner."""
        part = Area(self.sheet, self.top + row, self.left + column, height, width)
        part._slides = self._slides
        return part

    def sliding_row(self) -> "Area":
        """Its first row, as a relative reference for `fill_down`."""
        row = self.row(0)
        row._slides = True
        return row

    def row(self, index: int) -> "Area":
        return self.part(range(self.height)[index], 0, 1, self.width)

    def column(self, index: int) -> "Area":
        return self.part(0, range(self.width)[index], self.height, 1)

    def through(self, last: "Area") -> "Area":
        """From this one's top left corner to the bottom right corner of `last`."""
        return self.part(0, 0, last.top + last.height - self.top, last.left + last.width - self.left)

    @property
    def address(self) -> str:
        """Such as A1:B2."""
        return self._address("", "")

    @property
    def full_address(self) -> str:
        """Such as 'Sheet'!$A$1:$B$2."""
        return f"{quote_sheetname(self.sheet.name)}!{self._fixed_or_sliding()}"

    def relative(self, *, fixed_column: bool = False) -> Expr:
        """The first cell as a relative reference, for a conditional format or a shared formula."""
        return Expr(lambda _: self[0]._address("$" * fixed_column, ""))

    def put(self, content: Content, style: Style | None = None) -> Self:
        """Write in the first cell, and style them all."""
        cell = self._cell(self.top, self.left)
        if isinstance(content, Expr):
            cell.value = "=" + content.render(self.sheet.name)
        elif isinstance(content, Text | str):
            cell.value = cell_text(content)
            cell.data_type = "s" if cell.value else "n"
        else:
            cell.value = content
        return self.style(style) if style else self

    def fill(self, contents: Iterable[Content], style: Style | None = None) -> Self:
        """Write in the cells row by row. There may be fewer contents than cells."""
        for index, content in enumerate(contents):
            self[index].put(content)
        return self.style(style) if style else self

    def fill_down(self, formula: Expr) -> Self:
        """Fill a column that has no style. The formula is for its first row, and its `sliding_row`s move down.

        Each cell gets its own text. With a shared formula, LibreOffice misses the first change to an opened file.
        """
        start, *rest = _SLIDING_ROW.split(formula.render(self.sheet.name))
        rows, texts = [int(row) for row in rest[::2]], rest[1::2]
        for step in range(self.height):
            moved = "".join([f"{row + step}{text}" for row, text in zip(rows, texts, strict=True)])
            self.sheet.filled_down[self.top + step, self.left] = start + moved
        return self

    def share_first_formula(self) -> Self:
        """Fill a column from its first cell as Excel would: with one shared formula, which keeps the file small.

        Only the first cell is calculated, so every row must have its value in the file as it is saved.
        """
        self.sheet.shared_formulas.append(self.address)
        return self

    def put_runs(self, runs: Iterable[tuple[Text | str, Style]]) -> Self:
        """Write text in the first cell, each run of it in the size, weight and colour of its style."""
        self._cell(self.top, self.left).value = CellRichText(
            [
                TextBlock(
                    InlineFont("Calibri", sz=style.size, b=style.bold, color=Color(style.color)),
                    str(text),
                )
                for text, style in runs
            ]
        )
        return self

    def array(self, formula: Expr) -> Self:
        """One array formula over the whole area, which must have the size of its result."""
        text = "=" + formula.render(self.sheet.name)
        self._cell(self.top, self.left).value = ArrayFormula(self.address, text)
        return self

    def style(self, style: Style) -> Self:
        for row in range(self.top, self.top + self.height):
            for column in range(self.left, self.left + self.width):
                self.sheet.apply_style(style, self._cell(row, column))
        return self

    def shade(self, color: str) -> Self:
        """Change the background, and keep the rest of each cell's style."""
        for cell in self:
            self._cell(cell.top, cell.left).fill = PatternFill("solid", fgColor=color)
        return self

    def rule_before(self) -> Self:
        """A line down the left of a column of a ruled table, to part one group of columns from the last."""
        border = Border(left=Side("thin", color=GREY), bottom=Side("thin", color=RULE))
        for cell in self:
            self._cell(cell.top, cell.left).border = border
        return self

    def over(self, first: "Area", last: "Area") -> "Area":
        """The part of these rows from the column of `first` to that of `last`."""
        return self.part(0, first.left - self.left, self.height, last.left + last.width - first.left)

    def merged(self, content: Content, style: Style) -> "Area":
        """Write across the whole area. Returns the first cell, which is the one that formulas refer to."""
        self.put(content, style)
        if len(self) > 1:
            self.sheet.worksheet.merged_cells.add(self.address)
        return self[0]

    def named(self, name: str, *, hidden: bool = False) -> Self:
        """Give it a workbook-level name, which formulas then use. A released name is never changed."""
        self.sheet.workbook.defined_names[name] = DefinedName(name, attr_text=self.full_address, hidden=hidden or None)
        self.name, self._last = name, None
        return self

    def keep_open(self) -> Self:
        """Let it be typed in even after a paste from a web page has locked its cells."""
        self.sheet.open_ranges.append(self.address)
        return self

    def row_height(self, points: float) -> Self:
        for row in range(self.top, self.top + self.height):
            self.sheet.worksheet.row_dimensions[row].height = points
        return self

    def repeat_when_printed(self) -> None:
        """Put this row at the top of every page."""
        self.sheet.worksheet.print_title_rows = f"{self.top}:{self.top}"

    def freeze_before(self) -> None:
        """Keep the rows above this cell, and the columns left of it, in view."""
        self.sheet.worksheet.freeze_panes = self[0].address

    def select(self) -> None:
        """Put the cursor here when the tab is opened."""
        selection = self.sheet.worksheet.sheet_view.selection[-1]
        selection.activeCell = selection.sqref = self[0].address

    def highlight(self, condition: Expr, highlight: Highlight) -> Self:
        """A conditional format; the first that holds wins. Excel 2010 lets it reach other sheets only by name."""
        formula = [condition.render(self.sheet.name)]
        rule = Rule("expression", dxf=highlight.differential(), formula=formula, stopIfTrue=True)
        self.sheet.worksheet.conditional_formatting.add(self.address, rule)
        return self

    def heat_map(self, colors: dict[float, str]) -> Self:
        """Blend the background between the colours of two or three values."""
        scale = ColorScale([FormatObject("num", stop) for stop in colors], [Color(color) for color in colors.values()])
        self.sheet.worksheet.conditional_formatting.add(self.address, Rule("colorScale", colorScale=scale))
        return self

    def validate_number(
        self, lowest: float = 0, highest: float = LARGEST_AMOUNT, *, whole: bool = False, prompt: Text | None = None
    ) -> Self:
        wanted = _AMOUNT_WANTED if highest == LARGEST_AMOUNT else _NUMBER_WANTED
        kind: Literal["whole", "decimal"] = "whole" if whole else "decimal"
        low, high = (rendered(bound, self.sheet.name) for bound in (lowest, highest))
        error = wanted.format(low=lowest, high=highest)
        return self._validate(DataValidation(kind, low, high, operator="between"), error, prompt)

    def validate_choice(self, choices: Sequence[Text | str], *, strict: bool = True) -> Self:
        """A drop-down list. No choice may hold a comma. Unless it is `strict`, other spellings can be typed."""
        listed = ",".join(str(choice) for choice in choices)
        return self._validate(DataValidation("list", f'"{listed}"'), _CHOICE_WANTED if strict else "", None)

    def prompt(self, text: Text) -> Self:
        """A tip that shows while the cell is selected."""
        return self._validate(DataValidation(), "", text)

    def _validate(self, validation: DataValidation, error: Text | str, prompt: Text | None) -> Self:
        validation.allowBlank, validation.showErrorMessage = True, bool(str(error))
        validation.error = str(error) or None
        if prompt:
            validation.prompt, validation.showInputMessage = str(prompt), True
            if len(validation.prompt) > _LONGEST_PROMPT:
                raise ValueError(f"Excel rejects a file with a prompt this long: {validation.prompt}")
        validation.add(self.address)
        self.sheet.worksheet.add_data_validation(validation)
        return self

    def _cell(self, row: int, column: int) -> Cell:
        cell = self.sheet.worksheet.cell(row, column)
        assert isinstance(cell, Cell)
        return cell

    def _address(self, column_mark: str, row_mark: str) -> str:
        corners = [(self.top, self.left), (self.top + self.height - 1, self.left + self.width - 1)][: min(len(self), 2)]
        return ":".join(f"{column_mark}{get_column_letter(column)}{row_mark}{row}" for row, column in corners)

    def _fixed_or_sliding(self) -> str:
        return self._address("", _SLIDES) if self._slides else self._address("$", "$")

    def _reference(self, context: Context) -> str:
        if self.name:
            return self.name
        return self._fixed_or_sliding() if context == self.sheet.name else self.full_address
