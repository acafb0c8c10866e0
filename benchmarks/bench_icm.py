"""ICM through `udfs.call`, with the cells as lists of rows, so reading them and shaping the result are included.

Stacks are log-normal (sigma 0.9) and new for each run, so no cache answers. Prizes fall as place ** -0.9. Times are
medians. Memory is the peak of all that Python and numpy allocate for the cells and the call, by tracemalloc.

pokerkit cannot take a large field, so there the peer is the usual method, `by_sampling`.
"""

import time
import tracemalloc
from functools import partial
from unittest import mock

import numpy as np
from pokerkit import calculate_icm
from timing import Row, duration, median_seconds

from pokersheets.core import InputError
from pokersheets.core.tournament.icm import solve, waves
from pokersheets.core.tournament.icm.batches import passes
from pokersheets.core.tournament.icm.time_grid import even_grid, latest_end
from pokersheets.udfs import call
from support.icm_fields import HARD_PRIZES, HARD_STACKS
from support.icm_oracles import by_duels, chances_by_groups

RANDOM = np.random.default_rng(1)
SAMPLES = 1000


def measure():
    yield exactness()
    yield final_table()
    yield from a_few_tables()
    yield from bubble_grids()
    yield from large_fields()
    yield column_of_cells()
    yield from the_limit()
    yield from other_functions()


def field(players, paid):
    return RANDOM.lognormal(10, 0.9, players), 1e6 * np.arange(1, paid + 1) ** -0.9


def cells(values):
    return [[value] for value in np.asarray(values, dtype=float).tolist()]


def equities(stacks, prizes):
    return np.ravel(call("ICM_EQUITY", cells(stacks), cells(prizes)))


def seconds(name, players, paid, runs, *more):
    stacks = [cells(field(players, paid)[0]) for _ in range(runs + 1)]
    prizes = cells(field(1, paid)[1])
    return median_seconds(lambda run: call(name, stacks[run], prizes, *more), runs)


def seconds_of_peer(peer, players, paid, runs):
    fields = [field(players, paid) for _ in range(runs + 1)]
    np.testing.assert_allclose(peer(*fields[0]), equities(*fields[0]), rtol=1e-8)
    return median_seconds(lambda run: peer(*fields[run]), runs)


def by_sampling(stacks, prizes):
    """Each finishing order is drawn at once, as a race of exponential clocks."""
    values = np.zeros(len(stacks))
    for _ in range(SAMPLES):
        values[(RANDOM.standard_exponential(len(stacks)) / stacks).argsort()[: len(prizes)]] += prizes
    return values / SAMPLES


def exactness():
    trials = []
    for make_stacks in HARD_STACKS:
        stacks = make_stacks(16)
        chances = chances_by_groups(stacks, [1] * 16, 16)
        trials += [
            (stacks, prizes, chances[:, : len(prizes)] @ prizes) for prizes in (make(16) for make in HARD_PRIZES)
        ]
        trials += [(make_stacks(size), np.arange(size)[::-1], by_duels(make_stacks(size))) for size in (300, 10_000)]
    worst = max(np.abs(equities(stacks, prizes) - right).sum() / prizes.sum() for stacks, prizes, right in trials)
    work = f"{len(trials)} hard fields of 16 to 10,000 players: all errors added, over the pool"
    return Row(work, f"{worst:.0e} at worst", "", "", "under 1e-12", worst < 1e-12)


def final_table():
    ours = seconds("ICM_EQUITY", 9, 9, 301)
    peer = seconds_of_peer(lambda stacks, prizes: calculate_icm(prizes.tolist(), stacks.tolist()), 9, 9, 3)
    ratio = peer / ours
    return Row(
        "9 players, 9 paid", duration(ours), f"pokerkit {duration(peer)}", f"{ratio:,.0f}x", "1,000x", ratio >= 1000
    )


def clocks_one_by_one(stacks, prizes):
    """The plain recursion over the players, with a step for each."""
    distinct, counts = np.unique(stacks / stacks.sum(), return_counts=True)
    shares = distinct.repeat(counts)
    times, weights = even_grid(len(shares), len(prizes), latest_end(distinct, counts.astype(float), len(prizes)))
    waiting, ahead, to_expect = passes(shares[:, None] * times, prizes[:, None])
    return shares * ((np.einsum("pkt,pkt->pt", ahead, to_expect) * waiting) @ weights)


def quicker(work, ours, name, peer, times):
    return Row(
        work, duration(ours), f"{name} {duration(peer)}", f"{peer / ours:.1f}x", f"{times}x", peer >= times * ours
    )


