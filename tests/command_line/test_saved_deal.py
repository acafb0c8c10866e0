"""Reading a deal sheet back. The files in released/ were saved by a release: never write them again."""

import re
from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment

from pokersheets.core.deal.inputs import INPUTS, OWN_TERMS
from pokersheets.xlsx.file.archive import unpack, zipped
from support.deal_sheet import addresses, fill, filled
from support.open_book import EmbeddedBook
from support.templates import cells_named

pytestmark = pytest.mark.slow
FOLDER = Path(__file__).parent / "released"
RELEASED = {
    # A quarter ICM and the rest chip chop, less 2,000 to play for, plus 1,000 of bounties, less a tip of 380, to 10.
    "format-1-en": [7270, 6020, 5330],
    "format-1-es-add-in": [7270, 6020, 5330],
    # A pool of 20,000 pays 50%, 30%, 15% and 5%. With 2,000 to play for, the chip chop is 6,750 and 7,250, or 7,000 and
    # 7,400 with their own bounties. Seat A gets 200 of that from Seat B. The tip of 184 leaves them 7,108 each, and the
    # odd 6 goes to it too. The two who are out get their prizes as posted, where version 2 cut them to 990 and 2,970.
    "format-2-en": [7110, 7100, 1000, 3000],
    # Two seats among three. Seat B has refused one.
    "format-2-es-satellite": [839, 675, 486],
    # Eight buy-ins of 100 + 10, two rebuys of 50 and 100 added pay 500, 300 and 200, less a save of 50 off first prize.
    # The chip chop of 450, 300 and 200 is 375, 305 and 270. Seat A gets 23 more, and the others give 12 and 11.
    "format-3-en": [398, 293, 259],
    # No deal: it pays by place.
    "format-3-es-no-deal": [],
}
TABLE = ("--stacks", "5000;3000;2000", "--prizes", "5000;3000;2000")


def payouts(result):
    return [player["payout"] for player in result["players"]]


def by_name(result):
    return {player["name"]: player["payout"] for player in result["players"]}


def edited(sample="format-1-en", edit=lambda workbook: None, **changes):
    workbook = openpyxl.load_workbook(FOLDER / f"{sample}.xlsx")
    for name, values in changes.items():
        for cell, value in zip(
            cells_named(workbook, name), values if isinstance(values, list) else [values], strict=False
        ):
            cell.value = value
    edit(workbook)
    workbook.save("edited.xlsx")
    # A spreadsheet saves a value beside each formula, and openpyxl does not.
    parts = unpack(Path("edited.xlsx").read_bytes())
    valued = {
        name: re.sub(rb"(League!A1|PlayFor/100|47\*100)</f><v ?/>", rb"\1</f><v>5</v>", part)
        for name, part in parts.items()
    }
    Path("edited.xlsx").write_bytes(zipped(valued))
    return "edited.xlsx"


def saved(workbook, name):
    cells = (cell.value for cell in cells_named(workbook, name) if cell.value not in (None, ""))
    return [{"Mezcla": "Mixto"}.get(cell, cell) for cell in cells]


def typed_in(path, *names):
    workbook = openpyxl.load_workbook(path)
    return [saved(workbook, name) for name in names]


@pytest.mark.parametrize("sample", RELEASED)
def test_a_released_sheet_opens_whole(run, deal, sample):
    assert payouts(deal(FOLDER / f"{sample}.xlsx")) == RELEASED[sample]
    assert run("deal", FOLDER / f"{sample}.xlsx").out.endswith("Wrote deal.xlsx.\n")
    old, new = (openpyxl.load_workbook(path, data_only=True) for path in (FOLDER / f"{sample}.xlsx", "deal.xlsx"))
    assert saved(new, "Status")[0].startswith("OK")
    assert saved(new, "Payout") == RELEASED[sample]
    assert saved(old, "Payout") == ([7130, 7120, 990, 2970] if sample == "format-2-en" else RELEASED[sample])
    assert set(old.defined_names) <= set(new.defined_names)
    for name in set(old.defined_names) & {
        *INPUTS,
        "IcmDeal",
        "ChipChop",
        "Ladder",
        "PoolForPrizes",
        "StillToPay",
        "Net",
    }:
        if was := saved(old, name):
            assert saved(new, name) == [
                pytest.approx(cell) if isinstance(cell, int | float) else cell for cell in was
            ], name


