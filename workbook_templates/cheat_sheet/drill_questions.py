"""The drill's questions, dealt on the hidden tab from the drill's number and nothing else.

RAND would deal anew at each answer. So the number seeds a pseudorandom sequence, one key for each draw. The keys give
the order, and pick the cards, the suits and the bet. Each draw is asked once, and moves on a street with each drill.
"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from pokersheets.core import outs_hit_prob

from ..kit import Area, Expr, Text, Workings, fx, join, phrase
from . import odds
from .draws import COMBINED_DRAWS, DRAWS, NamedDraw
from .pot_odds_page import BET_SIZES
from .printed import SUITS

LAST_DRILL = 99_999
CARDS_SHOWN = 6
ASKED = (*DRAWS, *COMBINED_DRAWS)
# A prime whose square a spreadsheet still holds exactly.
_MODULUS = 999_983
_SCRAMBLE = 48_271
_EXAMPLES_A_DRAW = len(DRAWS[0].examples)
_BETS_A_QUESTION = 4
_SMALLEST_POT, _POTS = 60, 5  # In a pot that is a multiple of 60, every bet size is a whole number.
_CLEAR_BY = 0.01
_REASONING = Text("{outs} outs: {counting}.{new_line}Exact: {working}. Rule: {rule}.")
_STREETS = {
    odds.FLOP: Text("Flop, one card"),
    odds.TURN: Text("Turn, one card"),
    odds.FLOP_ALL_IN: Text("Flop all-in, two cards"),
}


@dataclass(frozen=True)
class DrillQuestion:
    cards: list[Expr]
    pot: Expr
    bet: Expr
    draw: Expr
    street: Expr
    chance: Expr
    reasoning: Expr


def deal_questions(workings: Workings, drill_number: Expr) -> list[DrillQuestion]:
    hands = [example.split() for draw in ASKED for example in draw.examples]
    examples = [workings.listed("Card", cards) for cards in zip(*hands, strict=True)]
    keys = _keys(workings, drill_number)
    sizes, cards_seen, *facts = _pool(workings)
    labels = ("Draw asked", "Row of the pool", "Example", "Suits", "Pot", "Bet")
    blocks = [workings.block(len(ASKED), label=label) for label in labels]
    questions = []
    for at, (draw, row, example, shift, pot, bet) in enumerate(zip(*blocks, strict=True)):
        draw.put(fx.MATCH(fx.SMALL(keys, at + 1), keys, 0))
        row.put((draw - 1) * len(odds.SITUATIONS) + fx.MOD(draw + drill_number, len(odds.SITUATIONS)) + 1)
        which, suits, size, pots = _digits(fx.INDEX(keys, draw), _EXAMPLES_A_DRAW, len(SUITS), _BETS_A_QUESTION, _POTS)
        example.put((draw - 1) * _EXAMPLES_A_DRAW + which + 1)
        shift.put(suits)
        pot.put(_SMALLEST_POT * (pots + 1))
        bet.put(fx.ROUND(pot * fx.INDEX(sizes, row, size + 1), 0))
        *cards, turn = (_in_other_suit(fx.INDEX(column, example), shift) for column in examples)
        cards.append(fx.IF(fx.INDEX(cards_seen, row).eq(CARDS_SHOWN), turn, ""))
        questions.append(DrillQuestion(cards, pot, bet, *(fx.INDEX(fact, row) for fact in facts)))
    return questions


def _keys(workings: Workings, drill_number: Expr) -> Area:
    keys = workings.block(len(ASKED), label="Key")
    previous = fx.MOD(drill_number * _SCRAMBLE, _MODULUS)
    for at, key in enumerate(keys):
        # The fraction keeps the keys apart should the sequence repeat a number.
        key.put(fx.MOD(previous * previous + drill_number + at, _MODULUS) + at / 32)
        previous = fx.INT(key)
    return keys


def _digits(number: Expr, *bases: int) -> list[Expr]:
    """The number's digits in a mixed radix, which make one independent choice for each base."""
    digits, unit = [], 1
    for base in bases:
        digits.append(fx.MOD(fx.INT(number / unit), base))
        unit *= base
    return digits


def _pool(workings: Workings) -> list[Area]:
    """Each draw in each situation: the bets that it may face, the cards seen, and then the facts of a DrillQuestion."""
    pool = list(product(ASKED, odds.SITUATIONS))
    sizes = workings.block(len(pool), _BETS_A_QUESTION, "Bet sizes")
    sizes.fill(float(size) for draw, situation in pool for size in _fair_bets(draw, situation))
    labels = ("Outs", "Cards seen", "Draw", "Street", "Chance", "Reasoning")
    columns = [workings.block(len(pool), label=label) for label in labels]
    for at, (draw, situation) in enumerate(pool):
        outs = columns[0][at]
        working = (
            odds.working_in_two_cards(outs) if situation.cards_to_come == 2 else join(outs, f"/{situation.unseen}")
        )
        rule = _rule(draw.outs, situation.cards_to_come)
        reasoning = phrase(
            _REASONING, outs=outs, counting=draw.counting, new_line=fx.CHAR(10), working=working, rule=rule
        )
        facts = draw.name, _STREETS[situation], situation.chance(outs), reasoning
        outs.through(columns[-1][at]).fill([draw.outs, 52 - situation.unseen, *facts])
    return [sizes, *columns[1:]]


def _rule(outs: int, cards_to_come: int) -> str:
    estimate = odds.corrected_rule(outs, cards_to_come)
    correction = f" − ({outs} − {odds.MOST_OUTS_TIMES_FOUR})" if estimate < outs * 2 * cards_to_come else ""
    return f"{outs} × {2 * cards_to_come}{correction} = {estimate}%"


def _fair_bets(draw: NamedDraw, situation: odds.Situation) -> list[Fraction]:
    """The bet sizes that are the closest calls and folds, but for any that the rule of 4 and 2 could not decide."""
    exact = outs_hit_prob(draw.outs, situation.cards_to_come, situation.unseen)
    low, high = sorted((exact, odds.corrected_rule(draw.outs, situation.cards_to_come) / 100))
    prices = {size: size / (1 + 2 * size) for size in (Fraction(1, 10), *BET_SIZES)}
    calls = [size for size, price in prices.items() if price <= low - _CLEAR_BY]
    folds = [size for size, price in prices.items() if price >= high + _CLEAR_BY]
    half = _BETS_A_QUESTION // 2
    nearest = calls[-half:] + folds[:half] if calls and folds else calls[-2 * half :] + folds[: 2 * half]
    return (nearest * half)[:_BETS_A_QUESTION]


def _in_other_suit(card: Expr, shift: Expr) -> Expr:
    suit = fx.MID(SUITS * 2, fx.FIND(fx.RIGHT(card, 1), SUITS) + shift, 1)
    return join(fx.LEFT(card, fx.LEN(card) - 1), suit)
