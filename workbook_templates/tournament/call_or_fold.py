"""The bubble sheet's verdict: the equity that a call of one all-in needs, with any bounties."""

from typing import NamedTuple

from ..kit import Answer, Area, Expr, Flow, Inputs, Text, Workings, first_of, fx, number_in, styles, when_number
from ..kit.cell_tests import is_between, is_empty
from ..kit.styles import CHIPS
from .lobby import MOST_LEFT, Lobby, are_numbers
from .seating import SEATS, VERDICT, paid_at_knockout, show_question

POINTS = styles.NUMBER.but(number_format="+0.0%;-0.0%;0.0%")


class Players(NamedTuple):
    stacks: Area
    posted: Area
    bounties: Area
    field: Area  # The stacks, and then one for each player at another table.
    lobby: Lobby


class _AllIn(NamedTuple):
    hero: Area
    villain: Area
    dead_money: Area
    split: Area


def other_tables(lobby: Lobby) -> list[Expr]:
    return [fx.IF(lobby.others < number, "", lobby.other_stack) for number in range(1, MOST_LEFT - 1)]


def draw_call_or_fold(band: Flow, workings: Workings, players: Players, inputs: Inputs) -> tuple[Answer, Expr]:
    """Returns the equity needed, and a warning or a blank."""
    lobby, banner = players.lobby, band.take(3)
    villain = inputs.seat(band, "Villain", Text("Seat that is all-in"), 1, players.stacks)
    hero = inputs.seat(band, "Hero", Text("Seat that must decide"), 2, players.stacks)
    dead_money = _dead_money(band, workings, inputs)
    paid = paid_at_knockout(band, inputs, "BubblePaidAtKnockout")
    inputs.require(are_numbers(players.bounties), Text("Type each bounty as a number, with no letters."))
    inputs.require(
        fx.OR(fx.SUM(players.bounties).eq(0), fx.AND(are_numbers(players.stacks), are_numbers(players.posted))),
        Text("Type each stack as a number, with no letters."),
    )
    stray_bounty = Text("A bounty is beside a seat with no chips. Add what is left of it to the winner's bounty.")
    stray_blind = Text("A blind or an ante is beside a seat with no chips. Clear it, or type the stack.")
    for amounts, message in (players.bounties, stray_bounty), (players.posted, stray_blind):
        pairs = zip(amounts, players.stacks, strict=True)
        # A stack that is pasted as text, such as 4k, has chips.
        has_chips = (fx.OR(number_in(each) <= 0, fx.AND(fx.NOT(is_empty(stack)), stack.ne(0))) for each, stack in pairs)
        inputs.require(fx.IFERROR(fx.AND(*has_chips), True), message)
    style = styles.input_of(styles.USER_TEXT.but(align="right"))
    cards = band.figure(Text("Hand that must decide"), None, style, span=2).named("HeroHand")
    pushed = band.figure(Text("Range that is all-in"), None, style, span=2).named("VillainRange")
    are_typed = workings.cell(fx.IF(fx.OR(is_empty(cards), is_empty(pushed)), 0, 1))
    hands = workings.listed("hands", (fx.IF(are_typed, cards, "AA"), fx.IF(are_typed, pushed, "KK")))
    showdown = Answer(workings, "HAND_WIN_TIE", (hands,), shape=(2, 3))
    win, tie, _ = showdown.kept().row(0)
    inputs.require(showdown.ok, showdown.state)
    all_in = _AllIn(hero, villain, dead_money, workings.cell(fx.IF(are_typed, tie, 0)))
    # The functions want a cell beside each stack of the field, and take an empty one for nothing posted.
    beside = [workings.block(len(players.field)) for _ in range(2)]
    for padded, typed in zip(beside, (players.posted, dead_money), strict=True):
        padded.fill(fx.IF(is_empty(cell), "", cell) for cell in typed)
    hand = (players.field, lobby.prizes, hero, villain, *beside, all_in.split)
    required = Answer(workings, "ICM_REQUIRED_EQUITY", hand, inputs)
    by_prizes = workings.cell(lobby.settled(required.value))
    in_chips = band.figure(
        Text("Equity needed, in chips"), when_number(by_prizes, by_prizes - fx.RISK_PREMIUM(*hand)), styles.PERCENT
    )
    premium = band.figure(Text("Risk premium"), None, POINTS).named("RiskPremium")
    with_bounties = _with_bounties(workings, players, all_in, by_prizes, paid)
    needed = band.figure(Text("Equity needed to call"), with_bounties, styles.RESULT_PERCENT).named("EquityNeeded")
    premium.put(when_number(needed, needed - in_chips))
    equity = band.figure(
        Text("Equity of the hand"), when_number(needed, fx.IF(are_typed, win + tie / 2, "")), styles.RESULT_PERCENT
    )
    verdict = first_of(
        (lobby.question.ne(""), lobby.question),
        (fx.ISNUMBER(equity), fx.IF(equity > needed, Text("Call"), Text("Fold"))),
        otherwise=when_number(needed, Text("Call or fold? Type the hand and the range.")),
    )
    banner.merged(verdict, VERDICT).named("BubbleVerdict")
    show_question(banner, lobby.question, "BubbleQuestion")
    banner.highlight(number_in(equity) > number_in(needed), styles.GOOD).highlight(fx.ISNUMBER(equity), styles.BAD)
    band.take(4).merged(
        Text(
            "Everyone else is taken to fold, and their cards are left out: the Final table tab counts them. Split "
            "pots lower the equity needed, and count only once you type a hand and a range."
        ),
        styles.NOTE.but(indent=1, vertical="center"),
    )
    # A big blind with its ante is four small blinds, where the blind alone is two.
    largest, second = (fx.LARGE(players.posted, rank) for rank in (1, 2))
    too_large = fx.IFERROR(fx.AND(largest >= 3.5 * second, second > 0, fx.COUNTIF(players.posted, ">0") <= 2), False)
    warning = Text("The larger blind looks as if it holds a big blind ante. Type that under “Big blind ante” instead.")
    return required, workings.cell(
        first_of((lobby.question.ne(""), lobby.question), (too_large, warning), otherwise="")
    )


