"""The .xlam: read back by oletools, and run by a VBA interpreter against xlwings' Python side."""

import re
import subprocess
import sys
import zipfile
from importlib import metadata
from unittest import mock
from xml.etree import ElementTree

import pytest
from olefile import OleFileIO
from oletools.olevba import VBA_Parser, decompress_stream
from pyopenvba import ExcelFile
from pyopenvba.interpreter._values import NOTHING

from pokersheets.core.language import languages, speaking
from pokersheets.udfs import call
from pokersheets.udfs.hosts.excel import add_in, vba
from pokersheets.udfs.registry import functions
from pokersheets.xlsx.file.archive import zipped
from support.examples import every_function
from support.results import assert_gives_example
from support.vba import FOLDER, LAUNCH, Dll, Excel
from support.xlwings_com import NA, NUM, VALUE

pytestmark = pytest.mark.slow

LEADER = pytest.approx(7678.57, abs=0.005)


@pytest.fixture(scope="module")
def sources(xlam):
    parser = VBA_Parser(str(xlam))
    found = {name.rpartition(".")[0]: source for _, _, name, source in parser.extract_macros()}
    parser.close()
    return found


def test_an_independent_reader_gets_every_module_back_whole(sources):
    written = vba.modules(LAUNCH)
    assert set(sources) == {*written, "Sheet1"}
    for name, source in written.items():
        assert re.sub(r"(?m)^Attribute VB_.*\n", "", sources[name]) == source


def test_the_package_is_sound_and_the_same_each_time(xlam):
    with ExcelFile(xlam) as file, zipfile.ZipFile(xlam) as archive:
        assert file.validate() == []
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                ElementTree.fromstring(archive.read(name))
        assert b"addin.macroEnabled" in archive.read("[Content_Types].xml")
    assert zipped(add_in.parts(LAUNCH)) == xlam.read_bytes()
    assert add_in.read_stamp(xlam).launch == LAUNCH


@pytest.mark.parametrize("language", languages())
def test_the_source_keeps_to_the_limits_of_vba(language):
    with speaking(language):
        sources = vba.modules(LAUNCH)
        helps = [str(one.help) for function in functions().values() for one in (function, *function.arguments)]
    assert [text for text in helps if len(text) > 255] == []
    for source in sources.values():
        assert source.isascii()
        assert max(map(len, source.splitlines())) < 1024
        assert not re.search(r"(?m)(^.* _\r\n){25}", source)
        # The limit is 64 KB once compiled, where a letter of a text takes two bytes.
        assert max(map(len, re.split(r"(?m)^End (?:Sub|Function)", source))) < 8000
    assert all("_" in name for name in functions()), "The repair passes over formulas with no underscore."
    assert "POT_ODDS_REQUIRED(pot_before_bet, bet, Optional call_)" in sources["PokerFunctions"]


def test_built_in_spanish_it_has_spanish_help_and_the_same_stamp(tmp_path, xlwings, monkeypatch):
    path = tmp_path / "pokersheets.xlam"
    with speaking("es"):
        path.write_bytes(zipped(add_in.parts(LAUNCH)))
    excel = Excel(path, Dll(xlwings.server), monkeypatch)
    excel.raise_event("Workbook_Open")
    assert excel.described["POKER_WHY"][2][0].startswith("El nombre de la función")
    assert add_in.read_stamp(path) == add_in.stamp_for(LAUNCH)


def test_the_dll_is_declared_as_the_installed_xlwings_declares_it(sources):
    theirs = metadata.distribution("xlwings").locate_file("xlwings/xlwings_custom_addin.bas").read_text()
    declaration = r"Declare PtrSafe Function XLPyDLLActivateAuto .*Long"
    assert len(re.findall(declaration, theirs)) == 2
    assert re.findall(declaration, sources["PokerServer"]) == re.findall(declaration, theirs)


def test_no_workbook_has_a_say_in_what_is_started(excel, sources):
    excel.do("""
        Worksheets.Add().Name = "myaddin.conf"
        Range("A1").Value = "INTERPRETER_WIN"
        Range("B1").Value = "other.exe"
        result = POT_ODDS_REQUIRED(100, 50)""")
    assert excel.dll.loaded == [rf"{FOLDER}\xlwings64-{LAUNCH.xlwings_version}.dll"]
    assert excel.dll.commands == [
        rf'"{FOLDER}\Scripts\pythonw.exe" -E -P -m pokersheets.udfs.hosts.excel.server $(CLSID) 0'
    ]
    code = re.sub(r"(?m)^\s*'.*", "", "\n".join(sources.values()))
    assert not re.search(r"ActiveWorkbook|GetConfig|RunPython|Environ|Shell|CreateObject|\.Exec|\.Eval", code)


