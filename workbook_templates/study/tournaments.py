"""The tournament tabs: bankroll and variance on one, and the ladder of prizes that they come from on the other."""

from ..kit import (
    Answer,
    Area,
    Book,
    Column,
    Flow,
    Inputs,
    Series,
    Sheet,
    Status,
    T,
    Workings,
    add_chart,
    fx,
    phrase,
    styles,
)
from .figures import NEVER_ENOUGH, RISK, RISK_OF_RUIN

_PLACES = 2000
_PLACES_PRINTED = 40
# For 180 entrants, in hundredths of the pool.
_EXAMPLE_LADDER = (25, 16, 11, 8, 6, 4.6, 3.6, 2.8, 2, *[1.6] * 3, *[1.3] * 3, *[1.1] * 3, *[1] * 9)
_CHECKPOINTS = 20
# For each percentile: its name, its colour, and whether its line is dashed.
_LINES = {
    0.95: (T("Lucky (95%)", "Con suerte (95%)"), styles.GREEN, False),
    0.75: (T("Above par (75%)", "Bien (75%)"), styles.GREEN, True),
    0.5: (T("Median", "Mediana"), styles.INK, False),
    0.25: (T("Below par (25%)", "Mal (25%)"), styles.RED, True),
    0.05: (T("Unlucky (5%)", "Sin suerte (5%)"), styles.RED, False),
}
_PLAYED = T("Tournaments played", "Torneos jugados")
_GAIN = styles.GAIN.but(number_format="+#,##0;-#,##0;0")

# The rows of TOURNAMENT_VARIANCE.
_VARIANCE_ROWS = 13
_COST, _EXPECTED, _STD_DEV, _LOSS = 0, 1, 2, 3
_USUAL_DOWNSWING, _BAD_DOWNSWING, _RARE_DOWNSWING, _RUNS = 9, 10, 11, 12


def draw_tournaments(book: Book, workings: Workings) -> None:
    page = book.sheet(T("Tournaments", "Torneos"), [17, 17, 17, 3, 17, 17, 17]).flow()
    status = Status(page, T("Tournament bankroll and variance", "Banca y varianza en torneos"), "TournamentStatus")
    ladder_status, prizes, chances = _ladder(book.sheet(T("Prizes", "Premios"), [30, 36, 36]))
    left, _, right = page.split(3, 1, 3)
    event = Inputs()
    terms = (prizes, *_event(left, event))
    places = Answer(workings, "TOURNAMENT_FINISH_PROBS", terms, event, (_PLACES, 1))
    chances.fill(places.cells())
    ladder_status.watch(places)

    funds, schedule = Inputs(event), Inputs(event)
    bankroll = funds.number(left, "TournamentBankroll", T("Bankroll", "Banca"), 1500, styles.MONEY, positive=True)
    label = T("Tournaments to play", "Torneos por jugar")
    count = schedule.number(left, "TournamentCount", label, 1000, styles.WHOLE, lowest=1, highest=100_000, whole=True)
    right.heading(T("If you play it for ever", "Si lo juegas para siempre"))
    right.figure(T("Chance to cash", "Probabilidad de cobrar"), places.then(fx.SUM(chances)), styles.RESULT_PERCENT)
    ruin = Answer(workings, "TOURNAMENT_RISK_OF_RUIN", (bankroll, *terms), funds)
    _ruin(right, ruin, terms)
    page.below(left, right)
    page.gap()
    variance = Answer(workings, "TOURNAMENT_VARIANCE", (*terms, count), schedule, (_VARIANCE_ROWS, 2))
    _summary(page, variance)
    steps = _paths(page, workings, terms, count, variance)
    status.watch(places, ruin, variance, *steps)


def _ladder(sheet: Sheet) -> tuple[Status, Area, Area]:
    page = sheet.flow()
    corner = page.take(0)
    status = Status(page, T("Prizes", "Premios"), "LadderStatus")
    page.note(
        T(
            "List every paid place, as money or as shares of the prize pool that total 1: write 25% as 0.25. Shares "
            "follow the buy-in and the entrants on the Tournaments tab.",
            "Escribe todos los puestos pagados, en dinero o en partes de la bolsa que sumen 1: el 25% es 0,25. Las "
            "partes se ajustan al buy-in y a los inscritos de la pestaña Torneos.",
        )
    )
    amount = styles.MONEY.but(number_format="#,##0.00??")
    total = page.figure(T("Total", "Total"), None, amount.but(bold=True))
    places, prizes, chances = page.table(
        [
            Column(T("Place", "Puesto"), styles.WHOLE.but(align="center")),
            Column(T("Prize", "Premio"), styles.input_of(amount)),
            Column(T("Your chance", "Tu probabilidad"), styles.PERCENT.but(number_format="0.000%")),
        ],
        _PLACES,
    )
    places.fill(range(1, _PLACES + 1))
    prizes.fill(round(percent / 100, 6) for percent in _EXAMPLE_LADDER).named("Ladder").validate_number()
    total.put(fx.IFERROR(fx.SUM(prizes), ""))
    sheet.start_at(prizes)
    sheet.worksheet.print_area = corner.through(chances[_PLACES_PRINTED - 1]).address
    sheet.worksheet.freeze_panes = places[0].address
    return status, prizes, chances