def test_every_released_sheet_is_tested():
    assert sorted(path.stem for path in FOLDER.glob("*.xlsx")) == list(RELEASED)


def test_a_night_with_no_deal_is_paid_by_place(deal):
    result = deal(FOLDER / "format-3-es-no-deal.xlsx")
    assert [tuple(one.values()) for one in result["finishers"]] == [("Seat C", 2, 300, 0), ("Seat B", 3, 200, 200)]
    assert result["still_to_pay"] == 800


@pytest.mark.parametrize("sample", ["format-1-en", "format-2-en", "format-3-en"])
def test_a_sheet_filled_and_saved_in_libreoffice(deal, office, tmp_path, sample):
    with office.open(FOLDER / f"{sample}.xlsx") as book:
        names = openpyxl.load_workbook(FOLDER / f"{sample}.xlsx", read_only=True).defined_names
        typed = {"Players": ["Seat A", None, "Seat B", "Seat C"], "Stacks": [25, None, 15, 10], "Agreed": [8025]}
        fill(book, only=names, **typed, Method="Negociado", RoundTo=100)
        book.set_formula("RoundTo", "=4*25")
        book.recalculate()
        book.save_as(tmp_path / "saved.xlsx")
        assert filled(book, "Payout") == [8025, 6375, 5600]
    assert payouts(deal("saved.xlsx", "--out", "saved.xlsx", "--force")) == [8025, 6375, 5600]
    assert typed_in("saved.xlsx", "RoundTo") == [["=4*25"]]


@pytest.mark.parametrize("as_in_excel", [False, True])
@pytest.mark.parametrize("sample", ["format-1-en", "format-2-en", "format-3-en"])
def test_a_figure_that_was_cut_is_read_where_it_landed(deal, office, tmp_path, sample, as_in_excel):
    at = addresses(path := FOLDER / f"{sample}.xlsx")
    with office.open(path) as book:
        fill(book, only=at, Prizes=[3000, 2000, 1000], Bounties=200)
        book.cut(at["Bounties"], at["Tip"], as_in_excel=as_in_excel)
        book.save_as(tmp_path / "cut.xlsx")
    result = deal("cut.xlsx")
    assert (sum(payouts(result)), result["tip"], result["bounties"]) == (pytest.approx(5800), 200, 0)


@pytest.mark.parametrize("row", [11, 17])
def test_a_row_deleted_from_an_old_sheet_is_not_taken_for_a_cut(refusal, office, tmp_path, row):
    with office.open(FOLDER / "format-2-en.xlsx") as book:
        book.delete_rows("Terms", row, 1)
        book.save_as(tmp_path / "short.xlsx")
    assert "have been deleted" in refusal("deal", "short.xlsx")


@pytest.mark.parametrize("sample", ["format-2-es-satellite", "format-3-es-no-deal"])
def test_players_pasted_past_the_last_row_get_rows_of_their_own(deal, sample):
    def paste(workbook):
        first = cells_named(workbook, "Stacks")[0]
        for row in range(35):
            first.offset(row).value = 1000

    changes = {name: [None] * 4 for name in ("Roster", "OutInPlace", "PaidOut", "RosterBuyIns") if "3" in sample}
    changes |= {"TakesSeat": [None] * 3, "SeatValue": None, "EntryPrice": None, "Prizes": [3000, 500, None]}
    assert payouts(deal(edited(sample, paste, **changes), "--out", "more.xlsx")) == [100] * 35
    assert filled(EmbeddedBook("more.xlsx"), "Payout") == [100] * 35


def test_options_override_a_saved_sheet(deal):
    terms = ("--method", "chip", "--play-for", "0", "--tip", "0", "--bounties", "0", "--cash", "20000", "--save", "0")
    result = deal(edited(PlayFor="to be agreed"), *terms, "--stacks", "1M;1.5M;2.5M", "--agreed", ";")
    assert by_name(result) == {"Seat A": 5600, "Seat B": 6400, "Seat C": 8000}


def test_an_old_save_amends_the_prizes_unless_the_cash_shows_that_it_was_not_made(deal):
    assert deal(edited("format-2-en"))["prizes"] == [10_000, 6000, 3000, 1000]
    # In units of 50, the top two give 50 each.
    assert deal(edited("format-2-en", CashToPay=None))["prizes"] == [9950, 5950, 3000, 1000, 100]


