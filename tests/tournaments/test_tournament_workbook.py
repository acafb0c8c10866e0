"""The tournament workbook: its saved values, and what it shows for other inputs, in the engine and in LibreOffice."""

import numpy as np
import pytest

from pokersheets.core.language import languages
from pokersheets.udfs import call
from pokersheets.workbook_templates.tournament import TEMPLATE
from pokersheets.xlsx.file.archive import unpack
from support.icm_oracles import by_groups, by_permutations, chances_by_permutations
from support.results import flat
from support.table_oracles import Spot
from support.templates import built, errors_shown, opened, saved_values, type_in

SMALL_BUBBLE = {
    "BubblePlayers": ["=Seat A"],
    "BubbleStacks": [4000, None, "4k", 1500, 500],
    "BubblePosted": None,
    "BubblePrizes": [50, 30, 20, 0],
    "Hero": [1],
    "Villain": [3],
}

pytestmark = pytest.mark.slow


@pytest.fixture(params=["embedded", "libreoffice"])
def book(request):
    yield from opened(request, request.param, TEMPLATE)


def numbers(cells):
    return [cell for cell in cells if isinstance(cell, int | float)]


def listed_prizes(read):
    tiers = zip(*(numbers(read(name)) for name in ("TierFirstPlace", "TierLastPlace", "TierPrize")), strict=True)
    return [prize for first, last, prize in tiers for _ in range(int(first), int(last) + 1)]


def test_the_bubble_follows_its_inputs(book):
    read = type_in(book, TEMPLATE, **SMALL_BUBBLE)
    assert book.errors() == []
    stacks = [4000, 4000, 1500, 500]
    chances = [[float(chance) for chance in row] for row in chances_by_permutations(stacks)]
    assert read("BubbleValues")[1] == ""
    assert numbers(read("BubbleValues")) == pytest.approx(list(map(float, by_permutations(stacks, [50, 30, 20]))))
    assert numbers(read("FinishChances")) == pytest.approx(flat(chances))
    assert numbers(read("ChanceToCash")) == pytest.approx([1 - row[3] for row in chances])
    assert read("EquityNeeded") + read("RiskPremium") == pytest.approx([0.758, 0.258], abs=0.0005)
    assert len(numbers(read("BubbleFactors"))) == 12
    assert read("BubbleFactors")[2] == pytest.approx(0.758 / 0.242, abs=0.01)


@pytest.mark.parametrize("language", languages())
def test_the_values_and_the_charts_are_saved(language):
    def read(name):
        return saved_values(TEMPLATE, name, language)

    prizes = listed_prizes(read)
    assert (len(prizes), sum(prizes)) == (128, 85_000) == (*read("PlacesPaid"), *read("TotalListed"))
    assert read("BubbleValues") == pytest.approx(by_groups(read("BubbleStacks"), numbers(read("BubblePrizes"))))
    assert len(numbers(read("BubbleFactors"))) == 90
    curve, shares = (unpack(built(TEMPLATE, language))[f"xl/charts/chart{number}.xml"].decode() for number in (1, 2))
    assert f'<pt idx="0"><v>{prizes[0]:g}</v>' in curve
    assert '<pt idx="16"><v>128</v>' in curve
    assert f'<pt idx="16"><v>{prizes[-1]:g}</v>' in curve
    assert shares.count('<pt idx="9">') == 4


def test_the_table_lists_the_whole_structure(book):
    for entrants, paid, share, pool in (
        (2, None, None, 50_000),
        (3, None, 0.15, 50_000),
        (60, None, None, 50_000),
        (2345, None, 0.15, 234_500),
        (33_000, 5000, None, 3_300_000),
    ):
        read = type_in(book, TEMPLATE, Entrants=entrants, Paid=paid, PaidShare=share)
        assert book.errors() == []
        assert listed_prizes(read) == flat(call("PAYOUT_STRUCTURE", pool, entrants, paid or share, None, None, 5))
        assert read("TotalListed") == read("Pool") == [pool]
        assert read("TierWarning") == [""]


def test_a_structure_too_long_for_the_table_says_so(book):
    read = type_in(book, TEMPLATE, Entrants=100_000)
    assert read("PayoutStatus")[0].startswith("Check: The table ends at place")


