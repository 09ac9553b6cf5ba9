#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the levels of Belote with `recre-cli simulate`, and fails if one misses its target.

The two deals of a pair are not independent, so the interval comes from the spread between batches.
"""

import argparse
import math
import re
import statistics
import subprocess
import sys

BATCHES = 20
T_95 = 2.093  # Student's t for that many batches
DUELS = [("normal", "easy", 60), ("strong", "normal", 57)]


def simulate(cli: str, seats: str, deals: int, seed: int) -> tuple[float, float]:
    """The percentage of deals that the first side wins, and its mean lead in points."""
    options = [f"--seats={seats}", f"--games={deals}", f"--seed={seed}"]
    output = subprocess.check_output([cli, "simulate", "belote", *options], text=True)
    found = re.search(r"^wins=(\d+),\d+ turns=\S+ points=(\S+),(\S+)$", output, re.MULTILINE)
    if found is None:
        raise ValueError(f"unexpected output: {output}")
    return 100 * int(found[1]) / deals, float(found[2]) - float(found[3])


def describe(means: list[float]) -> str:
    margin = T_95 * statistics.stdev(means) / math.sqrt(BATCHES)
    return f"{statistics.mean(means):.1f} ± {margin:.1f}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of recre-cli")
    parser.add_argument("--batch", type=int, default=100, help="deals in each of the 20 batches")
    parser.add_argument("--seed", type=int, default=2000)
    options = parser.parse_args()
    all_met = True

    for level, rival, target in DUELS:
        seats = ",".join([level, rival] * 2)
        runs = [simulate(options.cli, seats, options.batch, options.seed + i) for i in range(BATCHES)]
        wins = [run[0] for run in runs]
        print(
            f"{level} against {rival}: wins {describe(wins)}% of {BATCHES * options.batch} deals"
            f" (target {target}%), leads by {describe([run[1] for run in runs])} points a deal",
            flush=True,
        )
        all_met &= statistics.mean(wins) >= target
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
