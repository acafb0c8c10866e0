import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import settings

from support import ROOT, SOURCE_FOLDERS, libreoffice

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Marks the tests that need LibreOffice. They are slow, as are those that build a wheel."""
    for item in items:
        hosts = getattr(getattr(item, "callspec", None), "params", {}).values()
        if "needs_libreoffice" in item.fixturenames or "libreoffice" in map(str, hosts):
            item.add_marker("libreoffice")
            item.add_marker("slow")
        if "source_copy" in item.fixturenames:
            item.add_marker("slow")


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


@pytest.fixture(scope="session")
def source_copy(tmp_path_factory):
    """What a build needs, copied so that the checkout gets no build folder."""
    copy = tmp_path_factory.mktemp("source")
    for name in SOURCE_FOLDERS:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="session")
def wheel(source_copy):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", source_copy], check=True, capture_output=True
    )
    (built,) = source_copy.glob("dist/*.whl")
    return built