def test_a_hundred_percent_is_everything_and_not_1(book):
    assert type_in(book, TEMPLATE, Entrants=6, PaidShare=1)("PlacesPaid") == [6]
    assert listed_prizes(type_in(book, TEMPLATE, PaidShare=None, Paid=1, FirstShare=1)) == [50_000]


def test_a_space_under_the_prizes_is_not_a_place_paid(book):
    read = type_in(book, TEMPLATE, BubbleStacks=[3, 1], BubblePrizes=[100, " "], BubblePosted=None)
    assert numbers(read("ChanceToCash")) == pytest.approx([0.75, 0.25])


def test_a_big_blind_ante_is_in_the_pot_but_not_in_the_call(book):
    heads_up = {"BubbleStacks": [5000, 1000], "BubblePosted": [50, 100], "BubblePrizes": [100]}
    assert "seat that paid" in type_in(book, TEMPLATE, **heads_up, BigBlindAnte=100)("BubbleStatus")[0]
    # Folding leaves 800 chips. A call wins twice 900 and the ante, or leaves nothing.
    assert type_in(book, TEMPLATE, AntePayer=2)("EquityNeeded") == pytest.approx([800 / 1900])


def test_the_bubble_counts_split_pots_once_it_knows_the_hands(book):
    spot = {"BubbleStacks": [40_000, 40_000, 15_000, 5000], "BubblePosted": None, "BubblePrizes": [50, 30, 20]}
    without_ties = type_in(book, TEMPLATE, **spot)("EquityNeeded")[0]
    read = type_in(book, TEMPLATE, HeroHand="AKs", VillainRange="AKo, KQ")
    tie = call("HAND_WIN_TIE", [["AKs"], ["AKo, KQ"]])[0][1]
    # With nothing posted, a split pot is as good as a fold.
    assert read("EquityNeeded") == pytest.approx([without_ties * (1 - tie) + tie / 2])
    assert read("BubbleVerdict") == ["Fold"]
    assert type_in(book, TEMPLATE, HeroHand="AA", VillainRange="KK")("BubbleVerdict") == ["Call"]


def test_a_blind_that_holds_the_big_blind_ante_gets_a_warning(book):
    assert type_in(book, TEMPLATE, BubblePosted=[None, 10_000, 5000])("BubbleStatus")[0].startswith("Type in")
    assert "looks as if it holds" in type_in(book, TEMPLATE, BubblePosted=[None, 20_000, 5000])("BubbleStatus")[0]


def test_the_final_table_starts_play_after_the_big_blinds_seat(book):
    pushed = "22+,A2s+,A7o+,K9s+,KJo+,QTs+,JTs"
    read = type_in(
        book,
        TEMPLATE,
        TableStacks=[25_000, 18_000, 52_000, None, 31_000, 12_000],
        TablePrizes=[9000, 5500, 3800, 2700, 2000],
        TableActions=[None, None, "Fold", None, None, "all in"],
        TableRanges=[None] * 5 + [pushed],
        TableBigBlind=1000,
        TableBigBlindAnte=1000,
        BigBlindSeat=2,
        TableSeat=2,
        TableHand="AhJd",
        FutureHands=1,
    )
    table = ("52000; 31000; 12000; 25000; 18000", "9000; 5500; 3800; 2700; 2000", 1000)
    gain = call("ALL_IN_EV", *table, 5, [[None, None, pushed, None, None]], "AhJd", None, 1000)
    assert read("TableGain") == pytest.approx([gain]) == [read("TableChart")[3 * 13]]
    assert read("TableVerdict") == [f"Call. It wins {gain:.2f} more than folding."]
    ranges = {(seat, all_in): text for seat, all_in, _, text in call("NASH_RANGES", *table, None, 1000)}
    assert read("FirstInRanges")[:6] == [ranges[4, ""], "", ranges[1, ""], "", ranges[2, ""], ranges[3, ""]]
    assert read("RangesInThisHand")[:2] == [ranges[4, "3"], ranges[5, "3"]]
    assert numbers(read("TableFutureGame")) == pytest.approx(
        np.roll(flat(call("FGS_EQUITY", *table, 1, None, 1000)), 2)
    )
    assert numbers(read("TableIcm")) == pytest.approx(
        by_groups(numbers(read("TableStacks")), numbers(read("TablePrizes")))
    )
    assert type_in(book, TEMPLATE, TableHand="72o")("TableVerdict")[0].startswith("Fold.")
    read = type_in(book, TEMPLATE, TableSeat=3, TableActions=None, TableHand="AA")
    assert read("TableVerdict")[0].startswith("Push.")
    assert errors_shown(book) == []


