#!/usr/bin/env python3
"""Let the novice and the expert play a year of daily events, and print figures for each twist."""
import argparse
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial
from typing import Any

from bot_report import play

TWIST_COUNTS = {"supaplex": 6, "quantum": 9, "invaders": 8, "bricks": 7}
TICKS_A_SECOND = 60


def play_day(game: str, options: list[str], day: date) -> Any:
    start = time.monotonic()
    run = play([game, "--daily", day.isoformat(), *options])
    return run | {"real_seconds": time.monotonic() - start}


def ranked_figure(game: str, run: Any) -> float:
    field = {"invaders": "score", "bricks": "shots"}.get(game)
    return float(run[field] if field else run["ticks"] / TICKS_A_SECOND)


def report(game: str, days: list[date], pool: ThreadPoolExecutor) -> None:
    starts = list(pool.map(partial(play_day, game, []), days))
    print(f"{game}: {len({start['hash'] for start in starts})} different starts", end=", ")
    seconds = [start["real_seconds"] for start in starts]
    print(f"dealt in {statistics.median(seconds):.2f} s, and at worst {max(seconds):.2f} s")
    count = TWIST_COUNTS[game]
    for twist in range(count):
        its_days = [day for day in days if (day - date(1970, 1, 1)).days % count == twist]
        print(f"  twist {twist}", end="")
        for bot in ("novice", "expert"):
            runs = list(pool.map(partial(play_day, game, ["--bot", bot]), its_days))
            wins = [ranked_figure(game, run) for run in runs if run["outcome"] == "won"]
            length = statistics.median(run["ticks"] for run in runs) / TICKS_A_SECOND
            print(f" | {bot} wins {len(wins)} of {len(runs)} in {length:.0f} s", end="")
            print(f", median {statistics.median(wins or [0]):.0f}", end="")
        print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=date.fromisoformat, help="the first day, as YYYY-MM-DD")
    parser.add_argument("--days", type=int, default=365)
    options = parser.parse_args()
    days = [options.first + timedelta(count) for count in range(options.days)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for game in TWIST_COUNTS:
            report(game, days, pool)


if __name__ == "__main__":
    main()
