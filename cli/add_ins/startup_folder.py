"""The folder whose add-ins Excel loads. Its name is XLSTART in English, and was XLINICIO in Brazil."""

import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from subprocess import DEVNULL

from pokersheets.udfs.hosts.add_ins import ISOLATED

SECONDS_TO_ANSWER = 60.0


def usual() -> Path:
    return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming", "Microsoft/Excel/XLSTART")


@cache
def according_to_excel() -> Path | None:
    """None if Excel is not installed or does not answer. A process of its own asks, as COM cannot be interrupted."""
    command = [sys.executable, *ISOLATED, "-m", __name__]
    # Not a pipe: a program that COM starts can inherit it, and reading would then wait for that program to end.
    with tempfile.TemporaryFile() as answer:
        try:
            subprocess.call(command, stdin=DEVNULL, stdout=answer, stderr=DEVNULL, timeout=SECONDS_TO_ANSWER)
        except (OSError, subprocess.TimeoutExpired):
            return None
        answer.seek(0)
        folder = Path(answer.read().decode("utf-8", "replace"))
    return folder if folder.is_absolute() else None


def _ask_a_new_excel() -> None:
    """Starts an Excel with no window and no add-ins, so that the user's own is left alone."""
    from win32com.client import DispatchEx  # type: ignore[import-untyped, import-not-found, unused-ignore]

    excel = DispatchEx("Excel.Application")
    try:
        sys.stdout.buffer.write(excel.StartupPath.encode())
    finally:
        excel.Quit()


if __name__ == "__main__":
    _ask_a_new_excel()
