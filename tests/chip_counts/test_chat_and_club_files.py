"""Counts as they are typed in a chat, and the sheets and payout charts that clubs keep."""

import pytest

from pokersheets.core import InputError
from pokersheets.udfs.chip_counts.listing import Wanted, amounts_of
from pokersheets.udfs.chip_counts.reading import read_text
from support.chip_counts import players, prizes, read

THREE = [("Ana", 5000), ("Ben", 3000), ("Cy", 2000)]
LIST = "Ana: 5000\nBen: 3000\nCy: 2000\n"
TABLE = "Player,Chips\nAna,5000\nBen,3000\nCy,2000\n"


def with_column(header, others, last, stack=900):
    return f"Player,Chips,{header}\nAna,5000,{others}\nBen,3000,{others}\nCy,2000,{others}\nDi,{stack},{last}\n"


@pytest.mark.parametrize(
    "text",
    [
        "Ana 120k, Ben 85k",
        "Ana 120k, Ben 85k\nCy 42k, Di 30k",
        "Ana: 120k / Ben: 85k\nCy: 42k / Di: 30k",
        "Ana 12000 Ben 8500\nCy 4200\nDi 3000",
        "Ana 120k up 20k\nBen 85k down 10k",
        "Ana 40000 + 5000\nBen 12000",
        "Ana (120k) - 30\nBen (80k) - 20",
        "Ana\n5000\nBen\n3000",
    ],
)
def test_a_line_has_one_name_and_one_stack(text):
    with pytest.raises(InputError, match="Row 1 cannot be read as one name and one stack"):
        read(text)


@pytest.mark.parametrize(
    "name", ["Fox 1984", "Agent 007", "50 Cent", "Red 88 Fox", "Ben (30bb)", "Ben (Table 2)", "BB"]
)
def test_digits_and_initials_in_a_name(name):
    assert players(LIST.replace("Ben", name))[1] == (name, 3000)


@pytest.mark.parametrize("body", [LIST, "1. Ana - 5000\n2. Ben - 3000\n3. Cy - 2000\n"])
@pytest.mark.parametrize("line", ["Di: 900 (all in)", "Di 30k approx", "Di - 30k!", "Di: 30k 😬"])
def test_a_stack_with_a_remark_is_not_dropped(body, line):
    with pytest.raises(InputError, match="Row 5"):
        read(f"{body}\n{line}")


def test_a_stack_in_a_sentence_is_not_dropped():
    with pytest.raises(InputError, match="Row 4"):
        read(LIST + "Di is short with 30k")


@pytest.mark.parametrize(
    "line",
    [
        *("Thanks to all 120 who played", "Registration closed with 120 entries", "It was $50 to enter"),
        *("See you in 2027!", "Play resumes at 8", "BB: 400", "Pot: 900", "Guarantee: 5000"),
    ],
)
def test_remarks_and_facts_that_are_set_apart(line):
    assert players(f"{LIST}\n{line}") == THREE


@pytest.mark.parametrize("name", ["Pot", "SB", "BB", "Antes", "Guarantee", "Rake", "Difference", "Prize money"])
def test_a_fact_is_never_dealt_in(name):
    assert players(f"{TABLE}\n{name},400") == THREE
    for text in (f"{TABLE}{name},400", f"{LIST}{name}: 400"):
        with pytest.raises(InputError, match="could be a player or a fact"):
            read(text)


@pytest.mark.parametrize("facts", ["Small Blind,200", "Pot,900", "BB,400", "Ante,50", "SB,200\nBB,400"])
def test_a_fact_just_under_the_header_is_never_dealt_in(facts):
    header, rows = TABLE.split("\n", 1)
    assert players(f"{facts}\n{header}\n{rows}") == THREE
    with pytest.raises(InputError, match="could be a player or a fact"):
        read(f"{header}\n{facts}\n{rows}")


@pytest.mark.parametrize("name", ["SB/BB", "Current blinds", "Blinds/ante", "Ciegas actuales", "Current big blind"])
def test_blinds_by_any_name_are_never_dealt_in(name):
    assert players(f"{TABLE}Next blinds,400") == players(f"{TABLE}\n{name},400") == THREE
    with pytest.raises(InputError, match="could be a player or a fact"):
        read(f"{TABLE}{name},400")


@pytest.mark.parametrize("player", ["Di 140k", "Di: 950", "Di - 14,000 chips", "Di 140k (all in)", "Di 140k 🔥"])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "start",
    [
        *("[22:41, 30/12/2026] Mo: ", "[30/12/2026, 22:41:07] Mo: ", "30/12/2026, 22:41 - Mo: "),
        *("30/12/2026, 22:41 ", "Stacks: Ed 20k, "),
    ],
)
def test_a_player_behind_a_chats_time_or_a_heading_is_never_dropped(start, gap, player):
    for text in (f"{start}{player}\n{gap}{LIST}", f"{LIST}{gap}{start}{player}"):
        with pytest.raises(InputError, match=r"Row \d"):
            read(text)


