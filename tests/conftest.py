import os

import pytest
from hypothesis import settings

from support import libreoffice

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def needs_libreoffice():
    if reason := libreoffice.why_missing():
        if os.environ.get("POKERSHEETS_REQUIRE_LIBREOFFICE") == "1":
            pytest.fail(reason)
        pytest.skip(reason)


@pytest.fixture(scope="session")
def office(needs_libreoffice):
    """LibreOffice with no extension, as on a borrowed laptop."""
    with libreoffice.Office() as running:
        yield running


@pytest.fixture(scope="session")
def office_with_addin(needs_libreoffice):
    """LibreOffice with our extension installed."""
    with libreoffice.office_with_add_in() as running:
        yield running
