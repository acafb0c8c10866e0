"""The tournament tab: the risk of ruin in the whole schedule and in each kind of tournament, and the variance."""

from ..kit import (
    AddInStatus,
    Answer,
    Area,
    Book,
    Column,
    Flow,
    Inputs,
    Series,
    Term,
    Text,
    Workings,
    add_chart,
    fx,
    phrase,
    styles,
    when_number,
)
from .risk_labels import NEVER_ENOUGH, RISK, RISK_OF_RUIN
from .schedule import KINDS, ScheduleCells, draw_schedule, header_row, labelled_row

_CHECKPOINTS = 20
# For each percentile: its name, its colour, and whether its line is dashed.
_LINES = {
    0.95: (Text("Lucky (95%)"), styles.GREEN, False),
    0.75: (Text("Above par (75%)"), styles.GREEN, True),
    0.5: (Text("Median"), styles.INK, False),
    0.25: (Text("Below par (25%)"), styles.RED, True),
    0.05: (Text("Unlucky (5%)"), styles.RED, False),
}
_PLAYED = Text("Tournaments played")
_RISKS = (5, 1)
_BUY_INS = Text("Buy-ins for a {percent}% risk")
_IN_MONEY = Text("    in money")
# Where the edges of several kinds cancel, float noise must not be taken for one.
_NO_EDGE = 1e-12
_GAIN = styles.GAIN.but(number_format="+#,##0;-#,##0;0")

# The rows of TOURNAMENT_VARIANCE.
_VARIANCE_ROWS = 13
_COST, _EXPECTED, _STD_DEV, _LOSS = 0, 1, 2, 3
_USUAL_DOWNSWING, _BAD_DOWNSWING, _RARE_DOWNSWING, _RUNS = 9, 10, 11, 12


def draw_tournaments(book: Book, workings: Workings) -> None:
    page = book.tab(Text("Tournaments"), [18] * (2 + KINDS))
    status = AddInStatus(page, Text("Tournament bankroll and variance"), "TournamentStatus")
    schedule = draw_schedule(page, book.tab(Text("Prizes"), [8, *[13] * (2 * KINDS), 16]), workings)
    funds = Inputs(schedule.inputs)
    left, right = page.split(3, 3)
    bankroll = funds.number(left, "TournamentBankroll", Text("Bankroll"), 1500, styles.MONEY, positive=True)
    note = Text("The prizes follow the field, unless typed on the Prizes tab.")
    right.take().merged(note, styles.NOTE.but(vertical="center", indent=1, wrap=False, shrink=True))
    page.below(left)
    page.gap()
    together = _ruin_together(page, workings, schedule, bankroll, funds)
    page.gap()
    risks = _ruin(page, workings, schedule, bankroll, funds)
    page.gap()
    arguments: tuple[Term, ...] = (schedule.prizes, *schedule.terms, schedule.counts, 0, 0, schedule.bounties)
    variance = Answer(workings, "TOURNAMENT_VARIANCE", arguments, schedule.inputs, (_VARIANCE_ROWS, 2))
    _summary(page, variance)
    status.watch(variance, together, *risks, *_paths(page, workings, schedule, variance))


def _ruin_together(page: Flow, workings: Workings, schedule: ScheduleCells, bankroll: Area, funds: Inputs) -> Answer:
    page.take().row_height(19).merged(
        Text("If you play all of them in this mix, for ever"), styles.HEADER.but(indent=1)
    )
    terms = (schedule.prizes, *schedule.terms, schedule.counts, schedule.bounties)
    ruin = Answer(workings, "TOURNAMENT_RISK_OF_RUIN", (bankroll, *terms), funds)
    _, buy_ins, fees, rois = schedule.terms
    costs = (buy_ins + fees + schedule.bounties) * schedule.counts
    average = workings.cell(ruin.then(fx.SUMPRODUCT(costs) / fx.SUM(schedule.counts)))
    has_edge = workings.cell(ruin.then(fx.SUMPRODUCT(costs * rois) / fx.SUMPRODUCT(costs) > _NO_EDGE))
    left, right = page.split(3, 3)
    left.figure(RISK_OF_RUIN, ruin.value, RISK.but(bold=True)).named("ScheduleRisk")
    right.figure(Text("Average cost of an entry"), average, styles.RESULT_MONEY)
    for percent in _RISKS:
        needed = fx.IF(has_edge, fx.TOURNAMENT_BUY_INS_NEEDED(percent / 100, *terms), NEVER_ENOUGH)
        count = left.figure(_BUY_INS.format(percent=percent), ruin.then(needed), styles.RESULT_WHOLE)
        count.named(f"ScheduleBuyIns_{percent}")
        right.figure(_IN_MONEY, when_number(count, count * average), styles.RESULT_MONEY)
    page.below(left, right)
    return ruin


