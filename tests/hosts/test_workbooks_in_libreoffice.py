"""Workbooks that need the add-in, in real LibreOffice with the extension."""

import openpyxl
import pytest

from pokersheets.cli.app import main
from support.results import flat
from support.templates import cells_named

SEATS = 27
STACKS = [10_000 * (seat + 3) for seat in range(SEATS)]
PRIZES = [50_000, 30_000, 20_000]


def icm_by_hand(stacks):
    """Malmuth-Harville over every order of the first three places."""

    def award(left, place, chance):
        chips = sum(stacks[seat] for seat in left)
        for seat in left:
            finishes_here = chance * stacks[seat] / chips
            equities[seat] += finishes_here * PRIZES[place]
            if place + 1 < len(PRIZES):
                award(left - {seat}, place + 1, finishes_here)

    equities = [0.0] * len(stacks)
    award(set(range(len(stacks))), 0, 1.0)
    return equities


@pytest.fixture(scope="module")
def deal_sheet(tmp_path_factory):
    path = tmp_path_factory.mktemp("deal") / "deal.xlsx"
    with pytest.raises(SystemExit, match="0"):
        main(
            ["deal", "--stacks", ";".join(map(str, STACKS)), "--prizes", ";".join(map(str, PRIZES)), "--out", str(path)]
        )
    return path


def assert_is_the_deal_for(stacks, book):
    expected = icm_by_hand(stacks)
    payouts = flat(book.get("Payout"))[:SEATS]
    assert flat(book.get("IcmDeal"))[:SEATS] == pytest.approx(expected, abs=1e-6)
    assert payouts == pytest.approx(expected, abs=0.01)
    assert sum(payouts) == pytest.approx(sum(PRIZES), abs=1e-6)
    assert book.get("Status").startswith("OK")
    assert book.errors() == []


def test_the_deal_sheet_with_27_seats_follows_a_changed_stack(office_with_addin, deal_sheet):
    changed = [900_000, *STACKS[1:]]
    with office_with_addin.open(deal_sheet) as book:
        assert_is_the_deal_for(STACKS, book)
        book.set("Stacks", changed)
        assert_is_the_deal_for(changed, book)


def test_saved_by_libreoffice_it_is_calculated_by_calc(office_with_addin, deal_sheet, tmp_path):
    saved, edited, calculated = (tmp_path / f"{name}.xlsx" for name in ("saved", "edited", "calculated"))
    with office_with_addin.open(deal_sheet) as book:
        book.save_as(saved)
    workbook = openpyxl.load_workbook(saved)
    cells_named(workbook, "Stacks")[0].value = 900_000
    workbook.save(edited)
    with pytest.raises(SystemExit, match="0"):
        main(["calc", str(edited), "--out", str(calculated)])
    cells = cells_named(openpyxl.load_workbook(calculated, data_only=True), "IcmDeal")
    assert [cell.value for cell in cells[:SEATS]] == pytest.approx(icm_by_hand([900_000, *STACKS[1:]]), abs=1e-6)
