"""Call or fold, for one bet and one draw."""

from dataclasses import dataclass, fields

from ..kit import (
    Area,
    Book,
    Expr,
    Flow,
    Term,
    Text,
    Workings,
    first_of,
    fx,
    join,
    number_in,
    percent_text,
    phrase,
    styles,
)
from ..kit.banner import OK, STOP, draw_banner
from . import odds
from .calculator_inputs import REMARK, ROW_HEIGHT, CalculatorInputs

_CALL = Text("CALL")
_EVEN = Text("BREAK EVEN")
_FOLD = Text("FOLD")
_NO_VERDICT = Text("CHECK THE INPUT")
_TYPED_OVER = Text("A figure has been typed over. Undo that, and type only in the cream cells.")
_RESULT = styles.NUMBER.but(size=12, bold=True, indent=1, border="under")
_BANDS = (3, 1, 3)  # Two lists of label, value and remark, with a gutter between them.
_STEP = _RESULT.but(bold=False)


@dataclass(frozen=True)
class _AnswerCells:
    """The cells of the answer. Each is empty unless the input is sound."""

    needed: Area
    held: Area
    shortfall: Area
    outs_needed: Area
    implied_odds: Area
    value: Area
    call: Area
    final_pot: Area
    outs: Area
    cards: Area


def draw_calculator(book: Book, workings: Workings) -> None:
    page = book.tab(Text("Calculator"), widths=[28, 13, 45, 2, 27, 13, 33], landscape=True)
    page.title(Text("Calculator: should I call?"))
    page.gap()
    banner = page.take(2)
    verdict = banner.row(0).row_height(36).merged(None, styles.CENTERED.but(size=22, bold=True)).named("Verdict")
    reason = banner.row(1).row_height(36).merged(None, styles.LEAD.but(size=12, align="center")).named("VerdictReason")
    left, _, right = page.split(*_BANDS)
    left.heading(Text("The hand: type in the cream cells"))
    inputs = CalculatorInputs(left)
    right.heading(Text("The figures")).row_height(28)
    page.below(left)
    shown = _lay_out_figures(right, page)
    status = draw_banner(right.take(), "InputStatus")
    page.gap()
    page.note(
        Text(
            "The equity is the chance of hitting an out. It assumes that you win whenever you hit and lose whenever "
            "you miss, and it counts chips: near the money in a tournament, a call needs more."
        )
    )

    # Google Sheets drops the protection, so the page only shows figures that are worked out on the hidden tab.
    figures = _AnswerCells(*(workings.figure(field.name, None) for field in fields(_AnswerCells)))
    is_sound = workings.figure("sound input", inputs.checks.are_sound())
    on_the_page = {getattr(figures, field.name): getattr(shown, field.name) for field in fields(_AnswerCells)}
    is_intact = fx.IFERROR(fx.AND(*(cell.eq(figure) for figure, cell in on_the_page.items())), False)
    fault = join(STOP, inputs.checks.first_fault(_TYPED_OVER))
    status.put(fx.IF(fx.AND(is_sound, is_intact), OK, fault))

    def when_sound(formula: Term, otherwise: Term = "") -> Expr:
        return fx.IF(status.eq(OK), formula, otherwise)

    for figure, formula, remark in _formulas(inputs, figures):
        figure.put(fx.IF(is_sound, formula, ""))
        on_the_page[figure].put(figure).part(column=1).put(when_sound(remark))
    enough, no_more = odds.reaches(figures.held, figures.needed), odds.reaches(figures.needed, figures.held)
    verdict.put(when_sound(fx.IF(enough, fx.IF(no_more, _EVEN, _CALL), _FOLD), _NO_VERDICT))
    reason.put(when_sound(_reason(inputs, figures, verdict), status))
    for word, highlight in ((_CALL, styles.GOOD), (_FOLD, styles.BAD), (_EVEN, styles.CAUTION)):
        banner.highlight(verdict.eq(word), highlight)
    banner.highlight(verdict.eq(_NO_VERDICT), styles.Highlight(styles.PAPER, styles.AMBER))
    inputs.pot.select()


def _line(band: Flow, label: Text, style: styles.Style) -> Area:
    """A label, a value and room for a remark. Returns the value's cell."""
    name, value, remark = band.take().row_height(ROW_HEIGHT)
    name.put(label, styles.INDENTED.but(border="under"))
    remark.style(REMARK)
    return value.style(style)


