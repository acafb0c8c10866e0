"""The push or fold tabs: coloured charts for heads-up play in chips, and for the blinds under ICM."""

from collections.abc import Callable

from pokersheets.core.cards.starting_hands import HAND_CLASSES

from ..kit import Area, Book, Column, Flow, T, fx, join, phrase, styles
from .page import Call, Status, ask
from .workings import CHART_SIZE, Workings

_SEAT_WIDTHS = (9, 12, 12, 2)
_CHART_WIDTHS = (5,) * (2 * CHART_SIZE + 1)
_FIELD_SPAN = 2
_EXAMPLE_STACKS = (30_000, 42_000, 18_000, 10_000)
_EXAMPLE_PRIZES = (500, 300, 200)
_BLINDS = (
    ("PusherSeat", T("Seat of the small blind", "Asiento de la ciega pequeña"), 1),
    ("CallerSeat", T("Seat of the big blind", "Asiento de la ciega grande"), 2),
    ("SmallBlind", T("Small blind (blank for half the big one)", "Ciega pequeña (en blanco, media grande)"), None),
    ("BigBlind", T("Big blind", "Ciega grande"), 3000),
    ("Ante", T("Ante from every player", "Ante de cada jugador"), 0),
    ("BigBlindAnte", T("Big blind ante", "Ante de la ciega grande"), 3000),
)
_FOLDED = styles.Style(size=9, color=styles.GREY, align="center", wrap=True, border="box")
_PUSHES = T("Small blind pushes {share}% of hands", "La ciega pequeña va all-in con el {share}% de las manos")
_CALLS = T("Big blind calls with {share}% of hands", "La ciega grande paga con el {share}% de las manos")
_KEY = T(
    "Dark: always. Amber: the share of the time shown. White: fold. Suited hands (s) lie above the diagonal.",
    "Oscuro: siempre. Ámbar: el porcentaje de veces indicado. Blanco: fold. Las manos del mismo palo (s) están sobre "
    "la diagonal.",
)


def draw_heads_up(book: Book, workings: Workings) -> None:
    page = book.sheet(T("Push or fold", "Push o fold"), _CHART_WIDTHS, landscape=True).flow()
    status = Status(page, T("Push or fold, heads-up", "Push o fold, mano a mano"))
    left, _, right = _halves(page)
    label = T("Smaller stack before posting, in big blinds", "Stack menor antes de las ciegas, en ciegas grandes")
    stack = ask(left, label, "StackBB", 10, styles.MONEY, _FIELD_SPAN).validate_number(0.01, 1000)
    label = T("Each player's ante, in big blinds", "Ante de cada jugador, en ciegas grandes")
    ante = ask(right, label, "AnteBB", 0, styles.MONEY.but(number_format="0.000"), _FIELD_SPAN).validate_number(0, 5)
    page.sheet.start_at(stack)
    page.below(left, right)
    status.watch(_charts(page, workings, "", lambda side: Call("PUSH_FOLD_CHART", (stack, side, ante))))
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
    status = Status(page, T("Small blind against big blind, by ICM", "Ciega pequeña contra ciega grande, con ICM"))
    table, _, charts = page.split(len(_SEAT_WIDTHS) - 1, 1, len(_CHART_WIDTHS))
    pusher, caller, small_blind, big_blind, *antes = _blinds(charts)
    # The seats stand beside the rows of the charts, under their gap and heading.
    table.row = charts.row + 1
    stacks, prizes = _seats(table)

    def chart(side: str) -> Call:
        return Call("ICM_PUSH_FOLD_CHART", (stacks, prizes, pusher, caller, big_blind, side, *antes, small_blind))

    status.watch(_charts(charts, workings, "Icm", chart))
    charts.note(
        T(
            "Everyone else has folded. List every player left, with their chips before blinds and antes.",
            "Los demás se han tirado. Incluye a todos los jugadores que quedan, con sus fichas al empezar la mano.",
        )
    )


def _blinds(page: Flow) -> list[Area]:
    left, _, right = _halves(page)
    cells = [
        ask((left, right)[index % 2], label, name, value, styles.WHOLE, _FIELD_SPAN)
        for index, (name, label, value) in enumerate(_BLINDS)
    ]
    for seat in cells[:2]:
        seat.validate_number(1, CHART_SIZE, whole=True)
    for chips in cells[2:]:
        chips.validate_number()
    page.below(left, right)
    return cells


def _seats(band: Flow) -> tuple[Area, Area]:
    numbers, stacks, prizes = band.table(
        [
            Column(T("Seat or place", "Asiento o puesto"), styles.WHOLE.but(align="center")),
            Column(T("Stack", "Stack"), styles.input_of(styles.WHOLE)),
            Column(T("Prize", "Premio"), styles.input_of(styles.MONEY)),
        ],
        CHART_SIZE,
    )
    numbers.fill(range(1, CHART_SIZE + 1))
    stacks.fill(_EXAMPLE_STACKS).named("IcmStacks").validate_number()
    prizes.fill(_EXAMPLE_PRIZES).named("IcmPrizes").validate_number()
    band.sheet.start_at(stacks)
    return stacks, prizes


def _halves(page: Flow) -> list[Flow]:
    return page.split(CHART_SIZE, 1, CHART_SIZE)


def _charts(page: Flow, workings: Workings, prefix: str, chart: Callable[[str], Call]) -> tuple[Area, Call]:
    """Both charts, side by side. Returns the push frequencies and their call, for the status line."""
    page.gap()
    left, _, right = _halves(page)
    frequencies = []
    for band, side, heading, color in ((left, "push", _PUSHES, styles.GREEN), (right, "call", _CALLS, styles.BLUE)):
        name = f"{prefix}{side.title()}Chart"
        frequencies.append(workings.keep(chart(side).value, CHART_SIZE, CHART_SIZE).named(name))
        share = fx.SUMPRODUCT(frequencies[-1], workings.combos) / fx.SUM(workings.combos)
        band.take().row_height(31).merged(
            phrase(heading, share=fx.IFERROR(fx.FIXED(100 * share, 1), "?")), styles.HEADING
        )
        _paint(band.take(CHART_SIZE), frequencies[-1], color)
    page.below(left, right)
    page.gap()
    page.note(_KEY)
    return frequencies[0], chart("push")


def _paint(grid: Area, frequencies: Area, color: str) -> None:
    """Each hand's name, with its frequency where it is mixed, coloured by that frequency."""
    grid.style(_FOLDED).row_height(27)
    for cell, hand, frequency in zip(grid, HAND_CLASSES, frequencies, strict=True):
        percent = fx.ROUND(100 * frequency, 0)
        label = fx.IF(fx.MOD(percent, 100).eq(0), hand, join(hand, " ", percent, "%"))
        # An error value is too wide for these cells, and the status line explains it.
        cell.put(fx.IFERROR(label, "?"))
    corner = grid[0]
    here = fx.INDEX(frequencies, fx.ROW() - fx.ROW(corner) + 1, fx.COLUMN() - fx.COLUMN(corner) + 1)
    grid.highlight(here >= 0.995, styles.Highlight(styles.PAPER, color, bold=True))
    grid.highlight(here >= 0.005, styles.Highlight(styles.AMBER, styles.PALE_AMBER, bold=True))
