import sys

import pytest
from threadpoolctl import ThreadpoolController

from pokersheets.udfs import call
from pokersheets.udfs.registry import functions

SOLVERS = ("pokersheets.core.push_fold.table", "pokersheets.core.cards.equity.grid")


@pytest.fixture
def threads():
    """Gives numpy two threads, whatever the machine, and tells how many it has now."""
    blas = ThreadpoolController().select(user_api="blas")
    if not blas.lib_controllers:
        pytest.skip("the threads of this numpy's BLAS cannot be set")
    with blas.limit(limits=2):
        yield lambda: max(library.num_threads for library in blas.lib_controllers)


@pytest.mark.parametrize("name", ["ALL_IN_EV", "MOVE_EV", "NASH_CHART", "NASH_RANGES", "FGS_EQUITY", "EQUITY_GRID"])
def test_the_solver_runs_on_one_thread_and_the_others_are_given_back(name, threads):
    seen = set()

    def watch(frame, event, _):
        if event == "call" and frame.f_globals.get("__name__", "").startswith(SOLVERS):
            seen.add(threads())

    arguments = functions()[name].example.arguments
    sys.setprofile(watch)
    try:
        call(name, *arguments)
    finally:
        sys.setprofile(None)
    assert (seen, threads()) == ({1}, 2)
