"""The steps that only Windows takes, on a scratch folder, with the DLL and the registry replaced."""

import json
import os
import site
import subprocess
import sys
import sysconfig
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest

from pokersheets.cli.add_ins import (
    excel,
    excel_checks,
    excel_trial,
    libreoffice,
    registry,
    startup_folder,
    trust_center,
)
from pokersheets.core import InputError
from pokersheets.core.language import speaking
from pokersheets.udfs.hosts.excel import add_in, launch
from pokersheets.xlsx.file.archive import zipped

pytestmark = pytest.mark.slow


@pytest.fixture
def windows(tmp_path, monkeypatch):
    """A user's folders, and a Python with xlwings' DLLs."""
    home = tmp_path / "Peña & Co"
    here = launch.Launch(sys.executable, str(tmp_path), launch.this_launch().xlwings_version)
    for dll in here.dlls:
        dll.touch()
    monkeypatch.setenv("APPDATA", str(home / "Roaming"))
    monkeypatch.setenv("LOCALAPPDATA", str(home / "Local"))
    monkeypatch.setattr(excel, "_on_windows", lambda: True)
    monkeypatch.setattr(registry, "read", lambda *_: None)
    monkeypatch.setattr(libreoffice, "_program", lambda _: None)
    computer = SimpleNamespace(home=home, launch=here, xlam=home / "Roaming/Microsoft/Excel/XLSTART/pokersheets.xlam")
    monkeypatch.setattr(startup_folder, "according_to_excel", lambda: computer.xlam.parent)
    for module in (excel, excel_checks):
        monkeypatch.setattr(module, "this_launch", lambda: computer.launch)
    return computer


@pytest.fixture
def dll(xlwings, monkeypatch):
    """Each process that the doctor starts ends as the next of `outcomes` says. With none, it calls the real xlwings."""
    started, outcomes = [], []

    def run(command, *_):
        started.append(command)
        return outcomes.pop(0) if outcomes else (0, json.dumps(excel_trial.answers(xlwings.call)))

    monkeypatch.setattr(excel_checks, "_run", run)
    return SimpleNamespace(started=started, outcomes=outcomes)


def test_install_upgrade_and_uninstall_touch_one_file(run, windows):
    windows.xlam.parent.mkdir(parents=True)
    personal = windows.xlam.with_name("PERSONAL.XLSB")
    personal.write_text("the user's own macros")
    windows.xlam.write_bytes(zipped(add_in.parts(replace(windows.launch, python="older.exe"))))

    assert run("install", "Excel")[0] == 0
    assert add_in.read_stamp(windows.xlam).launch == windows.launch
    assert set(windows.xlam.parent.iterdir()) == {personal, windows.xlam}

    assert run("uninstall", "excel") == (0, f"Removed {windows.xlam}\n")
    assert list(windows.xlam.parent.iterdir()) == [personal]
    assert run("uninstall", "excel") == (0, "The Excel add-in is not installed.\n")


def test_a_file_that_we_did_not_make_is_kept(run, windows):
    windows.xlam.parent.mkdir(parents=True)
    windows.xlam.write_text("someone else's")
    with pytest.raises(InputError, match="--force"):
        run("install", "excel")
    with pytest.raises(InputError, match="left alone"):
        run("uninstall", "excel")
    assert windows.xlam.read_text() == "someone else's"
    assert "pokersheets did not make it" in run("doctor")[1]
    assert run("install", "excel", "--force")[0] == 0
    assert add_in.read_stamp(windows.xlam)


@pytest.mark.parametrize(("command", "step"), [("install", "replace"), ("uninstall", "unlink")])
def test_while_excel_holds_the_file_the_old_one_stays(run, windows, monkeypatch, command, step):
    run("install", "excel")
    before, real = windows.xlam.read_bytes(), getattr(Path, step)

    def in_use(path, *others, **options):
        if windows.xlam in (path, *others):
            raise PermissionError(13, "Access is denied")
        return real(path, *others, **options)

    monkeypatch.setattr(Path, step, in_use)
    with pytest.raises(InputError, match=r"(?i)close"):
        run(command, "excel")
    assert [path.read_bytes() for path in windows.xlam.parent.iterdir()] == [before]


