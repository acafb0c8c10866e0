"""MOVE_EV, against closed forms, real cards, and ALL_IN_EV where the two overlap."""

from dataclasses import replace

import numpy as np
import pytest

from pokersheets.core import InputError
from pokersheets.core.cards.notation.range_reader import read_range
from pokersheets.core.push_fold.table import moves, search, spot
from pokersheets.core.push_fold.table.hands import fits_beside
from pokersheets.core.push_fold.table.tree import ALL_IN, CALL, PASS, grow
from pokersheets.udfs import call
from pokersheets.udfs.cells import column
from support.dealt_moves import Decision
from support.move_cases import CASES, PRIZES
from support.table_oracles import Spot

TABLE = ("22; 30; 14; 20", "1500; 1100; 800; 580", 1)


def equity(hand, other):
    return call("HAND_EQUITY", column(hand, other))[0][0]


def heads_up(move, bet, pushed, hand, stacks="20; 20"):
    return call("MOVE_EV", stacks, 40, 1, 2, move, column(bet, None), column(pushed, None), hand)


def test_a_raiser_who_always_calls_and_one_who_never_does():
    assert heads_up("all-in", 2, "AA", "KK") == pytest.approx(40 * equity("KK", "AA") - 19, abs=0.001)
    assert heads_up("all-in", 2, "72o", "T5o") == pytest.approx(3, abs=0.01)


def test_over_a_limp_the_big_blinds_gain_is_over_checking_it_down():
    assert heads_up("all-in", 1, "72o", "T5o") == pytest.approx(2 - 2 * equity("T5o", "72o"), abs=0.01)


def test_a_call_that_nobody_can_raise_is_the_all_in():
    right = pytest.approx(10 * equity("A9o", "22+") - 4)
    assert heads_up("call", 5, "22+", "A9o", "5; 35") == right == heads_up("all-in", "All in", "22+", "A9o", "5; 35")


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_it_is_what_real_cards_pay(name):
    asked, (hand, *_) = CASES[name]
    dealt, error = asked.dealt(hand, 400_000)
    assert asked.answer(hand) == pytest.approx(dealt, abs=0.0005 * asked.table.pool + 2 * error)


@pytest.mark.parametrize(("seat", "ranges"), [(0, {}), (2, {}), (1, {0: "top 30%"}), (2, {0: "22+", 3: "TT+, AK"})])
def test_where_no_call_can_keep_chips_it_is_all_in_ev(seat, ranges):
    table, bets = Spot((8,) * 4, (50, 30, 20), 0.1), {each: "all-in" for each in ranges if each < seat}
    assert Decision(table, seat, "all-in", bets, ranges).answer() == Decision(table, seat, ranges=ranges).answer()


def test_an_all_in_with_no_range_is_that_of_the_chart():
    pushed = call("RANGE_TEXT", call("NASH_CHART", *TABLE, 3))
    typed = call("ALL_IN_EV", *TABLE, 4, column(None, None, pushed, None), "A9o")
    assert call("MOVE_EV", *TABLE, 4, "call", "; ; all-in; ", None, "A9o") == pytest.approx(typed, abs=0.01)


@pytest.mark.slow
def test_an_all_in_over_a_raise_with_no_range_is_made_with_the_hands_that_gain_by_it():
    raised = column(None, "top 35%", None, None)
    gains = np.array(call("MOVE_EV", *TABLE, 3, "all-in", column(None, 2, None, None), raised))
    pushed = call("RANGE_TEXT", (gains > 0).astype(float).tolist())
    blank, typed = (
        call("MOVE_EV", *TABLE, 4, "call", column(None, 2, 14, None), column(None, "top 35%", each, None), "TT")
        for each in (None, pushed)
    )
    assert blank == pytest.approx(typed, abs=0.002 * 3980)


def test_a_later_seat_calls_with_the_range_that_is_given():
    def stolen(calling):
        return call("MOVE_EV", "10; 30; 20", 60, 1, 1, "all-in", None, column(None, calling, calling), "72o")

    assert stolen("none") == pytest.approx(1.5, abs=0.001)
    assert stolen("top 50%") < -1


