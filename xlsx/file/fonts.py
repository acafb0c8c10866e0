"""openpyxl writes the settings of a font in an order that Microsoft's validator refuses."""

import re

from .archive import Parts

_STYLES = "xl/styles.xml"
_ORDER = b"b i strike condense extend outline shadow u vertAlign sz color name family charset scheme".split()


def with_fonts_in_order(parts: Parts) -> Parts:
    """The parts of a workbook that openpyxl wrote."""
    return parts | {_STYLES: re.sub(rb"(?<=<font>).*?(?=</font>)", _in_order, parts[_STYLES])}


def _in_order(font: re.Match[bytes]) -> bytes:
    settings = sorted(re.finditer(rb"<(\w+)[^>]*/>", font[0]), key=lambda setting: _ORDER.index(setting[1]))
    return b"".join(setting[0] for setting in settings)
