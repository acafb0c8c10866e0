"""A workbook being drawn, and saving it with its values."""

import datetime
import io
import re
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
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.file.sheet_xml import SheetXml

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
        buffer = io.BytesIO()
        ExcelWriter(self.workbook, zipfile.ZipFile(buffer, "w")).save()
        calculation = TemplateCalculation(self._completed(unzipped(buffer.getvalue())))
        if problems := calculation.problems():
            raise RuntimeError(f"{len(problems)} formulas of the template fail: {problems[:5]}")
        parts = with_chart_caches(with_fonts_in_order(calculation.saved()), calculation.values)
        return zipped(_with_formulas(parts, typed_formulas or {}, calculation))

    def _completed(self, parts: Parts) -> Parts:
        part_names = worksheet_parts(parts)
        return parts | {part_names[one.name]: _completed(parts[part_names[one.name]], one) for one in self._sheets}


def _completed(part: bytes, sheet: Sheet) -> bytes:
    """With what openpyxl has not written: ranges that may be edited on a protected tab, and formulas filled down."""
    if sheet.open_ranges:
        ranges = (f'<protectedRange sqref="{cells}" name="Input{n}"/>' for n, cells in enumerate(sheet.open_ranges, 1))
        after = f"<protectedRanges>{''.join(ranges)}</protectedRanges>".encode()
        part = re.sub(rb"<sheetProtection [^>]*>", rb"\g<0>" + after, part)
    if not sheet.filled_down:
        return part
    xml = SheetXml(part)
    xml.add_formulas(sheet.filled_down)
    return xml.to_bytes()


def _with_formulas(parts: Parts, formulas: Mapping[Place, str], calculation: TemplateCalculation) -> Parts:
    part_names = worksheet_parts(parts)
    sheets = {tab: SheetXml(parts[part_names[tab]]) for tab in {tab for tab, _ in formulas}}
    for (tab, position), formula in formulas.items():
        value = calculation.value(tab, position)
        sheets[tab].set_formula(position, formula, {})
        sheets[tab].set_value(position, "" if value is None else value)
    return parts | {part_names[tab]: sheet.to_bytes() for tab, sheet in sheets.items()}
