"""The players and prizes in a file of chip counts, or on standard input."""

import sys
from pathlib import Path

from pokersheets.core.errors import InputError
from pokersheets.core.language import tr
from pokersheets.udfs.chip_counts.listing import Listing, Wanted
from pokersheets.udfs.chip_counts.page import Page
from pokersheets.udfs.chip_counts.reading import read_pages, read_text
from pokersheets.xlsx.file.archive import LARGEST_FILE, MEGABYTE, OLD_OR_LOCKED, read_file
from pokersheets.xlsx.reading import Reader

from ..terminal import complain

Source = Reader | bytes  # A workbook, or text.

# With no list, chardet turns Begoña into Begońa.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251", "gb18030"]
_AS_PROSE = bytes.maketrans(b",;\t", b"   ")


def opened(path: Path) -> Source:
    content = _standard_input() if str(path) == "-" else read_file(path)
    return Reader(content) if content.startswith((b"PK\x03\x04", OLD_OR_LOCKED)) else content


def listing_in(
    source: Source, *, tab: str | None, stacks_given: int | None, prizes_given: bool, before_hand: bool
) -> Listing:
    """What an option replaces is not read, so a fault in it does no harm. `stacks_given` counts those of --stacks."""
    wanted = Wanted(stacks=stacks_given is None, prizes=not prizes_given, players=stacks_given or 0, tab=tab)
    listing = _read(source, wanted._replace(before_hand=before_hand))
    if listing.finishers and len(listing.stacks) == 1:
        raise InputError(
            tr("The last hand ended the tournament. For a deal that was made before it, add --before-hand.")
        )
    return listing


def prizes_from(source: Source, players: int, tab: str | None = None) -> Listing:
    """The prizes of a second file, for that many players. `tab` may be meant for the first file."""
    if not isinstance(source, bytes) and tab not in source.visible_tabs:
        tab = None
    listing = _read(source, Wanted(names=False, stacks=False, players=players, tab=tab))
    if not listing.prizes:
        raise InputError(
            tr("The file of --prizes-from has no prizes. List them as 1st: 500, or under the header Prize.")
        )
    return listing


def _read(source: Source, wanted: Wanted) -> Listing:
    if isinstance(source, bytes):
        return read_text(decoded(source), wanted)
    tabs = [wanted.tab] if wanted.tab else source.visible_tabs
    return read_pages([Page(source.rows(tab), tab, source.hidden_rows(tab)) for tab in tabs], wanted)


def decoded(content: bytes) -> str:
    import chardet

    # Its models are of prose: with the commas left in, a third of Western tables come out in Cyrillic. It also takes
    # one in ten for Mac Roman, so that is offered only for Excel for Mac's old line ends.
    encodings = _ENCODINGS + ["mac-roman"] * (b"\n" not in content)
    found = chardet.detect(content.translate(_AS_PROSE), include_encodings=encodings, max_bytes=LARGEST_FILE)
    return content.decode(found["encoding"] or "utf-8", errors="replace")


def _standard_input() -> bytes:
    if sys.stdin and sys.stdin.isatty():
        keys = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        complain(tr("Paste the text. Then, on a new line, press {keys}.", keys=keys), "")
    try:
        content = sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""
    except OSError:
        content = b""
    if not content.strip():
        raise InputError(tr("Nothing came on standard input. Only one file can be given as -."))
    if len(content) > LARGEST_FILE:
        raise InputError(tr("Standard input is too large. The limit is {most} MB.", most=LARGEST_FILE // MEGABYTE))
    return content
