"""Running a test once for each registered function."""

import pytest

from pokersheets.udfs.registry import functions

every_function = pytest.mark.parametrize("function", functions().values(), ids=functions())


def result_range(example):
    """The cells from A1 that an example's result fills."""
    rows = example.result if isinstance(example.result, list) else [[example.result]]
    return f"A1:{chr(ord('A') + len(rows[0]) - 1)}{len(rows)}"
