import subprocess
import sys

import pytest

from pokersheets.core import InputError
from pokersheets.core.cards.equity import showdown
from pokersheets.udfs import call
from pokersheets.udfs.cells import CellError, column
from support.card_oracles import DECK
from support.results import flat

# OMPEval gives these for AhKh against QsQd.
FLIP = [pytest.approx(0.46214457245909607, abs=1e-12), pytest.approx(0.537855427540904, abs=1e-12)]


@pytest.mark.parametrize(
    ("hands", "board", "expected"),
    [
        pytest.param(["9h Ks", "9s Ah"], "10s Jd Qc 6d 5c", [1, 0], id="pokersolver: a king-high straight"),
        pytest.param(["AdAh", "AcAs"], None, [0.5, 0.5], id="node-poker-odds-calculator: ties"),
        pytest.param(["5dQsQc7d", "KdKhAdKs"], "2d5cQhJs", [0.875, 0.125], id="poker-odds-calc: Omaha"),
        pytest.param(["2c2d", "3c3d", "7h8h"], "AsKsQsJsTs", [1 / 3] * 3, id="the board plays"),
        pytest.param(["AhKcQcJc", "2c2d7s8s"], "3h5h9hTh4d", [0, 1], id="one heart is no Omaha flush"),
    ],
)
def test_spots_that_other_calculators_got_wrong(hands, board, expected):
    assert flat(call("HAND_EQUITY", column(*hands), board)) == pytest.approx(expected, abs=1e-12)


def test_wins_and_ties_are_pokerstoves():
    aces, kings = call("HAND_WIN_TIE", [["AcAs", "KhKd"]])
    assert aces == pytest.approx([0.8106457731804633, 0.003818247227127893, 0.18553597959240883], abs=1e-12)
    assert kings == aces[::-1]


def test_the_result_has_the_shape_of_hands_and_empty_seats_stay_blank():
    assert call("HAND_EQUITY", [["AhKh", "QsQd"]]) == [FLIP]
    seats = column(None, "AhKh", " ", "QsQd", 0)
    assert call("HAND_EQUITY", seats) == column("", FLIP[0], "", FLIP[1], "")
    assert [call("HAND_EQUITY", seats, 0, 0, player) for player in range(1, 6)] == ["", FLIP[0], "", FLIP[1], ""]
    rows = call("HAND_WIN_TIE", seats)
    assert rows[0::2] == [["", "", ""]] * 3
    assert [win + tie / 2 for win, tie, _ in rows[1::2]] == FLIP


def test_a_whole_column_is_cut_after_the_last_hand():
    hands = column("AhKh", None, "QsQd", *[None] * 65_533)
    assert call("HAND_EQUITY", hands) == column(FLIP[0], "", FLIP[1])
    assert len(call("HAND_WIN_TIE", hands)) == 3


def test_a_board_of_one_card_a_cell_with_blanks_for_the_streets_to_come():
    result = call("HAND_EQUITY", column("AhKh", "9s9d"), [["Jh", "9h", "2c", None, ""]], [[None, None]], 1)
    assert result == pytest.approx(253 / 990)


def test_a_pair_that_the_spreadsheet_stored_as_a_number():
    assert call("HAND_EQUITY", [[99.0, "AKs"]]) == call("HAND_EQUITY", [["9h9s,9h9d,9h9c,9s9d,9s9c,9d9c", "AKs"]])


def test_a_column_of_single_players_costs_one_solution(monkeypatch):
    solved = []
    read_spot = showdown.read_spot
    monkeypatch.setattr(showdown, "read_spot", lambda *spot: solved.append(spot) or read_spot(*spot))
    hands = column("Ah2h", "33+", "K4s")
    for player in (1, 2, 3):
        call("HAND_EQUITY", hands, "5c6c9d", None, player)
    call("HAND_WIN_TIE", hands, "5c 6c 9d")
    call("HAND_EQUITY_MARGIN", hands, "5c6c9d")
    assert len(solved) == 1


