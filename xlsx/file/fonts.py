"""openpyxl writes the settings of a font in an order that Microsoft's validator refuses."""

from lxml.etree import QName

from .archive import Parts
from .trees import parsed, serialized

_STYLES = "xl/styles.xml"
_ORDER = "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme"


def with_fonts_in_order(parts: Parts) -> Parts:
    """The parts of a workbook that openpyxl wrote, with each font's settings in the order of the schema."""
    styles, order = parsed(parts[_STYLES]), _ORDER.split()
    for font in styles.findall(".//{*}font"):
        font[:] = sorted(font, key=lambda setting: order.index(QName(setting).localname))
    return parts | {_STYLES: serialized(styles)}
