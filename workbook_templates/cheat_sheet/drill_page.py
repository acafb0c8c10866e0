"""A drill: estimate the equity of a draw and call or fold, then see the answers, the reasoning and your streak."""

from pokersheets.core.language import in_context

from ..kit import (
    Area,
    Book,
    Column,
    Expr,
    Flow,
    Inputs,
    Term,
    Text,
    Workings,
    count_of,
    first_of,
    fx,
    join,
    percent_text,
    phrase,
    styles,
)
from ..kit.banner import STOP, draw_banner
from ..kit.cell_tests import is_between, is_empty, is_whole, says
from . import odds
from .drill_questions import ASKED, CARDS_SHOWN, LAST_DRILL, DrillQuestion, deal_questions
from .pot_odds_page import EQUITY_NEEDED
from .printed import RED_SUITS

_QUESTIONS = len(ASKED)
_WIDEST_MARGIN = 20
_RIGHT, _WRONG = in_context("the mark of an answer", "Right"), Text("Wrong")
_NOT_A_PERCENTAGE = Text("Type a percentage from 0 to 100.")
_CALL, _FOLD = in_context("a choice", "Call"), in_context("a choice", "Fold")
_NOT_A_DECISION = Text("Type Call or Fold.")
_ENOUGH = Text("You need {price} = {needed}, and have more: call.")
_TOO_LITTLE = Text("You need {price} = {needed}, and have less: fold.")
_CARD = styles.CENTERED.but(bold=True, size=12)
_SCORE = styles.CENTERED.but(bold=True, size=12, color=styles.FELT, border="box")
# 35 and 35% are both understood, and both are shown as 35.0%. No draw has a chance of 1% or less.
_ESTIMATE = styles.input_of(styles.CENTERED.but(number_format='[<=1]0.0%;0.0"%"'))
# A margin of 3 and one of 3% are both understood, since nobody asks to be within a fifth of a point.
_WIDEST_AS_FRACTION = _WIDEST_MARGIN / 100
_MARGIN = styles.CENTERED.but(number_format=f"[<={_WIDEST_AS_FRACTION}]0.0%;0.0")


def draw_drill(book: Book, workings: Workings) -> None:
    widths = [3.5, *[4.6] * CARDS_SHOWN, 20, 14, 10, 7.5, 7, 9, 7, 11, 8, 9, 9, 52]
    page = book.tab(Text("Drill"), widths, landscape=True)
    page.sheet.worksheet.sheet_view.zoomScale = 90  # To fit a small laptop.
    page.title(Text("Drill: how often does the draw come in, and is it a call?"))
    steps = Text(
        "Count the outs of the draw named, and type its chance to hit as a percentage. Then call or fold, counting "
        "only what is in the pot. For new questions, clear your answers and change the drill number."
    )
    page.note(f"{steps}\n{odds.RULE} {EQUITY_NEEDED}", styles.LEAD.but(size=10)).row_height(32)
    settings, _, scores, _, decision_scores, messages = page.split(8, 2, 4, 2, 2, 1)
    inputs = Inputs()
    label = Text("Drill number")
    number = inputs.number(settings, "DrillNumber", label, 1, styles.CENTERED, lowest=1, highest=LAST_DRILL, whole=True)
    label = Text("Right if within, in points")
    margin = inputs.number(settings, "DrillMargin", label, 3, _MARGIN, highest=_WIDEST_MARGIN)
    points = fx.IF(margin > _WIDEST_AS_FRACTION, margin, fx.ROUND(margin * 100, 6))
    problem = draw_banner(messages.take(2), "DrillProblem")
    sound = problem.put(fx.IF(inputs.are_sound(), "", join(STOP, inputs.first_fault("")))).eq("")
    page.below(settings)
    page.gap()

    rows = _table(page)
    questions = deal_questions(workings, fx.IF(is_whole(number, 1, LAST_DRILL), number, 1))
    for at, question in enumerate(questions):
        _ask(rows.row(at), at, question, sound, points)
    *_, estimates, _, _, marks, streaks, _, _, _, decision_marks, _ = (rows.column(at) for at in range(rows.width))
    _score(
        scores,
        ("DrillAnswered", Text("Answered"), fx.COUNT(streaks)),
        ("DrillRight", in_context("a count of answers", "Right"), _count(marks, _RIGHT)),
        ("DrillStreak", Text("Streak"), _last_number(streaks)),
        ("DrillBestStreak", Text("Best"), fx.MAX(streaks)),
    )
    _score(
        decision_scores,
        ("DrillDecided", Text("Decided"), _count(decision_marks, _RIGHT) + _count(decision_marks, _WRONG)),
        ("DrillDecidedRight", in_context("a count of answers", "Right"), _count(decision_marks, _RIGHT)),
    )
    rows.part(column=-1).freeze_before()
    estimates.select()


