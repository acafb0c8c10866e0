"""Sharing the prizes, as core/tournament/field.py and core/deal do.

`seats` is the column of stacks with "" for an empty seat, and `chips` is the same with 0.
"""

from .limits import LARGEST_TOTAL_TO_ROUND

_FIELD = {
    # A single stack is refused as a mistake, since that player would take first prize.
    "SEATS": """LAMBDA(stacks, IF(_SIZE(stacks) = 1, #VALUE!, LET(
        seats, _LIST(stacks),
        IF(MAX(_ZEROED(seats)) > 0, seats, #NUM!))))""",
    "PRIZES": """LAMBDA(prizes, LET(
        listed, _LIST(prizes),
        IF(_TALLY(listed = "") > 0, #VALUE!,
        IF(OR(MAX(listed) = 0, MAX(VSTACK(listed, 0) - VSTACK(MAX(listed), listed)) > 0), #NUM!, listed))))""",
    # Places already paid are dropped, and missing places pay 0.
    "LADDER": "LAMBDA(listed, places, TAKE(VSTACK(listed, SEQUENCE(places, 1, 0, 0)), places))",
    # The money comes off the top prizes, which it lowers to one level.
    "KEEP_BACK": """LAMBDA(ladder, live, kept, IF(kept = 0, ladder, LET(
        at_stake, TAKE(ladder, live),
        lowest, INDEX(VSTACK(ladder, 0), MAX(2, live), 1),
        level, MAX(lowest, (_RUNNING_TOTAL(at_stake) - kept) / SEQUENCE(live)),
        IF(kept > ROUND(SUM(at_stake - lowest), 6) + 0.0000005, #NUM!, IF(ladder > level, level, ladder)))))""",
    # Each seat's position among those with chips, or 0.
    "AMONG_LIVE": "LAMBDA(chips, IF(chips > 0, _RUNNING_TOTAL(IF(chips > 0, 1, 0)), 0))",
    # Those who have just busted share the last places, and `method` shares the rest.
    "SHARE": """LAMBDA(method, chips, ladder, LET(
        live, _TALLY(chips > 0),
        busted, SUM(IF(SEQUENCE(ROWS(ladder)) > live, ladder, 0)) / MAX(1, ROWS(ladder) - live),
        worth, method(FILTER(chips, chips > 0), TAKE(ladder, live)),
        IF(SUM(worth) >= 0,
            MAP(_AMONG_LIVE(chips), LAMBDA(position, IF(position = 0, busted, INDEX(worth, position, 1)))), #NUM!)))""",
    "POSITION": "LAMBDA(position, stacks, _WHOLE(_ONE(position), 1, _SIZE(stacks)))",
    "POSITION_OR_ALL": "LAMBDA(position, stacks, IF(_IS_OMITTED(_ONE(position)), 0, _POSITION(position, stacks)))",
    "DEAL": """LAMBDA(method, stacks, prizes, player, play_for, LET(
        seats, _SEATS(stacks),
        listed, _PRIZES(prizes),
        who, _POSITION_OR_ALL(player, stacks),
        kept, _NOT_A_SHARE(_AMOUNT(_DEFAULT(_ONE(play_for), 0)), SUM(listed)),
        IF(ROWS(seats) + ROWS(listed) + who + kept > 0, LET(
            chips, _ZEROED(seats),
            ladder, _KEEP_BACK(_LADDER(listed, _TALLY(seats <> "")), _TALLY(chips > 0), kept),
            worth, IF(ROWS(ladder) > 0, _SHARE(method, chips, ladder), #NUM!),
            IF(ROWS(worth) * who = 0, _LIKE(stacks, seats, worth), _AT(IF(seats = "", "", worth), who))), #NUM!)))""",
    "BY_CHIPS": "LAMBDA(chips, money, chips * money / SUM(chips))",
}

# In whole millionths, so that no sum loses a cent.
_ROUNDING = {
    "MILLIONTHS": "LAMBDA(amount, ROUND(ROUND(amount, 6) * 1000000, 0))",
    # How many are ahead of each amount: by the larger remainder, then the larger amount, then the earlier row.
    "TURNS": """LAMBDA(amounts, remainders, LET(
        lines, SEQUENCE(ROWS(amounts)),
        SORTBY(lines - 1, SORTBY(lines, remainders, -1, amounts, -1, lines, 1), 1)))""",
    "HAND_OUT": """LAMBDA(amounts, unit, total, LET(
        floors, unit * INT(amounts / unit),
        turns, _TURNS(amounts, amounts - floors),
        in_line, MAX(1, _TALLY(amounts > 0)),
        spare, total - SUM(floors),
        units, INT(spare / unit),
        for_everyone, INT(units / in_line),
        lucky, units - for_everyone * in_line,
        odd_part, spare - units * unit,
        floors + (amounts > 0) * (unit * (for_everyone + (turns < lucky)) + (turns = lucky) * odd_part)))""",
}

PARTS = _FIELD | _ROUNDING

FUNCTIONS = {
    "ICM_EQUITY": "_DEAL(LAMBDA(chips, ladder, _ICM(chips, ladder)), stacks, prizes, player, play_for)",
    "CHIP_CHOP": """_DEAL(LAMBDA(chips, ladder, MIN(ladder) + _BY_CHIPS(chips, SUM(ladder - MIN(ladder)))),
        stacks, prizes, player, play_for)""",
    "EVEN_CHOP": """_DEAL(LAMBDA(chips, ladder, 0 * chips + SUM(ladder) / ROWS(chips)),
        stacks, prizes, player, play_for)""",
    "CHIP_EV": "_DEAL(LAMBDA(chips, ladder, _BY_CHIPS(chips, SUM(ladder))), stacks, prizes, player, 0)",
    "PKO_EQUITY": """LET(
        bounties, _NOT_A_SHARE(_AMOUNT(_ONE(bounty_pool)), SUM(_PRIZES(prizes))),
        IF(bounties >= 0,
            _DEAL(LAMBDA(chips, ladder, _ICM(chips, ladder) + _BY_CHIPS(chips, bounties)), stacks, prizes, player, 0),
            #NUM!))""",
    # The total is kept to the cent, or finer where the unit is finer.
    "ROUND_PAYOUTS": f"""LET(
        items, _LIST(amounts),
        pool, SUM(_ZEROED(items)),
        coin, _POSITIVE(_ONE(unit)),
        IF(OR(MAX(pool, coin) > {LARGEST_TOTAL_TO_ROUND},
            ABS(ROUND(coin, 6) / coin - 1) > 0.000000001), #NUM!, LET(
        grain, GCD(_MILLIONTHS(coin), 10000),
        total, grain * INT(_MILLIONTHS(pool) / grain + 0.5),
        snapped, MAP(_ZEROED(items), LAMBDA(amount, _MILLIONTHS(amount))),
        _LIKE(amounts, items, _HAND_OUT(snapped, _MILLIONTHS(coin), total) / 1000000))))""",
}
