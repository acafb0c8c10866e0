import os
from pathlib import Path

import openpyxl
import pytest

from support.deal_sheet import filled
from support.icm_oracles import by_duels
from support.open_book import EmbeddedBook

TABLE = ("--stacks", "2,500,000; 1,500,000; 1,000,000", "--prizes", "10000/6000/4000")


def each(result, key):
    return [player[key] for player in result["players"]]


@pytest.mark.slow
def test_it_prints_the_methods_side_by_side_and_writes_the_sheet(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    result = run("deal", *TABLE)
    assert "Player 1 2,500,000 7,678.57 8,000.00 6,666.67 7,678.57" in " ".join(result.out.split())
    assert filled(EmbeddedBook("deal.xlsx"), "Payout") == [7678.57, 6550, 5771.43]


def test_the_json(deal):
    result = deal(*TABLE, "--play-for", "2k", "--round-to", "1")
    assert result["players"][0] == {
        "name": "Player 1",
        "stack": 2_500_000,
        "chip_share": 0.5,
        "icm": pytest.approx(6678.571428571),
        "chip_chop": 7000,
        "even": 6000,
        "payout": 6679,
        "gain_against_icm": pytest.approx(0.428571429),
        "gives_to_play_for": 1000,
        "gives_to_tip": 0,
    }
    del result["players"]
    assert result == {
        "method": "icm",
        "prizes_left": 20_000,
        "bounties": 0,
        "play_for": 2000,
        "tip": 0,
        "round_to": 1,
        "warnings": [],
        "sheet": None,
    }


@pytest.mark.parametrize(
    ("options", "payouts"),
    [
        (("--method", "Chip-Chop", "--play-for", "10%"), [7000, 5800, 5200]),
        (("--method", "partes iguales", "--tip", "2000"), [6000, 6000, 6000]),
        (("--blend", "0%", "--bounties", "1.000", "--cash", "$21,000"), [8500, 6700, 5800]),
        (("--agreed", "8000;;5500"), [8000, 6500, 5500]),
        (("--method", "chip", "--adjust=+300;;"), [8300, 6240, 5460]),
        (("--method", "chip", "--adjust", ";;-1,440"), [8800, 7040, 4160]),
        (("--method", "chip", "--heads", "900;0;3.1k", "--heads-rule", "own"), [8900, 6400, 8700]),
        (("--method", "chip", "--play-for", "5.1%", "--round-to", "1k", "--round-play-for-up"), [7000, 6000, 5000]),
        (("--method", "chip", "--save", "1000"), [7500, 6100, 5400]),
        (("--method", "chip", "--save", "1000", "--save-from", "3"), [7600, 6080, 5320]),
        (("--method", "chip", "--tip", "0.5", "--checked"), [7999.8, 6399.84, 5599.86]),
        (("--method", "even", "--round-to", "300", "--odd-to", "tip"), [6600, 6600, 6600]),
    ],
)
def test_terms(deal, options, payouts):
    assert each(deal(*TABLE, *options), "payout") == payouts


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "No stacks were found"),
        (("--stacks", "5;3"), "No prizes were found"),
        (("--stacks", "100,200,300", "--prizes", "5"), "could be one number or several"),
        (("--stacks", "5;-3", "--prizes", "5"), "--stacks, position 2, stack: -3 is negative"),
        (("--stacks", "5;3", "--prizes", "70%;30%"), "need the prize pool"),
        ((*TABLE, "--names", "Seat A, Seat B"), "There are 3 stacks, but --names lists 2"),
        ((*TABLE, "--method", "vote"), "is not one of: icm, chip-chop"),
        ((*TABLE, "--round-to", "0"), "whole number of cents"),
        ((*TABLE, "--play-for", "9000"), "The most is 8,000.00"),
        ((*TABLE, "--pool", "20000"), "total 20,000.00%. They must total 100%"),
        ((*TABLE, "--adjust", "1;2;3;4"), "There are 3 stacks, but --adjust lists 4"),
        ((*TABLE, "--adjust", "5%"), "is a percentage"),
        ((*TABLE, "--heads", "10%;5%"), "--heads, position 1: a percentage will not do here"),
        ((*TABLE, "--agreed", "40%"), "a percentage will not do here"),
        (("--stacks", "5;3", "--prizes", "$60;$40", "--pool", "1000"), "total 100.00, but the prize pool is 1,000.00"),
        ((*TABLE, "--heads-rule", "mine"), "is not one of: apart, own, chips"),
        ((*TABLE, "--entries", "1;2;3;4;5;6"), "five numbers at most"),
        ((*TABLE, "--staff", "3"), "write 3% or 0.03"),
        ((*TABLE, "--suggest-prizes"), "given in two ways"),
        (("--stacks", "5;5", "--prizes", "0.7;0.3"), "looks like a percentage"),
        ((*TABLE, "--names", "Seat A;Seat B;seat a"), '--names, position 3: "seat a" is listed twice'),
        ((*TABLE, "--names", "Seat A;Seat B;Average"), "is a total or a heading"),
        (("--stacks", "9;7;0;0", "--prizes", "340;204;136"), '--out-in-place: "Player 3", "Player 4" are out'),
        (
            (*TABLE, "--tip", "0.03"),
            "--tip: The tip is only 0.03. Is it a percentage? If all that is right, add --checked.",
        ),
        ((*TABLE, "--agreed", "8000", "--method", "icm"), "only the Negotiated method pays"),
        ((*TABLE, "--out-in-place", ";;2.5"), "is not a whole number"),
        ((*TABLE, "--new-night"), "needs a saved deal sheet"),
        (("--prizes", "5;9"), "more than the one above"),
        (("--names", "Seat A;Seat B", "--prizes", "9;5"), "There are 0 stacks"),
        ((*TABLE, "--prizes-from", "prizes.txt"), "Keep one"),
        ((*TABLE, "--tip", ""), "--tip is empty"),
        ((*TABLE, "--out", "deal.csv"), "must end in .xlsx"),
        (("missing.csv",), "could not be read"),
        ((".",), "is a folder"),
    ],
)
def test_a_refusal_is_one_message_and_writes_nothing(refusal, arguments, words):
    message = refusal("deal", *arguments)
    assert words in message
    assert message.count("\n") == 1
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("options", "prizes", "overlay"),
    [
        (("--prizes", "50%;30%;20%", "--pool", "450"), [225, 135, 90], 0),
        (("--prizes", "50;30;20", "--pool", "455", "--round-prizes-to", "10"), [230, 135, 90], 0),
        (("--prizes", "60%;40%", "--entries", "9;55;5", "--re-entries", "1", "--rebuys", "5;20"), [360, 240], 0),
        (("--prizes", "100%", "--entries", "10;30;;10", "--add-ons", "4;25", "--staff", "10%"), [270], 0),
        (("--suggest-prizes", "--entries", "10;20", "--guarantee", "710"), [350, 210, 150], 510),
        (("--places-paid", "2", "--pool", "800"), [500, 300], 0),
        (("--prizes", "60%;40%", "--entries", "10;50", "--added", "600", "--held", "100"), [600, 400], 0),
        (("--prizes", "50%; 2 x 25%", "--pool", "800"), [400, 200, 200], 0),
    ],
)
def test_the_pool_and_its_ladder(deal, options, prizes, overlay):
    result = deal("--stacks", "5;3;2", *options)
    assert (result["prizes"], result["pool"], result["overlay"]) == (prizes, sum(prizes), overlay)


