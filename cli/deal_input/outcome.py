"""The result of a draft: what can be paid, or why nothing can."""

from typing import NamedTuple

from pokersheets.core.deal.ladder import prize_ladder
from pokersheets.core.deal.night import Night
from pokersheets.core.deal.prize_pool import prize_pool
from pokersheets.core.deal.reckoning import Reckoning, reckon
from pokersheets.core.deal.rules import Stop, check_number
from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import tr
from pokersheets.udfs.chip_counts.listing import Entry

from .draft import EMPTY, Draft
from .values import read_night


class Outcome(NamedTuple):
    night: Night
    reckoning: Reckoning


def outcome_of(draft: Draft, *, checked: bool = False) -> Outcome:
    """Refuses whatever would stop the sheet. `checked` confirms the likely slips, in the draft too."""
    try:
        _record_finishers(draft)
        reckoning = reckon(read_night(draft))
    except Stop as stop:
        raise Stop(draft.placed(stop), stop.at, stop.row) from stop
    if checked and reckoning.doubts:
        draft.cells["Checked"] = Entry(float(check_number(reckoning.doubts)), "--checked")
    elif not reckoning.is_confirmed:
        doubts = (draft.placed(doubt.stop) for doubt in reckoning.doubts)
        raise InputError(" ".join([*doubts, tr("If all that is right, add --checked.")]))
    if draft.notices:
        earlier = draft.cells.get("AgreementNote", EMPTY).value or ""
        notices = (notice for notice in draft.notices if notice not in str(earlier))
        draft.cells["AgreementNote"] = Entry(" ".join([str(earlier), *notices]).strip(), "")
    return Outcome(read_night(draft), reckoning)


def _record_finishers(draft: Draft) -> None:
    """The site has paid those who went out in a hand history's last hand.

    They go on the roster unless it would then lack someone who was paid before them, whom the file does not name.
    """
    finishers, draft.finishers = draft.finishers, {}
    if not finishers:
        return
    night, places = read_night(draft), sorted(finishers.values())
    ladder = prize_ladder(night, prize_pool(night)).prizes.tolist()
    if len(ladder) <= places[-1] and len(set(places)) == len(places):
        people = [Entry(name, "") for name in finishers]
        draft.put_on_roster("OutInPlace", people, [Entry(place, "") for place in finishers.values()])
        paid = [sum(ladder[place - 1 : place]) or None for place in finishers.values()]
        draft.put_on_roster("PaidOut", people, [Entry(amount, "") for amount in paid])
    else:
        draft.notices += [
            tr("{name} went out in place {place}, and is not in the deal.", name=shown(name), place=place)
            for name, place in finishers.items()
        ]
