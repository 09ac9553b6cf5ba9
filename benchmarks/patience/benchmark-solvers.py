#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times `recre-cli patience`: FreeCell against Freecell Solver, and Klondike against a yardstick.

Each figure is the processor time of one whole process.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

PEER = "freecell-solver-range-parallel-solve"
FREECELL_DEALS = 32000
KLONDIKE_DEALS = 1000
MOST_MEBIBYTES = 256


@dataclass(frozen=True)
class Run:
    last_line: str
    seconds: float
    mebibytes: float


def run(*command: str) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        lines = process.stdout.read().splitlines() or [""]
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed")
    return Run(lines[-1], usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def report(name: str, ours: Run, other: Run, max_ratio: int, most_unknown: int) -> bool:
    ratio = ours.seconds / other.seconds
    unknown = int(ours.last_line.rpartition("=")[2])
    is_met = ratio <= max_ratio and unknown <= most_unknown and ours.mebibytes < MOST_MEBIBYTES
    print(
        f"{name:9} {ours.seconds:5.1f} s against {other.seconds:5.2f} s"
        f"  ratio {ratio:.2f} (target {max_ratio})  {ours.mebibytes:.0f} MiB"
        f"  {ours.last_line}{'' if is_met else '  MISSED'}",
        flush=True,
    )
    return is_met


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the recre-cli to time")
    parser.add_argument("--first", type=int, default=1, help="the first deal (default: 1)")
    parser.add_argument(
        "--baseline",
        nargs=3,
        metavar=("SOURCE", "ANSWERS", "GUESSES"),
        help="the Motus solver's yardstick and its two lists; without it, Klondike is not timed",
    )
    arguments = parser.parse_args()
    for path in (arguments.cli, *(arguments.baseline or [])):
        if not Path(path).is_file():
            parser.error(f"{path} is not a file")
    if shutil.which(PEER) is None:
        parser.error(f"{PEER} is missing: it is in Debian's freecell-solver-bin")
    return arguments


def main() -> int:
    arguments = read_arguments()
    command = [os.path.abspath(arguments.cli), "patience"]
    first, last = arguments.first, arguments.first + FREECELL_DEALS - 1

    peer = run(PEER, str(first), str(last), str(FREECELL_DEALS), "-l", "lg")
    ours = run(*command, "freecell", f"--deals={first}-{last}")
    verdicts = [report("freecell", ours, peer, 1, 0)]

    if arguments.baseline is not None:
        source, *lists = arguments.baseline
        with tempfile.TemporaryDirectory() as folder:
            run("cc", "-O2", source, "-o", f"{folder}/baseline")
            baseline = run(f"{folder}/baseline", *lists)
        for draw in (1, 3):
            deals = f"--deals={first}-{first + KLONDIKE_DEALS - 1}"
            ours = run(*command, "klondike", deals, f"--draw={draw}")
            verdicts.append(report(f"draw {draw}", ours, baseline, 60, KLONDIKE_DEALS // 100))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
