"""Every input of a night, declared once. Its defined name, its cell in the sheet and its option in `deal` follow.

The names are the stored format of the deal sheet: add to them, and never change one.
"""

import datetime
import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from ..language import Text, in_context
from .terms import CENT, Choice, HeadsRule, Method, OddTo, YesOrNo

FORMAT_VERSION = 3
COLOURS = range(1, 9)
BANK_NOTES = range(1, 8)

Value: TypeAlias = str | float | datetime.date | Choice

# The tabs that are typed on. SET_UP is the house's, and is kept from week to week; the others are tonight's.
DEAL, PLAYERS, PRIZES = Text("Deal"), in_context("a tab", "Players"), Text("Prizes")
COUNT, AGREEMENT, SET_UP = in_context("a tab", "Count"), Text("Agreement"), Text("Set-up")

# The headings in `deal --help`.
PLAYERS_PANEL, TERMS_PANEL, SHEET_PANEL = Text("Players and prizes"), Text("Terms"), Text("Deal sheet")
_POOL_PANEL, _EXTRAS_PANEL = Text("The prize pool"), Text("Knockouts and satellites")


class Kind(Enum):
    TEXT = auto()
    DATE = auto()
    MONEY = auto()
    CHANGE = auto()  # Money, of either sign.
    PERCENT = auto()
    CHIPS = auto()
    WHOLE = auto()


@dataclass(frozen=True)
class Option:
    takes: str | None  # The placeholder for its value in --help. None is a flag with no value, and means Yes.
    panel: Text
    help: Text
    flag: str = ""  # Where it is not the input's own name.


@dataclass(frozen=True)
class Input:
    kind: Kind | type[Choice]
    tab: Text
    label: Text
    option: Option | None = None
    remark: Text | None = None
    default: Value | None = None  # What an empty cell means.


PURCHASES = (Text("Entries"), Text("Re-entries"), Text("Rebuys"), Text("Add-ons"))
# The cells of each purchase: how many, the price, the house fee, the bounty and the chips. One option fills all five.
PURCHASE_CELLS = (
    ("Entries", "EntryPrice", "EntryFee", "EntryBounty", "StartingChips"),
    ("ReEntries", "ReEntryPrice", "ReEntryFee", "ReEntryBounty", "ReEntryChips"),
    ("Rebuys", "RebuyPrice", "RebuyFee", "RebuyBounty", "RebuyChips"),
    ("AddOns", "AddOnPrice", "AddOnFee", "AddOnBounty", "AddOnChips"),
)
COUNTS, PRICES, FEES, BOUNTIES, CHIPS = zip(*PURCHASE_CELLS, strict=True)
PRICE_COLUMNS = (
    (Kind.MONEY, Text("Price paid")),
    (Kind.MONEY, Text("Of that, house fee")),
    (Kind.MONEY, Text("Of that, bounty")),
    (Kind.CHIPS, Text("Chips for each")),
)
_PURCHASE_HELP = (Text('How many; price; fee; bounty; chips: "90; 110; 10".'), *[Text("As for --entries.")] * 3)
# The option of an amount fills this cell instead when it is given a percentage.
AS_PERCENT = {"PlayFor": "PlayForPercent", "Tip": "TipPercent"}

