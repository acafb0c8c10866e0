"""What is not trusted is saved with no value, and so is all that rests on it."""

import datetime
import random

import pytest
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.formula import ArrayFormula, DataTableFormula

from pokersheets.xlsx.calculator.checked.dependents import resting_on
from pokersheets.xlsx.calculator.checked.references import CellRange
from support.user_workbooks import outcome, workbook_parts

DATA = {"A1": 1, "A2": 1, "A3": 3, "B1": 1, "B2": "=NA()", "B3": True, "C1": "=0.1+0.2", "C2": "1,000", "C3": "José"}
NAMES = {"Moving": "Tab!$A1", "Endless": "Endless+1", "Macro": "MY_MACRO()"}


def with_names(workbook):
    workbook.active.row_dimensions[3].hidden = True
    workbook.active["D1"] = "=SUBTOTAL(9,A1:A2)"
    for name, text in NAMES.items():
        workbook.defined_names[name] = DefinedName(name, attr_text=text)


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("SUMIF(A1:A3,1,C1)", "sizes of its ranges"),
        ("SUMIFS(2:2,A:A,1)", "sizes of its ranges"),
        ("COUNTIFS(5:5,1)", "whole column or row"),
        ("SUMPRODUCT(A1:A3*A1:A2)", "sizes of its ranges"),
        ("SUMIF(A1:A2,1,B1:B2)", "SUMIF is not supported for #N/A in Tab!B2"),
        ("SUM(B3:B4)", "SUM is not supported for TRUE in Tab!B3"),
        ("C2*2", '"*" is not supported for "1,000"'),
        ("B3=1", '"=" is not supported for TRUE'),
        ('C3<"Z"', "josé"),
        ("COUNTIF(C1:C1,0.3)", "last digits"),
        ('COUNTIF(C1:C3,"Jos?")', "Jos?"),
        ("MOD(4.35,0.05)", "MOD is not supported for 4.35"),
        ("MATCH(1E+99,C1:C3)", "in order"),
        ("MONTH(Z1)", "MONTH is not supported for an empty cell"),
        ('TEXT(0.5,"# ?/?")', "?/?"),
        ("_xlfn.AGGREGATE(14,6,A1:A3,1)", "the function AGGREGATE is not supported"),
        ('INDIRECT("R1C1",FALSE)', "these arguments"),
        ('SUM(INDIRECT("A1:XFD1048576"))', "XFD"),
        ("SUM(A1:INDEX(C1:C3,3))", "combines ranges"),
        ("SUM(Tab:Other!A1)", "not one tab"),
        ("SUBTOTAL(109,A1:A3)", "hidden rows"),
        ("SUBTOTAL(9,D1:D2)", "these arguments"),
        ("SUMPRODUCT(IF(A1:A3>1,1,0))", "several values"),
        ("SUM(ICM_EQUITY(A1:A3*2,{5;3}))", "several values"),
        ("SUMPRODUCT(SUM(--(A:A=0)))", "whole column"),
        ("SUMPRODUCT((A:A=1)*A1:A4)", "sizes of its ranges"),
        ("SUM(INDEX(A:B,0,1))", "whole column"),
        ('COUNTIFS(A1:A99,"<>1")', "empty cell"),
        ("SUM(+A1:A3)", "combines ranges"),
        ("FIXED(1.005,2)", "1.005"),
        ("SUMPRODUCT(--(A:A=0))", "whole column"),
        ("SUMPRODUCT(SIGN(ROW(A1:A30000)))", "over 20,000 values"),
        ("Moving", "moves with the cell"),
        ("Endless", "refers to itself"),
        ("Macro", "MY_MACRO"),
        ("Nobody", "the reference Nobody"),
        ("Players[Nothing]", "the reference Players[Nothing]"),
        ("SIGN(" * 40 + "A1" + ")" * 40, "nested too deeply"),
        ("F2", "circular"),
        ('INDIRECT("F1")', ""),
    ],
    ids=lambda text: text[:30],
)
def test_iferror_does_not_hide_it(formula, reason):
    values, untrusted = outcome(
        workbook_parts(DATA | {"F1": f"=IFERROR({formula},0)", "F2": "=COUNT(F1)"}, change=with_names)
    )
    assert untrusted.keys() == {"F1", "F2"}
    assert not untrusted.keys() & values.keys()
    assert reason in untrusted["F1"]
    assert values["D1"] == 2


