import datetime
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from pokersheets.xlsx.file.archive import unpack, zipped

ICM = [7678.57, 6550, 5771.43]
ROWS = [
    ["Player", "Chips", "Prize"],
    ["Seat Ñ", 2_500_000, 10_000],
    ["Seat B", 1_500_000, 6_000],
    ["Seat C", 1_000_000, 4_000],
]
PLAIN = "".join(",".join(map(str, row)) + "\n" for row in ROWS)
TEXTS = {
    "tabs": PLAIN.replace(",", "\t"),
    "aligned with spaces": PLAIN.replace(",", "    "),
    "markdown": "| Player | Chips | Prize |\n|---|--:|--:|\n"
    + "".join(f"| {a} | {b:,} | ${c:,} |\n" for a, b, c in ROWS[1:]),
    "Spanish, reordered, under a title": "sep=;\nRecuento de fichas;;\nFecha;18/12/2026;\n\nPREMIO (€);FICHAS;Jugador\n"
    "10.000,00 €;2.500.000;Seat Ñ\n;;\n6.000,00 €;1.500.000;Seat B\n4.000,00 €;1.000.000;Seat C\n20.000 "
    "€;5.000.000;Total\n",
    "extra columns and a span of places": "Seat,Name,Chip Count,Stack (BB),Place,Payout\n"
    '1,Seat Ñ,"2,500,000",50,1st,10000\n4,Seat B,1.5M,30,2nd,6000\n7,Seat C,1000k,20,3rd,4000\n,,,,4th - 6th,2000\n',
    "places out of order": "name,stack,place,prize\nSeat Ñ,25,3,4000\nSeat B,15,1,10000\nSeat C,10,2,6000\n",
    "a second table": "Chip counts\nPlayer,Chips\nSeat Ñ,2500000\nSeat B,1500000\nSeat C,1000000\n\nPayouts\n"
    "Puesto,Premio\n1º,10000\n2.º,6000\nTercero,4000\n",
    "a total with no label": PLAIN + ",5000000,20000\n",
    "an average, a total and a remark": PLAIN + "Average stack,1666667,\nTotal:,5000000,\nCounted twice\n",
    "a repeated header": PLAIN.replace("Seat C", "Player,Chips,Prize\nSeat C"),
    "names under an unknown header": PLAIN.replace("Player", "Who"),
    "first and last names": PLAIN.replace("Player", "First name,Last name").replace("Seat ", "Seat,"),
}


def write(content, name="counts.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def write_workbook(change=lambda sheet: None, rows=ROWS):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    change(workbook.active)
    workbook.save("counts.xlsx")
    return "counts.xlsx"


def assert_is_the_worked_example(result):
    assert [(player["name"], player["payout"]) for player in result["players"]] == list(
        zip(["Seat Ñ", "Seat B", "Seat C"], ICM, strict=True)
    )


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_layouts(deal, text):
    assert_is_the_worked_example(deal(write(text)))


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [
        ("utf-8-sig", "\r\n"),
        ("cp1252", "\r\n"),
        ("utf-16", "\r\n"),
        ("utf-16-be", "\n"),
        ("utf-32", "\n"),
        ("mac_roman", "\r"),
    ],
)
def test_encodings(deal, encoding, line_end):
    assert_is_the_worked_example(deal(write(PLAIN.replace("\n", line_end).encode(encoding))))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Иван Петров", "Ольга"]),
        ("gb18030", ["王伟", "李娜"]),
        *(("cp1252", [name, "Ann Lee"]) for name in ("Begoña", "Muñoz", "María", "François", "Íñigo Sáez", "René")),
    ],
)
def test_names_in_the_encodings_of_windows(deal, encoding, names):
    text = f"Player,Chips\r\n{names[0]},5400\r\n{names[1]},3100\r\n"
    assert [player["name"] for player in deal(write(text.encode(encoding)), "--prizes", "10")["players"]] == names


def test_a_row_that_may_be_a_player_must_be_set_apart(deal, refusal):
    assert 'Row 5 ("Big Blind") could be a player' in refusal("deal", write(PLAIN + "Big Blind,50000,\n"))
    assert_is_the_worked_example(deal(write(PLAIN + "\nBig Blind,50000,\n")))


