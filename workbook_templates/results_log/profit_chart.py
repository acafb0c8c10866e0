"""Charts of the profit so far, at even steps of time."""

from collections.abc import Mapping

from openpyxl.chart.data_source import AxDataSource, NumRef

from ..kit import Area, Expr, Series, Text, Workings, add_chart, count_of, fx
from .entries import LogRows
from .log_tab import DATE_FORMAT
from .timeline import Timeline

_STEPS = 100
_STEPS_A_LABEL = 10
_SLANT = -30 * 60_000
# An axis that spans only a few coins needs its decimals.
_AXIS_FORMAT = "[<=-10]\\-#,##0;[>=10]#,##0;General"


class ProfitCharts:
    def __init__(self, entries: LogRows, timeline: Timeline, is_ready: Area, workings: Workings) -> None:
        self._timeline, self._workings = timeline, workings
        first = fx.SMALL(entries.days, count_of(entries.days <= 0) + 1)
        start = workings.figure("first day", fx.IF(is_ready, fx.INT(first), 0))
        span = workings.figure("days", fx.IF(is_ready, fx.INT(fx.MAX(entries.days)) + 1 - start, 0))
        times = workings.listed("before", (start + span * step / _STEPS for step in range(_STEPS + 1)))
        self._totals = workings.listed("totals", (timeline.totals_at(time) for time in times))
        # The last step goes a day further, to include an entry whose time rounds up to midnight.
        self._totals[-1].put(timeline.totals_at(times[-1] + 1))
        self._dates = workings.column("date", lambda time: fx.MAX(start, fx.ROUNDUP(time, 0) - 1), times)

    def draw(self, place: Area, title: Text, is_shown: Expr, stakes: Mapping[str, int | None]) -> None:
        """A line for each of `stakes`, by its name. None stands for them all together."""
        series = []
        for name, stake in stakes.items():
            profits = (fx.IF(is_shown, self._timeline.profit_before(totals, stake), 0) for totals in self._totals)
            line = self._workings.listed(name, profits)
            series.append(Series(name, line.named("ProfitSoFar") if stake is None else line))
        chart = add_chart(place, "lines", title, self._dates, series, number_format=_AXIS_FORMAT)
        for drawn in chart.series:
            drawn.cat = AxDataSource(numRef=NumRef(self._dates.full_address))
        # An empty log has dates of 0, which the format leaves blank.
        chart.x_axis.number_format, chart.x_axis.tickLblSkip = f"{DATE_FORMAT};;", _STEPS_A_LABEL
        chart.x_axis.numFmt.sourceLinked = False
        # LibreOffice shows as many labels as fit, and horizontal ones run together.
        chart.x_axis.majorTickMark, chart.x_axis.txPr.bodyPr.rot = "none", _SLANT
