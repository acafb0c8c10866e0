import html
import re

import pytest

from pokersheets.core.language import languages
from pokersheets.workbook_templates.catalog import TEMPLATES
from pokersheets.xlsx.file.archive import unpack
from support.plain_functions import PLAIN_FUNCTIONS
from support.templates import built
from support.user_workbooks import workbook_parts


def functions_in(parts):
    """In cells, names, validations and conditional formats."""
    found = (
        re.findall(r"<(?:f|formula\d?|definedName)(?: [^>]*)?>([^<]+)", part.decode())
        for name, part in parts.items()
        if name.endswith(".xml")
    )
    unquoted = (
        re.sub(r""""[^"]*"|'[^']*'""", "", html.unescape(formula)) for formulas in found for formula in formulas
    )
    return {name for formula in unquoted for name in re.findall(r"([\w.]+)\(", formula)}


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "template", [one for one in TEMPLATES if not one.needs_add_in], ids=lambda one: one.file_name.english
)
def test_a_plain_workbook_uses_only_functions_that_numbers_has(template, language):
    used = functions_in(unpack(built(template, language)))
    assert "IF" in used
    assert used - PLAIN_FUNCTIONS == set()


def test_another_function_would_be_noticed():
    assert functions_in(workbook_parts({"A1": '=IF(N(B1),"ISLOGICAL(",0)'})) - PLAIN_FUNCTIONS == {"N"}
