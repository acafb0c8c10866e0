"""One page to take to the table: the common draws, the chance of any number of outs, and the price of a bet."""

from ..kit import Book, Column, Flow, Text, fx, in_context, styles
from . import odds
from .draws import DRAWS
from .pot_odds_page import BET_SIZES, EQUITY_NEEDED, draw_prices
from .printed import put_cards

_CHANCE = styles.CENTERED.but(number_format="0.0%")
_OUTS = Column("Outs", styles.CENTERED.but(bold=True))
_ROW_HEIGHT = 19.5


def draw_card(book: Book) -> None:
    page = book.tab(in_context("a page to carry", "Card"), widths=[14, 14, *[10.6] * len(BET_SIZES)])
    page.title(Text("Poker odds on one page"))
    page.note(odds.AN_OUT, styles.LEAD).row_height(26)
    page.heading(Text("The common draws")).row_height(26)
    _draws(page)
    page.note(Text("The largest bet is a share of the pot before it, and counts nothing that you may win later."))
    page.heading(Text("The chance to hit")).row_height(26)
    _outs(page)
    page.note(odds.RULE, styles.LEAD).row_height(32)
    page.note(odds.ONLY_ALL_IN, styles.WARNING.but(bold=True)).row_height(38)
    page.heading(Text("The price of a call")).row_height(26)
    draw_prices(page, "CardPotOdds")
    page.note(EQUITY_NEEDED, styles.LEAD).row_height(32)


def _draws(page: Flow) -> None:
    largest = styles.CENTERED.but(number_format="0%", bold=True)
    names, examples, outs, *chances, one_card, two_cards = page.table(
        [
            Column(Text("Draw"), styles.INDENTED, span=2),
            Column(Text("Hand | flop"), styles.TEXT.but(size=10), span=2),
            _OUTS,
            *(Column(situation.name, _CHANCE) for situation in odds.SITUATIONS),
            Column(Text("Largest bet to call, flop"), largest),
            Column(Text("Largest bet, flop all-in"), largest),
        ],
        len(DRAWS),
    )
    names.through(two_cards).row_height(_ROW_HEIGHT).named("CardDraws")
    names.fill(draw.name for draw in DRAWS)
    outs.fill(draw.outs for draw in DRAWS)
    for cell, draw in zip(examples, DRAWS, strict=True):
        put_cards(cell, draw.on_the_flop)
    for situation, column in zip(odds.SITUATIONS, chances, strict=True):
        column.fill(situation.chance(count) for count in outs)
    # Rounded down, so that the bet shown is never a losing call.
    for bets, column in ((one_card, chances[0]), (two_cards, chances[-1])):
        bets.fill(
            fx.IF(chance < 0.5, fx.INT(100 * chance / (1 - 2 * chance)) / 100, in_context("a bet", "any"))
            for chance in column
        )


def _outs(page: Flow) -> None:
    """The table of outs, in two halves side by side."""
    rows = odds.MOST_OUTS_LISTED // 2
    left, _, right = page.split(4, 2, 4)
    for first, band, name in ((1, left, "CardFewOuts"), (rows + 1, right, "CardManyOuts")):
        outs, *chances = band.table([_OUTS, *(Column(one.name, _CHANCE) for one in odds.SITUATIONS)], rows)
        outs.fill(range(first, first + rows)).through(chances[-1]).row_height(17).named(name)
        for situation, column in zip(odds.SITUATIONS, chances, strict=True):
            column.fill(situation.chance(count) for count in outs)
    page.below(left, right)
