"""The study workbook: its saved values, and what it shows for other inputs, in the engine and in LibreOffice."""

import math

import numpy as np
import pytest

from pokersheets.core.language import languages
from pokersheets.udfs import call
from pokersheets.udfs.cells import column
from pokersheets.workbook_templates.study import TEMPLATE
from pokersheets.xlsx.file.archive import unpack
from support.results import flat
from support.templates import built, cells_named, errors_shown, loaded, opened, saved_values, type_in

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

pytestmark = pytest.mark.slow


@pytest.fixture(params=["embedded", "libreoffice"])
def book(request):
    yield from opened(request, request.param, TEMPLATE)


def texts(sheet):
    return [cell for row in sheet.values for cell in row if isinstance(cell, str)]


@pytest.mark.parametrize("language", languages())
def test_the_values_are_saved(language):
    def read(name):
        return saved_values(TEMPLATE, name, language)

    assert read("FoldsNeeded") == pytest.approx([85 / 235])
    assert read("LinePlan")[-3:] == pytest.approx([71.8125, 200.5, 0])
    assert read("CashRisk") == pytest.approx([math.exp(-2 * 4 * 3000 / 90**2)])
    assert read("ExpectedProfit") == pytest.approx([1000 * 11 * 0.2])
    assert sum(filter(None, read("LadderInUse"))) == pytest.approx(1800)
    workbook = loaded(TEMPLATE, language, values=True)
    heads_up = " ".join(texts(workbook.worksheets[4]))
    assert "58.3%" in heads_up
    assert "37.4%" in heads_up
    assert [sheet.sheet_state for sheet in workbook] == ["visible"] * 6 + ["hidden"]


def test_the_variance_chart_ends_at_the_percentiles_of_the_whole_schedule():
    terms = (column(*saved_values(TEMPLATE, "LadderInUse")), 180, 10, 1, 0.2, 1000)
    expected = flat(call("TOURNAMENT_PROFIT", "95%; 75%; 50%; 25%; 5%", *terms))
    last_row = [cell for cell in list(loaded(TEMPLATE, values=True)["Tournaments"].values)[-1] if cell is not None]
    assert last_row == pytest.approx([1000, *expected])
    chart = unpack(built(TEMPLATE))["xl/charts/chart2.xml"].decode()
    assert all(f'<pt idx="20"><v>{profit:.15g}</v>' in chart for profit in expected)


def test_a_mixed_hand_shows_its_frequency_in_its_own_cell():
    frequency = np.array(call("PUSH_FOLD_CHART", 10))[10, 11]
    hands = texts(loaded(TEMPLATE, values=True)["Push or fold"])
    assert hands[hands.index("44") + 1] == f"43s\n{frequency:.0%}"


def test_every_result_follows_its_inputs(book):
    read = type_in(book, TEMPLATE, **OTHER_INPUTS)
    assert book.errors() == []
    assert read("FoldsNeeded") == pytest.approx([2 / 7])
    assert read("CashRisk") == [1]
    assert read("CashNeeded") == ["Never enough"] * 4
    assert read("TournamentRisk") == pytest.approx([call("TOURNAMENT_RISK_OF_RUIN", 330, "45;27;18", 9, 10, 1, 0.1)])
    assert read("ExpectedProfit") == pytest.approx([1100])
    for name, side in (("PushChart", "push"), ("CallChart", "call")):
        assert read(name) == pytest.approx(flat(call("PUSH_FOLD_CHART", 5, side)))
        assert read(f"Icm{name}") == pytest.approx(read(name), abs=1e-6)


def test_the_prizes_follow_the_field_unless_they_are_typed(book):
    for entrants in (70, 2000):
        read = type_in(book, TEMPLATE, Entrants=entrants, TournamentBankroll=3000)
        assert list(filter(None, read("LadderInUse"))) == flat(call("PAYOUT_STRUCTURE", 10 * entrants, entrants))
    # The 27 prizes of a field of 180 would make it 59%.
    assert 0.1 < read("TournamentRisk")[0] < 0.2
    read = type_in(book, TEMPLATE, Ladder=[0.5, 0.3, 0.2])
    assert list(filter(None, read("LadderInUse"))) == [0.5, 0.3, 0.2]
    assert "pay only 3 of 2000 entrants" in book.get("TournamentStatus")
    assert read("TournamentRisk") == read("ExpectedProfit") == [""]
    for meant in ([10_000, 6000, 4000], [0.25] * 4):
        assert type_in(book, TEMPLATE, Ladder=meant)("ExpectedProfit") == pytest.approx([1000 * 11 * 0.2])


def test_a_mixed_schedule_is_the_functions(book):
    heads_up = {"Entrants_3": 2, "BuyIn_3": 20, "Fee_3": 0.5, "Roi_3": 0.04, "TournamentCount_3": 400}
    read = type_in(book, TEMPLATE, Ladder=[45, 27, 18], Entrants=9, Roi=0.1, TournamentCount=600, **heads_up)
    mix = ([[45, 40], [27, None], [18, None]], "9;2", "10;20", "1;0.5", "10%;4%", "600;400")
    table = call("TOURNAMENT_VARIANCE", *mix)
    assert read("ExpectedProfit") == pytest.approx([600 * 11 * 0.1 + 400 * 20.5 * 0.04])
    assert read("ChanceOfLoss") == pytest.approx([table[3][1]])
    assert read("TournamentsPlayed") == list(range(0, 1001, 50))
    assert read("ScheduleRisk") == pytest.approx([call("TOURNAMENT_RISK_OF_RUIN", 1500, *mix)])
    assert read("ScheduleBuyIns_1") == [call("TOURNAMENT_BUY_INS_NEEDED", 0.01, *mix)]
    assert book.errors() == []
    read = type_in(book, TEMPLATE, Roi_3=-0.2)
    assert read("ScheduleRisk") + read("ScheduleBuyIns_5") == [1, "Never enough"]


