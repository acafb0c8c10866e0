"""Random workbooks, made from the table of trusted functions and from some formulas that are not trusted."""

import datetime
import random
import re

import openpyxl
from openpyxl.utils import get_column_letter
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.table import Table

from pokersheets.xlsx.calculator.checked import forms
from pokersheets.xlsx.calculator.checked.built_ins import BUILT_INS, OPERATORS

ROWS = 9
# The first has no one value to compare, and LibreOffice 7.4 lacks the second. Each has a test of its own.
NOT_AT_RANDOM = {"NOW", "XLOOKUP"}
NEWER = re.compile(r"\b(\w+\.[A-Z.]+|IFNA|IFS|SWITCH|XOR|CONCAT|TEXTJOIN|MAXIFS|MINIFS|DAYS)\(")
WORDS = [
    "Seat A",
    "seat a",
    "Seat B",
    "Seat 10",
    "José",
    "JOSÉ",
    "Ñu",
    "a",
    "b",
    "ab",
    " two  words ",
    "x-1",
    "a.b",
    "o'x",
]
ODD = [
    True,
    False,
    "2",
    "-1.5",
    "1,000",
    "$5",
    "50%",
    "1/2",
    '=""',
    "=NA()",
    "=1/0",
    "TRUE",
    "a*",
    "ß",
    "😀",
    0,
    1,
    -1,
    1e-7,
]
AMOUNTS = [
    0.1,
    0.2,
    0.3,
    4.35,
    0.05,
    1.005,
    2.675,
    2.5,
    -2.5,
    0.5,
    100.1,
    200.2,
    -300.3,
    1234.5,
    7678.57,
    1e6,
    0,
    33.33,
]
FORMATS = ["0", "0.00", "#,##0", "#,##0.00", "0%", "0.0%", "$#,##0.00", "€0.0", "00", "000", "# ?/?", "0.0E+0", "yyyy"]
FORMATS += ["yyyy-mm-dd", "yyyy-mm", "dd/mm/yyyy", "m/d/yy", "d mmm yyyy", "mmmm yyyy", "mmm", "mmmm", "ddd", "dddd"]
UNTRUSTED = [
    "SUM(MMULT({1,2},{3;4}))",
    "_xlfn.AGGREGATE(14,6,Data!F1:F3/(Data!F1:F3>0),1)",
    "SUMIF(Data!F1:F5,2,Data!B1)",
    'INDIRECT("Data!R1C1",FALSE)',
    'DATEVALUE("2026-01-02")',
    "MATCH(1E+99,Data!D1:D9)",
    "LOOKUP(2,1/(Data!F1:F9>1),Data!A1:A9)",
    "SUM(Data:Table!A2)",
    "SUM(Data!A1:B3 Data!B2:C4)",
    "SUM((Data!A1,Data!A2))",
    "GEOMEAN(Data!A1:A3)",
]
NUMBERS, WORD_COLUMN, ANY = "ABFG", "C", "ABCDEFGH"


