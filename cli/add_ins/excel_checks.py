"""The known reasons why an xlwings add-in fails, checked without Excel."""

import json
import locale
import os
import subprocess
import sys
import sysconfig
import tempfile
import uuid
from collections.abc import Iterator
from pathlib import Path

from pokersheets.core.language import Text, tr
from pokersheets.udfs.hosts.add_ins import ISOLATED
from pokersheets.udfs.hosts.excel import add_in
from pokersheets.udfs.hosts.excel.launch import Launch, this_launch

from . import defender, trust_center
from .findings import Finding, Verdict, note, ok, problem, trial

SECONDS_TO_START = 60.0
_SECONDS_TO_FAIL = 10.0
_SLOW_CALL = 0.02
_INSTALL_AGAIN = Text("Close Excel, then run: pokersheets install excel")
_RESTORE_DLL = Text('Allow it there, then run: "{python}" -m pip install --force-reinstall --no-deps xlwings=={pin}')
_GET_PYTHON = Text(
    "Get 64-bit Python from python.org, even for 32-bit Excel or an ARM computer: with its install manager, run "
    '"py install 3.14-64"; or use a "Windows installer (64-bit)". Then run this again with that Python.'
)
OR_NO_PYTHON = Text("{remedy} Or use poker-functions.xlsx or xlwings Lite, which need no Python: see docs/install.md.")


def unfit_python(launch: Launch) -> Finding | None:
    """Why Excel could not use the Python that is running, if so."""
    if "WindowsApps" in sys.base_prefix:
        return problem(tr("This Python is from the Microsoft Store, which hides its files from Excel."), _GET_PYTHON)
    if sysconfig.get_platform() in ("win32", "win-arm32", "win-arm64"):
        return problem(tr("This Python is for 32-bit or ARM Windows, where xlwings lacks its DLLs."), _GET_PYTHON)
    if missing := [dll for dll in launch.dlls if not dll.exists()]:
        fault = tr("{dll} is missing. An antivirus program may have removed it.", dll=missing[0])
        return problem(fault, _RESTORE_DLL.format(python=sys.executable, pin=launch.xlwings_version))
    return None


def examine_add_in(path: Path) -> Iterator[Finding]:
    if not (stamp := add_in.read_stamp(path)):
        damaged = tr("{path} is damaged, or pokersheets did not make it.", path=path)
        yield problem(damaged, f"{_INSTALL_AGAIN} --force")
        return
    yield ok(tr("The add-in is {path}", path=path))
    yield (files := unfit_python(this_launch()) or _files(stamp))
    yield from _surroundings(stamp.launch)
    if files.verdict is Verdict.OK:
        yield from _real_calls(stamp.launch)


def _files(stamp: add_in.Stamp) -> Finding:
    old, now = stamp.launch, this_launch()
    if not Path(old.python).exists():
        fault = tr("It starts {python}, which is no longer there.", python=old.python)
    elif old.python != now.python:
        fault = tr("It starts {python}, but this pokersheets is in {ours}", python=old.python, ours=now.python)
    elif old.xlwings_version != now.xlwings_version:
        fault = tr("It was built for xlwings {old}, not {now}.", old=old.xlwings_version, now=now.xlwings_version)
    elif stamp != add_in.stamp_for(now):
        fault = tr("It was built by another version of pokersheets, so it may lack functions.")
    else:
        return ok(tr('It starts this Python and has every function, with no need for "Import Functions".'))
    return problem(fault, _INSTALL_AGAIN)


def _surroundings(launch: Launch) -> Iterator[Finding]:
    if "onedrive" in launch.python.lower():
        yield note(
            tr("This Python is in OneDrive, which may take its files off the computer. Workbooks there are fine."),
            tr("Put pokersheets in a folder such as C:\\pokersheets, and install it again from there."),
        )
    if any(Path(os.environ.get("LOCALAPPDATA", ""), "Packages").glob("Microsoft.Office.Desktop*")):
        yield note(
            tr("Office seems to be from the Microsoft Store. That Excel often cannot start Python."),
            OR_NO_PYTHON.format(remedy=tr("If the functions give #N/A, install Office from office.com instead.")),
        )
    remedy = OR_NO_PYTHON.format(remedy=tr("See File > Options > Trust Center, or ask whoever manages this computer."))
    yield from (problem(obstacle, remedy) for obstacle in trust_center.obstacles())
    yield from defender.findings(OR_NO_PYTHON)


def _real_calls(launch: Launch) -> Iterator[Finding]:
    module = f"{__package__}.excel_trial"
    code, printed = _run([sys.executable, *ISOLATED, "-m", module, str(launch.dlls[-1]), launch.command_line])
    if code is None:
        printed = tr("It was not ready after {seconds:g} seconds.", seconds=SECONDS_TO_START)
    elif code:
        # The DLL knows only that Python ended. Started directly, Python says why.
        code_alone, said = _run([launch.python, *launch.arguments(f"{{{uuid.uuid4()}}}")], _SECONDS_TO_FAIL)
        printed = said if code_alone and said else printed
    if code != 0:
        remedy = OR_NO_PYTHON.format(
            remedy=tr("If an antivirus program stopped {python}, allow it.", python=launch.python)
        )
        yield problem(tr("Python does not answer when it is started as Excel starts it: {why}", why=printed), remedy)
        return
    result, refusal, seconds = json.loads(printed)
    yield trial(launch.dlls[-1].name, result, _INSTALL_AGAIN)
    if refusal == "#NUM!":
        yield ok(tr("Bad input gives an error value, not a traceback. POKER_WHY gives the reason."))
    else:
        yield problem(tr("Bad input gives {result}, not #NUM!.", result=refusal), _INSTALL_AGAIN)
    speed = tr("A call takes {milliseconds:.1f} ms.", milliseconds=seconds * 1000)
    yield ok(speed) if seconds < _SLOW_CALL else note(speed, tr("Use one formula for a whole range, not one a cell."))


def _run(command: list[str], seconds: float | None = None) -> tuple[int | None, str]:
    """The exit code, or None if it had to be stopped, and the last line printed."""
    with tempfile.TemporaryFile() as log:
        try:
            code = subprocess.call(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, timeout=seconds or SECONDS_TO_START
            )
        except subprocess.TimeoutExpired:
            return None, ""
        except OSError as error:
            return 1, str(error)
        log.seek(0)
        return code, log.read().decode(locale.getencoding(), "replace").strip().rpartition("\n")[2]
