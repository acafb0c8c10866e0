import pytest

from pokersheets.workbook_templates import cheat_sheet, equity
from pokersheets.workbook_templates.kit import LANGUAGES
from support.open_book import EmbeddedBook


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    """The path of each workbook, by its name and language."""
    folder = tmp_path_factory.mktemp("templates")
    paths = {}
    for name, package in (("cheat sheet", cheat_sheet), ("equity", equity)):
        for language in LANGUAGES:
            paths[name, language] = folder / f"{name} {language}.xlsx"
            paths[name, language].write_bytes(package.TEMPLATE.build(language))
    return paths


@pytest.fixture(scope="module", params=["embedded", "libreoffice"])
def host(request):
    return request.param


def _recalculated(request, host, path):
    if host == "embedded":
        yield EmbeddedBook(path)
        return
    with request.getfixturevalue("office").open(path) as book:
        book.recalculate()
        yield book


@pytest.fixture(scope="module")
def book(request, host, files):
    """The English cheat sheet. Tests share it, so each sets every input that it depends on."""
    yield from _recalculated(request, host, files["cheat sheet", "en"])


@pytest.fixture(scope="module")
def spanish_book(request, host, files):
    yield from _recalculated(request, host, files["cheat sheet", "es"])


@pytest.fixture
def unused_book(request, host, files):
    """For typing formulas: a LibreOffice cell that was given "100" as text keeps whatever comes next as text."""
    yield from _recalculated(request, host, files["cheat sheet", "en"])