@every_function
def test_the_example_gives_its_result_from_cells(shared_excel, function):
    ranges = shared_excel.put_in_cells(function.example.arguments)
    assert_gives_example(shared_excel.do(f"result = {function.name}({', '.join(ranges)})"), function.example)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ('ICM_EQUITY(Range("K1:K3"), Range("L1:L3"), 1)', LEADER),
        ('CHIP_CHOP(Range("K1:K3"), Range("L1:L3"))', ((8000,), (6400,), (5600,))),
        ("CHIP_CHOP(Array(1, Empty, 3), 100)", (25, "", 75)),
        ('EVEN_CHOP(Range("K1:K3"), Range("L1:L3"), , 2000)', ((6000,), (6000,), (6000,))),
        ('POT_ODDS_REQUIRED(100, 50, Range("Z9"))', 0.25),
        ('POT_ODDS_REQUIRED(Range("Z9"), 50)', VALUE),
        ("POT_ODDS_REQUIRED(-100, 50)", NUM),
        ('POT_ODDS_REQUIRED(100, Array(50, -1, "lots"))', (0.25, NUM, VALUE)),
        ('POT_ODDS_REQUIRED(100, [{50,-1;"lots",200}])', ((0.25, NUM), (VALUE, 0.4))),
        ("POT_ODDS_REQUIRED(100, 50, CVErr(2045))", VALUE),
        ('ICM_EQUITY(Range("K1,K2:K3"), Range("L1:L3"), 1)', VALUE),
        ('POKER_WHY("ICM_EQUITY", Range("K1:K3"), Range("L1:L3"))', "OK"),
    ],
)
def test_values_omissions_arrays_and_real_errors(excel, call, expected):
    assert excel.do(f"result = {call}") == expected


def test_an_error_cell_in_a_range_is_not_an_empty_seat(excel):
    assert excel.do('Range("K4").Formula = "=NA()"\nresult = ICM_EQUITY(Range("K1:K4"), Range("L1:L3"), 1)') == VALUE


def test_currency_keeps_all_its_decimals_and_a_date_is_refused(excel):
    excel.do('Range("A1:A2").Value = 0.00012345\nRange("A1:A2").NumberFormat = "$0.00"\nRange("A3").Value = #3/1/2024#')
    assert excel.do('result = TypeName(Range("A1").Value)') == "Currency"
    assert excel.do('result = EVEN_CHOP(Array(1, 1), Range("A1:A2"), 1)') == pytest.approx(0.00012345, rel=1e-12)
    assert excel.do('result = EVEN_CHOP(Array(1, 0), Range("A1"), 1)') == pytest.approx(0.00012345, rel=1e-12)
    assert "is a date" in excel.do('result = POKER_WHY("POT_ODDS_REQUIRED", Range("A3"), 50)')


@pytest.mark.parametrize(("step", "detail"), [("loads", "xlwings64"), ("starts", "Python process exited")])
def test_without_python_cells_give_na_at_once_and_poker_why_explains(excel, step, detail):
    setattr(excel.dll, step, False)
    assert excel.do("result = Array(POT_ODDS_REQUIRED(100, 50), OUTS_HIT_PROB(9))") == (NA, NA)
    assert re.search(f"Run: pokersheets doctor.*{detail}", excel.do('result = POKER_WHY("OUTS_HIT_PROB", 9)'))
    assert re.match(f"Python no ha respondido.*{detail}", excel.do('result = POKER_POR_QUE("OUTS_HIT_PROB", 9)'))
    assert len(excel.dll.loaded) == 1
    assert len(excel.dll.commands) <= 1


@pytest.mark.parametrize("refuses_while_add_in", [False, True])
def test_opening_the_add_in_describes_every_function(excel, refuses_while_add_in):
    excel.is_add_in, excel.refuses_while_add_in = True, refuses_while_add_in
    excel.raise_event("Workbook_Open")
    assert excel.described == {
        name: ("Poker", str(function.help), tuple(str(argument.help) for argument in function.arguments))
        for name, function in functions().items()
    }
    assert excel.is_add_in


