#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares the launch of each game with that of an empty window: time, memory and rest.

    benchmark-launch.py RECRE EMPTY-WINDOW FIRST-FRAME-LIBRARY [RUNS]
"""

import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

GAMES = ["pendu", "motus", "bataille", "huit", "president", "belote", "reussite", "freecell", "table"]
TIME_RATIO = 1.2
EXTRA_MIB = 20
SETTLING_SECONDS = 12  # for the deal, and the computer players who come before the person
REST_SECONDS = 5


@contextmanager
def launch(command: list[str], environment: dict[str, str]) -> Iterator[tuple[int, float]]:
    """Gives the process id, and the milliseconds to the first frame."""
    start = time.monotonic()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            yield process.pid, int(process.stdout.readline()) / 1e3 - start * 1e3
        finally:
            process.kill()


def read_status(path: Path, field: str) -> int:
    return sum(map(int, re.findall(rf"{field}:\s+(\d+)", path.read_text())))


def count_wakeups(pid: int) -> int:
    threads = Path(f"/proc/{pid}/task").glob("*/status")
    return sum(read_status(thread, "ctxt_switches") for thread in threads)


def read_resident_mib(pid: int) -> float:
    return read_status(Path(f"/proc/{pid}/status"), "VmRSS") / 1024


def time_launches(
    commands: dict[str, list[str]], environment: dict[str, str], runs: int
) -> dict[str, float]:
    """Takes the programs in shuffled turns, so that the load of the machine falls on all alike."""
    shuffler = random.Random(1)
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(1 + runs):
        for name in shuffler.sample(list(commands), len(commands)):
            with launch(commands[name], environment) as (_, milliseconds):
                times[name].append(milliseconds)
            time.sleep(0.1)
    return {name: statistics.median(values[1:]) for name, values in times.items()}


def watch_rest(command: list[str], environment: dict[str, str]) -> tuple[float, int]:
    """Gives the resident MiB, and how often any thread woke."""
    with launch(command, environment) as (pid, _):
        time.sleep(SETTLING_SECONDS)
        before = count_wakeups(pid)
        time.sleep(REST_SECONDS)
        wakeups = max(0, count_wakeups(pid) - before)
        return read_resident_mib(pid), wakeups


def main(recre: str, empty_window: str, library: str, runs: str = "61") -> bool:
    commands = {"empty": [empty_window]} | {game: [recre, f"--game={game}"] for game in GAMES}
    commands["home"] = [recre]
    environment = os.environ | {"LD_PRELOAD": os.path.abspath(library)}
    times = time_launches(commands, environment, int(runs))
    rests = {name: watch_rest(command, environment) for name, command in commands.items()}

    met = True
    for name, (memory, wakeups) in rests.items():
        ratio, extra = times[name] / times["empty"], memory - rests["empty"][0]
        # The word of the day looks at the clock once a minute.
        met &= ratio <= TIME_RATIO and extra <= EXTRA_MIB and wakeups <= (name == "motus")
        print(
            f"{name:10} {times[name]:6.1f} ms (× {ratio:.2f}) {memory:6.1f} MiB ({extra:+.1f})"
            f" {wakeups} wake-ups in {REST_SECONDS} s"
        )
    return met


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
