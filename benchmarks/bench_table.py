"""Push or fold for a whole table, through `udfs.call`. Each run has a new table, so no cache answers.

Stacks are log-normal round 12 big blinds, with a big blind ante, and every place but the last is paid. No library does
this work, so the peers are plainer uses of the same arithmetic: fictitious play to the same tolerance, and the coming
hands solved one table at a time.
"""

import time
from unittest import mock

import numpy as np
from timing import Row, duration, median_seconds

from pokersheets.core import Table
from pokersheets.core.push_fold.table import future, nash
from pokersheets.core.push_fold.table.game import PreflopGame
from pokersheets.core.push_fold.table.tree import push_or_fold
from pokersheets.udfs import call
from pokersheets.udfs.cells import column

RANDOM = np.random.default_rng(1)


def new_table(seats):
    prizes = np.arange(1, seats) ** -0.9
    return RANDOM.lognormal(np.log(12), 0.5, seats).round(1).tolist(), (100 * prizes / prizes.sum()).tolist()


def seconds(name, seats, runs, *more):
    tables = [[column(*each) for each in new_table(seats)] for _ in range(runs + 1)]
    return median_seconds(lambda run: call(name, *tables[run], 1, *more), runs)


def fictitious_play(seats):
    table = Table.of(*new_table(seats), 1, big_blind_ante=1)
    game = PreflopGame(push_or_fold(seats), nash.payoffs_at(table, 0) / nash.unit(table), nash.allowed_at(table)[None])
    plays, start = np.full((1, *game.tree.offered.shape, 169), 0.5, dtype=np.float32), time.perf_counter()
    for step in range(1, 1000):
        found = game.thorough(plays)
        if game.judge(plays, found.gains, found).gap < 0.001:
            break
        plays += ((game.losses(found.gains) == 0) - plays) * 2 / (step + 2)
    return time.perf_counter() - start


def moves():
    """From the second seat, which has the largest tree. Stacks are twice the usual, so calls can keep chips."""
    for seats, limit in (6, 0.3), (9, 2):
        for name, first_stack, bet, held in ("a short all-in", 4, 4, "top 35%"), ("a min-raise", 30, 2, "top 18%"):
            tables = [new_table(seats) for _ in range(8)]
            so_far = [column(each, *[None] * (seats - 1)) for each in (bet, held)]
            calls = [
                (column(first_stack, *(2 * each for each in stacks[1:])), column(*prizes), 1, 2, "all-in", *so_far)
                for stacks, prizes in tables
            ]
            took = median_seconds(lambda run, calls=calls: call("MOVE_EV", *calls[run], None, None, 1), 7)
            yield Row(
                f"MOVE_EV, all hands, {seats} seats, {name}",
                duration(took),
                "",
                "",
                f"under {duration(limit)}",
                took < limit,
            )


def against(work, ours, limit, name, peer):
    return Row(
        work,
        duration(ours),
        f"{name} {duration(peer)}",
        f"{peer / ours:.1f}x",
        f"under {duration(limit)}",
        ours < limit,
    )


def measure():
    yield against(
        "NASH_RANGES, 9 seats", seconds("NASH_RANGES", 9, 21, None, 1), 0.25, "fictitious play", fictitious_play(9)
    )
    yield from moves()
    ahead = (1, None, None, 1, None, None, None, None, 2)
    with mock.patch.object(future, "_BATCH", 1):
        one_by_one = seconds("NASH_CHART", 6, 3, *ahead)
    yield against(
        "NASH_CHART, 6 seats, two hands ahead",
        seconds("NASH_CHART", 6, 7, *ahead),
        1,
        "one table at a time",
        one_by_one,
    )
    others = column(*RANDOM.lognormal(np.log(20), 0.7, 1000))
    for work, took in (
        ("NASH_CHART, 3 seats", seconds("NASH_CHART", 3, 11, 1, None, None, 1)),
        ("NASH_CHART, 6 seats", seconds("NASH_CHART", 6, 11, 1, None, None, 1)),
        ("NASH_CHART, 9 seats", seconds("NASH_CHART", 9, 11, 1, None, None, 1)),
        (
            "NASH_CHART, 9 seats with bounties and 1,000 other players",
            seconds("NASH_CHART", 9, 5, 1, None, None, 1, None, 2, others),
        ),
        ("ALL_IN_EV, all hands, first of 9 seats", seconds("ALL_IN_EV", 9, 3, 1, None, None, None, 1)),
    ):
        yield Row(work, duration(took), "", "", "", True)
    stacks = [[column(*each) for each in new_table(10)] for _ in range(4)]
    took = median_seconds(lambda run: call("MODEL_EQUITY", *stacks[run], "ruin"), 3)
    yield Row("MODEL_EQUITY, gambler's ruin, 10 players", duration(took), "", "", "", True)
