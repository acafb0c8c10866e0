"""The extension is installed by LibreOffice's own `unopkg`."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import quoteattr

from pokersheets.core import InputError
from pokersheets.udfs.hosts.libreoffice import extension
from pokersheets.udfs.hosts.libreoffice.inside.client import Client, WorkerError
from pokersheets.udfs.hosts.libreoffice.inside.names import FUNCTIONS_SERVICE, IDENTIFIER
from pokersheets.udfs.reference import literal

from .findings import TRIAL_ARGUMENTS, TRIAL_FUNCTION, Finding, NotInstalledError, note, ok, problem, trial

TITLE = "LibreOffice"
SUFFIX = ".oxt"
_SECONDS_FOR_A_PROGRAM = 180
_NOT_FOUND = "LibreOffice was not found. Install it, or put its program folder on the PATH."
_INSTALL_AGAIN = "Close LibreOffice, then run: pokersheets install libreoffice"
_NEEDS_PYTHON = "On Linux, LibreOffice needs its Python support: python3-uno, or libreoffice-pyuno on Fedora."
_IN_VENV = "A virtual environment is active here, and LibreOffice's own Python can fail or crash in one."
_START_ELSEWHERE = "Start LibreOffice from the desktop, not from this terminal."


def build() -> bytes:
    return extension.build(sys.executable)


def install(*, force: bool) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"pokersheets{SUFFIX}")
        path.write_bytes(build())
        _change("add", "--force", str(path))
    done = f"Installed the LibreOffice extension{' for every user, as you are root' if _is_root() else ''}."
    return f"{done}\n{_IN_VENV} {_START_ELSEWHERE}" if _is_in_active_venv() else done


def uninstall() -> str:
    if not _listing():
        return "The LibreOffice extension is not installed."
    _change("remove", IDENTIFIER)
    return "Removed the LibreOffice extension."


def examine() -> Iterator[Finding]:
    if not _program("unopkg"):
        raise NotInstalledError("LibreOffice was not found.")
    if not (listing := _listing()):
        raise NotInstalledError("The extension is not installed. To install it, run: pokersheets install libreoffice")
    return _examine_extension(listing)


def _examine_extension(listing: str) -> Iterator[Finding]:
    if extension.build_id(sys.executable) not in listing:
        yield problem("The extension was built by another Python, or another version of pokersheets.", _INSTALL_AGAIN)
        return
    yield ok("The extension is installed, starts this Python, and has every function.")
    if _is_in_active_venv():
        yield note(_IN_VENV, _START_ELSEWHERE)
    client = Client(extension.worker_command(sys.executable))
    try:
        yield trial("in the extension's worker", client.ask(TRIAL_FUNCTION, *TRIAL_ARGUMENTS), _INSTALL_AGAIN)
    except WorkerError as error:
        yield problem(str(error), "Install pokersheets into that Python with pip; PYTHONPATH is not used.")
        return
    finally:
        client.close()
    remedy = f"Check that it is enabled in Tools > Extensions. {_NEEDS_PYTHON} {_INSTALL_AGAIN}"
    yield trial("in Calc itself", _trial_in_calc(), remedy)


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
    return int(shown) / 100 if shown.isdecimal() else shown or "nothing"


def _listing() -> str:
    """What LibreOffice says of the extension, or nothing if it is not installed."""
    succeeded, output = _unopkg("list")
    if not succeeded:
        raise InputError(f"LibreOffice could not list its extensions. Close it and try again. It said: {output}")
    return output if IDENTIFIER in output else ""


def _change(*arguments: str) -> None:
    succeeded, output = _unopkg(*arguments)
    if not succeeded:
        raise InputError(f"LibreOffice refused. Close it and try again. {_NEEDS_PYTHON} It said: {output}")


def _unopkg(action: str, *arguments: str) -> tuple[bool, str]:
    # For root, unopkg offers only an installation for every user.
    return _run("unopkg", action, *(["--shared"] if _is_root() else []), *arguments)


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _run(name: str, *arguments: str) -> tuple[bool, str]:
    if not (program := _program(name)):
        raise InputError(_NOT_FOUND)
    try:
        done = subprocess.run(
            [program, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=office_environment(),
            timeout=_SECONDS_FOR_A_PROGRAM,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"{program} did not run to its end: {error}") from error
    # On Windows it may write UTF-16.
    output = (done.stdout + done.stderr).replace(b"\0", b"").decode(errors="replace")
    return done.returncode == 0, " ".join(output.split())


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
        *(
            Path(os.environ[key], "LibreOffice/program")
            for key in ("PROGRAMFILES", "PROGRAMW6432")
            if key in os.environ
        ),
        *(root / "Applications/LibreOffice.app/Contents/MacOS" for root in (Path("/"), Path.home())),
        *sorted(Path("/opt").glob("libreoffice*/program"), reverse=True),
    ]
    # On Windows the .com is the one that waits and prints.
    return shutil.which(f"{name}.com" if sys.platform == "win32" else name, path=os.pathsep.join(map(str, folders)))
