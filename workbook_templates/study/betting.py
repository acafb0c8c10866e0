"""The betting tab: bluffs and raises, frequencies by bet size, and a plan for three streets."""

from ..kit import Answer, Book, Column, Flow, Inputs, Status, T, Workings, fx, styles
from ..kit.entries import is_between, is_empty

_SIZES = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 3 / 2, 2)
_STREETS = ("Flop", "Turn", "River")
_SIZE = styles.input_of(styles.CENTERED.but(number_format="0%"))
_SHARE = styles.PERCENT.but(align="center")
_AMOUNT = styles.MONEY.but(align="center")
_SIZE_HEADER = T("Bet, as a share\nof the pot", "Apuesta,\nen % del bote")
_BAD_SIZE = T(
    "Type each bet size as a share of the pot, from 1% to 10,000%.",
    "Escribe cada tamaño de apuesta en porcentaje del bote, entre 1% y 10.000%.",
)


def draw_betting(book: Book, workings: Workings) -> None:
    page = book.sheet(T("Betting", "Apuestas"), [19] * 6).flow()
    status = Status(page, T("Betting", "Apuestas"), "BettingStatus")
    bluff = _bluff(page, workings)
    page.gap(14)
    by_size = _by_size(page, workings)
    page.gap(14)
    status.watch(bluff, *by_size, _line(page, workings))


def _bluff(page: Flow, workings: Workings) -> Answer:
    page.heading(T("How often must a bluff work?", "¿Cuántas veces debe funcionar un farol?"))
    left, right = page.split(3, 3)
    inputs = Inputs()
    label = T("Pot, before any bet", "Bote, antes de cualquier apuesta")
    pot = inputs.number(left, "BluffPot", label, 100, styles.MONEY)
    label = T("Their bet, if you are raising", "Su apuesta, si vas a subir")
    faced = fx.N(inputs.number(left, "BetFaced", label, 50, styles.MONEY, optional=True))
    label = T("You bet, or raise to", "Tu apuesta, o el total de tu subida")
    bet = inputs.number(left, "BluffSize", label, 175, styles.MONEY, positive=True)
    label = T("Your equity when called", "Tu equity si te pagan")
    equity = inputs.number(left, "BluffEquity", label, 0.2, styles.PERCENT, highest=1, optional=True)
    # The function reads a call of 0 as omitted, so a raise that is no raise has to be caught here.
    inputs.require(bet > faced, T("Raise to more than their bet.", "Tu subida debe ser mayor que su apuesta."))
    page.sheet.start_at(pot)
    semi = Answer(workings, "FOLD_EQUITY_REQUIRED", (pot + faced, bet, equity, bet - faced), inputs)
    pure = semi.then(fx.FOLD_EQUITY_REQUIRED(pot + faced, bet))
    right.figure(T("Folds needed with no equity", "Folds necesarios sin equity"), pure, styles.RESULT_PERCENT)
    label = T("Folds needed with your equity", "Folds necesarios con tu equity")
    right.figure(label, semi.value, styles.RESULT_PERCENT).named("FoldsNeeded")
    page.below(left, right)
    return semi


def _by_size(page: Flow, workings: Workings) -> list[Answer]:
    page.heading(T("What each bet size asks of both players", "Qué exige cada tamaño de apuesta a los dos jugadores"))
    sizes, *results = page.table(
        [
            Column(_SIZE_HEADER, _SIZE),
            Column(T("Folds that\na bluff needs", "Folds que necesita\nun farol"), _SHARE),
            Column(T("Minimum defense", "Defensa mínima"), _SHARE),
            Column(T("Equity that\na call needs", "Equity para pagar"), _SHARE),
            Column(T("River bluffs\nper value bet", "Faroles por apuesta\nde valor (river)"), _AMOUNT),
            Column(T("Bluffs among\nriver bets", "Faroles entre las\napuestas (river)"), _SHARE),
        ],
        len(_SIZES),
    )
    sizes.fill(_SIZES).named("BetSizes").validate_number(0.01, 100).row_height(19)
    answers = []
    for size, folds, defense, equity, bluffs, bluff_share in zip(sizes, *results, strict=True):
        inputs = Inputs()
        inputs.require(fx.OR(is_empty(size), is_between(size, 0.01, 100)), _BAD_SIZE)
        # An empty row is no fault, so it is asked about any size.
        answer = Answer(workings, "FOLD_EQUITY_REQUIRED", (1, workings.cell(fx.IF(is_empty(size), 1, size))), inputs)
        for cell, formula in (
            (folds, answer.value),
            (defense, fx.MIN_DEFENSE_FREQ(1, size)),
            (equity, fx.POT_ODDS_REQUIRED(1, size)),
            (bluffs, fx.BLUFFS_PER_VALUE(1, size)),
            (bluff_share, bluffs / (1 + bluffs)),
        ):
            cell.put(fx.IF(is_empty(size), "", answer.then(formula)))
        answers.append(answer)
    return answers


def _line(page: Flow, workings: Workings) -> Answer:
    page.heading(T("Plan three streets", "Planifica tres calles"))
    left, right = page.split(3, 3)
    inputs = Inputs()
    pot = inputs.number(left, "FlopPot", T("Pot on the flop", "Bote en el flop"), 6.5, styles.MONEY, positive=True)
    label = T("Smaller stack behind", "Stack efectivo restante")
    stack = inputs.number(left, "FlopStack", label, 97, styles.MONEY, positive=True)
    page.below(left)
    page.gap()
    streets, sizes, *results = page.table(
        [
            Column(T("Street", "Calle"), styles.INDENTED),
            Column(_SIZE_HEADER, _SIZE),
            Column(T("Pot", "Bote"), _AMOUNT),
            Column(T("Bet", "Apuesta"), _AMOUNT),
            Column(T("Pot after the call", "Bote tras el call"), _AMOUNT),
            Column(T("Stack left", "Stack restante"), _AMOUNT),
        ],
        len(_STREETS),
    )
    streets.fill(_STREETS)
    sizes.fill([0.75, 1.25, 1.5]).named("LineSizes").validate_number(0, 100).row_height(19)
    plan = Answer(workings, "LINE_PLAN", (pot, stack, sizes), inputs, (len(_STREETS), len(results)))
    results[0].through(results[-1]).fill(plan.cells()).named("LinePlan")
    for bets in (3, 2):
        label = T(f"Bet size that gets all-in in {bets} bets", f"% del bote para ir all-in en {bets} apuestas")
        right.figure(label, Answer(workings, "GEOMETRIC_BET", (pot, stack, bets), inputs).value, styles.RESULT_PERCENT)
    page.gap(4)
    page.note(
        T(
            "0% is a check. No bet is more than the stack left.",
            "0% es pasar. Ninguna apuesta supera el stack restante.",
        )
    )
    return plan
