#!/usr/bin/env python3
"""kill_while_saving.py [KILLS]: kills the real program in mid-save, and checks what is left."""

import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from x_session import QUARTET


def kept_ticks(kept: Path) -> int:
    """Fails unless every file of the run is whole."""
    return max(int(json.loads(file.read_text())["run"]["ticks"]) for file in kept.glob("*.json"))


def kill_in_mid_save(data: Path, chance: random.Random) -> bool:
    """Resumes Bricks and closes it. Returns whether the kill cut a write short."""
    kept = data / "bricks" / "kept"
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([QUARTET, "bricks", "--data-dir", data], env=environment) as process:
        time.sleep(0.25)
        process.send_signal(signal.SIGTERM)
        while process.poll() is None and not any(kept.glob("*.tmp")):
            pass
        deadline = time.perf_counter() + chance.uniform(0, 0.001)
        while time.perf_counter() < deadline:
            pass
        process.kill()
    unfinished = list(kept.glob("*.tmp"))
    for file in unfinished:
        file.unlink()
    return bool(unfinished)


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    chance = random.Random(1)
    kills = launches = ticks = 0
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        kept = data / "bricks" / "kept"
        while kills < wanted:
            launches += 1
            cut_short = kill_in_mid_save(data, chance)
            if ticks == 0 and not any(kept.glob("*.json")):
                continue
            kills += cut_short
            before, ticks = ticks, kept_ticks(kept)
            # The next launch would move a file that it cannot resume aside.
            if ticks < before or any(data.rglob("*.damaged-*")):
                sys.exit(f"launch {launches} lost data")
    print(f"{kills} kills in mid-write, in {launches} launches: all whole, and now at tick {ticks}")


if __name__ == "__main__":
    main()
