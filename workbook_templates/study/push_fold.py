"""The push or fold tabs: coloured charts for heads-up play in chips, and for the blinds under ICM."""

from collections.abc import Callable

from pokersheets.core.cards.combos import class_sizes

from ..kit import (
    AddInStatus,
    Answer,
    Area,
    Book,
    Column,
    Flow,
    Inputs,
    Term,
    Text,
    Workings,
    fx,
    percent_text,
    phrase,
    styles,
)
from ..kit.cell_tests import is_between
from ..kit.hand_chart import SIDE, draw_hand_chart
from ..kit.styles import CHIPS

_SEAT_WIDTHS = (9, 12, 12, 2)
_CHART_WIDTHS = (5,) * (2 * SIDE + 1)
_FIELD_SPAN = 2
_ROWS_OF_BLINDS = 3
_EXAMPLE_STACKS = (30_000, 42_000, 18_000, 10_000)
_EXAMPLE_PRIZES = (500, 300, 200)
_MIXED = ((0, styles.Highlight(styles.AMBER, styles.PALE_AMBER, bold=True)),)
_TOO_RARE_TO_SHOW = 0.005
_PUSHES = Text("Small blind pushes {share} of hands")
_CALLS = Text("Big blind calls with {share} of hands")
_KEY = Text("Dark: always. Amber: the share of the time shown. White: fold. Suited hands (s) lie above the diagonal.")


def draw_heads_up(book: Book, workings: Workings) -> None:
    page = book.tab(Text("Push or fold"), _CHART_WIDTHS, landscape=True)
    status = AddInStatus(page, Text("Push or fold, heads-up"), "PushFoldStatus")
    inputs = Inputs()
    left, _, right = _halves(page)
    label = Text("Smaller stack before posting, in big blinds")
    stack = inputs.number(left, "StackBB", label, 10, styles.MONEY, lowest=0.01, highest=1000, span=_FIELD_SPAN)
    label = Text("Each player's ante, in big blinds")
    style = styles.NUMBER.but(number_format="0.000")
    ante = inputs.number(right, "AnteBB", label, 0, style, highest=5, optional=True, span=_FIELD_SPAN)
    stack.select()
    page.below(left, right)

    def chart(side: str) -> Answer:
        return Answer(workings, "PUSH_FOLD_CHART", (stack, side, ante), inputs, (SIDE, SIDE))

    status.watch(*_charts(page, workings, "", chart))
    page.note(
        Text(
            "Neither player can gain chips by playing differently, if all-in and fold are the only moves. With more "
            "than about 10 big blinds, limps and small raises do better."
        )
    )


def draw_icm(book: Book, workings: Workings) -> None:
    name = Text("ICM push or fold")
    page = book.tab(name, _SEAT_WIDTHS + _CHART_WIDTHS, landscape=True)
    title = Text("Small blind against big blind, by ICM")
    status = AddInStatus(page, title, "IcmStatus")
    table, _, charts = page.split(len(_SEAT_WIDTHS) - 1, 1, len(_CHART_WIDTHS))
    # The seats stand beside the rows of the charts, under the blinds and a gap.
    table.take(_ROWS_OF_BLINDS + 1)
    stacks, prizes = _seats(table)
    inputs = Inputs()
    pusher, caller, small_blind, big_blind, *antes = _blinds(charts, inputs, stacks)

    # The function takes 0 for an argument that was left out, and so for half the big blind.
    posted = workings.cell(fx.IF(is_between(small_blind, 0, 0), "none", fx.IFERROR(fx.N(small_blind), 0)))

    def chart(side: str) -> Answer:
        arguments: tuple[Term, ...] = (stacks, prizes, pusher, caller, big_blind, side, *antes, posted)
        return Answer(workings, "ICM_PUSH_FOLD_CHART", arguments, inputs, (SIDE, SIDE))

    status.watch(*_charts(charts, workings, "Icm", chart))
    charts.note(Text("Everyone else has folded. List every player left, with their chips before blinds and antes."))


def _blinds(page: Flow, inputs: Inputs, stacks: Area) -> list[Area]:
    left, _, right = _halves(page)

    def seat(band: Flow, name: str, label: Text, example: int) -> Area:
        return inputs.seat(band, name, label, example, stacks, span=_FIELD_SPAN)

    def chips(band: Flow, name: str, label: Text, example: int | None, *, needed: bool = False) -> Area:
        return inputs.number(band, name, label, example, CHIPS, positive=needed, optional=not needed, span=_FIELD_SPAN)

    cells = [
        seat(left, "PusherSeat", Text("Seat of the small blind"), 1),
        seat(right, "CallerSeat", Text("Seat of the big blind"), 2),
        chips(left, "SmallBlind", Text("Small blind, if not half"), None),
        chips(right, "BigBlind", Text("Big blind"), 3000, needed=True),
        chips(left, "Ante", Text("Ante from every player"), 0),
        chips(right, "BigBlindAnte", Text("Big blind ante"), 3000),
    ]
    page.below(left, right)
    return cells


def _seats(band: Flow) -> tuple[Area, Area]:
    numbers, stacks, prizes = band.table(
        [
            Column(Text("Seat or place"), styles.WHOLE.but(align="center")),
            Column(Text("Stack"), styles.input_of(CHIPS)),
            Column(Text("Prize"), styles.input_of(styles.MONEY)),
        ],
        SIDE,
    )
    numbers.fill(range(1, SIDE + 1))
    stacks.fill(_EXAMPLE_STACKS).named("IcmStacks").validate_number()
    prizes.fill(_EXAMPLE_PRIZES).named("IcmPrizes").validate_number()
    stacks.select()
    return stacks, prizes


def _halves(page: Flow) -> list[Flow]:
    return page.split(SIDE, 1, SIDE)


def _charts(page: Flow, workings: Workings, prefix: str, chart: Callable[[str], Answer]) -> list[Answer]:
    """Both charts, side by side."""
    page.gap()
    left, _, right = _halves(page)
    combos = workings.block(SIDE, SIDE).fill(class_sizes().tolist())
    answers = []
    for band, side, heading, color in ((left, "push", _PUSHES, styles.GREEN), (right, "call", _CALLS, styles.BLUE)):
        answer = chart(side)
        frequencies = answer.kept().named(f"{prefix}{side.title()}Chart")
        share = percent_text(fx.SUMPRODUCT(frequencies, combos) / fx.SUM(combos))
        band.take().row_height(31).merged(answer.then(phrase(heading, share=share)), styles.HEADING)
        draw_hand_chart(band.take(SIDE), frequencies, color, _MIXED, _TOO_RARE_TO_SHOW)
        answers.append(answer)
    page.below(left, right)
    page.gap()
    page.note(_KEY)
    return answers
