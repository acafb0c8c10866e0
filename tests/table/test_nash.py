"""NASH_CHART, NASH_RANGES and FGS_EQUITY: published solutions, the exact heads-up one, and real cards dealt."""

import numpy as np
import pytest

from pokersheets.core import InputError, Table
from pokersheets.core.language import speaking
from pokersheets.core.push_fold.table import future, nash, search
from pokersheets.core.push_fold.table.game import PreflopGame
from pokersheets.core.push_fold.table.hands import classes
from pokersheets.core.push_fold.table.regrets import Search
from pokersheets.core.push_fold.table.tree import ALL_IN, FOLDED, decision_numbers, push_or_fold
from pokersheets.udfs import call
from pokersheets.udfs.cells import column
from support.bubbles import close_bubble, contradiction
from support.results import flat
from support.table_oracles import Simulation, Spot, best_response_gains, equilibrium_of

COMBOS = np.triu(np.full((13, 13), 4), 1) + np.tril(np.full((13, 13), 12), -1) + 6 * np.eye(13)
TABLE = ("10; 8; 12; 6", "50; 30; 20", 1)
KNOCKOUT = Spot((9, 5, 12, 7), (50, 30, 20), 0.125, bounties=(10, 5, 20, 8))
# HoldemResources Calculator's web version, as quoted in satsuki19980613/pocket-ICM.
FIVE_HANDED = Spot((10, 20, 30, 23, 12), (37.5, 25, 18.75, 12.5, 6.25), 0.25)


def game_of(table, payoffs):
    return PreflopGame(push_or_fold(len(table.seats)), payoffs, nash.allowed_at(table)[None])


@pytest.fixture
def afresh():
    """For a test that changes how tables are solved."""
    nash.nearest.cache_clear()
    yield
    nash.nearest.cache_clear()


@pytest.mark.parametrize(
    "spot",
    [
        Spot((9, 5, 9, 5, 7), (40, 25, 15, 12, 8), 0.1, 1, (10, 5, 20, 8, 3)),
        Spot((6, 0.3, 0.4, 1.5), (50, 30, 15, 3, 2), 0.25, 1, (1, 2, 4, 8), (20,)),
        Spot((0.1 + 0.2, 0.3, 4), (50, 30, 20), bounties=(5, 6, 7)),
    ],
)
def test_every_outcome_pays_as_the_oracle_does(spot):
    table, rounded = spot.table(), Spot(**vars(spot) | {"stacks": tuple(np.round(spot.stacks, 9))})
    forced = {seat for seat, posted in enumerate(rounded.posts()[0]) if posted == rounded.stacks[seat]}
    for places, payoffs in zip(push_or_fold(len(spot.stacks)).places.T, nash.payoffs_at(table, 0)[:, 0].T, strict=True):
        strengths = {seat: -place for seat, place in enumerate(places.tolist()) if place != FOLDED}
        if forced | ({3} if spot.other_stacks else set()) <= strengths.keys():
            assert payoffs == pytest.approx(rounded.worth(strengths), abs=1e-7), strengths


@pytest.mark.parametrize(("stack", "ante"), [(1.2, 0), (3, 0.125), (10, 0), (20, 0.125)])
def test_two_seats_play_as_push_fold_chart_but_for_hands_that_hardly_care(stack, ante):
    exact = [np.array(call("PUSH_FOLD_CHART", stack, side, ante)) for side in ("push", "call")]
    table = (column(stack, 50), stack + 50, 1)
    for seat, ranges in (
        (1, [None, call("RANGE_TEXT", exact[1].tolist())]),
        (2, [call("RANGE_TEXT", exact[0].tolist()), None]),
    ):
        differs = np.abs(np.array(call("NASH_CHART", *table, seat, seat - 1, ante)) - exact[seat - 1]) > 0.005
        assert differs.sum() < 8
        assert (
            np.abs(np.array(call("ALL_IN_EV", *table, seat, column(*ranges), None, ante))[differs]).max(initial=0)
            < 0.01
        )


