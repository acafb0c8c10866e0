"""Faults in what was typed. Each check is a formula that gives its message, or a blank."""

from collections.abc import Callable, Iterable

from pokersheets.core.rounding import LARGEST_POOL

from ..kit import Area, Expr, T, Term, first_of, fx, join, phrase
from .banner import STOP
from .deal_tab import DealTab
from .entries import NEGATIVE, NOT_A_NUMBER, Entries
from .form import Form
from .inputs import DEAL_INPUTS, INPUTS, TOTAL_LABELS, Input, Kind
from .pool import Pool
from .prizes_tab import PrizesTab
from .scratch import Scratch, cents, money

_MARKS = (
    (
        NOT_A_NUMBER,
        T("is not a number. Type it again, with digits only.", "no es un número. Escríbelo solo con cifras."),
    ),
    (NEGATIVE, T("is negative.", "es negativo.")),
)
_TOO_LARGE = T("is too large.", "es demasiado grande.")
_MOVED = T(
    "Rows were inserted or cells were moved in a list. Undo that, or start from a new copy.",
    "Se han insertado filas o movido celdas en una lista. Deshazlo o empieza con una copia nueva.",
)
_DELETED = T(
    "A row that the sheet needs was deleted. Undo that, or start from a new copy.",
    "Se ha eliminado una fila necesaria. Deshazlo o empieza con una copia nueva.",
)


def stop(condition: Term, message: Term) -> Expr:
    return fx.IF(condition, join(STOP, message), "")


def first_message(scratch: Scratch, label: str, messages: Iterable[Term]) -> Area:
    """A cell with the first of the messages that is not blank."""
    # A check that fails to calculate would hide those after it.
    listed = scratch.listed(label, (fx.IFERROR(message, join(STOP, _DELETED)) for message in messages))
    found = scratch.running_count(f"{label} so far", lambda message: message.ne(""), listed)
    return scratch.cell(f"first of the {label}", fx.IFERROR(fx.INDEX(listed, fx.MATCH(1, found, 0)), ""))


def first_row(scratch: Scratch, label: str, holds: Callable[..., Expr], rows: Area, *sources: Area) -> Area:
    """A cell with the first of `rows` in which `holds` of the sources' cells, or 0."""
    hits = scratch.column(label, lambda row, *cells: fx.IF(holds(*cells), row, ""), rows, *sources)
    return scratch.cell(f"first {label}", fx.MIN(hits))


def row_label(deal_tab: DealTab, entries: Entries, seat: Expr) -> Expr:
    """Such as: Row 17 (Seat C)."""
    name = fx.INDEX(entries.names, seat)
    row = phrase(T("Row {row}", "Fila {row}"), row=_sheet_row(deal_tab.stacks, seat))
    return join(row, fx.IF(name.eq(""), "", join(" (", fx.LEFT(name, 40), ")")))


def prize_fault(scratch: Scratch, entries: Entries, prizes_tab: PrizesTab) -> Area:
    """The first fault in the prizes, which stops a save as well as a deal."""
    prizes = entries.prizes
    # Above the first prize is the header, which is text; below the last is an empty cell.
    place = first_row(
        scratch,
        "bad prize",
        lambda prize: fx.OR(_is_marked(prize), _is_gap(prize, prize.part(row=1)), _rises(prize, prize.part(row=-1))),
        entries.places,
        prizes,
    )
    prize = fx.INDEX(prizes, place)
    what = first_of(
        (_is_marked(prize), join(T("the prize ", "el premio "), _meaning(prize))),
        (prize.eq(""), T("the prize is empty, but there are more below it.", "falta el premio y hay más debajo.")),
        otherwise=T(
            "the prize is more than the one above. List them from first place down.",
            "el premio es mayor que el anterior. Escríbelos desde el primer puesto.",
        ),
    )
    where = T("Prizes tab, row {row} (place {place}): {what}", "Pestaña Premios, fila {row} (puesto {place}): {what}")
    return first_message(
        scratch,
        "faults in prizes",
        [
            stop(fx.IFERROR(fx.ROWS(prizes_tab.prizes) > len(prizes), True), _MOVED),
            stop(place > 0, phrase(where, row=_sheet_row(prizes_tab.prizes, place), place=place, what=what)),
            fx.IF(
                fx.SUM(prizes) > 0,
                "",
                T("Type the prizes on the Prizes tab.", "Escribe los premios en la pestaña Premios."),
            ),
        ],
    )