def tiers(prefix):
    """12 places, as a lobby lists them."""
    return {f"{prefix}Prizes": [500, 300, 100.5, 60], f"{prefix}LastPlaces": [None, 2, 6, 12]}


LADDER = [500, 300, *[100.5] * 4, *[60] * 6]


def test_the_bubble_asks_how_many_are_left_and_then_counts_them(book):
    table = {
        "BubbleStacks": [9000, 6000, None, 3000],
        "BubblePosted": [100, 200],
        "HeroHand": "AKo",
        "VillainRange": "random",
    }
    read = type_in(book, TEMPLATE, **table, **tiers("Bubble"))
    assert read("BubbleVerdict")[0].startswith("12 places are paid, and 3 players are listed. How many")
    assert set(read("EquityNeeded") + read("BubbleValues") + read("BubbleFactors") + read("FinishChances")) == {""}
    assert "average stack?" in type_in(book, TEMPLATE, BubblePlayersLeft=13)("BubbleVerdict")[0]
    assert "same unit" in type_in(book, TEMPLATE, BubbleAverageStack=20)("BubbleVerdict")[0]
    read = type_in(book, TEMPLATE, BubbleAverageStack=68_000 / 13, HeroHand=None)

    def worth(villain, hero, prizes=LADDER):
        return by_groups([hero, villain, 3000, *[5000] * 10], prizes)[0] if hero else 0

    assert read("BubbleValues")[1] == pytest.approx(worth(9000, 6000))
    assert read("ChanceToCash")[1] == pytest.approx(worth(9000, 6000, [1] * 12))
    assert read("EquityNeeded") == pytest.approx([worth(9200, 5800) / worth(3000, 12_000)])
    assert read("BubbleFactors")[10] == pytest.approx(worth(9000, 6000) / (worth(3000, 12_000) - worth(9000, 6000)))
    assert read("FinishChances")[0] == pytest.approx(9000 / 68_000)
    assert errors_shown(book) == []


def test_the_bubble_asks_about_a_row_for_each_tier_and_a_total_for_the_average(book):
    def verdict(**typed):
        return type_in(book, TEMPLATE, **typed)("BubbleVerdict")[0]

    field = {"BubblePlayersLeft": 151, "BubbleAverageStack": 151 * 200_000, "BubblePrizes": list(range(180, 0, -10))}
    assert "total of the chips" in verdict(**field)
    assert verdict(BubbleAverageStack=200_000).startswith("Is place 18 the last that is paid?")
    assert verdict(BubbleLastPlaces=[None] * 17 + [18]).startswith("Call or fold?")
    assert verdict(BubbleLastPlaces=None, BubblePrizes=[50, 30, 20]).startswith("Is place 3 the last that is paid?")
    assert verdict(BubblePlayersLeft=21, BubblePrizes=[215]).startswith("Is place 1 the last that is paid?")
    for left, prizes in (18, [50, 30, 20]), (10, [100]), (151, [25] * 4):
        assert verdict(BubblePlayersLeft=left, BubblePrizes=prizes).startswith("Call or fold?")


def test_a_tier_whose_end_was_forgotten_is_asked_about(book):
    def verdict(lasts, left=40):
        field = {"BubblePlayersLeft": left, "BubbleAverageStack": 200_000, "BubblePrizes": [90, 70, 50, 30]}
        return type_in(book, TEMPLATE, **field, BubbleLastPlaces=lasts)("BubbleVerdict")[0]

    assert verdict([None, 6, 18, None]).startswith("Where does the prize for place 19 end?")
    assert verdict([None, 6, None, 36]).startswith("Where does the prize for place 7 end?")
    for lasts, left in ([None, 6, 18, 19], 40), ([None, 6, 18, None], 15), ([20, None, None, None], 40):
        assert verdict(lasts, left).startswith("Call or fold?")


def test_a_satellite_with_other_tables_gets_a_verdict_and_no_stop(book):
    field = {"TablePlayersLeft": 21, "TableAverageStack": 40_000, "TablePrizes": [215], "TableLastPlaces": [20]}
    field |= {"TableStacks": [52_000, 31_000, 9000, 75_000, 60_000, 44_000]}
    read = type_in(book, TEMPLATE, **field, TableHand="AA", TableRanges=[None] * 3 + ["any two"])
    assert read("TableVerdict")[0].startswith("Fold.")
    assert not read("TableStatus")[0].startswith("Stop.")


