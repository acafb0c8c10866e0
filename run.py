"""Runs pokersheets from this folder with nothing but Python: the first run sets up `.venv` here.

python run.py deal --stacks "5000; 3000; 2000" --prizes "50; 30; 20"
python run.py test
python run.py benchmark
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
TOOLS = {"test": ["-m", "pytest"], "benchmark": [str(ROOT / "benchmarks/run.py")]}


def set_up(requirement: str) -> None:
    """Install the project, unless that was done for this folder, this Python and these dependencies."""
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(requirement.encode()).hexdigest()[:8]}"
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == state:
        return
    print("Setting up pokersheets. This takes a minute, and only happens once.", file=sys.stderr)
    try:
        if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode:
            venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{ENVIRONMENT} could not be made ({error}). On Debian or Ubuntu, install python3-venv.")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", requirement]
    if subprocess.run(install, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The packages could not be installed. Check the internet connection, and run this again.")
    stamp.write_text(state)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("pokersheets needs Python 3.11 or later. Get it from python.org.")
    if arguments and arguments[0] in TOOLS:
        set_up(".[test]")
        return subprocess.run([str(PYTHON), *TOOLS[arguments[0]], *arguments[1:]], cwd=ROOT).returncode
    set_up(".")
    # -P keeps the user's folder off the import path.
    return subprocess.run([str(PYTHON), "-P", "-m", "pokersheets.cli", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
