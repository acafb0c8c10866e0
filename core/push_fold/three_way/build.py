"""`python -m pokersheets.core.push_fold.three_way.build` writes the table again, and says how exact it is."""

from typing import Any

import numpy as np

from ...cards.combos import CLASSES, COMBOS, class_sizes
from ...cards.starting_hands import class_matchups
from ...checks import Floats
from .chances import ORDERS, ROUGH, STORED_ORDERS, TABLE_FILE, ranks_held, three_way
from .count import count_showdowns

# A hand with more equity than this against any two cards is one that others go all-in with.
_PLAYABLE = 0.56
_TIGHTNESS = (0.01, 0.025, 0.05, 0.1, 0.2, 0.4, 1.01)
# The file holds whole multiples of these.
_ROUGH_STEP = 2.5e-6
_WHOLE_STEP = 2e-3


def main(counts: Floats) -> None:
    dealt = class_sizes() / COMBOS
    deals = sum(_in_order(counts, order).sum() for order in ORDERS[3])
    chances, stronger = counts / np.einsum("a,b,c", dealt, dealt, dealt) / deals, share_at_least_as_strong(dealt)
    np.savez_compressed(
        TABLE_FILE,
        # Strong hands weigh more, since a tight range averages no errors away.
        **_compressed("rough", chances, np.sqrt(dealt / stronger), ROUGH, _ROUGH_STEP),
        **_compressed("whole", chances, stronger**-0.25, CLASSES, _WHOLE_STEP),
        wins_by_folded_rank=_by_folded_rank(chances, dealt),
    )
    print(f"Wrote {TABLE_FILE.stat().st_size / 1e6:.1f} MB to {TABLE_FILE}. Errors of a hand's equity, in points:")
    ranges = (stronger <= np.array(_TIGHTNESS)[:, None]) * dealt
    for work, size, rivals in (
        ("rough, against two ranges", ROUGH, ranges / ranges.sum(axis=1, keepdims=True)),
        ("whole, against two ranges", CLASSES, ranges / ranges.sum(axis=1, keepdims=True)),
        ("whole, against two of every seventh hand", CLASSES, np.eye(CLASSES)[::7]),
    ):
        errors = 100 * _equity_errors(chances, size, rivals)
        print(f"{work}: {errors.std():.3f} root mean square, {abs(errors).max():.3f} at worst")


def _in_order(stored: Floats, order: tuple[int, ...]) -> Floats:
    """[class, class, class] for any of the 13 orders, from the four that are stored."""
    return np.transpose(stored[STORED_ORDERS.index(tuple(sorted(order)))], np.argsort(order, kind="stable").argsort())


def share_at_least_as_strong(dealt: Floats) -> Floats:
    _, win, tie = class_matchups()
    equity = win + tie / 2
    strength = equity @ (dealt * (equity @ dealt > _PLAYABLE))
    return np.asarray((strength >= strength[:, None]) @ dealt)


def _compressed(name: str, chances: Floats, weight: Floats, size: int, step: float) -> dict[str, Any]:
    """One basis serves all three hands. `weight` says how much an error matters in each class."""
    arrays = chances * np.einsum("a,b,c", weight, weight, weight)
    by_hand = (np.moveaxis(array, axis, 0).reshape(CLASSES, -1) for array in arrays for axis in range(3))
    vectors = np.linalg.eigh(sum(rows @ rows.T for rows in by_hand)).eigenvectors[:, ::-1][:, :size]
    for _ in range(3):
        arrays = np.tensordot(arrays, vectors, (1, 0))
    # Most entries round to 0 or near it, which makes the file small. A tie makes entries equal, so one is kept.
    steps = np.rint(arrays / step).astype(np.int32)
    a, b, c = np.indices(steps.shape[1:], sparse=True)
    steps[1:] *= np.array(np.broadcast_arrays(a <= b, b <= c, (a <= b) & (b <= c)))
    # Each byte of the numbers is stored by itself, since the higher ones are nearly all 0.
    unsigned = (steps << 1 ^ steps >> 31).astype("<u4")
    planes = np.moveaxis(unsigned[..., None].view(np.uint8), -1, 0)[: (int(unsigned.max()).bit_length() + 7) // 8]
    basis = (vectors / weight[:, None]).astype(np.float32)
    return {name: planes.copy(), f"{name}_basis": basis, f"{name}_step": np.float32(step)}


def _by_folded_rank(chances: Floats, dealt: Floats) -> Any:
    """Take the third hand as folded, and fit what it does to the first two by the ranks that it holds."""
    win = class_matchups().win[:, :, None]
    excess = sum(_in_order(chances, order) * ((order[0] < order[1]) - win) for order in ORDERS[3])
    fit = np.linalg.pinv(ranks_held() * np.sqrt(dealt)[:, None]) * np.sqrt(dealt)
    return np.tensordot(fit, excess, (1, 2)).astype(np.float16)


def _equity_errors(chances: Floats, size: int, ranges: Floats) -> Floats:
    """The stored table's error in the equity of each hand, against each two of the ranges."""
    second, third = np.repeat(ranges, len(ranges), axis=0), np.tile(ranges, (len(ranges), 1))
    table = three_way(size)
    stored = table.against(*(hands.astype(np.float32) @ table.basis for hands in (second, third))) @ table.basis.T
    exact = np.stack(
        [np.einsum("abr,rb->ra", _in_order(chances, each) @ third.T, second) for each in ORDERS[3]], axis=1
    )
    pot_share = np.array([(order[0] == 0) / order.count(0) for order in ORDERS[3]])
    possible = exact.sum(axis=1) > 0
    ours, right = ((pot_share @ each)[possible] / each.sum(axis=1)[possible] for each in (stored, exact))
    return np.asarray(ours - right)


if __name__ == "__main__":
    main(count_showdowns())
