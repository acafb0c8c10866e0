"""Lines of text as rows of cells. A line that is not in columns stays one cell."""

import csv
import re
from collections import Counter

from pokersheets.core import InputError
from pokersheets.core.language import tr

from ...cells import MOST_COLUMNS
from ..words.headers import Role, columns_of, looks_like_number
from ..words.lines import line_of
from ..words.places import is_never_a_name, is_ordinal
from ..words.seats import seat_line
from ..words.wording import is_remark

_SPACES = "  "
_SEPARATORS = ("\t", ";", "|", ",", _SPACES)
_LINES_TO_JUDGE_BY = 200
_LONGEST_PROSE = 300
# As "Seat A 25,000" and "1st: $9,000" do. In "Seat 1,500" the comma separates two cells.
_ENDS_IN_THOUSANDS = re.compile(
    r"(?i)(?!(?:player|seat|jugador|asiento) \d+,)(?:[^,\"]|,(?= ))*[\s:(–—][^\d,\"]{0,3}\d{1,3}"
    r"(?:(?:,\d{3})+(?:\.\d\d)?|,\d+ ?[km])(?:[ )*€][^,]*)?"
)

_IN_COLUMNS = re.compile(r"\t|[;|] ?\D?\d|\S  +\S(?:\S| \S)*  ")

TextRows = dict[int, list[str]]


def split_lines(lines: list[str]) -> TextRows:
    """The cells of each row, by the number of the line that it starts on."""
    sample = [line for line in lines if line.strip()][:_LINES_TO_JUDGE_BY]
    header_sizes = {separator: _header_size(sample, separator) for separator in (*_SEPARATORS, " ")}
    is_headed = any(header_sizes.values())
    alike = {separator: _most_alike(sample, separator) for separator in header_sizes}
    # A single space splits anything, so it must do far better than the others.
    alike[" "] //= 2
    separator = max(header_sizes if is_headed else _SEPARATORS, key=lambda one: (header_sizes[one], alike[one]))
    if not is_headed and (_most_alike(sample, "") > alike[separator] or not alike[separator]):
        return {number: [line.strip().strip(",;")] for number, line in enumerate(lines, start=1)}
    return _aligned_rows(lines) if separator == _SPACES else _separated_rows(lines, separator, is_headed)


def _header_size(lines: list[str], separator: str) -> int:
    """The most kinds of column that one line names, if it has several cells."""
    sizes = [0]
    for line in lines:
        cells = _split(line, separator)
        known = len(columns_of(cells)) if sum(map(bool, cells)) > 1 else 0
        if known and (separator != " " or _is_spaced_header(cells, known)):
            sizes.append(known)
    return max(sizes)


def _is_spaced_header(cells: list[str], known: int) -> bool:
    """Any sentence may have two such words in it. "Player Chips" is no more than the heading of a plain list."""
    is_heading = len(cells) == 2 and columns_of(cells) == {Role.NAME: [0], Role.STACK: [1]}
    return known >= max(2, len(cells) / 2) and not is_heading and not re.search(r"\d", " ".join(cells))


def _most_alike(lines: list[str], separator: str) -> int:
    """The most lines of one shape that the separator gives. With none, each line is read as words."""
    # 1,500 is as likely one cell as two, so it has no say.
    lines = [line for line in lines if not looks_like_number(line) or "\t" in line]
    if separator in ("", ","):
        lines = [line for line in lines if not _IN_COLUMNS.search(line.strip())]
    rows = [
        _split(line, separator) if separator and not _stays_whole(line, separator, False) else [line] for line in lines
    ]
    found = (line_of(0, cells) for cells in rows if len(cells) > 1 or not separator)
    return max(Counter(line.shape for line in found if line.amount is not None).values(), default=0)


def _stays_whole(line: str, separator: str, is_headed: bool) -> bool:
    """Whether its commas are those of a number."""
    if separator != "," or len(line) > _LONGEST_PROSE:
        return False
    if not is_headed and (seat_line(line) or (re.search(r"^[^\d,]|\d,.*,", line) and looks_like_number(line))):
        return True
    if not re.search(r'"|(?<!\d),|,(?!\d{3}(?!\d))', line) and is_remark(line):
        return True
    if not _ENDS_IN_THOUSANDS.fullmatch(line.strip()):
        return False
    # Under a header, Red Fox 88,500 is a name and a stack.
    is_prize = is_ordinal(line.partition(",")[0].rstrip("0123456789 "))
    return not is_headed or is_prize or is_remark(line) or bool(re.search(r": |[$€£]\d|,0\d\d", line))


def _split(line: str, separator: str) -> list[str]:
    if separator == _SPACES:
        return re.split(r"\s{2,}", line.strip())[:MOST_COLUMNS]
    return next(csv.reader([line], delimiter=separator, skipinitialspace=separator != "\t"), [])[:MOST_COLUMNS]


def _separated_rows(lines: list[str], separator: str, is_headed: bool) -> TextRows:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=separator != "\t")
    rows: TextRows = {}
    number = 1
    try:
        for cells in reader:
            # Only a quotation mark that is never closed takes in the separators of the lines below.
            if any(separator in (below := cell.partition("\n")[2]) and re.search(r"\d", below) for cell in cells):
                raise csv.Error
            # At the end of a file that was cut short, it takes in only the end of the line.
            if reader.line_num == len(lines) and cells and cells[-1].endswith("\n"):
                raise csv.Error
            if _stays_whole(lines[number - 1], separator, is_headed):
                cells = [lines[number - 1]]
            rows[number] = [_unwrapped(cell.strip()) for cell in cells[:MOST_COLUMNS]]
            number = reader.line_num + 1
    except csv.Error:
        why = tr('Row {n} has a quotation mark (") that is not closed. Is the file cut short?', n=number)
        raise InputError(why) from None
    return rows


def _aligned_rows(lines: list[str]) -> TextRows:
    """Only its place on the line says which cell a short row lacks."""
    rows: TextRows = {}
    headers: list[re.Match[str]] = []
    for number, line in enumerate(lines, start=1):
        found = list(re.finditer(r"\S+(?:\s\S+)*", line))[:MOST_COLUMNS]
        rows[number] = cells = [cell[0] for cell in found]
        is_prize = len(cells) == 2 and is_never_a_name(cells[0])
        if columns_of(cells):
            headers = found
        elif 1 < len(cells) < len(headers) and any(map(looks_like_number, cells)) and not is_prize:
            under = [
                [header for header in headers if header.start() < cell.end() and cell.start() < header.end()]
                for cell in found
            ]
            by_header = {above[0]: cell for above, cell in zip(under, cells, strict=True) if len(above) == 1}
            if len(by_header) < len(cells):
                raise InputError(
                    tr("Row {n} has fewer cells than the header. Line each up under its header.", n=number)
                )
            rows[number] = [by_header.get(header, "") for header in headers]
    return rows


def _unwrapped(cell: str) -> str:
    """Some programs write ="007" so that a spreadsheet keeps it as text."""
    return found[1] if (found := re.fullmatch(r'="([^"]*)"', cell)) else cell
