import pytest

from pokersheets.workbook_templates.catalog import TEMPLATES
from pokersheets.workbook_templates.kit import LANGUAGES


@pytest.fixture(params=TEMPLATES, ids=lambda template: template.file_name.en)
def template(request):
    return request.param


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param
