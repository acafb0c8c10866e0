"""The agreement to print and sign."""

from pokersheets.core.deal.inputs import AGREEMENT
from pokersheets.core.deal.terms import HeadsRule, Method

from ...kit import Area, Book, Column, Expr, Flow, Term, Text, count_of, first_of, fx, join, phrase, styles
from ...kit.banner import WARNING
from ..formulas.results import Results
from .form import HAIRLINE, Form
from .pages import BODY, MOST_ON_ONE_PAGE, PLAYER, STACK, TO_SHOW, TOTAL, draw_heading, draw_if_ready, then_below

_AGREE = Text("The {count} players below agree to share {amount} {way}, in place of the prizes announced.")
_NO_DEAL = Text("There is no deal. For one, type the names and stacks on the Deal tab.")
_SMALL = styles.TEXT.but(size=10, wrap=True, vertical="top")
_LINES_OF_WARNINGS = 6


def draw_agreement(book: Book, form: Form, results: Results) -> None:
    rows, status = len(results.payout), results.status
    page = book.tab(AGREEMENT, [22, 12, 13, 17, 27, 24], one_page=rows <= MOST_ON_ONE_PAGE, colour=TO_SHOW)
    draw_heading(page, Text("Deal agreement"), results)
    fault = first_of((status.fault.ne(""), status.fault), (results.seats.is_deal, ""), otherwise=_NO_DEAL)
    draw_if_ready(page, _terms(results), fault, Text("Not ready to sign. "), BODY, 6).named("AgreementTerms")
    has_title = results.has_deal & results.pot.seats.eq(0)
    page.note(fx.IF(has_title, _title(results), ""), BODY.but(bold=True)).named("AgreementTitle")
    warnings = join(*(fx.IF(text.eq(""), "", join(WARNING, text)) for text in results.checks.warnings))
    shown = fx.IF(results.has_deal, fx.TRIM(warnings), "")
    page.note(shown, _SMALL.but(color=styles.AMBER), _LINES_OF_WARNINGS).named("AgreementWarnings")
    page.gap(HAIRLINE)
    note = page.take()
    page.fit(note, str(form.night.cells.get("AgreementNote", "")), _SMALL)
    form.cell(note, "AgreementNote", style=_SMALL.but(number_format="General"))
    page.gap()
    _draw_players(page, form, results)


def _draw_players(page: Flow, form: Form, results: Results) -> None:
    entries, seats, amounts, pot = results.entries, results.seats, results.amounts, results.pot
    low = {"size": 12, "vertical": "bottom"}

    def remark(payout: Area, seat: Area, adjust: Area, bounty: Area) -> Expr:
        parts = (
            fx.IF(seat.eq(""), "", join(seat, ". ")),
            fx.IF(
                adjust.eq(0),
                "",
                phrase(Text("Adjusted by {change}. "), change=join(fx.IF(adjust > 0, "+", ""), fx.FIXED(adjust, 2))),
            ),
            fx.IF(
                (bounty > 0) & ~entries.chose("Method", Method.NEGOTIATED),
                phrase(Text("Includes {amount:,.2f} of bounties."), amount=bounty),
                "",
            ),
        )
        return fx.IF(fx.ISNUMBER(payout), join(*parts), "")

    remarks = results.workings.column("remark", remark, results.payout, results.seat, amounts.adjust, amounts.bounty)
    columns: list[tuple[Column, Area, Term, Term]] = [
        (Column(PLAYER, BODY.but(shrink=True, **low)), seats.labels, TOTAL, Text("Tournament director")),
        (Column(STACK, styles.WHOLE.but(**low)), results.stack, seats.chips_counted, ""),
        (
            Column(fx.IF(pot.seats > 0, Text("Value"), Text("Paid now")), styles.RESULT_MONEY.but(**low)),
            results.payout,
            fx.IF(results.has_deal, fx.SUM(results.payout), ""),
            "",
        ),
        (
            Column(fx.IF(pot.play_for > 0, Text("Total if they win"), ""), styles.MONEY.but(**low)),
            results.if_they_win,
            "",
            "",
        ),
        (Column("", styles.TEXT.but(size=10, vertical="bottom", indent=1, shrink=True)), remarks, "", ""),
    ]
    *areas, signatures = page.table(
        [*(column for column, *_ in columns), Column(Text("Signature"))], len(remarks) + 3, ruled=False
    )
    for area, (_, source, total, director) in zip(areas, columns, strict=True):
        lines = then_below(results.in_order(source), seats.players, total, "", director)
        form.show(area, results.workings.listed("on the agreement", lines))
    names = areas[0].row_height(21)
    names.part(row=-1).row_height(32).repeat_when_printed()
    name = names.relative(fixed_column=True)
    is_total = name.eq(TOTAL) & names.part(row=1).relative(fixed_column=True).eq("")
    names.through(areas[3]).highlight(is_total, styles.Highlight(fill=styles.PALE_GREEN, bold=True))
    signatures.highlight(name.ne("") & ~is_total, styles.Highlight(line_under=styles.INK))