def test_a_deep_stack_that_should_not_push_is_not_told_to_fold(book):
    first_in = {"TableActions": None, "TableSeat": 1, "TableHand": "72o", "FutureHands": 1}
    assert type_in(book, TEMPLATE, **first_in)("TableVerdict")[0].startswith("Fold.")
    deep = {"TableBigBlind": 1000, "TableBigBlindAnte": 1000}
    assert "small raise may still be right" in type_in(book, TEMPLATE, **deep)("TableVerdict")[0]


@pytest.mark.parametrize("stacks", [(4, 12), (12, 4)])
def test_the_bubble_and_all_in_ev_count_bounties_alike(book, stacks):
    typed = {
        "BubbleStacks": list(stacks),
        "BubblePosted": [0.5, 1],
        "BubbleBounties": [70, 30],
        "BubblePaidAtKnockout": 0.6,
    }
    field = {"BubblePlayersLeft": 13, "BubbleAverageStack": 126 / 13, "BigBlindAnte": 1, "AntePayer": 2}
    read = type_in(book, TEMPLATE, **typed, **field, **tiers("Bubble"), HeroHand="AJo", VillainRange="AT+, 55+")
    spot = Spot(stacks, tuple(LADDER), 0, 1, (70, 30), (10,) * 11, 0.6)
    (win, tie, lose), fold = (spot.worth({1: result, 0: 0})[1] for result in (1, 0, -1)), spot.worth({0: 0})[1]
    gain = np.dot(call("HAND_WIN_TIE", [["AJo"], ["AT+, 55+"]])[0], [win, tie, lose]) - fold
    equity = call("HAND_EQUITY", [["AJo"], ["AT+, 55+"]])[0][0]
    assert read("EquityNeeded") == pytest.approx([equity - gain / (win - lose)])


def test_the_final_table_shows_each_move_in_a_real_field(book):
    table = {"TableStacks": [4000, 30_000, 20_000], "TableBounties": [40, 20, 30], "TableBigBlind": 1000}
    hand = {
        "BigBlindSeat": 3,
        "TableSeat": 2,
        "TableActions": ["All-in"],
        "TableHand": "A9o",
        "TableBigBlindAnte": None,
    }
    read = type_in(book, TEMPLATE, **table, **hand, **tiers("Table"))
    assert "How many are left" in read("TableVerdict")[0]
    assert set(read("TableChart") + read("TableGain") + read("FirstInRanges") + read("TableIcm")) == {""}
    read = type_in(book, TEMPLATE, TablePlayersLeft=13, TableAverageStack=304_000 / 13, TableSmallBlind=0)
    spot = ("4000; 30000; 20000", [LADDER], 1000, 2)
    terms = ("all-in; ; ", None, "A9o", None, None, "none", "40; 20; 30", "10 x 25k")
    all_in, called = (call("MOVE_EV", *spot, move, *terms) for move in ("all-in", "call"))
    assert read("TableAllInGain") + read("TableCallGain") == pytest.approx([all_in, called], abs=0.01)
    assert read("TableGain") == pytest.approx([max(all_in, called)], abs=0.01) == [read("TableChart")[5 * 13]]
    assert read("TableVerdict")[0].startswith("Call." if called > all_in else "Push.")


