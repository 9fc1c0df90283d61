#!/usr/bin/env python3
"""Runs `quartet solve` on level files and sets, and prints its wins and its peak memory.

For example: tools/solver_report.py assets/supaplex/levels/* LEVELS.DAT
"""

import argparse
import re
import resource
import subprocess
from pathlib import Path

CLASSIC_LEVEL_BYTES = 1536
NONE_FOUND = 1  # The exit status of `quartet solve`.


def level_options(file: Path, every: int) -> list[list[str]]:
    """The options that choose each level of the file."""
    if not re.fullmatch(r"\.d(at|\d\d)", file.suffix.lower()):
        return [[]]
    count = file.stat().st_size // CLASSIC_LEVEL_BYTES
    return [["--level", str(number)] for number in range(every, count + 1, every)]


def is_solved(command: list[str]) -> bool:
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode not in (0, NONE_FOUND):
        raise SystemExit(result.stderr.strip())
    return result.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--program", default="build/quartet")
    parser.add_argument("--seconds", default="5", help="for each level")
    parser.add_argument("--every", type=int, default=1, help="every Nth level of a set")
    arguments = parser.parse_args()

    wins = []
    for file in arguments.files:
        solve = [arguments.program, "solve", str(file), "--seconds", arguments.seconds]
        for options in level_options(file, arguments.every):
            wins.append(is_solved(solve + options))
            print(file.name, *options, "won" if wins[-1] else "none found", flush=True)
    peak_kib = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"{sum(wins)} of {len(wins)} won; peak memory {peak_kib // 1024} MiB")


if __name__ == "__main__":
    main()