CELLS = {
    "Method": Input(
        Method,
        DEAL,
        Text("Method"),
        Option("M", TERMS_PANEL, Text("icm (default), chip-chop, capped-chop, even, blend or negotiated.")),
        default=Method.ICM,
    ),
    "RoundTo": Input(
        Kind.MONEY,
        DEAL,
        Text("Round to"),
        Option("X", TERMS_PANEL, Text("The unit to pay in. By default 0.01.")),
        default=CENT,
    ),
    "PlayFor": Input(
        Kind.MONEY,
        DEAL,
        Text("Left to play for"),
        Option("X", TERMS_PANEL, Text("Money left to play for: 2000, or 10% of the prizes.")),
    ),
    "PlayForPercent": Input(Kind.PERCENT, DEAL, Text("or % of prizes")),
    "Tip": Input(
        Kind.MONEY,
        DEAL,
        Text("Tip or fee"),
        Option("X", TERMS_PANEL, Text("A tip or fee: 200, or 2% of the money shared.")),
    ),
    "TipPercent": Input(Kind.PERCENT, DEAL, Text("or % tip")),
    "Bounties": Input(
        Kind.MONEY,
        DEAL,
        Text("Bounties to share"),
        Option("X", _EXTRAS_PANEL, Text("Bounty money still unpaid. It is shared by chips.")),
    ),
    "CashToPay": Input(
        Kind.MONEY,
        DEAL,
        Text("Cash in hand (a check)"),
        Option("X", TERMS_PANEL, Text("The cash still to pay, as a check on the prizes."), "cash"),
    ),
    "TitleGoesTo": Input(
        Kind.TEXT,
        DEAL,
        Text("Title goes to"),
        Option("NAME", TERMS_PANEL, Text("Who takes the title, if not the chip leader."), "title"),
    ),
    "Checked": Input(Kind.WHOLE, DEAL, Text("Checked")),
    "Event": Input(Kind.TEXT, PRIZES, Text("Event"), Option("TEXT", SHEET_PANEL, Text("The name of the tournament."))),
    "EventDate": Input(
        Kind.DATE, PRIZES, Text("Date"), Option("DATE", SHEET_PANEL, Text("Such as 2026-03-14."), "date")
    ),
    "PrizePool": Input(
        Kind.MONEY,
        PRIZES,
        Text("Prize pool"),
        Option("X", _POOL_PANEL, Text("The prizes are percentages of this."), "pool"),
        Text("Only if Set-up has no prices."),
    ),
    **{
        name: Input(Kind.WHOLE, PRIZES, label, Option("LIST", _POOL_PANEL, help_text))
        for name, label, help_text in zip(COUNTS, PURCHASES, _PURCHASE_HELP, strict=True)
    },
    "AddedToPool": Input(
        Kind.MONEY,
        PRIZES,
        Text("Added to the pool"),
        Option("X", _POOL_PANEL, Text("Money added to the pool, such as a sponsor's."), "added"),
        Text("A sponsor's money."),
    ),
    "HeldFromPool": Input(
        Kind.MONEY,
        PRIZES,
        Text("Held back"),
        Option("X", _POOL_PANEL, Text("Money held back from the pool, such as a league's fund."), "held"),
        Text("A league's fund, or the food."),
    ),
    "SuggestPrizes": Input(
        YesOrNo,
        PRIZES,
        Text("Suggest the prizes"),
        Option(None, _POOL_PANEL, Text("Work out a ladder for the field.")),
        Text("Yes, to have them worked out."),
        YesOrNo.NO,
    ),
    "PlacesPaid": Input(
        Kind.WHOLE,
        PRIZES,
        Text("Places to pay"),
        Option("N", _POOL_PANEL, Text("Suggest a ladder with this many places.")),
        Text("If empty, about 15% of the entries."),
    ),
    "RoundPrizesTo": Input(
        Kind.MONEY,
        PRIZES,
        Text("Round prizes to"),
        Option("X", _POOL_PANEL, Text("For percentages, a suggestion or a save, such as 5 or 10.")),
        Text("Such as 5 or 10."),
    ),
    "SaveAmount": Input(
        Kind.MONEY,
        PRIZES,
        Text("Save for the bubble"),
        Option("X", _POOL_PANEL, Text("A save: one more place is paid this much."), "save"),
        Text("One more place is paid this much."),
    ),
    "SaveFromTop": Input(
        Kind.WHOLE,
        PRIZES,
        Text("Top prizes that pay for it"),
        Option("N", _POOL_PANEL, Text("How many top prizes pay for the save. By default 1."), "save-from"),
        Text("How many. If empty, first prize."),
    ),
    "SaveIsTrial": Input(
        YesOrNo, PRIZES, Text("Only try the save"), None, Text("Yes shows it, but does not pay it."), YesOrNo.NO
    ),
    "AgreementNote": Input(Kind.TEXT, AGREEMENT, Text("Note")),
    **{
        name: Input(kind, SET_UP, Text("{row}, {column}", row=row, column=column))
        for row, (_, *names) in zip(PURCHASES, PURCHASE_CELLS, strict=True)
        for name, (kind, column) in zip(names, PRICE_COLUMNS, strict=True)
    },
    "StaffShare": Input(
        Kind.PERCENT,
        SET_UP,
        Text("Share for staff"),
        Option("X", _POOL_PANEL, Text("The share for staff, such as 3%."), "staff"),
        Text("Of what is left after fees and bounties."),
    ),
    "Guarantee": Input(
        Kind.MONEY,
        SET_UP,
        Text("Guarantee"),
        Option("X", _POOL_PANEL, Text("For the prizes and the bounties together.")),
        Text("For the prizes and the bounties together."),
    ),
    "WholePrizes": Input(
        YesOrNo,
        SET_UP,
        Text("Prizes in whole units"),
        None,
        Text("Yes rounds percentages of the pool, and the share for staff."),
        YesOrNo.NO,
    ),
    "SeatValue": Input(
        Kind.MONEY,
        SET_UP,
        Text("Value of a seat"),
        Option("X", _EXTRAS_PANEL, Text("In a satellite, the prizes of this amount are seats.")),
        Text("In a satellite, the prizes of this amount are seats."),
    ),
    "HeadsRule": Input(
        HeadsRule,
        SET_UP,
        Text("Bounties on the heads"),
        Option("RULE", _EXTRAS_PANEL, Text("apart (default), own or chips.")),
        Text("In a deal. Type each one on the Players tab."),
        HeadsRule.APART,
    ),
    "Blend": Input(
        Kind.PERCENT,
        SET_UP,
        Text("Part of a blend by ICM"),
        Option("X", TERMS_PANEL, Text("The part of a blend that goes by ICM. By default 50%.")),
        Text("For the Blend method. The rest is a chip chop."),
        0.5,
    ),
    "PlayForRoundUp": Input(
        YesOrNo,
        SET_UP,
        Text("Round up the % left in play"),
        Option(None, TERMS_PANEL, Text("The percentage left to play for is a house minimum."), "round-play-for-up"),
        Text("Yes, if that percentage is a house minimum."),
        YesOrNo.NO,
    ),
    "OddTo": Input(
        OddTo,
        SET_UP,
        Text("The odd part goes to"),
        Option("player|tip", TERMS_PANEL, Text("Who gets what is less than one unit.")),
        Text("What is too small to pay in the unit you round to."),
        OddTo.PLAYER,
    ),
    "Currency": Input(
        Kind.TEXT,
        SET_UP,
        Text("Currency"),
        Option("TEXT", SHEET_PANEL, Text("Such as USD.")),
        Text("Such as USD, € or £."),
    ),
    **{f"ChipColour{n}": Input(Kind.TEXT, SET_UP, Text("Colour {n}", n=n)) for n in COLOURS},
    **{f"ChipValue{n}": Input(Kind.CHIPS, SET_UP, Text("Value of colour {n}", n=n)) for n in COLOURS},
    **{f"BankNote{n}": Input(Kind.MONEY, SET_UP, Text("Note or coin {n}", n=n)) for n in BANK_NOTES},
}

