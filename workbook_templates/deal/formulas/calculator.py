"""Every part of the night's arithmetic, in the order in which each needs the others."""

from ...kit import Book, Workings
from .amounts import Amounts
from .entries import Room, TypedInputs
from .faults import CellFaults
from .finishers import FinisherCells
from .ladder import LadderCells
from .ledger import Ledger
from .places import Places
from .pot import PotCells
from .prize_pool import PrizePoolCells
from .roster import Roster
from .rules import Rules
from .seats import SeatCells


class Calculator:
    def __init__(self, book: Book, room: Room, *, add_in: bool) -> None:
        self.add_in = add_in
        self.workings = workings = Workings(book)
        self.entries = entries = TypedInputs(workings, room)
        self.rules = rules = Rules(workings, entries)
        self.cell_faults = CellFaults(workings, entries)
        self.roster = roster = Roster(workings, entries)
        self.seats = seats = SeatCells(workings, entries, rules, roster)
        self.pool = PrizePoolCells(workings, entries, rules)
        self.ladder = ladder = LadderCells(workings, entries, rules, self.pool)
        self.finishers = finished = FinisherCells(workings, entries, roster, seats, ladder)
        self.pot = pot = PotCells(workings, entries, seats, ladder.prizes, finished)
        self.places = places = Places(workings, entries, seats, ladder, pot)
        self.amounts = amounts = Amounts(book, workings, entries, seats, pot, places, add_in=add_in)
        self.ledger = Ledger(workings, entries, roster, seats, ladder, finished, pot, places, amounts)
