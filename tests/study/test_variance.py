import math
from collections import defaultdict
from itertools import accumulate, product

import numpy as np
import pytest

from pokersheets.core import InputError, Schedule, Tournament, chance_of_loss, downswing_percentiles, profit_percentiles
from pokersheets.udfs import call
from pokersheets.udfs.cells import column
from support.ladders import falling_ladder

SIT_AND_GO = Tournament.of([45, 27, 18], 9, 10, 1, 0.1)
HEADS_UP = Tournament.of([40], 2, 20, 0.5, 0.04)
LARGE_FIELD = Tournament.of(falling_ladder(100_000, 150), 1000, 100, 9, 0.2)
SHARES = [0.001, 0.05, 0.3, 0.55, 0.95, 0.999]


def profits_of(tournament):
    paid = [(prize - tournament.cost, p) for prize, p in zip(tournament.prizes, tournament.finish_probs, strict=True)]
    return [*paid, (-tournament.cost, 1 - tournament.finish_probs.sum())]


def exact_profits(entries):
    totals = {0.0: 1.0}
    for tournament, count in entries:
        for _ in range(count):
            following = defaultdict(float)
            for (total, chance), (profit, p) in product(totals.items(), profits_of(tournament)):
                following[round(total + profit, 6)] += chance * p
            totals = following
    return totals


def percentile_of(chances, share):
    values = sorted(chances)
    return next(v for v, seen in zip(values, accumulate(chances[v] for v in values), strict=True) if seen >= share)


@pytest.mark.parametrize("entries", [[(SIT_AND_GO, 1)], [(SIT_AND_GO, 90)], [(SIT_AND_GO, 11), (HEADS_UP, 20)]])
@pytest.mark.slow
def test_round_prizes_give_the_exact_distribution(entries):
    schedule, exact = Schedule.of(entries), exact_profits(entries)
    mean = sum(total * chance for total, chance in exact.items())
    assert schedule.expected_profit == pytest.approx(mean)
    assert schedule.std_dev**2 == pytest.approx(sum((total - mean) ** 2 * chance for total, chance in exact.items()))
    assert chance_of_loss(schedule) == pytest.approx(sum(p for total, p in exact.items() if total < 0), abs=1e-8)
    assert profit_percentiles(SHARES, schedule) == pytest.approx([percentile_of(exact, share) for share in SHARES])


def test_prizes_in_cents_are_within_a_thousandth_of_a_deviation():
    entries = [(LARGE_FIELD, 2)]
    schedule, exact = Schedule.of(entries), exact_profits(entries)
    expected = [percentile_of(exact, share) for share in SHARES]
    assert profit_percentiles(SHARES, schedule) == pytest.approx(expected, abs=schedule.std_dev / 1000)
    assert chance_of_loss(schedule) == pytest.approx(sum(p for total, p in exact.items() if total < 0), abs=1e-6)


def test_breaking_even_is_no_loss_even_between_the_points():
    high_roller = Tournament.of([70_000.01, 20_000], 9, 10_000, 0, 0)
    never_cashing = (1 - high_roller.finish_probs.sum()) ** 2
    assert chance_of_loss(Schedule.of([(high_roller, 2)])) == pytest.approx(never_cashing)


