"""Loads the plugin by its entry point, as xlwings Lite does, and prints what each function gives for its example.

It runs from the unpacked wheel, in CPython and in Pyodide.
"""

import json
from importlib.metadata import entry_points

from pokersheets.udfs.registry import functions


def as_lite_passes(argument):
    """With ndim=2 a value comes as rows too. An omitted argument comes as None."""
    return argument if argument is None or isinstance(argument, list) else [[argument]]


plugin = entry_points(group="xlwings_lite")["pokersheets"].load()
results = {
    name: getattr(plugin, name)(*map(as_lite_passes, function.example.arguments))
    for name, function in functions().items()
}
print(json.dumps({"file": plugin.__file__, "results": results}))
