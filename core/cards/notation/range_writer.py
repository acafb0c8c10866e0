"""A range as short standard text, which this package and other poker programs read back as the same range."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from ...checks import Floats
from ..combos import CHART_SIDE, CLASSES, combo_cards, combo_classes
from ..deck import NAMES
from ..starting_hands import HAND_CLASSES
from .hand_tokens import NO_HAND

_DIGITS = 12  # More would show the noise of float arithmetic.


def write_range(weights: Floats) -> str:
    """The text for the weights of the 1,326 combos, or of the 169 starting hands in chart order.

    >>> write_range(np.eye(13) / 2)
    '22+:0.5'
    """
    by_combo = weights.ravel()[combo_classes()] if weights.size == CLASSES else weights
    least, most = np.ones(CLASSES), np.zeros(CLASSES)
    np.minimum.at(least, combo_classes(), by_combo)
    np.maximum.at(most, combo_classes(), by_combo)
    texts = {weight: _weight_text(weight) for weight in {*least.tolist(), *most.tolist()}}
    # None where the combos of a hand differ.
    whole = [
        texts[low] if texts[low] == texts[high] else None
        for low, high in zip(least.tolist(), most.tolist(), strict=True)
    ]
    if whole[0] and len(set(whole)) == 1:
        return NO_HAND if whole[0] == "0" else _weighted("any two", whole[0])
    chart = np.arange(CLASSES).reshape(CHART_SIDE, CHART_SIDE)
    lines = [chart.diagonal(), *(half[high, high + 1 :] for half in (chart, chart.T) for high in range(CHART_SIDE))]
    return ", ".join(word for line in lines for word in _words(line.tolist(), whole, by_combo))


def _words(line: Sequence[int], whole: Sequence[str | None], by_combo: Floats) -> Iterator[str]:
    """The words for one line of the chart: the pairs, or the suited or offsuit hands of one high card."""
    for weight, places in groupby(line, whole.__getitem__):
        run = list(places)
        first, last = HAND_CLASSES[run[0]], HAND_CLASSES[run[-1]]
        if weight is None:
            for combo in (at for place in run for at in np.flatnonzero((combo_classes() == place) * by_combo)[::-1]):
                high, low = combo_cards()[:, combo]
                yield _weighted(NAMES[high] + NAMES[low], _weight_text(by_combo[combo]))
        elif weight != "0":
            yield _weighted(first if first == last else f"{last}+" if run[0] == line[0] else f"{first}-{last}", weight)


def _weight_text(weight: float) -> str:
    return f"{weight + 0.0:.{_DIGITS}g}"


def _weighted(hands: str, weight: str) -> str:
    return hands if weight == "1" else f"{hands}:{weight}"
