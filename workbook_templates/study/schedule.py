"""The kinds of tournament that the study workbook's player enters, and the tab with their prizes."""

from typing import NamedTuple

from pokersheets.core.checks import LARGEST_AMOUNT, SMALLEST_AMOUNT

from ..kit import (
    AddInStatus,
    Answer,
    Area,
    Column,
    Expr,
    Flow,
    Inputs,
    Text,
    Workings,
    first_of,
    fx,
    number_in,
    phrase,
    styles,
)
from ..kit.cell_tests import is_between, is_empty, is_whole

KINDS = 4
_PLACES = 2000
_PLACES_PRINTED = 40
# The usual structure pays 15% of the entrants. Below 18th place, its prize changes only once every nine places.
_MOST_FOR_USUAL_PRIZES = 13_333
_TABLE = 9
_FEW_PAID = 0.08
_TOURNAMENT = Text("Tournament {number}")
_MOST_AS_SHARES = 1.01
_TOO_FEW_PAID = Text(
    "The prizes typed for tournament {number} pay only {places} of {entrants} entrants. If they are for a smaller "
    "field, clear them on the Prizes tab. If they are right, type them as money."
)


class _Row(NamedTuple):
    name: str
    label: Text
    style: styles.Style
    example: float
    lowest: float
    highest: float
    wanted: Text


_BOUNTY = _Row(
    "Bounty",
    Text("Bounty, in a progressive knockout"),
    styles.MONEY,
    0,
    0,
    LARGEST_AMOUNT,
    Text("a number, or nothing"),
)
_ROWS = (
    _Row("Entrants", Text("Entrants"), styles.WHOLE, 180, 2, 1_000_000, Text("a whole number from 2 to 1,000,000")),
    _Row(
        "BuyIn",
        Text("Buy-in, without fee or bounty"),
        styles.MONEY,
        10,
        SMALLEST_AMOUNT,
        LARGEST_AMOUNT,
        Text("a number above 0"),
    ),
    _Row("Fee", Text("Fee"), styles.MONEY, 1, 0, LARGEST_AMOUNT, Text("a number, or 0 for none")),
    _BOUNTY,
    _Row("Roi", Text("Your ROI, after the fee"), styles.PERCENT, 0.2, -1, 1.99, Text("a number from -100% to 199%")),
    _Row(
        "TournamentCount",
        Text("Tournaments to play"),
        styles.WHOLE,
        1000,
        0,
        100_000,
        Text("a whole number from 0 to 100,000"),
    ),
)


class ScheduleCells(NamedTuple):
    """Each area has a column for each kind. One that is not in use has the example's terms, and is played 0 times."""

    in_use: Area
    prizes: Area
    terms: list[Area]  # Entrants, buy-in, fee and ROI.
    counts: Area
    bounties: Area
    inputs: Inputs

    def kind(self, index: int) -> tuple[Area, ...]:
        return self.prizes.column(index), *(row[index] for row in self.terms)


def draw_schedule(page: Flow, prizes_page: Flow, workings: Workings) -> ScheduleCells:
    inputs = Inputs()
    typed = _terms(page)
    in_use = workings.block(1, KINDS).fill(
        [1, *(fx.IF(fx.AND(*map(is_empty, typed.column(kind))), 0, 1) for kind in range(1, KINDS))]
    )
    used = workings.block(len(_ROWS), KINDS)
    for kind in range(KINDS):
        faults = []
        for row, cell, copy in zip(_ROWS, typed.column(kind), used.column(kind), strict=True):
            is_right = (is_whole if row.style is styles.WHOLE else is_between)(cell, row.lowest, row.highest)
            if row is _BOUNTY:
                is_right |= is_empty(cell)
            message = Text("Tournament {number}, “{label}”: type {wanted}.")
            faults.append((fx.NOT(is_right), message.format(number=kind + 1, label=row.label, wanted=row.wanted)))
            copy.put(
                fx.IF(in_use[kind], number_in(cell) if row is _BOUNTY else cell, 0 if row is _ROWS[-1] else row.example)
            )
        fault = workings.cell(fx.IF(in_use[kind], first_of(*faults, otherwise=""), ""))
        inputs.require(fault.eq(""), fault)
    entrants, buy_ins, fees, bounties, rois, counts = (used.row(index) for index in range(len(_ROWS)))
    terms = [entrants, buy_ins, fees, rois]
    inputs.require(is_between(fx.SUM(counts), 1, 100_000), Text("Play from 1 to 100,000 tournaments in all."))
    prizes = _prizes(prizes_page, workings, inputs, in_use, terms, bounties[0])
    return ScheduleCells(in_use, prizes, terms, counts, bounties, inputs)


def header_row(page: Flow, heading: Text) -> None:
    row = page.take().row_height(19)
    row.part(width=row.width - KINDS).merged(heading, styles.HEADER.but(indent=1))
    titles = (_TOURNAMENT.format(number=kind + 1) for kind in range(KINDS))
    row.part(column=row.width - KINDS, width=KINDS).fill(titles, styles.HEADER.but(align="right"))