def test_libreoffices_own_format_is_named(refusal):
    with zipfile.ZipFile("counts.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    assert re.search(r"\.ods.*Save As.*\.xlsx", refusal("deal", "counts.ods"))


def with_tab(rows, state="visible"):
    def change(sheet):
        tab = sheet.parent.create_sheet("Other")
        tab.sheet_state = state
        for row in rows:
            tab.append(row)

    return write_workbook(change)


@pytest.mark.parametrize("header", [[], [["Table 2"]], [["Who", "Has"]]])
def test_a_second_tab_of_players(deal, refusal, header):
    rows = [*header, ["Seat D", 700_000], ["Seat E", 300_000]]
    assert re.match(r"Other tab, row \d may be another player.*Seat D", refusal("deal", with_tab(rows)))
    assert_is_the_worked_example(deal(with_tab(rows), "--tab", "Sheet"))
    assert_is_the_worked_example(deal(with_tab(rows, "hidden")))


def test_a_tab_of_blinds(deal):
    rows = [
        ["Level", "Small Blind", "Big Blind", "Minutes"],
        [1, 25, 50, 20],
        ["Break", None, None, 10],
        [2, 50, 100, 20],
    ]
    assert_is_the_worked_example(deal(with_tab(rows)))


def test_a_span_of_places_pays_each(deal):
    result = deal(write("chips,place,prize\n1,1st,100\n1,2nd-4th,40\n1,5th to 8th,20\n1\n1\n"))
    assert result["prizes_left"] == 100 + 3 * 40 + 20


def test_names_of_digits_and_names_like_headers(deal):
    result = deal(write('player,chips\n007,5\n="0042",3\nChips,2\n'), "--prizes", "10")
    assert [player["name"] for player in result["players"]] == ["007", "0042", "Chips"]


def test_options_supply_or_override_what_the_file_has(deal):
    assert_is_the_worked_example(
        deal(write("Seat Ñ\t2500000\nSeat B\t1500000\nSeat C\t1000000"), "--prizes", "10k;6k;4k")
    )
    assert_is_the_worked_example(deal(write(PLAIN.replace("6000", "tbc")), "--prizes", "10k;6k;4k"))
    assert_is_the_worked_example(deal(write(PLAIN.replace("1500000", "?")), "--stacks", "25;15;10"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PLAIN.replace("1500000", ""), 'Row 3: "Seat B" has no stack'),
        (PLAIN.replace("Seat B", ""), "Row 3 has a stack but no name"),
        (PLAIN.replace("1500000", "lots"), 'Row 3, stack: "lots" is not a number'),
        (PLAIN.replace("1500000", "1,500,000"), "Row 3 has more cells than the header"),
        (PLAIN.replace("1500000", "1.500M"), "Row 3, stack"),
        (PLAIN.replace("Seat B", '"Seat B'), "Row 3 has a quotation mark"),
        (PLAIN.replace("6000", ""), "Row 3: The prize for place 2 is empty"),
        (PLAIN.replace("4000", "7000"), "Row 4: The prize for place 3 is more than"),
        (PLAIN + "Total,5100000,\n", "Row 5 says 5,100,000 chips, but the stacks give 5,000,000"),
        (PLAIN + "Total,,21000\n", "Row 5 says the prizes total 21,000"),
        (PLAIN + "\nName,Stack,Seat\nSeat D,5,1\n", "two tables with a stack column: Row 1, and Row 6"),
        (PLAIN.replace("Prize", "Prize (000s)"), 'Row 1: the column "Prize (000s)" may not be'),
        ("name,chips,stack,prize\nA,5,6,7\nB,3,3,2\n", "Row 1: two columns could hold the stack"),
        ("chips,place,prize\n5,1,70\n3,3,30\n", "Row 3: no prize is listed for place 2"),
        ("chips,place,prize\n5,1-2,70\n3,2,30\n", "Row 3: place 2 already has a prize"),
        ("chips,place,prize\n5,1,70\n3,May-08,30\n", 'Row 3: the prize has the place "May-08"'),
        ("chips,place,prize\n5,1-9999999,70\n3\n", "too many places"),
        ("chips,prize\n5,70\n3,30\n2,\n10,\n", "Row 5 is the sum of the stacks above it"),
        ("", "No stacks were found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on", "not text"),
        (b"\xd0\xcf\x11\xe0 old", "old .xls"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
    ids=lambda value: None if len(value) < 60 else "",
)
def test_doubt_names_the_row_and_the_cause(refusal, text, words):
    assert words in refusal("deal", write(text))


@pytest.mark.slow
def test_limits(refusal):
    assert "limit is 20 MB" in refusal("deal", write(b" " * 20_000_001))
    assert "limit is 100,000" in refusal("deal", write("chips\n" + "5\n" * 100_001))
    assert "too long" in refusal("deal", write("chips\n" + "5" * 30_000))
    with (
        zipfile.ZipFile("packed.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("part", "w") as part,
    ):
        for _ in range(201):
            part.write(bytes(1_000_000))
    assert "limit is 200 MB" in refusal("deal", "packed.xlsx")


def test_a_workbook_with_a_title_formulas_and_other_tabs(deal):
    def change(sheet):
        sheet.insert_rows(1, 2)
        sheet["A1"], sheet["B5"] = "Final table", "=1500*1000"
        sheet.append(["Total", "=SUM(B4:B6)"])
        sheet.parent.create_sheet("Notes", 0).append(["Blinds", 25_000])

    assert_is_the_worked_example(deal(write_workbook(change)))


def test_a_formula_saved_as_zero_is_not_a_busted_player(deal):
    path = Path(write_workbook(lambda sheet: sheet.cell(3, 2, "=1500*1000")))
    parts = unpack(path.read_bytes())
    with_zero = {name: re.sub(rb"</f><v ?/>|</f><v></v>", b"</f><v>0</v>", part) for name, part in parts.items()}
    assert with_zero != parts
    path.write_bytes(zipped(with_zero))
    assert_is_the_worked_example(deal(path))


def test_a_name_that_a_spreadsheet_made_a_number(deal):
    assert deal(write_workbook(lambda sheet: sheet.cell(2, 1, 26071985.0)))["players"][0]["name"] == "26071985"


def test_one_of_several_tabs(deal, refusal):
    name = write_workbook(lambda sheet: sheet.parent.copy_worksheet(sheet).cell(2, 2, 5))
    assert "--tab" in refusal("deal", name)
    assert_is_the_worked_example(deal(name, "--tab", "Sheet"))


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("#N/A", "holds the error #N/A"),
        ("=NO_SUCH(1)", "no saved value"),
        (True, "TRUE is not a number"),
        (datetime.date(2026, 1, 2), "is a date"),
    ],
)
def test_a_cell_that_is_no_stack(refusal, cell, words):
    message = refusal("deal", write_workbook(lambda sheet: sheet.cell(3, 2, cell)))
    assert message.startswith("Sheet tab, row 3, stack")
    assert words in message


def test_a_stack_that_lost_its_thousands_in_a_workbook(refusal):
    rows = [["Chips", "Prize"], ["2.500.000", 70], [850, 30]]
    assert "pasted 850.000" in refusal("deal", write_workbook(rows=rows))


def test_a_hidden_player_is_not_paid_in_silence(refusal):
    name = write_workbook(lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True))
    assert "row 3 is hidden" in refusal("deal", name)


