import json
from typing import NamedTuple

import pytest

from pokersheets.cli.app import main


class Run(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return Run(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def deal(run):
    """The JSON of a deal that must succeed. It writes a sheet only if --out is given."""

    def deal(*arguments):
        result = run("deal", *arguments, "--json", *([] if "--out" in arguments else ["--no-sheet"]))
        assert result.code == 0, result.err
        return json.loads(result.out)

    return deal


@pytest.fixture
def refusal(run):
    """The message of a command that must fail."""

    def refusal(*arguments):
        result = run(*arguments)
        assert (result.code, result.out) == (1, "")
        return result.err

    return refusal