@pytest.mark.parametrize("source", ["=MY_MACRO()", '="1,000"*2', "=SUM(Z1:Z2)"])
def test_every_way_to_rest_on_a_cell(source):
    readers = [
        'IFERROR(INDIRECT("A"&2),0)',
        "COUNT(OFFSET(B1,1,-1,2,1))",
        'SUMIF(OFFSET(A1,0,0,3),">0")',
        "COUNT(A:A)",
        "COUNT(2:2)",
        "ISERROR(INDEX(A1:A3,2))",
        "COUNT(C3)",
    ]
    cells = {f"C{row}": f"={formula}" for row, formula in enumerate(readers, 3)}
    others = {"D1": "=OFFSET(A2,-1,0)", "E1": "=ROW(A2)+ROWS(A1:A3)", "F1": "=A:A*2"}
    values, untrusted = outcome(workbook_parts({"A1": 7, "A2": source, "Z1": True} | cells | others))
    assert untrusted.keys() == {"A2", *cells}
    assert all("it depends on" in untrusted[cell] for cell in cells)
    assert values == {"A1": 7, "Z1": True, "D1": 7, "E1": 5, "F1": 14}


def test_a_branch_that_is_not_taken_does_no_harm():
    values, untrusted = outcome(workbook_parts(DATA | {"F1": "=IF(ISNUMBER(C2),C2*2+MATCH(C1,C1:C3),5)"}))
    assert (values["F1"], untrusted) == (5, {})


def test_an_array_that_is_not_calculated_loses_its_old_values():
    cells = {
        "A1": ArrayFormula("A1:A2", "=MY_MACRO()"),
        "A2": 9,
        "B1": "=A2",
        "C1": DataTableFormula("C1:C2"),
        "C2": 9,
        "D1": "=C2",
    }
    values, untrusted = outcome(workbook_parts(cells))
    assert (values, list(untrusted)) == ({}, ["A1", "B1", "C1", "D1"])


def starting_in_1904(workbook):
    workbook.epoch = datetime.datetime(1904, 1, 1)


def rounding_as_shown(workbook):
    workbook.calculation.fullPrecision = False


def as_lotus(workbook):
    workbook.active.sheet_properties.transitionEvaluation = True


def iterating(workbook):
    workbook.calculation.iterate = True


def with_dates_as_text(workbook):
    workbook.iso_dates = True


@pytest.mark.parametrize(
    ("setting", "cells", "reason"),
    [
        (starting_in_1904, "B1 B2", "from 1904"),
        (rounding_as_shown, "B1 B2 B3 B4", "Precision as displayed"),
        (as_lotus, "B1 B2 B3 B4", "Lotus"),
        (iterating, "", ""),
        (with_dates_as_text, "B1 B2 B3", "depends on Tab!A1"),
    ],
)
def test_settings(setting, cells, reason):
    formulas = {"B1": "=YEAR(A1)", "B2": '=TEXT(A1,"yyyy")', "B3": "=A1-A1", "B4": "=1+1", "C1": "=C1/2+1"}
    _, untrusted = outcome(workbook_parts({"A1": datetime.date(2024, 6, 19)} | formulas, change=setting))
    assert untrusted.keys() == {"C1", *cells.split()}
    assert reason in untrusted.get("B1", "")


def test_dependents_against_looking_at_every_area():
    dice = random.Random(1)
    for _ in range(40):
        places = [("AB"[row % 2], (row, dice.randint(1, 6))) for row in range(1, 40)]
        fills = {(tab, cell): CellRange(tab, *cell, cell[0] + dice.randint(0, 1), cell[1]) for tab, cell in places}
        corners = [(dice.choice("AB"), dice.randint(1, 40), dice.randint(1, 6)) for _ in places]
        areas = [
            CellRange(tab, top, left, top + dice.randint(0, 20), left + dice.randint(0, 3))
            for tab, top, left in corners
        ]
        reads = {place: [area] for place, area in zip(places, areas, strict=True)}
        expected = set()
        for _ in range(len(places)):
            cells = {cell for source in {*places[:2], *expected} for cell in fills[source].places()}
            found = {place for place, (area,) in reads.items() if not cells.isdisjoint(area.places())}
            if found == expected:
                break
            expected = found
        assert resting_on(places[:2], reads, fills).keys() == expected
