"""The workbooks in downloads/, for people with no Python. Run this file to write them again."""

import re
from pathlib import Path
from xml.etree.ElementTree import canonicalize

import pytest

from pokersheets.core.language import languages
from pokersheets.workbook_templates.catalog import EVERY_WORKBOOK
from pokersheets.xlsx.file.archive import unpack

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.slow
SHIPPED = {
    ROOT / "downloads" / template.file_name.in_language(language): (template, language)
    for template in EVERY_WORKBOOK
    for language in languages()
    if not template.needs_add_in
}


def content(workbook):
    """Each part as canonical XML. The last digits of a saved value can differ from one processor to the next."""
    parts = {name: canonicalize(part.decode()) for name, part in unpack(workbook).items() if name.startswith("xl/")}
    return {
        name: re.sub(
            r"(?<=<v>)-?[\d.]+(?:e[-+]?\d+)?(?=</v>)", lambda found: f"{round(float(found[0]), 6) + 0:.9g}", xml
        )
        for name, xml in parts.items()
    }


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_it_is_current_and_linked_from_the_readme(path):
    template, language = SHIPPED[path]
    shipped, built = content(path.read_bytes()), content(template.build(language))
    stale = [name for name in shipped.keys() | built.keys() if shipped.get(name) != built.get(name)]
    assert stale == [], "python tests/project/test_shipped_workbooks.py"
    assert f"(downloads/{path.name})" in (ROOT / "README.md").read_text(encoding="utf-8")


if __name__ == "__main__":
    for path, (template, language) in SHIPPED.items():
        path.write_bytes(template.build(language))