@pytest.mark.parametrize(
    ("hand", "pushing", "calling"),
    [("AA", 40.5, 50.5), ("TT", 7.2, 11.7), ("88", 1.1, 4.9), ("AKo", 13.5, 12.4), ("KQs", -1.2, 6.3)],
)
def test_behind_a_short_all_in_it_is_the_equilibrium_of_the_real_game(hand, pushing, calling):
    """The figures are from Monte Carlo CFR over 200 million real deals, with no tremble and no limit on the pot."""
    table = Spot((3, 40, 40, 40, 40, 40), (1500, 1100, 800, 580, 420, 300), 0, 1)
    found = [Decision(table, 1, move, {0: 3}, {0: "top 40%"}).answer(hand) for move in ("all-in", "call")]
    assert found == pytest.approx([pushing, calling], abs=0.0005 * table.pool)
    assert (found[0] > found[1]) == (pushing > calling)


@pytest.mark.slow
def test_a_move_that_few_hands_make_has_a_settled_value(monkeypatch):
    asked = Decision(Spot((3, 40, 40, 40, 40), PRIZES, 0, 1), 1, "all-in", {0: 3}, {0: "top 40%"})
    usual = np.array(asked.answer())
    monkeypatch.setattr(search, "_TOLERANCE_AFTER_A_MOVE", search._TOLERANCE_AFTER_A_MOVE / 10)
    moves.solved.cache_clear()
    moves._gains.cache_clear()
    assert np.abs(usual - asked.answer()).max() < 0.0005 * asked.table.pool


@pytest.mark.parametrize(("all_in", "raisers_moves"), [(2.5, [PASS, CALL]), (3, [PASS, ALL_IN, CALL])])
def test_an_all_in_under_a_full_raise_does_not_let_the_raiser_raise_again(all_in, raisers_moves):
    table = Spot((30, all_in, 30), (100,)).table()
    called = spot.move_spot(table, 2, [2, "all-in", None], ["22+", None, None]).now.after(CALL)
    assert called.moves(may_call=True) == raisers_moves


def test_no_ending_has_more_than_three_players_or_loses_a_chip():
    random = np.random.default_rng(1)
    for _ in range(30):
        stacks = random.choice([0.3, 1, 1.5, 2.5, 4, 9, 20], 6).tolist()
        bets = [*random.choice(np.array([None, 1, 2, "all-in"], dtype=object), 2), *[None] * 4]
        try:
            table = Spot(tuple(stacks), (sum(stacks),), 0.125, 1).table()
            asked = spot.move_spot(table, 2, bets, [bet and "random" for bet in bets])
        except InputError:
            continue
        tree = grow(asked.now, may_call=True)
        assert set(tree.live.sum(axis=0)) <= {1, 2, 3}
        assert moves.payoffs_by_icm(tree, table.game, table.stakes).sum(axis=0) == pytest.approx(sum(stacks))


def test_those_behind_cannot_shut_a_caller_out_by_filling_the_pot():
    """With a bounty on the short stack, both blinds want in. Aces that call must still see the showdown."""
    table = Spot((3.1, 38.7, 11.3, 7.2), (100,), 0, 1, (50,) * 4)
    asked = Decision(table, 1, "call", {0: "all-in"}, {0: "top 60%"})
    tree = grow(spot.move_spot(table.table(), 1, asked.by_seat(asked.bets), asked.by_seat(asked.ranges)).now, True)
    last_moves = tree.last[1] // len(tree.decider)
    assert tree.live[1, last_moves != PASS].all()
    assert asked.answer("AA") > 0.8 * replace(asked, move="all-in").answer("AA") > 0


def test_a_call_or_a_limp_may_be_a_word():
    def ask(*bets):
        return call("MOVE_EV", *TABLE, 4, "all-in", column(*bets, None, None), column("22+", "KQ", None, None), "JJ")

    assert ask("Limp", "call") == ask(1, 1)
    assert ask(2.5, "Call") == ask(2.5, 2.5)


def test_an_all_in_may_be_less_than_a_raise():
    assert heads_up("call", 1.5, "22+", "A9o", "1.5; 38.5") == pytest.approx(3 * equity("A9o", "22+") - 0.5)