@pytest.mark.parametrize(
    ("prefix", "platform", "said"),
    [
        (r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12", "win-amd64", "Microsoft Store"),
        (r"C:\Python312", "win32", "32-bit or ARM"),
        (r"C:\Python312", "win-arm64", "32-bit or ARM"),
    ],
)
def test_a_python_that_cannot_work_is_refused_and_the_right_one_named(
    run, windows, monkeypatch, prefix, platform, said
):
    run("install", "excel")
    monkeypatch.setattr(sys, "base_prefix", prefix)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
    windows.launch.dlls[0].unlink()
    with pytest.raises(InputError, match=rf"{said}.*Windows installer \(64-bit\)"):
        run("install", "excel")
    code, output = run("doctor")
    assert (code, said in output, "antivirus" in output) == (1, True, False)


def test_elsewhere_install_points_to_lite_and_out_still_builds(run, tmp_path, monkeypatch):
    monkeypatch.setattr(excel, "_on_windows", lambda: False)
    with pytest.raises(InputError, match="xlwings Lite"):
        run("install", "excel")
    out = tmp_path / "póker night.xlam"
    assert run("install", "excel", "--out", out)[0] == 0
    assert Path(add_in.read_stamp(out).launch.python).parent == Path(sys.executable).parent
    with pytest.raises(InputError, match="already there"):
        run("install", "excel", "--out", out)
    assert run("install", "excel", "--out", out, "--force")[0] == 0
    with pytest.raises(InputError, match=r"must end in \.xlam"):
        run("install", "excel", "--out", tmp_path / "deal.xlsx")


def test_a_path_outside_the_code_page_is_shortened_or_refused(monkeypatch):
    monkeypatch.setattr(launch, "_in_code_page", lambda path: "Ł" not in path)
    monkeypatch.setattr(launch, "_short_path", lambda path: path.replace("Łukasz", "UKASZ~1"))
    assert launch.launchable(r"C:\José\python.exe") == r"C:\José\python.exe"
    assert launch.launchable(r"C:\Łukasz\python.exe") == r"C:\UKASZ~1\python.exe"
    for path in (r"D:\Łódź\python.exe", r"C:\$(x)\python.exe"):
        with pytest.raises(InputError, match="plain name"):
            launch.launchable(path)


def test_packages_that_python_would_seek_through_a_garbled_variable_are_refused(monkeypatch):
    packages = str(metadata.distribution("xlwings").locate_file(""))
    monkeypatch.setattr(site, "getusersitepackages", lambda: packages)
    assert launch.this_launch()
    monkeypatch.setattr(launch, "_in_code_page", lambda path: path != packages)
    with pytest.raises(InputError, match="keeps its packages"):
        launch.this_launch()


def test_the_doctor_gives_the_dll_the_command_of_the_add_in(run, windows, dll):
    run("install", "excel")
    code, output = run("doctor")
    assert (code, "PROBLEM" in output) == (0, False)
    assert "gives 7,678.57, as it should" in output
    assert "error value, not a traceback" in output
    assert [command[-2:] for command in dll.started] == [[str(windows.launch.dlls[1]), windows.launch.command_line]]
    assert "da 7.678,57, como debe" in speaking("es")(run)("doctor")[1]


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [
        ([(None, "")], "not ready after 60 seconds"),
        ([(1, "Python process exited"), (1, "ImportError: DLL load failed")], "DLL load failed"),
        ([(1, "Python process exited"), (None, "")], "Python process exited"),
        ([(0, '[7678.0, "#NUM!", 0.001]')], "not 7,678.57"),
        ([(0, '[7678.5714, "Traceback", 0.001]')], "gives Traceback, not #NUM!"),
    ],
)
def test_the_doctor_explains_a_server_that_fails(run, windows, dll, outcomes, said):
    run("install", "excel")
    dll.outcomes += outcomes
    code, output = run("doctor")
    assert (code, said in output) == (1, True)


