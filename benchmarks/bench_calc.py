"""`calc`, from the bytes of a file to its saved parts. The peer is the same work on a tenth of the rows."""

import io

import openpyxl
from timing import Row, duration, median_seconds

from pokersheets.xlsx.calculator.checked_calculation import CheckedCalculation
from pokersheets.xlsx.file.archive import unpack

ROWS = 5000
# For each row r, with an amount in A.
WORKLOADS = {
    "that rest on a link to another workbook": ["=A{r}*$H$1", "=SUM(B$1:B{r})", "=C{r}/SUM(B:B)"],
    "of everyday formulas": ["=ROUND(A{r}*1.1,2)", '=IF(B{r}>50,"Seat "&A{r},"")', "=POT_ODDS_REQUIRED(A{r},50)"],
}


def workbook(formulas, rows):
    book = openpyxl.Workbook()
    for row in range(1, rows + 1):
        book.active.append([row, *(formula.format(r=row) for formula in formulas)])
    book.active["H1"] = "=[1]Rates!A1"
    book.save(content := io.BytesIO())
    return content.getvalue()


def seconds(content):
    def work(_):
        calculation = CheckedCalculation(unpack(content))
        calculation.saved()
        calculation.problems()

    return median_seconds(work, 3)


def measure():
    for name, formulas in WORKLOADS.items():
        ours, peer = (seconds(workbook(formulas, rows)) for rows in (ROWS, ROWS // 10))
        yield Row(
            f"{ROWS:,} rows {name}",
            duration(ours),
            f"{ROWS // 10} rows: {duration(peer)}",
            f"{ours / peer:.1f} times as long",
            "at most 15 times",
            ours <= 15 * peer,
        )
