"""What the hosts add to a call.

Start-up: a fresh Python imports the xlwings module and answers one ICM call, against a fresh Python that imports
xlwings and numpy alone. Both start as the add-in starts Python. They take turns, and each figure is the median time of
the whole process.

LibreOffice: with the extension installed and its worker started, `calculateAll` on 1,000 cells of POT_ODDS_REQUIRED,
each with another bet, timed in the process that drives it. The peer is the same sum as a plain formula.
"""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from timing import Row, duration

from pokersheets.udfs.hosts.add_ins import ISOLATED
from support import libreoffice

_CELLS = 1000
_FIRST_CALL = """
from pokersheets.udfs.hosts.xlwings_udfs import ICM_EQUITY
assert round(ICM_EQUITY([[2.5e6], [1.5e6], [1e6]], [[1e4], [6e3], [4e3]], [[1.0]]), 2) == 7678.57
"""


def measure() -> Iterator[Row]:
    yield _start_up()
    if reason := libreoffice.why_missing():
        print(f"Left out LibreOffice: {reason}", file=sys.stderr)
    else:
        yield _many_cells()


def _process_seconds(code: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *ISOLATED, "-c", code], check=True)
    return time.perf_counter() - start


def _start_up() -> Row:
    # The first pair leaves the compiled modules behind, as pip does.
    _, *pairs = ((_process_seconds(_FIRST_CALL), _process_seconds("import xlwings, numpy")) for _ in range(16))
    ours, peer = map(median, zip(*pairs, strict=True))
    return Row(
        "Import the xlwings module and answer one ICM call",
        duration(ours),
        f"importing xlwings and numpy: {duration(peer)}",
        f"{ours / peer:.2f} times as long",
        "at most 1.5 times",
        ours <= 1.5 * peer,
    )


def _many_cells() -> Row:
    with libreoffice.office_with_add_in() as office, office.open() as book:

        def seconds(formula: str) -> float:
            book.set_formula(f"B1:B{_CELLS}", formula)
            times = [book.recalculate() for _ in range(7)]
            assert book.get(f"B{_CELLS}") == _CELLS / (100 + 2 * _CELLS)
            return median(times)

        book.set(f"A1:A{_CELLS}", list(range(1, _CELLS + 1)))
        ours, peer = seconds("=POT_ODDS_REQUIRED(100,A1)"), seconds("=A1/(100+2*A1)")
    return Row(
        f"Recalculate {_CELLS:,} cells of POT_ODDS_REQUIRED in LibreOffice",
        duration(ours),
        f"a plain formula: {duration(peer)}",
        f"{ours / peer:.0f} times as long",
        "under 0.5 s",
        ours < 0.5,
    )
