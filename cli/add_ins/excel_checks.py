"""The known reasons why an xlwings add-in fails, checked without Excel."""

import os
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pokersheets.udfs.hosts.excel import UDF_MODULE, add_in
from pokersheets.udfs.hosts.excel.launch import Launch, this_launch

from .findings import TRIAL_ARGUMENTS, TRIAL_FUNCTION, Finding, Verdict, last_line, note, ok, problem, trial

SECONDS_TO_START = 60.0
_TIMED_CALLS = 20
_SLOW_CALL = 0.02
_INSTALL_AGAIN = "Close Excel, then run: pokersheets install excel"
_USE_LITE = "xlwings Lite needs no Python on this computer: see docs/install.md."
_BLOCKING_SETTINGS = {
    ("Security", "DisableAllAddins"): "disables all add-ins",
    ("Security", "RequireAddinSig"): "requires add-ins to be signed, which this one is not",
    (r"Security\Trusted Locations", "AllLocationsDisabled"): "disables all trusted locations",
}


class _NoServerError(Exception):
    pass


def examine_add_in(path: Path) -> Iterator[Finding]:
    stamp = add_in.read_stamp(path)
    if not stamp:
        yield problem(f"{path} is damaged, or pokersheets did not make it.", f"{_INSTALL_AGAIN} --force")
        return
    yield ok(f"The add-in is {path}")
    files = list(_files(stamp))
    yield from files
    yield from _surroundings(stamp.launch)
    if all(finding.verdict is Verdict.OK for finding in files):
        yield from _real_calls(stamp.launch)


def _files(stamp: add_in.Stamp) -> Iterator[Finding]:
    built_for, now = stamp.launch, this_launch()
    if not Path(built_for.python).exists():
        yield problem(f"It starts {built_for.python}, which is no longer there.", _INSTALL_AGAIN)
    elif built_for.python != now.python:
        yield problem(f"It starts {built_for.python}, but this pokersheets is in {now.python}", _INSTALL_AGAIN)
    elif built_for.xlwings_version != now.xlwings_version:
        yield problem(
            f"It was built for xlwings {built_for.xlwings_version}, and {now.xlwings_version} is installed now.",
            _INSTALL_AGAIN,
        )
    elif missing := [dll for dll in now.dlls if not dll.exists()]:
        yield problem(
            f"{missing[0]} is missing. An antivirus program may have removed it.",
            f'Allow it there, then run: "{sys.executable}" -m pip install --force-reinstall --no-deps '
            f"xlwings=={now.xlwings_version}",
        )
    elif stamp != add_in.stamp_for(now):
        yield problem("It was built by another version of pokersheets, so it may lack functions.", _INSTALL_AGAIN)
    else:
        yield ok(f"It starts this Python, through the DLL of xlwings {now.xlwings_version}.")
        yield ok('It has every function built in, so it needs no "Import Functions" and no xlwings add-in.')


def _surroundings(launch: Launch) -> Iterator[Finding]:
    if "onedrive" in launch.python.lower():
        yield note(
            "This Python is in OneDrive, which may take its files off the computer. Workbooks there are no trouble.",
            r"Put pokersheets in a folder such as C:\pokersheets, and install it again from there.",
        )
    if any(Path(os.environ.get("LOCALAPPDATA", ""), "Packages").glob("Microsoft.Office.Desktop*")):
        yield note(
            "Office seems to be from the Microsoft Store. That Excel often cannot start Python.",
            f"If the functions give #N/A, install Office from office.com instead. Or: {_USE_LITE}",
        )
    for (key, name), effect in _BLOCKING_SETTINGS.items():
        if _excel_setting(key, name):
            yield problem(
                f"Excel's Trust Center {effect}.",
                f"See File > Options > Trust Center, or ask whoever manages this computer. Or: {_USE_LITE}",
            )


def _excel_setting(key: str, name: str) -> object:
    if sys.platform == "win32":
        import winreg

        for root in (r"Software\Policies", "Software"):
            path = rf"{root}\Microsoft\Office\16.0\Excel\{key}"
            with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as opened:
                return winreg.QueryValueEx(opened, name)[0]
    return None


def _real_calls(launch: Launch) -> Iterator[Finding]:
    try:
        with _server(launch) as call:
            yield trial("through xlwings' server", call(TRIAL_FUNCTION, *TRIAL_ARGUMENTS), _INSTALL_AGAIN)
            start = time.perf_counter()
            refusals = {call("POT_ODDS_REQUIRED", -1, 50) for _ in range(_TIMED_CALLS)}
            seconds = (time.perf_counter() - start) / _TIMED_CALLS
    except Exception as error:  # COM has error types of its own.
        yield problem(
            f"Python does not answer when it is started as Excel starts it: {error}",
            f"If an antivirus program stopped it, allow {launch.python} there. Or: {_USE_LITE}",
        )
        return
    if refusals == {"#NUM!"}:
        yield ok("Bad input gives an error value, not a traceback. POKER_WHY gives the reason.")
    else:
        yield problem(f"Bad input gives {refusals.pop()}, not #NUM!.", _INSTALL_AGAIN)
    speed = f"A call takes {seconds * 1000:.1f} ms."
    yield (
        ok(speed)
        if seconds < _SLOW_CALL
        else note(speed, "Give one formula a whole range, not a formula for each cell.")
    )


@contextmanager
def _server(launch: Launch) -> Iterator[Callable[..., object]]:
    """Does what xlwings' DLL does: starts the command under a new class id, and asks COM for it until it is there."""
    import pythoncom

    class_id = f"{{{uuid.uuid4()}}}"
    command = [launch.python, *launch.arguments(class_id)]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as process,
    ):
        try:
            deadline, server = time.monotonic() + SECONDS_TO_START, None
            while server is None:
                if process.poll() is not None:
                    log.seek(0)
                    raise _NoServerError(last_line(log.read()))
                if time.monotonic() > deadline:
                    raise _NoServerError(f"It was not ready after {SECONDS_TO_START:g} seconds.")
                time.sleep(0.1)
                with suppress(pythoncom.com_error):
                    server = pythoncom.CoCreateInstance(
                        class_id, None, pythoncom.CLSCTX_LOCAL_SERVER, pythoncom.IID_IDispatch
                    )
            method = server.GetIDsOfNames("CallUDF")
            yield lambda name, *given: server.Invoke(
                method, 0, pythoncom.DISPATCH_METHOD, True, UDF_MODULE, name, given
            )
        finally:
            process.kill()
