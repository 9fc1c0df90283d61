#!/usr/bin/env python3
"""Let a bot play a game on many seeds through `quartet sim`, and print how far it got.

Any arguments that this does not know go to `sim`: bot_report.py invaders novice --players 2
"""
import argparse
import json
import os
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parent.parent / "build" / "quartet"
TICKS_A_MINUTE = 3600


def play(arguments: list[str]) -> Any:
    return json.loads(subprocess.check_output([PROGRAM, "sim", *arguments]))


def report(runs: list[Any], first_level: int, last_level: int) -> None:
    def share(count: int) -> str:
        return f"{count} of {len(runs)} ({count / len(runs):.0%})"

    minutes = [run["ticks"] / TICKS_A_MINUTE for run in runs if run["outcome"] == "won"]
    print(f"won: {share(len(minutes))}")
    if minutes:
        print(f"a win took {statistics.median(minutes):.1f} minutes at the median")
    print(f"the median score was {statistics.median(run['score'] for run in runs):.0f}")
    if ratios := [run["score"] / run["base_score"] for run in runs if run.get("base_score")]:
        print(f"that is {statistics.median(ratios):.1f} times the base score")
    for level in range(first_level, min(last_level, max(run["level"] for run in runs)) + 1):
        passed = sum(run["level"] > level or run["outcome"] == "won" for run in runs)
        print(f"got past level {level}: {share(passed)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("game")
    parser.add_argument("bot")
    parser.add_argument("--seeds", type=int, default=50, help="play seeds 1 to this")
    parser.add_argument("--level", type=int, default=1, help="the level to start on")
    parser.add_argument("--up-to", type=int, default=10, help="the last level to report on")
    options, for_sim = parser.parse_known_args()
    for_sim += ["--level", str(options.level)]
    commands = [
        [options.game, "--bot", options.bot, "--seed", str(seed), *for_sim]
        for seed in range(1, options.seeds + 1)
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        report(list(pool.map(play, commands)), options.level, options.up_to)


if __name__ == "__main__":
    main()