def test_the_longest_schedule_is_binomial():
    games, tournament = 100_000, Tournament.of([20], 2, 10, 0, 0.004)
    ways = [math.lgamma(games + 1) - math.lgamma(won + 1) - math.lgamma(games - won + 1) for won in range(games + 1)]
    won = np.arange(games + 1)
    at_most = np.exp(ways + won * math.log(0.502) + (games - won) * math.log(0.498)).cumsum()
    schedule = Schedule.of([(tournament, games)])
    assert chance_of_loss(schedule) == pytest.approx(at_most[games // 2 - 1], abs=1e-6)
    assert profit_percentiles(SHARES, schedule) == pytest.approx(20 * at_most.searchsorted(SHARES) - 10 * games)


@pytest.mark.slow
def test_a_large_field_agrees_with_a_simulation():
    runs, schedule = 8000, Schedule.of([(LARGE_FIELD, 500)])
    profits, chances = zip(*profits_of(LARGE_FIELD), strict=True)
    paths = np.random.default_rng(3).choice(profits, (runs, 500), p=chances).cumsum(axis=1)
    falls = (np.maximum.accumulate(paths.clip(min=0), axis=1) - paths).max(axis=1)
    shares = [0.05, 0.5, 0.95]
    error = 3 * math.sqrt(0.25 / runs)
    assert chance_of_loss(schedule) == pytest.approx((paths[:, -1] < 0).mean(), abs=error)
    assert [(paths[:, -1] <= x).mean() for x in profit_percentiles(shares, schedule)] == pytest.approx(
        shares, abs=error
    )
    sampled = downswing_percentiles(shares, schedule)
    assert [(falls <= fall).mean() for fall in sampled] == pytest.approx(shares, abs=1.5 * error)


def test_downswings_of_a_mixed_schedule_match_every_sequence_of_results():
    exact = defaultdict(float)
    for results in product(*map(profits_of, [SIT_AND_GO, HEADS_UP, SIT_AND_GO, SIT_AND_GO, HEADS_UP, SIT_AND_GO])):
        path = list(accumulate((profit for profit, _ in results), initial=0))
        fall = max(peak - now for peak, now in zip(accumulate(path, max), path, strict=True))
        exact[fall] += math.prod(chance for _, chance in results)
    shares = [0.1, 0.3, 0.5, 0.7, 0.9]
    sampled = downswing_percentiles(shares, Schedule.of([(SIT_AND_GO, 4), (HEADS_UP, 2)]), runs=400_000)
    for share, fall in zip(shares, sampled, strict=True):
        assert percentile_of(exact, share - 0.003) <= fall <= percentile_of(exact, share + 0.003)


@pytest.mark.parametrize(("roi", "chance"), [(-0.9, 1), (2.9, 0)])
def test_a_long_schedule_can_leave_no_doubt(roi, chance):
    schedule = Schedule.of([(Tournament.of([45, 27, 18], 9, 10, 1, roi), 100_000)])
    assert chance_of_loss(schedule) == pytest.approx(chance, abs=1e-6)


def test_the_seed_fixes_the_sample_and_moves_only_the_downswings():
    terms = (column(*falling_ladder(1800, 27)), 180, 10, 1, 0.2, 100, 1000)
    first, again, other = (call("TOURNAMENT_VARIANCE", *terms, seed) for seed in (0, 1, 2))
    assert first == again
    assert [row[0] for row, changed in zip(first, other, strict=True) if row != changed] == [
        label for label, _ in first if "(sampled)" in label
    ]


def test_a_block_of_prizes_is_a_schedule_with_a_column_for_each_kind():
    prizes = [[45, 40, None, 1], [27, None, None, None], [18, None, None, None]]
    terms = ([[9, 2, None, None]], column(10, 20, None, 5), [[1, 0.5, None, 0]], [["10%", 0.04, None, 0]])
    expected = percentile_of(exact_profits([(SIT_AND_GO, 11), (HEADS_UP, 20)]), 0.3)
    assert call("TOURNAMENT_PROFIT", 0.3, prizes, *terms, [[11, 20, None, 0]]) == pytest.approx(expected)


def test_one_ladder_of_shares_serves_several_stakes():
    table = dict(call("TOURNAMENT_VARIANCE", "50%; 30%; 20%", 9, [[10, 50]], [[1, 4]], 0.1, [[30, 10]], 100))
    assert table["Buy-ins and fees"] == 30 * 11 + 10 * 54
    assert table["Expected profit"] == pytest.approx(87)
    assert table["Runs sampled"] == 100


def test_the_result_has_the_shape_of_the_percentiles():
    assert call("TOURNAMENT_PROFIT", [[0.1, None, 0.9]], 20, 2, 10, 0, 0, 1) == [[-10, "", 10]]
    assert call("TOURNAMENT_DOWNSWING", "10%; 90%", 20, 2, 10, 0, 0, 1) == [[0], [10]]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((95, 20, 2, 10, 0, 0, 10), "write 95%"),
        ((column(0.5, 1), 20, 2, 10, 0, 0, 10), "position 2: 1 must be from 0.1% to 99.9%"),
        ((0.5, 20, 2, 10, 0, 0, 0), "tournaments: 0"),
        ((0.5, 20, 2, 10, 0, 0, 100_001), "tournaments: 100,001"),
        ((0.5, 20, 2, 10, 0, 0, [[60_000, 60_000]]), "tournaments: 120,000"),
        ((0.5, 20, 2, 10, 0, 0, 10, 5), "runs: 5"),
        ((0.5, 20, 2, 10, 0, 0, 100_000, 10_000), "limit is 2,000"),
        ((0.5, 20, 2, 10, 0, 0, 10, 0, 1.5), "seed: 1.5"),
        ((0.5, 20, 2, 10, [[0, 1]], 0, [[1, 2, 3]]), "3 kinds of tournament and fee describes 2"),
        ((0.5, 20, 2, 10, 0, [[0, None]], [[1, 2]]), "tournament 2 of the schedule, roi is blank"),
        ((0.5, 20, 2, 10, 0, [[0, 20]], [[1, 2]]), "tournament 2 of the schedule, roi: 20"),
        ((0.5, [[40, 20]], 2, [[20, 10]], 0, 0, 10), "could be one ladder or a first prize for each"),
        ((0.5, 20, 2, 10, 0, 0, [[1] * 51]), "limit is 50"),
    ],
)
def test_bad_input_is_named(args, message):
    with pytest.raises(InputError, match=message):
        call("TOURNAMENT_DOWNSWING", *args)


