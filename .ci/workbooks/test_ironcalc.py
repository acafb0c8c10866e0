"""The plain workbooks give the same figures in IronCalc, an engine that follows Excel, as in LibreOffice."""

import random

import ironcalc
import openpyxl
import pytest
from openpyxl.utils import quote_sheetname

from pokersheets.core.language import languages
from pokersheets.udfs.cells import CellError
from pokersheets.workbook_templates import results_log
from pokersheets.workbook_templates.catalog import TEMPLATES
from pokersheets.xlsx.file.archive import unzipped, zipped
from support import deal_cases, libreoffice
from support.templates import cells_named, written

ROUNDS = 6
# IronCalc has no range that ends at an INDEX, which is how the results log reads only the rows in use.
PLAIN = [template for template in TEMPLATES if not template.needs_add_in and template is not results_log.TEMPLATE]


@pytest.fixture(scope="module")
def office():
    with libreoffice.Office() as running:
        yield running


class Twins:
    """One file, open in both programs."""

    def __init__(self, path, book):
        self.workbook, self.book = openpyxl.load_workbook(path), book
        # IronCalc reads an empty cell that is marked as a number as 0.
        parts = {name: part.replace(b' t="n"', b"") for name, part in unzipped(path.read_bytes()).items()}
        (copy := path.with_stem("ironcalc")).write_bytes(zipped(parts))
        self.model = ironcalc.load_from_xlsx(str(copy))

    def type_in(self, cell, value):
        self.book.set(f"{quote_sheetname(cell.parent.title)}!{cell.coordinate}", value)
        place = self.workbook.index(cell.parent), cell.row, cell.column
        if value is None:
            self.model.clear_cell_contents(*place)
        elif isinstance(value, str):
            self.model.update_cell_with_text(*place, value)
        else:
            self.model.update_cell_with_number(*place, value)

    def figures(self):
        """The value of each formula in LibreOffice, and how IronCalc's differ."""
        self.book.recalculate()
        self.model.evaluate()
        values, differences = {}, {}
        for number, sheet in enumerate(self.workbook):
            rows = self.book.get(f"{quote_sheetname(sheet.title)}!A1:{sheet.dimensions.partition(':')[2]}")
            for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
                name = f"{sheet.title}!{cell.coordinate}"
                values[name], other = (
                    rows[cell.row - 1][cell.column - 1],
                    self.model.get_cell_value(number, cell.row, cell.column),
                )
                if not agree(values[name], other):
                    differences[name] = values[name], other
        return values, differences

    def inputs(self):
        """The cells that say what may be typed in them. Of a long list, those that are filled and the next."""
        for sheet in self.workbook:
            for rule in sheet.data_validations.dataValidation:
                for area in rule.sqref.sorted() if rule.type in ("list", "whole", "decimal") else []:
                    cells = [sheet.cell(*position) for position in area.cells]
                    count = 1 + sum(cell.value is not None for cell in cells)
                    yield from ((cell, rule) for cell in cells[:count] if not cell.protection.locked)

    def allowed_value(self, cell, rule, dice):
        if rule.type == "list" and rule.formula1.startswith('"'):
            choice = dice.choice(rule.formula1.strip('"').split(","))
            return float(choice) if choice.isdigit() else choice
        if rule.type == "list":
            source = rule.formula1.lstrip("=").replace("$", "")
            is_placed = "!" in source or source in self.workbook.defined_names
            rows = self.book.get(source if is_placed else f"{quote_sheetname(cell.parent.title)}!{source}")
            return dice.choice([value for row in rows for value in row])
        now = cell.value if isinstance(cell.value, int | float) else 0
        lowest, highest = (_limit(rule.formula1, 0), _limit(rule.formula2, 1e9))
        return round(dice.uniform(lowest, min(highest, lowest + max(2 * now, 50))), 0 if rule.type == "whole" else 2)


def _limit(formula, otherwise):
    try:
        return float(formula)
    except (TypeError, ValueError):
        return otherwise


def agree(ours, other):
    if isinstance(ours, CellError):
        return isinstance(other, str) and other.startswith("#")
    if isinstance(ours, str) or isinstance(other, str):
        return ours == other
    return ours == pytest.approx(float(other or 0), rel=1e-9, abs=1e-7)


def assert_same_figures(office, path):
    """As the file comes, and after each of some rounds of typing. The next round starts from the file again."""
    dice = random.Random(1)
    with office.open(path) as book:
        twins = Twins(path, book)
        first, differences = twins.figures()
        assert differences == {}
        inputs, changed = list(twins.inputs()), 0
        for round_ in range(ROUNDS):
            typed = {
                cell: twins.allowed_value(cell, rule, dice) for cell, rule in dice.sample(inputs, min(4, len(inputs)))
            }
            if round_ >= ROUNDS - 2:
                typed[dice.choice(list(typed))] = dice.choice([None, "a lot", -1.0])
            for cell, value in typed.items():
                twins.type_in(cell, value)
            values, differences = twins.figures()
            assert differences == {}, typed
            changed += values != first
            for cell in typed:
                twins.type_in(cell, cell.value)
        assert changed >= ROUNDS // 2


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("template", PLAIN, ids=lambda template: template.file_name.english)
def test_a_template(office, template, language, tmp_path):
    assert_same_figures(office, written(template, tmp_path, language))


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (6, ["--blend", "70%", "--play-for", "10%", "--round-to", "5", "--tip", "2%", "--lang", "es"]),
        (10, ["--agreed", "2000;;1500"]),
    ],
)
def test_a_filled_deal_sheet(office, deal_sheet, players, options):
    assert_same_figures(office, deal_sheet(players, *options))


def test_a_whole_night_in_the_deal_sheet(office, tmp_path):
    """Its number cells have no validation, so the rounds above never type in them."""
    with office.open(path := written(TEMPLATES[0], tmp_path)) as book:
        twins = Twins(path, book)
        night = deal_cases.BOUGHT_IN | {"Players": ["seat a", "Seat B", "Seat C"], "Stacks": ["2.5M", "1500k", 1e6]}
        night |= {"SaveAmount": 50, "OutInPlace": [None, 4], "PaidOut": [None, 50], "Adjust": [10], "Tip": 5}
        for changes, start in (
            (night, "OK"),
            ({"Stacks": [None, "850.000"]}, "Stop"),
            ({"Stacks": [None, 850]}, "Stop"),
        ):
            for name, values in changes.items():
                typed = zip(
                    cells_named(twins.workbook, name), values if type(values) is list else [values], strict=False
                )
                for cell, value in (pair for pair in typed if pair[1] is not None):
                    twins.type_in(cell, value)
            assert twins.figures()[1] == {}
            assert book.get("Status").startswith(start)
