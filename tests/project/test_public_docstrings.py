import inspect
import re

import pytest

from pokersheets import core

PUBLIC = {name: getattr(core, name) for name in core.__all__}
# A class that takes arguments is made with its `of`.
CALLABLES = {
    name: getattr(one, "of", one) for name, one in PUBLIC.items() if inspect.isfunction(one) or hasattr(one, "of")
}


@pytest.mark.parametrize("name", CALLABLES)
def test_the_docstring_names_every_parameter(name):
    prose = inspect.getdoc(CALLABLES[name]).partition(">>>")[0]
    named = re.findall(r"`(\w+)`", prose)
    assert [one for one in inspect.signature(CALLABLES[name]).parameters if one not in named] == []
