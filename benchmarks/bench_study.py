"""Push/fold charts, tournament variance and the risk of ruin, each called as a cell calls it.

Each figure is a median over fresh inputs, after one call that loads the preflop table. No library does this work, so
the peers are the usual methods, written here with numpy: fictitious play until neither player can gain 0.001 big
blinds, and drawing every tournament with `Generator.choice`. The chart's peer starts from the same table.
"""

from collections.abc import Iterator

import numpy as np
from timing import Row, duration, median_seconds

from pokersheets.core import Tournament
from pokersheets.core.cards.starting_hands import class_matchups
from pokersheets.udfs import call
from pokersheets.udfs.cells import column
from support.ladders import falling_ladder

RUNS, TOURNAMENTS = 10_000, 1000
LADDER = falling_ladder(10_000, 150)
ENTRY = (1000, 10, 1)
FINAL_TABLE = column(*range(9000, 0, -1000)), column(*falling_ladder(10_000, 9))


def fictitious_play(stack: float) -> None:
    combos, win, tie = class_matchups()
    dealt = combos / combos.sum()
    showdown = dealt * stack * (2 * win + tie - 1)
    push, calls = np.ones(169), np.ones(169)
    for turn in range(2, 100_000):
        push_gains = showdown @ calls + dealt @ (1.5 - calls)
        call_gains = showdown @ push + dealt @ push
        if max(push_gains @ ((push_gains > 0) - push), call_gains @ ((call_gains > 0) - calls)) < 0.001:
            return
        push += ((push_gains > 0) - push) / turn
        calls += ((call_gains > 0) - calls) / turn


def draw_every_tournament(roi: float) -> None:
    tournament = Tournament.of(LADDER, *ENTRY, roi)
    amounts, chances = tournament.outcomes()
    paths = np.random.default_rng(1).choice(amounts - tournament.cost, (RUNS, TOURNAMENTS), p=chances).cumsum(axis=1)
    np.quantile(paths[:, -1], [0.05, 0.5, 0.95])
    np.quantile((np.maximum.accumulate(paths, axis=1) - paths).max(axis=1), [0.5, 0.95])


def row(work: str, ours: float, limit: float, peer: tuple[str, float] | None = None) -> Row:
    against = (f"{peer[0]}: {duration(peer[1])}", f"{ours / peer[1]:.2g} of its time") if peer else ("", "")
    return Row(work, duration(ours), *against, f"under {duration(limit)}", ours < limit)


def measure() -> Iterator[Row]:
    yield row(
        "Exact push/fold chart, 2 to 22 big blinds",
        median_seconds(lambda run: call("PUSH_FOLD_CHART", 2 + run), 20),
        0.5,
        ("fictitious play, to 0.001", median_seconds(lambda run: fictitious_play(2 + run), 20)),
    )
    yield row(
        "Exact ICM push/fold chart, 9 players",
        median_seconds(lambda run: call("ICM_PUSH_FOLD_CHART", *FINAL_TABLE, 2, 5, 200 + 50 * run, "call", 25), 20),
        0.5,
    )
    yield row(
        f"Variance: {RUNS:,} runs of {TOURNAMENTS:,} tournaments, 150 places paid",
        median_seconds(
            lambda run: call("TOURNAMENT_VARIANCE", column(*LADDER), *ENTRY, run / 20, TOURNAMENTS, RUNS), 3
        ),
        2,
        ("numpy, every draw", median_seconds(lambda run: draw_every_tournament(run / 20), 3)),
    )
    yield row(
        "Tournament risk of ruin, 150 places paid",
        median_seconds(lambda run: call("TOURNAMENT_RISK_OF_RUIN", 2000, column(*LADDER), *ENTRY, 0.1 + run / 20), 5),
        0.5,
    )
