"""Every declared worksheet function, by name."""

import pkgutil
from functools import cache
from importlib import import_module

from pokersheets.core.errors import UnreadableError, shown

from . import functions as declarations
from .declaration import Function, Topic


@cache
def functions() -> dict[str, Function]:
    """All the functions, in the order of the reference."""
    modules = pkgutil.iter_modules(declarations.__path__, f"{declarations.__name__}.")
    declared: list[Function] = [function for module in modules for function in import_module(module.name).FUNCTIONS]
    declared.sort(key=lambda function: list(Topic).index(function.topic))
    return {function.name: function for function in declared}


def find(name: object) -> Function:
    """The function of that name, in any case."""
    wanted = str(name).strip().upper()
    if wanted in functions():
        return functions()[wanted]
    from difflib import get_close_matches

    close = get_close_matches(wanted[:60], functions(), n=1)
    hint = f" Did you mean {close[0]}?" if close else ""
    raise UnreadableError(f"{shown(name)} is not a pokersheets function.{hint}")
