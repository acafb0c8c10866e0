"""Exact ICM with no recursion: the race of the deal sheet's formulas, which docs/methods.md derives.

Each player has an exponential clock whose rate is their share of the chips, and they finish in the order that the
clocks ring. A matrix has a row for each player and a column for each time. A clock that is still waiting with chance w
has the factor cos(a) + i lead sin(a) at the angle a, where lead = 1 - 2w. The product of the others' factors is the
Fourier transform of a player's place.
"""

from .limits import MOST_ICM_PLAYERS

PARTS = {
    # What one angle adds to each player's value, for each ladder.
    "WAVE": """LAMBDA(angle, waiting, weights, ladders, LET(
        players, ROWS(waiting),
        ones, SEQUENCE(1, players, 1, 0),
        lead, 1 - 2 * waiting,
        slope, lead * TAN(angle),
        norm, 1 + slope * slope,
        size, weights * EXP(MMULT(ones, LN(norm)) / 2 + (players - 1) * LN(COS(angle))),
        phase, MMULT(ones, ATAN(slope)),
        everyone, TRANSPOSE(VSTACK(size * COS(phase), size * SIN(phase))),
        turns, (players + 1 - 2 * SEQUENCE(1, players)) * angle,
        along, MMULT(COS(turns), ladders),
        across, MMULT(SIN(turns), ladders),
        own, waiting / norm,
        MMULT(MMULT(own, everyone), VSTACK(along, 0 - across))
            + MMULT(MMULT(own * slope, everyone), VSTACK(across, along))))""",
    # The trapezoid rule runs over u, where time = exp(u - exp(-u)), until the two shortest stacks cannot both be
    # waiting. That settles every place but the last, which must pay 0. Each angle but 0 counts twice.
    "RACE": """LAMBDA(shares, ladders, LET(
        stride, 0.55 / SQRT(ROWS(shares) + 12),
        points, 2 + INT((LN(36 / (SMALL(shares, 1) + SMALL(shares, 2))) + 3.6) / stride),
        grid, stride * SEQUENCE(1, points, 0) - 3.5,
        times, EXP(grid - EXP(0 - grid)),
        weights, stride * times * (1 + EXP(0 - grid)),
        waiting, EXP(0 - MMULT(shares, times)),
        half, INT(ROWS(shares) / 2),
        total, REDUCE(_WAVE(0, waiting, weights, ladders), SEQUENCE(half), LAMBDA(so_far, turn,
            so_far + 2 * _WAVE(PI() * turn / (2 * half + 1), waiting, weights, ladders))),
        shares * total / (2 * half + 1)))""",
    # `ladders` has a column of prizes for each result that is wanted. Values that do not total the prizes are withheld.
    "ICM": f"""LAMBDA(chips, ladders, IF(ROWS(chips) > {MOST_ICM_PLAYERS}, #NUM!, IF(ROWS(chips) = 1, ladders, LET(
        last, TAKE(ladders, -1),
        worth, last + _RACE(chips / SUM(chips), ladders - last),
        IF(ABS(SUM(worth) - SUM(ladders)) > SUM(ladders) / 10000000000, #N/A, IF(worth < 0, 0, worth))))))""",
}
