import re
import signal
import subprocess
import sys

import pytest

from pokersheets.cli import progress
from pokersheets.xlsx.file.archive import zipped
from support.user_workbooks import workbook_parts

# It takes minutes, and IFERROR would hide a Ctrl-C that the engine took for an error.
ENDLESS = {f"A{row}": f"=IFERROR(SUMPRODUCT(SQRT(ROW(Z1:Z300000)+{row})),0)" for row in range(1, 2001)}
COMMAND = """
import signal
from pokersheets.cli import app, progress
signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background inherits none.
progress.SECONDS_A_LINE = 0
app.main()
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl-C to the whole console")
def test_ctrl_c_stops_it_and_nothing_is_written(tmp_path):
    (tmp_path / "book.xlsx").write_bytes(zipped(workbook_parts(ENDLESS)))
    arguments = [sys.executable, "-c", COMMAND, "calc", "book.xlsx", "--out", "out.xlsx"]
    with subprocess.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any(re.search(r": [1-9]\d* of 2,000 formulas", line) for line in process.stderr)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=20)[1].endswith("Stopped.\n")
        finally:
            process.kill()
    assert (process.returncode, [path.name for path in tmp_path.iterdir()]) == (130, ["book.xlsx"])


def test_a_log_gets_progress_only_from_a_long_run(run, tmp_path, monkeypatch):
    (tmp_path / "book.xlsx").write_bytes(zipped(workbook_parts({"A1": "=1+1"})))
    assert run("calc", "book.xlsx", "--out", "1.xlsx").err == ""
    monkeypatch.setattr(progress, "SECONDS_A_LINE", 0)
    assert "Calculando book.xlsx: 0 de 1 fórmulas" in run("calc", "book.xlsx", "--out", "2.xlsx", "--lang", "es").err
