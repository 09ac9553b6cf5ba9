#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times `recre-cli belote solve` on 100 random full deals, against the Motus solver's baseline.

Each figure is the processor time of a whole process. The programs take turns, so that a change in
the load of the machine touches them all, and the median of each is kept.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

DEALS = 100
RUNS = 5
MAX_RATIO = 3
MAX_MEBIBYTES = 32


def deal(generator: random.Random) -> str:
    pack = [value + suit for value in "789TJQKA" for suit in "HSDC"]
    generator.shuffle(pack)
    return " ".join(",".join(pack[seat::4]) for seat in range(4)) + "\n"


def run(command: list[str], positions: Path) -> tuple[float, float]:
    """Its seconds and its mebibytes."""
    with positions.open() as lines:
        with subprocess.Popen(command, stdin=lines, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the recre-cli program")
    parser.add_argument("answers", help="the 2,315 answers of Wordle")
    parser.add_argument("guesses", help="its 12,972 guesses")
    parser.add_argument("baseline", help="C source of a program that takes those two paths")
    parser.add_argument("--seed", type=int, default=2000)
    options = parser.parse_args()
    for path in (options.cli, options.answers, options.guesses, options.baseline):
        if not Path(path).is_file():
            parser.error(f"{path} is not a file")
    generator = random.Random(options.seed)
    solve = [os.path.abspath(options.cli), "belote", "solve", "--trump=H"]

    with tempfile.TemporaryDirectory() as folder:
        baseline, positions = str(Path(folder, "baseline")), Path(folder, "positions")
        positions.write_text("".join(deal(generator) for _ in range(DEALS)))
        subprocess.check_call(["cc", "-O2", options.baseline, "-o", baseline])
        commands = [[baseline, options.answers, options.guesses], solve, [*solve, "--no-undertrump"]]
        rounds = [[run(command, positions) for command in commands] for _ in range(RUNS)]

    seconds = [statistics.median(runs[i][0] for runs in rounds) for i in range(len(commands))]
    mebibytes = max(usage[1] for runs in rounds for usage in runs[1:])
    print(f"{'baseline':16} {seconds[0] * 1000:6.0f} ms")
    for name, own in zip(["solve", "--no-undertrump"], seconds[1:]):
        print(f"{name:16} {own * 1000:6.0f} ms  ratio {own / seconds[0]:.2f} (target {MAX_RATIO})")
    print(f"at most {mebibytes:.0f} MiB (target {MAX_MEBIBYTES})")
    return 0 if max(seconds[1:]) <= MAX_RATIO * seconds[0] and mebibytes < MAX_MEBIBYTES else 1


if __name__ == "__main__":
    sys.exit(main())