def _event(band: Flow, inputs: Inputs) -> tuple[Area, ...]:
    band.heading(T("Your tournament", "Tu torneo"))
    label = T("Entrants", "Inscritos")
    prompt = T(
        "The prizes for this field go on the Prizes tab.", "Los premios de este torneo van en la pestaña Premios."
    )
    entrants = inputs.number(
        band, "Entrants", label, 180, styles.WHOLE, lowest=2, highest=1_000_000, whole=True, prompt=prompt
    )
    label = T("Buy-in, without the fee", "Buy-in, sin comisión")
    buy_in = inputs.number(band, "BuyIn", label, 10, styles.MONEY, positive=True)
    fee = inputs.number(band, "Fee", T("Fee", "Comisión"), 1, styles.MONEY)
    label = T("Your ROI, after the fee", "Tu ROI, descontada la comisión")
    roi = inputs.number(band, "Roi", label, 0.2, styles.PERCENT, lowest=-1, highest=4)
    band.sheet.start_at(entrants)
    return entrants, buy_in, fee, roi


def _ruin(band: Flow, ruin: Answer, terms: tuple[Area, ...]) -> None:
    *_, buy_in, fee, roi = terms
    band.figure(RISK_OF_RUIN, ruin.value, RISK.but(bold=True)).named("TournamentRisk")
    for percent in (5, 1):
        buy_ins = band.figure(
            T(f"Buy-ins for a {percent}% risk", f"Buy-ins para un riesgo del {percent}%"),
            ruin.then(fx.IF(roi > 0, fx.TOURNAMENT_BUY_INS_NEEDED(percent / 100, *terms), NEVER_ENOUGH)),
            styles.RESULT_WHOLE,
        )
        money = fx.IF(fx.ISNUMBER(buy_ins), buy_ins * (buy_in + fee), "")
        band.figure(T("    in money", "    en dinero"), money, styles.RESULT_MONEY)


def _summary(page: Flow, variance: Answer) -> None:
    figures = variance.kept().column(1)
    left, _, right = page.split(3, 1, 3)
    left.heading(T("After those tournaments", "Al terminar esos torneos"))
    left.figure(T("Buy-ins and fees", "Buy-ins y comisiones"), figures[_COST], styles.RESULT_WHOLE)
    expected = left.figure(T("Expected profit", "Beneficio esperado"), figures[_EXPECTED], _GAIN.but(bold=True))
    left.figure(T("Standard deviation", "Desviación típica"), figures[_STD_DEV], styles.RESULT_WHOLE)
    loss = left.figure(T("Chance of a loss", "Probabilidad de acabar perdiendo"), figures[_LOSS], styles.RESULT_PERCENT)
    expected.named("ExpectedProfit")
    loss.named("ChanceOfLoss")
    right.heading(T("Worst downswing on the way", "La peor racha (downswing)"))
    right.figure(
        T("Half of players fall at least", "La mitad cae al menos"), figures[_USUAL_DOWNSWING], styles.RESULT_WHOLE
    )
    right.figure(T("1 in 20 falls at least", "1 de cada 20 cae al menos"), figures[_BAD_DOWNSWING], styles.RESULT_WHOLE)
    right.figure(
        T("1 in 100 falls at least", "1 de cada 100 cae al menos"), figures[_RARE_DOWNSWING], styles.RESULT_WHOLE
    )
    sampled = T("Sampled from {runs} runs, with a fixed seed.", "Muestra de {runs} simulaciones, con semilla fija.")
    right.note(
        variance.then(phrase(sampled, runs=fx.FIXED(figures[_RUNS], 0))), styles.NOTE.but(vertical="center", indent=1)
    )
    page.below(left, right)
    page.gap()


def _paths(page: Flow, workings: Workings, terms: tuple[Area, ...], count: Area, variance: Answer) -> list[Answer]:
    """Percentiles of the profit so far, at even steps through the schedule."""
    place = page.take(18)
    page.gap()
    # The median's column takes in the gutter between the two halves of the page.
    columns = [Column(name, _GAIN, span=2 if share == 0.5 else 1) for share, (name, _, _) in _LINES.items()]
    played, *lines = page.table([Column(_PLAYED, styles.WHOLE), *columns], _CHECKPOINTS + 1)
    # A shorter schedule would repeat its steps, and draw a staircase that is not there.
    last = fx.MAX(count, _CHECKPOINTS)
    played.fill(variance.then(fx.ROUNDUP(last * step / _CHECKPOINTS, 0)) for step in range(_CHECKPOINTS + 1))
    played.named("TournamentsPlayed")
    percentiles = workings.row(list(_LINES))
    steps = [
        Answer(workings, "TOURNAMENT_PROFIT", (percentiles, *terms, so_far), shape=(1, len(lines)))
        for so_far in list(played)[1:]
    ]
    for index, line in enumerate(lines):
        line.fill([variance.then(0), *(step.cells()[index] for step in steps)])
    series = [
        Series(name, line, color, dashed) for line, (name, color, dashed) in zip(lines, _LINES.values(), strict=True)
    ]
    title = T("Profit so far, by percentile of luck", "Beneficio acumulado, por percentil de suerte")
    add_chart(place, "lines", title, played, series, x_title=_PLAYED)
    return steps
