"""The cash-game tab: the risk of ruin of a bankroll, and the bankroll for a risk."""

from ..kit import Answer, Area, Book, Column, Flow, Inputs, Series, Status, T, Workings, add_chart, fx, styles
from .figures import NEVER_ENOUGH, RISK, RISK_OF_RUIN

_RISKS = (0.1, 0.05, 0.01, 0.001)
_BUY_INS_CHARTED = range(10, 101, 10)
_BIG_BLINDS_A_BUY_IN = 100
_COUNT = styles.CENTERED.but(number_format="#,##0")
_BUY_INS = T("Buy-ins of 100 big blinds", "Cajas de 100 ciegas grandes")


def draw_cash(book: Book, workings: Workings) -> None:
    page = book.sheet(T("Cash bankroll", "Banca de cash"), [18] * 6).flow()
    status = Status(page, T("Cash-game bankroll", "Banca para cash"), "CashStatus")
    page.heading(T("Your game, in big blinds", "Tu juego, en ciegas grandes"))
    left, right = page.split(3, 3)
    inputs = Inputs()
    bankroll = inputs.number(left, "CashBankroll", T("Bankroll", "Banca"), 3000, styles.WHOLE, positive=True)
    label = T("Win rate per 100 hands", "Winrate cada 100 manos")
    win_rate = inputs.number(left, "WinRate", label, 4, styles.MONEY, lowest=-1000, highest=1000)
    label = T("Standard deviation per 100 hands", "Desviación típica cada 100 manos")
    std_dev = inputs.number(left, "StdDev", label, 90, styles.MONEY, lowest=1, highest=10_000)
    page.sheet.start_at(bankroll)
    ruin = Answer(workings, "RISK_OF_RUIN", (bankroll, win_rate, std_dev), inputs)
    right.figure(RISK_OF_RUIN, ruin.value, RISK.but(bold=True)).named("CashRisk")
    status.watch(ruin)
    page.below(left, right)
    page.gap(14)
    _needed(page, ruin, win_rate, std_dev)
    page.gap(14)
    _by_bankroll(page, ruin, win_rate, std_dev)
    page.note(
        T(
            "The risk is for playing these stakes for ever, without taking money out. A win rate measured over few "
            "hands is a rough guess, so try a lower one too.",
            "El riesgo es el de jugar este nivel para siempre, sin retirar dinero. Un winrate medido en pocas manos "
            "es solo orientativo: prueba también con uno más bajo.",
        )
    )


def _needed(page: Flow, ruin: Answer, win_rate: Area, std_dev: Area) -> None:
    page.heading(T("The bankroll that you need", "La banca que necesitas"))
    risks, big_blinds, buy_ins = page.table(
        [
            Column(RISK_OF_RUIN, styles.PERCENT.but(align="center"), span=2),
            Column(T("Big blinds", "Ciegas grandes"), _COUNT, span=2),
            Column(_BUY_INS, _COUNT, span=2),
        ],
        len(_RISKS),
    )
    risks.fill(_RISKS).row_height(19)
    big_blinds.named("CashNeeded").fill(
        ruin.then(fx.IF(win_rate > 0, fx.ROUNDUP(fx.BANKROLL_NEEDED(risk, win_rate, std_dev), 0), NEVER_ENOUGH))
        for risk in risks
    )
    buy_ins.fill(
        fx.IF(fx.ISNUMBER(needed), fx.ROUNDUP(needed / _BIG_BLINDS_A_BUY_IN, 0), needed) for needed in big_blinds
    )


def _by_bankroll(page: Flow, ruin: Answer, win_rate: Area, std_dev: Area) -> None:
    page.heading(T("How the risk falls", "Cómo baja el riesgo"))
    page.gap()
    figures, picture = page.split(2, 4)
    buy_ins, risks = figures.table(
        [Column(_BUY_INS, _COUNT), Column(RISK_OF_RUIN, RISK.but(align="center"))],
        len(_BUY_INS_CHARTED),
    )
    buy_ins.fill(_BUY_INS_CHARTED).row_height(24)
    risks.fill(ruin.then(fx.RISK_OF_RUIN(count * _BIG_BLINDS_A_BUY_IN, win_rate, std_dev)) for count in buy_ins)
    place = picture.take(len(buy_ins) + 1)
    chart = add_chart(
        place, "columns", RISK_OF_RUIN, buy_ins, [Series(RISK_OF_RUIN, risks)], number_format="0.0%", x_title=_BUY_INS
    )
    chart.y_axis.scaling.min = 0
    page.below(figures, picture)
    page.gap()