def a_few_tables():
    """Reading the cells takes about a tenth of a millisecond, so the method is also timed alone."""

    def alone(players, paid):
        fields = [field(players, paid) for _ in range(202)]
        ladder = np.append(fields[0][1], np.zeros(players - paid))
        return median_seconds(lambda run: solve(fields[run][0], ladder), 201)

    for players, paid in (14, 14), (18, 18), (30, 30), (45, 45), (18, 4), (30, 5), (45, 7), (45, 18):
        for how, timed in ("", partial(seconds, "ICM_EQUITY", runs=201)), (", the method alone", alone):
            with mock.patch.object(waves, "values", clocks_one_by_one):
                peer = timed(players, paid)
            yield quicker(f"{players} players, {paid} paid{how}", timed(players, paid), "clocks one by one", peer, 1.8)


def bubble_grids():
    """The peer solves the field after each of the 2,450 all-ins. It is timed on 50 of them."""
    prizes = cells(field(1, 50)[1])
    for kind, stacks in (("usual stacks", field(50, 1)[0]), ("stacks from 1 to a billion", np.geomspace(1, 1e9, 50))):
        fields = [cells(stacks * RANDOM.uniform(0.9, 1.1, 50)) for _ in range(51)]
        ours = median_seconds(lambda run, fields=fields: call("BUBBLE_FACTOR", fields[run], prizes), 3)
        with mock.patch.object(waves, "MOST_PLAYERS", 0):
            peer = 50 * 49 * median_seconds(lambda run, fields=fields: call("ICM_EQUITY", fields[run], prizes), 50)
        yield quicker(f"BUBBLE_FACTOR grid, 50 players, {kind}", ours, "each all-in alone", peer, 5)


def large_fields():
    for players in (100, 1000):
        paid = players * 15 // 100
        yield Row(
            f"{players:,} players, {paid} paid", duration(seconds("ICM_EQUITY", players, paid, 21)), "", "", "", True
        )
    work, ours = "10,000 players, 1,500 paid", seconds("ICM_EQUITY", 10_000, 1500, 21)
    stacks, prizes = field(10_000, 1500)
    peer = median_seconds(lambda _: by_sampling(stacks, prizes), 3)
    off = np.median(np.abs(by_sampling(stacks, prizes) / equities(stacks, prizes) - 1))
    sampled = f"sampling {SAMPLES:,} finishes, typically {off:.0%} off,"
    yield quicker(work, ours, sampled, peer, 2)
    larger = seconds("ICM_EQUITY", 100_000, 15_000, 7)
    growth = f"{larger / ours:.1f} times 10,000"
    yield Row("100,000 players, 15,000 paid", duration(larger), "", growth, "at most 12 times", larger <= 12 * ours)
    tracemalloc.start()
    equities(*field(100_000, 15_000))
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    yield Row("100,000 players: memory", f"{megabytes:.0f} MB", "", "", "under 300 MB", megabytes < 300)


def column_of_cells():
    def column(run):
        stacks, prizes = map(cells, field(1000, 150))
        return [call("ICM_EQUITY", stacks, prizes, player) for player in range(1, 1001)]

    ours, afresh = median_seconds(column, 3), 1000 * seconds("ICM_EQUITY", 1000, 150, 21, 1)
    work = "A cell for each of 1,000 players"
    return Row(work, duration(ours), f"a new field each time {duration(afresh)}", f"{afresh / ours:.0f}x", "", True)


def the_limit():
    stacks, prizes = map(cells, field(1_000_000, 150_000))
    start = time.perf_counter()
    values = call("ICM_EQUITY", stacks, prizes)
    took = time.perf_counter() - start
    miss = abs(np.sum(values) / np.sum(prizes) - 1)
    yield Row("1,000,000 players, 150,000 paid", duration(took), "", "", "totals the pool to 1e-12", miss < 1e-12)
    stacks.append([1.0])
    start, refused = time.perf_counter(), False
    try:
        call("ICM_EQUITY", stacks, prizes)
    except InputError:
        refused = True
    yield Row("1,000,001 players", duration(time.perf_counter() - start), "", "", "refused", refused)


def other_functions():
    untargeted = partial(Row, peer="", ratio="", target="", met=True)
    yield untargeted("BUBBLE_FACTOR grid, 9 players", duration(seconds("BUBBLE_FACTOR", 9, 9, 11)))
    yield untargeted("RISK_PREMIUM, 1,000 players", duration(seconds("RISK_PREMIUM", 1000, 150, 11, 1, 2)))
    stacks = [cells(field(1000, 1)[0]) for _ in range(4)]
    took = median_seconds(lambda run: call("ICM_FINISH_PROBS", stacks[run]), 3)
    yield untargeted("ICM_FINISH_PROBS, 1,000 by 1,000", duration(took))
    took = median_seconds(lambda run: call("PAYOUT_STRUCTURE", 1_000_000 + 100 * run, 10_000 + run), 7)
    yield untargeted("PAYOUT_STRUCTURE, 10,000 entrants", duration(took))