def test_prizes_of_1_or_less_are_money_if_they_have_a_currency_and_a_pool(deal):
    assert each(deal("--stacks", "5;5", "--prizes", "$0.70;$0.30", "--pool", "1"), "payout") == [0.5, 0.5]


def test_stacks_in_big_blinds(deal):
    assert each(deal("--stacks", "25bb; 15 BB; 10bb", "--prizes", "10k;6k;4k"), "payout") == [7678.57, 6550, 5771.43]


def test_two_out_in_one_hand(deal):
    table = ("--stacks", "27000;18000;0;0", "--prizes", "225;135;90")
    assert each(deal(*table, "--began-hand", ";;4000;9000"), "payout") == [189, 171, 0, 90]
    result = deal(*table, "--out-in-place", ";;3;4", "--paid-out", ";;90")
    assert (each(result, "payout"), result["still_to_pay"]) == ([189, 171, 90, 0], 360)
    assert result["finishers"][0] == {"name": "Player 3", "place": 3, "prize": 90, "paid": 90}


@pytest.mark.slow
def test_with_no_stacks_it_writes_the_sheet_for_the_start_of_the_night(run, deal):
    assert "The prize pool of 200.00 pays 100.00; 60.00; 40.00" in run("deal", "--entries", "10;20").out
    assert filled(EmbeddedBook("deal.xlsx"), "Ladder") == [100, 60, 40]
    result = deal("--prizes", "500;300;200", "--save", "50")
    assert (result["players"], result["prizes"]) == ([], [450, 300, 200, 50])
    assert "a save of 50.00" in run("deal", "--prizes", "500;300;200", "--save", "50", "--no-sheet").out
    assert "There are no prizes yet" in run("deal", "--pool", "900").out
    assert EmbeddedBook("deal-2.xlsx").get("PoolForPrizes") == 900


