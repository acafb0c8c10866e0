"""`pokersheets doctor`."""

import platform
import sys
from collections.abc import Iterator

import typer

from pokersheets.core import InputError
from pokersheets.core.language import tr

from ..add_ins.findings import Finding, Verdict, problem
from ..options import Lang
from ..terminal import say
from .install import Host

_STYLES = {Verdict.NOTE: "yellow", Verdict.PROBLEM: "red"}


def doctor(lang: Lang = None) -> None:
    from pokersheets.udfs.hosts.add_ins import our_version

    versions = {"version": our_version(), "python": platform.python_version()}
    say(tr("pokersheets {version} on Python {python}, {path}", path=sys.executable, **versions))
    margin = 2 + max(len(str(verdict.value)) for verdict in Verdict)
    verdicts = set()
    for host in Host:
        say(f"\n{host.add_in.TITLE}", "bold")
        for verdict, text, remedy in _findings(host):
            verdicts.add(verdict)
            say(f"  {verdict.value!s:<{margin}}{text}", _STYLES.get(verdict, ""))
            if remedy:
                say(f"  {'':<{margin}}{remedy}")
    if Verdict.PROBLEM in verdicts:
        say("\n" + tr("Something needs fixing. Follow the first PROBLEM above, then run this again."), "red")
    elif Verdict.OK in verdicts:
        say("\n" + tr("No problem found."), "green")
        return
    else:
        say("\n" + tr("The functions are not installed in any application. The plain deal sheet does not need them."))
    raise typer.Exit(1)


def _findings(host: Host) -> Iterator[Finding]:
    try:
        yield from host.add_in.examine()
    except InputError as error:
        yield problem(str(error))
