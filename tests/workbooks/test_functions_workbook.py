"""The workbook of named LAMBDAs, as a file and beside the other hosts. .ci/workbooks/test_lambdas.py calculates it."""

import re

import pytest

from pokersheets.udfs.hosts.libreoffice.inside.names import respelled
from pokersheets.udfs.registry import functions
from pokersheets.workbook_templates.functions import TEMPLATE
from pokersheets.workbook_templates.functions.library import formulas, offered
from pokersheets.workbook_templates.functions.library.notation import typed
from pokersheets.xlsx.calculator.checked_calculation import CheckedCalculation
from pokersheets.xlsx.file.archive import unpack
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.file.sheet_xml import SheetXml
from support.excel_traps.syntax import parsed
from support.results import assert_gives_example, flat
from support.templates import built, loaded, written

EXCEL_2007_FUNCTIONS = """
    ABS AND ATAN COLUMNS COS COUNTA EXP GCD IF IFERROR INDEX INT ISBLANK ISERROR ISNUMBER ISTEXT LEFT LN LOWER MAX MIN
    MMULT OR PI RIGHT ROUND ROWS SIGN SIN SMALL SQRT SUBSTITUTE SUM TAN TRANSPOSE TRIM TYPE"""


def lambdas(language="en"):
    return {name: one for name, one in loaded(TEMPLATE, language).defined_names.items() if "POKER." in name}


def examples(language):
    """The cells of each function's result, with their saved values."""
    sheet, saved = (loaded(TEMPLATE, language, values=values).active for values in (False, True))
    names = {
        cells: re.match(r"=POKER\.(\w+)", sheet[first].value.text)[1] for first, cells in sheet.array_formulae.items()
    }
    return {name: flat(saved[cells]) for cells, name in names.items() if not cells.startswith("A")}


def test_each_function_has_a_tooltip(language):
    assert all(one.comment for name, one in lambdas(language).items() if name.startswith("POKER."))


def test_each_name_fits_the_name_manager_with_room_for_longer_words_in_another_language():
    assert max(len(typed(formula)) for formula in formulas().values()) < 0.75 * 2084


def test_every_newer_function_is_marked_and_every_part_is_used():
    trees = [parsed(defined.attr_text) for defined in lambdas().values()]
    called = {node.text for tree in trees for node in tree.walk() if node.kind == "call"}
    assert {name for name in called if not name.startswith("_")} <= set(EXCEL_2007_FUNCTIONS.split())
    assert {name for name in called if "POKER." in name} == {name for name in lambdas() if name.startswith("_")}


def name_faults(node, known=frozenset()):
    """Each parameter that is used where it is not defined, or defined where it already is."""
    *heads, last = node.children or [None]
    if node.text in ("_xlfn.LAMBDA", "_xlfn.LET"):
        pairs = zip(heads[::2], heads[1::2], strict=True) if "LET" in node.text else ((one, None) for one in heads)
        for name, value in pairs:
            yield from name_faults(value, known) if value else ()
            yield from {name.text[6:]} & known
            known |= {name.text[6:]}
        yield from name_faults(last, known)
        return
    if node.text.startswith("_xlpm.") and node.text[6:] not in known:
        yield node.text
    for child in node.children:
        yield from name_faults(child, known)


def test_no_parameter_is_undefined_or_hides_another():
    assert {name: faults for name, one in lambdas().items() if (faults := [*name_faults(parsed(one.attr_text))])} == {}
    assert [*name_faults(parsed("_xlfn.LAMBDA(_xlpm.a,_xlfn.LET(_xlpm.a,_xlpm.b,1))"))] == ["_xlpm.b", "a"]


def test_the_tab_shows_each_declared_example_with_its_result_saved(language):
    shown = examples(language)
    assert list(shown) == [function.name for function in offered()]
    for function in offered():
        assert_gives_example([cell.value for cell in shown[function.name] if cell.value is not None], function.example)


def test_the_tab_explains_every_argument_and_names_no_function_that_it_lacks(language):
    cells = [cell.value for row in loaded(TEMPLATE, language).active.iter_rows() for cell in row]
    text = "\n".join(cell for cell in cells if isinstance(cell, str))
    explained = set(re.findall(r"^\[?(\w+)\]?: ", text, re.MULTILINE))
    assert {one.name for function in offered() for one in function.arguments} <= explained
    assert set(re.findall(r"\w+", text)) & set(functions()) == {function.name for function in offered()}


def sheet_formulas(parts):
    (name,) = worksheet_parts(parts).values()
    return list(SheetXml(parts[name]).formulas())


def test_it_has_no_macros_and_each_call_is_saved_as_one_that_spills():
    parts = unpack(built(TEMPLATE))
    assert not any("vba" in name.lower() for name in parts)
    assert {(one.is_dynamic, one.has_saved_value) for one in sheet_formulas(parts) if one.is_array} == {(True, True)}


@pytest.mark.slow
def test_calc_leaves_the_names_and_the_calls_as_they_are():
    before = unpack(built(TEMPLATE))
    calculation = CheckedCalculation(before)
    after = calculation.saved()
    assert after["xl/workbook.xml"] == before["xl/workbook.xml"]
    assert [(one.text, one.extent) for one in sheet_formulas(after)] == [
        (one.text, one.extent) for one in sheet_formulas(before)
    ]
    assert {problem.has_value for problem in calculation.problems()} == {False}


def test_the_extension_takes_no_call_for_its_own():
    for formula in [*(one.attr_text for one in lambdas().values()), "=poker.icm_equity(A1)"]:
        assert respelled(formula, functions(), set(), "ours.") == formula


@pytest.mark.slow
@pytest.mark.parametrize("host", ["office", "office_with_addin"])
def test_libreoffice_shows_what_is_needed_and_never_an_old_result_for_new_input(request, host, language, tmp_path):
    (first, *_), sheet = examples(language)["ICM_EQUITY"], loaded(TEMPLATE, language).active
    result, stack = f"'{sheet.title}'!{first.coordinate}", f"'{sheet.title}'!A{first.row}"
    with request.getfixturevalue(host).open(written(TEMPLATE, tmp_path, language)) as book:
        assert "Excel 365" in book.get("FunctionsStatus")
        book.set(stack, 1)
        assert not isinstance(book.get(result), float)
        book.recalculate()
        assert "Excel 365" in book.get("FunctionsStatus")


@pytest.mark.slow
def test_it_prints_the_pages_that_it_lays_out(office, language, tmp_path):
    with office.open(written(TEMPLATE, tmp_path, language)) as book:
        book.save_as(tmp_path / "printed.pdf")
    pages = len(re.findall(rb"/Type\s*/Page\b", (tmp_path / "printed.pdf").read_bytes()))
    assert pages == 1 + len(loaded(TEMPLATE, language).active.row_breaks.brk)