def test_a_process_gives_the_doctor_its_last_line_or_is_stopped():
    assert excel_checks._run([sys.executable, "-c", "print('first', flush=True); exit('last')"]) == (1, "last")
    assert excel_checks._run([sys.executable, "-c", "import time; time.sleep(60)"], 0.1) == (None, "")


def test_neither_the_current_folder_nor_pythonpath_reaches_the_server(windows, tmp_path):
    (tmp_path / "xlwings.py").write_text("import os, sys\ndef serve(class_id): print(class_id, os.getcwd(), sys.path)")
    windows.home.mkdir()
    *flags, _, module, class_id = windows.launch.arguments("{1}")
    code = f"import runpy, sys; sys.path.insert(0, {str(tmp_path)!r}); runpy.run_module({module!r}, None, '__main__')"
    environment = os.environ | {"PYTHONPATH": str(windows.home)}
    said = subprocess.check_output([sys.executable, *flags, "-c", code, class_id], cwd=windows.home, env=environment)
    assert (said.startswith(b"{1}"), b"& Co" in said) == (True, False)


@pytest.mark.parametrize(
    ("values", "is_blocked"),
    [
        ({r"Software\Microsoft\Office\14.0\Excel\Security": 1}, True),
        (
            {r"Software\Microsoft\Office\14.0\Excel\Security": 1, r"Excel.Application\CurVer": "Excel.Application.16"},
            False,
        ),
        ({r"Software\Policies\Microsoft\Office\15.0\Excel\Security": 1}, True),
        (
            {rf"Software{root}\Microsoft\Office\16.0\Excel\Security": on for root, on in [(r"\Policies", 0), ("", 1)]},
            False,
        ),
    ],
)
def test_the_trust_center_of_the_excel_in_use_counts_and_a_policy_wins(monkeypatch, values, is_blocked):
    monkeypatch.setattr(registry, "read", lambda _, path, __: values.get(path))
    assert bool(trust_center.obstacles()) == is_blocked


@pytest.mark.parametrize(
    ("built_for", "said"),
    [
        ({"python": "gone.exe"}, "no longer there"),
        ({"python": __file__}, "but this pokersheets is in"),
        ({"xlwings_version": "0.30.0"}, "built for xlwings 0.30.0"),
    ],
)
def test_the_doctor_sees_an_add_in_built_for_something_else(run, windows, built_for, said):
    windows.xlam.parent.mkdir(parents=True)
    windows.xlam.write_bytes(zipped(add_in.parts(replace(windows.launch, **built_for))))
    code, output = run("doctor")
    assert (code, said in output, "run: pokersheets install excel" in output) == (1, True, True)


