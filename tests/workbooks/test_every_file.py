"""What every template must satisfy as a file. Excel's own limits are in test_excel_traps.py."""

import re
from xml.etree.ElementTree import fromstring

import pytest

from pokersheets.udfs.registry import functions
from pokersheets.workbook_templates.kit import styles
from pokersheets.xlsx.file.archive import unpack
from pokersheets.xlsx.file.package import worksheet_parts
from support.templates import built, loaded

# None changes by itself (RAND) or takes a format in the user's language (TEXT).
EXCEL_2010_FUNCTIONS = (
    "ABS AND ATAN CHAR CHOOSE COLUMNS COMBIN COS COUNT COUNTA COUNTIF EXP FIND FIXED IF IFERROR INDEX INT ISBLANK "
    "ISERROR ISNUMBER ISTEXT LARGE LEFT LEN LN LOWER MATCH MAX MID MIN MOD N NOT OR REPT RIGHT ROUND ROUNDUP ROW ROWS "
    "SIN SMALL SQRT SUBSTITUTE SUM SUMIF SUMPRODUCT TAN TRIM VALUE"
)
pytestmark = pytest.mark.slow
QUOTED = re.compile(r'"((?:[^"]|"")*)"')


def cells(workbook):
    return [cell for sheet in workbook for row in sheet for cell in row]


def cell_formulas(workbook):
    return [getattr(cell.value, "text", cell.value) for cell in cells(workbook) if cell.data_type == "f"]


def highlight_formulas(workbook):
    rules = (rule for sheet in workbook for formatting in sheet.conditional_formatting for rule in formatting.rules)
    return [formula for rule in rules for formula in rule.formula]


def test_every_formula_has_its_saved_value_and_none_is_an_error(template, language):
    parts = unpack(built(template, language))
    xml = b"".join(parts[part] for part in worksheet_parts(parts).values()).decode()
    cells = fromstring(f"<sheets>{xml}</sheets>").findall(".//{*}c[{*}f]")
    assert len(cells) > 300
    # openpyxl leaves an empty value, which is a result only in a cell of text.
    assert all(cell.findtext("{*}v") or (cell.findtext("{*}v"), cell.get("t")) == ("", "str") for cell in cells)
    assert 't="e"' not in xml


def test_it_calls_excel_2010_and_the_add_in_only_if_it_says_so(template, language):
    workbook = loaded(template, language)
    unquoted = QUOTED.sub("", " ".join(cell_formulas(workbook) + highlight_formulas(workbook)))
    others = set(re.findall(r"([\w.]+)\(", unquoted)) - set(EXCEL_2010_FUNCTIONS.split())
    assert others <= set(functions())
    assert bool(others) == template.needs_add_in
    assert template.needs_add_in or not any(sheet.array_formulae for sheet in workbook)


def test_it_opens_at_a_tab_that_shows(template, language):
    workbook = loaded(template, language)
    states = [sheet.sheet_state for sheet in workbook]
    assert states == sorted(states, reverse=True)
    assert workbook.active.sheet_state == "visible"


def test_both_languages_give_the_same_names_to_the_same_cells(template):
    def names(workbook):
        places = {name: next(defined.destinations) for name, defined in workbook.defined_names.items()}
        return {name: (workbook.sheetnames.index(sheet), address) for name, (sheet, address) in places.items()}

    assert names(loaded(template, "en")) == names(loaded(template, "es")) != {}


def test_the_cream_cells_are_unlocked_and_formulas_are_not(template, language):
    workbook = loaded(template, language)
    assert all(sheet.protection.sheet and not sheet.protection.password for sheet in workbook)
    written = [cell for cell in cells(workbook) if type(cell).__name__ != "MergedCell"]
    unlocked = [cell for cell in written if not cell.protection.locked]
    assert unlocked == [cell for cell in written if cell.fill.fgColor.rgb.endswith(styles.CREAM)] != []
    assert not any(cell.data_type == "f" for cell in unlocked)
