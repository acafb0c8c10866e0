"""Timing, and the row that each benchmark reports."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str  # Its name and its figure, from the same run.
    ratio: str
    target: str
    met: bool


def median_seconds(work: Callable[[int], object], runs: int) -> float:
    """The median time of `work(run)`, after one run to warm up. Vary the input by `run`, so that no cache answers."""
    work(runs)
    times = []
    for run in range(runs):
        start = time.perf_counter()
        work(run)
        times.append(time.perf_counter() - start)
    return median(times)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"
