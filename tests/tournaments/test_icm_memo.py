"""A column of cells costs one solution, and the memory for that is bounded."""

import numpy as np
import pytest

from pokersheets.core import icm_equity
from pokersheets.core.tournament import icm
from pokersheets.udfs import call
from pokersheets.udfs.cells import column


@pytest.fixture
def solved(monkeypatch):
    """The sizes of the fields that were really solved."""
    sizes, solve = [], icm.solve
    icm._remembered.cache_clear()
    monkeypatch.setattr(icm, "solve", lambda stacks, prizes: sizes.append(len(stacks)) or solve(stacks, prizes))
    return sizes


def test_a_cell_for_each_player_solves_the_field_once(solved):
    stacks, prizes = column(*range(1, 201)), column(50, 30, 20)
    cells = [call("ICM_EQUITY", stacks, prizes, player) for player in range(1, 201)]
    assert column(*cells) == call("ICM_EQUITY", stacks, prizes)
    assert solved == [200]


def test_any_change_of_input_is_solved_again(solved):
    stacks = np.array([3.0, 1.0])
    assert icm_equity(stacks, [100]) == pytest.approx([75, 25])
    assert icm_equity(stacks, [100, 20]) == pytest.approx([80, 40])
    assert icm_equity(stacks, [100], play_for=20) == pytest.approx([60, 20])
    stacks[1] = 3
    assert icm_equity(stacks, [100]) == pytest.approx([50, 50])


def test_changing_a_result_does_not_change_the_next(solved):
    for _ in range(3):
        values = icm_equity([3, 1], [100])
        assert values == pytest.approx([75, 25])
        values[:] = 0


def test_a_field_at_the_limit_is_remembered_but_not_two(solved):
    for chips in (1.0, 1.0, 2.0, 1.0):
        icm.icm_values(np.full(1_000_000, chips), np.ones(1_000_000))
    assert len(solved) == 3