def test_changing_a_result_does_not_change_the_next():
    showdown.hand_equity(["AhKh", "QsQd"])[:] = 0
    assert showdown.hand_equity(["AhKh", "QsQd"]).tolist() == FLIP


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((column("AhKh", None, "AhQd"),), "hands, position 3: Ah is also in hands, position 1"),
        ((column("AhKh", "QQ"), "Ah2c3c"), "hands, position 1: Ah is also in board"),
        ((column("AhKh", "QQ"), "2c3c4c", "4c"), "dead: 4c is also in board"),
        ((column("AhKh", None, "QQ+,XX,AKs"),), 'hands, position 3: "XX"'),
        ((column("Hand", "AhKh", "QQ"),), 'hands, position 1: "Hand"'),
        ((column("AhKh", "AA"), "AsAd2c"), 'position 2: "AA" cannot be dealt'),
        ((column("AhKh", "QQ:0"),), "weight of 0"),
        ((column("AhKh", "QsQd"), "2c3c"), "board: .* is 2 cards"),
        ((column("AhKh", "QsQd"), "2c3c4c5c6c7c"), "board: .* is 6 cards"),
        ((column("AhKh", "QsQdJc"),), "position 2: .* is 3 cards"),
        ((column("AhKhQhJhTh9h8h", "2c3c"),), "position 1: .* is 7 cards"),
        ((column("AhKh", "QsQdJcJd"),), "do not mix"),
        ((column("22+", "QsQdJcJd"),), "do not mix"),
        ((column("AhKh", "Qs,Qd"),), "commas go only between hands"),
        (("AhKh",), "has 1 player"),
        ((column(*["random"] * 11),), "has 11 players"),
        (([["Ah", "Kh"], ["Qs", "Qd"]],), "one row or one column"),
        ((column("AhKh", CellError("#N/A"), "QQ"),), "holds the error #N/A"),
        ((column("AhKh", True),), "TRUE is not a hand"),
        ((column("AhKh", "QsQd"), None, None, 3), "player: 3"),
        ((column("AsAh", "AdAc"), None, " ".join(DECK[:44])), "The most is 43"),
    ],
)
def test_bad_spots_are_refused_with_their_cause(arguments, message):
    with pytest.raises(InputError, match=message):
        call("HAND_EQUITY", *arguments)


@pytest.mark.parametrize("hands", ["AhKh", None, ["AhKh", None], ["AhKh", ["Qs", "Qd"]]])
def test_python_callers_get_the_same_kind_of_error(hands):
    with pytest.raises(InputError, match="hands"):
        showdown.hand_equity(hands)


def test_deals_and_odds_build_no_card_table():
    script = """
import sys
from pokersheets.udfs import call
call("ICM_EQUITY", [[5000, 3000]], [[70, 30]]), call("OUTS_HIT_PROB", 9)
import pokersheets.core.cards.equity.showdown
modules = [module for name, module in sys.modules.items() if name.startswith("pokersheets.core.cards.")]
tables = {name: value for module in modules for name, value in vars(module).items() if hasattr(value, "cache_info")}
print(len(tables) > 10, [name for name, table in tables.items() if table.cache_info().currsize])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "True []"


def test_hands_pasted_from_a_hand_history():
    assert flat(call("HAND_EQUITY", column("[Ah Kh]", " [Qs Qd] "))) == FLIP


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("HAND_EQUITY", column("AhKh", "AhQd")), "hands, posición 2: Ah también está en hands, posición 1."),
        (("HAND_NAME", "Ah"), 'cards: "Ah" es 1 carta. Pon 5, 6 o 7'),
        (("RANGE_COMBOS", "AA," * 20_000), "El límite es de 32.767 caracteres."),
        (("OUTS_HIT_PROB", 9, "flop"), "tiene dos sentidos. Escribe"),
    ],
)
def test_reasons_in_spanish(arguments, reason):
    assert reason in call("POKER_POR_QUE", *arguments)


@pytest.mark.parametrize("function", ["HAND_EQUITY", "HAND_WIN_TIE", "HAND_EQUITY_MARGIN", "NEXT_CARD_EQUITY"])
@pytest.mark.parametrize(("first", "second"), [("AhKh", "QsQd"), ("AK", "QQ+"), ("AhKhQsJs", "9s9d8c7c")])
def test_a_second_hand_given_as_the_board_is_shown_the_right_call(function, first, second):
    reason = call("POKER_WHY", function, first, second)
    assert f'"{second}" went in as the board' in reason
    assert f'={function}({{"{first}";"{second}"}})' in reason


def test_one_player_on_a_real_board_is_only_one_player():
    assert "It needs 2 to 10" in call("POKER_WHY", "HAND_EQUITY", "AhKh", "2c3c4c5d")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("HAND_EQUITY", column("AhKh", "QsQd"), "short deck"), 'board: "short deck" belongs in game, argument 5'),
        (("HAND_EQUITY", column("AhKh", "QsQd"), None, None, "6+"), 'player: "6+" belongs in game, argument 5'),
        (("HAND_COUNT", "flush", "short deck"), "belongs in game, argument 3"),
        (("COUNT_OUTS", "9h4h", "KhJh2c", "flush or better"), "belongs in at_least, argument 4"),
        (("RANGE_BREAKDOWN", "AA", "Kh7h2c", "set"), "belongs in holding, argument 4"),
    ],
)
def test_a_last_argument_typed_too_early_is_told_its_place(arguments, reason):
    assert reason in call("POKER_WHY", *arguments)