def test_the_three_player_solution_of_ganzfried_and_sandholm():
    """Their 2008 figures, for one hand in chips at 7.5 big blinds."""
    published = {(1, ""): 35.5, (2, "1"): 23.4, (2, ""): 63.3, (3, "1"): 31.0, (3, "2"): 46.5, (3, "1, 2"): 19.6}
    rows = call("NASH_RANGES", "4500; 4500; 4500", 100, 600)
    assert {(seat, all_in): 100 * share for seat, all_in, share, _ in rows} == pytest.approx(published, abs=1.35)


@pytest.mark.slow
def test_the_five_player_solution_of_holdem_resources():
    assert flat(FIVE_HANDED.call("FGS_EQUITY", 1)) == pytest.approx([15.52, 21.2, 24.83, 22.23, 16.22], abs=0.01)
    # It leaves out the cards of those who fold, as the search does before its first correction.
    table = FIVE_HANDED.table()
    game = game_of(table, nash.payoffs_at(table, 0))
    steps = Search(game.quick, game.allowed)
    steps.advance(300)
    pushes = steps.plays[0, ALL_IN, [decision_numbers(5)[seat,] for seat in range(4)]]
    assert 100 * pushes @ classes().dealt == pytest.approx([19.8, 24.0, 87.3, 100], abs=0.5)


@pytest.mark.slow
@pytest.mark.parametrize(("spot", "most"), [(Spot((9, 5, 12), (26,), 0, 1), 0.004), (KNOCKOUT, 0.00004 * 143)])
def test_with_real_cards_nobody_gains_by_playing_otherwise(spot, most):
    assert best_response_gains(spot, equilibrium_of(spot), 6_000_000)[1] < most


@pytest.mark.slow
def test_the_simulation_notices_charts_that_leave_out_the_bounties():
    charts = equilibrium_of(Spot(KNOCKOUT.stacks, KNOCKOUT.prizes, KNOCKOUT.ante))
    assert best_response_gains(KNOCKOUT, charts, 1_000_000)[0] > 0.02


@pytest.mark.slow
def test_the_cards_of_those_who_fold_count():
    """Against four who folded, the blinds' showdown is not what it would be heads-up."""
    spot = Spot((10,) * 6, (60,), 0, 1)
    charts = equilibrium_of(spot)
    dealt = Simulation(spot, charts).run(6_000_000, seed=1)[0][:, 5, 1 << 4].sum()
    table = spot.table()
    model, decision = game_of(table, nash.payoffs_at(table, 0)), decision_numbers(6)[4, 5]
    plays = nash.solved(table, 0).plays[None].astype(np.float32)
    counted, left_out = (
        (each.gains[0, ALL_IN] * each.likelihood[0] * each.reach[0, :, None])[decision] @ classes().dealt
        for each in (model.thorough(plays), model.quick(plays))
    )
    assert abs(counted - dealt) < 0.002 < abs(left_out - dealt)


@pytest.mark.slow
def test_one_hand_of_the_future_game_is_what_dealing_it_pays():
    dealt = Simulation(KNOCKOUT, equilibrium_of(KNOCKOUT)).run(3_000_000, seed=2)[1]
    assert flat(KNOCKOUT.call("FGS_EQUITY", 1)) == pytest.approx(dealt, abs=0.03)


@pytest.mark.slow
@pytest.mark.parametrize(
    "spot", [Spot((6, 3, 8), (50, 30, 20), 0, 1, (9, 4, 6)), Spot((4, 3, 5), (50, 30, 20), 0.2, other_stacks=(6,))]
)
def test_a_hand_ahead_is_the_next_table_solved_with_the_blinds_moved_on(spot):
    right = []
    for places in push_or_fold(3).places.T.tolist():
        strengths = {seat: -place for seat, place in enumerate(places) if place != FOLDED}
        stacks, heads, won = spot.play(strengths)
        if len(seats := np.roll(np.flatnonzero(stacks), -1)) == 1:
            won = spot.worth(strengths)
        else:
            following = Spot(**vars(spot) | {"stacks": tuple(stacks[seats]), "bounties": tuple(heads[seats])})
            won[seats] += flat(following.call("FGS_EQUITY", 1))
        right.append(won)
    assert np.abs(nash.payoffs_at(spot.table(), 1)[:, 0].T - right).max() < 0.12  # Later hands leave out folded cards.


