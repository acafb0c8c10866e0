"""The tournament tabs: bankroll and variance on one, and the ladder of prizes that they come from on the other."""

from ..kit import Area, Book, Column, Flow, Series, Sheet, T, Term, add_chart, fx, phrase, styles
from .page import NONE_IS_ENOUGH, RESULT_MONEY, RESULT_PERCENT, RESULT_WHOLE, Call, Status, ask
from .workings import Workings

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
    sheet = book.sheet(T("Tournaments", "Torneos"), [15, 15, 15, 3, 15, 15, 15])
    page = sheet.flow()
    status = Status(page, T("Tournament bankroll and variance", "Banca y varianza en torneos"))
    prizes, chances = _ladder(book.sheet(T("Prizes", "Premios"), [14, 22, 22]))
    left, _, right = page.split(3, 1, 3)
    entry, bankroll, count = _inputs(left)
    terms = (prizes, *entry)
    calculated = workings.array(fx.TOURNAMENT_FINISH_PROBS(*terms), _PLACES, 1)
    # LibreOffice calculates a saved blank again on opening, so a blank must not depend on the add-in.
    chances.fill(fx.IF(prize.eq(""), "", chance) for prize, chance in zip(prizes, calculated, strict=True))
    ruin = _ruin(right, terms, bankroll, chances)
    page.below(left, right)
    variance = Call("TOURNAMENT_VARIANCE", (*terms, count))
    figures = workings.keep(variance.value, _VARIANCE_ROWS, 2).column(1)
    _summary(page, figures)
    _paths(page, workings, terms, count)
    status.watch(ruin, (figures, variance))


def _ladder(sheet: Sheet) -> tuple[Area, Area]:
    page = sheet.flow()
    title = page.title(T("Prizes", "Premios"))
    page.gap()
    page.note(
        T(
            "List every paid place, as money or as shares of the prize pool that total 1: write 25% as 0.25. Shares "
            "follow the buy-in and the entrants on the Tournaments tab.",
            "Escribe todos los puestos pagados, en dinero o en partes de la bolsa que sumen 1: el 25% es 0,25. Las "
            "partes se ajustan al buy-in y a las inscripciones de la hoja Torneos.",
        )
    )
    amount = styles.MONEY.but(number_format="#,##0.00##")
    total = page.field(T("Total", "Total"), None, amount.but(bold=True))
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
    total.put(fx.SUM(prizes))
    sheet.start_at(prizes)
    sheet.worksheet.print_area = title.through(chances[_PLACES_PRINTED - 1]).address
    sheet.worksheet.freeze_panes = places[0].address
    return prizes, chances


def _inputs(band: Flow) -> tuple[tuple[Area, ...], Area, Area]:
    band.heading(T("Your tournament", "Tu torneo"))
    entrants = ask(band, T("Entrants", "Inscripciones"), "Entrants", 180, styles.WHOLE)
    entrants.validate_number(
        2,
        1_000_000,
        whole=True,
        prompt=T(
            "The prizes for this field go on the Prizes tab.", "Los premios de este torneo van en la hoja Premios."
        ),
    )
    buy_in = ask(band, T("Buy-in, without the fee", "Buy-in, sin comisión"), "BuyIn", 10, styles.MONEY)
    fee = ask(band, T("Fee", "Comisión"), "Fee", 1, styles.MONEY)
    roi = ask(band, T("Your ROI, after the fee", "Tu ROI, neto de comisión"), "Roi", 0.2, styles.PERCENT)
    bankroll = ask(band, T("Bankroll", "Banca"), "TournamentBankroll", 1500, styles.MONEY)
    count = ask(band, T("Tournaments to play", "Torneos por jugar"), "TournamentCount", 1000, styles.WHOLE)
    for amount in (buy_in, fee, bankroll):
        amount.validate_number()
    roi.validate_number(-1, 4)
    count.validate_number(1, 100_000, whole=True)
    band.sheet.start_at(entrants)
    return (entrants, buy_in, fee, roi), bankroll, count


