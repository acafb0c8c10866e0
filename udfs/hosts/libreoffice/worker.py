"""Answers the extension's calls, one JSON line each way, until its input closes.

A request is `[name, argument, ...]`. An argument is null, a cell, or `{"rows": ..., "height": ...}` where the rows
after those given are blank. An error cell is `{"error": code}`, in a request and in a reply.
"""

import json
import math
import os
import sys
import threading
import time
from typing import Any

from ...cells import CellError
from ...dispatch import answer


def reply_to(request: bytes) -> bytes:
    name, *arguments = json.loads(request, object_hook=_decoded)
    return json.dumps(answer(name, *arguments), default=lambda error: {"error": error.code}).encode() + b"\n"


def _decoded(value: dict[str, Any]) -> object:
    if "error" in value:
        return CellError(value["error"])
    rows = value["rows"]
    return rows + [[None] * len(rows[0])] * (value["height"] - len(rows))


def serve(most_seconds: float) -> None:
    replies, sys.stdout = sys.stdout.buffer, sys.stderr  # A stray print must not be taken for a reply.
    parent, deadline = os.getppid(), math.inf

    def watch() -> None:
        """Exit with the parent, as a busy worker reads no input. Windows hides its exit, so a call has a deadline."""
        while os.getppid() == parent and time.monotonic() < deadline:
            time.sleep(1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    for request in sys.stdin.buffer:
        deadline = time.monotonic() + most_seconds
        reply = reply_to(request)
        deadline = math.inf
        replies.write(reply)
        replies.flush()


if __name__ == "__main__":
    serve(float(sys.argv[1]))
