"""The cash-game tab: the risk of ruin of a bankroll, and the bankroll for a risk."""

from ..kit import Area, Book, Column, Flow, Series, T, add_chart, fx, styles
from .page import NONE_IS_ENOUGH, RESULT_PERCENT, Call, Status, ask

_RISKS = (0.1, 0.05, 0.01, 0.001)
_BUY_INS_CHARTED = range(10, 101, 10)
_BIG_BLINDS_A_BUY_IN = 100
_RISK = T("Risk of ruin", "Riesgo de ruina")
_BUY_INS = T("Buy-ins of 100 big blinds", "Cajas de 100 ciegas grandes")


def draw_cash(book: Book) -> None:
    sheet = book.sheet(T("Cash bankroll", "Banca de cash"), [16] * 6)
    page = sheet.flow()
    status = Status(page, T("Cash-game bankroll", "Banca para cash"))
    page.heading(T("Your game, in big blinds", "Tu juego, en ciegas grandes"))
    bankroll = ask(page, T("Bankroll", "Banca"), "CashBankroll", 3000, styles.WHOLE).validate_number()
    win_rate = ask(page, T("Win rate per 100 hands", "Ganancia cada 100 manos"), "WinRate", 4, styles.MONEY)
    std_dev = ask(
        page, T("Standard deviation per 100 hands", "Desviación típica cada 100 manos"), "StdDev", 90, styles.MONEY
    )
    win_rate.validate_number(-1000, 1000)
    std_dev.validate_number(1, 10_000)
    sheet.start_at(bankroll)
    ruin = Call("RISK_OF_RUIN", (bankroll, win_rate, std_dev))
    status.watch((page.field(_RISK, ruin.value, RESULT_PERCENT).named("CashRisk"), ruin))
    page.gap()
    _needed(page, win_rate, std_dev)
    page.gap()
    _by_bankroll(page, win_rate, std_dev)
    page.note(
        T(
            "The risk is for playing these stakes for ever, without taking money out. A win rate measured over few "
            "hands is a rough guess, so try a lower one too.",
            "El riesgo es el de jugar este nivel para siempre, sin retirar dinero. Una ganancia medida en pocas manos "
            "es solo orientativa: prueba también con una más baja.",
        )
    )


def _needed(page: Flow, win_rate: Area, std_dev: Area) -> None:
    page.heading(T("The bankroll that you need", "La banca que necesitas"))
    risks, big_blinds, buy_ins = page.table(
        [
            Column(_RISK, styles.PERCENT, span=2),
            Column(T("Big blinds", "Ciegas grandes"), styles.WHOLE, span=2),
            Column(_BUY_INS, styles.WHOLE, span=2),
        ],
        len(_RISKS),
    )
    risks.fill(_RISKS)
    big_blinds.named("CashNeeded").fill(
        fx.IF(win_rate > 0, fx.ROUNDUP(fx.BANKROLL_NEEDED(risk, win_rate, std_dev), 0), NONE_IS_ENOUGH)
        for risk in risks
    )
    buy_ins.fill(fx.IF(win_rate > 0, fx.ROUNDUP(needed / _BIG_BLINDS_A_BUY_IN, 0), "") for needed in big_blinds)


def _by_bankroll(page: Flow, win_rate: Area, std_dev: Area) -> None:
    page.heading(T("How the risk falls", "Cómo baja el riesgo"))
    page.gap()
    figures, picture = page.split(2, 4)
    buy_ins, risks = figures.table(
        [Column(_BUY_INS, styles.WHOLE), Column(_RISK, styles.PERCENT.but(number_format="0.00%"))],
        len(_BUY_INS_CHARTED),
    )
    buy_ins.fill(_BUY_INS_CHARTED).row_height(20)
    risks.fill(fx.RISK_OF_RUIN(count * _BIG_BLINDS_A_BUY_IN, win_rate, std_dev) for count in buy_ins)
    place = picture.take(len(buy_ins) + 1)
    add_chart(place, "columns", _RISK, buy_ins, [Series(_RISK, risks)], number_format="0%", x_title=_BUY_INS)
    page.below(figures, picture)
    page.gap()
