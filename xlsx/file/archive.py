"""An .xlsx file as a zip archive of parts. A user's file is read within stated limits."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from pokersheets.core import InputError
from pokersheets.core.language import Text, tr

MEGABYTE = 1_000_000
LARGEST_FILE = 20 * MEGABYTE
LARGEST_UNPACKED = 200 * MEGABYTE
MOST_PARTS = 10_000

OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument."
_NOT_XLSX = Text(
    "This is an OpenDocument file, such as .ods. In LibreOffice, choose File > Save As and the type "
    "Excel 2007-365 (.xlsx), and give that file."
)
DAMAGED = Text("The file is not an .xlsx workbook, or it is damaged. Save it again as an Excel Workbook (.xlsx).")

Parts = dict[str, bytes]


def read_file(path: Path) -> bytes:
    """The bytes of a user's file."""
    try:
        if path.is_dir():
            raise InputError(tr("{path} is a folder. Give the name of a file.", path=path))
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(tr("{path} could not be read: {cause}.", path=path, cause=error.strerror)) from error
    if len(content) > LARGEST_FILE:
        raise InputError(tr("{path} is too large. The limit is {size} MB.", path=path, size=LARGEST_FILE // MEGABYTE))
    return content


def unpack(content: bytes) -> Parts:
    if content.startswith(OLD_OR_LOCKED):
        raise InputError(tr("The file is an old .xls workbook, or has a password. Save it as .xlsx, with no password."))
    if _OPEN_DOCUMENT in content[:100]:
        raise InputError(str(_NOT_XLSX))
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = archive.infolist()
            # zipfile never reads past the size that an entry declares.
            if len(entries) > MOST_PARTS or sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
                limit = Text("The workbook is too large once unpacked. The limit is {size} MB, in {parts:,} parts.")
                raise InputError(limit.format(size=LARGEST_UNPACKED // MEGABYTE, parts=MOST_PARTS))
            return {entry.filename: archive.read(entry) for entry in entries}
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError) as error:
        raise InputError(str(DAMAGED)) from error


def zipped(parts: Mapping[str, str | bytes], *, compress: bool = True) -> bytes:
    """The same parts always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in parts.items():
            method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name), content, method, compresslevel=9)
    return buffer.getvalue()


def unzipped(content: bytes) -> Parts:
    """The parts of a file that we wrote ourselves, with no limits."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