def test_a_knockout_is_the_functions(book):
    read = type_in(book, TEMPLATE, BuyIn=5, Bounty=5)
    risk = call("TOURNAMENT_RISK_OF_RUIN", 1500, call("PAYOUT_STRUCTURE", 900, 180), 180, 5, 1, 0.2, None, 5)
    assert read("TournamentRisk") + read("ScheduleRisk") == pytest.approx([risk, risk])
    assert read("ExpectedProfit") == pytest.approx([1000 * 11 * 0.2])
    assert type_in(book, TEMPLATE, Bounty="half")("ScheduleRisk") == [""]
    assert "“Bounty" in book.get("TournamentStatus")


def test_blinds_counted_in_big_blinds_keep_their_decimals():
    for name in ("SmallBlind", "BigBlind", "Ante", "BigBlindAnte", "IcmStacks"):
        assert cells_named(loaded(TEMPLATE), name)[0].number_format.startswith("[<1000]General;")


def test_a_small_blind_of_0_is_a_dead_blind(book):
    table = ("30000; 42000; 18000; 10000", "500; 300; 200", 1, 2, 3000, "call", 0, 3000)
    dead, half = (flat(call("ICM_PUSH_FOLD_CHART", *table, blind)) for blind in ("none", 1500))
    assert dead != pytest.approx(half)
    assert type_in(book, TEMPLATE, SmallBlind=0)("IcmCallChart") == pytest.approx(dead)
    assert type_in(book, TEMPLATE, SmallBlind=None)("IcmCallChart") == pytest.approx(half)


@pytest.mark.parametrize("book", ["libreoffice"], indirect=True)
def test_the_smallest_and_largest_bet_sizes_have_figures(book):
    type_in(book, TEMPLATE, BetSizes=[0.01, 9.99])
    assert book.get("BettingStatus").startswith("Type in the cream cells")
    assert flat(book.get("Betting!B12:C13")) == pytest.approx([1 / 101, 100 / 101, 999 / 1099, 100 / 1099])


def test_a_short_schedule_repeats_no_step_in_the_chart(book):
    read = type_in(book, TEMPLATE, TournamentCount=7)
    assert read("TournamentsPlayed") == list(range(21))
    assert read("ExpectedProfit") == pytest.approx([7 * 11 * 0.2])


def test_each_tab_says_what_is_wrong_and_shows_no_figure(book):
    faults = [
        ({"BetSizes": [0.5, "half"]}, "BettingStatus", "each bet size", None),
        ({"FlopStack": None, "BetSizes": None}, "BettingStatus", "“Smaller stack behind”: type a number", "LinePlan"),
        ({"FlopStack": 97, "LineSizes": [75]}, "BettingStatus", "from 0% to 999%", "LinePlan"),
        ({"BetSizes": [75]}, "BettingStatus", "from 1% to 999%", None),
        ({"BluffPot": 0}, "BettingStatus", "“Pot, before any bet”: type a number above 0", "FoldsNeeded"),
        ({"BluffPot": 100, "BluffSize": 50}, "BettingStatus", "Raise to more than their bet", "FoldsNeeded"),
        ({"StdDev": 0}, "CashStatus", "from 1 to 10,000", "CashRisk"),
        ({"StdDev": 90, "WinRate": "-2"}, "CashStatus", "“Win rate per 100 hands”", "CashNeeded"),
        ({"Ladder": [50, 30, 20]}, "TournamentStatus", "may be percentages", "TournamentRisk"),
        ({}, "LadderStatus", "may be percentages", "ExpectedProfit"),
        ({"Ladder": None, "Entrants": 20_000}, "TournamentStatus", "Type prizes of your own", "TournamentRisk"),
        ({"Entrants": 9, "Entrants_2": 6}, "TournamentStatus", "Tournament 2, “Buy-in", "ExpectedProfit"),
        ({"Entrants_2": None, "Roi": 3}, "TournamentStatus", "from -100% to 199%", "ExpectedProfit"),
        ({"StackBB": None}, "PushFoldStatus", "from 0.01 to 1,000", "PushChart"),
        ({"CallerSeat": 1}, "IcmStatus", "the same player", "IcmPushChart"),
        ({"CallerSeat": 9}, "IcmStatus", "that seat has no stack", "IcmCallChart"),
    ]
    for typed, status, words, result in faults:
        read = type_in(book, TEMPLATE, **typed)
        assert words in book.get(status)
        assert result is None or set(read(result)) == {""}
    assert errors_shown(book) == []


def test_the_spanish_workbook_gives_its_reasons_in_spanish(request):
    book = next(opened(request, "embedded", TEMPLATE, "es"))
    book.set("CallerSeat", 1)
    book.recalculate()
    assert "son el mismo jugador" in book.get("IcmStatus")
