"""Runs the `measure()` of every bench_*.py here, or of those named, and prints a Markdown table for each."""

import platform
import sys
from importlib import import_module
from pathlib import Path

# Some benchmarks drive the same hosts as the tests.
sys.path.append(str(Path(__file__).parents[1] / "tests"))


def main(topics: list[str]) -> None:
    known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    if unknown := set(topics) - set(known):
        sys.exit(f"No benchmark is called {', '.join(sorted(unknown))}. There are: {', '.join(known)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for topic in topics or known:
        print(f"\n{topic}\n\n| Work | pokersheets | Peer | Ratio | Target | Met |\n|---|---|---|---|---|---|")
        for row in import_module(f"bench_{topic}").measure():
            cells = (
                row.work,
                row.ours,
                row.peer,
                row.ratio,
                row.target,
                "NO" if not row.met else "yes" if row.target else "",
            )
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
