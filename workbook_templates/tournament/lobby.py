"""What a lobby shows, for both decision tabs: the players left, the average stack and the tiers of prizes."""

from typing import NamedTuple

from ..kit import (
    AddInStatus,
    Area,
    Book,
    Column,
    Expr,
    Flow,
    Inputs,
    Term,
    Text,
    Workings,
    first_of,
    fx,
    join,
    number_in,
    phrase,
    styles,
)
from ..kit.cell_tests import is_empty, is_whole
from ..kit.styles import CHIPS

MOST_LEFT = 2000
WIDTHS = (7, 8, 12)
_TIERS = 40
_MOST_PLACES = 100_000
_PLACE = styles.WHOLE.but(align="center")
_HOW_MANY = Text(
    "{paid} places are paid, and {seated} players are listed. How many are left in the tournament? Type it under "
    "“Players left”."
)
_TOO_FEW = Text("{seated} players are listed, which is more than “Players left”. How many are left in the tournament?")
_NO_COUNT = Text("An average stack needs the number of players. How many are left in the tournament?")
_NO_AVERAGE = Text("What is the average stack? Type it as the lobby shows it, in the same unit as the stacks.")
_LOW_AVERAGE = Text("That average leaves almost no chips for the other tables. Is it in the same unit as the stacks?")
_HIGH_AVERAGE = Text("That average is over 20 times this table's. Is it the total of the chips, or in another unit?")
_NO_TIERS = Text(
    "Is place {paid} the last that is paid? If so, type {paid} under “To place” beside the last prize. If not, type "
    "where each prize ends."
)
_OPEN_TIER = Text("Where does the prize for place {place} end? Type it under “To place”, even if it is {place}.")


class _ListedPrizes(NamedTuple):
    prizes: Area
    paid: Area
    are_unshared: Expr  # Whether no two places share a prize, and no “To place” says that this is meant.
    open_tier: Area  # Where the first prize starts that follows a tier and has no “To place”, or 0.


class Lobby(NamedTuple):
    prizes: Area  # As the functions take them.
    paid: Area  # The number of places.
    others: Area  # The number of players at other tables.
    other_stack: Area  # Their average.
    question: Area  # What must be settled before any figure is shown, or a blank.

    def settled(self, figure: Term) -> Expr:
        return fx.IF(self.question.eq(""), figure, "")


def decision_tab(
    book: Book, name: Text, widths: tuple[float, ...], title: Text, status_name: str
) -> tuple[AddInStatus, Flow, Flow]:
    """A tab whose top fits a small laptop's screen. Returns its status, the lobby's band and the rest."""
    page = book.tab(name, (*WIDTHS, 1, *widths))
    page.sheet.worksheet.sheet_view.zoomScale = 90
    status = AddInStatus(page, title, status_name)
    for row, points in enumerate((26, 30), start=1):
        Area(page.sheet, row, 1).row_height(points)
    lobby, _, rest = page.split(len(WIDTHS), 1, len(widths))
    return status, lobby, rest


def repeated(count: Term, amount: Term) -> Expr:
    """Such as 45 x 30000.000000. With so many decimals, no language's mark can be taken for one of thousands."""
    return join(count, " x ", fx.FIXED(amount, 6, True))


def are_numbers(cells: Area) -> Expr:
    """Whether each cell is empty or an amount. Testing the cells one by one would be too long a formula for Excel."""
    typed = fx.SUM(*(fx.TRIM(cell).ne("") * 1 for cell in cells))
    return fx.IFERROR(fx.AND(typed.eq(fx.COUNT(cells)), fx.MIN(cells) >= 0, fx.MAX(cells) <= 1e15), False)


def draw_lobby(
    band: Flow, workings: Workings, inputs: Inputs, prefix: str, stacks: Area, example: tuple[int, ...]
) -> Lobby:
    prompt = Text("In the whole tournament, this table included. Leave it empty if they are all listed here.")
    left = inputs.number(
        band,
        f"{prefix}PlayersLeft",
        Text("Players left"),
        None,
        styles.WHOLE,
        lowest=2,
        highest=MOST_LEFT,
        whole=True,
        optional=True,
        prompt=prompt,
    )
    prompt = Text("Of all the players left, as the lobby shows it.")
    average = inputs.number(
        band, f"{prefix}AverageStack", Text("Average stack"), None, CHIPS, positive=True, optional=True, prompt=prompt
    )
    prizes, paid, are_unshared, open_tier = _tiers(band, workings, inputs, prefix, example)
    # A stack that is pasted as text, such as 4k, is a player too.
    seated = workings.cell(
        fx.SUM(*(fx.IF(is_empty(cell), 0, fx.IFERROR(fx.IF(cell.eq(0), 0, 1), 1)) for cell in stacks))
    )
    elsewhere = workings.cell(fx.IF(is_whole(left, 2, MOST_LEFT), left - seated, 0))
    chips = workings.cell(fx.IFERROR(fx.N(average) * fx.N(left) - fx.SUM(stacks), 0))
    inputs.require(fx.OR(elsewhere <= 0, are_numbers(stacks)), Text("Type each stack as a number, with no letters."))
    question = workings.cell(
        first_of(
            (fx.AND(is_empty(left), paid > seated), phrase(_HOW_MANY, paid=paid, seated=seated)),
            (fx.AND(is_empty(left), fx.NOT(is_empty(average))), _NO_COUNT),
            (elsewhere < 0, phrase(_TOO_FEW, seated=seated)),
            (elsewhere.eq(0), ""),
            (is_empty(average), _NO_AVERAGE),
            # The other tables' stacks would be under a twentieth of this one's.
            (fx.IFERROR(20 * chips * seated < elsewhere * fx.SUM(stacks), True), _LOW_AVERAGE),
            (fx.IFERROR(fx.N(average) * seated > 20 * fx.SUM(stacks), False), _HIGH_AVERAGE),
            # A lobby has tiers past the final table, and pays a tenth of the field or more.
            (
                fx.AND(are_unshared, fx.OR(fx.MIN(paid, seated + elsewhere) > 10, 10 * paid < seated + elsewhere)),
                phrase(_NO_TIERS, paid=paid),
            ),
            (fx.AND(open_tier > 0, open_tier < seated + elsewhere), phrase(_OPEN_TIER, place=open_tier)),
            otherwise="",
        )
    )
    others = workings.cell(fx.IF(fx.AND(question.eq(""), chips > 0), elsewhere, 0))
    return Lobby(prizes, paid, others, workings.cell(chips / fx.MAX(others, 1)), question)


