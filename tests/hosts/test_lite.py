"""The wheel as an xlwings Lite plugin. Lite runs only in Excel, and its call code needs an xlwings PRO licence."""

import json
import os
import subprocess
import sys
import zipfile
from importlib.metadata import Distribution
from inspect import signature
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from pokersheets.udfs.hosts import xlwings_udfs
from pokersheets.udfs.registry import functions
from support.results import assert_gives_example

HERE = Path(__file__).parent
PYODIDE = os.environ.get("POKERSHEETS_PYODIDE")


@pytest.fixture(scope="module")
def unpacked(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def needed_on_pyodide(package):
    for each in map(Requirement, package.requires or ()):
        if not each.marker or each.marker.evaluate({"sys_platform": "emscripten", "extra": ""}):
            yield each.name
            yield from needed_on_pyodide(Distribution.from_name(each.name))


def test_the_wheel_is_pure_and_needs_only_numpy_and_pure_wheels_on_pyodide(wheel, unpacked):
    assert wheel.name.endswith("-py3-none-any.whl")
    needed = needed_on_pyodide(Distribution.at(next(unpacked.glob("*.dist-info"))))
    compiled = {name for name in needed if "-none-any" not in Distribution.from_name(name).read_text("WHEEL")}
    assert compiled == {"numpy"}


def test_the_wheel_holds_the_vba_of_the_excel_add_in(unpacked):
    folder = "udfs/hosts/excel"
    sources = {path.name for path in (HERE.parents[1] / folder).iterdir() if path.suffix in (".bas", ".cls")}
    assert "ThisWorkbook.cls" in sources
    assert sources <= {path.name for path in (unpacked / "pokersheets" / folder).iterdir()}


def assert_gives_every_example(command, packages, **options):
    done = subprocess.run([*command, HERE / "lite_examples.py"], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr[-2000:]
    printed = json.loads(done.stdout)
    assert printed["file"].startswith(str(packages))
    for name, function in functions().items():
        assert_gives_example(printed["results"][name], function.example)


def test_the_entry_point_of_the_wheel_gives_every_example(unpacked):
    assert_gives_every_example([sys.executable], unpacked, env=os.environ | {"PYTHONPATH": str(unpacked)})


@pytest.mark.skipif(not PYODIDE, reason="POKERSHEETS_PYODIDE is not set: see docs/install.md")
def test_so_it_does_in_pyodide(unpacked):
    assert_gives_every_example(["node", HERE / "pyodide.mjs", Path(PYODIDE).resolve(), unpacked], "/packages")


def test_each_function_belongs_to_the_module_and_has_plain_parameters():
    for name, function in functions().items():
        udf = getattr(xlwings_udfs, name)
        assert (udf.__name__, udf.__module__, udf.__annotations__) == (name, xlwings_udfs.__name__, {})
        assert len(signature(udf).parameters) == len(function.arguments)


@pytest.mark.parametrize("code", ["#N/A", "#DIV/0!", "#SPILL!", "#BUSY!"])
def test_errors_come_and_go_as_text(code):
    """Lite passes whole numbers as int, and an error cell as its text."""
    assert xlwings_udfs.ICM_EQUITY([[5000], [code]], [[100]]) == "#VALUE!"
    assert f"holds the error {code}" in xlwings_udfs.POKER_WHY([["ICM_EQUITY"]], [[5000], [code]], [[100]])
    assert xlwings_udfs.POT_ODDS_REQUIRED([[100]], [[50, -1, None]], None) == [[0.25, "#NUM!", ""]]
