"""The commands against the real unopkg, in a scratch folder."""

import ast
import json
import re
import sys
import venv
import zipfile
from importlib import metadata

import pytest

from pokersheets.cli.add_ins import excel, libreoffice
from pokersheets.core import InputError
from pokersheets.udfs.cells import CellError
from support.libreoffice import Office, using


@pytest.fixture
def folder(needs_libreoffice, tmp_path, monkeypatch):
    monkeypatch.setattr(excel, "_on_windows", lambda: False)
    with using(tmp_path / "póker night"):
        yield tmp_path / "póker night"


def installed_versions():
    return re.findall(r"Version: (\S+)", libreoffice._unopkg("list"))


def test_from_a_broken_install_through_an_upgrade_to_removal(run, folder, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(sys, "executable", str(folder / "moved/python"))
        earlier.setattr(libreoffice.extension, "our_version", lambda: "0.1.0")
        assert run("install", "libreoffice")[0] == 0
    assert installed_versions() == ["0.1.0"]
    with Office(folder) as office, office.open() as book:
        book.set_formula("A1", "=OUTS_HIT_PROB(9)")
        book.set_formula("B1", '=POKER_WHY("OUTS_HIT_PROB",9)')
        book.set_formula("C1", '=POKER_POR_QUE("OUTS_HIT_PROB",9)')
        ((value, reason, in_spanish),) = book.get("A1:C1")
    assert in_spanish.startswith("No se pudo iniciar Python")
    assert value == CellError("#N/A")
    assert all(words in reason for words in ("póker night", "could not be started", "pokersheets doctor"))
    code, output = run("doctor")
    assert (code, "built by another Python" in output) == (1, True)

    assert run("install", "libreoffice")[0] == 0
    assert installed_versions() == [metadata.version("pokersheets")]
    code, output = run("doctor")
    assert (code, "in Calc gives 7,678.57" in output) == (0, True)

    assert run("uninstall", "libreoffice") == (0, "Removed the LibreOffice extension.\n")
    assert run("uninstall", "libreoffice") == (0, "The LibreOffice extension is not installed.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere LibreOffice brings its own Python")
def test_install_works_in_an_active_virtual_environment_and_warns_of_it(run, folder, tmp_path, monkeypatch):
    venv.create(tmp_path / "venv", symlinks=True)
    monkeypatch.setenv("PATH", str(tmp_path / "venv/bin"), prepend=":")
    code, output = run("install", "libreoffice")
    assert (code, "Start LibreOffice from the desktop" in output) == (0, True)


def test_a_refusal_by_libreoffice_is_passed_on(run, folder, monkeypatch):
    monkeypatch.setattr(libreoffice, "build", lambda: b"not an extension")
    with pytest.raises(InputError, match=r"LibreOffice refused.*It said: .*ERROR"):
        run("install", "libreoffice")


def test_without_libreoffice_out_still_builds(run, tmp_path, monkeypatch):
    monkeypatch.setattr(libreoffice, "_program", lambda _: None)
    with pytest.raises(InputError, match="LibreOffice was not found"):
        run("install", "libreoffice")
    assert run("install", "libreoffice", "--out", tmp_path / "poker.oxt")[0] == 0
    with zipfile.ZipFile(tmp_path / "poker.oxt") as archive:
        assert json.loads(archive.read("settings.json"))["command"][0] == sys.executable
        sources = [archive.read(name) for name in archive.namelist() if name.endswith(".py")]
    # LibreOffice 7 for Windows brings Python 3.8, with no packages.
    nodes = [node for source in sources for node in ast.walk(ast.parse(source, feature_version=(3, 8)))]
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {
        "pokersheets_calc",
        "uno",
        "unohelper",
    }
