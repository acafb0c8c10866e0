"""What is built on ICM: finishing places, the cost of an all-in, and the edge that an offer asks for.

It follows core/tournament. A `hero` or a `villain` here is a row of `chips`.
"""

from pokersheets.core.checks import MOST_PLAYERS

from .limits import (
    MOST_ICM_PLAYERS,
    MOST_PLAYERS_FOR_AN_EDGE,
    MOST_PLAYERS_IN_GRID,
    MOST_PLAYERS_IN_LINE,
    MOST_RESULT_CELLS,
)

# A relative change in value below this is mostly rounding error, so nothing is divided by it.
_NO_CHANGE = "0.000000001"
_FLOAT_NOISE = "0.00000000000001"

_VALUES = {
    # What the players with chips play for, above the prize that they are all sure of.
    "AT_STAKE": "LAMBDA(listed, chips, LET(ladder, _LADDER(listed, _TALLY(chips > 0)), ladder - MIN(ladder)))",
    "WORTH": "LAMBDA(chips, ladder, _SHARE(LAMBDA(live, money, _ICM(live, money)), chips, ladder))",
    "WORTH_OF": "LAMBDA(hero, chips, ladder, _AT(_WORTH(chips, ladder), hero))",
    "ONLY": "LAMBDA(hero, chips, IF(SEQUENCE(ROWS(chips)) = hero, 1, 0))",
    "CHIPS_AT": "LAMBDA(chips, hero, _DEFAULT(_AT(chips, hero), 0))",
}

_ALL_INS = {
    # An optional list with a cell for each seat, as long as `seats` and with 0 for a blank.
    "BESIDE": """LAMBDA(given, stacks, seats,
        IF(IF(_SIZE(given) = 1, _IS_OMITTED(_ONE(given)), _IS_EMPTY(_CELLS(given))), 0 * _ZEROED(seats),
        IF(_SIZE(given) <> _SIZE(stacks), #VALUE!, LET(
            listed, _ZEROED(_LIST(given)),
            amounts, _LADDER(listed, ROWS(seats)),
            IF(_TALLY(listed > 0) > SUM((amounts > 0) * (seats <> "")), #NUM!, amounts)))))""",
    # Nobody can put in more than they have, and only villain may be all in already.
    "CANNOT_POST": f"""LAMBDA(chips, paid, villain,
        SUM((paid > chips * (1 + {_FLOAT_NOISE}))
            + (paid > 0) * (paid >= chips * (1 - {_FLOAT_NOISE})) * (1 - _ONLY(villain, chips))) > 0)""",
    "CAPPED": "LAMBDA(bets, most, IF(bets > most, most, bets))",
    # The winner takes the main pot and the dead money, and the loser any side pot. What neither matched goes back.
    "AFTER": """LAMBDA(chips, bets, dead, winner, loser, LET(
        in_main_pot, _CAPPED(bets, _AT(bets, winner)),
        in_a_pot, _CAPPED(bets, MAX(_AT(bets, winner), _AT(bets, loser))),
        chips - in_a_pot + _ONLY(winner, chips) * (SUM(in_main_pot) + dead)
            + _ONLY(loser, chips) * SUM(in_a_pot - in_main_pot)))""",
    # The equity that a call needs under ICM. With `less_chips` at 1, the risk premium over what it needs in chips.
    "BREAK_EVEN": f"""LAMBDA(chips, ladder, hero, villain, put_in, dead, ties, less_chips, LET(
        to_bet, chips - dead,
        folded, IF(_ONLY(villain, chips) = 1, to_bet, put_in),
        called, IF(_ONLY(hero, chips) = 1,
            MAX(_AT(put_in, hero), MIN(_AT(to_bet, hero), _AT(to_bet, villain))), folded),
        on_fold, _AFTER(to_bet, folded, SUM(dead), villain, hero),
        on_win, _AFTER(to_bet, called, SUM(dead), hero, villain),
        on_loss, _AFTER(to_bet, called, SUM(dead), villain, hero),
        win, _WORTH_OF(hero, on_win, ladder),
        loss, _WORTH_OF(hero, on_loss, ladder),
        tie_bonus, IF(ties = 0, 0, ties * (_WORTH_OF(hero, (on_win + on_loss) / 2, ladder) - (win + loss) / 2)),
        IF(win - loss <= {_NO_CHANGE} * win, #NUM!,
            MIN(1, MAX(0, (_WORTH_OF(hero, on_fold, ladder) - loss - tie_bonus) / (win - loss)))
                - less_chips * _AT(on_fold - on_loss, hero) / _AT(on_win - on_loss, hero))))""",
    "ALL_IN": f"""LAMBDA(stacks, prizes, hero, villain, posted, dead_money, split, less_chips, LET(
        seats, _SEATS(stacks),
        listed, _PRIZES(prizes),
        chips, _ZEROED(seats),
        caller, _POSITION(hero, stacks),
        pusher, _POSITION(villain, stacks),
        put_in, _BESIDE(posted, stacks, seats),
        dead, _BESIDE(dead_money, stacks, seats),
        ties, _NOT_ONE(_DEFAULT(_ONE(split), 0)),
        IF(ROWS(seats) + ROWS(listed) + caller + pusher + ROWS(put_in) + ROWS(dead) + ABS(ties) < 0, #NUM!,
        IF(OR(_AT(seats, caller) = "", _AT(seats, pusher) = ""), "",
        IF(OR(caller = pusher, _AT(chips, caller) = 0, _AT(chips, pusher) = 0,
            _TALLY(chips > 0) > {MOST_ICM_PLAYERS}, _CANNOT_POST(chips, put_in + dead, pusher)), #NUM!,
            _BREAK_EVEN(chips, _AT_STAKE(listed, chips), caller, pusher, put_in, dead,
                _PROBABILITY(ties), less_chips))))))""",
    # `before` is what each stack is worth now.
    "BUBBLE": f"""LAMBDA(chips, ladder, before, hero, villain, LET(
        risked, MIN(_CHIPS_AT(chips, hero), _CHIPS_AT(chips, villain)),
        IF(OR(hero = villain, risked = 0), "", LET(
            moved, risked * (_ONLY(hero, chips) - _ONLY(villain, chips)),
            worth, _AT(before, hero),
            gain, _WORTH_OF(hero, chips + moved, ladder) - worth,
            IF(gain > {_NO_CHANGE} * worth, (worth - _WORTH_OF(hero, chips - moved, ladder)) / gain, "")))))""",
}

