import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokersheets.core import InputError, Tournament, buy_ins_needed, tournament_risk_of_ruin
from pokersheets.udfs import call
from support.ladders import falling_ladder

pytestmark = pytest.mark.slow


def results_of(tournament):
    return np.append(tournament.prizes, 0), np.append(tournament.finish_probs, 1 - tournament.finish_probs.sum())


def risk_by_linear_system(tournament, unit, richest):
    """The risk of each bankroll of 0, 1, 2, ... units, for a player who retires at `richest` units."""
    cost = round(tournament.cost / unit)
    equations = np.eye(richest)
    for prize, chance in zip(*results_of(tournament), strict=True):
        playing = np.arange(cost, richest)
        after = playing - cost + round(prize / unit)
        equations[playing[after < richest], after[after < richest]] -= chance
    return np.linalg.solve(equations, np.arange(richest) < cost)


def simulated_risk(tournament, bankroll, retires_at, careers):
    random = np.random.default_rng(7)
    prizes, chances = results_of(tournament)
    money, ruined = np.full(careers, float(bankroll)), 0
    while len(money):
        profits = random.choice(prizes, (len(money), 20), p=chances) - tournament.cost
        paths = money[:, None] + profits.cumsum(axis=1)
        broke = paths.min(axis=1) < tournament.cost - 1e-6
        ruined += broke.sum()
        money = paths[~broke & (paths[:, -1] < retires_at), -1]
    return ruined / careers


def test_the_published_cash_game_figure():
    # gamblingcalc.com/poker/scientific-risk-of-ruin-calculator
    assert call("RISK_OF_RUIN", 2000, 5, 100) == pytest.approx(0.1353, abs=5e-5)


@given(st.floats(1e-6, 1, exclude_max=True), st.floats(0.1, 50), st.floats(1, 300))
def test_bankroll_needed_is_the_inverse(risk, win_rate, std_dev):
    bankroll = round(call("BANKROLL_NEEDED", risk, win_rate, std_dev), 9)
    assert call("RISK_OF_RUIN", bankroll, win_rate, std_dev) == pytest.approx(risk, rel=1e-6)


@pytest.mark.parametrize("edge", [0, -0.05])
def test_a_player_without_an_edge_goes_broke(edge):
    assert call("RISK_OF_RUIN", 1e9, edge, 100) == 1
    assert call("TOURNAMENT_RISK_OF_RUIN", 1e9, "45; 27; 18", 9, 10, 1, edge) == 1


@pytest.mark.parametrize("roi", [1e-5, 1e-3, 0.05, 0.5, 0.99])
@pytest.mark.parametrize("bankroll", [0, 9.99, 10, 19.99, 20, 75, 1000])
def test_heads_up_is_the_gamblers_ruin(roi, bankroll):
    expected = ((1 - roi) / (1 + roi)) ** (bankroll // 10)
    risk = tournament_risk_of_ruin(bankroll, Tournament.of([20], 2, 10, 0, roi))
    assert risk == pytest.approx(expected, rel=1e-4 if roi < 1e-4 else 1e-5)


@pytest.mark.parametrize(
    ("terms", "unit"),
    [
        (([45, 27, 18], 9, 10, 1, 0.15), 1),
        (([20] * 5, 10, 10, 1, 0.08), 1),
        (([4.5, 2.7, 1.8], 9, 1, 0.1, 0.15), 0.1),
        (([17, 8, 5], 3, 10, 1, 0.05), 1),
    ],
)
def test_small_fields_match_a_linear_system(terms, unit):
    tournament = Tournament.of(*terms)
    expected = risk_by_linear_system(tournament, unit, 1800)
    for units in (10, 11, 12, 17, 21, 22, 40, 150):
        assert tournament_risk_of_ruin(units * unit, tournament) == pytest.approx(expected[units], rel=1e-5)


def test_prizes_between_the_points_move_the_risk_by_under_a_thousandth():
    """The fee of a millionth leaves the amounts no common unit. The half unit of bankroll pays for it."""
    expected = risk_by_linear_system(Tournament.of([45, 27, 18], 9, 10, 1, 0.15), 1, 1800)
    tournament = Tournament.of([45, 27, 18], 9, 10, 1.000001, 0.15)
    for units in (11, 17, 22, 40, 150):
        assert tournament_risk_of_ruin(units + 0.5, tournament) == pytest.approx(expected[units], rel=1e-3)


@pytest.mark.parametrize(
    ("terms", "bankroll", "retires_at", "careers"),
    [
        (([45, 27, 18], 9, 10, 1, 0.15), 22, 900, 100_000),
        ((falling_ladder(1800, 27), 180, 10, 1, 0.4), 550, 4000, 20_000),
        ((falling_ladder(10_000, 150), 1000, 10, 1, 0.5), 1100, 10_000, 10_000),
    ],
)
def test_the_risk_agrees_with_a_simulation(terms, bankroll, retires_at, careers):
    tournament = Tournament.of(*terms)
    sampled = simulated_risk(tournament, bankroll, retires_at, careers)
    standard_error = math.sqrt(sampled * (1 - sampled) / careers)
    assert tournament_risk_of_ruin(bankroll, tournament) == pytest.approx(sampled, abs=3 * standard_error)


@pytest.mark.parametrize("risk", [1, 0.5, 0.05, 0.01, 1e-30])
@pytest.mark.parametrize("terms", [([45, 27, 18], 9, 10, 1, 0.1), (falling_ladder(1e6, 1500), 10_000, 100, 9, 0.2)])
def test_buy_ins_needed_are_the_fewest_that_will_do(risk, terms):
    tournament = Tournament.of(*terms)
    needed = buy_ins_needed(risk, tournament)
    assert tournament_risk_of_ruin(needed * tournament.cost, tournament) <= risk
    assert needed == 1 or tournament_risk_of_ruin((needed - 1) * tournament.cost, tournament) > risk


def test_one_entry_is_enough_where_every_place_pays_it_back():
    terms = ("30; 12", 2, 10, 1, 0.9)
    assert call("TOURNAMENT_RISK_OF_RUIN", 11, *terms) == 0
    assert call("TOURNAMENT_BUY_INS_NEEDED", 0.01, *terms) == 1


@pytest.mark.parametrize(
    ("name", "args", "message"),
    [
        ("RISK_OF_RUIN", (2000, 5, 0), "std_dev: 0"),
        ("RISK_OF_RUIN", (-1, 5, 100), "bankroll: -1"),
        ("BANKROLL_NEEDED", (0, 5, 100), "risk: no bankroll"),
        ("BANKROLL_NEEDED", (5, 5, 100), "write 5%"),
        ("BANKROLL_NEEDED", (0.05, -2, 100), "win_rate: at -2"),
        ("TOURNAMENT_BUY_INS_NEEDED", (0.05, "45; 27; 18", 9, 10, 1, 0), "roi: at 0.0%"),
        ("TOURNAMENT_BUY_INS_NEEDED", (0.05, "45; 27; 18", 9, 10, 1, 1e-12), "too close to 0"),
    ],
)
def test_bad_input_is_named(name, args, message):
    with pytest.raises(InputError, match=message):
        call(name, *args)
