"""The rules for reading cells, as helper LAMBDAs. One that refuses gives an error value, which propagates.

Only numbers are read as numbers: a spreadsheet's own reading of a text depends on the computer's language.
"""

from pokersheets.core.checks import LARGEST_AMOUNT, SMALLEST_AMOUNT

from .limits import MOST_CELLS

_LARGEST, _SMALLEST = f"{LARGEST_AMOUNT:.0f}", f"{SMALLEST_AMOUNT:.9f}"

_ONE_VALUE = {
    # A blank becomes "", so that it is never taken for 0.
    "CELL": 'LAMBDA(item, IF(ISERROR(item), #VALUE!, IF(ISNUMBER(item), item, IF(TRIM(item) = "", "", item))))',
    "SIZE": "LAMBDA(given, IFERROR(ROWS(given) * COLUMNS(given), 1))",
    # An array of one becomes a plain value. Given an array, Excel's SEQUENCE returns only its first number.
    "ONE": """LAMBDA(given,
        IF(_SIZE(given) > 1, #VALUE!, IF(TYPE(given) = 64, _CELL(INDEX(given, 1, 1)), _CELL(given))))""",
    "IS_OMITTED": 'LAMBDA(item, IF(ISNUMBER(item), item = 0, item = ""))',
    "DEFAULT": "LAMBDA(item, otherwise, IF(_IS_OMITTED(item), otherwise, item))",
    "NUMBER": f"""LAMBDA(item,
        IF(ISNUMBER(item), IF(ABS(item) > {_LARGEST}, #NUM!, item), IF(ISERROR(item), item, #VALUE!)))""",
    "POSITIVE": f"LAMBDA(item, IF(_NUMBER(item) < {_SMALLEST}, #NUM!, item))",
    "AMOUNT": "LAMBDA(item, IF(SIGN(_NUMBER(item)) = 0, 0, _POSITIVE(item)))",
    "PROBABILITY": "LAMBDA(item, IF(OR(_NUMBER(item) < 0, item > 1), #NUM!, item))",
    "WHOLE": """LAMBDA(item, lowest, highest,
        IF(_NUMBER(item) <> INT(item), #NUM!, IF(OR(item < lowest, item > highest), #NUM!, item)))""",
    # Where a chance of 100% makes no sense, a 1 is probably 1% without its sign, so it is refused.
    "NOT_ONE": "LAMBDA(item, IF(_NUMBER(item) = 1, #NUM!, item))",
    # Refuses an amount that looks like a percentage: a bet typed as 75% of a pot of 100 arrives as 0.75.
    "NOT_A_SHARE": "LAMBDA(amount, whole, IF(AND(amount > 0, amount < 1, 100 * amount <= whole), #NUM!, amount))",
}