class RandomWorkbook:
    """Data!A is in order, B is money, C names, D anything, E dates, F small numbers, G sums with noise, H logical."""

    def __init__(self, seed, columns, data_rows=ROWS):
        self._data_rows = data_rows
        self.random = random.Random(seed)
        self.workbook = openpyxl.Workbook()
        self.formulas = {}
        self._earlier = []
        self._arrays = False
        self._fill_data()
        plain, arrays = self.workbook.create_sheet("Plain"), self.workbook.create_sheet("Array's tab")
        for column in range(1, columns + 1):
            letter = get_column_letter(column)
            for row in range(1, ROWS + 1):
                plain[f"{letter}{row}"] = self.formulas["Plain", row, column] = self._formula()
            self._arrays = True
            for row in (1, 4, 7):
                arrays[f"{letter}{row}"] = ArrayFormula(f"{letter}{row}:{letter}{row + 2}", text := self._formula())
                self.formulas |= {(arrays.title, row + below, column): text for below in range(3)}
            self._arrays = False
            self._earlier.append(letter)

    def _fill_data(self):
        pick, between = self.random.choice, self.random.randint
        data = self.workbook.active
        data.title = "Data"
        ordered = sorted(between(0, 12) for _ in range(self._data_rows))
        columns = [
            lambda row: ordered[row - 1],
            lambda _: pick([*AMOUNTS, None, None, between(-99_999, 99_999) / 100]),
            lambda _: pick([*WORDS, None]),
            lambda _: pick([*ODD, None, None, 3, "a"]),
            lambda _: datetime.datetime(2024, 1, 1) + datetime.timedelta(between(0, 800), minutes=between(0, 1400)),
            lambda _: pick([0, 1, 1, 2, 2, 3, 4, 5, None]),
            lambda _: pick(["=0.1+0.2", "=100.1+200.2", "=4.35*100", "=1/3", "=1.1*3", 0.3, 300.3, 2, '=""', "a"]),
            lambda _: pick([True, False, None]),
        ]
        for column, value in enumerate(columns, 1):
            for row in range(pick([1, 1, 1, 2]) if column > 1 else 1, self._data_rows + between(-1, 1)):
                data.cell(row, column, value(row))
        table = self.workbook.create_sheet("Table")
        for row in [["Name", "Chips"], *([pick(WORDS), between(1, 9)] for _ in range(ROWS - 1))]:
            table.append(row)
        table.add_table(Table(displayName="Players", ref=f"A1:B{ROWS}"))
        for name, text in {"Stacks": "Data!$A$1:$A$9", "Rate": "0.25", "Total": "SUM(Stacks)"}.items():
            self.workbook.defined_names[name] = DefinedName(name, attr_text=text)

    def _formula(self):
        text = self._call(self.random.choice([0, 0, 1, 2]))
        if self._chance(0.15):
            text = f'IFERROR({text},"none")'
        return "=" + NEWER.sub(r"_xlfn.\1(", text).replace("_xlfn._xlfn.", "_xlfn.")

    def _chance(self, share):
        return self.random.random() < share

    def _call(self, depth, names=None):
        pick = self.random.choice
        if not names and self._chance(0.04):
            return pick(UNTRUSTED)
        if not names and self._chance(0.2):
            sign = pick(list(OPERATORS))
            left, right = (self._argument(sign, form, depth) for form in OPERATORS[sign].forms)
            return pick([f"({left}{sign}{right})"] * 6 + [f"(-{left}{sign}{right}%)", f"({left}{sign}{right}-{left})"])
        name = pick(names or sorted(BUILT_INS.keys() - NOT_AT_RANDOM))
        built_in = BUILT_INS[name]
        count = len(built_in.forms) + pick(range(-built_in.optional, 1)) + built_in.repeats * pick([0, 0, 1, 2])
        rows = self._rows()
        arguments = [self._argument(name, form, depth, rows) for form in built_in.forms_for(count)]
        return f"{name}({','.join(self._suited(name, arguments, rows))})"

    def _suited(self, name, arguments, rows):
        """Arguments that fit together more often than chance would have them."""
        pick, between = self.random.choice, self.random.randint
        if name == "FIND":  # LibreOffice cannot find an empty text, as the manual says.
            return [pick(['"a"', '"é"', '" "', '"e"', "1"]), *arguments[1:]]
        if self._chance(0.15):
            return arguments
        if name == "SEARCH":
            return [pick(['"A"', '"É"', '"s"', '"e"', '"."']), self._cell("C"), *arguments[2:]]
        if name.endswith(("IF", "IFS")) and name not in ("IF", "IFS") and self._chance(0.5):
            pair = [self._area(pick("AF"), rows), pick(['">0"', "2", '"<>1"', '"<=3"'])]
            amounts = [] if name.startswith("COUNT") else [self._area(NUMBERS, rows)]
            if self._chance(0.3):  # On another tab and other rows.
                pair, amounts = (
                    [pick(["Data!F5:F24", "Table!B5:B24", "Data!Z5:Z24"]), pick([pair[1], '""', '"<>"'])],
                    ["Data!A1:A20"] * len(amounts),
                )
            return amounts + pair if name.endswith("S") else pair + amounts
        if name == "INDIRECT":
            return [f'"{self._area(ANY, rows) if self._arrays else self._cell(ANY)}"']
        if name == "OFFSET":
            return [
                self._cell(ANY),
                *map(str, [between(0, 2), between(0, 2), between(1, 3) if self._arrays else 1, 1]),
            ][: len(arguments)]
        if name == "VLOOKUP":
            return [
                arguments[0],
                self._area(pick(["A:C", "A:D", "C:F", "F:H"]), rows),
                str(between(1, 3)),
                *arguments[3:],
            ]
        if name == "HLOOKUP":
            return [
                arguments[0],
                pick(["Data!A1:H3", '{1,2,5;"a","b","c"}', "Data!A2:B4"]),
                str(between(1, 2)),
                *arguments[3:],
            ]
        if name.startswith("RANK"):
            return [self._cell(letter := pick(NUMBERS)), self._area(letter, rows), *arguments[2:]]
        if name == "LOOKUP":
            return [arguments[0], self._area("A", rows), *arguments[2:]]
        if name == "INDEX" and len(arguments) == 3:
            return [self._area("A:D", rows), pick("01234"), pick("01234")]
        if name == "HYPGEOM.DIST":
            return [str(between(0, 3)), str(between(3, 7)), str(between(3, 20)), str(between(20, 52)), arguments[4]]
        return arguments

    def _rows(self):
        top = self.random.randint(1, 4)
        if self._chance(0.15) and not self._arrays:  # LibreOffice is slow with them in an array.
            return "", ""
        return self.random.choice(
            [(1, ROWS), (1, self._data_rows), (1, self._data_rows + 20), (top, top + 2), (top, top + 4), (top, top)]
        )

    def _area(self, letters, rows):
        left, right = letters.split(":") if ":" in letters else [self.random.choice(letters)] * 2
        return f"Data!{left}{rows[0]}:{right}{rows[1]}"

    def _cell(self, letters):
        return f"Data!{self.random.choice(letters)}{self.random.randint(1, ROWS)}"

    def _range(self, name, form, depth, rows):
        pick = self.random.choice
        if name == "SUMPRODUCT" and not rows[0]:
            rows = (1, ROWS)
        if form.lone and self._chance(0.25):
            return self._number(depth)
        if self._chance(0.75):
            return self._area(pick([NUMBERS, NUMBERS, ANY, ANY, "A", "C", "F:G"]), rows)
        rows = rows if rows[0] else (1, ROWS)
        one, other = self._area(NUMBERS, rows), self._area(ANY, rows)
        ranges = [
            "Stacks",
            "Players[Chips]",
            "{1;2;2;5}",
            '{3,"a",-1}',
            "OFFSET(Data!A2,1,1,3,1)",
            'INDIRECT("Data!F1:F9")',
        ]
        ranges += ["Data!A1:INDEX(Data!A1:A9,4)", f"INDEX({self._area('A:C', rows)},0,2)", f"IF(Data!H1,{one},{other})"]
        ranges += [f"CHOOSE(2,{one},{other})", "Data!2:2"]
        arrays = [
            f"({one}>1)*{self._area('AF', rows)}",
            f"--({other}={self._value(0)})",
            f"IF({one}>1,{one})",
            f"{one}*2",
        ]
        arrays += [
            f"IFERROR({other}*1,0)",
            f"LEN({other})",
            f"ROW({one})",
            f"COUNTIF({other},{other})",
            f"--ISNUMBER({other})",
        ]
        return pick(arrays if (self._arrays or name == "SUMPRODUCT") and self._chance(0.7) else ranges + arrays[:4])

    def _argument(self, name, form, depth, rows=None):
        pick, between = self.random.choice, self.random.randint
        if isinstance(form, forms.RangeForm):
            return self._range(name, form, depth, rows)
        if self._chance(0.12):
            return self._value(depth)
        if self._chance(0.25 if self._arrays else 0.03):
            is_text = "text" in getattr(form, "__name__", "") and form is not forms.not_text
            return self._area(pick([ANY, WORD_COLUMN if is_text else "AF"]), (1, 3) if self._arrays else (1, ROWS))
        if isinstance(form, forms.Between):
            if form.highest > 2e6 and form.lowest > 1:
                return self._cell("E") if form.fractions == "cut" else f"INT({self._cell('E')})"
            low, high = (
                (form.lowest, form.highest) if self._chance(0.2) else (max(form.lowest, -2), min(form.highest, 6))
            )
            low, high = (low, high) if low < high else (form.lowest, form.lowest + 100)
            high = min(high, low + 2000)
            return repr(round(self.random.uniform(low, high), 3 if form.fractions == "kept" else pick([0] * 9 + [1])))
        match form:
            case forms.condition:
                return pick(["TRUE", "FALSE", "0", "1", self._cell("FH"), f"{self._number(depth)}>1"])
            case forms.criterion:
                sign = pick(["", "", "=", "<>", "<", ">", "<=", ">="])
                literal = pick([*WORDS, "1", "2", "0.3", "0", "30%", "", "", "*", "Seat*", "*a*", "jos*", "?"])
                return pick([f'"{sign}{literal}"'] * 3 + [f'"{sign}"&{self._cell(ANY)}', self._cell(ANY), "2", "TRUE"])
            case forms.key:
                return pick([self._cell(ANY), self._cell("AC"), str(between(0, 12)), "2.5", self._text(0)])
            case forms.text_format:
                return f'"{pick(FORMATS)}"'
            case forms.subtotal_kind:
                return str(between(1, 9) + pick([0, 100]))
            case forms.whole_number:
                return pick([self._cell("AF"), str(between(-1, 6))])
            case forms.moment:
                return pick([self._cell("E"), "0.75", f"TIME({between(0, 23)},{between(0, 59)},{between(0, 59)})"])
            case forms.true_number if name == "TEXT":
                return pick([self._cell("E"), self._number(depth)])
            case forms.number | forms.true_number:
                return self._number(depth)
            case forms.plain | forms.anything | forms.branch | forms.number_text:
                return self._value(depth)
        return self._text(depth)

    def _number(self, depth):
        pick = self.random.choice
        if depth and self._chance(0.5):
            return self._call(depth - 1, pick([None, ["SUM", "ROUND", "MAX", "COUNTIF", "INDEX", "IF", "MATCH"]]))
        if self._earlier and self._chance(0.1):
            cell = f"Plain!{pick(self._earlier)}{self.random.randint(1, ROWS)}"
            return pick(
                [f"IFERROR({cell}+0,0)", f'IFERROR(INDIRECT("{cell}")+0,0)', f"IFERROR(OFFSET({cell},0,0)+0,0)"]
            )
        return pick([self._cell(NUMBERS), self._cell("B"), repr(pick(AMOUNTS)), pick("1237"), pick(["Rate", "Total"])])

    def _text(self, depth):
        pick = self.random.choice
        if depth and self._chance(0.4):
            return self._call(depth - 1, ["LEFT", "UPPER", "CONCATENATE", "TEXT", "IF", "VLOOKUP"])
        return pick([self._cell("C"), self._cell("BC"), f'"{pick(WORDS)}"', f'"{pick(["a", "e", " ", "", "É"])}"'])

    def _value(self, depth):
        pick = self.random.choice
        odd = pick(["TRUE", '""', '"2"', "NA()", "#N/A", "1/0", "Players[[#This Row],[Chips]]"])
        return pick([self._number(depth), self._text(depth), self._cell(ANY), self._cell("D"), odd])
