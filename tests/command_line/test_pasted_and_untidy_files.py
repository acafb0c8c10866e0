"""Files in which a player or a prize could be dropped or invented with no word said."""

from pathlib import Path

import openpyxl
import pytest

STACKS = [("Seat A", 25_000), ("Seat B", 15_500), ("Seat C", 8_200)]
PLAYERS = "Player,Chips\nSeat A,25000\nSeat B,15500\nSeat C,8200\n"
ONLY_PLAYERS = {
    "spaces": "Seat A 25,000\nSeat B 15,500\nSeat C 8,200\n",
    "colons under a title": "Day 2\nSeat A: 25,000\nSeat B: 15,500\nSeat C: 8,200\n",
    "commas": "Seat A, 25,000\nSeat B, 15,500\nSeat C, 8,200\n",
    "an article": "Final table:\n\n1. Seat A - 25,000 (50 BB)\n2. Seat B - 15,500 (31 BB)\n3. Seat C - 8,200 (16 BB)",
    "a hand history": "".join(f"Seat {n}: {name} ({stack} in chips)\n" for n, (name, stack) in enumerate(STACKS, 1)),
    "a season": "Season 4\n\nSeat A 25,000\nSeat B 15,500\nSeat C 8,200\n",
    "ranks under a title": "Chip counts,,\n1,Seat A,25000\n2,Seat B,15500\n3,Seat C,8200\n",
    "the blinds below": PLAYERS + "\nBig blind,400\nAnte,50\nEntries,45\nPrize pool,900\n",
    "the buy-in above": PLAYERS.replace("Player,Chips", "Buy-in,100\nEntries,45"),
    "a total in other words": PLAYERS + "Total chip count,48700\nAvg. chip stack,16233\n",
    "two tables with subtotals": "Player,Chips\nTable 1,\nSeat A,25000\nSeat B,15500\nSubtotal,40500\n"
    "Table 2,\nSeat C,8200\nTotal table 2,8200\nTotal,48700\n",
    "a gap in aligned columns": "Player   Country   Chips   BB\nSeat A   Peru      25000   50\n"
    "Seat B             15500   31\nSeat C   Chile      8200   16\n",
    "a note like a header": "Player,Chips,Notes\nSeat A,25000,\nSeat B,15500,prize\nSeat C,8200,\n",
}
WITH_PRIZES = {
    "an article": "Recuento de fichas\n\n1. Seat A – 25.000\n2. Seat B – 15.500\n3. Seat C – 8.200\n\n"
    "Premios\n1º 500 €\n2º - 3º 200 €\n",
    "no header": PLAYERS + "\n1st prize,500\n2nd prize,200\n3rd prize,200\n",
    "a title": PLAYERS + "Payouts,\n1,500\n2,200\n3,200\n",
    "amounts": PLAYERS + "Place,Amount\n1,500\n2-3,200\n",
    "from and to": PLAYERS + "From,To,Prize\n1,1,500\n2,3,200\n",
    "places with no header": "Player,Chips,,Prize\nSeat A,25000,1,500\nSeat B,15500,2-3,200\nSeat C,8200,,\n",
    "seats like places": "Player,Chips,Table-Seat,Prize\nSeat A,25000,1-3,500\nSeat B,15500,4-6,200\n"
    "Seat C,8200,7-8,200\n",
    "beside and lower": "Player,Chips,,,\nSeat A,25000,,,\nSeat B,15500,,Place,Prize\nSeat C,8200,,1,500\n,,,2-3,200\n",
    "beside and higher": ",,,Place,Prize\n,,,1,500\nPlayer,Chips,,2,200\nSeat A,25000,,3,200\nSeat B,15500,,,\n"
    "Seat C,8200,,,\n",
    "a total beside a player": "Player,Chips,,Place,Prize\nSeat A,25000,,1,500\nSeat B,15500,,2-3,200\n"
    "Seat C,8200,,Total,900\n",
    "a total beside a prize": "Player,Chips,,Place,Prize\nSeat A,25000,,1,500\nSeat B,15500,,2,200\n"
    "Seat C,8200,,3,200\nTotal,48700,,4,100\n",
}


def write(text):
    Path("counts.txt").write_text(text, encoding="utf-8")
    return "counts.txt"


