"""The package installed outside the checkout, as users get it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import openpyxl
import pytest

from pokersheets.workbook_templates.catalog import EVERY_WORKBOOK
from support import ROOT
from support.templates import cells_named


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"})
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def git_url(source_copy):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*identity, "commit", "-m", "Source")):
        run("git", *command, cwd=source_copy)
    return f"git+{source_copy.as_uri()}"


@pytest.fixture(scope="module", params=["wheel", "git_url"])
def command(request, source_copy, tmp_path_factory):
    """The pokersheets command of a new environment."""
    environment = tmp_path_factory.mktemp("environment")
    venv.create(environment, symlinks=os.name != "nt")
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    source = str(request.getfixturevalue(request.param))
    if os.environ.get("POKERSHEETS_INSTALL_DEPENDENCIES") == "1":
        run(sys.executable, "-m", "pip", "--python", python, "install", "--prefer-binary", "--no-compile", source)
    else:
        # So that the tests need no network, a .pth file lends our packages, but not the editable install among them.
        packages = Path(run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip())
        (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
        options = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
        run(python, "-m", "pip", "install", *options, source)
    imported = run(python, "-c", "import pokersheets.core as core; print(core.__file__)", cwd=environment)
    assert Path(imported.strip()).is_relative_to(environment)
    return shutil.which("pokersheets", path=scripts)


def test_it_deals_the_example_of_the_readme(command, tmp_path):
    (tmp_path / "core.py").write_text("raise SystemExit('The user\\'s own core was imported')")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    arguments = shlex.split(re.search(r"^python3 run\.py (deal .*)$", readme, re.MULTILINE)[1])
    shown = re.search(r"```text\n(.*?)```", readme, re.DOTALL)[1]
    assert run(command, *arguments, cwd=tmp_path).split() == shown.split()
    sheet = openpyxl.load_workbook(tmp_path / "deal.xlsx", data_only=True)
    assert [cell.value for cell in cells_named(sheet, "Payout")][:3] == [7678.57, 6550, 5771.43]


def test_it_writes_every_template(command, tmp_path):
    run(command, "templates", tmp_path, cwd=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {template.file_name.english for template in EVERY_WORKBOOK}
    assert all(openpyxl.load_workbook(path, read_only=True).defined_names for path in tmp_path.iterdir())


def test_it_has_its_tables_of_hands_and_its_spanish(command, tmp_path):
    assert run(command, "eval", '=HAND_EQUITY({"AA";"AA"},,,1)', cwd=tmp_path) == "0.5\n"
    assert "es negativo" in run(command, "eval", '=POKER_POR_QUE("POT_ODDS_REQUIRED",-100,50)', cwd=tmp_path)


def test_its_version_is_the_newest_in_the_changelog(command):
    newest = re.search(r"^## (\d\S*)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.MULTILINE)[1]
    assert run(command, "--version") == f"pokersheets {newest}\n"


def test_the_functions_load_nothing_heavy():
    code = "import sys; from pokersheets.udfs import call; call('ICM_EQUITY', '5;3', '7;3'); print(*sys.modules)"
    loaded = set(run(sys.executable, "-c", code).split())
    assert "pokersheets.core.tournament.icm" in loaded
    assert not loaded & {"openpyxl", "formualizer", "typer", "rich", "xlwings", "pyopenvba"}
    assert not loaded & {
        f"pokersheets.core.{topic}"
        for topic in ("cards.hands.evaluator", "bankroll", "push_fold", "tournament.payouts")
    }
