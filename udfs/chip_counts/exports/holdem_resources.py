"""The JSON of HoldemResources Calculator: a saved hand, or payout structures."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pokersheets.core import checks
from pokersheets.core.errors import InputError, at_position, shown
from pokersheets.core.language import Text, tr

from ...cells import MOST_ROWS
from ..account import Account, Figure
from ..listing import Entry, Listing, Wanted

_TABLE_SCALE = 100  # The stacks at the table are in hundredths of a chip. Those at other tables are not.
_MOST_NAMED = 10
_MALFORMED = Text("{name} in the JSON is not as HoldemResources writes it. Save it again.")


def read(text: str, wanted: Wanted, account: Account) -> Listing | None:
    if not re.match(r'\s*(?:\{\s*"|\[\s*\{)', text):
        if not re.search(r'"(?:handdata|structures|prizes)" ?:', text):
            return None
        # It was copied from a message, with other lines round it.
        start = max(0, text.find("{"))
        text = "\n" * text.count("\n", 0, start) + text[start : text.rfind("}") + 1]
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        row = getattr(error, "lineno", 1)
        raise InputError(tr("Row {n}: the JSON is damaged or cut short. Save it again.", n=row)) from None
    if not isinstance(saved, dict) or not saved.keys() & {"handdata", "structures", "folders", "prizes"}:
        raise InputError(tr("This JSON is not a hand or payout structure of HoldemResources. Save the counts as CSV."))
    if "handdata" not in saved and wanted.stacks:
        raise InputError(tr("A payout structure has no stacks. It can give the prizes, with --prizes-from."))
    model = _part(saved, "eqmodel", dict)
    players = _players(_part(saved, "handdata", dict), model, account) if wanted.stacks else Listing()
    if wanted.prizes:
        players.prizes.extend(_prizes(_part(model, "structure", dict) or _chosen(saved, wanted.tab)))
    return players


def _part(holder: dict[str, Any], key: str, kind: type) -> Any:
    """Empty if it is missing."""
    if not isinstance(part := holder.get(key) or kind(), kind):
        raise InputError(_MALFORMED.format(name=key))
    return part


def _amounts(holder: dict[str, Any], key: str, scale: int = 1) -> list[Entry]:
    values = _part(holder, key, list)
    checks.count_within_limit(len(values), key, MOST_ROWS)
    labelled = ((value, at_position(key, index)) for index, value in enumerate(values))
    return [Entry(checks.amount(value, where) / scale, where) for value, where in labelled]


def _players(hand: dict[str, Any], model: dict[str, Any], account: Account) -> Listing:
    table, others = _amounts(hand, "stacks", _TABLE_SCALE), _amounts(model, "otherstacks")
    structure = _part(model, "structure", dict)
    notices = [tr("These are the stacks before the hand, in its order of action, and then those of any other tables.")]
    if issued := checks.amount(structure.get("chips") or 0, "chips"):
        # The stacks at other tables are estimates, and colouring up makes a few chips.
        account.states(Figure.CHIPS, issued, tr("The structure"), slack=issued / 200)
    if structure.get("bountyType") == "KO":
        heads = [Entry(structure.get("bounty"), "bounty")] * len(table + others)
    elif heads := _amounts(hand, "bounties"):
        if len(heads) != len(table):
            raise InputError(_MALFORMED.format(name="bounties"))
        if others:
            notices.append(tr("The bounty of each player at another table is the file's average."))
        heads += [Entry(model.get("otheravgbounty"), "otheravgbounty")] * len(others)
    return Listing(stacks=table + others, bounties=heads * any(head.value for head in heads), notices=notices)


def _structures(saved: dict[str, Any]) -> Iterator[dict[str, Any]]:
    folders = [saved]
    for folder in folders:
        if "prizes" in folder:
            yield folder
        inside = _part(folder, "structures", list) + _part(folder, "folders", list)
        folders += [one for one in inside if isinstance(one, dict)]


def _chosen(saved: dict[str, Any], name: str | None) -> dict[str, Any]:
    structures = list(_structures(saved))
    named = [structure for structure in structures if len(structures) == 1 or name == structure.get("name")]
    if structures and len(named) != 1:
        names = ", ".join(shown(structure.get("name", "")) for structure in structures[:_MOST_NAMED])
        raise InputError(tr("Choose one of the file's payout structures with --tab: {names}.", names=names))
    return named[0] if named else {}


def _prizes(structure: dict[str, Any]) -> list[Entry]:
    """A place that is not listed has the prize of the one above it."""
    by_place = {}
    for place, amount in _part(structure, "prizes", dict).items():
        number = checks.whole(int(place) if re.fullmatch(r"[0-9]{1,9}", place) else place, "prizes", 1, MOST_ROWS)
        where = at_position("prizes", number - 1)
        by_place[number] = Entry(checks.amount(amount, where), where)
    if 1 not in by_place:
        raise InputError(tr("The JSON has no prize for first place."))
    ladder = [by_place[1]]
    for number in range(2, max(by_place) + 1):
        ladder.append(by_place.get(number, ladder[-1]))
    return ladder
