"""What people do to a log over the years. Each gives the right figures, or a stop."""

import re

import pytest
from openpyxl.utils.cell import range_boundaries

from pokersheets.workbook_templates.results_log import TEMPLATE
from pokersheets.xlsx.file.archive import unpack
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.file.sheet_xml import SheetXml
from support.results_log import NEW_YEAR, assert_shows, assert_stops, record

ROWS = record(30)


def test_a_cell_that_cannot_be_read_stops_the_figures_and_is_named(open_log):
    book = open_log(ROWS)
    slips = {
        ("A", "Date"): [None, "03/05/2026", "Total", 11, "2026-13-45"],
        ("C", "Cost"): [None, "10+1", "$10 + $1", -11, "1e3", "5%", "1/2", "0.125", "5.5000", "ticket", "."],
        ("D", "Entrants"): [None, 0, 1, 9.5, "9-max", 2e6],
        ("E", "Place"): [10, -1, 2.5],
        ("F", "Winnings"): [-11, "-$11", "(11)", "ticket", 2e9],
    }
    for (letter, heading), values in slips.items():
        for value in values:
            book.set(f"Log!{letter}7", value)
            assert book.get("Status").startswith(f"Stop. Row 7 of the log: {heading}"), value
        assert_stops(book, "Row 7")
        book.set_formula(f"Log!{letter}7", "=1/0")
        assert book.get("Status").startswith("OK" if heading == "Place" else "Stop. Row 7")
        book.set("Log!A7:F7", ROWS[1])
    assert_shows(book, ROWS)
    book.set("Log!E7:F7", [1, None])
    assert_stops(book, "Row 7 of the log: Place is 1")


def test_text_from_a_tracker_is_read(open_log):
    pasted = [
        ["2026-01-03 18:00:00 ET", "Big", "$1,050", "1,234", "3rd", "$12,345.67"],
        ["2026/01/02", "Hyper", " $5.5 ", "6", None, "-"],
        ["2026-01-01T06:00", 7, "0,55", 9, 2, "1.234,50\N{NO-BREAK SPACE}$"],
        [NEW_YEAR, None, 11, 9, None, None],
    ]
    book = open_log(pasted)
    meant = [(2.75, 1050, 1234, 12345.67), (1, 5.5, 6, 0), (0.25, 0.55, 9, 1234.5), (0, 11, 9, 0)]
    assert_shows(book, [[day, "", cost, entrants, None, won] for day, cost, entrants, won in meant])
    book.set("Log!C9", "€11")
    assert_stops(book, "Row 9 of the log: Cost")


def test_a_time_with_am_or_pm_keeps_its_place_in_the_day(open_log):
    times = ["12:10 AM", "9:05am", "11:30:00 AM", "12:15 PM", "1:00 pm", "06:30:15 PM ET", "19:00 Amsterdam"]
    nothing = ["\N{EM DASH}", "\N{EN DASH}"]
    rows = [[f"2026-01-01 {time}", "", 10, 9, None, nothing[at % 2]] for at, time in enumerate(times)]
    book = open_log(rows)
    days = next(column for column in zip(*book.get("Workings!D1:O9"), strict=True) if column[0] == "day")[2:]
    assert [round((day - NEW_YEAR) * 1440) for day in days] == [10, 545, 690, 735, 780, 1110, 1140]
    assert book.get("Profit") == -70


def test_a_log_of_only_cashes_stops_and_one_of_none_is_pointed_out(open_log):
    rows = record(60)
    book = open_log([[*row[:4], None, row[4]] for row in rows])
    assert_stops(book, "Nearly every entry has winnings")
    book.set("Log!F6:F65", [20] * 48 + [0] * 12)
    assert book.get("CashShare") == 0.8
    assert "Check" not in book.get("Status")
    book.set("Log!F6:F65", [None])
    assert "Check: no entry has winnings" in book.get("Status")


def test_a_trackers_headings_may_replace_ours_but_are_no_entry(open_log):
    book, headings = open_log(ROWS), [" Date (UTC)", " Name", " Stake", " Entrants", " Position", " Prize"]
    book.set("Log!A5:F5", headings)
    assert_shows(book, ROWS)
    book.set("Log!A36:F37", [headings, [None, "Total", 900]])
    assert_stops(book, "Row 36 of the log: Date")
    assert "Rows to fix: 2" in book.get("Status")


def test_rows_are_deleted_and_inserted(open_log):
    book = open_log(ROWS)
    book.delete_rows("Log", 6, 2)
    book.delete_rows("Log", 20, 300)
    assert_shows(book, ROWS[2:16])
    book.insert_row("Log", 6)
    book.set("Log!A6:F6", ROWS[25])
    book.set("Log!A205:F205", ROWS[0])
    assert_shows(book, [ROWS[0], *ROWS[2:16], ROWS[25]])
    book.insert_row("Log", 9)
    assert_stops(book, "The log is read down to row 205")


@pytest.mark.parametrize(
    ("first", "count", "words"),
    [
        (5, 1, "Row 5 of the log is for the headings"),
        (4, 1, "The log has lost"),
        (10, 20_000, "The log has lost"),
    ],
)
def test_deleting_more_than_entries_stops(open_log, first, count, words):
    book = open_log(ROWS)
    book.delete_rows("Log", first, count)
    assert_stops(book, words)


def test_swapped_columns_stop(open_log):
    book = open_log(ROWS)
    book.set("Log!C5:F5", ["Winnings", "Entrants", "Place", "Cost"])
    assert_stops(book, "The log's columns have moved")


def test_an_export_that_overlaps_the_last_is_pointed_out(open_log):
    book = open_log([*ROWS, *ROWS[24:]])
    assert "Check: row 36 " in book.get("Status")
    # One place twice in a day is ordinary in sit-and-gos.
    book.set("Log!A36:F41", [ROWS[1], ROWS[2]])
    assert "Check" not in book.get("Status")


@pytest.mark.slow
def test_no_formula_has_a_reference_that_a_cut_could_drag():
    parts = unpack(TEMPLATE.build("en"))
    fenced = {"Log": {"A4:F15006"}, "Results": {"C9:C12"}, "By stake": {"B5:B10"}}
    inputs = {"Log": "A5:G15005", "Results": "C10:C11", "By stake": "B6:B9"}
    found = {sheet: set() for sheet in inputs}
    for sheet, part in worksheet_parts(parts).items():
        text = " ".join(re.sub(r'"[^"]*"', "", formula.text) for formula in SheetXml(parts[part]).formulas())
        assert not re.search(r"\b(Dates|Costs|Entrants|Places|Winnings|Bankroll|CostFromNow|StakeStarts)\b", text)
        for other, cells in re.findall(r"(?:'([^']+)'!)?([A-Z]+\d+(?::[A-Z]+\d+)?)", text.replace("$", "")):
            if (other or sheet) in inputs and overlap(cells, inputs[other or sheet]):
                found[other or sheet].add(cells)
    assert found == fenced


def overlap(one, other):
    (left, top, right, bottom), its = range_boundaries(one), range_boundaries(other)
    return left <= its[2] and its[0] <= right and top <= its[3] and its[1] <= bottom
