"""The fields and prize ladders that are hardest for an ICM engine. Each maker takes the number of players."""

import numpy as np


def spread_out(players):
    return np.random.default_rng(players).lognormal(10, 0.9, players).round() + 1


def one_with_half_the_chips(players):
    others = spread_out(players - 1)
    return np.append(others, others.sum())


def one_chip_stacks(players):
    return np.where(np.arange(players) % 3 == 0, 1.0, spread_out(players))


def two_tiers(players):
    return np.where(np.arange(players) % 4 == 0, 1e4, 1) * np.linspace(1000, 1100, players)


def one_to_a_billion(players):
    return np.geomspace(1, 1e9, players)


def all_equal(players):
    return np.full(players, 30_000.0)


def few_giants_over_dust(players):
    return np.linspace(1, 2, players) * np.where(np.arange(players) < min(30, players // 2), 1e7, 1)


def widest_allowed(players):
    return np.geomspace(1e-9, 1e15, players)


def top_heavy(players):
    return 1000 * np.arange(1, max(2, players * 15 // 100) + 1) ** -0.9


def satellite(players):
    return np.full(max(1, players // 3), 500.0)


def all_but_one_win_a_seat(players):
    return np.full(players - 1, 500.0)


def winner_takes_all(players):
    return np.array([1000.0])


def everyone_paid(players):
    return 1000 * np.arange(1, players + 1) ** -0.9


HARD_STACKS = (
    spread_out,
    one_with_half_the_chips,
    one_chip_stacks,
    two_tiers,
    one_to_a_billion,
    all_equal,
    few_giants_over_dust,
    widest_allowed,
)
HARD_PRIZES = (top_heavy, satellite, all_but_one_win_a_seat, winner_takes_all, everyone_paid)
