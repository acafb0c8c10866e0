import pytest

from pokersheets.workbook_templates.cheat_sheet import TEMPLATE
from support.templates import opened


@pytest.fixture(scope="module", params=["embedded", "libreoffice"])
def host(request):
    return request.param


@pytest.fixture(scope="module")
def book(request, host):
    """The English cheat sheet. Tests share it, so each sets every input that it depends on."""
    yield from opened(request, host, TEMPLATE, "en")


@pytest.fixture(scope="module")
def spanish_book(request, host):
    yield from opened(request, host, TEMPLATE, "es")


@pytest.fixture
def unused_book(request, host):
    """For typing formulas: a LibreOffice cell that was given "100" as text keeps whatever comes next as text."""
    yield from opened(request, host, TEMPLATE, "en")