_RANGES = {
    # A whole column is cut short before any cell of it is read.
    "HEAD": f"""LAMBDA(given, IF(_SIZE(given) <= {MOST_CELLS}, given, LET(
        head, TAKE(given, MIN(ROWS(given), INT({MOST_CELLS} / MIN(COLUMNS(given), {MOST_CELLS}))),
            MIN(COLUMNS(given), {MOST_CELLS})),
        IF(SUM(MAP(head, LAMBDA(item, IF(ISBLANK(item), 0, 1)))) = COUNTA(given), head, #NUM!))))""",
    "CELLS": """LAMBDA(given, IF(_SIZE(given) = 1, _ONE(given), LET(
        head, _HEAD(given),
        IF(ROWS(head) > 0, MAP(head, LAMBDA(item, _CELL(item))), #VALUE!))))""",
    "LAST_ROW": 'LAMBDA(items, MAX(IFERROR(1 * (items <> ""), 1) * SEQUENCE(ROWS(items))))',
    "IS_EMPTY": "LAMBDA(items, _LAST_ROW(items) = 0)",
    # A row or column of amounts, as a column that ends at the last of them.
    "LIST": """LAMBDA(given, IF(IFERROR(MIN(ROWS(given), COLUMNS(given)), 2) > 1, #VALUE!, LET(
        items, TOCOL(_CELLS(given)),
        last, _LAST_ROW(items),
        IF(last = 0, #VALUE!, LET(
            amounts, MAP(TAKE(items, last), LAMBDA(item, IF(item = "", "", _AMOUNT(item)))),
            IF(SUM(_ZEROED(amounts)) >= 0, amounts, #NUM!))))))""",
    "ZEROED": 'LAMBDA(items, IF(items = "", 0, items))',
    "AT": 'LAMBDA(items, position, IF(position > ROWS(items), "", INDEX(items, position, 1)))',
    "TALLY": "LAMBDA(tests, SUM(IF(tests, 1, 0)))",
    "RUNNING_TOTAL": "LAMBDA(amounts, SCAN(0, amounts, LAMBDA(total, amount, total + amount)))",
    # The result for a whole column ends at its last value.
    "RESULT_SIZE": f"LAMBDA(given, items, IF(_SIZE(given) > {MOST_CELLS}, ROWS(items), _SIZE(given)))",
    # `results` has a row for each of the `items` that were read from `given`. A blank item gets a blank row.
    "ROWS_LIKE": """LAMBDA(given, items, results,
        EXPAND(IF(items = "", "", results), _RESULT_SIZE(given, items), COLUMNS(results), ""))""",
    "LIKE": """LAMBDA(given, items, results, IF(ROWS(results) > 0, LET(
        lined_up, _ROWS_LIKE(given, items, results),
        IF(COLUMNS(given) > 1, TRANSPOSE(lined_up), lined_up)), #VALUE!))""",
}

# A function of up to four single values, of which the first few are `needed`, answers for each cell of its ranges.
_CELL_BY_CELL = {
    "FITS": "LAMBDA(given, height, width, OR(_SIZE(given) = 1, AND(ROWS(given) = height, COLUMNS(given) = width)))",
    "SPREAD": "LAMBDA(items, frame, IF(frame > 0, IF(_SIZE(items) = 1, items, TAKE(items, ROWS(frame))), 0))",
    "EACH": f"""LAMBDA(answer, needed, first, second, third, fourth, LET(
        height, IFERROR(MAX(ROWS(first), ROWS(second), ROWS(third), ROWS(fourth)), #VALUE!),
        width, MAX(COLUMNS(first), COLUMNS(second), COLUMNS(third), COLUMNS(fourth)),
        IF(height * width = 1, _ONCE(answer, needed, _ONE(first), _ONE(second), _ONE(third), _ONE(fourth)),
        IF(AND(_FITS(first, height, width), _FITS(second, height, width),
                _FITS(third, height, width), _FITS(fourth, height, width)),
            IF(width > {MOST_CELLS}, #NUM!,
                _MANY(answer, needed, height, width, _CELLS(first), _CELLS(second), _CELLS(third), _CELLS(fourth))),
            #VALUE!))))""",
    "BLANKS": """LAMBDA(needed, first, second, third, fourth,
        (first = "") + (needed > 1) * (second = "") + (needed > 2) * (third = "") + (needed > 3) * (fourth = ""))""",
    "ONCE": """LAMBDA(answer, needed, first, second, third, fourth,
        IF(_BLANKS(needed, first, second, third, fourth) > 0, #VALUE!, answer(first, second, third, fourth)))""",
    "MANY": f"""LAMBDA(answer, needed, height, width, first, second, third, fourth,
        IF(OR(_IS_EMPTY(first), AND(needed > 1, _IS_EMPTY(second)), AND(needed > 2, _IS_EMPTY(third)),
            AND(needed > 3, _IS_EMPTY(fourth))), #VALUE!, LET(
        last, MAX(_LAST_ROW(first), _LAST_ROW(second), _LAST_ROW(third), _LAST_ROW(fourth)),
        frame, SEQUENCE(IF(height * width > {MOST_CELLS}, last, height), width),
        MAP(_SPREAD(first, frame), _SPREAD(second, frame), _SPREAD(third, frame), _SPREAD(fourth, frame),
            LAMBDA(one, two, three, four,
                IF(_BLANKS(needed, one, two, three, four) > 0, "", answer(one, two, three, four)))))))""",
}

PARTS = _ONE_VALUE | _RANGES | _CELL_BY_CELL