def test_the_doctor_sees_that_functions_were_added_since(run, windows, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(add_in.vba, "functions", dict)
        run("install", "excel")
    assert "may lack functions" in run("doctor")[1]


def test_the_doctor_names_each_trouble_of_the_computer(run, windows, monkeypatch):
    python = windows.home / "OneDrive/pythonw.exe"
    python.parent.mkdir(parents=True)
    python.touch()
    windows.launch = replace(windows.launch, python=str(python))
    run("install", "excel")
    windows.launch.dlls[1].unlink()
    (windows.home / "Local/Packages/Microsoft.Office.Desktop_8wekyb3d8bbwe").mkdir(parents=True)
    monkeypatch.setattr(trust_center, "_is_on", lambda *setting: "RequireAddinSig" in setting)
    code, output = run("doctor")
    assert code == 1
    for words in (".dll is missing", "--force-reinstall", "is in OneDrive", "Microsoft Store", "to be signed"):
        assert words in output


def test_with_nothing_installed_the_doctor_says_how_to_install(run, windows):
    code, output = run("doctor")
    assert (code, "run: pokersheets install excel" in output, "LibreOffice was not found" in output) == (1, True, True)


def test_building_does_not_import_xlwings(tmp_path):
    """On Windows it would end the user's windowless Excels as the command exits."""
    code = "import sys, pokersheets.cli.add_ins.excel as it, pokersheets.cli.add_ins.excel_checks; it.build(); "
    subprocess.run([sys.executable, "-c", code + "assert 'xlwings' not in sys.modules"], check=True)


def test_the_add_in_goes_where_excel_says_that_it_starts_from(run, windows, dll):
    english = windows.xlam
    windows.xlam = english.parent.with_name("XLINÍCIO") / english.name
    assert "assumed" not in run("install", "excel")[1]
    assert (windows.xlam.exists(), english.exists()) == (True, False)
    assert run("doctor")[0] == 0
    assert run("uninstall", "excel") == (0, f"Removed {windows.xlam}\n")


def test_when_excel_does_not_answer_the_usual_folder_is_used_and_the_user_is_told(run, windows, dll, monkeypatch):
    monkeypatch.setattr(startup_folder, "according_to_excel", lambda: None)
    for code, output in (run("install", "excel"), run("doctor")):
        assert (code, "usual one is assumed" in output, "Add-ins > Go > Browse" in output) == (0, True, True)
    assert windows.xlam.exists()


@pytest.mark.parametrize(
    ("behaviour", "is_answered"), [("", True), ("raise OSError", False), ("time.sleep(60)", False)]
)
def test_a_new_excel_is_asked_for_its_folder_and_closed(tmp_path, monkeypatch, behaviour, is_answered):
    folder, closed = tmp_path / "王伟 XLINÍCIO", tmp_path / "closed"
    (tmp_path / "win32com").mkdir()
    (tmp_path / "win32com/client.py").write_text(
        "import pathlib, time, types\n"
        f"def DispatchEx(name):\n    {behaviour}\n"
        f"    return types.SimpleNamespace(StartupPath={str(folder)!a}, Quit=pathlib.Path({str(closed)!a}).touch)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(startup_folder, "ISOLATED", ())
    monkeypatch.setattr(startup_folder, "SECONDS_TO_ANSWER", 0.5 if "sleep" in behaviour else 60)
    assert startup_folder.according_to_excel.__wrapped__() == (folder if is_answered else None)
    assert closed.exists() == is_answered


CHILD_PROCESSES, WIN32_CALLS = "D4F940AB-401B-4EFC-AADC-AD5F3C50688A", "92E97FA1-2EDF-4476-BDD6-9DD0B4DDDC7B"
RULES = r"Microsoft\Windows Defender\Windows Defender Exploit Guard\ASR\Rules"
POLICY, OWN = rf"Software\Policies\{RULES}", rf"Software\{RULES}"
INTUNE = r"Software\Policies\Microsoft\Windows Defender\Policy Manager", "ASRRules"


@pytest.mark.parametrize(
    ("values", "code", "named"),
    [
        ({(POLICY, CHILD_PROCESSES): "1"}, 1, [CHILD_PROCESSES]),
        ({(OWN, WIN32_CALLS): 1}, 1, [WIN32_CALLS]),
        ({INTUNE: f"{WIN32_CALLS.lower()}=2|{CHILD_PROCESSES.lower()}=1"}, 1, [CHILD_PROCESSES]),
        ({(POLICY, CHILD_PROCESSES): "6"}, 0, [CHILD_PROCESSES]),
        ({(POLICY, CHILD_PROCESSES): "2"}, 0, []),
        ({(POLICY, CHILD_PROCESSES): "0", (OWN, CHILD_PROCESSES): 1}, 0, []),
    ],
    ids=["policy", "own setting", "Intune", "warns", "only audits", "a policy wins"],
)
def test_the_doctor_names_a_rule_of_defender_that_stops_the_add_in(run, windows, dll, monkeypatch, values, code, named):
    run("install", "excel")
    monkeypatch.setattr(registry, "read", lambda _, *value: values.get(value))
    ended, output = run("doctor")
    assert (ended, [rule for rule in (CHILD_PROCESSES, WIN32_CALLS) if rule in output]) == (code, named)


def test_when_the_add_in_has_gone_the_doctor_points_to_defenders_history(run, windows, monkeypatch):
    monkeypatch.setattr(registry, "read", lambda _, *value: {(OWN, WIN32_CALLS): 1}.get(value))
    output = run("doctor")[1]
    assert ("Protection history" in output, WIN32_CALLS in output, "PROBLEM" in output) == (True, True, False)
