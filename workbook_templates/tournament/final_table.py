"""The final table tab: the verdict on one hand, its chart, every seat's range, and the models side by side."""

from ..kit import (
    Answer,
    Area,
    Book,
    Column,
    Expr,
    Flow,
    Inputs,
    Term,
    Text,
    Workings,
    first_of,
    fx,
    join,
    number_in,
    phrase,
    styles,
)
from ..kit.cell_tests import is_empty
from ..kit.hand_chart import SIDE
from .lobby import Lobby, decision_tab, draw_lobby, repeated
from .seating import SEAT, SEATS, WIDTHS, InOrder, Seating, draw_seating, in_order
from .verdict import ROWS, Moves, draw_verdict, limit_of_the_verdict

_CHART_WIDTHS = (5.4,) * SIDE
_ROW = 22
_RANGE = styles.TEXT.but(size=9, wrap=True, indent=1)
_NAME = styles.TEXT.but(shrink=True)
_EXAMPLE_PRIZES = (9000, 5500, 3800, 2700, 2000, 1500, 1100)
_MODELS = {"icm": Text("ICM"), "weitzman": Text("Weitzman"), "ruin": Text("Gambler's ruin")}


def draw_final_table(book: Book, workings: Workings) -> None:
    widths, title = (*WIDTHS, 1, *_CHART_WIDTHS), Text("Final table: fold, call or all-in?")
    status, lobby_band, page = decision_tab(book, Text("Final table"), widths, title, "TableStatus")
    left, _, right = page.split(len(WIDTHS), 1, SIDE)
    table, own = Inputs(), Inputs()
    seating = draw_seating(left, workings, table, own)
    ladder = Inputs()
    lobby = draw_lobby(lobby_band, workings, ladder, "Table", seating.stacks, _EXAMPLE_PRIZES)
    # These take the seats as they are typed, so a message about a stack names the right one.
    models = [
        Answer(workings, "MODEL_EQUITY", (seating.stacks, lobby.prizes, name), ladder, shape=(SEATS, 1))
        for name in _MODELS
    ]
    shares = Answer(workings, "ICM_FINISH_PROBS", (seating.stacks, 0, 1), shape=(SEATS, 1)).kept()
    has_chips = workings.column("has chips", lambda share: fx.IF(number_in(share) > 0, 1, 0), shares)
    order = in_order(seating, workings, has_chips, table, own)
    _require_ranges(seating, workings, own)
    hand = (order.stacks, lobby.prizes, seating.big_blind)
    others = workings.cell(fx.IF(lobby.others > 0, repeated(lobby.others, lobby.other_stack), ""))
    terms: tuple[Term, ...] = (*seating.blinds, order.bounties, others, seating.paid_at_knockout)
    table = Inputs(ladder, table)
    spot = Inputs(table, own)
    solved = Answer(workings, "FGS_EQUITY", (*hand, 1, *terms), table, (SEATS, 1))

    def equilibrium(turn: int, all_in: Term) -> Expr:
        return fx.IFERROR(fx.RANGE_TEXT(fx.NASH_CHART(*hand, turn + 1, all_in, *terms)), "")

    first_in = workings.listed("first in", (lobby.settled(solved.then(equilibrium(turn, 0))) for turn in range(SEATS)))
    question = _question(seating, order, lobby, workings)
    sound = workings.cell(
        solved.then(fx.IF(fx.AND(spot.are_sound(), question.eq(""), order.other_bets.eq(0)), 1, 0), 0)
    )
    in_this_hand = workings.listed(
        "in this hand",
        (fx.IF(sound, equilibrium(turn, order.all_in.part(height=turn) if turn else 0), "") for turn in range(SEATS)),
    )
    cards = workings.cell(fx.IF(is_empty(seating.hand), "random", seating.hand))
    # The functions would refuse a stray range too, but name it by its turn to act.
    settled = Inputs(spot)
    settled.require(question.eq(""), question)

    def answers(held: Term, shape: tuple[int, int]) -> Moves:
        so_far = (order.bets, order.ranges, held, *terms)
        return Moves(
            *(
                Answer(workings, "MOVE_EV", (*hand, order.turn, move, *so_far), settled, shape)
                for move in ("all-in", "call")
            )
        )

    charts, gains = answers(0, (SIDE, SIDE)), answers(cards, (1, 1))
    draw_verdict(right, workings, seating, order, question, gains, charts)
    left.take().merged(limit_of_the_verdict(seating, order, charts), styles.NOTE.but(vertical="center", size=9))
    page.take(ROWS).row_height(_ROW)
    page.note(
        Text(
            "List the seats round the table. The chart shows what each hand gains by its better move, in prize money: "
            "go all-in with the green ones, and call with the blue. At most three players reach the showdown, and "
            "those with chips left check it down. Players at other tables get equal stacks and this table's "
            "average bounty."
        )
    )
    names = [
        fx.IF(plays > 0, fx.IFERROR(fx.IF(is_empty(name), join(SEAT, " ", seat), name), ""), "")
        for seat, (name, plays) in enumerate(zip(seating.names, has_chips, strict=True), start=1)
    ]
    _every_range(page, names, order, first_in, in_this_hand)
    future = _models(page, workings, names, models, shares, seating, order, lobby, Inputs(table))
    status.watch(models[0], solved, charts.all_in, gains.all_in, future, *models[1:])