@pytest.mark.slow
def test_solving_only_the_likeliest_tables_changes_little():
    table = Table.of([12, 5, 15, 8], [50, 30, 20], 1, big_blind_ante=1)
    payoffs = future.payoffs(table.game, table.stakes, 2, np.ones(1), tables=300)
    fuller = payoffs[:, 0] @ search.whole_hand(game_of(table, payoffs), np.inf).solution.chances
    values = flat(call("FGS_EQUITY", "12; 5; 15; 8", "50; 30; 20", 1, 3, None, 1))
    assert values == pytest.approx(fuller, abs=0.03)
    assert sum(values) == pytest.approx(100)


@pytest.mark.slow
def test_the_stack_about_to_be_blinded_away_pushes_wider():
    table = ("3; 12; 12; 12; 4", "40; 30; 20; 10", 1, 1, None, None, 1, None, None, None, None)
    now, ahead = ((np.array(call("NASH_CHART", *table, hands)) * COMBOS).sum() / 1326 for hands in (0, 1))
    assert ahead > now + 0.05


def test_every_cell_of_a_table_shares_one_solution(afresh):
    rows = call("NASH_RANGES", *TABLE)
    assert len(rows) == 3 + 6 + 4
    for seat, all_in, share, text in rows:
        chart = np.array(call("NASH_CHART", *TABLE, seat, all_in))
        assert chart == pytest.approx(np.array(call("RANGE_GRID", text)))
        assert share == pytest.approx((chart * COMBOS).sum() / 1326)
    call("FGS_EQUITY", *TABLE, 1)
    assert nash.nearest.cache_info().misses == 1


def test_empty_seats_busted_players_and_the_unit_of_the_chips_change_nothing():
    untidy = ([["10k", None, 8000, 0, "12,000", 6000]], "50; 30; 20; 0; 0; 0", 1000)
    for all_in in ("1,3", "1 and 3", [[3, 0, 1]], "1; 3"):
        assert call("NASH_CHART", *untidy, 6, all_in) == call("NASH_CHART", *TABLE, 4, "1, 2")
    assert call("NASH_RANGES", *untidy)[-1][:2] == [6, "3, 5"]
    values = call("FGS_EQUITY", untidy[0], "50; 30; 10; 6; 4", 1000, 1, None, None, None, 10)[0]
    assert (values[1], values[3], sum(filter(None, values))) == ("", 4, pytest.approx(140))


def test_a_player_all_in_by_the_ante_is_in_every_pot():
    table = ("10; 8; 0.1; 12; 6", "50; 30; 20", 1)
    rows = {(seat, all_in): text for seat, all_in, _, text in call("NASH_RANGES", *table, 0.25)}
    assert {rows[key] for key in rows if key[0] == 3} == {"any two"} == {rows[5, "3"]}
    assert all("3" in all_in for seat, all_in in rows if seat > 3)
    assert call("NASH_CHART", *table, 5, 1, 0.25) == call("NASH_CHART", *table, 5, "1, 3", 0.25)
    with pytest.raises(InputError, match="four players all-in"):
        call("NASH_CHART", *table, 4, "1, 2", 0.25)


@pytest.mark.slow
@pytest.mark.parametrize(
    "spot",
    [
        Spot((20, 19.9, 20, 20.1, 20, 19.9), (100,) * 4),
        Spot((24.8, 21.1, 19.9, 25, 24.3, 20.3), (10000, 5743, 4152, 3299, 2759), 0, 1),
        Spot((15.8, 16.1, 15.2, 15.7, 13.9, 15.6, 15), (10000, 5743, 4152, 3299, 2759, 2385), 0, 1),
        *map(close_bubble, (1, 2, 3)),
    ],
)
def test_a_close_bubble_is_solved_and_the_money_agrees_with_its_charts(spot):
    assert contradiction(spot, most_of_a_kind=3) < 0.0005


