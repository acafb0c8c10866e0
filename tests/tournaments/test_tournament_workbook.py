"""The tournament workbook: its saved values, and what it shows for other inputs, in the engine and in LibreOffice."""

import io
from functools import cache

import pytest
from openpyxl import load_workbook

from pokersheets.udfs import call
from pokersheets.udfs.cells import CellError
from pokersheets.workbook_templates.kit import LANGUAGES
from pokersheets.workbook_templates.tournament import TEMPLATE
from pokersheets.workbook_templates.xlsx.calculation import Calculation
from pokersheets.workbook_templates.xlsx.package import unpack
from support.icm_oracles import by_groups, by_permutations, chances_by_permutations
from support.results import flat

built = cache(TEMPLATE.build)
PAYOUTS_STATUS, BUBBLE_STATUS = "Payouts!A2", "Bubble!A2"
SMALL_BUBBLE = {
    "BubblePlayers": ["=Seat A"],
    "BubbleStacks": [4000, None, "4k", 1500, 500],
    "BubblePosted": [],
    "BubblePrizes": [50, 30, 20, 0],
    "Hero": [1],
    "Villain": [3],
}


class Typed:
    """The English workbook after typing in its unlocked cells, calculated by the embedded engine."""

    def __init__(self, **inputs):
        self.workbook, file = load_workbook(io.BytesIO(built("en"))), io.BytesIO()
        for name, typed in inputs.items():
            sheet, address = next(self.workbook.defined_names[name].destinations)
            for cell, value in zip(flat(self.workbook[sheet][address]), [*typed, *[None] * 10], strict=False):
                assert not cell.protection.locked
                cell.value = value
                cell.data_type = "s" if isinstance(value, str) else "n"
        self.workbook.save(file)
        self.calculation = Calculation(unpack(file.getvalue()))

    def __call__(self, name):
        return self.calculation.values(self.workbook.defined_names[name].attr_text if "!" not in name else name)


def numbers(cells):
    return [cell for cell in cells if isinstance(cell, int | float)]


def listed_prizes(read):
    tiers = zip(*(numbers(read(name)) for name in ("TierFirstPlace", "TierLastPlace", "TierPrize")), strict=True)
    return [prize for first, last, prize in tiers for _ in range(int(first), int(last) + 1)]


def assert_shows_the_small_bubble(read):
    stacks = [4000, 4000, 1500, 500]
    chances = [[float(chance) for chance in row] for row in chances_by_permutations(stacks)]
    assert read("BubbleValues")[1] == ""
    assert numbers(read("BubbleValues")) == pytest.approx(list(map(float, by_permutations(stacks, [50, 30, 20]))))
    assert numbers(read("FinishChances")) == pytest.approx(flat(chances))
    assert numbers(read("ChanceToCash")) == pytest.approx([1 - row[3] for row in chances])
    assert read("EquityNeeded") + read("RiskPremium") == pytest.approx([0.758, 0.258], abs=0.0005)
    assert len(numbers(read("BubbleFactors"))) == 12
    assert read("BubbleFactors")[2] == pytest.approx(0.758 / 0.242, abs=0.01)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_values_and_the_charts_are_saved(language):
    workbook = load_workbook(io.BytesIO(built(language)), data_only=True)

    def read(name):
        sheet, address = next(workbook.defined_names[name].destinations)
        return [cell.value for cell in flat(workbook[sheet][address])]

    prizes = listed_prizes(read)
    assert (len(prizes), sum(prizes)) == (128, 85_000) == (*read("PlacesPaid"), *read("TotalListed"))
    assert read("BubbleValues") == pytest.approx(by_groups(read("BubbleStacks"), numbers(read("BubblePrizes"))))
    assert len(numbers(read("BubbleFactors"))) == 90
    curve, shares = (unpack(built(language))[f"xl/charts/chart{number}.xml"].decode() for number in (1, 2))
    assert f'<pt idx="0"><v>{prizes[0]:g}</v>' in curve
    assert '<pt idx="16"><v>128</v>' in curve
    assert f'<pt idx="16"><v>{prizes[-1]:g}</v>' in curve
    assert shares.count('<pt idx="9">') == 4


@pytest.mark.parametrize(
    ("entrants", "paid", "pool"), [(2, None, 50_000), (60, None, 50_000), (33_000, 5000, 3_300_000)]
)
def test_the_table_lists_the_whole_structure(entrants, paid, pool):
    read = Typed(Entrants=[entrants], Paid=[paid])
    assert read.calculation.problems() == []
    assert listed_prizes(read) == flat(call("PAYOUT_STRUCTURE", pool, entrants, paid, None, None, 5))
    assert read("TotalListed") == read("Pool") == [pool]
    assert read("TierWarning") == [""]


def test_a_structure_too_long_for_the_table_says_so():
    assert Typed(Entrants=[100_000])("TierWarning")[0].startswith("The table ends at place")


def test_the_bubble_follows_its_inputs():
    read = Typed(**SMALL_BUBBLE)
    assert read.calculation.problems() == []
    assert_shows_the_small_bubble(read)


def test_each_tab_says_what_is_wrong():
    read = Typed(MinCash=[1000], Hero=[1])
    assert "cannot pay 128 places at least 1,000" in read(PAYOUTS_STATUS)[0]
    assert "the same player" in read(BUBBLE_STATUS)[0]
    assert "position 2: 20 is more than" in Typed(BubblePrizes=[10, 20])(BUBBLE_STATUS)[0]


def test_libreoffice_shows_no_error_without_the_add_in(office, tmp_path):
    (path := tmp_path / "tournament.xlsx").write_bytes(built("en"))
    with office.open(path) as book:
        shown = flat([book.get(f"{tab}!A1:L70") for tab in ("Payouts", "Bubble")])
        assert not any(isinstance(cell, CellError) for cell in shown)
        assert book.get("TotalListed") == 85_000


def test_libreoffice_calculates_it_with_the_add_in(office_with_addin, tmp_path):
    (path := tmp_path / "tournament.xlsx").write_bytes(built("en"))
    with office_with_addin.open(path) as book:
        for name, typed in {**SMALL_BUBBLE, "BubblePlayers": ["Seat A"]}.items():
            book.set(name, typed or [None])
        for entrants, pool in ((3, 50_000), (2345, 234_500)):
            book.set("Entrants", entrants)
            book.recalculate()
            assert book.errors() == []
            expected = flat(call("PAYOUT_STRUCTURE", pool, entrants, 0.15, None, None, 5))
            assert listed_prizes(lambda name: flat(book.get(name))) == expected
        assert_shows_the_small_bubble(lambda name: flat(book.get(name)))