def _require_ranges(seating: Seating, workings: Workings, spot: Inputs) -> None:
    """Check each range here, so that a message names its seat. The functions would name its turn to act."""
    unreadable = workings.column(
        "unreadable",
        lambda cell: fx.IF(is_empty(cell), 0, fx.IF(fx.ISERROR(fx.RANGE_COMBOS(cell)), 1, 0)),
        seating.ranges,
    )
    message = Text("The range of seat {seat} cannot be read. Write it like 22+, A2s+, KQo, or top 15%.")
    spot.require(fx.SUM(unreadable).eq(0), phrase(message, seat=fx.MATCH(1, unreadable, 0)))


def _question(seating: Seating, order: InOrder, lobby: Lobby, workings: Workings) -> Area:
    """What to ask the user first, or a blank. A range is a mistake unless its player has acted or is still to act."""
    unexplained = workings.column(
        "range with no action",
        lambda typed, action, turn: fx.IF(fx.OR(is_empty(typed), action.ne(""), turn >= order.turn), 0, 1),
        seating.ranges,
        order.actions,
        order.turns,
    )
    message = Text("Seat {seat} has a range but has not acted. What did they do? Choose it under “Before you”.")
    own = Text("There is a range beside your own seat. Did you mean another seat? Your cards go under “Your hand”.")
    return workings.cell(
        first_of(
            (lobby.question.ne(""), lobby.question),
            (fx.SUM(unexplained) > 0, phrase(message, seat=fx.MATCH(1, unexplained, 0))),
            (fx.INDEX(order.ranges, order.turn).ne(""), own),
            otherwise="",
        )
    )


def _every_range(page: Flow, names: list[Expr], order: InOrder, first_in: Area, in_this_hand: Area) -> None:
    page.heading(Text("Every seat's range, if all-in and fold were the only moves"))
    players, *columns = page.table(
        [
            Column(Text("Player"), _NAME, span=2),
            Column(Text("Share of hands"), styles.RESULT_PERCENT),
            Column(Text("Pushes when everyone before has folded"), _RANGE, span=6),
            Column(Text("Share of hands"), styles.RESULT_PERCENT, span=3),
            Column(Text("Goes all-in in this hand; after you, if you do"), _RANGE, span=SIDE - 3),
        ],
        SEATS,
    )
    players.fill(names).row_height(38)
    lists = {"FirstInRanges": first_in, "RangesInThisHand": in_this_hand}
    for shares, texts, (name, by_turn) in zip(columns[::2], columns[1::2], lists.items(), strict=True):
        texts.fill(fx.INDEX(by_turn, turn) for turn in order.turns).named(name)
        shares.fill(fx.IF(text.eq(""), "", fx.RANGE_COMBOS(text) / 1326) for text in texts)
    page.note(
        Text(
            "Here nobody can call and keep chips, and the ranges that you typed play no part. So a hand at the edge of "
            "your range can differ from the chart."
        )
    )


def _models(
    page: Flow,
    workings: Workings,
    names: list[Expr],
    models: list[Answer],
    shares: Area,
    seating: Seating,
    order: InOrder,
    lobby: Lobby,
    inputs: Inputs,
) -> Answer:
    page.heading(Text("What each stack is worth at the last table, without bounties"))
    table, _, side = page.split(len(WIDTHS), 1, SIDE)
    players, chips, *values, ahead = table.table(
        [
            Column(Text("Player"), _NAME, span=2),
            Column(Text("Share of chips"), styles.PERCENT),
            *(Column(title, styles.MONEY, span=span) for title, span in zip(_MODELS.values(), (1, 2, 1), strict=True)),
            Column(Text("Future game"), styles.MONEY),
        ],
        SEATS,
    )
    players.fill(names)
    side.take()
    label = Text("Hands that the future game plays")
    hands = inputs.number(side, "FutureHands", label, 2, styles.WHOLE, lowest=1, highest=6, whole=True, span=2)
    side.take(SEATS - 2).merged(
        Text(
            "ICM is the usual model. Weitzman's tends to give short stacks more, and gambler's ruin less. The future "
            "game first plays these hands at equilibrium, so position and the coming blinds count. Each further hand "
            "takes about three times as long."
        ),
        styles.NOTE.but(indent=1),
    )
    # These models apply only when all the players left are at this table.
    is_last = workings.cell(fx.IF(fx.AND(lobby.question.eq(""), lobby.others.eq(0)), 1, 0))
    # Until then the result is hidden, and one prize stands in: a satellite's top prizes are equal, which is an error.
    prizes = (fx.IF(is_last, prize, "" if place else 1) for place, prize in enumerate(lobby.prizes))
    arguments = (
        order.stacks,
        workings.listed("prizes at the last table", prizes),
        seating.big_blind,
        workings.cell(fx.IF(is_last, fx.IFERROR(fx.N(hands), 1), 1)),
        *seating.blinds,
    )
    future = Answer(workings, "FGS_EQUITY", arguments, inputs, (SEATS, 1))
    by_turn = future.kept()
    chips.fill(fx.IF(is_last, share, "") for share in shares)
    for column, model, name in zip(values, models, _MODELS, strict=True):
        column.fill(fx.IF(is_last, value, "") for value in model.cells()).named(f"Table{name.title()}")
    ahead.fill(fx.IF(is_last, fx.INDEX(by_turn, turn), "") for turn in order.turns).named("TableFutureGame")
    return future