def test_the_final_table_takes_raises_and_limps_and_asks_about_a_range_alone(book):
    table = {"TableStacks": [22, 30, 14], "TablePrizes": [50, 30, 20], "TableBigBlind": 1, "TableBigBlindAnte": 1}
    hand = {"BigBlindSeat": 3, "TableSeat": 3, "TableActions": None, "TableRanges": ["top 35%"], "FutureHands": 1}
    read = type_in(book, TEMPLATE, **table, **hand)
    assert read("TableVerdict")[0].startswith("Seat 1 has a range but has not acted")
    assert read("TableStatus") == ["Stop. " + read("TableVerdict")[0]]
    assert "all that seat 1 has bet" in type_in(book, TEMPLATE, TableActions=["Raise"])("TableStatus")[0]
    assert "two big blinds or more" in type_in(book, TEMPLATE, TableRaises=[1.5])("TableStatus")[0]
    assert (
        "Seat 2 raised, limped"
        in type_in(book, TEMPLATE, TableActions=["Raise", "Call"], TableRaises=[2])("TableStatus")[0]
    )
    read = type_in(book, TEMPLATE, TableRanges=["top 35%", "22-99"])
    gain = call(
        "MOVE_EV", "22; 30; 14", "50; 30; 20", 1, 3, "all-in", "2; 2; ", [["top 35%", "22-99", None]], "AJo", None, 1
    )
    assert read("TableGain") + read("TableCallGain") == [pytest.approx(gain), ""]
    read = type_in(
        book, TEMPLATE, TableActions=["Limp", "Fold"], TableRaises=None, TableRanges=["JJ+", "22"], TableHand="72o"
    )
    assert read("TableVerdict")[0].startswith("Check.")
    assert errors_shown(book) == []


def test_each_tab_says_what_is_wrong_and_shows_no_figure(book):
    faults = [
        ({"MinCash": 1000}, "PayoutStatus", "cannot pay 128 places at least 1,000", "TierPrize"),
        ({"MinCash": None, "Paid": 20}, "PayoutStatus", "not both", "PlacesPaid"),
        ({"BuyIn": None, "Guarantee": None}, "PayoutStatus", "a buy-in or a guarantee", "TotalListed"),
        ({"BuyIn": 100, "Guarantee": "1M"}, "PayoutStatus", "“Guaranteed pool”: type a number", "Pool"),
        ({"Entrants": 100_001}, "PayoutStatus", "from 1 to 100,000", "PlacesPaid"),
        ({"Hero": 1}, "BubbleStatus", "the same player", "EquityNeeded"),
        ({"Hero": 3, "BubbleStacks": [5, 3], "BubblePosted": None}, "BubbleStatus", "has no stack", "RiskPremium"),
        ({"Hero": 2, "BubblePosted": [1, 2, 1]}, "BubbleStatus", "ante is beside a seat with no chips", "RiskPremium"),
        ({"BubblePrizes": [10, 20]}, "BubbleStatus", "position 2: 20 is more than", "BubbleFactors"),
        ({"BubblePrizes": [2000, "1k"]}, "BubbleStatus", "each prize as a number", "ChanceToCash"),
        ({"BubblePrizes": [20, None, 10]}, "BubbleStatus", "prize for place 2 is empty", "BubbleValues"),
        ({"BubblePrizes": [20], "BubbleLastPlaces": [3, 9]}, "BubbleStatus", "place 4 is empty", "BubbleValues"),
        ({"BubbleLastPlaces": [3, 2]}, "BubbleStatus", "starts at place 4 must end", "BubbleValues"),
        ({"TableHand": "AJx"}, "TableStatus", '"AJx"', "TableVerdict"),
        ({"TableRanges": [None, "big hands"]}, "TableStatus", "range of seat 2 cannot be read", "TableChart"),
        ({"TableSeat": 3}, "TableStatus", "Seat 4 acts after you", "TableChart"),
        ({"TableSeat": 4}, "TableStatus", "Your own seat has something", "TableChart"),
        ({"TableSeat": 3, "TableActions": [None] * 4 + ["Fold"]}, "TableStatus", "Seat 5 acts after you", "TableChart"),
        ({"TableActions": [None] * 8 + ["All-in"]}, "TableStatus", "Seat 9 has bet but has no chips", "TableChart"),
        ({"TableActions": ["bet"]}, "TableStatus", "choose Fold, All-in, Raise", "TableChart"),
        ({"TableBigBlind": None}, "TableStatus", "“Big blind”: type", "FirstInRanges"),
        ({"TableStacks": [5, -3]}, "TableStatus", "position 2: -3 is negative", "TableIcm"),
    ]
    for typed, status, words, result in faults:
        read = type_in(book, TEMPLATE, **typed)
        assert words in book.get(status)
        assert set(read(result)) == {""}
        assert errors_shown(book) == []


def test_the_spanish_workbook_gives_its_reasons_in_spanish(request):
    book = next(opened(request, "embedded", TEMPLATE, "es"))
    book.set("MinCash", 1000)
    book.recalculate()
    assert "no llega para pagar al menos 1.000 a 128 puestos" in book.get("PayoutStatus")
