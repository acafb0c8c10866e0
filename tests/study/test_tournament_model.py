from itertools import permutations
from math import prod

import numpy as np
import pytest

from pokersheets.core import InputError, Tournament
from pokersheets.udfs import call
from pokersheets.udfs.cells import column
from support.ladders import falling_ladder


@pytest.mark.parametrize("roi", [-0.9, -0.1, 0, 0.25, 3])
def test_the_places_give_the_roi(roi):
    prizes = falling_ladder(10_000, 150)
    chances = Tournament.of(prizes, 1000, 10, 1, roi).finish_probs
    assert chances @ prizes == pytest.approx(11 * (1 + roi), rel=1e-10)


def test_an_average_player_loses_the_fee_and_finishes_anywhere():
    assert Tournament.of([45, 27, 18], 9, 10, 1, -1 / 11).finish_probs == pytest.approx([1 / 9] * 3)


def test_the_places_are_those_of_every_finishing_order_by_chips():
    chances = Tournament.of([25, 15, 10, 0, 0], 5, 10, 1, 0.2).finish_probs
    stacks = [4 * chances[0] / (1 - chances[0]), 1, 1, 1, 1]
    expected = np.zeros(5)
    for order in permutations(range(5)):
        chips = [stacks[player] for player in order]
        expected[order.index(0)] += prod(chips[place] / sum(chips[place:]) for place in range(5))
    assert chances == pytest.approx(expected)


@pytest.mark.parametrize("shares", [column(0.5, 0.3, 0.2), "50%; 30%; 20%"])
def test_shares_are_of_the_buy_ins_without_the_fees(shares):
    in_money = call("TOURNAMENT_FINISH_PROBS", column(45, 27, 18), 9, 10, 1, 0.1)
    assert np.array(call("TOURNAMENT_FINISH_PROBS", shares, 9, 10, 1, "10%")) == pytest.approx(np.array(in_money))


def test_the_result_has_the_shape_of_the_prizes():
    assert call("TOURNAMENT_FINISH_PROBS", [[20, 0, 0, None]], 2, 10, 0, 0.2) == [[pytest.approx(0.6), 0, 0, ""]]


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        (("50; 30; 20", 9, 10, 1, 0.1), "may be percentages"),
        (("300; 200; 150", 180, 10, 1, 0.1), "List every paid place"),
        (("30%; 20%", 180, 10, 1, 0.1), "List every paid place"),
        (("45; 27; 18", 2, 10, 1, 0.1), "only 2 entrants"),
        (("18; 27; 45", 9, 10, 1, 0.1), "from first place down"),
        (("45; 27; 18", 9.5, 10, 1, 0.1), "entrants: 9.5"),
        (("45; 27; 18", 9, 0, 1, 0.1), "buy_in: 0"),
        (("45; 27; 18", 9, 10, None, 0.1), "fee is empty"),
        (("45; 27; 18", 9, 10, 1, 20), "write 20%"),
        (("45; 27; 18", 9, 10, 1, -1), "above -100%"),
        (("45; 27; 18", 9, 10, 1, "350%"), "309.1%, for always winning"),
        (("15; 5", 2, 10, 0, -0.6), "-50.0%, for always finishing last"),
    ],
)
def test_bad_input_is_named(terms, message):
    with pytest.raises(InputError, match=message):
        call("TOURNAMENT_FINISH_PROBS", *terms)


def test_the_prizes_of_a_larger_tournament_are_refused_but_an_overlay_is_not():
    with pytest.raises(InputError, match="prizes total 900, over 5 times the 99 that the entrants pay"):
        call("TOURNAMENT_RISK_OF_RUIN", 330, column(450, 270, 180), 9, 10, 1, 0.1)
    assert Tournament.of([90, 54, 36], 9, 10, 0, 1).finish_probs == pytest.approx([1 / 9] * 3)