def _ruin(band: Flow, terms: tuple[Area, ...], bankroll: Area, chances: Area) -> tuple[Area, Call]:
    *_, buy_in, fee, roi = terms
    band.heading(T("If you play it for ever", "Si lo juegas para siempre"))
    band.field(T("Chance to cash", "Probabilidad de cobrar"), fx.SUM(chances), RESULT_PERCENT)
    ruin = Call("TOURNAMENT_RISK_OF_RUIN", (bankroll, *terms))
    risk = band.field(T("Risk of ruin", "Riesgo de ruina"), ruin.value, RESULT_PERCENT).named("TournamentRisk")
    for percent in (5, 1):
        buy_ins = band.field(
            T(f"Buy-ins for a {percent}% risk", f"Buy-ins para un riesgo del {percent}%"),
            fx.IF(roi > 0, fx.TOURNAMENT_BUY_INS_NEEDED(percent / 100, *terms), NONE_IS_ENOUGH),
            RESULT_WHOLE,
        )
        band.field(T("    in money", "    en dinero"), fx.IF(roi > 0, buy_ins * (buy_in + fee), ""), RESULT_MONEY)
    return risk, ruin


def _summary(page: Flow, figures: Area) -> None:
    left, _, right = page.split(3, 1, 3)
    left.heading(T("After those tournaments", "Al terminar esos torneos"))
    left.field(T("Buy-ins and fees", "Buy-ins y comisiones"), figures[_COST], RESULT_WHOLE)
    expected = left.field(T("Expected profit", "Beneficio esperado"), figures[_EXPECTED], _GAIN.but(bold=True))
    left.field(T("Standard deviation", "Desviación típica"), figures[_STD_DEV], RESULT_WHOLE)
    loss = left.field(T("Chance of a loss", "Probabilidad de perder"), figures[_LOSS], RESULT_PERCENT)
    expected.named("ExpectedProfit")
    loss.named("ChanceOfLoss")
    right.heading(T("Worst downswing on the way", "Peor bajada por el camino"))
    right.field(T("Half of players fall further than", "La mitad baja más de"), figures[_USUAL_DOWNSWING], RESULT_WHOLE)
    right.field(T("1 in 20 falls further than", "1 de cada 20 baja más de"), figures[_BAD_DOWNSWING], RESULT_WHOLE)
    right.field(T("1 in 100 falls further than", "1 de cada 100 baja más de"), figures[_RARE_DOWNSWING], RESULT_WHOLE)
    sampled = T("Sampled from {runs} runs, with a fixed seed.", "Muestra de {runs} simulaciones, con semilla fija.")
    right.note(phrase(sampled, runs=fx.FIXED(figures[_RUNS], 0)))
    page.below(left, right)
    page.gap()


def _paths(page: Flow, workings: Workings, terms: tuple[Term, ...], count: Area) -> None:
    """Percentiles of the profit so far, at even steps through the schedule."""
    place = page.take(18)
    page.gap()
    # The median's column takes in the gutter between the two halves of the page.
    columns = [Column(name, _GAIN, span=2 if share == 0.5 else 1) for share, (name, _, _) in _LINES.items()]
    played, *lines = page.table([Column(_PLAYED, styles.WHOLE), *columns], _CHECKPOINTS + 1)
    played.fill(fx.ROUNDUP(count * step / _CHECKPOINTS, 0) for step in range(_CHECKPOINTS + 1))
    percentiles = workings.constants(list(_LINES))
    steps = [
        workings.array(fx.TOURNAMENT_PROFIT(percentiles, *terms, so_far), 1, len(lines)) for so_far in list(played)[1:]
    ]
    for index, line in enumerate(lines):
        line.fill([0, *(profits[index] for profits in steps)])
    series = [
        Series(name, line, color, dashed) for line, (name, color, dashed) in zip(lines, _LINES.values(), strict=True)
    ]
    title = T("Profit so far, by percentile of luck", "Beneficio acumulado, por percentil de suerte")
    add_chart(place, "lines", title, played, series, x_title=_PLAYED)
