"""Every value that `calc` saves is LibreOffice's. Set POKERSHEETS_SEEDS to a number such as 100 to search further."""

import os
import random
import re
from collections import Counter

import openpyxl
import pytest
from openpyxl.utils import get_column_letter, quote_sheetname

from pokersheets.udfs.cells import CellError
from pokersheets.xlsx.calculator.checked.built_ins import BUILT_INS
from pokersheets.xlsx.calculator.checked_calculation import CheckedCalculation
from pokersheets.xlsx.file.archive import unpack, zipped
from pokersheets.xlsx.file.package import unescaped
from support.random_workbooks import NOT_AT_RANDOM, ROWS, UNTRUSTED, RandomWorkbook
from support.user_workbooks import outcome, workbook_parts

COLUMNS = 80
LAST_DIGITS = re.compile(r"(?<=\d{11})\d+")
SEEDS = range(int(os.environ.get("POKERSHEETS_SEEDS", "6")))


@pytest.fixture(scope="module")
def results(office, tmp_path_factory):
    """Each formula, the cell that `calc` saved, and LibreOffice's value."""
    found, folder = [], tmp_path_factory.mktemp("random")
    for seed in SEEDS:
        made = RandomWorkbook(seed, COLUMNS, data_rows=ROWS if seed % 3 else 300)
        made.workbook.save(path := folder / "in.xlsx")
        (out := folder / "out.xlsx").write_bytes(zipped(CheckedCalculation(unpack(path.read_bytes())).saved()))
        saved = openpyxl.load_workbook(out, data_only=True)
        with office.open(path) as book:
            book.recalculate()
            cells = f"A1:{get_column_letter(COLUMNS)}{ROWS}"
            theirs = {tab: book.get(f"{quote_sheetname(tab)}!{cells}") for tab in saved.sheetnames[2:]}
        for (tab, row, column), formula in made.formulas.items():
            cell = saved[tab].cell(row, column)
            found.append(
                (
                    f"seed {seed}, {tab}!{cell.coordinate}: {formula}",
                    saved_value(cell),
                    theirs[tab][row - 1][column - 1],
                )
            )
    return found


def saved_value(cell):
    """openpyxl gives None for an empty text too."""
    if cell.data_type == "e":
        return CellError(cell.value)
    return unescaped(cell.value or "") if cell.data_type in ("s", "str") else cell.value


def agree(formula, ours, theirs):
    if isinstance(ours, CellError) and isinstance(theirs, CellError):
        # The programs name errors differently, and may pass on either of two. Only #N/A changes what a formula does.
        may_meet_two = re.search(r"\(.*\(|N/A|!D|Plain!.*Plain!", formula)
        return may_meet_two or (ours.code == "#N/A") == (theirs.code == "#N/A")
    if isinstance(ours, str) and isinstance(theirs, str):
        return LAST_DIGITS.sub("", ours) == LAST_DIGITS.sub("", theirs)
    if isinstance(ours, str | CellError) or isinstance(theirs, str | CellError):
        return ours == theirs
    return float(ours) == pytest.approx(theirs, rel=1e-10, abs=1e-14)


def test_every_saved_value_is_libreoffices(results):
    assert_agree(results)


def assert_agree(results):
    wrong = [str(result) for result in results if result[1] is not None and not agree(*result)]
    assert not wrong, "\n".join(wrong)


def test_rounding_money(office, tmp_path):
    """Cents times a rate fall on a half or a whole far more often than other numbers do."""
    dice = random.Random(len(SEEDS))
    calls = [
        f"{name}(X,{digits})" for name in ("ROUND", "ROUNDUP", "ROUNDDOWN", "TRUNC", "FIXED") for digits in (0, 1, 2)
    ]
    calls += [
        f"{name}(X,{unit})" for name in ("FLOOR", "CEILING", "MROUND", "MOD", "QUOTIENT") for unit in (0.05, 0.1, 5)
    ]
    calls += ["INT(X)", 'TEXT(X,"0.00")', 'TEXT(X,"0.0%")', 'X&""', "ROUND(X,-1)"]
    formulas = []
    for _ in range(500 * len(SEEDS)):
        amount = dice.randint(-2000, 10 ** dice.randint(2, 7)) / dice.choice([1, 10, 100, 100, 1000])
        change = dice.choice(["", "", "*0.5", "*0.1", "*100", "*1.1", "*0.15", "/3*3", "+0.1-0.2", "-1000.1+1000"])
        formulas.append("=" + re.sub(r"\bX\b", f"({amount}{change})", dice.choice(calls)))
    parts = workbook_parts({f"A{row}": formula for row, formula in enumerate(formulas, 1)})
    (path := tmp_path / "money.xlsx").write_bytes(zipped(parts))
    with office.open(path) as book:
        book.recalculate()
        theirs = book.get(f"A1:A{len(formulas)}")
    values, untrusted = outcome(parts)
    ours = (values.get(f"A{row}") for row in range(1, len(formulas) + 1))
    assert_agree([(formula, one, other) for formula, one, (other,) in zip(formulas, ours, theirs, strict=True)])
    assert len(untrusted) < 0.15 * len(formulas)


def test_every_trusted_function_was_compared(results):
    answered = (
        formula for formula, ours, _ in results if ours not in (None, "none") and not isinstance(ours, CellError)
    )
    counts = Counter(name for formula in set(answered) for name in set(re.findall(r"([A-Z][A-Z\d.]*)\(", formula)))
    assert {name: counts[name] for name in BUILT_INS.keys() - NOT_AT_RANDOM if counts[name] < 3} == {}
    assert sum(ours is not None for _, ours, _ in results) > 0.7 * len(results)


def test_no_untrusted_formula_has_a_value(results):
    for text in UNTRUSTED:
        values = [
            ours for formula, ours, _ in results if formula.endswith((f": ={text}", f': =IFERROR({text},"none")'))
        ]
        assert set(values) == {None}, text