_EDGE = {
    # Hero's value when their stack plays as if it were EXP(power) times as large.
    "WITH_EDGE": """LAMBDA(power, hero, chips, ladder,
        _WORTH_OF(hero, IF(_ONLY(hero, chips) = 1, chips * EXP(power), chips), ladder))""",
    # Bisection: each step goes half as far as the last.
    "EDGE": """LAMBDA(money, hero, chips, ladder, LET(
        widest, LN(1000000),
        IF(OR(money <= MIN(ladder), money >= MAX(ladder), _WITH_EDGE(0 - widest, hero, chips, ladder) >= money,
            _WITH_EDGE(widest, hero, chips, ladder) <= money), #NUM!,
        ROUND(EXP(REDUCE(0, SEQUENCE(46), LAMBDA(power, halving,
            power + widest / 2 ^ halving * SIGN(money - _WITH_EDGE(power, hero, chips, ladder))))) - 1, 12))))""",
}

PARTS = _VALUES | _ALL_INS | _EDGE

FUNCTIONS = {
    # Each place is a ladder that pays 1 for that place alone.
    "ICM_FINISH_PROBS": f"""LET(
        seats, _SEATS(stacks),
        who, _POSITION_OR_ALL(player, stacks),
        seated, _TALLY(seats <> ""),
        width, _WHOLE(_DEFAULT(_ONE(places), seated), 1, {MOST_PLAYERS}),
        IF(OR(who < 0, _RESULT_SIZE(stacks, seats) * width > {MOST_RESULT_CELLS}), #NUM!, LET(
            chips, _ZEROED(seats),
            live, _TALLY(chips > 0),
            place, SEQUENCE(1, width),
            of_live, _ICM(FILTER(chips, chips > 0), IF(SEQUENCE(live) = place, 1, 0)),
            IF(ROWS(of_live) < 1, #NUM!, LET(
                chances, MMULT(IF(_AMONG_LIVE(chips) = SEQUENCE(1, live), 1, 0), of_live)
                    + (chips = 0) * (place > live) * (place <= seated) / MAX(1, seated - live),
                IF(who = 0, _ROWS_LIKE(stacks, seats, chances),
                IF(_AT(seats, who) = "", IF(place > 0, "", 0), FILTER(chances, _ONLY(who, chips) = 1))))))))""",
    "ICM_REQUIRED_EQUITY": "_ALL_IN(stacks, prizes, hero, villain, posted, dead_money, split, 0)",
    "RISK_PREMIUM": "_ALL_IN(stacks, prizes, hero, villain, posted, dead_money, split, 1)",
    "BUBBLE_FACTOR": f"""LET(
        seats, _SEATS(stacks),
        listed, _PRIZES(prizes),
        chips, _ZEROED(seats),
        caller, _POSITION_OR_ALL(hero, stacks),
        pusher, _POSITION_OR_ALL(villain, stacks),
        omitted, 0 * (ROWS(seats) + ROWS(listed)) + (caller = 0) + (pusher = 0),
        size, _RESULT_SIZE(stacks, seats),
        IF(OR(AND(omitted = 1, _TALLY(chips > 0) > {MOST_PLAYERS_IN_LINE}),
            AND(omitted = 2, OR(_TALLY(chips > 0) > {MOST_PLAYERS_IN_GRID}, size * size > {MOST_RESULT_CELLS}))), #NUM!,
        LET(
            ladder, _AT_STAKE(listed, chips),
            before, _WORTH(chips, ladder),
            IF(ROWS(before) * omitted = 0, _BUBBLE(chips, ladder, before, caller, pusher),
            IF(omitted = 2, MAKEARRAY(size, size, LAMBDA(down, across, _BUBBLE(chips, ladder, before, down, across))),
            _LIKE(stacks, seats, MAP(SEQUENCE(ROWS(seats)), LAMBDA(other,
                _BUBBLE(chips, ladder, before, _DEFAULT(caller, other), _DEFAULT(pusher, other))))))))))""",
    "DEAL_EDGE_NEEDED": f"""LET(
        seats, _SEATS(stacks),
        listed, _PRIZES(prizes),
        chips, _ZEROED(seats),
        who, _POSITION(player, stacks),
        money, _NUMBER(_ONE(offer)),
        IF(ROWS(seats) + ROWS(listed) + who + ABS(money) < 0, #NUM!,
        IF(_AT(seats, who) = "", "",
        IF(OR(_AT(chips, who) = 0, _TALLY(chips > 0) > {MOST_PLAYERS_FOR_AN_EDGE}), #NUM!,
            _EDGE(_POSITIVE(money), who, chips, _LADDER(listed, _TALLY(chips > 0)))))))""",
}