def test_half_a_cent_is_shown_rounded_up_as_in_the_sheet(run):
    # The short stack's chip chop is 112 + 45 / 280 * 231 = 149.125.
    assert " 149.13 " in run("deal", "--stacks", "140k;95k;45k", "--prizes", "280;175;112", "--no-sheet").out


@pytest.mark.slow
def test_checked_reaches_the_sheet_for_these_figures_only(deal, refusal):
    tiny = ("--stacks", "2500000;1250000;850", "--prizes", "5000;3000;2000")
    payouts = each(deal(*tiny, "--checked", "--out", "tiny.xlsx"), "payout")
    book = EmbeddedBook("tiny.xlsx")
    assert filled(book, "Payout") == each(deal("tiny.xlsx"), "payout") == payouts
    assert "has a tiny stack of 850.00" in book.get("AgreementWarnings")
    assert "add --checked" in refusal("deal", "tiny.xlsx", "--stacks", "2500000;1250000;851")


def test_a_satellite(run, deal):
    table = ("--stacks", "5;3;2", "--prizes", "1000;1000", "--seat-value", "1000", "--takes-seat", ";no")
    result = deal(*table)
    assert (each(result, "takes_seat"), each(result, "cash")) == ([True, False, True], [-160.71, 675, -514.29])
    printed = " ".join(run("deal", *table, "--no-sheet").out.split())
    assert "Player 3 2 485.71 400.00 666.67 485.71 1,000.00 -514.29" in printed
    assert "Cash below 0 is paid in by the player: 675.00 in all." in printed


def test_it_prints_where_the_money_came_from_and_who_gets_the_odd_part(run):
    night = ("--entries", "10;35;5;10", "--staff", "2%", "--guarantee", "311", "--prizes", "100%", "--round-to", "20")
    lines = run(
        "deal", "--stacks", "6;4", *night, "--heads", "10;30", "--heads-rule", "own", "--no-sheet"
    ).out.splitlines()
    assert lines[:6] == [
        "Taken in: 350.00",
        "House fees: 50.00",
        "For bounties: 100.00",
        "For staff: 4.00",
        "Overlay: 15.00",
        "The prize pool of 211.00 pays 211.00",
    ]
    assert lines[-2:] == [
        "The amounts include the bounty on each player's own head, 40.00 in all.",
        'The odd 11.00 goes to "Player 2".',
    ]


