"""The tab with the figures, the answers and the chart."""

from ..kit import Expr, Flow, Text, Workings, first_of, fx, styles
from ..kit.banner import draw_banner
from ..kit.cell_tests import is_between, is_empty
from ..kit.frames import by_position
from ..study.risk_labels import RISK, RISK_OF_RUIN
from . import answers
from .figures import Figures
from .profit_chart import ProfitCharts
from .risk import risk_of_ruin
from .status import LogStatus
from .timeline import Timeline

ROI = styles.PERCENT.but(number_format="+#,##0.0%;-#,##0.0%;0.0%")
_ANSWER = styles.LEAD.but(indent=1)
_SMALLEST, _LARGEST = 0.01, 1e12
_NO_BANKROLL = Text("Type your bankroll above, as a number, to see the risk of losing it.")
_BAD_COST = Text("The average cost must be a number above 0. Leave it empty to go on at the stakes in the log.")


def draw_results(
    page: Flow,
    status: LogStatus,
    figures: Figures,
    timeline: Timeline,
    charts: ProfitCharts,
    workings: Workings,
) -> None:
    page.title(Text("Your results"))
    draw_banner(page.take().row_height(36)).put(status.text)
    _totals(page, figures, timeline)
    page.heading(Text("Am I winning?"))
    _answer(page, figures, answers.verdict(figures, workings), "Verdict")
    page.heading(Text("Is my bankroll enough?"))
    _bankroll(page, figures, workings)
    page.heading(Text("What markup is fair?"))
    _answer(page, figures, answers.markup(figures), "MarkupAnswer")
    page.gap()
    title = Text("Profit over time")
    charts.draw(page.take(20), title, status.is_ready, {str(title): None})


def _answer(page: Flow, figures: Figures, words: Expr, name: str) -> None:
    page.note(figures.shown_with_roi(words), _ANSWER, lines=2).named(name)


def _totals(page: Flow, figures: Figures, timeline: Timeline) -> None:
    left, right = page.split(3, 3)
    roi = ROI.but(bold=True)
    for label, name, figure, style in (
        (Text("Entries"), "EntryCount", figures.count, styles.RESULT_WHOLE),
        (Text("Cost"), "TotalCost", figures.cost, styles.RESULT_MONEY),
        (Text("Profit"), "Profit", figures.profit, styles.GAIN.but(bold=True)),
        (Text("Worst downswing"), "WorstDownswing", timeline.worst_downswing, styles.RESULT_MONEY),
    ):
        left.figure(label, figures.shown(figure), style).named(name)
    for label, name, figure in (
        (Text("ROI so far"), "Roi", figures.roi),
        (Text("True ROI, low end (95%)"), "RoiLow", figures.low),
        (Text("True ROI, high end (95%)"), "RoiHigh", figures.high),
    ):
        right.figure(label, figures.shown_with_roi(figure), roi).named(name)
    right.figure(Text("Entries that cashed"), figures.shown(figures.cashes), styles.RESULT_PERCENT).named("CashShare")
    page.below(left, right)


def _bankroll(page: Flow, figures: Figures, workings: Workings) -> None:
    left, right = page.split(3, 3)
    cells = [
        left.figure(label, None, styles.input_of(styles.MONEY)).named(name).validate_number()
        for label, name in ((Text("Bankroll"), "Bankroll"), (Text("Average cost, if you change stakes"), "CostFromNow"))
    ]
    cells[0].select()
    bankroll, typed_cost = by_position(cells[0].through(cells[1]).keep_open())
    has_bankroll = is_between(bankroll, _SMALLEST, _LARGEST)
    has_cost = is_empty(typed_cost) | is_between(typed_cost, _SMALLEST, _LARGEST)
    is_asked = workings.figure("has a risk", fx.AND(figures.has_roi, has_bankroll, has_cost))
    cost = workings.cell(fx.IF(is_asked, fx.IF(is_empty(typed_cost), figures.cost / figures.count, typed_cost), 0))
    buy_ins = workings.figure("buy-ins", fx.IF(is_asked, bankroll / cost, 0))
    risk = risk_of_ruin(figures, buy_ins, is_asked, workings)
    right.figure(Text("In buy-ins"), fx.IF(is_asked, buy_ins, ""), styles.RESULT_WHOLE)
    right.figure(RISK_OF_RUIN, fx.IF(is_asked, risk, ""), RISK.but(bold=True)).named("RiskOfRuin")
    page.below(left, right)
    words = first_of(
        (fx.NOT(has_bankroll), _NO_BANKROLL), (fx.NOT(has_cost), _BAD_COST), otherwise=answers.risk_in_words(risk, cost)
    )
    _answer(page, figures, words, "RiskAnswer")