def _dead_money(band: Flow, workings: Workings, inputs: Inputs) -> Area:
    """The big blind ante, beside the seat that paid it."""
    prompt = Text("It does not count toward a call, so leave it out of the table.")
    label = Text("Big blind ante, if any")
    ante = inputs.number(band, "BigBlindAnte", label, None, CHIPS, optional=True, prompt=prompt)
    label = Text("Seat that paid it")
    payer = inputs.number(
        band, "AntePayer", label, None, styles.WHOLE, lowest=1, highest=SEATS, whole=True, optional=True
    )
    inputs.require(
        fx.OR(fx.N(ante).eq(0), fx.ISNUMBER(payer)),
        Text("Type the seat that paid the big blind ante."),
    )
    paid = (fx.IFERROR(fx.IF(fx.N(payer).eq(seat), fx.N(ante), 0), 0) for seat in range(1, SEATS + 1))
    return workings.block(SEATS).fill(paid)


def _with_bounties(workings: Workings, players: Players, all_in: _AllIn, by_prizes: Area, paid: Area) -> Expr:
    """The equity needed. As in PKO_EQUITY, the bounties not yet paid are worth their share of the chips.

    The prizes alone give (fold - lose) / (win - lose), so it takes only win - lose to add the bounties to both parts.
    """
    lobby, counts = (
        players.lobby,
        workings.cell(fx.IF(fx.ISNUMBER(by_prizes), fx.IF(fx.SUM(players.bounties) > 0, 1, 0), 0)),
    )

    def cell(formula: Expr) -> Area:
        return workings.cell(fx.IF(counts, formula, 0))

    to_bet = workings.column(
        "to bet", lambda stack, dead: fx.IF(counts, fx.N(stack) - dead, 0), players.stacks, all_in.dead_money
    )
    pushed, own_post = cell(fx.INDEX(to_bet, all_in.villain)), cell(fx.N(fx.INDEX(players.posted, all_in.hero)))
    called = cell(fx.MAX(own_post, fx.MIN(fx.INDEX(to_bet, all_in.hero), pushed)))
    bets = workings.listed(
        "bets",
        (
            fx.IF(
                counts,
                first_of((all_in.hero.eq(seat), called), (all_in.villain.eq(seat), pushed), otherwise=fx.N(post)),
                0,
            )
            for seat, post in enumerate(players.posted, start=1)
        ),
    )
    in_a_pot = workings.column("in a pot", lambda bet: fx.MIN(bet, fx.MAX(pushed, called)), bets)

    def stacks_after(winner: Area, loser: Area, winners_bet: Area) -> list[Expr]:
        main = cell(fx.SUM(*(fx.MIN(bet, winners_bet) for bet in bets)))
        return [
            fx.IF(
                fx.AND(counts, chips + dead > 0),
                fx.ROUND(
                    chips
                    - lost
                    + fx.IF(
                        winner.eq(seat),
                        main + fx.SUM(all_in.dead_money),
                        fx.IF(loser.eq(seat), fx.SUM(in_a_pot) - main, 0),
                    ),
                    6,
                ),
                "",
            )
            for seat, (chips, dead, lost) in enumerate(zip(to_bet, all_in.dead_money, in_a_pot, strict=True), start=1)
        ]

    # One column holds the stacks after a win, the other tables, and the stacks after a loss. The two ranges overlap.
    won, lost = stacks_after(all_in.hero, all_in.villain, called), stacks_after(all_in.villain, all_in.hero, pushed)
    both = workings.listed("after the all-in", [*won, *other_tables(lobby), *lost])
    size = len(both) - SEATS
    if_won, if_lost, lost_seat = both.part(height=size), both.part(SEATS, height=size), all_in.hero + size - SEATS
    at_stake = cell(fx.ICM_EQUITY(if_won, lobby.prizes, all_in.hero) - fx.ICM_EQUITY(if_lost, lobby.prizes, lost_seat))
    pool = cell(fx.SUM(players.bounties) * (1 + lobby.others / fx.COUNTIF(players.stacks, ">0")))
    share = fx.IF(is_between(paid, 0.01, 1), paid, 0.5)
    cash = cell(
        fx.IF(fx.INDEX(if_won, all_in.villain) > 0, 0, share * fx.N(fx.INDEX(players.bounties, all_in.villain)))
    )
    chips = cell(fx.SUM(players.field))
    high, low = cell(fx.INDEX(if_won, all_in.hero) / chips), cell(fx.INDEX(if_lost, lost_seat) / chips)
    kept = cell((fx.INDEX(to_bet, all_in.hero) - fx.MIN(own_post, pushed)) / chips)
    knockout = cash * (1 - high)  # A split pot, which equity counts as half a win, pays none of it.
    above = by_prizes * at_stake + pool * (kept - low) + all_in.split * knockout / 2
    return fx.IF(counts, fx.MIN(1, above / (at_stake + pool * (high - low) + knockout)), by_prizes)