@pytest.mark.parametrize(
    ("stacks", "big_blind", "others", "message"),
    [
        ("52; 31; 12", 1000, None, "stacks: every one is less than the big blind"),
        ("52; 31; 12", 1, 145, "145 looks like a number of players, as 20 places"),
        ("52; 31; 12", 1, "1450", "1450 looks like a number of players"),
        ("52k; 31k; 12k", 1000, column(145, 30_000), "145 looks like a number of players"),
        ("52k; 31k; 12k", 1000, "145 x 30.0", "other_stacks: every one is less than the big blind"),
        ("52; 31; 12", 1, "1 x 145", "OK"),
        ("52; 31; 12", 1, column(20, 30), "OK"),
        ("52k; 31k; 12k", 1000, column(500, 30_000, 20_000), "OK"),
        ("5000; 900; 2500", 2000, None, "OK"),
    ],
)
def test_stacks_in_another_unit_and_a_count_of_players_are_refused(stacks, big_blind, others, message):
    asked = (stacks, "50; 30; 20; 17 x 10.0", big_blind, 1, "all-in")
    why = call("POKER_WHY", "MOVE_EV", *asked, *[None] * 7, others)
    assert message in why


def test_a_hand_is_impossible_only_if_the_ranges_must_hold_its_cards():
    def fitting(*ranges):
        return fits_beside(*(read_range(each, "range").spread() for each in ranges)).sum()

    assert [fitting("AA", "AA"), fitting("AhKh", "AhQh"), fitting("AA", "random")] == [48 * 47 // 2, 0, 1326]


def test_several_hands_get_an_answer_each():
    each = [[heads_up("all-in", 2, "top 20%", hand)] for hand in ("AA", "72o")]
    assert heads_up("all-in", 2, "top 20%", column("AA", "72o")) == each


def test_bets_may_be_typed_as_they_are_seen():
    def ask(bets):
        table = ("6000; 30000; 14000; 20000", "50; 30; 20", 1000, 4, "Call")
        return call("MOVE_EV", *table, bets, column("top 40%", "top 9%", None, None), "JJ", 100)

    clean = ask(column("all-in", 5900, None, None))
    for bets in (column(6000, 6000, "fold", 1000), [["5.9k", "5,900", 0, ""]], "ALL IN; 5900; ; "):
        assert ask(bets) == clean


RAISED = column(None, 2, None, None), column(None, "top 35%", None, None)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((4, "call", *RAISED), "no all-in to call"),
        ((1, "call"), "no all-in to call"),
        ((4, "raise", *RAISED), 'move: "raise" must be "all-in" or "call"'),
        ((4, "all-in", RAISED[0]), "ranges, position 2: a player who raised"),
        ((4, "all-in", None, RAISED[1]), "ranges, position 2: that player folded"),
        ((2, "all-in", RAISED[0]), "bets, position 2: only those who act before seat"),
        ((4, "all-in", column(None, 31, None, None)), "31 is more than that player's stack of 30"),
        ((4, "all-in", column(None, 0.5, None, None), RAISED[1]), "0.5 is less than the 1 that it took to call"),
        ((4, "all-in", column(None, 1.5, None, None), RAISED[1]), "1.5 is neither a call nor a raise"),
        ((4, "all-in", column(3, 2, None, None), column("AA", "KK", None, None)), "2 is less than the 3"),
        ((4, "all-in", column(1, 1, 1, None), column(*["random"] * 3, None)), "four players in the pot"),
        ((4, "all-in", column(None, "big", None, None)), 'bets, position 2: "big"'),
        ((4, "all-in", column(None, -2, None, None)), "bets, position 2: -2 is negative"),
        ((4, "all-in", column(2, None)), "bets must have a cell beside each of the 4"),
        ((4, "all-in"), "nobody is all-in before the big blind"),
    ],
)
def test_bad_input_is_named(args, message):
    with pytest.raises(InputError, match=message):
        call("MOVE_EV", *TABLE, *args)


def test_poker_why_takes_every_argument():
    terms = (*TABLE, 4, "all-in", *RAISED, "AJo", 0.1, 1, "none", 5, "9 x 20")
    assert call("POKER_WHY", "MOVE_EV", *terms, 1) == "OK"
    assert call("POKER_WHY", "MOVE_EV", *terms, 50).startswith("paid_at_knockout")
