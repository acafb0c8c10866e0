"""Comparing what a function returned with what it should."""

import pytest


def flat(result):
    """The cells of a result, row by row."""
    return [cell for part in result for cell in flat(part)] if isinstance(result, list | tuple) else [result]


def assert_gives_example(result, example):
    assert flat(result) == pytest.approx(flat(example.result), abs=0.5 * 10**-example.decimals)
