import io
import math
from functools import cache

import numpy as np
import pytest
from openpyxl import load_workbook

from pokersheets.udfs import call
from pokersheets.udfs.cells import CellError, column
from pokersheets.workbook_templates.kit import LANGUAGES
from pokersheets.workbook_templates.study import TEMPLATE
from pokersheets.workbook_templates.xlsx.calculation import Calculation
from pokersheets.workbook_templates.xlsx.package import pack, unpack
from support.results import flat

built = cache(TEMPLATE.build)
STATUS = "A2"
# A sit-and-go, a losing cash player, a plain bluff, and a table where the winner takes all.
OTHER_INPUTS = {
    "BetFaced": [0],
    "BluffSize": [100],
    "WinRate": [-1],
    "Ladder": [45, 27, 18],
    "Entrants": [9],
    "Roi": [0.1],
    "TournamentBankroll": [330],
    "StackBB": [5],
    "IcmStacks": [None, 15_000, 40_000, 9000],
    "IcmPrizes": [1000],
    "PusherSeat": [3],
    "BigBlindAnte": [0],
}


def cells(workbook, name):
    ((sheet, address),) = workbook.defined_names[name].destinations
    return flat(workbook[sheet][address])


def values(workbook, name):
    return [cell.value for cell in cells(workbook, name)]


def saved(content):
    return load_workbook(io.BytesIO(content), data_only=True)


def after_typing(inputs, language="en"):
    workbook, buffer = load_workbook(io.BytesIO(built(language))), io.BytesIO()
    for name, typed in inputs.items():
        for index, cell in enumerate(cells(workbook, name)):
            assert not cell.protection.locked
            cell.value = typed[index] if index < len(typed) else None
    workbook.save(buffer)
    return saved(pack(Calculation(unpack(buffer.getvalue())).saved()))


def texts(sheet):
    return [cell for row in sheet.values for cell in row if isinstance(cell, str)]


def assert_follows_other_inputs(read):
    assert read("FoldsNeeded") == pytest.approx([2 / 7])
    assert read("CashRisk") == [1]
    assert read("CashNeeded") == ["None is enough"] * 4
    assert read("TournamentRisk") == pytest.approx([call("TOURNAMENT_RISK_OF_RUIN", 330, "45;27;18", 9, 10, 1, 0.1)])
    assert read("ExpectedProfit") == pytest.approx([1100])
    for name, side in (("PushChart", "push"), ("CallChart", "call")):
        assert read(name) == pytest.approx(flat(call("PUSH_FOLD_CHART", 5, side)))
        assert read(f"Icm{name}") == pytest.approx(read(name), abs=1e-6)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_values_are_saved(language):
    workbook = saved(built(language))
    assert values(workbook, "FoldsNeeded") == pytest.approx([85 / 235])
    assert values(workbook, "LinePlan")[-3:] == pytest.approx([71.8125, 200.5, 0])
    assert values(workbook, "CashRisk") == pytest.approx([math.exp(-2 * 4 * 3000 / 90**2)])
    assert values(workbook, "ExpectedProfit") == pytest.approx([1000 * 11 * 0.2])
    assert sum(filter(None, values(workbook, "Ladder"))) == pytest.approx(1)
    heads_up = " ".join(texts(workbook.worksheets[4]))
    assert "58.3%" in heads_up
    assert "37.4%" in heads_up
    assert [sheet.sheet_state for sheet in workbook] == ["visible"] * 6 + ["hidden"]


def test_the_variance_chart_ends_at_the_percentiles_of_the_whole_schedule():
    content = built("en")
    workbook = saved(content)
    terms = (column(*values(workbook, "Ladder")), 180, 10, 1, 0.2, 1000)
    expected = flat(call("TOURNAMENT_PROFIT", "95%; 75%; 50%; 25%; 5%", *terms))
    last_row = [cell for cell in list(workbook["Tournaments"].values)[-1] if cell is not None]
    assert last_row == pytest.approx([1000, *expected])
    chart = unpack(content)["xl/charts/chart2.xml"].decode()
    assert all(f'<pt idx="20"><v>{profit:.15g}</v>' in chart for profit in expected)


def test_a_mixed_hand_shows_its_frequency_in_its_own_cell():
    frequency = np.array(call("PUSH_FOLD_CHART", 10))[10, 11]
    hands = texts(saved(built("en"))["Push or fold"])
    assert hands[hands.index("44") + 1] == f"43s {frequency:.0%}"


def test_every_result_follows_its_inputs():
    workbook = after_typing(OTHER_INPUTS)
    assert_follows_other_inputs(lambda name: values(workbook, name))


def test_each_tab_says_what_is_wrong():
    workbook = after_typing(
        {"FlopStack": [], "StdDev": [0], "Ladder": [50, 30, 20], "StackBB": [], "CallerSeat": [1], "BluffSize": [50]}
    )
    reasons = {
        "Betting": "stack is empty",
        "Cash bankroll": "std_dev: 0",
        "Tournaments": "may be percentages",
        "Push or fold": "stack_bb is empty",
        "ICM push or fold": "the same player",
    }
    assert [tab for tab, reason in reasons.items() if reason not in workbook[tab][STATUS].value] == []
    assert values(workbook, "FoldsNeeded") == ["Raise more"]


def test_libreoffice_shows_the_saved_values_without_the_add_in(office, tmp_path):
    (path := tmp_path / "study.xlsx").write_bytes(built("en"))
    with office.open(path) as book:
        for tab in saved(built("en")).worksheets[:-1]:
            shown = flat(book.get(f"{tab.title}!{tab.dimensions}"))
            assert not any(isinstance(cell, CellError) for cell in shown), tab.title
        assert book.get("PushChart")[0] == [1] * 13
        book.recalculate()
        assert "add-in is not loaded" in book.get(f"Betting!{STATUS}")


def test_libreoffice_calculates_it_with_the_add_in(office_with_addin, tmp_path):
    (path := tmp_path / "study.xlsx").write_bytes(built("en"))
    with office_with_addin.open(path) as book:
        for name, typed in OTHER_INPUTS.items():
            book.set(name, typed)
        book.recalculate()
        assert book.errors() == []
        assert_follows_other_inputs(lambda name: flat(book.get(name)))
        book.set("CallerSeat", 3)
        assert "the same player" in book.get(f"ICM push or fold!{STATUS}")
