"""The betting tab: bluffs and raises, frequencies by bet size, and a plan for three streets."""

from ..kit import AddInStatus, Answer, Book, Column, Flow, Inputs, Text, Workings, fx, styles
from ..kit.cell_tests import is_between, is_empty

_SIZES = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 3 / 2, 2)
_LARGEST_SIZE = 9.99  # A larger number is a percentage that was pasted without its sign.
_POT = 1000  # Large enough that no bet into it looks like a percentage.
_STREETS = ("Flop", "Turn", "River")  # Not translated: Spanish card rooms use these words.
_SIZE = styles.input_of(styles.CENTERED.but(number_format="0%"))
_SHARE = styles.PERCENT.but(align="center")
_AMOUNT = styles.MONEY.but(align="center")
_SIZE_HEADER = Text("Bet, as a share\nof the pot")
_BAD_SIZE = Text("Type each bet size as a share of the pot, from 1% to 999%.")
_BAD_LINE_SIZE = Text("Type each street's bet as a share of the pot, from 0% to 999%.")


def draw_betting(book: Book, workings: Workings) -> None:
    page = book.tab(Text("Betting"), [19] * 6)
    status = AddInStatus(page, Text("Betting"), "BettingStatus")
    bluff = _bluff(page, workings)
    page.gap(14)
    by_size = _by_size(page, workings)
    page.gap(14)
    status.watch(bluff, *by_size, _line(page, workings))


def _bluff(page: Flow, workings: Workings) -> Answer:
    page.heading(Text("How often must a bluff work?"))
    left, right = page.split(3, 3)
    inputs = Inputs()
    pot = inputs.number(left, "BluffPot", Text("Pot, before any bet"), 100, styles.MONEY, positive=True)
    label = Text("Their bet, if you are raising")
    faced = fx.N(inputs.number(left, "BetFaced", label, 50, styles.MONEY, optional=True))
    bet = inputs.number(left, "BluffSize", Text("You bet, or raise to"), 175, styles.MONEY, positive=True)
    label = Text("Your equity when called")
    equity = inputs.number(left, "BluffEquity", label, 0.2, styles.PERCENT, highest=1, optional=True)
    # The function reads a call of 0 as omitted, so a raise that is no raise has to be caught here.
    inputs.require(bet > faced, Text("Raise to more than their bet."))
    pot.select()
    semi = Answer(workings, "FOLD_EQUITY_REQUIRED", (pot + faced, bet, equity, bet - faced), inputs)
    pure = semi.then(fx.FOLD_EQUITY_REQUIRED(pot + faced, bet))
    right.figure(Text("Folds needed with no equity"), pure, styles.RESULT_PERCENT)
    right.figure(Text("Folds needed with your equity"), semi.value, styles.RESULT_PERCENT).named("FoldsNeeded")
    page.below(left, right)
    return semi


def _by_size(page: Flow, workings: Workings) -> list[Answer]:
    page.heading(Text("What each bet size asks of both players"))
    sizes, *results = page.table(
        [
            Column(_SIZE_HEADER, _SIZE),
            Column(Text("Folds that\na bluff needs"), _SHARE),
            Column(Text("Minimum defense"), _SHARE),
            Column(Text("Equity that\na call needs"), _SHARE),
            Column(Text("River bluffs\nper value bet"), _AMOUNT),
            Column(Text("Bluffs among\nriver bets"), _SHARE),
        ],
        len(_SIZES),
    )
    sizes.fill(_SIZES).named("BetSizes").validate_number(0.01, _LARGEST_SIZE).row_height(19)
    answers = []
    for size, folds, defense, equity, bluffs, bluff_share in zip(sizes, *results, strict=True):
        inputs = Inputs()
        inputs.require(fx.OR(is_empty(size), is_between(size, 0.01, _LARGEST_SIZE)), _BAD_SIZE)
        # An empty row is no fault, so its call is given a dummy bet.
        bet = workings.cell(fx.IF(is_between(size, 0.01, _LARGEST_SIZE), _POT * size, _POT))
        answer = Answer(workings, "FOLD_EQUITY_REQUIRED", (_POT, bet), inputs)
        for cell, formula in (
            (folds, answer.value),
            (defense, fx.MIN_DEFENSE_FREQ(_POT, bet)),
            (equity, fx.POT_ODDS_REQUIRED(_POT, bet)),
            (bluffs, fx.BLUFFS_PER_VALUE(_POT, bet)),
            (bluff_share, bluffs / (1 + bluffs)),
        ):
            cell.put(fx.IF(is_empty(size), "", answer.then(formula)))
        answers.append(answer)
    return answers


def _line(page: Flow, workings: Workings) -> Answer:
    page.heading(Text("Plan three streets"))
    left, right = page.split(3, 3)
    inputs = Inputs()
    pot = inputs.number(left, "FlopPot", Text("Pot on the flop"), 6.5, styles.MONEY, positive=True)
    stack = inputs.number(left, "FlopStack", Text("Smaller stack behind"), 97, styles.MONEY, positive=True)
    page.below(left)
    page.gap()
    streets, sizes, *results = page.table(
        [
            Column(Text("Street"), styles.INDENTED),
            Column(_SIZE_HEADER, _SIZE),
            Column(Text("Pot"), _AMOUNT),
            Column(Text("Bet"), _AMOUNT),
            Column(Text("Pot after the call"), _AMOUNT),
            Column(Text("Stack left"), _AMOUNT),
        ],
        len(_STREETS),
    )
    streets.fill(_STREETS)
    sizes.fill([0.75, 1.25, 1.5]).named("LineSizes").validate_number(0, _LARGEST_SIZE).row_height(19)
    line = Inputs(inputs)
    for size in sizes:
        line.require(fx.OR(is_empty(size), is_between(size, 0, _LARGEST_SIZE)), _BAD_LINE_SIZE)
    plan = Answer(workings, "LINE_PLAN", (pot, stack, sizes), line, (len(_STREETS), len(results)))
    results[0].through(results[-1]).fill(plan.cells()).named("LinePlan")
    for bets in (3, 2):
        label = Text("Bet size that gets all-in in {bets} bets", bets=bets)
        right.figure(label, Answer(workings, "GEOMETRIC_BET", (pot, stack, bets), inputs).value, styles.RESULT_PERCENT)
    page.gap(4)
    page.note(Text("0% is a check. No bet is more than the stack left."))
    return plan