def test_in_spanish(run, refusal):
    result = run("deal", "--stacks", "2500000;850", "--prizes", "7000;3000", "--no-sheet", "--lang", "es", "--checked")
    assert "Jugador 1 2.500.000 6.998,64 6.998,64 5.000,00 6.998,64" in " ".join(result.out.split())
    assert result.err.startswith('Revisa: Confirmado en Revisado: "Jugador 2" tiene muy pocas fichas')
    assert refusal("deal", *TABLE, "--play-for", "9000", "--lang=es").endswith("El máximo es 8.000,00.\n")


@pytest.mark.slow
@pytest.mark.parametrize(("players", "needs_add_in"), [(60, False), (61, True)])
def test_up_to_sixty_players_need_no_add_in(run, players, needs_add_in):
    out = run("deal", "--stacks", ";".join(["500"] * players), "--prizes", str(10 * players)).out
    assert ("needs the add-in" in out) == needs_add_in
    assert filled(EmbeddedBook("deal.xlsx"), "Payout") == [10] * players


def test_warnings_go_to_standard_error(run):
    result = run("deal", "--stacks", "25;8;0", "--prizes", "70;30;10", "--no-sheet")
    assert (result.code, result.err) == (0, 'Check: Paid with no chips: "Player 3".\n')


def test_names_are_printed_as_they_are(run):
    out = run("deal", *TABLE, "--names", "[bold]x[/bold];:smile:;\x1b[31mred", "--no-sheet").out
    assert "[bold]x[/bold]" in out
    assert ":smile:" in out
    assert "\x1b" not in out


@pytest.mark.slow
def test_a_file_is_replaced_only_with_force(run, refusal):
    Path("deal.xlsx").write_text("mine")
    assert "--force" in refusal("deal", *TABLE, "--out", "deal.xlsx")
    assert "Wrote deal-2.xlsx" in run("deal", *TABLE, "--add-in").out
    assert Path("deal.xlsx").read_text() == "mine"
    run("deal", *TABLE, "--out", "deal.xlsx", "--force", "--add-in")
    assert Path("deal.xlsx").read_bytes() == Path("deal-2.xlsx").read_bytes()


@pytest.mark.slow
def test_a_failed_write_leaves_the_old_file_whole(refusal, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    Path("deal.xlsx").write_text("mine")
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "the disk is full" in refusal("deal", *TABLE, "--out", "deal.xlsx", "--force", "--add-in")
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("deal.xlsx", "mine")]


@pytest.mark.slow
def test_a_large_field_gets_the_add_in_sheet(deal):
    stacks, prizes = [1000 + 37 * seat for seat in range(120)], range(11_900, -1, -100)
    result = deal("--stacks", ";".join(map(str, stacks)), "--prizes", ";".join(map(str, prizes)), "--out", "field.xlsx")
    assert each(result, "icm") == pytest.approx([100 * value for value in by_duels(stacks)])
    saved = openpyxl.load_workbook("field.xlsx", data_only=True)
    [(tab, cells)] = saved.defined_names["Payout"].destinations
    assert [cell.value for (cell,) in saved[tab][cells.replace("$", "")]] == each(result, "payout")


@pytest.mark.slow
def test_a_field_too_large_for_formulas_gets_fixed_figures_that_read_back(run, deal):
    stacks = [1000 + 7 * seat for seat in range(600)]
    Path("field.csv").write_text(
        "chips,prize\n" + "".join(f"{stack},{599 - seat}\n" for seat, stack in enumerate(stacks))
    )
    out = run("deal", "field.csv", "--round-to", "0.05", "--lang", "es").out
    assert "400 jugadores más" in out
    assert "cifras fijas" in out
    book = EmbeddedBook("deal.xlsx")
    assert filled(book, "IcmDeal") == pytest.approx(list(by_duels(stacks)))
    assert filled(book, "EvenChop") == [299.5] * 600
    assert filled(book, "ChipChop") == pytest.approx([179_700 * stack / sum(stacks) for stack in stacks])
    assert book.get("Status").startswith("OK. Falta pagar: 179.700,00")
    assert each(deal("deal.xlsx"), "payout") == filled(book, "Payout")