NOTES = ("Notes", "Notes2", "Notes3")
CHIP_COUNTS = tuple(f"ChipCount{n}" for n in COLOURS)
# The players who are still in, in any order. The roster and the count by colour are matched to them by name.
TABLE = {
    "Players": Input(
        Kind.TEXT, DEAL, Text("Player"), Option("LIST", PLAYERS_PANEL, Text("In the order of the stacks."), "names")
    ),
    "Stacks": Input(Kind.CHIPS, DEAL, Text("Stack"), Option("LIST", PLAYERS_PANEL, Text('Such as "2.5M; 1.5M; 1M".'))),
    **dict.fromkeys(NOTES, Input(Kind.TEXT, DEAL, Text("Notes"))),
    "Agreed": Input(
        Kind.MONEY,
        DEAL,
        Text("Agreed"),
        Option("LIST", TERMS_PANEL, Text('Negotiated amounts; ICM fills the gaps: "8000;;5500".')),
    ),
}
ROSTER = {
    "Roster": Input(Kind.TEXT, PLAYERS, Text("Player")),
    "RosterBuyIns": Input(Kind.WHOLE, PLAYERS, Text("Buy-ins")),
    "RosterRebuys": Input(Kind.WHOLE, PLAYERS, Text("Rebuys")),
    "RosterAddOns": Input(Kind.WHOLE, PLAYERS, Text("Add-ons")),
    "OutInPlace": Input(
        Kind.WHOLE,
        PLAYERS,
        Text("Out in place"),
        Option("LIST", PLAYERS_PANEL, Text('The places of those who are out: ";;3;4".')),
    ),
    "PaidOut": Input(
        Kind.MONEY, PLAYERS, Text("Was paid"), Option("LIST", PLAYERS_PANEL, Text('What each has been paid: ";;;136".'))
    ),
    "Heads": Input(
        Kind.MONEY,
        PLAYERS,
        Text("Bounty on their head"),
        Option("LIST", _EXTRAS_PANEL, Text("The bounty on each head.")),
    ),
    "Adjust": Input(
        Kind.CHANGE,
        PLAYERS,
        Text("Adjustment"),
        Option("LIST", TERMS_PANEL, Text('On top of the method; the others make it up: "+200;;".')),
    ),
    "BeganHand": Input(
        Kind.CHIPS,
        PLAYERS,
        Text("Began the hand with"),
        Option("LIST", PLAYERS_PANEL, Text('For those out in one hand: ";;4000;9000".')),
    ),
    "TakesSeat": Input(
        YesOrNo,
        PLAYERS,
        Text("Takes a seat"),
        Option("LIST", _EXTRAS_PANEL, Text('If not the largest stacks: "no;;yes".')),
    ),
}
BOUGHT = ("RosterBuyIns", "RosterRebuys", "RosterAddOns")
OWN_TERMS = ("Heads", "Adjust", "BeganHand", "TakesSeat")
COLOUR_COUNT = {
    "CountNames": Input(Kind.TEXT, COUNT, Text("Player")),
    **{name: Input(Kind.CHIPS, COUNT, Text("Colour {n}", n=n)) for n, name in zip(COLOURS, CHIP_COUNTS, strict=True)},
}
LADDER = {
    "Prizes": Input(
        Kind.MONEY,
        PRIZES,
        Text("Prize"),
        Option("LIST", PLAYERS_PANEL, Text('From first place down: "10000; 6000; 4000".')),
    ),
    "PrizePercents": Input(Kind.PERCENT, PRIZES, Text("or % of the pool")),
}
# The lists of a group lie side by side, on the same rows.
GROUPS = (TABLE, ROSTER, COLOUR_COUNT, LADDER)
LISTS = TABLE | ROSTER | COLOUR_COUNT | LADDER
INPUTS = LISTS | CELLS

OPTIONS = {name: one.option for name, one in INPUTS.items() if one.option}


def flag_of(name: str) -> str:
    """The option that fills an input, such as --round-to for RoundTo."""
    return "--" + (OPTIONS[name].flag or re.sub(r"(?<=.)(?=[A-Z])", "-", name).lower())


def group_of(name: str) -> dict[str, Input]:
    return next(group for group in GROUPS if name in group)