def _terms(results: Results) -> Expr:
    entries, pot, amounts = results.entries, results.pot, results.amounts

    def if_any(amount: Expr, sentence: Text) -> Expr:
        return fx.IF(amount > 0, join(" ", phrase(sentence, amount=results.money(amount))), "")

    blend = entries.number("Blend") * 100
    ways: dict[Method, Term] = {
        Method.ICM: Text("by the Independent Chip Model (ICM)"),
        Method.CHIP_CHOP: Text("by chip chop"),
        Method.CAPPED_CHOP: Text("by chip chop, with nobody above first prize"),
        Method.EVEN: Text("in equal parts"),
        Method.BLEND: phrase(
            Text("{icm}% by ICM and {chips}% by chip chop"), icm=fx.ROUND(blend, 2), chips=fx.ROUND(100 - blend, 2)
        ),
        Method.NEGOTIATED: Text("as they have negotiated"),
    }
    # The sentence on the method names only the money that it shares. Negotiated amounts include the bounties.
    negotiated = entries.chose("Method", Method.NEGOTIATED)
    for_the_out = fx.SUMPRODUCT(amounts.is_posted * results.places.prize_if_out)
    on_top = fx.IF(negotiated, 0, pot.bounties)
    own_heads = fx.IF(entries.chose("HeadsRule", HeadsRule.OWN) & ~negotiated, pot.heads_in_deal, 0)
    agreement = phrase(
        _AGREE,
        count=results.seats.players,
        amount=results.money(pot.shared - on_top - for_the_out),
        way=fx.CHOOSE(entries.choice("Method"), *(ways[method] for method in Method)),
    )
    seats = phrase(
        Text("The prizes include seats worth {amount} each, {n} in all."),
        n=pot.seats,
        amount=results.money(pot.seat_value),
    )
    return join(
        agreement,
        if_any(for_the_out, Text("A further {amount} goes by finishing place to those with no chips.")),
        fx.IF(
            fx.SUMPRODUCT(amounts.adjust, amounts.adjust) > 0,
            join(" ", Text("The amounts are then adjusted as noted.")),
            "",
        ),
        if_any(pot.bounties - on_top, Text("That includes {amount} of bounties.")),
        if_any(on_top - own_heads, Text("They also share {amount} of bounties by chips.")),
        if_any(own_heads, Text("Each also keeps the bounty on their own head, {amount} in all.")),
        if_any(pot.heads_apart, Text("The {amount} of bounties on their heads is not part of this deal.")),
        if_any(amounts.tip, Text("They give {amount} as a tip or fee.")),
        if_any(pot.play_for, Text("They play on for another {amount}, which goes to the winner.")),
        fx.IF(pot.seats > 0, join(" ", seats), ""),
        " ",
        Text("Each accepts the amount shown."),
    )


def _title(results: Results) -> Expr:
    seats = results.seats
    named, largest = results.entries.typed["TitleGoesTo"], fx.MAX(seats.stacks)
    leader = fx.INDEX(seats.labels, fx.MATCH(largest, seats.stacks, 0))
    holder = first_of(
        (named.ne(""), named),
        (results.pot.play_for > 0, Text("the player who wins")),
        (count_of(seats.stacks.eq(largest)) > 1, "_" * 30),
        otherwise=phrase(Text("{name}, the chip leader"), name=leader),
    )
    return phrase(Text("The title goes to {holder}."), holder=holder)
