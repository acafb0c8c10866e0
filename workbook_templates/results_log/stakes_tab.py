"""The same figures for each range of costs."""

from typing import NamedTuple

from ..kit import Area, Column, Flow, Text, Workings, fx, styles
from ..kit.banner import draw_banner, stop
from ..kit.cell_tests import is_between, is_empty
from ..kit.frames import by_position
from .entries import LARGEST_AMOUNT
from .figures import Figures
from .profit_chart import ProfitCharts
from .results_tab import ROI
from .status import LogStatus
from .timeline import Timeline

_USUAL_STARTS = (5, 20, 50, 200)
_PAST_EVERY_COST = 2 * LARGEST_AMOUNT
_STAKE = Text("Stake {number}")
_NOT_RISING = Text(
    "Under “Cost from”, type amounts above 0 that rise down the column. Leave the last ones empty for fewer stakes."
)


class StakesTable(NamedTuple):
    page: Flow
    banner: Area
    columns: list[Area]  # Those that show results.
    starts: Area  # The least cost of each stake. If the typed ones do not rise, these are the defaults.
    are_sound: Area


def draw_stakes_inputs(page: Flow, workings: Workings) -> StakesTable:
    page.title(Text("Your results by stake"))
    banner = draw_banner(page.take().row_height(36), "StakesStatus")
    page.gap(4)
    names, typed, *columns = page.table(
        [
            Column("", styles.INDENTED),
            Column(Text("Cost from"), styles.MONEY),
            Column(Text("Entries"), styles.WHOLE),
            Column(Text("Cost"), styles.MONEY),
            Column(Text("Profit"), styles.GAIN),
            Column(Text("ROI so far"), ROI.but(bold=True)),
            Column(Text("True ROI, low end (95%)"), ROI),
            Column(Text("True ROI, high end (95%)"), ROI),
            Column(Text("Entries that cashed"), styles.PERCENT),
            Column(Text("Worst downswing"), styles.MONEY),
        ],
        len(_USUAL_STARTS) + 1,
    )
    names.fill(_STAKE.format(number=index + 1) for index in range(len(names))).row_height(19)
    inputs = typed.put(0).part(row=1, height=len(_USUAL_STARTS)).fill(_USUAL_STARTS, styles.input_of(styles.MONEY))
    inputs.named("StakeStarts").validate_number().select()
    columns[0].through(columns[-1]).named("ByStake")
    page.gap(4)
    page.note(
        Text("Each stake runs from its cost up to just under the next. Change the cream cells to fit your games.")
    )
    # Empty cells get rising amounts that no entry can cost, and a cell that is no amount gets 0.
    read = workings.listed(
        "typed start",
        (
            fx.IF(is_empty(cell), _PAST_EVERY_COST + index, fx.IF(is_between(cell, 0, LARGEST_AMOUNT), cell, 0))
            for index, cell in enumerate(by_position(inputs.keep_open()))
        ),
    )
    rises = (read[index] > (read[index - 1] if index else 0) for index in range(len(read)))
    are_sound = workings.figure("stakes rise", fx.AND(*rises))
    starts = (fx.IF(are_sound, cell, usual) for cell, usual in zip(read, _USUAL_STARTS, strict=True))
    return StakesTable(page, banner, columns, workings.listed("start", [0, *starts]), are_sound)


def draw_stakes(
    stakes: StakesTable,
    status: LogStatus,
    by_stake: list[Figures],
    timeline: Timeline,
    charts: ProfitCharts,
    workings: Workings,
) -> None:
    stakes.banner.put(stop(fx.NOT(stakes.are_sound), _NOT_RISING, status.text))
    is_ready = workings.cell(status.is_ready & stakes.are_sound)
    for index, figures in enumerate(by_stake):
        row = (
            *map(figures.shown, (figures.count, figures.cost, figures.profit)),
            *map(figures.shown_with_roi, (figures.roi, figures.low, figures.high)),
            *map(figures.shown, (figures.cashes, timeline.worst_downswing_at(index))),
        )
        for column, formula in zip(stakes.columns, row, strict=True):
            column[index].put(fx.IF(stakes.are_sound, formula, ""))
    lines = {_STAKE.format(number=index + 1): index for index in range(len(stakes.starts))}
    charts.draw(stakes.page.take(18), Text("Profit over time, by stake"), is_ready, lines)
