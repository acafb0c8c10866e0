"""Charts, and the caches of their data, from which a viewer that does not calculate draws them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from openpyxl.chart import BarChart, LineChart
from openpyxl.chart.data_source import AxDataSource, NumDataSource, NumRef, StrRef
from openpyxl.chart.layout import Layout, ManualLayout
from openpyxl.chart.marker import Marker
from openpyxl.chart.series import Series as ChartSeries
from openpyxl.chart.series import SeriesLabel
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText
from openpyxl.chart.text import Text as ChartText
from openpyxl.chart.title import Title
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.drawing.text import CharacterProperties, Font, Paragraph, ParagraphProperties, RegularTextRun

from pokersheets.core.language import Text
from pokersheets.xlsx.file.archive import Parts
from pokersheets.xlsx.file.trees import add_child, parsed, serialized

from . import styles
from .area import Area

_LINE_WIDTH = 22_000


@dataclass(frozen=True)
class Series:
    name: Text | str
    values: Area
    color: str | None = None
    dashed: bool = False


def add_chart(
    place: Area,
    kind: Literal["columns", "bars", "lines"],
    title: Text | str,
    categories: Area,
    series: Sequence[Series],
    *,
    number_format: str = "#,##0",
    x_title: Text | None = None,
) -> Any:
    """Draw a chart over `place`. Returns openpyxl's chart, for finer settings. A cell of text is drawn as 0."""
    chart: Any = BarChart(gapWidth=70, overlap=0) if kind != "lines" else LineChart()
    for index, one in enumerate(series):
        color = one.color or styles.SERIES_COLORS[index % len(styles.SERIES_COLORS)]
        drawn = ChartSeries(idx=index, order=index, tx=SeriesLabel(v=str(one.name)))
        drawn.cat = AxDataSource(strRef=StrRef(categories.full_address))
        drawn.val = NumDataSource(NumRef(one.values.full_address))
        if kind != "lines":
            drawn.spPr, drawn.invertIfNegative = GraphicalProperties(solidFill=color), False
        else:
            line = LineProperties(w=_LINE_WIDTH, solidFill=color, prstDash="dash" if one.dashed else "solid")
            drawn.spPr, drawn.marker, drawn.smooth = GraphicalProperties(ln=line), Marker("none"), False
        chart.series.append(drawn)
    chart.title = _title(str(title), 11)
    chart.varyColors = chart.roundedCorners = chart.visible_cells_only = False
    chart.graphical_properties = GraphicalProperties(solidFill=styles.PAPER, ln=LineProperties(solidFill=styles.RULE))
    for axis in (chart.x_axis, chart.y_axis):
        axis.delete, axis.txPr = False, _small_text()
        axis.spPr = GraphicalProperties(ln=LineProperties(solidFill=styles.RULE))
    chart.x_axis.title = _title(str(x_title), 9) if x_title else None
    chart.x_axis.tickLblPos, chart.x_axis.axPos = "low", "b"
    if kind == "bars":
        _turn_sideways(chart)
    chart.y_axis.number_format = number_format
    chart.y_axis.majorGridlines.spPr = GraphicalProperties(ln=LineProperties(solidFill=styles.RULE))
    chart.legend.position, chart.legend.overlay, chart.legend.txPr = "b", False, _small_text()
    if len(series) == 1:
        chart.legend = None
    corner = AnchorMarker(col=place.left - 1, row=place.top - 1)
    far_corner = AnchorMarker(col=corner.col + place.width, row=corner.row + place.height)
    chart.anchor = TwoCellAnchor(_from=corner, to=far_corner)
    place.sheet.worksheet.add_chart(chart)
    return chart


def _turn_sideways(chart: Any) -> None:
    """Bars from the top down, with the series in one line: each should be 0 where another has a bar."""
    chart.barDir, chart.overlap, chart.gapWidth = "bar", 100, 40
    chart.x_axis.axPos, chart.x_axis.scaling.orientation, chart.x_axis.tickLblSkip = "l", "maxMin", 1
    chart.y_axis.axPos, chart.y_axis.crosses, chart.y_axis.scaling.min = "b", "max", 0
    # Without room of their own and a stated angle, LibreOffice wraps the labels and then skips every other one.
    chart.x_axis.txPr.bodyPr.rot = 0
    plot = ManualLayout(layoutTarget="inner", xMode="edge", yMode="edge", x=0.28, y=0.08, w=0.68, h=0.8)
    chart.layout = Layout(plot)


def with_chart_caches(parts: Parts, values_of: Callable[[str], list[Any]]) -> Parts:
    """The parts, with a cache of its values beside each range that a chart refers to."""
    charts = {name: parsed(part) for name, part in parts.items() if name.startswith("xl/charts/chart")}
    for chart, kind in product(charts.values(), ("num", "str")):
        for reference in chart.findall(f".//{{*}}{kind}Ref"):
            values = values_of(reference.findtext("{*}f", ""))
            cache = add_child(reference, f"{kind}Cache")
            add_child(cache, "ptCount", val=str(len(values)))
            for index, value in enumerate(values):
                if isinstance(value, int | float) or (kind == "str" and isinstance(value, str)):
                    text = value if isinstance(value, str) else f"{value:.15g}"
                    add_child(add_child(cache, "pt", idx=str(index)), "v", text)
    return parts | {name: serialized(chart) for name, chart in charts.items()}


def _type(size: int, *, bold: bool = False) -> CharacterProperties:
    return CharacterProperties(sz=size * 100, b=bold, solidFill=styles.INK, latin=Font("Calibri"))


def _small_text() -> RichText:
    return RichText(p=[Paragraph(pPr=ParagraphProperties(defRPr=_type(9)), endParaRPr=_type(9), r=[])])


def _title(text: str, size: int) -> Title:
    run = RegularTextRun(rPr=_type(size, bold=True), t=text)
    return Title(tx=ChartText(rich=RichText(p=[Paragraph(r=[run])])), overlay=False)