def test_an_old_re_entry_keeps_the_fee_and_the_bounty_that_it_inherited(deal):
    deal(edited("format-2-en", ReEntryFee=None, ReEntryPrice=120), "--out", "new.xlsx")
    assert typed_in("new.xlsx", "ReEntryFee", "ReEntryBounty") == [[10], [10]]


def test_old_terms_go_on_the_roster_by_name(deal):
    deal(FOLDER / "format-2-en.xlsx", "--out", "new.xlsx")
    rows = zip(
        *(
            [cell.value for cell in cells_named(openpyxl.load_workbook("new.xlsx"), name)[:4]]
            for name in ("Roster", *OWN_TERMS[:3])
        ),
        strict=True,
    )
    assert list(rows) == [
        ("Seat A", 250, 200, None),
        ("Seat B", 150, None, None),
        ("Seat C", None, None, 4000),
        ("Seat D", None, None, 9000),
    ]


def test_a_version_1_sheet_still_pays_what_it_did(deal):
    assert payouts(deal(edited(Players="Media"))) == RELEASED["format-1-en"]
    plain = dict.fromkeys(("PlayFor", "Bounties", "TipPercent", "CashToPay", "SaveAmount", "RoundTo"))
    assert payouts(deal(edited(**plain, Method="Even", Prizes=[0.5, 0.25, 0.15, None]))) == [0.3] * 3


def test_a_recount_in_a_new_order_moves_no_term(deal, refusal):
    first = deal("--names", "Ann;Bob;Cy", *TABLE, "--agreed", "4200", "--adjust", ";100", "--out", "first.xlsx")
    assert by_name(deal("first.xlsx", "--names", "Cy;Bob;Ann", "--stacks", "2000;3000;5000")) == by_name(first)
    assert payouts(deal("first.xlsx", "--names", "North;Bob;West")) == payouts(first)
    assert "changes the order" in refusal("deal", "first.xlsx", "--names", "Cy;Bob;Ann")
    assert '"Ann", who is not in --names' in refusal("deal", "first.xlsx", "--names", "Cy;Bob", "--stacks", "5;3")
    assert "neither at the table nor out" in refusal("deal", "first.xlsx", "--names", "Cy;Ann", "--stacks", "5;3")
    assert [path.name for path in Path().iterdir()] == ["first.xlsx"]


def test_stacks_given_as_an_option_replace_the_counts_by_colour(deal):
    result = deal(FOLDER / "format-2-en.xlsx", "--stacks", "56000;24000;0;0")
    assert [player["chip_chop"] for player in result["players"]] == [7650, 6750, 1000, 3000]


@pytest.mark.parametrize(
    ("sample", "changes", "words"),
    [
        ("format-1-en", {"FormatVersion": 4}, "Upgrade pokersheets"),
        ("format-1-en", {"Stacks": None}, 'Deal tab, cell C15: "Seat A" has no stack'),
        ("format-1-en", {"Players": "Grand Total"}, "is a total"),
        ("format-1-en", {"Tip": "#REF!"}, "cell H8 holds the error #REF!"),
        ("format-1-en", {"TipPercent": 2}, "from 0 to 1"),
        ("format-2-en", {"Stacks": 5}, "but 30,000 by colour"),
        ("format-2-en", {"Prizes": 20_000}, "given in two ways"),
        ("format-2-en", {"Agreed": 7000}, "only the Negotiated method pays"),
        ("format-2-es-satellite", {"TakesSeat": "quizá"}, "is not one of: no, yes"),
        ("format-3-en", {"PaidOut": 400}, "Players tab, cell G7"),
    ],
)
def test_faults_in_a_saved_sheet(refusal, sample, changes, words):
    assert words in refusal("deal", edited(sample, **changes), "--no-sheet")


