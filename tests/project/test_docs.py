import doctest
import re
from importlib import import_module

import pytest

from pokersheets.udfs import call, reference
from support import ROOT, SOURCE_FOLDERS
from support.examples import every_function
from support.results import assert_gives_example

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_EXAMPLES = [
    ".".join(("pokersheets", *path.relative_to(ROOT).with_suffix("").parts)).removesuffix(".__init__")
    for folder in SOURCE_FOLDERS
    for path in sorted((ROOT / folder).rglob("*.py"))
    if b">>>" in path.read_bytes()
]


def text_of(page):
    return page.read_text(encoding="utf-8")


def test_the_function_reference_is_current():
    assert text_of(ROOT / "docs/functions.md") == reference.markdown(), (
        "python -m pokersheets.udfs.reference docs/functions.md"
    )


@every_function
def test_each_example_gives_its_stated_result(function):
    assert_gives_example(call(function.name, *function.example.arguments), function.example)


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_in_docstrings(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert (failed, attempted > 0) == (0, True)


def test_the_python_examples_in_the_docs():
    failed, attempted = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