def labelled_row(page: Flow, label: Text | str, style: styles.Style) -> Area:
    """Returns a cell for each kind."""
    row = page.take().row_height(19)
    row.part(width=row.width - KINDS).merged(label, styles.INDENTED)
    return row.part(column=row.width - KINDS, width=KINDS).style(style)


def _terms(page: Flow) -> Area:
    header_row(page, Text("What you play"))
    rows = []
    for row in _ROWS:
        rows.append(labelled_row(page, row.label, styles.input_of(row.style)).put(row.example or None))
        rows[-1].validate_number(round(row.lowest), row.highest, whole=row.style is styles.WHOLE)
        _name_each(rows[-1], row.name)
    rows[0].select()
    return rows[0].through(rows[-1])


def _name_each(kinds: Area, name: str) -> None:
    for kind in range(KINDS):
        kinds.column(kind).named(f"{name}_{kind + 1}" if kind else name)


def _prizes(
    page: Flow, workings: Workings, inputs: Inputs, in_use: Area, terms: list[Area], first_bounty: Area
) -> Area:
    """Returns the prizes in use."""
    corner = page.take(0)
    status = AddInStatus(page, Text("Prizes"), "LadderStatus")
    page.note(
        Text(
            "Leave a column empty, and the prizes follow the entrants and the buy-in, paying about 15% of the field. "
            "Or list every paid place, as money or as shares of the prize pool that total 1: write 25% as 0.25."
        )
    )
    amount = styles.MONEY.but(number_format="#,##0.00??")
    groups = page.take().row_height(19)
    titles = [_TOURNAMENT.format(number=kind + 1) for kind in range(KINDS)]
    places, *columns, chances = page.table(
        [
            Column(Text("Place"), styles.WHOLE.but(align="center")),
            *(Column(title, style) for style in (styles.input_of(amount), amount) for title in titles),
            Column(Text("Your chance in tournament 1"), styles.PERCENT.but(number_format="0.000%")),
        ],
        _PLACES,
    )
    places.fill(range(1, _PLACES + 1))
    typed, used = columns[0].through(columns[KINDS - 1]).validate_number(), columns[KINDS].through(columns[-1])
    for block, title in ((typed, Text("Your own prizes, if any")), (used, Text("The prizes in use"))):
        groups.over(block, block).merged(title, styles.GROUP_HEADER)
    _name_each(typed, "Ladder")
    _name_each(used, "LadderInUse")
    for kind in range(KINDS):
        entrants, own = terms[0][kind], typed.column(kind)
        listed = workings.cell(fx.IF(in_use[kind], fx.COUNT(own) + fx.SUMPRODUCT(fx.ISTEXT(own) + fx.ISERROR(own)), 0))
        message = Text("Tournament {number} pays more places than the Prizes tab holds. Type prizes of your own.")
        inputs.require(fx.OR(listed > 0, entrants <= _MOST_FOR_USUAL_PRIZES), message.format(number=kind + 1))
        usual = fx.PAYOUT_STRUCTURE(entrants * terms[1][kind], entrants)
        is_usual = fx.AND(in_use[kind], listed.eq(0), is_between(entrants, 2, _MOST_FOR_USUAL_PRIZES))
        _fill_in_use(
            used.column(kind), own, listed, usual, workings.cell(fx.IF(is_usual, fx.IFERROR(fx.COUNT(usual), 0), 0))
        )
        fault = workings.cell(fx.IF(listed > 0, _ladder_of_a_smaller_field(own, entrants, kind, workings), ""))
        inputs.require(fault.eq(""), fault)
    first = Answer(
        workings,
        "TOURNAMENT_FINISH_PROBS",
        (used.column(0), *(row[0] for row in terms), first_bounty),
        inputs,
        (_PLACES, 1),
    )
    chances.fill(first.cells())
    status.watch(first)
    typed.select()
    page.sheet.worksheet.print_area = corner.through(chances[_PLACES_PRINTED - 1]).address
    page.sheet.worksheet.freeze_panes = places[0].address
    return used


def _ladder_of_a_smaller_field(own: Area, entrants: Area, kind: int, workings: Workings) -> Expr:
    """A fault if prizes typed as shares pay too few places. Shares fit any field, so no other check would notice."""
    places = workings.cell(fx.IFERROR(fx.SUMPRODUCT(fx.ISNUMBER(own) * (own > 0)), 0))
    # A satellite does pay few places, and pays them alike.
    is_doubtful = fx.AND(fx.SUM(own) <= _MOST_AS_SHARES, places > 1, places < _FEW_PAID * entrants, own[0] > own[1])
    message = phrase(_TOO_FEW_PAID, number=kind + 1, places=places, entrants=entrants)
    return fx.IF(fx.IFERROR(is_doubtful, False), message, "")


def _fill_in_use(used: Area, typed: Area, listed: Area, usual: Expr, usually_paid: Area) -> None:
    """The structure's length varies and an array formula's cannot, so each tier takes its prize by INDEX."""
    for index, (cell, own) in enumerate(zip(used, typed, strict=True)):
        prize = fx.INDEX(usual, index + 1, 1) if index < 2 * _TABLE or index % _TABLE == 0 else used[index - 1]
        cell.put(fx.IF(usually_paid > index, prize, fx.IF(listed > 0, fx.IFERROR(fx.IF(own.eq(""), "", own), "?"), "")))
