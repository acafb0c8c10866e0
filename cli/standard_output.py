"""A closed pipe or a full disk gives one message."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, cast

from pokersheets.core import InputError
from pokersheets.core.language import tr

from .files import cause_of


class _Checked:
    """Turns a failed write into an InputError. Rich and Typer hide a closed pipe, and let a full disk raise."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            written = self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            # Python flushes once more as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            raise InputError(tr("The output could not be written: {why}.", why=cause_of(error))) from error
        return written


@contextmanager
def checked_output() -> Iterator[None]:
    try:
        with redirect_stdout(sys.stdout and cast(TextIO, _Checked(sys.stdout))):
            yield
    except OSError as error:
        # A workbook is put together in temporary files, and their disk may be the one that is full.
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) and "usable temporary dir" not in str(error):
            raise
        # openpyxl tries to finish its file as it is thrown away, and would print the same fault as a traceback.
        sys.unraisablehook = lambda _: None
        raise InputError(tr("A temporary file could not be written: {why}.", why=cause_of(error))) from error
