"""A workbook being drawn, and saving it with its values."""

import datetime
import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from openpyxl import Workbook
from openpyxl.utils.cell import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.writer.excel import ExcelWriter

from pokersheets.core.language import Text, current_language, speaking
from pokersheets.xlsx.calculator.template_calculation import TemplateCalculation
from pokersheets.xlsx.file.addresses import Place
from pokersheets.xlsx.file.archive import Parts, unzipped, zipped
from pokersheets.xlsx.file.fonts import with_fonts_in_order
from pokersheets.xlsx.file.sheet_xml import edited_sheets

from .charts import with_chart_caches
from .flow import Flow
from .sheet import Sheet
from .styles import Style

# A fixed date, so that the same workbook is always the same file.
_CREATED = datetime.datetime(2026, 1, 1)


@dataclass(frozen=True)
class Template:
    file_name: Text
    purpose: Text
    draw: Callable[[], bytes]
    needs_add_in: bool

    def build(self, language: str) -> bytes:
        with speaking(language):
            return self.draw()


class Book:
    def __init__(self, title: Text) -> None:
        self.title = title
        self.workbook = Workbook()
        self.workbook.remove(self.workbook.worksheets[0])
        properties = self.workbook.properties
        properties.title, properties.creator, properties.language = str(title), "pokersheets", current_language()
        properties.created = properties.modified = _CREATED
        self.workbook.views[0].tabRatio = 850  # Of 1,000: room for a dozen tabs beside the scroll bar.
        self._styles: dict[Style, Any] = {}
        self._sheets: list[Sheet] = []

    def tab(
        self,
        name: Text | str,
        widths: Sequence[float],
        *,
        landscape: bool = False,
        one_page: bool = True,
        hidden: bool = False,
        colour: str | None = None,
    ) -> Flow:
        """A new tab, protected without a password. It prints one page wide on A4 or Letter."""
        worksheet = self.workbook.create_sheet(str(name))
        for column, width in enumerate(widths, start=1):
            worksheet.column_dimensions[get_column_letter(column)].width = width
        worksheet.sheet_state = "hidden" if hidden else "visible"
        worksheet.sheet_view.showGridLines = hidden
        worksheet.protection.sheet = True
        worksheet.protection.formatColumns = worksheet.protection.formatRows = False
        worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        worksheet.sheet_properties.tabColor = colour and f"FF{colour}"
        worksheet.page_setup.fitToWidth, worksheet.page_setup.fitToHeight = 1, int(one_page)
        worksheet.page_setup.orientation = "landscape" if landscape else "portrait"
        worksheet.page_margins = PageMargins(0.5, 0.5, 0.5, 0.5, 0.2, 0.2)
        worksheet.print_options.horizontalCentered = True
        self._sheets.append(sheet := Sheet(self.workbook, worksheet, widths, self._styles))
        return Flow(sheet, row=1, left=1, width=len(widths))

    def save(self, typed_formulas: Mapping[Place, str] | None = None) -> bytes:
        """The file, with every value saved: previews and Protected View do not calculate.

        A user's own formulas go in last, over the values that they had, so the engine is never trusted with them.
        """
        # The file opens at its first tab, which must not be a hidden one.
        while self.workbook.worksheets[0].sheet_state == "hidden":
            self.workbook.move_sheet(self.workbook.sheetnames[0], len(self.workbook.worksheets) - 1)
        parts = written(self.workbook)
        with edited_sheets(parts) as xml_of:
            for sheet in self._sheets:
                if sheet.open_ranges:
                    xml_of(sheet.name).allow_edits(sheet.open_ranges)
                for position, formula in sheet.filled_down.items():
                    xml_of(sheet.name).set_formula(position, formula, {})
        calculation = TemplateCalculation(parts)
        if problems := calculation.problems():
            raise RuntimeError(f"{len(problems)} formulas of the template fail: {problems[:5]}")
        parts = with_chart_caches(calculation.saved(), calculation.values)
        with edited_sheets(parts) as xml_of:
            for sheet in self._sheets:
                for index, cells in enumerate(sheet.shared_formulas):
                    xml_of(sheet.name).share_formula(cells, index)
            for (tab, position), formula in (typed_formulas or {}).items():
                value = calculation.value(tab, position)
                xml_of(tab).set_formula(position, formula, {})
                xml_of(tab).set_value(position, "" if value is None else value)
        return zipped(parts)


def written(workbook: Workbook) -> Parts:
    """The parts as openpyxl writes them. Its own `save` would stamp them with the time."""
    buffer = io.BytesIO()
    ExcelWriter(workbook, zipfile.ZipFile(buffer, "w")).save()
    return with_fonts_in_order(unzipped(buffer.getvalue()))