def test_the_blinds_chart_differs_from_the_tables_only_by_the_folded_cards():
    spot = Spot((15, 12.5, 10, 7.5, 11, 9), (50, 30, 20))
    alone = np.array(call("ICM_PUSH_FOLD_CHART", column(*spot.stacks), column(*spot.prizes), 5, 6, 1))
    game = game_of(spot.table(), nash.payoffs_at(spot.table(), 0))
    steps = Search(game.quick, game.allowed)
    steps.advance(300)
    no_folds = steps.plays[0, ALL_IN, decision_numbers(6)[4,]] @ classes().dealt
    assert no_folds == pytest.approx((alone * COMBOS).sum() / 1326, abs=0.003)
    gains = np.array(spot.call("ALL_IN_EV", 5, None, None))
    assert (gains.clip(0) - alone * gains).max() < 0.0006 * spot.pool


def test_a_table_that_does_not_converge_is_an_error(afresh, monkeypatch):
    monkeypatch.setattr(search, "_MOST_STEPS", 10)
    monkeypatch.setattr(search, "_TOLERANCE", 1e-9)
    monkeypatch.setattr(search, "logit_path", lambda *_: iter(()))
    for name, own in (("NASH_CHART", [1]), ("NASH_RANGES", []), ("FGS_EQUITY", [1]), ("ALL_IN_EV", [1])):
        with pytest.raises(InputError, match="No equilibrium was found"):
            call(name, "11; 7; 13; 5", "50; 30; 20", 1, *own)


def test_too_many_hands_are_refused_in_the_users_language():
    with speaking("es"), pytest.raises(InputError, match=r"hands: 9 tardaría demasiado .* admite es 3\."):
        call("FGS_EQUITY", [[10] * 9], "50; 30; 20", 1, 9)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((*TABLE, 2, 3), "all_in: position 3 does not act before seat 2"),
        ((*TABLE, 4, "1, 1"), "the same position twice"),
        ((*TABLE, 4, 1.3), "all_in: 1.3 must be a whole number"),
        ((*TABLE, 4, "button"), 'all_in: "button"'),
        ((*TABLE, 4), "nobody is all-in before the big blind"),
        ((*TABLE, 1, None, 12.5), "ante: 12.5 is more than 5 big blinds"),
        ((*TABLE, 1, None, None, None, 2), "small_blind: 2 is more"),
        ((*TABLE, 1, None, None, None, None, "5; 5"), "bounties must have a cell beside each of the 4"),
        ((*TABLE, 1, None, None, None, None, 5, None, 50), "paid_at_knockout: 50 is not a probability"),
        ((*TABLE, 1, None, None, None, None, None, None, None, 7), "hands_ahead: 7 would take too long"),
        (("10; ; 8", 5, 1, 2), "seat: position 2 of stacks has no chips"),
        (
            ("10; 0; 8", 5, 1, 1, None, None, None, None, "1; 2; 3"),
            "bounties, position 2: 2 is on a player with no chips",
        ),
        (([[10] * 11], 5, 1, 1), "2 to 10 players with chips, and this has 11"),
        (("10; 0", 5, 1, 1), "and this has 1"),
        (("20000; 30000", 5, 1, 1), "in the same unit"),
        (("10; 8; 12; 6", 5, 1000, 1, None, 100), "every one is less than the big blind of 1,000"),
        (("10; 8; 2000; 12; 6", 5, 1000, 1, None, 100), "4 players are all-in just by posting"),
        (("10; 8", "5; 5", 1, 1), "every player left wins the same"),
    ],
)
def test_bad_input_is_named(args, message):
    with pytest.raises(InputError, match=message):
        call("NASH_CHART", *args)
