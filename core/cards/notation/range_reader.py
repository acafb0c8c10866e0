"""Ranges of hands as players and their programs write them, `22+, A5s-A2s, AKo, QQ:0.5`, or as a 13 by 13 chart."""

import re
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from ... import checks
from ...checks import Floats
from ...errors import InputError, UnreadableError, shown
from ...language import Text, tr
from ..combos import CHART_SIDE, COMBOS, Range, combo_classes
from ..starting_hands import HAND_CLASSES
from .card_text import miscounted, plain_text, refuse_repeats, spelled_cards
from .hand_tokens import connector_and_up, named_combos, top_percentage, top_shares
from .weighted_words import Word, weighted_words

# A text, or the weight of each starting hand with aces top left and suited hands above the diagonal.
RangeInput: TypeAlias = str | Sequence[Sequence[float]] | Floats

LONGEST_RANGE = 32_767  # The most that a cell holds.

_CHART_NOISE = 1e-12
_ROUNDED_WEIGHTS = 0.05  # Rounded weights may move a range's stated percentage by this many points.
_LEADING_PERCENTAGE = re.compile(r"(?i)\s*(top\s*)?([0-9]{1,3}(?:\.[0-9]{1,20}|,[0-9]{1,2})?)\s*%(?!\s*[(:@])")

_HOW_TO_WRITE = Text("Write hands like AhKh, QQ, AKs, AKo, 22+, A2s+, 22-55, top 15% or random, with commas between.")
_NOT_A_RANGE = Text("{name}: {text} is not a hand or a range of hands. {advice}")
_DOUBTFUL_PLUS = Text("{name}: {hand}+ has two meanings. Write {hand} alone, or {hand}-{top} for the connectors above.")
_DOUBTFUL_PERCENTAGE = Text(
    "{name}: {text} has two meanings, as the hands after it make {share:.1%}. "
    "Leave it out if it only describes them, or write top before it to add the best hands."
)
_NOT_IN_RANGE = Text("{name}: {text} is under Weights but not in the range before it. Add it there, or leave it out.")
_NO_RANKING = Text("{name}: top percentages rank the hands of a full deck. In short deck, list the hands.")


def read_range(given: RangeInput, name: str, *, full_deck: bool = True) -> Range:
    """A text or a chart as a range. Where two words name the same combo, the later one gives its weight.

    >>> float(read_range("TT+, QQ:0.5, A5s-A2s", "range").weights.sum())
    43.0
    """
    weights = _text_weights(given, name, full_deck) if isinstance(given, str) else _chart_weights(given, name)
    combos = np.flatnonzero(weights)
    return Range(combos, weights[combos])


def _chart_weights(chart: object, name: str) -> Floats:
    rows = chart.tolist() if isinstance(chart, np.ndarray) else chart
    lengths = [len(row) for row in rows if isinstance(row, Sequence | np.ndarray)] if isinstance(rows, Sequence) else []
    if not isinstance(rows, Sequence) or not lengths == [CHART_SIDE] * len(rows) == [CHART_SIDE] * CHART_SIDE:
        raise UnreadableError(tr("{name} must be a text, such as 22+, AKs, or a 13 by 13 chart of weights.", name=name))
    cells = zip(HAND_CLASSES, (cell for row in rows for cell in row), strict=True)
    weights = np.array([checks.number(cell, f"{name}, {hand}") for hand, cell in cells])
    for place in np.flatnonzero(np.abs(weights - 0.5) > 0.5 + _CHART_NOISE):
        message = Text("{name}: the chart has {value} for {hand}. A weight must be from 0 to 1, or from 0% to 100%.")
        raise InputError(message.format(name=name, value=shown(weights[place]), hand=HAND_CLASSES[place]))
    return np.where(weights < _CHART_NOISE, 0, weights.clip(0, 1))[combo_classes()]


def _text_weights(text: str, name: str, full_deck: bool) -> Floats:
    checks.text_within_limit(text, name, LONGEST_RANGE)
    if not (leading := _LEADING_PERCENTAGE.match(text)) or leading[2] == "100":
        return _listed_weights(text, name, full_deck)
    number, rest = leading[2].replace(",", "."), text[leading.end() :]
    with_top = f"top{number}% {rest}"
    if not rest.strip(",; \t\r\n"):
        return _listed_weights(with_top, name, full_deck)
    listed = _listed_weights(rest, name, full_deck)
    share, rounding = float(listed.mean()), 0.5 / 10 ** len(number.partition(".")[2])
    if abs(100 * share - float(number)) <= rounding + _ROUNDED_WEIGHTS:
        return listed
    if not leading[1]:
        raise UnreadableError(_DOUBTFUL_PERCENTAGE.format(name=name, text=shown(leading[0].strip()), share=share))
    return _listed_weights(with_top, name, full_deck)


def _listed_weights(text: str, name: str, full_deck: bool) -> Floats:
    braces = re.fullmatch(r"[\s,;]*\{(.*)\}\s*", text, re.DOTALL)
    if not (words := weighted_words(braces[1] if braces else text, name)):
        raise _not_understood(text, name)
    if not full_deck and any(top_percentage(word.hands) not in (None, 100) for word in words):
        raise InputError(_NO_RANKING.format(name=name))
    weights = _weights(words, name, connectors_climb=False)
    connectors = [found for word in words if (found := connector_and_up(word.hands))]
    if connectors and not np.array_equal(weights, _weights(words, name, connectors_climb=True)):
        _, hand, top = min(connectors)
        raise UnreadableError(_DOUBTFUL_PLUS.format(name=name, hand=hand, top=top))
    return weights


def _weights(words: Sequence[Word], name: str, *, connectors_climb: bool) -> Floats:
    weights, named = np.zeros(COMBOS), np.zeros(COMBOS, dtype=bool)
    for word in words:
        if (combos := named_combos(word.hands, connectors_climb)) is not None:
            weights[combos] = word.weight
        elif (percentage := top_percentage(word.hands)) is not None:
            shares = top_shares(percentage)
            weights += shares * (word.weight - weights)
            combos = np.flatnonzero(shares)
        else:
            raise _not_understood(word.typed, name)
        if word.only_reweighs and not named[combos].all():
            raise UnreadableError(_NOT_IN_RANGE.format(name=name, text=shown(word.typed)))
        named[combos] = True
    return weights


def _not_understood(typed: str, name: str) -> UnreadableError:
    advice = _HOW_TO_WRITE
    if cards := spelled_cards(re.split("[:@]", plain_text(typed))[0]):
        refuse_repeats([(name, cards)])
        advice = Text("A hand in a range is two cards, as in AhKh, and commas go only between hands.")
        return UnreadableError(miscounted(name, cards, str(advice)))
    if re.match(r"(?i)(top)?[0-9.]+%", typed):
        advice = Text("For the best hands, write top 15%, up to 100%. For a weight, write QQ:15%.")
    return UnreadableError(_NOT_A_RANGE.format(name=name, text=shown(typed), advice=advice))
