"""Records for the results log, and the figures that they should give, worked out entry by entry."""

from contextlib import contextmanager
from itertools import count

import numpy as np
import pytest

from pokersheets.udfs import call
from pokersheets.udfs.cells import column
from pokersheets.xlsx.file.archive import unzipped, zipped
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.file.sheet_xml import SheetXml
from pokersheets.xlsx.file.trees import add_child
from support.records import results_of
from support.results import flat

FIGURES = ("EntryCount", "TotalCost", "Profit", "Roi", "RoiLow", "RoiHigh", "CashShare", "WorstDownswing")
FIRST_ROW = 6
NEW_YEAR = 46_023  # 2026-01-01.
KINDS = ((3.3, 1200), (11, 9), (11, 180), (22, 45), (55, 400), (215, 6))


def record(entries, seed=1, kinds=KINDS, roi=0.15):
    """Rows of date, name, cost, entrants, place and winnings, from the oldest on. No two are in the same minute."""
    random, rows = np.random.default_rng(seed), []
    for index in range(entries):
        cost, entrants = kinds[index % len(kinds)]
        prizes, chances = results_of(entrants, None, roi)
        at = chances.cumsum().searchsorted(random.random())
        place = at + 1 if prizes[at] else random.integers(len(prizes), entrants + 1)
        won = round(float(cost * prizes[at]), 2)
        rows.append([NEW_YEAR + index * 0.375, f"${cost:g} for {entrants}", cost, entrants, int(place), won])
    return rows


class _TypedSheet(SheetXml):
    def type_in(self, position, value):
        self.set_value(position, None if isinstance(value, str) else value)
        if isinstance(value, str):
            cell = self._cell(position)
            cell.set("t", "inlineStr")
            add_child(add_child(cell, "is"), "t", value).set("{http://www.w3.org/XML/1998/namespace}space", "preserve")


def filled(workbook, rows):
    """The file with these rows typed in, and not calculated."""
    parts = unzipped(workbook)
    part = next(iter(worksheet_parts(parts).values()))
    sheet = _TypedSheet(parts[part])
    for row, cells in enumerate(rows, FIRST_ROW):
        for field, cell in enumerate(cells, 1):
            sheet.type_in((row, field), cell)
    return zipped(parts | {part: sheet.to_bytes()})


def worst_downswing(rows):
    profit = np.cumsum([0, *(row[5] - row[2] for row in sorted(rows, key=lambda row: row[0]))])
    return (np.maximum.accumulate(profit) - profit).max()


def record_showing(kinds, games, roi):
    """The first seeded record whose ROI is within a point of this one."""
    records = (record(games, seed, kinds, roi) for seed in count())
    return next(
        rows for rows in records if abs(sum(row[5] for row in rows) / sum(row[2] for row in rows) - 1 - roi) < 0.01
    )


@contextmanager
def log_of(office, workbook, rows, folder):
    """Open in LibreOffice, with these rows, and calculated."""
    (path := folder / "results.xlsx").write_bytes(filled(workbook, rows))
    with office.open(path) as book:
        book.recalculate()
        yield book


def figures_of(rows):
    """In the order of FIGURES."""
    _, _, costs, entrants, _, winnings = (column(*cells) for cells in zip(*rows, strict=True))
    cost, won = np.sum(costs), np.ravel(winnings)
    interval = call("ROI_INTERVAL", costs, winnings, entrants)[0]
    return [len(rows), cost, won.sum() - cost, *interval, np.mean(won > 0), worst_downswing(rows)]


def assert_shows(book, rows):
    assert book.get("Status").startswith("OK")
    assert [book.get(name) for name in FIGURES] == pytest.approx(figures_of(rows))


def assert_stops(book, words):
    assert book.get("Status").startswith(f"Stop. {words}")
    assert set(flat([book.get(name) for name in (*FIGURES, "ByStake", "Verdict", "RiskOfRuin")])) == {""}
