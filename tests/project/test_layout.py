import ast

import pytest

from support import ROOT, SOURCE_FOLDERS


def imported_modules(path):
    package = ("pokersheets", *path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            yield from (".".join(filter(None, [*base, node.module, alias.name])) for alias in node.names)


@pytest.mark.parametrize("folder", SOURCE_FOLDERS)
def test_imports_run_one_way(folder):
    modules = {module for path in (ROOT / folder).rglob("*.py") for module in imported_modules(path)}
    reached = {module.split(".")[1] for module in modules if module.startswith("pokersheets.")}
    assert folder in reached
    assert reached <= set(SOURCE_FOLDERS[: SOURCE_FOLDERS.index(folder) + 1])
