import re

import pytest

from pokersheets.core import InputError
from pokersheets.udfs import call

FIVE = {
    **{"Straight flush": 40, "Four of a kind": 624, "Full house": 3744, "Flush": 5108, "Straight": 10200},
    **{"Three of a kind": 54912, "Two pair": 123552, "Pair": 1098240, "High card": 1302540},
}
SEVEN = [41584, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460]
IN_FLUSHES, IN_STRAIGHTS = "straight flushes left among the flushes", "straight flushes left among the straights"
NO_WHEEL, WRAP = "A-2-3-4-5 left out of the straights", "straights that wrap round the ace"
MISTAKES = [
    ({"Flush": 40}, "is 40 over", IN_FLUSHES),
    ({"Straight": 40}, "is 40 over", IN_STRAIGHTS),
    ({"Flush": 40, "Straight": 40}, "is 80 over", f"{IN_FLUSHES}, and {IN_STRAIGHTS}"),
    ({"Straight": -1020}, "is 1,020 short", NO_WHEEL),
    ({"Straight": 3060}, "is 3,060 over", WRAP),
    ({"Straight flush": -4}, "is 4 short", "royal flushes left out"),
    ({"Straight flush": -4, "Straight": -1020}, "is 1,024 short", NO_WHEEL),
    ({"Straight": -980}, "is 980 short", f"{IN_STRAIGHTS}, and {NO_WHEEL}"),
    ({"Flush": 40, "High card": -40}, "cancel", IN_FLUSHES),
    ({"Straight flush": -4, "Flush": 4, "Straight": -1020, "High card": 1020}, "cancel", NO_WHEEL),
    ({"Straight flush": 12, "Flush": -12, "Straight": 3060, "High card": -3060}, "cancel", WRAP),
    ({"Flush": 5092, "Straight": -5092}, "cancel", "the rows for flush and straight swapped"),
]


def check(values, cards=None):
    return call("HAND_TABLE_CHECK", values if isinstance(values, str) else [list(values)], cards)


def off_by(errors):
    return [count + errors.get(name, 0) for name, count in FIVE.items()]


def percent(counts, decimals, total=2_598_960):
    return [round(100 * count / total, decimals) for count in counts]


def named_rows(verdict):
    return re.findall(r"(?:Wrong:|;) ([A-Z][a-z ]+) is ", verdict)


@pytest.mark.parametrize(
    ("values", "cards"),
    [
        (FIVE.values(), 5),
        (SEVEN, 7),
        ([4, 36, *list(FIVE.values())[1:]], 5),
        (percent(FIVE.values(), 4), 5),
        ([count / 2_598_960 for count in FIVE.values()], 5),
        ([float(f"{count / 133_784_560:.3g}") for count in SEVEN], 7),
        ("0.0032%; 0.0279%; 0.168%; 2.60%; 3.03%; 4.62%; 4.83%; 23.5%; 43.8%; 17.4%", 7),
        ("0,0015; 0,024; 0,144; 0,197; 0,392; 2,113; 4,754; 42,257; 50,118", 5),
        ([40, 624, "3.744", "5,108", "10 200", "54.912", "123.552", "1.098.240", "1,302,540"], 5),
    ],
)
def test_right_tables(values, cards):
    assert check(values, cards) == f"OK: every row is right for {cards} cards."


@pytest.mark.parametrize(("errors", "total", "reason"), MISTAKES)
def test_the_usual_mistakes_in_counts(errors, total, reason):
    verdict = check(off_by(errors))
    assert named_rows(verdict) == list(errors)
    assert total in verdict
    assert verdict.endswith(f"Likely mistake: {reason}.")


@pytest.mark.parametrize(("errors", "total", "reason"), MISTAKES)
def test_the_usual_mistakes_in_percentages_of_either_total(errors, total, reason):
    counts = off_by(errors)
    assert named_rows(check(f"{value:.5f}%" for value in percent(counts, 5))) == list(errors)
    for out_of in (2_598_960, sum(counts)):
        assert check(percent(counts, 5, out_of)).endswith(f"Likely mistake: {reason}.")


@pytest.mark.parametrize("row", FIVE)
def test_one_hand_too_many_in_any_row_is_found_and_no_reason_is_made_up(row):
    verdict = check(off_by({row: 1}))
    assert named_rows(verdict) == [row]
    assert "Likely" not in verdict


def test_a_table_for_other_cards_or_upside_down():
    assert check(FIVE.values(), 7) == "Wrong: this is a 5-card table, given for 7 cards."
    assert check(percent(off_by({"Flush": 40}), 4), 7) == "Wrong: this is a 5-card table, given for 7 cards."
    assert check(SEVEN) == "Wrong: this is a 7-card table, given for 5 cards."
    assert "upside down" in check(reversed(FIVE.values()))


def test_straight_flushes_counted_twice_among_seven_cards():
    assert check([*SEVEN[:3], SEVEN[3] + SEVEN[0], *SEVEN[4:]], 7).endswith(f"{IN_FLUSHES}.")


def test_a_coarse_table_says_what_it_cannot_show():
    verdict = check(percent(off_by({"Flush": 40}), 2))
    assert verdict.startswith("OK")
    assert f"too coarse to show {IN_FLUSHES}" in verdict
    assert NO_WHEEL not in verdict
    assert check(percent(off_by({"Straight": -1020}), 2)).endswith(f"Likely mistake: {NO_WHEEL}.")


def test_text_keeps_the_zeros_that_show_its_precision():
    table = "0.0015%; 0.0240%; 0.1441%; {}; 0.3925%; 2.1128%; 4.7539%; 42.2569%; 50.1177%"
    assert check(table.format("0.2%")).startswith("OK")
    assert check(table.format("0.2000%")) == "Wrong: Flush is 0.2000% and should be 0.1965%."


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (SEVEN[:8], "needs 9"),
        ([*FIVE.values(), 2_598_960], "looks like the total"),
        (["Count", *FIVE.values()], "position 1"),
        ([0] * 9, "total 0"),
        ([1] * 9, "total 9"),
        ([-40, *SEVEN[1:]], "negative"),
    ],
)
def test_what_is_not_a_table(values, message):
    with pytest.raises(InputError, match=message):
        check(values)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (
            [40, 624, 3.744, 5.108, 10.2, 54.912, 123.552, "1.098.240", "1.302.540"],
            r"position 3: 3\.744 is not a count",
        ),
        ([64973, 4164, 693.17, 507.8, 253.8, 46.33, 20.04, 1.37, 0.995], "Odds cannot be checked"),
        (["Count", *FIVE.values()], "If it is a heading"),
    ],
)
def test_a_right_table_that_cannot_be_read_is_not_called_wrong(values, message):
    with pytest.raises(InputError, match=message):
        call("HAND_TABLE_CHECK", [values])
