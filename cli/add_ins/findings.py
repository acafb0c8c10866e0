"""What the doctor finds, and the call that it makes in every host."""

from dataclasses import dataclass
from enum import Enum

# The best-known worked example of ICM. The leader's stack is worth 7,678.57.
TRIAL_FUNCTION = "ICM_EQUITY"
TRIAL_ARGUMENTS = ("2500000;1500000;1000000", "10000;6000;4000", 1)
_TRIAL_RESULT = 7678.57


class Verdict(Enum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    remedy: str = ""


class NotInstalledError(Exception):
    """There is nothing to examine. The message says why."""


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def note(text: str, remedy: str = "") -> Finding:
    return Finding(Verdict.NOTE, text, remedy)


def problem(text: str, remedy: str) -> Finding:
    return Finding(Verdict.PROBLEM, text, remedy)


def trial(where: str, result: object, remedy: str) -> Finding:
    if isinstance(result, float) and round(result, 2) == _TRIAL_RESULT:
        return ok(f"{TRIAL_FUNCTION} {where} gives {result:,.2f}, as it should.")
    return problem(f"{TRIAL_FUNCTION} {where} gives {result}, not {_TRIAL_RESULT:,}.", remedy)


def last_line(output: bytes) -> str:
    """Where a program that fails says why."""
    lines = output.replace(b"\0", b"").decode(errors="replace").strip().splitlines()
    return lines[-1].strip() if lines else "It gave no reason."
