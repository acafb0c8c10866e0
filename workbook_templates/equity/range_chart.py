"""One player's range as the 13 by 13 chart."""

from dataclasses import dataclass

from pokersheets.core.cards.deck import SUITS

from ..kit import Answer, Area, Expr, Flow, Inputs, Text, Workings, first_of, fx, join, percent_text, phrase, styles
from ..kit.banner import STOP, draw_banner, is_ok
from ..kit.hand_chart import ROW_HEIGHT, SIDE, draw_hand_chart
from .showdown import ShowdownCells

_PART_SHADES = ((0.499, styles.Highlight(styles.INK, "8FCBA5")), (0, styles.Highlight(styles.INK, "D3EBDB")))
_NOT_IN_A_SHORT_DECK = "".join(f" {rank}{suit}" for rank in "2345" for suit in "shdc")


@dataclass(frozen=True)
class ChosenSeat:
    """The seat whose hold'em range the other tabs chart."""

    seat: Area
    held: Area  # Its hand or range; blank if there is nothing to chart.
    dead: Area  # The dead cards, and those of each other seat whose hand is known.
    hint: Area  # Why there is nothing to chart, though the input has no fault; or blank.
    inputs: Inputs


def draw_range_chart(band: Flow, spot: ShowdownCells, workings: Workings) -> ChosenSeat:
    inputs = Inputs()
    label, last = Text("Range chart: choose the seat"), len(spot.hands)
    seat = inputs.number(band, "ChartSeat", label, 2, styles.CENTERED, lowest=1, highest=last, whole=True, span=2)
    chart = band.take(SIDE).named("RangeChart")
    foot = band.take(3)
    seat.through(foot).row_height(ROW_HEIGHT)

    # INDEX would take seat 0 for all the seats, and seat 1.5 for seat 1.
    typed = workings.cell(fx.IF(inputs.are_sound(), fx.IFERROR(fx.TRIM(fx.INDEX(spot.hands, seat)), ""), ""))
    held = workings.cell(fx.IF(spot.is_omaha, "", typed))
    no_hand = fx.IF(fx.AND(inputs.are_sound(), typed.eq("")), Text("That seat has no hand."), "")
    hint = fx.IF(spot.is_omaha, Text("This chart is of two-card hands, so it is empty for Omaha."), no_hand)
    is_other_game = fx.OR(spot.is_omaha, spot.is_short_deck)
    holdem_hint = workings.cell(fx.IF(is_other_game, Text("This chart is for hold'em only."), no_hand))
    dead = _dead_for(seat, typed, spot, inputs, workings)
    gone = join(spot.board, " ", dead, fx.IF(spot.is_short_deck, _NOT_IN_A_SHORT_DECK, ""))
    grid = Answer(workings, "RANGE_GRID", (held, gone), inputs, (SIDE, SIDE))
    combos = workings.cell(grid.then(fx.RANGE_COMBOS(held, gone))).named("ChartCombos")
    possible = workings.cell(grid.then(fx.RANGE_COMBOS("random", gone)))

    draw_hand_chart(chart, grid.kept(otherwise=0).named("ChartShares"), styles.GREEN, _PART_SHADES)
    explain(foot, "ChartCaption", grid, _caption(combos, possible), hint)
    return ChosenSeat(seat, workings.cell(fx.IF(holdem_hint.eq(""), held, "")), dead, holdem_hint, inputs)


def _dead_for(seat: Area, typed: Area, spot: ShowdownCells, inputs: Inputs, workings: Workings) -> Area:
    """The dead cards and the other seats' known cards. It adds a requirement that those seats can be read."""
    others = [
        fx.IF(inputs.are_sound(), fx.IF(seat.eq(at + 1), "", fx.IFERROR(fx.TRIM(hand), "?")), "")
        for at, hand in enumerate(spot.hands)
    ]
    others_typed = workings.listed("other seats", others)
    is_alone = fx.AND(*(other.eq("") for other in others_typed))
    # A fault in the seat's own range has a better message of its own.
    is_unread = fx.ISERROR(fx.RANGE_COMBOS(typed))
    can_chart = workings.cell(fx.IF(is_ok(spot.status), 1, fx.IF(fx.OR(is_alone, is_unread), 1, 0)))
    inputs.require(can_chart.eq(1), Text("First correct what the top line of the Equity tab says."))
    standard = workings.listed(
        "as standard text", (fx.IF(other.eq(""), "", fx.IFERROR(fx.RANGE_TEXT(other), "")) for other in others_typed)
    )
    return workings.cell(join(spot.dead, *map(_known_cards, standard)))


def _known_cards(standard: Expr) -> Expr:
    """The cards of a RANGE_TEXT that is one combo, such as AhKh:0.5: it has no comma, and a suit as second letter."""
    has_suit = fx.ISNUMBER(fx.FIND(fx.MID(join(standard, "--"), 2, 1), SUITS))
    return fx.IF(fx.AND(has_suit, fx.ISERROR(fx.FIND(",", standard))), join(" ", fx.LEFT(standard, 4)), "")


def explain(area: Area, name: str, answer: Answer, caption: Expr, hint: Expr) -> None:
    """A banner with the caption of a chart, or else a hint in grey, or else the fault in red."""
    text = first_of((answer.ok, caption), (hint.ne(""), hint), otherwise=join(STOP, answer.state))
    draw_banner(area, name).put(text, styles.BANNER.but(size=10))


def _caption(combos: Area, possible: Area) -> Expr:
    return phrase(
        Text(
            "Combos: {combos} of {possible} ({share}), without the board, the dead cards and the other seats' known "
            "cards. Suited hands are above the diagonal. A percentage is what weights and those cards leave "
            "of a hand."
        ),
        combos=fx.ROUND(combos, 2),
        possible=possible,
        share=percent_text(combos / fx.MAX(1, possible)),
    )
