import subprocess
import sysconfig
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
