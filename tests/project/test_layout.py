import ast
import subprocess
import sysconfig
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from pokersheets import core
from support import ROOT, SOURCE_FOLDERS


def test_imports_run_one_way():
    """The order of the layers is in pyproject.toml."""
    subprocess.run([Path(sysconfig.get_path("scripts"), "lint-imports"), "--no-cache"], cwd=ROOT, check=True)


def test_no_modules_import_each_other_in_a_circle():
    """import-linter's contract for circles is about folders, and misses one that runs through an __init__.py."""
    graph = grimp.build_graph(*(f"pokersheets.{folder}" for folder in SOURCE_FOLDERS), cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # The core's own imports are lazy, so the graph lacks them.
    imports[core.__name__] = {getattr(core, name).__module__ for name in core.__all__}
    TopologicalSorter(imports).prepare()


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for folder in SOURCE_FOLDERS:
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.ClassDef):
                    homes[node.name].append(f"{path.relative_to(ROOT)}:{node.lineno}")
    assert {name: places for name, places in homes.items() if len(places) > 1} == {}