def test_a_prize_worth_thousands_of_entries_leaves_a_loss_almost_certain():
    lottery = Tournament.of([50_000], 5000, 10, 0, 0)
    assert chance_of_loss(Schedule.of([(lottery, 7)])) == pytest.approx((1 - 1 / 5000) ** 7)


@pytest.mark.slow
def test_the_kinds_may_be_whole_columns_or_lists_in_one_text():
    def whole(*cells):
        return column(*cells, *[None] * (65_536 - len(cells)))

    def totals(buy_in, fee, tournaments):
        return call("TOURNAMENT_VARIANCE", column(0.5, 0.3, 0.2), 9, buy_in, fee, 0.1, tournaments, 100)[:2]

    expected = [["Buy-ins and fees", 100 * 11 + 200 * 22], ["Expected profit", pytest.approx(550)]]
    assert totals(whole(10, None, 20), whole(1, None, 2), whole(100, None, 200)) == expected
    assert totals("10; 20", "1 / 2", column(100, 200)) == expected
    assert totals(10, "0,50", 100)[0][1] == 1050
    with pytest.raises(InputError, match="In tournament 2 of the schedule, fee is blank"):
        totals(whole(10, 20), whole(1), 100)


@pytest.mark.parametrize("rate", [1, 1 / 1.08, math.pi])
def test_breaking_even_is_not_a_loss_in_any_currency(rate):
    # 100 heads-up games at 10 + 1 break even with exactly 55 wins.
    win = 11 * 1.02 / 20
    expected = sum(math.comb(100, wins) * win**wins * (1 - win) ** (100 - wins) for wins in range(55))
    table = dict(call("TOURNAMENT_VARIANCE", 20 * rate, 2, 10 * rate, rate, 0.02, 100, 100))
    assert table["Chance of a loss"] == pytest.approx(expected, abs=1e-9)
