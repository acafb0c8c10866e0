"""The add-in lives in the user's startup folder, which Excel loads and trusts with no setting changed."""

import sys
from collections.abc import Iterable
from pathlib import Path

from pokersheets.core import InputError
from pokersheets.core.language import Text, tr
from pokersheets.udfs.hosts.excel import ADD_IN_NAME, add_in
from pokersheets.udfs.hosts.excel.launch import this_launch
from pokersheets.xlsx.file.archive import zipped

from ..files import write_file
from . import defender, startup_folder
from .excel_checks import OR_NO_PYTHON, examine_add_in, unfit_python
from .findings import NOT_INSTALLED, Finding, note

TITLE = "Excel"
SUFFIX = ".xlam"
_ONLY_WINDOWS = Text(
    "The Excel add-in is for Windows. In Excel 365 or 2024 on a Mac or the web, poker-functions.xlsx has ICM and odds "
    "with nothing to install, and xlwings Lite has every function: see docs/install.md. On a Mac, the templates that "
    "need the add-in work only in LibreOffice: run pokersheets install libreoffice."
)
_NOT_ASKED = Text("Excel did not say where its startup folder is, so the usual one is assumed: {folder}")
_IF_NOT_LOADED = Text("If the functions give #NAME?, add that file under File > Options > Add-ins > Go > Browse.")


def build() -> bytes:
    return zipped(add_in.parts(this_launch()))


def install(*, force: bool) -> str:
    path = _place()
    if unfit := unfit_python(this_launch()):
        raise InputError(f"{unfit.text} {unfit.remedy}")
    if path.exists() and not add_in.read_stamp(path) and not force:
        raise InputError(tr("pokersheets did not make {path}. Add --force to replace it.", path=path))
    write_file(path, build(), force=True)
    doubts = (f"{doubt.text}\n{doubt.remedy}" for doubt in _doubts())
    return "\n".join([tr("Installed {path}", path=path), *doubts])


def uninstall() -> str:
    path = _place()
    if not path.exists():
        return tr("The Excel add-in is not installed.")
    if not add_in.read_stamp(path):
        raise InputError(tr("pokersheets did not make {path}, so it is left alone.", path=path))
    try:
        path.unlink()
    except OSError as error:
        refusal = tr("{path} could not be removed: {why}. Close Excel and try again.", path=path, why=error.strerror)
        raise InputError(refusal) from error
    return tr("Removed {path}", path=path)


def examine() -> Iterable[Finding]:
    if not _on_windows():
        return [note(_ONLY_WINDOWS)]
    if _place().exists():
        return [*examine_add_in(_place()), *_doubts()]
    # A rule is no problem to someone who has chosen not to install the add-in.
    rules = (note(rule.text, rule.remedy) for rule in defender.findings(OR_NO_PYTHON))
    return [note(NOT_INSTALLED.format(host="excel"), defender.QUARANTINE), *rules]


def _doubts() -> list[Finding]:
    if startup_folder.according_to_excel():
        return []
    return [note(_NOT_ASKED.format(folder=startup_folder.usual()), _IF_NOT_LOADED)]


def _on_windows() -> bool:
    return sys.platform == "win32"


def _place() -> Path:
    if not _on_windows():
        raise InputError(str(_ONLY_WINDOWS))
    return (startup_folder.according_to_excel() or startup_folder.usual()) / ADD_IN_NAME
