import pytest

from pokersheets.core import InputError
from pokersheets.udfs.cells import Percent
from pokersheets.udfs.chip_counts.listing import Wanted, amounts_of
from pokersheets.udfs.chip_counts.reading import read_text
from support.chip_counts import players, prizes, read

BOTH = [("A", 25_000), ("B", 8_200)]
SEATS = "Seat 1: A - 25,000\nSeat 2: B - 8,200\n"
LIST = "A: 25,000\nB: 8,200\n"
TABLE = "Player,Chips\nA,25000\nB,8200\n"
LOBBY = "Rank\tPlayer\tChips\n1\tA\t25,000\n2\tB\t8,200\n"
EXPORT = "Name,Chips,Rank,Prize Winnings\nA,25000,,$0.00\nB,8200,,$0.00\nC,0,3,$50.00\nD,0,4,$0.00\n"


@pytest.mark.parametrize(
    ("text", "notices"),
    [
        ("Harbour Classic 100K\n" + SEATS, []),
        ("Harbour Classic 100K\n" + LIST, []),
        ("Day 2\nChip counts\n" + LIST + "*As counted by the floor.\n", []),
        (LIST + "Next payout: €1,000\n", []),
        (LIST + "Bubble burst at 23:15\n", []),
        (LIST + "\nSmall Blind: 100\nBig Blind: 200\n", []),
        (SEATS + "Seat 3: empty\n\n3. C - $2,000\n", ['Row 5 ("3. C - $2,000") has money, not chips']),
        (LOBBY + "3\tC\t$50\n4\tD\t\n", ['Row 4 ("C") has money', 'Row 5 ("D") is already out']),
        (LOBBY + "3\tC\tfinished\n", ['Row 4 ("C") is already out']),
        (EXPORT, ['Row 4 ("C") is already out', 'Row 5 ("D") is already out']),
        ("Player,Chips,Status\nA,25000,\nC,0,Paid\nB,8200,\nD,,Out\n", ['Row 3 ("C")', 'Row 5 ("D")']),
        ("Player,Chips,Status\nA,25000,In\nB,8200,In\nC,0,Eliminated\nD,0,Eliminated\n", ["Row 4", "Row 5"]),
        ("Player,Chips,Paid\nA,25000,no\nB,8200,0\nC,0,x\n", ['Row 4 ("C") is already out']),
        ("Player,Chips,Paid\nA,25000,yes\nB,8200,yes\n", []),
        (TABLE + "*Play restarts at 2,000/4,000.\n", []),
        (TABLE + "Next pay jump 1,500\n", []),
        (TABLE + "\nFinal Table Payouts\n1st: $9,000\n2nd: $5,000\n", []),
        ("Player,Chips,,\nA,25000,Blinds,400\nB,8200,,\n", []),
        (",Chips\nA,25000\nB,8200\nPayouts,\n1,500\n2,300\n", []),
        ("Player Chips\nA - 25,000 (50 BB)\nB - 8,200 (16 BB)\n", []),
    ],
)
def test_what_is_no_player_is_left_out_and_reported(text, notices):
    assert players(text) == BOTH
    found = read(text).notices
    assert [notice[: len(start)] for notice, start in zip(found, notices, strict=True)] == notices


@pytest.mark.parametrize(
    "name", ["Red Fox 88", "Small Blind", "Big Blind", "ToTaL_4417", "Big Ron", "4815162a", "Pool"]
)
@pytest.mark.parametrize("line", ["{} 14,000", "{} - 14000", "{};14000", "Seat 2: {} (14,000 in chips)", "#1 {}: 14k"])
def test_within_a_shape_a_name_may_be_anything(name, line):
    text = "\n".join(line.format(one) for one in ("A", name, "C"))
    assert players(text) == [("A", 14_000), (name, 14_000), ("C", 14_000)]


def test_one_name_that_reads_as_a_place():
    assert players(TABLE + "49er,900") == [*BOTH, ("49er", 900)]


def test_positions_are_names_at_either_end():
    assert [name for name, _ in players("Small Blind 100\nUTG 9000\nBig Blind 200")] == [
        "Small Blind",
        "UTG",
        "Big Blind",
    ]


def test_colour_codes_and_an_empty_first_column():
    assert players("\x1b[32m" + SEATS.replace("\n", "\x1b[0m\n")) == BOTH
    assert players(",25000\n,8200\n") == [("", 25_000), ("", 8_200)]


def test_an_accent_saved_apart_from_its_letter():
    assert players("N\u0303: 500\nB: 300")[0] == ("Ñ", 500)


def test_a_player_who_has_just_busted_stays():
    assert players("Player,Chips,Place,Prize\nA,25000,1,50\nB,8200,2,30\nC,0,3,20\n") == [*BOTH, ("C", 0)]