def _ruin(page: Flow, workings: Workings, schedule: ScheduleCells, bankroll: Area, funds: Inputs) -> list[Answer]:
    header_row(page, Text("If you play only that one, for ever"))
    to_cash = labelled_row(page, Text("Chance to cash"), styles.RESULT_PERCENT)
    risks = labelled_row(page, RISK_OF_RUIN, RISK.but(bold=True))
    risks[0].named("TournamentRisk")
    needed = {
        percent: (
            labelled_row(page, _BUY_INS.format(percent=percent), styles.RESULT_WHOLE),
            labelled_row(page, _IN_MONEY, styles.RESULT_MONEY),
        )
        for percent in _RISKS
    }
    answers = []
    for kind, in_use in enumerate(schedule.in_use):
        prizes, entrants, buy_in, fee, roi = terms = schedule.kind(kind)
        bounty = schedule.bounties[kind]
        # A kind that is not in use is no fault, so its call is given a dummy prize.
        asked = (bankroll, fx.IF(in_use, prizes, 1), entrants, buy_in, fee, roi, 1, bounty)
        answers.append(ruin := Answer(workings, "TOURNAMENT_RISK_OF_RUIN", asked, funds))
        figures = [(to_cash, fx.SUM(fx.TOURNAMENT_FINISH_PROBS(*terms, bounty))), (risks, ruin.value)]
        for percent, (buy_ins, money) in needed.items():
            fewest = fx.TOURNAMENT_BUY_INS_NEEDED(percent / 100, *terms, 1, bounty)
            figures.append((buy_ins, fx.IF(roi > 0, fewest, NEVER_ENOUGH)))
            figures.append((money, when_number(buy_ins[kind], buy_ins[kind] * (buy_in + fee + bounty))))
        for row, formula in figures:
            row[kind].put(fx.IF(in_use, ruin.then(formula), ""))
    return answers


def _summary(page: Flow, variance: Answer) -> None:
    figures = variance.kept().column(1)
    left, right = page.split(3, 3)
    left.heading(Text("After those tournaments"))
    left.figure(Text("Buy-ins and fees"), figures[_COST], styles.RESULT_WHOLE)
    expected = left.figure(Text("Expected profit"), figures[_EXPECTED], _GAIN.but(bold=True))
    left.figure(Text("Standard deviation"), figures[_STD_DEV], styles.RESULT_WHOLE)
    loss = left.figure(Text("Chance of a loss"), figures[_LOSS], styles.RESULT_PERCENT)
    expected.named("ExpectedProfit")
    loss.named("ChanceOfLoss")
    right.heading(Text("Worst downswing on the way"))
    right.figure(Text("Half of players fall at least"), figures[_USUAL_DOWNSWING], styles.RESULT_WHOLE)
    right.figure(Text("One in 20 falls at least"), figures[_BAD_DOWNSWING], styles.RESULT_WHOLE)
    right.figure(Text("One in 100 falls at least"), figures[_RARE_DOWNSWING], styles.RESULT_WHOLE)
    sampled = Text("Sampled from {runs} runs, with a fixed seed.")
    right.note(
        variance.then(phrase(sampled, runs=fx.FIXED(figures[_RUNS], 0))), styles.NOTE.but(vertical="center", indent=1)
    )
    page.below(left, right)
    page.gap()


def _paths(page: Flow, workings: Workings, schedule: ScheduleCells, variance: Answer) -> list[Answer]:
    """Percentiles of the profit so far, at even steps through the schedule."""
    place = page.take(18)
    page.gap()
    columns = [Column(name, _GAIN) for name, _, _ in _LINES.values()]
    played, *lines = page.table([Column(_PLAYED, styles.WHOLE), *columns], _CHECKPOINTS + 1)
    # A shorter schedule would repeat its steps, and draw a staircase that is not there.
    stretch = workings.cell(variance.then(fx.MAX(1, _CHECKPOINTS / fx.SUM(schedule.counts)), 0))
    so_far = workings.block(_CHECKPOINTS, KINDS).fill(
        variance.then(fx.ROUNDUP(fx.ROUND(count * stretch * step / _CHECKPOINTS, 6), 0))
        for step in range(1, _CHECKPOINTS + 1)
        for count in schedule.counts
    )
    counts = [so_far.row(step) for step in range(_CHECKPOINTS)]
    played.fill([variance.then(0), *(variance.then(fx.SUM(each)) for each in counts)]).named("TournamentsPlayed")
    percentiles = workings.block(1, len(_LINES)).fill(_LINES)
    steps = [
        Answer(
            workings,
            "TOURNAMENT_PROFIT",
            (percentiles, schedule.prizes, *schedule.terms, each, schedule.bounties),
            shape=(1, len(lines)),
        )
        for each in counts
    ]
    for index, line in enumerate(lines):
        line.fill([variance.then(0), *(step.cells()[index] for step in steps)])
    series = [
        Series(name, line, color, dashed) for line, (name, color, dashed) in zip(lines, _LINES.values(), strict=True)
    ]
    title = Text("Profit so far, by percentile of luck")
    add_chart(place, "lines", title, played, series, x_title=_PLAYED)
    return steps