def _lay_out_figures(beside: Flow, under: Flow) -> _AnswerCells:
    """The answers go beside the inputs, and the steps that lead to them go underneath."""

    def answer(name: str, label: Text, number_format: str) -> Area:
        return _line(beside, label, _RESULT.but(number_format=number_format)).named(name)

    under.heading(Text("The working")).row_height(28)
    price, _, draw = under.split(*_BANDS)
    figures = _AnswerCells(
        needed=answer("EquityNeeded", Text("Equity needed"), "0.0%"),
        held=answer("EquityHeld", Text("Equity held"), "0.0%"),
        shortfall=answer("Shortfall", Text("Shortfall, in points"), "0.00"),
        outs_needed=answer("OutsNeeded", Text("Outs needed"), "0"),
        implied_odds=answer("ImpliedOddsNeeded", Text("Implied odds needed"), "#,##0.00"),
        value=answer("CallValue", Text("Value of the call (EV)"), styles.GAIN.number_format),
        call=_line(price, Text("You put in"), _STEP),
        final_pot=_line(price, Text("Pot after your call"), _STEP),
        outs=_line(draw, Text("Outs counted"), _STEP),
        cards=_line(draw, Text("Cards that the call buys"), _STEP),
    )
    under.below(price, draw)
    return figures


def _formulas(inputs: CalculatorInputs, figures: _AnswerCells) -> list[tuple[Area, Expr, Term]]:
    """Each figure, with its formula and the remark beside it."""
    needed, held, call, final_pot, outs = figures.needed, figures.held, figures.call, figures.final_pot, figures.outs
    two_cards, unseen = figures.cards.eq(2), inputs.unseen
    enough = odds.reaches(held, needed)
    return [
        (call, fx.IF(number_in(inputs.call) > 0, inputs.call, inputs.bet), ""),
        (final_pot, inputs.pot + inputs.bet + call, join(inputs.pot, " + ", inputs.bet, " + ", call)),
        (
            outs,
            inputs.outs - number_in(inputs.dirty) / 2,
            fx.IF(outs < inputs.outs, join(inputs.outs, " − ", inputs.dirty, " / 2"), ""),
        ),
        (
            figures.cards,
            fx.IF(fx.AND(inputs.on_flop, inputs.is_all_in), 2, 1),
            first_of(
                (two_cards, Text("The turn and the river.")),
                (inputs.on_flop, Text("The turn. The river may cost another bet.")),
                otherwise=Text("The river."),
            ),
        ),
        (needed, call / final_pot, join(call, " / ", fx.ROUND(final_pot, 9))),
        (
            held,
            fx.IF(two_cards, odds.chance_in_two_cards(outs), outs / unseen),
            fx.IF(two_cards, odds.working_in_two_cards(outs), join(outs, " / ", unseen)),
        ),
        (
            figures.shortfall,
            fx.IF(enough, 0, (needed - held) * 100),
            fx.IF(enough, Text("None."), join(percent_text(needed, 2), " − ", percent_text(held, 2))),
        ),
        (
            figures.outs_needed,
            fx.IF(two_cards, odds.outs_needed_in_two_cards(needed), odds.outs_needed(needed, unseen)),
            Text("The fewest clean outs that are worth this price."),
        ),
        (
            figures.implied_odds,
            first_of((enough, 0), (fx.OR(inputs.is_all_in, outs.eq(0)), "—"), otherwise=call / held - final_pot),
            first_of(
                (enough, Text("None: the pot is enough.")),
                (outs.eq(0), Text("With no outs, no amount is enough.")),
                (inputs.is_all_in, Text("All-in, there is no more to win.")),
                otherwise=Text("What you must win later, on average, when you hit."),
            ),
        ),
        (
            figures.value,
            held * final_pot - call,
            Text("What the call wins on average against folding, with no later bets."),
        ),
    ]


def _reason(inputs: CalculatorInputs, figures: _AnswerCells, verdict: Area) -> Expr:
    both_cards = odds.chance_in_two_cards(figures.outs)
    tempting = fx.AND(verdict.eq(_FOLD), inputs.on_flop, odds.reaches(both_cards, figures.needed))
    comparison = Text("You need {needed} and you have {held}.")
    times_four = Text(" Two cards would give {chance}, but this call buys only the turn.")
    implied_odds = Text(" Call only if you expect to win {more:,.2f} more when you hit.")
    return join(
        phrase(comparison, needed=percent_text(figures.needed), held=percent_text(figures.held)),
        fx.IF(verdict.eq(_EVEN), Text(" Calling and folding are worth the same."), ""),
        fx.IF(tempting, phrase(times_four, chance=percent_text(both_cards)), ""),
        fx.IF(number_in(figures.implied_odds) > 0, phrase(implied_odds, more=figures.implied_odds), ""),
    )
