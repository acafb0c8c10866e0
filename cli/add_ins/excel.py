"""The add-in lives in the user's XLSTART folder, which Excel loads and trusts with no setting changed."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from pokersheets.core import InputError
from pokersheets.udfs.hosts.excel import ADD_IN_NAME, add_in
from pokersheets.udfs.hosts.excel.launch import this_launch

from ..files import write_file
from .findings import Finding, NotInstalledError

TITLE = "Excel"
SUFFIX = ".xlam"
_ONLY_WINDOWS = "The Excel add-in runs on Windows only. On a Mac or the web, use xlwings Lite: see docs/install.md."


def build() -> bytes:
    return add_in.build(this_launch())


def install(*, force: bool) -> str:
    path = _place()
    if "WindowsApps" in sys.base_prefix:
        raise InputError(
            "This Python is from the Microsoft Store, which hides what it writes from Excel. "
            "Install Python from python.org, and set pokersheets up again with that."
        )
    if path.exists() and not add_in.read_stamp(path) and not force:
        raise InputError(f"{path} is there already, and pokersheets did not make it. Add --force to replace it.")
    write_file(path, build(), force=True)
    return f"Installed {path}"


def uninstall() -> str:
    path = _place()
    if not path.exists():
        return "The Excel add-in is not installed."
    if not add_in.read_stamp(path):
        raise InputError(f"pokersheets did not make {path}, so it is left alone.")
    try:
        path.unlink()
    except OSError as error:
        raise InputError(f"{path} could not be removed: {error.strerror}. Close Excel and try again.") from error
    return f"Removed {path}"


def examine() -> Iterator[Finding]:
    from .excel_checks import examine_add_in

    if not _on_windows():
        raise NotInstalledError(_ONLY_WINDOWS)
    if not _place().exists():
        raise NotInstalledError("The add-in is not installed. To install it, run: pokersheets install excel")
    return examine_add_in(_place())


def _on_windows() -> bool:
    return sys.platform == "win32"


def _place() -> Path:
    if not _on_windows():
        raise InputError(_ONLY_WINDOWS)
    return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming", "Microsoft/Excel/XLSTART", ADD_IN_NAME)