def _table(page: Flow) -> Area:
    header = page.take(0)
    numbers, *cards, _, _, estimates, _, _, marks, _, _, _, decisions, decision_marks, reasonings = page.table(
        [
            Column("", styles.CENTERED.but(color=styles.GREY)),
            *[Column("", _CARD.but(fill=styles.BAND))] * 2,
            *[Column("", _CARD)] * (CARDS_SHOWN - 2),
            Column(Text("Draw"), styles.TEXT.but(size=10, wrap=True, indent=1)),
            Column(Text("Street"), styles.TEXT.but(size=10, wrap=True)),
            Column(Text("Your estimate"), _ESTIMATE),
            Column(Text("Exact"), styles.CENTERED.but(number_format="0.0%", bold=True)),
            Column(Text("Off by"), styles.CENTERED.but(number_format="+0.0;-0.0;0.0")),
            Column(Text("Result"), styles.CENTERED),
            Column(Text("Streak"), styles.CENTERED),
            Column(Text("Pot before the bet"), styles.CENTERED),
            Column(Text("Their bet"), styles.CENTERED),
            Column(Text("Call or fold?"), styles.input_of(styles.CENTERED)),
            Column(Text("Result"), styles.CENTERED),
            Column(Text("Reasoning"), styles.NOTE.but(vertical="center", indent=1)),
        ],
        _QUESTIONS,
    )
    centered = styles.HEADER.but(align="center")
    header.part(column=1, width=2).merged(Text("Hand"), centered)
    header.part(column=3, width=CARDS_SHOWN - 2).merged(Text("Board"), centered)
    numbers.fill(range(1, _QUESTIONS + 1))
    estimates.named("DrillAnswers").validate_number(0, 100)
    shown = cards[0].through(cards[-1])
    is_red = fx.OR(*(fx.RIGHT(shown.relative(), 1).eq(suit) for suit in RED_SUITS))
    shown.highlight(is_red, styles.Highlight(styles.RED))
    decisions.named("DrillDecisions").validate_choice([_CALL, _FOLD])
    for column in (marks, decision_marks):
        column.highlight(column.relative().eq(_RIGHT), styles.GOOD).highlight(column.relative().eq(_WRONG), styles.BAD)
    for advice in (_NOT_A_PERCENTAGE, _NOT_A_DECISION):
        reasonings.highlight(fx.ISNUMBER(fx.FIND(advice, reasonings.relative())), styles.CAUTION)
    return cards[0].through(reasonings).row_height(41).named("DrillTable")


def _ask(row: Area, at: int, question: DrillQuestion, sound: Expr, margin: Expr) -> None:
    *shown, estimate, exact, error, mark, streak, pot, bet, decision, decision_mark, reasoning = row
    facts = [*question.cards, question.draw, question.street, question.pot, question.bet]
    for cell, fact in zip([*shown, pot, bet], facts, strict=True):
        cell.put(fx.IF(sound, fact, ""))

    def once_answered(formula: Term, otherwise: Term = "") -> Expr:
        return fx.IF(fx.ISNUMBER(exact), formula, otherwise)

    exact.put(fx.IF(fx.AND(sound, is_between(estimate, 0, 100)), question.chance, ""))
    error.put(once_answered(fx.ROUND(fx.IF(estimate > 1, estimate, estimate * 100) - exact * 100, 1)))
    mark.put(once_answered(fx.IF(fx.ABS(error) <= margin, _RIGHT, _WRONG)))
    streak.put(once_answered(fx.IF(mark.eq(_RIGHT), _last_number(streak.part(-at, height=at)) + 1 if at else 1, 0)))
    of_estimate = once_answered(question.reasoning, fx.IF(is_empty(estimate), "", _NOT_A_PERCENTAGE))
    of_decision = _judge(decision, decision_mark, question, sound)
    between = fx.IF(fx.OR(is_empty(estimate), is_empty(decision)), "", fx.CHAR(10))
    reasoning.put(fx.IF(sound, join(of_estimate, between, of_decision), ""))


def _judge(decision: Area, mark: Area, question: DrillQuestion, sound: Expr) -> Expr:
    """Marks a call or a fold, and returns the reasoning. Either language is understood in both workbooks."""
    calls, folds = (says(decision, *map(str.lower, word.in_every_language())) for word in (_CALL, _FOLD))
    final_pot = question.pot + 2 * question.bet
    needed = question.bet / final_pot
    is_call = question.chance > needed
    mark.put(fx.IF(fx.AND(sound, fx.OR(calls, folds)), fx.IF(fx.IF(is_call, calls, folds), _RIGHT, _WRONG), ""))
    terms = {"price": join(question.bet, "/", final_pot), "needed": percent_text(needed)}
    return first_of(
        (is_empty(decision), ""),
        (mark.eq(""), _NOT_A_DECISION),
        (is_call, phrase(_ENOUGH, **terms)),
        otherwise=phrase(_TOO_LITTLE, **terms),
    )


def _score(band: Flow, *scores: tuple[str, Text, Expr]) -> None:
    labels, values = band.take().row_height(20), band.take().row_height(20)
    for label_cell, value, (name, label, formula) in zip(labels, values, scores, strict=True):
        label_cell.put(label, styles.GROUP_HEADER.but(wrap=False, shrink=True))
        value.put(formula, _SCORE).named(name)


def _count(marks: Area, mark: Text) -> Expr:
    """How many cells have this mark. It avoids COUNTIF, whose old value ONLYOFFICE can keep."""
    return count_of(marks.eq(mark))


def _last_number(cells: Area) -> Expr:
    """The last number in a column, or 0, so that a skipped question breaks no streak."""
    return first_of(*((fx.ISNUMBER(cell), cell) for cell in reversed(list(cells))), otherwise=0)
