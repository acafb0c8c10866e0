"""The betting tab: bluffs and raises, frequencies by bet size, and a plan for three streets."""

from ..kit import Area, Book, Column, Flow, T, fx, styles
from .page import RESULT_PERCENT, Call, Status, ask
from .workings import Workings

_SIZES = (0.25, 0.33, 0.5, 0.66, 0.75, 1, 1.5, 2)
_STREETS = ("Flop", "Turn", "River")
_SIZE = styles.input_of(styles.PERCENT.but(number_format="0%"))
_SIZE_HEADER = T("Bet, as a share of the pot", "Apuesta, en % del bote")


def draw_betting(book: Book, workings: Workings) -> None:
    sheet = book.sheet(T("Betting", "Apuestas"), [16] * 6)
    page = sheet.flow()
    status = Status(page, T("Betting", "Apuestas"))
    bluff = _bluff(page)
    page.gap()
    _by_size(page)
    page.gap()
    status.watch(bluff, _line(page, workings))


def _bluff(page: Flow) -> tuple[Area, Call]:
    page.heading(T("How often must a bluff work?", "¿Cuántas veces debe funcionar un farol?"))
    pot = ask(
        page,
        T("Pot before their bet, or yours", "Bote antes de su apuesta o de la tuya"),
        "BluffPot",
        100,
        styles.MONEY,
    )
    faced = ask(
        page,
        T("Their bet, if you are raising; otherwise 0", "Su apuesta, si vas a subir; si no, 0"),
        "BetFaced",
        50,
        styles.MONEY,
    )
    bet = ask(page, T("You bet, or raise to", "Apuestas, o subes hasta"), "BluffSize", 175, styles.MONEY)
    equity = ask(page, T("Your equity when called", "Tu equity si te pagan"), "BluffEquity", 0.2, styles.PERCENT)
    for cell in (pot, faced, bet):
        cell.validate_number()
    equity.validate_number(0, 1)
    page.sheet.start_at(pot)
    pure = fx.FOLD_EQUITY_REQUIRED(pot + faced, bet)
    semi = Call("FOLD_EQUITY_REQUIRED", (pot + faced, bet, equity, bet - faced))
    # The function reads a call of 0 as omitted, so a raise that is no raise has to be caught here.
    too_small = fx.AND(faced > 0, bet <= faced)
    raise_more = T("Raise more", "Sube más")
    page.field(
        T("Folds needed with no equity", "Folds necesarios sin equity"),
        fx.IF(too_small, raise_more, pure),
        RESULT_PERCENT,
    )
    needed = page.field(
        T("Folds needed with your equity", "Folds necesarios con tu equity"),
        fx.IF(too_small, raise_more, semi.value),
        RESULT_PERCENT,
    )
    return needed.named("FoldsNeeded"), semi


def _by_size(page: Flow) -> None:
    page.heading(T("What each bet size asks of both players", "Qué exige cada tamaño de apuesta a los dos jugadores"))
    sizes, *results = page.table(
        [
            Column(_SIZE_HEADER, _SIZE),
            Column(T("Folds that a bluff needs", "Folds que necesita un farol"), styles.PERCENT),
            Column(T("Minimum defense", "Defensa mínima"), styles.PERCENT),
            Column(T("Equity that a call needs", "Equity para pagar"), styles.PERCENT),
            Column(T("River bluffs per value bet", "Faroles por apuesta de valor (river)"), styles.MONEY),
            Column(T("Bluffs among river bets", "Faroles entre las apuestas (river)"), styles.PERCENT),
        ],
        len(_SIZES),
    )
    sizes.fill(_SIZES).named("BetSizes").validate_number(0.01, 100)
    *direct, bluff_share = results
    functions = (fx.FOLD_EQUITY_REQUIRED, fx.MIN_DEFENSE_FREQ, fx.POT_ODDS_REQUIRED, fx.BLUFFS_PER_VALUE)
    for column, function in zip(direct, functions, strict=True):
        column.fill(fx.IF(size.eq(""), "", function(1, size)) for size in sizes)
    bluff_share.fill(fx.IF(bluffs.eq(""), "", bluffs / (1 + bluffs)) for bluffs in direct[-1])


def _line(page: Flow, workings: Workings) -> tuple[Area, Call]:
    page.heading(T("Plan three streets", "Planifica tres calles"))
    pot = ask(page, T("Pot on the flop", "Bote en el flop"), "FlopPot", 6.5, styles.MONEY).validate_number()
    stack = ask(page, T("Smaller stack behind", "Stack efectivo restante"), "FlopStack", 97, styles.MONEY)
    stack.validate_number()
    for bets in (3, 2):
        label = T(f"Bet size that gets all-in in {bets} bets", f"% del bote para ir all-in en {bets} apuestas")
        page.field(label, fx.GEOMETRIC_BET(pot, stack, bets), RESULT_PERCENT)
    page.gap()
    streets, sizes, *results = page.table(
        [
            Column(T("Street", "Calle")),
            Column(_SIZE_HEADER, _SIZE),
            Column(T("Pot", "Bote"), styles.MONEY),
            Column(T("Bet", "Apuesta"), styles.MONEY),
            Column(T("Pot after the call", "Bote después de pagar"), styles.MONEY),
            Column(T("Stack left", "Stack restante"), styles.MONEY),
        ],
        len(_STREETS),
    )
    streets.fill(_STREETS)
    sizes.fill([0.75, 1.25, 1.5]).named("LineSizes").validate_number(0, 100)
    plan = Call("LINE_PLAN", (pot, stack, sizes))
    table = workings.show(plan.value, results[0].through(results[-1])).named("LinePlan")
    page.note(
        T(
            "0% is a check. No bet is more than the stack left.",
            "0% es pasar. Ninguna apuesta supera el stack restante.",
        )
    )
    return table, plan
