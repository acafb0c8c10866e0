"""The agreement to print and sign."""

from pokersheets.core.settlement import Method

from ..kit import Area, Book, Column, Expr, Flow, T, Term, first_of, fx, join, phrase, styles
from .banner import is_ok
from .deal_tab import MOST_ON_ONE_PAGE, PLAYER, STACK, TOTAL
from .entries import Entries
from .form import Form
from .pool import Pool
from .results import Results
from .scratch import Scratch, money, when_number

_DIRECTOR = T("Tournament director", "Director del torneo")
_BODY = styles.TEXT.but(size=12)
_ROWS_AFTER_PLAYERS = 3  # The total, a gap, and the director.


class AgreementTab:
    def __init__(self, book: Book, rows: int) -> None:
        self._rows = rows
        self._page = book.sheet(
            T("Agreement", "Contrato"), [30, 16, 17, 17, 3, 34], one_page=rows <= MOST_ON_ONE_PAGE
        ).flow()

    def show(self, scratch: Scratch, form: Form, entries: Entries, pool: Pool, results: Results, status: Area) -> None:
        page, payable = self._page, is_ok(status)
        page.title(T("Deal agreement", "Acuerdo de reparto"))
        heading = page.take().row_height(28)
        heading.part(width=page.width - 1).merged(entries.single["Event"], _BODY.but(size=14, bold=True, shrink=True))
        date = form.cells["EventDate"]
        heading[-1].put(fx.IFERROR(fx.IF(date.eq(""), "", date), ""), styles.DATE.but(size=12))
        not_ready = join(T("Not ready to sign. ", "Aún no se puede firmar. "), status)
        terms = page.note(fx.IF(payable, _terms(entries, pool), not_ready), _BODY, lines=4).named("AgreementTerms")
        terms.highlight(fx.NOT(payable), styles.BAD)
        page.note(fx.IF(payable, _title(entries, pool), ""), _BODY.but(bold=True), lines=1).named("AgreementTitle")
        page.gap()
        self._show_players(scratch, page, entries, pool, results)

    def _show_players(self, scratch: Scratch, page: Flow, entries: Entries, pool: Pool, results: Results) -> None:
        rows, count = self._rows + _ROWS_AFTER_PLAYERS, entries.players
        names, stacks, amounts, if_they_win, _, signatures = page.table(
            [
                Column(PLAYER, _BODY.but(shrink=True, vertical="bottom")),
                Column(STACK, styles.WHOLE.but(size=12, vertical="bottom")),
                Column(T("Paid now", "Cobra ahora"), styles.MONEY.but(size=12, bold=True, vertical="bottom")),
                Column(
                    fx.IF(pool.play_for > 0, T("Total if they win", "Total si gana"), ""),
                    styles.MONEY.but(size=12, vertical="bottom"),
                ),
                Column(""),
                Column(T("Signature", "Firma")),
            ],
            rows,
            ruled=False,
        )
        names.row_height(23)
        page.sheet.repeat_when_printed(names.part(row=-1))
        lines = scratch.listed("agreement: line", range(1, rows + 1))
        seats = scratch.column(
            "agreement: seat", lambda line: fx.IF(line <= count, fx.MATCH(line, entries.seat_order, 0), ""), lines
        )

        def listed(source: Area, line: Area, seat: Area, total: Term, director: Term = "") -> Expr:
            return first_of(
                (fx.ISNUMBER(seat), fx.INDEX(source, seat)),
                (line.eq(count + 1), total),
                *([(line.eq(count + _ROWS_AFTER_PLAYERS), director)] if isinstance(director, T) else []),
                otherwise="",
            )

        paid = fx.IF(fx.COUNT(results.payout) > 0, fx.SUM(results.payout), "")
        pairs = list(zip(lines, seats, strict=True))
        names.fill(listed(entries.labels, *pair, TOTAL, _DIRECTOR) for pair in pairs)
        stacks.fill(listed(entries.stacks, *pair, entries.chips_counted) for pair in pairs)
        amounts.fill(listed(results.payout, *pair, paid) for pair in pairs)
        if_they_win.fill(when_number(seat, fx.INDEX(results.if_they_win, seat)) for seat in seats)

        name = names.relative(fixed_column=True)
        is_total = fx.AND(name.eq(TOTAL), names.part(row=1).relative(fixed_column=True).eq(""))
        names.through(if_they_win).highlight(is_total, styles.Highlight(fill=styles.PALE_GREEN, bold=True))
        signatures.highlight(fx.AND(name.ne(""), fx.NOT(is_total)), styles.Highlight(line_under=styles.INK))


def _terms(entries: Entries, pool: Pool) -> Expr:
    currency = entries.single["Currency"]

    def cash(amount: Expr) -> Expr:
        return join(money(amount), fx.IF(currency.eq(""), "", join(" ", currency)))

    def if_any(amount: Expr, sentence: T) -> Expr:
        return fx.IF(amount > 0, phrase(sentence, amount=cash(amount)), "")

    blend = phrase(
        T("{icm}% by ICM and {chips}% by chip chop", "un {icm} % por ICM y un {chips} % por fichas"),
        icm=fx.ROUND(entries.blend * 100, 2),
        chips=fx.ROUND(100 - entries.blend * 100, 2),
    )
    ways: dict[Method, Term] = {
        Method.ICM: T("by the Independent Chip Model (ICM)", "según el Modelo Independiente de Fichas (ICM)"),
        Method.CHIP_CHOP: T("by chip chop", "por fichas"),
        Method.EVEN: T("in equal parts", "a partes iguales"),
        Method.BLEND: blend,
        Method.NEGOTIATED: T("as they have negotiated", "según lo negociado"),
    }
    agreement = phrase(
        T(
            "The {count} players below agree to share {amount} {way}, in the amounts shown, in place of the prizes "
            "announced.",
            "Los {count} jugadores abajo firmantes acuerdan repartirse {amount} {way}, con los importes indicados, "
            "en lugar de los premios anunciados.",
        ),
        count=entries.players,
        amount=cash(pool.shared),
        way=fx.CHOOSE(entries.method, *(ways[method] for method in Method)),
    )
    return join(
        agreement,
        if_any(pool.bounties, T(" That includes {amount} of bounties.", " Se incluyen {amount} de recompensas.")),
        if_any(
            pool.tip,
            T(" From it they give {amount} as a tip or fee.", " De ahí ceden {amount} como propina o comisión."),
        ),
        if_any(
            pool.play_for,
            T(
                " They play on for another {amount}, which goes to the winner.",
                " Siguen jugando por otros {amount}, que serán para quien gane.",
            ),
        ),
    )


def _title(entries: Entries, pool: Pool) -> Expr:
    named, largest = entries.single["TitleGoesTo"], fx.MAX(entries.stacks)
    leader = fx.INDEX(entries.labels, fx.MATCH(largest, entries.stacks, 0))
    holder = first_of(
        (named.ne(""), named),
        (pool.play_for > 0, T("the player who wins", "quien gane")),
        (fx.SUMPRODUCT(entries.stacks.eq(largest) * 1) > 1, "_" * 30),
        otherwise=join(leader, T(", the chip leader", ", líder en fichas")),
    )
    return phrase(T("The title goes to {holder}.", "El título es para {holder}."), holder=holder)