@pytest.mark.parametrize("message", ["Chip counts", "at the break, level 12", "average 45,000", "blinds 2,000 / 4,000"])
def test_a_chats_first_line_may_be_a_title(message):
    assert players(f"[22:41, 30/12/2026] Mo: {message}\n{LIST}") == THREE


def test_the_chips_expected_are_checked():
    assert players(TABLE + "Total,10000\nExpected,10000\nDifference,0") == THREE
    with pytest.raises(InputError, match="Row 6 says 12,000 chips"):
        read(TABLE + "Total,10000\nExpected,12000")


@pytest.mark.parametrize("line", ["Blinds 2k/4k", "Ciegas 2.000/4.000", "Di: out", "Di: Eliminada"])
def test_lines_that_may_touch_a_list(line):
    assert players(LIST + line) == THREE


@pytest.mark.parametrize(
    ("header", "others", "last"),
    [
        ("Out?", "", "x"),
        ("Eliminated", "No", "Yes"),
        ("Eliminado", "", "sí"),
        ("Active", "TRUE", "FALSE"),
        ("Knocked out by", "", "Ana"),
        ("Finish", "", "4th"),
        ("Status", "Playing", "Out in 4th"),
    ],
)
def test_a_player_who_is_marked_as_out(header, others, last):
    with pytest.raises(InputError, match=r"Row 5 .* a stack"):
        read(with_column(header, others, last))
    assert players(with_column(header, others, last, stack="")) == THREE
    assert players(with_column(header, others, others)) == [*THREE, ("Di", 900)]


def test_out_after_a_name():
    with pytest.raises(InputError, match='Row 5 says "out", but has a stack'):
        read(TABLE + "Di (out),900")


def test_one_amount_below_the_prizes_is_no_list_of_players():
    assert prizes(f"1st 500\n2nd 300\n\n{LIST}") == prizes("1st 500\n2nd 300\n\nEntries: 40") == [500, 300]
    with pytest.raises(InputError, match="Row 4 is among the prizes, but has no place"):
        prizes("1st 500\n2nd 300\n\nBubble 50")


def test_ranks_in_the_column_of_names():
    assert len(players("Player,Chips\n1. Ana,5000\n2. Ben,3000\n3. Cy,2000")) == 3
    with pytest.raises(InputError, match="Row 4 is number 4, but the list has no number 3"):
        read("Player,Chips\n1. Ana,5000\n2. Ben,3000\n4. Cy,2000")


def test_the_chips_now_beside_the_starting_chips():
    assert players("Name,Starting chips,Chips now\nAna,100,5000\nBen,100,3000\nCy,100,2000") == THREE


@pytest.mark.parametrize(
    "text",
    [
        "1st $500\n2nd & 3rd $250",
        "1st $500\n2nd through 3rd $250",
        "1st $500\n2nd-3rd $250 each",
        "1º 500€\n2º y 3º 250€ cada uno",
        "Place,Players,Prize each,Total\n1,1,500,500\n2-3,2,250,500",
        "Place,Total prize\n1,500\n2,250\n3,250",
        "Place,Player,Prize\n1,,500\n2,,250\n3,Di,250",
    ],
)
def test_a_ladder_for_stacks_that_are_typed(text):
    listing = read_text(text, Wanted(stacks=False, players=3))
    assert (amounts_of(listing.prizes, "prize"), listing.names) == ([500, 250, 250], [])


@pytest.mark.parametrize(
    "line", ["2nd, 3rd & 4th $100", "2nd & 4th $100", "2nd and below $100", "2nd - $100 x 2", "Bubble 50", "secnod 300"]
)
def test_a_prize_whose_places_are_unclear(line):
    with pytest.raises(InputError, match="Row 2 is among the prizes"):
        prizes(f"1st $500\n{line}")
    with pytest.raises(InputError, match="Row 6"):
        read_text(f"{LIST}\n1st $500\n{line}", Wanted())


@pytest.mark.parametrize(
    "text",
    [
        "Place,Total prize\n1,500\n2-3,400",
        "Prize,Players\n500,1\n250,2",
        "Premio,Cantidad\n500,1\n250,2",
        "Place,Prize,Winners\n1,500,1\n2,250,2",
    ],
)
def test_a_prize_for_several_players(text):
    with pytest.raises(InputError, match="Row 3 may be a prize for several players"):
        prizes(text)
