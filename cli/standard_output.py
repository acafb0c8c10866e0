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

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# openpyxl writes through lxml, which raises no OSError but an error with one of these texts.
_IN_LXML = {"IO_ENOSPC": errno.ENOSPC, "IO_EFBIG": errno.EFBIG}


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
    except Exception as error:
        # A workbook is put together in temporary files, and their disk may be the one that is full.
        cause = OSError(code, os.strerror(code)) if (code := _IN_LXML.get(str(error))) else error
        if not isinstance(cause, OSError) or not (cause.errno in _NO_ROOM or "usable temporary dir" in str(cause)):
            raise
        # openpyxl tries to finish its file as it is thrown away, and would print the same fault as a traceback.
        sys.unraisablehook = lambda _: None
        raise InputError(tr("A temporary file could not be written: {why}.", why=cause_of(cause))) from error