def stacks_in(result):
    return [(player["name"], player["stack"]) for player in result["players"]]


@pytest.mark.parametrize("text", ONLY_PLAYERS.values(), ids=ONLY_PLAYERS)
def test_players(deal, text):
    assert stacks_in(deal(write(text), "--prizes", "10")) == STACKS


@pytest.mark.parametrize("text", WITH_PRIZES.values(), ids=WITH_PRIZES)
def test_players_and_prizes(deal, text):
    result = deal(write(text))
    assert (stacks_in(result), result["prizes_left"]) == (STACKS, 900)


@pytest.mark.parametrize(
    ("text", "stacks"),
    [
        ("Seat 1,500\nSeat 2,300\n", [("Seat 1", 500), ("Seat 2", 300)]),
        ("Chips\n1,500\n2,300\n", [("Player 1", 1500), ("Player 2", 2300)]),
        ("Player,Chips\nWinner,50\nAnte,20\nTotal Recall,9\n", [("Winner", 50), ("Ante", 20), ("Total Recall", 9)]),
        ("Player,Chips,Notes\nA,5,\nNick,3,prize\nC,2,\n", [("A", 5), ("Nick", 3), ("C", 2)]),
    ],
)
def test_what_only_looks_like_something_else(deal, text, stacks):
    assert stacks_in(deal(write(text), "--prizes", "10")) == stacks


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Player,Chips,Notes\nA,25,500\nB,900\n", "Row 2 seems to have a number split"),
        ("Player Chips Prize\nA 5 000\nB 3 000\n", "Row 2 seems to have a number split"),
        ("Player   Country   Chips   BB\nA   Peru   50   5\nB  30  3\n", "Row 3 has fewer cells"),
        ("A: 25,000\nB: lots\nC: 900\nD: 800\n", "Row 2 is not a name and a stack"),
        ("A 25,000\nB 15,500 31\nC 900\nD 800\n", "Row 2 is not a name and a stack"),
        ("Sunday Special 2026\nA 25,000\nB 900\n", "Row 1 could be a title"),
        ("Harbour 4\n\nA 25,000\nB 900\n", "Row 1 could be a title"),
        (PLAYERS + "\n1,500\n2,300\n", "Row 6 looks like the start of the prizes"),
        (PLAYERS + "Payouts,\n3,200\n2,300\n1,500\n", "Row 5 has one heading over several columns"),
        (PLAYERS + "#,Prize\n2,500\n3,300\n", "no prize is listed for place 1"),
        (PLAYERS + "For,Prize\n1st,500\n2nd,300\nDealers,50\n", 'has the place "Dealers"'),
        (PLAYERS + "Total chip count,50000\n", "Row 5 says 50,000 chips"),
        ("Player,Chips,Status\nA,5,Active\nB,3,Eliminated\n", 'Row 3 says "Eliminated"'),
        ("Players,Chips,Prizes\n2,10,100\n\nName,Stack,Payout\nA,7,70\nB,3,30\n", "two tables"),
        ("Player,Chips,Prize (bounty)\nA,5,50\nB,3,25\n", "may not be the prizes in full"),
        ("Player,Chips,Prize ($K)\nA,5,50\nB,3,25\n", "may not be the prizes in full"),
    ],
)
def test_doubt_is_refused(refusal, text, words):
    assert words in refusal("deal", write(text))


def test_a_merged_title_is_not_the_header_of_the_ranks(deal):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Chip counts"])
    workbook.active.merge_cells("A1:C1")
    for rank, row in enumerate(STACKS, start=1):
        workbook.active.append([rank, *row])
    workbook.save("counts.xlsx")
    assert stacks_in(deal("counts.xlsx", "--prizes", "10")) == STACKS


def test_prizes_shown_as_percentages_are_not_money(refusal, deal):
    workbook = openpyxl.Workbook()
    for row in (["Chips", "Payout"], [5000, 0.7], [3000, 0.3]):
        workbook.active.append(row)
    workbook.active["B2"].number_format = workbook.active["B3"].number_format = "0%"
    workbook.save("counts.xlsx")
    assert "need the prize pool" in refusal("deal", "counts.xlsx")
    assert deal("counts.xlsx", "--pool", "1000")["prizes"] == [700, 300]
