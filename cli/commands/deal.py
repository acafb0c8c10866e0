"""`pokersheets deal`."""

import inspect
from pathlib import Path
from typing import Annotated

from pokersheets.core import InputError
from pokersheets.core.deal.inputs import OPTIONS, PLAYERS_PANEL, SHEET_PANEL, TERMS_PANEL, flag_of
from pokersheets.core.language import Text, tr

from ..files import Force, refuse_to_replace
from ..options import AsJson, Lang, argument, option


def deal(
    file: Annotated[
        Path | None, argument(Text("Chip counts, a hand history or a saved deal sheet; - for standard input."), "FILE")
    ] = None,
    prizes_from: Annotated[
        Path | None, option(Text("A second file, with the prizes."), metavar="FILE", panel=PLAYERS_PANEL)
    ] = None,
    tab: Annotated[
        str | None,
        option(Text("The tab or structure to read, if FILE has several."), metavar="NAME", panel=PLAYERS_PANEL),
    ] = None,
    before_hand: Annotated[
        bool, option(Text("Of a hand history, the stacks before its last hand."), "--before-hand", panel=PLAYERS_PANEL)
    ] = False,
    checked: Annotated[
        bool, option(Text("The figures that look like a slip are right."), "--checked", panel=TERMS_PANEL)
    ] = False,
    out: Annotated[
        Path | None, option(Text("By default deal.xlsx, or the next free name."), metavar="FILE", panel=SHEET_PANEL)
    ] = None,
    new_night: Annotated[
        bool, option(Text("Keep only the set-up of a saved sheet."), "--new-night", panel=SHEET_PANEL)
    ] = False,
    add_in: Annotated[bool, option(Text("Take the ICM from the add-in."), "--add-in", panel=SHEET_PANEL)] = False,
    no_sheet: Annotated[bool, option(Text("Only print."), "--no-sheet", panel=SHEET_PANEL)] = False,
    lang: Lang = None,
    as_json: AsJson = False,
    force: Force = False,
    **inputs: str | bool | None,
) -> None:
    from ..deal_input.sources import Request
    from ..deal_run import Output, run_deal

    if out and no_sheet:
        raise InputError(tr("--out names a sheet and --no-sheet asks for none. Keep one."))
    if out:
        if out.suffix.lower() != ".xlsx":
            raise InputError(tr("--out: {out} must end in .xlsx, or a spreadsheet will not open it.", out=out))
        refuse_to_replace(out, force)
    given = {name: inputs[name.lower()] for name in OPTIONS}
    options = {name: "yes" if text is True else str(text) for name, text in given.items() if text not in (None, False)}
    request = Request(file, options, prizes_from, tab, before_hand, new_night, checked, lang)
    run_deal(request, None if no_sheet else Output(out, add_in, force), as_json=as_json)


def _with_an_option_for_each_input() -> None:
    """typer reads a command's options from its signature."""
    file, *own = (one for one in inspect.signature(deal).parameters.values() if one.kind is not one.VAR_KEYWORD)
    declared = [
        inspect.Parameter(
            name.lower(),
            inspect.Parameter.POSITIONAL_OR_KEYWORD,
            default=None if one.takes else False,
            annotation=Annotated[
                str | None if one.takes else bool, option(one.help, flag_of(name), metavar=one.takes, panel=one.panel)
            ],
        )
        for name, one in OPTIONS.items()
    ]
    vars(deal)["__signature__"] = inspect.Signature([file, *declared, *own])
    deal.__annotations__ = {one.name: one.annotation for one in (file, *declared, *own)}


_with_an_option_for_each_input()
