"""The extension is installed by LibreOffice's own `unopkg`."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from xml.sax.saxutils import quoteattr

from pokersheets.core import InputError
from pokersheets.core.language import Text, tr
from pokersheets.udfs.hosts.libreoffice import extension
from pokersheets.udfs.hosts.libreoffice.inside.client import Client, WorkerError
from pokersheets.udfs.hosts.libreoffice.inside.names import FUNCTIONS_SERVICE, IDENTIFIER
from pokersheets.udfs.reference import literal
from pokersheets.xlsx.file.archive import zipped

from .findings import NOT_INSTALLED, TRIAL_ARGUMENTS, TRIAL_FUNCTION, Finding, note, ok, problem, trial

TITLE = "LibreOffice"
SUFFIX = ".oxt"
_MOST_SECONDS = 180
_NOT_FOUND = Text("LibreOffice was not found. Install it, or put its program folder on the PATH.")
_INSTALL_AGAIN = Text("Close LibreOffice, then run: pokersheets install libreoffice")
_NEEDS_PYTHON = Text("On Linux, LibreOffice needs its Python support: python3-uno, or libreoffice-pyuno on Fedora.")
_IN_VENV = Text("Start LibreOffice from the desktop: it can crash in this terminal's virtual environment.")
_AS_ROOT = sys.platform != "win32" and os.geteuid() == 0


def build() -> bytes:
    return zipped(extension.parts(sys.executable))


def install(*, force: bool) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"pokersheets{SUFFIX}")
        path.write_bytes(build())
        _unopkg("add", "--force", str(path))
    done = (
        tr("Installed the extension for every user, as you are root.") if _AS_ROOT else tr("Installed the extension.")
    )
    return f"{done}\n{_IN_VENV}" if _is_in_active_venv() else done


def uninstall() -> str:
    if IDENTIFIER not in _unopkg("list"):
        return tr("The LibreOffice extension is not installed.")
    _unopkg("remove", IDENTIFIER)
    return tr("Removed the LibreOffice extension.")


def examine() -> Iterator[Finding]:
    if not _program("unopkg"):
        yield note(_NOT_FOUND)
    elif IDENTIFIER not in (listing := _unopkg("list")):
        yield note(NOT_INSTALLED.format(host="libreoffice"))
    elif extension.build_id(sys.executable) not in listing:
        yield problem(tr("The extension was built by another Python, or another pokersheets."), _INSTALL_AGAIN)
    else:
        yield ok(tr("The extension is installed, starts this Python, and has every function."))
        if _is_in_active_venv():
            yield note(_IN_VENV)
        yield from _real_calls()


def _real_calls() -> Iterator[Finding]:
    try:
        with closing(Client(extension.worker_command(sys.executable))) as client:
            yield trial("Python", client.ask(TRIAL_FUNCTION, *TRIAL_ARGUMENTS), _INSTALL_AGAIN)
    except WorkerError as error:
        remedy = tr("Install pokersheets into that Python with pip; PYTHONPATH is not used.")
        yield problem(extension.WORKER_FAILURES[error.args[0]].format(detail=error.args[1]), remedy)
        return
    remedy = tr("Check that it is enabled in Tools > Extensions.")
    yield trial("Calc", _trial_in_calc(), f"{remedy} {_NEEDS_PYTHON} {_INSTALL_AGAIN}")


def _trial_in_calc() -> float | str:
    formula = f"of:={FUNCTIONS_SERVICE.upper()}.{TRIAL_FUNCTION}({';'.join(map(literal, TRIAL_ARGUMENTS))})"
    spaces = {"office": "office:1.0", "table": "table:1.0", "of": "of:1.2"}
    declared = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{end}"' for name, end in spaces.items())
    with tempfile.TemporaryDirectory() as folder:
        sheet, result = Path(folder, "trial.fods"), Path(folder, "trial.csv")
        # In whole cents, which every language writes alike.
        sheet.write_text(
            f'<?xml version="1.0" encoding="UTF-8"?><office:document {declared} office:version="1.2" '
            'office:mimetype="application/vnd.oasis.opendocument.spreadsheet"><office:body><office:spreadsheet>'
            "<table:table><table:table-row>"
            f"<table:table-cell table:formula={quoteattr(formula.replace('=', '=ROUND(100*', 1) + ')')}/>"
            "</table:table-row></table:table></office:spreadsheet></office:body></office:document>"
        )
        _run("soffice", "--headless", "--convert-to", "csv", "--outdir", folder, str(sheet))
        shown = result.read_text(errors="replace").strip() if result.exists() else ""
    return int(shown) / 100 if shown.isdecimal() else shown or "?"


def _unopkg(action: str, *arguments: str) -> str:
    # For root, unopkg offers only an installation for every user.
    return _run("unopkg", action, *(["--shared"] if _AS_ROOT else []), *arguments)


def _run(name: str, *arguments: str) -> str:
    """What one of LibreOffice's programs prints, if it succeeds."""
    if not (program := _program(name)):
        raise InputError(str(_NOT_FOUND))
    try:
        done = subprocess.run(
            [program, *arguments], input=b"", capture_output=True, env=office_environment(), timeout=_MOST_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(tr("{program} did not run to its end: {why}", program=program, why=error)) from error
    # On Windows it may write UTF-16.
    said = " ".join((done.stdout + done.stderr).replace(b"\0", b"").decode(errors="replace").split())
    if done.returncode:
        refusal = Text("LibreOffice refused. Close it and try again. {hint} It said: {said}")
        raise InputError(refusal.format(hint=_NEEDS_PYTHON, said=said))
    return said


def office_environment() -> dict[str, str]:
    """LibreOffice's Python looks for its library beside the first python3 on the PATH, which must not be ours."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    if sys.platform != "win32":
        environment["PATH"] = f"/usr/bin:{environment.get('PATH', os.defpath)}"
    return environment


def _is_in_active_venv() -> bool:
    python = shutil.which("python3")
    return sys.platform == "linux" and python is not None and (Path(python).parents[1] / "pyvenv.cfg").exists()


def _program(name: str) -> str | None:
    folders = [
        os.environ.get("PATH", os.defpath),
        *(Path(soffice).resolve().parent for soffice in [shutil.which("soffice")] if soffice),
        *(Path(root, "LibreOffice/program") for root in map(os.getenv, ("PROGRAMFILES", "PROGRAMW6432")) if root),
        *(root / "Applications/LibreOffice.app/Contents/MacOS" for root in (Path("/"), Path.home())),
        *sorted(Path("/opt").glob("libreoffice*/program"), reverse=True),
    ]
    # On Windows the .com is the one that waits and prints.
    return shutil.which(f"{name}.com" if sys.platform == "win32" else name, path=os.pathsep.join(map(str, folders)))