def test_a_python_that_died_is_started_again_under_another_command(excel):
    for _ in range(3):
        assert excel.do("result = POT_ODDS_REQUIRED(100, 50)") == 0.25
        excel.dll.dead.add(excel.dll.commands[-1])
    assert len(excel.dll.dead) == 3
    assert set(excel.dll.stopped) == excel.dll.dead - {excel.dll.commands[-1]}


def test_a_python_that_keeps_dying_is_given_up(excel):
    assert excel.do("result = POT_ODDS_REQUIRED(100, 50)") == 0.25
    excel.dll.dead = mock.MagicMock(**{"__contains__.return_value": True})
    assert excel.do("result = Array(OUTS_HIT_PROB(9), OUTS_HIT_PROB(9), OUTS_HIT_PROB(9))") == (NA, NA, NA)
    assert len(set(excel.dll.commands)) == 2


def test_a_call_that_fails_while_python_lives_spoils_no_other(excel):
    assert excel.do('result = Array(PokerAnswer("SINCE_REMOVED", Array(1)), POT_ODDS_REQUIRED(100, 50))') == (NA, 0.25)
    assert excel.dll.stopped == []


def test_the_project_is_clean(xlam):
    with zipfile.ZipFile(xlam) as archive, OleFileIO(archive.read("xl/vbaProject.bin")) as project:
        assert b"hidden" not in archive.read("xl/workbook.xml").lower()
        workspace = project.openstream("PROJECT").read().partition(b"[Workspace]\r\n")[2]
        references = decompress_stream(bytearray(project.openstream("VBA/dir").read()))
    # MS-OVBA 2.3.1.19 allows only a record for each module there.
    assert re.fullmatch(rb"(\w+=[-\w, ]+\r\n)+", workspace)
    assert b"stdole" in references
    assert not re.search(rb"MSForms|\\Users\\|Module1", references + workspace)


def test_a_range_too_long_for_an_array_gives_way_to_how_to_get_it(excel):
    table = [[15, 24, 12, 11, 23, 9, 15, 20]], [[10] * 6], 1, 0, 1
    whole = [row[3] for row in call("NASH_RANGES", *table)]
    shown = [row[3] for row in excel.do(f"result = NASH_RANGES({', '.join(excel.put_in_cells(table))})")]
    changed = [(before, after) for before, after in zip(whole, shown, strict=True) if before != after]
    assert max(map(len, shown)) <= 255
    assert {(len(before) > 255, "RANGE_TEXT(NASH_CHART(" in after) for before, after in changed} == {(True, True)}


def test_any_text_of_an_array_is_whole_or_absent_and_a_lone_text_may_be_long(excel, monkeypatch):
    fits, too_long = "a" * 255, "b" * 256
    answers = iter([[fits, too_long], too_long])
    monkeypatch.setattr(excel.dll.server, "CallUDF", lambda *_: next(answers))
    first, second = excel.do('result = CHIP_COUNTS("")')
    assert (first, second.startswith("Too long")) == (fits, True)
    assert excel.do('result = RANGE_TEXT("")') == too_long


def test_after_end_has_cleared_the_variables_a_call_watches_excel_again(excel):
    excel.raise_event("Workbook_Open")
    watcher = excel.book.vba_document.variables["excelevents"]
    watcher.value = NOTHING
    excel.do("result = POT_ODDS_REQUIRED(100, 50)")
    assert watcher.value is not NOTHING


def static_faults(xlam):
    done = subprocess.run(
        [sys.executable, "-m", "pyvbaanalysis", "--whole-project", xlam], capture_output=True, text=True
    )
    return done.stdout + done.stderr if done.returncode else ""


@pytest.mark.parametrize("language", languages())
def test_a_static_check_finds_no_fault(tmp_path, language):
    with speaking(language):
        (tmp_path / "built.xlam").write_bytes(zipped(add_in.parts(LAUNCH)))
    assert static_faults(tmp_path / "built.xlam") == ""


def test_it_would_find_what_vba_refuses_to_compile(tmp_path, monkeypatch):
    modules = vba.modules(LAUNCH)
    modules["PokerCalls"] += "Sub Planted()\r\nneverDeclared = 1\r\nNeverDefined\r\nEnd Sub\r\n"
    monkeypatch.setattr(vba, "modules", lambda _: dict(modules))
    (tmp_path / "built.xlam").write_bytes(zipped(add_in.parts(LAUNCH)))
    assert re.search("(?s)neverDeclared.*NeverDefined", static_faults(tmp_path / "built.xlam"))
