"""Many fields valued at once, and the methods for a few tables, against the oracles."""

import numpy as np
import pytest

from pokersheets.core.tournament.icm import solve, waves
from pokersheets.core.tournament.icm.batches import all_in_values, table_values
from support.icm_fields import HARD_STACKS
from support.icm_oracles import by_duels, by_groups

TABLES = np.array([[5, 10, 20, 65], [0, 15, 20, 65], [0, 0, 0, 100], [1e-6, 35 - 1e-6, 0, 65], [25, 25, 25, 25]]).T


@pytest.mark.parametrize("others", [[], [30], [3, 3, 90, 90, 90], [20] * 150 + [2] * 60])
@pytest.mark.parametrize("share_paid", [0.01, 0.5, 1])
@pytest.mark.slow
def test_each_table_beside_the_same_others(others, share_paid):
    players = len(TABLES) + len(others)
    prizes = np.where(np.arange(players) < share_paid * players, 100 / np.arange(1, players + 1), 0)
    values = table_values(TABLES, np.array(others, dtype=float), prizes)
    for stacks, found in zip(TABLES.T[: 2 if len(others) > 9 else None], values.T, strict=False):
        right = by_groups([*stacks[stacks > 0], *others], prizes)[: np.count_nonzero(stacks)]
        assert found[stacks > 0] == pytest.approx(right, abs=1e-12 * prizes.sum())
        assert not found[stacks == 0].any()


@pytest.mark.parametrize("make_stacks", HARD_STACKS)
def test_the_all_ins_of_fifty_players_are_sums_of_duels(make_stacks):
    stacks, prizes = np.sort(make_stacks(50)), np.arange(49.0, -1, -1)
    own, rivals = all_in_values(stacks, prizes, 40)
    doubled = stacks.copy()
    doubled[[3, 40]] += stacks[3], -stacks[3]
    after = by_duels(doubled[doubled > 0]) + (doubled[40] == 0)
    assert rivals[1, 3] == pytest.approx(after[3], abs=1e-12 * prizes.sum())
    assert own[2, 3] == pytest.approx(after[40] if doubled[40] else 0, abs=1e-12 * prizes.sum())


@pytest.mark.parametrize("make_stacks", HARD_STACKS)
def test_the_waves_are_exact_for_few_places(make_stacks):
    stacks, prizes = np.sort(make_stacks(14)).astype(float), np.array([40.0, 25, 15, 15, 5])
    assert np.abs(waves.values(stacks, prizes) - by_groups(stacks, prizes)).sum() < 1e-13 * prizes.sum()
    stacks, prizes = np.sort(make_stacks(17)).astype(float), np.arange(16.0, 0, -1)
    assert np.abs(waves.values(stacks, prizes) - by_duels(stacks)).sum() < 1e-13 * prizes.sum()


@pytest.mark.parametrize("giants", [1, 3, 15, 16, 20])
def test_the_waves_hold_when_some_clocks_ring_ages_before_the_rest(giants):
    stacks, prizes = np.array([*[1.0] * (48 - giants), *[1e14] * giants]), np.arange(16.0, 0, -1)
    assert np.abs(waves.values(stacks, prizes) - by_groups(stacks, prizes)).sum() < 1e-13 * prizes.sum()


@pytest.mark.parametrize("players", [14, 31, 45, 64, 130])
@pytest.mark.parametrize("make_stacks", HARD_STACKS)
def test_the_waves_are_sums_of_duels_and_pay_one_prize_by_chips(make_stacks, players):
    stacks, prizes = np.sort(make_stacks(players)).astype(float), np.arange(players - 1.0, 0, -1)
    assert np.abs(waves.values(stacks, prizes) - by_duels(stacks)).sum() < 1e-13 * prizes.sum()
    assert np.abs(waves.values(stacks, np.ones(1)) - stacks / stacks.sum()).sum() < 1e-13


@pytest.mark.parametrize("players", [14, 21, 31, 130, 131])
@pytest.mark.parametrize("places", [1, 5, 13])
@pytest.mark.parametrize("ratio", [3, 1e9])
def test_each_side_of_every_change_of_method_is_exact(players, places, ratio):
    stacks = np.resize([1, ratio**0.5, ratio], players)
    prizes = np.append(np.arange(places, 0.0, -1) ** 2, np.zeros(players - places))
    assert np.abs(solve(stacks, prizes) - by_groups(stacks, prizes)).sum() < 1e-13 * prizes.sum()
