"""Tonight's pool, its ladder of prizes, and a save."""

from pokersheets.core.deal.inputs import CELLS, COUNTS, LADDER, PRIZES

from ...kit import Area, Book, Column, Expr, Flow, Text, cents, first_of, fx, join, phrase, styles
from ...kit.banner import OK
from ..formulas.desk import ALREADY_PAID, Desk
from ..formulas.results import Results
from .form import REMARK, Form, column_for, list_table
from .pages import PLACE, TO_PAY, if_used, working_tab

_WIDTHS: list[float] = [6.5, 12, 9.5, 13, 9.5, 14, 1, 24, 11, 0.5, 28, 1, 23, 12]
_TITLE = Text("Prizes: type amounts or percentages from first place down, or ask for a suggestion")
_SAVED = Text(". Place {place} now gets {amount:,.2f}. The prizes still total {total:,.2f}.")
_SIDE = ("PrizePool", *COUNTS, "AddedToPool", "HeldFromPool", "SuggestPrizes", "PlacesPaid", "RoundPrizesTo")
_SAVE = ("SaveAmount", "SaveFromTop", "SaveIsTrial")
_ROW = 17


def draw_prizes(book: Book, form: Form, results: Results, desk: Desk) -> None:
    rows = len(results.ladder.prizes)
    page = working_tab(book, PRIZES, _TITLE, _WIDTHS, results.status.of_prizes, rows=rows, status_name="PrizesStatus")
    table, _, terms, _, pool = page.split(6, 1, 4, 1, 2)
    _draw_ladder(table, form, results, desk)
    _draw_terms(terms, form, results)
    _draw_pool(pool, form, results)


def _draw_ladder(page: Flow, form: Form, results: Results, desk: Desk) -> None:
    column, ladder, places = results.workings.column, results.ladder, results.entries.places
    has_save = results.has_ladder & (ladder.save > 0)
    pays = column("prize shown", lambda prize: fx.IF(results.has_ladder & (prize > 0), prize, ""), ladder.prizes)
    with_save = column("save shown", lambda prize: fx.IF(has_save & (prize > 0), prize, ""), ladder.with_save)
    with_save.named("SaveLadder")
    changes = column(
        "change shown",
        lambda new, old: fx.IF(has_save & new.ne(old), cents(new - old), ""),
        ladder.with_save,
        ladder.before_save,
    )

    def state(place: Area, prize: Area, name: Area, nameless: Area) -> Expr:
        in_deal = place <= results.seats.left
        return first_of(
            (prize.eq("") | ~results.is_payable, ""),
            (in_deal, Text("In the deal")),
            (nameless, ALREADY_PAID),
            otherwise=name,
        )

    states = column("state", state, places, pays, desk.takers, results.finishers.is_nameless)
    numbers, *inputs, paid, changed, stated = list_table(
        page,
        [
            Column(PLACE, styles.WHOLE.but(align="center")),
            *map(column_for, LADDER),
            Column(Text("Pays"), TO_PAY),
            Column(if_used(changes, Text("Save")), styles.GAIN),
            Column("", styles.INDENTED),
        ],
        len(places),
        _ROW,
    )
    numbers.named("PrizeRows")
    form.lists(LADDER, inputs)
    form.show(paid, pays).named("Ladder")
    form.show(changed, changes)
    form.show(stated, states)
    paid.highlight(stated.relative().eq(ALREADY_PAID), styles.Highlight(styles.GREY, styles.BAND))
    inputs[0].select()


def _draw_terms(page: Flow, form: Form, results: Results) -> None:
    page.take().merged(Text("Optional: have the sheet work them out"), styles.HEADER.but(indent=1))
    page.take()
    for name in (*_SIDE, *_SAVE):
        remark = None
        if name in COUNTS:
            on_roster, count = (
                column[COUNTS.index(name)] for column in (results.pool.is_on_roster, results.pool.count)
            )
            counted = phrase(Text("The Players tab has {n:,.0f}."), n=count)
            remark = fx.IF(on_roster, counted, Text("How many. Prices are on Set-up.") if name == COUNTS[0] else "")
        form.line(page.take(), name, remark)
    ladder = results.ladder
    saved = phrase(_SAVED, place=ladder.facts["places_with_money"] + 1, amount=ladder.save, total=ladder.total)
    state = first_of((ladder.save.eq(0), ""), (results.has_ladder, join(OK, saved)), otherwise=Text("See above."))
    page.take().merged(state, REMARK).named("SaveStatus")


def _draw_pool(page: Flow, form: Form, results: Results) -> None:
    pool = results.pool
    page.take().merged(Text("The prize pool"), styles.HEADER.but(indent=1))
    page.take()
    for name, label, amount in (
        ("TakenIn", Text("Taken in"), pool.taken),
        ("HouseFees", Text("less house fees"), pool.fees),
        ("BountyPool", Text("less bounties"), pool.bounties),
        ("ForStaff", Text("less the share for staff"), pool.staff),
        (None, Text("less what is held back"), pool.held),
        ("Overlay", Text("plus the overlay"), pool.overlay),
        (None, Text("plus what is added"), pool.added),
        ("PoolForPrizes", Text("Prize pool"), pool.prizes),
    ):
        shown = fx.IF(results.has_pool & fx.ROUND(amount, 2).ne(0), amount, "")
        cell = page.figure(label, shown, TO_PAY if amount is pool.prizes else styles.MONEY).row_height(_ROW)
        if name:
            cell.named(name)
    for name in ("Event", "EventDate"):
        page.take().merged(CELLS[name].label, styles.NOTE.but(vertical="bottom", indent=1))
        form.cell(page.take(), name)