def test_a_refusal_in_spanish(refusal):
    message = refusal("deal", write(PLAIN + "Gran total,5100000,\n"), "--lang", "es")
    assert message.startswith("Fila 5 dice 5.100.000 fichas, pero los stacks dan 5.000.000.")


def test_a_number_that_is_merged_over_rows_or_struck_through_is_refused(deal, refusal):
    def saved(change):
        workbook = openpyxl.Workbook()
        for row in (("Player", "Chips", "Prize"), ("Ana", 5000, 500), ("Ben", 3000, 250), ("Cy", 2000, 250)):
            workbook.active.append(row)
        change(workbook.active)
        workbook.save("counts.xlsx")
        return "counts.xlsx"

    assert deal(saved(lambda tab: tab.merge_cells("E1:F2")))["prizes_left"] == 1000
    assert "merged over rows" in refusal("deal", saved(lambda tab: tab.merge_cells("C3:C4")))
    assert "struck through" in refusal("deal", saved(lambda tab: setattr(tab["B3"], "font", Font(strike=True))))


def test_prizes_shown_as_money_are_no_percentages_of_the_pool(deal):
    workbook = openpyxl.Workbook()
    for row in ROWS:
        workbook.active.append(row)
    for cell in workbook.active["C"]:
        cell.number_format = '"$"#,##0'
    workbook.save("counts.xlsx")
    assert [player["payout"] for player in deal("counts.xlsx", "--pool", 20_000)["players"]] == ICM