def _tiers(band: Flow, workings: Workings, inputs: Inputs, prefix: str, example: tuple[int, ...]) -> _ListedPrizes:
    firsts, typed_lasts, prizes = band.table(
        [
            Column(Text("Place"), _PLACE),
            Column(Text("To place"), styles.input_of(_PLACE)),
            Column(Text("Prize"), styles.input_of(styles.MONEY)),
        ],
        _TIERS,
    )
    prizes.fill(example).named(f"{prefix}Prizes").validate_number()
    prompt = Text("For a prize that several places win, the last of them. Leave it empty for one place.")
    typed_lasts.named(f"{prefix}LastPlaces").validate_number(1, _MOST_PLACES, whole=True, prompt=prompt)
    lasts = workings.block(_TIERS, label="last place")
    # Above the first is the label, which SUM skips.
    starts = workings.column("first place", lambda last: fx.SUM(last.part(row=-1), 1), lasts)
    lasts.fill(
        fx.IF(is_whole(typed, start, _MOST_PLACES), typed, start)
        for typed, start in zip(typed_lasts, starts, strict=True)
    )
    firsts.fill(
        [
            1,
            *(
                fx.IF(fx.AND(is_empty(prizes[row - 1]), is_empty(prizes[row])), "", starts[row])
                for row in range(1, _TIERS)
            ),
        ]
    )
    astray = workings.column(
        "astray",
        lambda typed, start: fx.IF(fx.OR(is_empty(typed), is_whole(typed, start, _MOST_PLACES)), 0, 1),
        typed_lasts,
        starts,
    )
    message = Text("“To place”: the prize that starts at place {place} must end there or at a later place.")
    inputs.require(fx.SUM(astray).eq(0), phrase(message, place=fx.INDEX(starts, fx.MATCH(1, astray, 0))))
    # The places paid are counted here, where a prize such as 1.5k would be passed over.
    inputs.require(are_numbers(prizes), Text("Type each prize as a number, with no letters."))
    missing = workings.listed(
        "missing prize",
        (
            fx.IF(fx.AND(is_empty(prize), fx.COUNT(typed, prizes.part(row, height=_TIERS - row)) > 0), 1, 0)
            for row, (prize, typed) in enumerate(zip(prizes, typed_lasts, strict=True))
        ),
    )
    message = Text("The prize for place {place} is empty. Type it, or clear its “To place” and close any gap.")
    inputs.require(fx.SUM(missing).eq(0), phrase(message, place=fx.INDEX(starts, fx.MATCH(1, missing, 0))))

    def listed(prize: Area, start: Area, last: Area) -> Expr:
        return fx.IF(fx.ISNUMBER(prize), fx.IF(last > start, repeated(last - start + 1, prize), prize), "")

    paying = workings.column(
        "paid to", lambda prize, last: fx.IF(fx.ISNUMBER(prize), fx.IF(prize > 0, last, 0), 0), prizes, lasts
    )
    paid = workings.cell(fx.MAX(paying))
    shared = workings.column(
        "shared", lambda prize: fx.IF(number_in(prize) > 0, fx.COUNTIF(prizes, prize) - 1, 0), prizes
    )
    are_unshared = fx.AND(paid > 0, fx.COUNT(typed_lasts).eq(0), fx.SUM(shared).eq(0))
    # A lobby's tiers only grow. But first prize may be a satellite's seats, with what is left over for the next place.
    is_open = workings.column(
        "tier with no end",
        lambda prize, typed, start: fx.IF(
            fx.AND(number_in(prize) > 0, is_empty(typed), start > lasts[0] + fx.MATCH(start, starts, 0) - 1), 1, 0
        ),
        prizes,
        typed_lasts,
        starts,
    )
    open_tier = workings.cell(fx.IFERROR(fx.INDEX(starts, fx.MATCH(1, is_open, 0)), 0))
    return _ListedPrizes(workings.column("prizes", listed, prizes, starts, lasts), paid, are_unshared, open_tier)