def input_fault(scratch: Scratch, form: Form, deal_tab: DealTab, entries: Entries, pool: Pool, in_prizes: Area) -> Area:
    """The first fault that leaves nothing to calculate."""
    no_players = T(
        "Type the name and stack of each player below.", "Escribe abajo el nombre y las fichas de cada jugador."
    )
    too_much = phrase(
        T(
            "{amount} is too much to leave to play for. The most is {most}, which is first prize less second.",
            "{amount} es demasiado para dejar en juego. El máximo es {most}: el primer premio menos el segundo.",
        ),
        amount=money(pool.play_for),
        most=money(pool.most_to_play_for),
    )
    cash = entries.single["CashToPay"]
    wrong_cash = phrase(
        T(
            "The cash still to pay is {cash}, but the prizes left and the bounties total {owed}.",
            "El efectivo por pagar es {cash}, pero los premios pendientes y las recompensas suman {owed}.",
        ),
        cash=money(fx.N(cash)),
        owed=money(pool.owed),
    )
    return first_message(
        scratch,
        "faults in input",
        [
            stop(_was_rearranged(deal_tab), _MOVED),
            _seat_fault(scratch, deal_tab, entries),
            in_prizes,
            *single_faults(form, entries, DEAL_INPUTS),
            fx.IF(entries.players < 2, no_players, ""),
            stop(entries.live_players.eq(0), T("Every stack is 0.", "Ningún jugador tiene fichas.")),
            stop(pool.owed > LARGEST_POOL, T("The prizes are too large.", "Los premios son demasiado grandes.")),
            stop(pool.play_for > pool.most_to_play_for, too_much),
            stop(
                pool.tip > pool.shared,
                T("The tip is more than there is to share.", "La propina supera lo que se reparte."),
            ),
            stop(fx.AND(fx.ISNUMBER(cash), cents(fx.N(cash) - pool.owed).ne(0)), wrong_cash),
        ],
    )


def single_faults(form: Form, entries: Entries, inputs: Iterable[Input]) -> Iterable[Expr]:
    for one in inputs:
        if one.kind in (Kind.TEXT, Kind.DATE):
            continue
        cell, value = form.cells[one.name], entries.single[one.name]
        where = phrase(
            T("{tab} tab, row {row}: ", "Pestaña {tab}, fila {row}: "), tab=cell.sheet.name, row=fx.ROW(cell)
        )
        named = join(where, '"', one.label, '" ')
        if one.kind is Kind.METHOD:
            yield stop(
                entries.method.eq(0), join(where, T("choose a method from the list.", "elige un método de la lista."))
            )
            continue
        yield stop(_is_marked(value), join(named, _meaning(value)))
        if one.kind is Kind.PERCENT:
            yield stop(fx.N(value) > 1, join(named, T("is over 100%.", "supera el 100 %.")))
        if one.name == "RoundTo":
            whole_cents = T(
                "must be a whole number of cents, above 0.", "debe ser un número entero de céntimos, mayor que 0."
            )
            yield stop(entries.unit_is_bad, join(named, whole_cents))
        if (percent := f"{one.name}Percent") in INPUTS:
            twice = T(
                "is given as an amount and as a percentage. Keep one.",
                "figura como importe y como porcentaje. Deja uno.",
            )
            yield stop(fx.AND(fx.N(value) > 0, entries.number(percent) > 0), join(named, twice))


def _seat_fault(scratch: Scratch, deal_tab: DealTab, entries: Entries) -> Expr:
    def faults(name: Expr, stack: Expr, agreed: Expr) -> list[tuple[Expr, Term]]:
        is_total = fx.ISNUMBER(
            fx.FIND(join("|", fx.LOWER(fx.SUBSTITUTE(name, ":", "")), "|"), f"|{'|'.join(TOTAL_LABELS)}|")
        )
        return [
            (_is_marked(stack), join(T("the stack ", "el número de fichas "), _meaning(stack))),
            (fx.AND(name.ne(""), stack.eq("")), T("there is a name but no stack.", "hay un nombre sin fichas.")),
            (
                is_total,
                T("this is a total, not a player. Clear the row.", "es un total, no un jugador. Borra la fila."),
            ),
            (_is_marked(agreed), join(T("the agreed amount ", "el importe acordado "), _meaning(agreed))),
            (
                fx.AND(agreed.ne(""), stack.eq("")),
                T("there is an agreed amount but no stack.", "hay un importe acordado sin fichas."),
            ),
        ]

    columns = (entries.names, entries.stacks, entries.agreed)
    seat = first_row(
        scratch, "bad seat", lambda *cells: fx.OR(*(holds for holds, _ in faults(*cells))), entries.seats, *columns
    )
    what = first_of(*faults(*(fx.INDEX(column, seat) for column in columns)), otherwise="")
    return stop(seat > 0, join(row_label(deal_tab, entries, seat), ": ", what))


def _was_rearranged(deal_tab: DealTab) -> Expr:
    """An inserted row has no formulas, and a list that has moved pairs a stack with the wrong name."""
    numbers = deal_tab.numbers
    misplaced = (
        fx.OR(fx.ROWS(column).ne(fx.COUNT(numbers)), _sheet_row(column, 1).ne(_sheet_row(numbers, 1)))
        for column in (deal_tab.players, deal_tab.stacks, deal_tab.agreed)
    )
    return fx.IFERROR(fx.OR(fx.ROWS(numbers) > len(numbers), *misplaced), True)


def _sheet_row(column: Area, position: Term) -> Expr:
    return fx.ROW(fx.INDEX(column, 1)) + position - 1


def _is_marked(entry: Expr) -> Expr:
    return fx.AND(fx.ISTEXT(entry), entry.ne(""))


def _meaning(mark: Expr) -> Expr:
    return first_of(*((mark.eq(name), meaning) for name, meaning in _MARKS), otherwise=_TOO_LARGE)


def _is_gap(prize: Area, below: Area) -> Expr:
    return fx.AND(prize.eq(""), fx.ISNUMBER(below))


def _rises(prize: Area, above: Area) -> Expr:
    return fx.AND(fx.ISNUMBER(above), fx.N(prize) > fx.N(above))
