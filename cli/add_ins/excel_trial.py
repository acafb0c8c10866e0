"""Calls the functions as Excel does, through xlwings' DLL, and prints the answers as JSON.

The doctor runs it as a process of its own, because the DLL cannot be interrupted. The server ends with this process.
"""

import ctypes
import json
import sys
import time
from collections.abc import Callable

from pokersheets.udfs.hosts.excel import UDF_MODULE

from .findings import TRIAL_ARGUMENTS, TRIAL_FUNCTION

_TIMED_CALLS = 20
_START = 1


def connect(dll: str, command: str) -> Callable[..., object]:
    import pythoncom

    variant = (ctypes.c_void_p * 3)()  # Its type, then a pointer: to the server, or to why there is none.
    if ctypes.CDLL(dll).XLPyDLLActivateAuto(variant, command.encode("mbcs"), _START):
        sys.exit(ctypes.wstring_at(variant[1] or 0).partition("\nCommand:")[0].replace("\n", " "))
    server = pythoncom.ObjectFromAddress(variant[1], pythoncom.IID_IDispatch)
    method = server.GetIDsOfNames("CallUDF")
    return lambda name, *given: server.Invoke(method, 0, pythoncom.DISPATCH_METHOD, True, UDF_MODULE, name, given)


def answers(call: Callable[..., object]) -> tuple[object, object, float]:
    """The answers to the trial call and to bad input, and the seconds that a call takes once Python is running."""
    result, start = call(TRIAL_FUNCTION, *TRIAL_ARGUMENTS), time.perf_counter()
    *_, refusal = (call("POT_ODDS_REQUIRED", -1, 50) for _ in range(_TIMED_CALLS))
    return result, refusal, (time.perf_counter() - start) / _TIMED_CALLS


if __name__ == "__main__":
    print(json.dumps(answers(connect(*sys.argv[1:]))))
