#!/usr/bin/env python3
"""What Quartet costs in a real window, beside Debian's open-invaders."""

import select
import statistics
import subprocess
import time
from typing import Sequence

from x_session import QUARTET, Program, display, running

SECONDS = 5
OPEN_INVADERS = "/usr/games/open-invaders"
# Each game's options, and the keys that are tapped in turn to keep it busy.
SCENES = {
    "supaplex --level 28": ["Left", "Right"],
    "quantum --seed 7 --level 5": ["Down", "Up"],
    "invaders --seed 7 --level 8 --players 2": ["space", "Return"],
    "bricks --seed 7 --level 30": ["Left", "space"],
}


def percent_of_a_core(program: Program, keys: Sequence[str] = ()) -> float:
    start, used = time.monotonic(), program.processor_seconds()
    while time.monotonic() < start + SECONDS:
        program.press(*keys)
        time.sleep(0.05)
    return 100 * (program.processor_seconds() - used) / (time.monotonic() - start)


def report(name: str, program: Program, keys: Sequence[str] = ()) -> None:
    share = percent_of_a_core(program, keys)
    print(f"{name:42} {share:5.1f}% of a core {program.peak_mebibytes():5.1f} MiB", flush=True)


def focus(program: Program) -> None:
    program.xdotool("windowfocus", program.window())
    time.sleep(1)


def milliseconds_to_first_frame(screen: str) -> float:
    """The window is mapped only once its first picture has been drawn."""
    command = ["xev", "-display", screen, "-root", "-event", "substructure"]
    with subprocess.Popen(["stdbuf", "-oL", *command], stdout=subprocess.PIPE, bufsize=0) as events:
        assert events.stdout is not None
        time.sleep(0.3)
        start = time.monotonic()
        with running([QUARTET], screen):
            while select.select([events.stdout], [], [], 5)[0]:
                if b"MapNotify" in events.stdout.read(65536):
                    break
            elapsed = time.monotonic() - start
        events.terminate()
    return 1000 * elapsed


def main() -> None:
    with display() as screen:
        with running([OPEN_INVADERS], screen) as program:
            program.xdotool("mousemove", "640", "360")  # The keys go to the window under it.
            for seconds in (17, 2):  # Past its opening screens, and through its menu.
                time.sleep(seconds)
                program.press("Return")
            time.sleep(2)
            report("open-invaders", program, ["Left", "Shift_L", "Right"])
        for options, keys in SCENES.items():
            with running([QUARTET, *options.split(), "--size", "1280x720"], screen) as program:
                focus(program)
                report(options, program, keys)
                program.press("Escape")
                report("  paused", program)
        for cabinet, game in enumerate(("supaplex", "quantum", "invaders", "bricks")):
            with running([QUARTET, "--size", "1280x720"], screen) as program:
                focus(program)
                program.press(*["Right"] * cabinet, "Return")
                report(f"{game}'s menu", program)
                program.press("Return", "Return", "Up")
                time.sleep(2)
                print(f"{game + ', from the launcher':58} {program.peak_mebibytes():5.1f} MiB")
        with running([QUARTET, "--size", "1280x720"], screen) as program:
            focus(program)
            report("the launcher", program)
            program.xdotool("windowunmap", "--sync", program.window())
            report("  hidden", program)
        starts = [milliseconds_to_first_frame(screen) for _ in range(9)]
        print(f"start to first frame: {statistics.median(starts):.0f} ms (median of nine)")


if __name__ == "__main__":
    main()
