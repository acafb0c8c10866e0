"""The table: who has a stack, and what the count by colour and the roster say of them, by name."""

from typing import Any

from pokersheets.core.deal.inputs import CHIP_COUNTS, COLOURS, ROSTER, TABLE
from pokersheets.core.deal.rulebook.people import COUNT_FAULTS, SEAT_FAULTS
from pokersheets.core.deal.rules import ROWS
from pokersheets.core.deal.terms import YesOrNo

from ...kit import Area, Text, Workings, count_of, each, fx, number_in, phrase
from .entries import TypedInputs, looked_up, position_of, repeats_a_name, row_of
from .labels import are_labels
from .roster import Roster
from .rules import INDEX, Rules, first_message


class SeatCells:
    """`typed_terms` are blank where a term is not given, or the player has finished."""

    def __init__(self, workings: Workings, entries: TypedInputs, rules: Rules, roster: Roster) -> None:
        self._workings, self._entries, self._roster = workings, entries, roster
        column, figure = workings.column, workings.figure
        names, self._keys = entries.typed["Players"], entries.keys("Players")
        self.labels = column(
            "label", lambda row, name: fx.IF(name.eq(""), phrase(Text("Player {n}"), n=row), name), entries.seats, names
        )
        count_keys, count_facts = self._count_by_colour()
        self.by_colour = column(
            "counted by colour", lambda key: looked_up(self.counted, row_of(key, count_keys), ""), self._keys
        )
        typed, colour_stack = entries.values["Stacks"], column("by colour, or 0", number_in, self.by_colour)
        self.has_stack = column(
            "has a stack", lambda *both: fx.COUNT(*both) > 0, entries.typed["Stacks"], self.by_colour
        )
        self.stacks = column("stack", fx.MAX, typed, colour_stack)
        on_roster = column("row of the name on the roster", lambda key: row_of(key, roster.keys), self._keys)
        self.roster_rows = column("the same, if seated", lambda has, row: fx.IF(has, row, 0), self.has_stack, on_roster)
        self.typed_place = column("place, as typed", lambda row: looked_up(roster.place, row), on_roster)
        self.paid = column("was paid", lambda row: looked_up(roster.paid, row), self.roster_rows)
        self.is_finisher = column(
            "has finished",
            lambda has, stack, place: fx.AND(has, stack.eq(0), place > 0),
            self.has_stack,
            self.stacks,
            self.typed_place,
        )
        self.players = figure("players", count_of(self.has_stack))
        self.left = figure("players who have not finished", self.players - count_of(self.is_finisher))
        self.live = figure("players with chips", count_of(self.stacks > 0))
        self.chips_counted = figure("chips counted", fx.SUM(self.stacks))
        self.is_deal = figure("there is a deal", self.players > 0)
        self._take_terms()

        is_repeated = repeats_a_name(workings, self._keys, entries.seats)
        self.facts: dict[str, Any] = {
            INDEX: entries.seats,
            ROWS: dict.fromkeys(TABLE, entries.seats) | dict.fromkeys(ROSTER, self.roster_rows),
            "who": self.labels,
            "is_label": are_labels(workings, names),
            "is_repeated": is_repeated,
            "has_name": entries.has("Players"),
            "has_agreed": entries.has("Agreed"),
            "has_stack": self.has_stack,
            "has_place": each(self.typed_place) > 0,
            "is_typed": entries.has("Stacks"),
            "is_counted": each(self.by_colour).ne(""),
            "typed_stack": typed,
            "by_colour": colour_stack,
            "stack": self.stacks,
            "counts_buy_ins": roster.counts_buy_ins,
            "is_on_roster": each(on_roster) > 0,
            "counted": self.chips_counted,
            "players": self.players,
            "left": self.left,
            "live": self.live,
            "is_finisher": self.is_finisher,
            "agreed": entries.values["Agreed"],
            "adjust": self.terms["Adjust"],
            "has_head": each(self.typed_terms["Heads"]).ne(""),
            "want_seats": count_of(self.typed_terms["TakesSeat"].eq(position_of(YesOrNo.YES))),
            "refuse_seats": count_of(self.typed_terms["TakesSeat"].eq(position_of(YesOrNo.NO))),
        }
        at_the_table = first_message(workings, "faults at the table", rules.stops(SEAT_FAULTS, self.facts))
        self.faults = [*rules.stops(COUNT_FAULTS, count_facts), fx.IF(self.is_deal, at_the_table, "")]

    def _take_terms(self) -> None:
        column, entries = self._workings.column, self._entries
        rows = column("row of their terms", lambda done, row: fx.IF(done, 0, row), self.is_finisher, self.roster_rows)
        self.typed_terms = {
            name: column(f"their {name}", lambda row, typed=entries.typed[name]: looked_up(typed, row, ""), rows)
            for name in ("Heads", "Adjust", "TakesSeat")
        }
        self.terms = {
            name: column(f"their {name}, or 0", lambda row, values=entries.values[name]: looked_up(values, row), rows)
            for name in ("Heads", "Adjust", "BeganHand")
        }

    def _count_by_colour(self) -> tuple[Area, dict[str, Any]]:
        """Works out `counted`, the stack on each row of the count. Returns its names, and its facts."""
        workings, entries, roster = self._workings, self._entries, self._roster
        keys, worth = entries.keys("CountNames"), [entries.number(f"ChipValue{n}") for n in COLOURS]
        typed, counts = ([lists[name] for name in CHIP_COUNTS] for lists in (entries.typed, entries.values))
        chips = fx.SUM(*(column.sliding_row() * value for column, value in zip(counts, worth, strict=True)))
        is_counted = fx.COUNT(*(column.sliding_row() for column in typed)) > 0
        self.counted = workings.block(len(keys), label="stack by colour").fill_down(fx.IF(is_counted, chips, ""))
        is_repeated = repeats_a_name(workings, keys, entries.seats)
        at_table = workings.column("its row at the table", lambda key: row_of(key, self._keys), keys)
        place = workings.column("its place", lambda key: looked_up(roster.place, row_of(key, roster.keys)), keys)
        unvalued = [each(column) * value.eq(0) for column, value in zip(counts, worth, strict=True)]
        return keys, {
            INDEX: entries.seats,
            ROWS: {"CountNames": entries.seats},
            "who": entries.typed["CountNames"],
            "is_counted": each(self.counted).ne(""),
            "has_name": entries.has("CountNames"),
            "is_repeated": is_repeated,
            "unvalued_chips": sum(unvalued[1:], unvalued[0]),
            "has_table": workings.figure("has a table", count_of(entries.has("Players") | entries.has("Stacks")) > 0),
            "is_at_table": each(at_table) > 0,
            "has_place": each(place) > 0,
        }
