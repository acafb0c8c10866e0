"""The push or fold tabs: coloured charts for heads-up play in chips, and for the blinds under ICM."""

from collections.abc import Callable

from pokersheets.core.cards.combos import class_sizes

from ..kit import Answer, Area, Book, Column, Flow, Inputs, Status, T, Term, Workings, fx, percent_text, phrase, styles
from ..kit.hand_chart import SIDE, draw_hand_chart

_SEAT_WIDTHS = (9, 12, 12, 2)
_CHART_WIDTHS = (5,) * (2 * SIDE + 1)
_FIELD_SPAN = 2
_ROWS_OF_BLINDS = 3
_EXAMPLE_STACKS = (30_000, 42_000, 18_000, 10_000)
_EXAMPLE_PRIZES = (500, 300, 200)
_MIXED = ((0, styles.Highlight(styles.AMBER, styles.PALE_AMBER, bold=True)),)
_TOO_RARE_TO_SHOW = 0.005
_PUSHES = T("Small blind pushes {share} of hands", "La ciega pequeña va all-in con el {share} de las manos")
_CALLS = T("Big blind calls with {share} of hands", "La ciega grande paga con el {share} de las manos")
_KEY = T(
    "Dark: always. Amber: the share of the time shown. White: fold. Suited hands (s) lie above the diagonal.",
    "Oscuro: siempre. Ámbar: el porcentaje de veces indicado. Blanco: fold. Las manos del mismo palo (s) están sobre "
    "la diagonal.",
)


def draw_heads_up(book: Book, workings: Workings) -> None:
    page = book.sheet(T("Push or fold", "Push o fold"), _CHART_WIDTHS, landscape=True).flow()
    status = Status(page, T("Push or fold, heads-up", "Push o fold, mano a mano"), "PushFoldStatus")
    inputs = Inputs()
    left, _, right = _halves(page)
    label = T("Smaller stack before posting, in big blinds", "Stack efectivo antes de las ciegas, en ciegas grandes")
    stack = inputs.number(left, "StackBB", label, 10, styles.MONEY, lowest=0.01, highest=1000, span=_FIELD_SPAN)
    label = T("Each player's ante, in big blinds", "Ante de cada jugador, en ciegas grandes")
    style = styles.NUMBER.but(number_format="0.000")
    ante = inputs.number(right, "AnteBB", label, 0, style, highest=5, optional=True, span=_FIELD_SPAN)
    page.sheet.start_at(stack)
    page.below(left, right)

    def chart(side: str) -> Answer:
        return Answer(workings, "PUSH_FOLD_CHART", (stack, side, ante), inputs, (SIDE, SIDE))

    status.watch(*_charts(page, workings, "", chart))
    page.note(
        T(
            "Neither player can gain chips by playing differently, if all-in and fold are the only moves. With more "
            "than about 10 big blinds, limps and small raises do better.",
            "Ningún jugador gana fichas jugando de otro modo, si solo puede ir all-in o tirarse. Con más de unas 10 "
            "ciegas grandes, completar o subir poco rinde más.",
        )
    )


def draw_icm(book: Book, workings: Workings) -> None:
    name = T("ICM push or fold", "Push o fold con ICM")
    page = book.sheet(name, _SEAT_WIDTHS + _CHART_WIDTHS, landscape=True).flow()
    title = T("Small blind against big blind, by ICM", "Ciega pequeña contra ciega grande, con ICM")
    status = Status(page, title, "IcmStatus")
    table, _, charts = page.split(len(_SEAT_WIDTHS) - 1, 1, len(_CHART_WIDTHS))
    # The seats stand beside the rows of the charts, under the blinds and a gap.
    table.take(_ROWS_OF_BLINDS + 1)
    stacks, prizes = _seats(table)
    inputs = Inputs()
    pusher, caller, small_blind, big_blind, *antes = _blinds(charts, inputs, stacks)

    def chart(side: str) -> Answer:
        arguments: tuple[Term, ...] = (stacks, prizes, pusher, caller, big_blind, side, *antes, small_blind)
        return Answer(workings, "ICM_PUSH_FOLD_CHART", arguments, inputs, (SIDE, SIDE))

    status.watch(*_charts(charts, workings, "Icm", chart))
    charts.note(
        T(
            "Everyone else has folded. List every player left, with their chips before blinds and antes.",
            "Los demás se han tirado. Incluye a todos los jugadores que quedan, con sus fichas al empezar la mano.",
        )
    )


def _blinds(page: Flow, inputs: Inputs, stacks: Area) -> list[Area]:
    left, _, right = _halves(page)

    def seat(band: Flow, name: str, label: T, example: int) -> Area:
        return inputs.seat(band, name, label, example, stacks, span=_FIELD_SPAN)

    def chips(band: Flow, name: str, label: T, example: int | None, *, needed: bool = False) -> Area:
        style = styles.WHOLE
        return inputs.number(band, name, label, example, style, positive=needed, optional=not needed, span=_FIELD_SPAN)

    cells = [
        seat(left, "PusherSeat", T("Seat of the small blind", "Asiento de la ciega pequeña"), 1),
        seat(right, "CallerSeat", T("Seat of the big blind", "Asiento de la ciega grande"), 2),
        chips(left, "SmallBlind", T("Small blind, if not half", "Ciega pequeña, si no es la mitad"), None),
        chips(right, "BigBlind", T("Big blind", "Ciega grande"), 3000, needed=True),
        chips(left, "Ante", T("Ante from every player", "Ante de cada jugador"), 0),
        chips(right, "BigBlindAnte", T("Big blind ante", "Ante de la ciega grande"), 3000),
    ]
    page.below(left, right)
    return cells


def _seats(band: Flow) -> tuple[Area, Area]:
    numbers, stacks, prizes = band.table(
        [
            Column(T("Seat or place", "Asiento o puesto"), styles.WHOLE.but(align="center")),
            Column(T("Stack", "Stack"), styles.input_of(styles.WHOLE)),
            Column(T("Prize", "Premio"), styles.input_of(styles.MONEY)),
        ],
        SIDE,
    )
    numbers.fill(range(1, SIDE + 1))
    stacks.fill(_EXAMPLE_STACKS).named("IcmStacks").validate_number()
    prizes.fill(_EXAMPLE_PRIZES).named("IcmPrizes").validate_number()
    band.sheet.start_at(stacks)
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