@pytest.mark.parametrize("sample", ["format-2-en", "format-3-en"])
def test_a_stopped_sheet_is_converted_with_all_that_was_typed(refusal, sample):
    def type_formulas(workbook):
        (tip,), stacks = cells_named(workbook, "Tip"), cells_named(workbook, "Stacks")
        tip.value = f"=SUM('Deal'!{stacks[2].coordinate}:{stacks[5].coordinate})+PlayFor/100"

    changes = {"Stacks": ["=12*25+47*100", "lots"], "Notes": [None] * 9 + ["back at ten"]}
    assert "which has all that was typed" in refusal("deal", edited(sample, type_formulas, **changes))
    stacks, notes, tip = typed_in("deal.xlsx", "Stacks", "Notes", "Tip")
    assert (stacks[:2], notes, tip) == (changes["Stacks"], ["back at ten"], ["=SUM(C11:C14)+PlayFor/100"])
    assert (
        "cell C10: “Stack” is not a number" in saved(openpyxl.load_workbook("deal.xlsx", data_only=True), "Status")[0]
    )


def test_a_half_filled_sheet_is_converted(run):
    result = run("deal", edited("format-2-es-satellite", Stacks=[None] * 3, Prizes=[None] * 2))
    assert (result.code, typed_in("deal.xlsx", "Players", "SeatValue")) == (0, [["Seat A", "Seat B", "Seat C"], [1000]])


def own_tab(workbook):
    workbook.create_sheet("League")["A1"] = 5
    cells_named(workbook, "Notes")[0].value = "=League!A1"


def comment(workbook):
    cells_named(workbook, "Stacks")[0].comment = Comment("Counted twice", "Desk")


def margin_note(workbook):
    workbook["Deal"]["U12"] = "Owes 20"


@pytest.mark.parametrize(
    ("edit", "lost"),
    [
        (own_tab, 'the tab "League"; the formula in Deal tab, cell D9'),
        (comment, "comments"),
        (margin_note, "Deal tab, cell U12"),
    ],
)
def test_a_workbook_is_never_replaced_by_one_that_lacks_the_users_own_things(run, refusal, edit, lost):
    before = Path(path := edited("format-3-en", edit)).read_bytes()
    assert f"the new sheet would lack {lost}." in refusal("deal", path, "--out", path, "--force")
    assert "is not replaced" in refusal("deal", *TABLE, "--out", path, "--force")
    assert f"Wrote deal.xlsx. Only edited.xlsx has {lost}." in run("deal", path).out
    assert Path(path).read_bytes() == before


def test_another_nights_sheet_is_never_replaced(run, refusal):
    run("deal", "--names", "Ann;Bob;Cy", *TABLE)
    run("deal", "--names", "Dee;Eve;Flo", *TABLE)
    first = Path("deal.xlsx").read_bytes()
    assert "Wrote deal-3.xlsx" in run("deal", "deal-2.xlsx", "--tip", "100", "--force").out
    for source in (["deal-2.xlsx"], TABLE):
        assert "another night's sheet" in refusal("deal", *source, "--out", "deal.xlsx", "--force")
    assert "holds the last night" in refusal("deal", "deal.xlsx", "--new-night", "--out", "deal.xlsx", "--force")
    assert Path("deal.xlsx").read_bytes() == first
    recount = ("--names", "Cy;Ann", "--stacks", "6;4", "--prizes", "5000;3000;2000")
    assert run("deal", *recount, "--out", "deal.xlsx", "--force").code == 0
    assert "Wrote deal.xlsx" in run("deal", "deal.xlsx", "--tip", "100", "--force").out


def test_payments_and_other_workbooks_are_not_replaced_either(refusal):
    same_players = ("--names", "Seat A;Seat B;Seat C", *TABLE)
    assert "another night's" in refusal("deal", *same_players, "--out", edited("format-3-en", Event=None), "--force")
    openpyxl.Workbook().save("budget.xlsx")
    assert 'would lack the tab "Sheet"' in refusal("deal", *TABLE, "--out", "budget.xlsx", "--force")


def test_a_new_night_keeps_the_set_up_alone(run):
    assert run("deal", FOLDER / "format-3-en.xlsx", "--new-night").code == 0
    kept = {name for name, cells in zip(INPUTS, typed_in("deal.xlsx", *INPUTS), strict=True) if cells}
    tonight = {"Players", "Stacks", "Roster", "Adjust", "PaidOut", "SaveAmount", "AddedToPool", "Event", "EventDate"}
    assert (kept >= {"EntryPrice", "EntryFee", "Currency", "PrizePercents"}, kept & tonight) == (True, set())