def test_many_rows_left_out_give_few_notices():
    notices = read(LOBBY + "".join(f"{rank}\tOut {rank}\t$50\n" for rank in range(3, 103))).notices
    assert notices[5:] == ["Row 9 and later rows: the same, for 100 in all."]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LIST + "C - 900\n", "Row 3 is not a name and a stack like the other players"),
        ("A 900 chips\nB 800 chips\nRed Fox 88 500 chips\n", "Row 3 is not a name and a stack"),
        ("C,\nA,25000\nB,8200\n", "Row 1 is not a name and a stack"),
        ("Saet 9: C - 9OO\n" + SEATS, "Row 1 was not read as a player"),
        (LIST + "C\n", "Row 3 is not a name and a stack"),
        (SEATS + "Seat 3: C - 9OO\n", "Row 3 is not a name and a stack"),
        (LIST + "C: $900\n", "Row 3 has money among chips"),
        (TABLE + "C,$900\n", "Row 4 has money among chips"),
        (LOBBY + "3\tC\t$50\n4\tD\t900\n", "Row 4 has money among chips"),
        (LIST + "\nPayouts\nC: 500\nD: 300\n", "Row 4 starts another list"),
        ("Day 1\nA 5000\nB 3000\nDay 2\nA 6000\nB 2000\n", "Row 4 starts another list"),
        ("Harbour Classic 100K\nA 25,000\nB 8,200\n", "Row 1 could be a title"),
        ("A 25,000\nB 8,200\nPlay resumes with blinds of 4,000\n", "Row 3 could be a title, a note"),
        (TABLE + "3rd,300\n2nd,500\n1st,900\n", "Row 4 looks like the start of the prizes"),
        (TABLE + "Big Blind,5000\n", "Row 4 .* could be a player or a fact"),
        ("Player,Chips\nA,25000\nLevel,900\nB,8200\n", "Row 3 .* could be a player or a fact"),
        ("1. A – $522.394\n2. B – $300.000\n", "Row 1 is a prize or a result, and there are no stacks"),
        ("Place,Prize\n1,500\n", "Row 1 has prizes but no column of stacks"),
        ("Player,Chips,,\nA,5000,C,2000\nB,3000,D,1000\n", "Row 2 has .C 2000. in a column with no header"),
        (
            "Player,Chips,Place,Prize\nA,5000,,\nB,3000,,\nC,900,3,100\n",
            "Row 4 has a finishing place, but also a stack",
        ),
        ("Player,Starting stack\nA,5000\nB,3000\n", "Row 1 is not a name and a stack, nor a known header"),
        ("A,5000,30\nB,3000,40\n", "Row 1 has several numbers"),
        ("A 25 000\nB 1 250 000\n", "Row 1 cannot be read as one name and one stack"),
        ("Player 1\nPlayer 2\n", "Row 1 cannot be read as one name and one stack"),
        ("A 25 BB\nB 3000\n", 'Row 1, stack: "25 BB" is in big blinds'),
    ],
)
def test_doubt_names_the_row_and_the_true_cause(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


@pytest.mark.parametrize(
    "text", ["Player,Chips,Bounty\nA,25000,$50\nB,8200,-\n", "A - 25,000 ($50 bounty)\nB - 8,200\n"]
)
def test_bounties(text):
    assert (players(text), amounts_of(read(text).bounties, "bounty")) == (BOTH, [50, None])


def test_stacks_in_big_blinds_serve_only_where_there_are_no_chips():
    assert players("A 25 BB\nB 12.5bb") == players("Player,Stack (BB)\nA,25\nB,12.5") == [("A", 25), ("B", 12.5)]
    assert players("Player,BB,Chips\nA,50,25000\nB,16,8200") == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "1st: $9,000*\n2nd - 3rd: $5,000\n*With a trophy, says the club.",
        "Final table payouts\n\n9000\n5000\n5000",
        "9,000\n5,000\n5,000",
        "1,9000\n2,5000\n3,5000",
        "1.º: 9.000€\n2.º: 5.000€\n3.º: 5.000€\nTotal: 19.000€",
        "Winner: $9,000\nRunner-up: $5,000\nThird: $5,000",
        "1. A – $9.000\n2. B – $5.000\n3. C – $5.000\n4. D",
        "1st $9,000 (47.4%)\n2nd $5,000 (26.3%)\n3rd $5,000 (26.3%)",
        "Place,Prize (%),Prize\n1,47.4,9000\n2-3,26.3,5000",
        "1st 9000\n2nd 5000\n3rd 5000\n" + TABLE,
        TABLE + "1st: $9,000\n2nd: $5,000\n3rd: $5,000",
        TABLE + "3rd: $5,000\n2nd: $5,000\n1st: $9,000",
        TABLE + "1st: $9,000\n2nd: $5,000\n3rd: $5,000\nEntries,40",
        LOBBY + "1st\t9000\n2nd\t5000\n3rd\t5000",
    ],
)
def test_prizes(text):
    assert prizes(text) == [9000, 5000, 5000]


def test_percentages_stay_percentages():
    ladder = [prize.value for prize in read_text("Place,Prize (%)\n1,70\n2,30", Wanted(stacks=False)).prizes]
    assert (ladder, set(map(type, ladder))) == ([0.7, 0.3], {Percent})
    assert [prize.value for prize in read_text("1st 70%\n2nd 30%", Wanted(stacks=False)).prizes] == ["70%", "30%"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1st: $500\n2nd: $3OO", "Row 2 is among the prizes"),
        ("1st: $500\n2nd: $100 + ticket", "Row 2 is among the prizes"),
        ("1st: $500\n2nd: : $300", "Row 2 is among the prizes"),
        ("Payouts\n500\n3OO\n200", "Row 3 is among the prizes"),
        (TABLE + "\n1st: $500\nBubble: 50", "Row 6 is among the prizes, but has no place"),
        (TABLE + "\n1st: $500\n2nd: $300\nTotal: $900", "Row 7 says the prizes total 900"),
        ("4. D - $500\n5. E - $300", "no prize is listed for place 1"),
        ("1st: $500\n2nd: $300\nTotal: $900", "Row 3 says the prizes total 900"),
        (EXPORT, "only those of players who are out"),
    ],
)
def test_no_prize_is_lost_in_silence(text, words):
    with pytest.raises(InputError, match=words):
        prizes(text)
