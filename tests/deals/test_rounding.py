from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokersheets.core import InputError, round_payouts


@pytest.mark.parametrize(
    ("amounts", "unit", "expected"),
    [
        ([7678.571428571, 6550, 5771.428571429], 100, [7700, 6500, 5800]),
        # Rounded one by one, these pay 570.03 or 570.01 from 570.
        (
            [155.275862069, 135.620689655, 122.517241379, 96.310344828, 60.275862069],
            0.01,
            [155.28, 135.62, 122.52, 96.31, 60.27],
        ),
        ([512, 318, 203], 20, [513, 320, 200]),
        ([612.4999999999999, 437.50000000000006], 1, [613, 437]),
        ([100 / 3] * 3, 1, [34, 33, 33]),
        ([0, 3, 4], 100, [0, 0, 7]),
        ([0, 0], 5, [0, 0]),
        ([0.0334, 0.0333, 0.0333], 0.001, [0.034, 0.033, 0.033]),
        ([612_000_000_000.4999, 437_000_000_000.5001], 1, [612_000_000_001, 437_000_000_000]),
    ],
)
def test_worked_by_hand(amounts, unit, expected):
    assert round_payouts(amounts, unit).tolist() == expected


@given(
    weights=st.lists(st.integers(0, 1000), min_size=1, max_size=30).filter(any),
    pool_in_cents=st.integers(100, 10**11),
    unit=st.sampled_from([0.01, 0.05, 0.25, 1, 5, 20, 100, 1000]),
)
def test_payouts_total_the_pool_and_keep_the_order(weights, pool_in_cents, unit):
    amounts = [pool_in_cents * weight / sum(weights) / 100 for weight in weights]
    paid = round_payouts(amounts, unit).tolist()
    exact = [Fraction(str(amount)) for amount in paid]
    assert sum(exact) == Fraction(pool_in_cents, 100)
    assert sum(amount % Fraction(str(unit)) != 0 for amount in exact) <= 1
    assert all(abs(before - after) <= unit + 1e-6 for before, after in zip(amounts, paid, strict=True))
    in_order = [after for _, after in sorted(zip(amounts, paid, strict=True))]
    assert in_order == sorted(paid)


def test_snapping_many_amounts_does_not_move_the_total():
    assert round(round_payouts([0.9999996] * 50_000, 1).sum(), 2) == 49_999.98


@pytest.mark.parametrize(("amounts", "unit"), [([1], 0), ([1], -1), ([1], 1e-7), ([-1], 1), ([1e14], 1), ([], 1)])
def test_refusals(amounts, unit):
    with pytest.raises(InputError):
        round_payouts(amounts, unit)
