#!/usr/bin/env python3
"""Makes every picture in docs/pictures from build/quartet.

It needs Debian's xvfb, xdotool, xclip, x11-apps and imagemagick.
"""

import json
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Sequence

from x_session import QUARTET, ROOT, Program, display, running

PICTURES = ROOT / "docs" / "pictures"
FIXTURES = ROOT / "tests" / "fixtures"
CELL_SIDE = 28  # px
FIELD_CENTRE = (263, 180)

# The arguments of `quartet sim` for each game's page.
SCENES = {
    "supaplex": "supaplex --level 28 --bot expert --ticks 1250",
    "classic": "supaplex --level assets/supaplex/school/16-graduation.txt --bot expert --ticks 330",
    "quantum": "quantum --seed 3 --level 2 --bot expert --ticks 1600",
    "invaders": "invaders --seed 7 --level 9 --players 2 --bot expert --ticks 815",
    "bricks": "bricks --seed 7 --level 7 --bot expert --ticks 372",
}

# A map, the hero's moves, and the ticks to show side by side.
RULES = {
    "rolling": ([".O...", ".C..@", ".#.::"], "", [0, 8, 30]),
    "pushing": (["::.::", "::O::", ":@:::"], "RU", [0, 20, 30]),
    "scissors": ([">...@", ".##.:", "....:"], "", [0, 25, 70]),
    "blast": ([":O::@", "C.C::", "CvC::", "#C#::"], "", [0, 16, 70]),
}

# For the screen of goals: each game's runs, its points, and how far some of its goals have come.
SAMPLE_PROGRESS = {
    "supaplex": (31, 410, {"chapter": 12, "campaign": 12, "golds": 3, "gold": 3, "silvers": 8}),
    "quantum": (24, 481_300, {"sector": 5, "finish": 1, "golds": 2, "grazes": 64, "threads": 10}),
    "invaders": (9, 396_120, {"level": 7, "score": 121_000, "columns": 3, "divers": 5}),
    "bricks": (6, 88_420, {"level": 14, "gallery": 14, "master": 14, "hits": 2100, "quick": 1}),
}


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, cwd=ROOT, stdout=subprocess.DEVNULL)


def shoot_rule(name: str, rows: Sequence[str], moves: str, ticks: Sequence[int], at: Path) -> None:
    level = at / "level.txt"
    level.write_text("\n".join(rows))
    width, height = CELL_SIDE * len(rows[0]), CELL_SIDE * len(rows)
    crop = f"{width}x{height}+{FIELD_CENTRE[0] - width // 2}+{FIELD_CENTRE[1] - height // 2}"
    frames = [at / f"{tick}.png" for tick in ticks]
    for tick, frame in zip(ticks, frames):
        play = ["--level", level, "--moves", moves or ",", "--ticks", tick]
        run(QUARTET, "sim", "supaplex", *play, "--screenshot", frame)
    border = ["-bordercolor", "none", "-border", "4x0", "+append"]
    run("convert", *frames, "-crop", crop, "+repage", *border, PICTURES / f"rule-{name}.png")


def photograph(program: Program, file: Path) -> None:
    run("import", "-display", program.environment["DISPLAY"], "-window", "root", file)


def shoot_windows(screen: str) -> None:
    replay = FIXTURES / "v1" / "replays" / "invaders.json"
    level = next((ROOT / "assets" / "supaplex" / "levels").glob("16-*"))
    for name, arguments, keys in (
        ("viewer", ["watch", replay], ["Right"] * 9),
        ("editor", ["edit", level], ["e", "e", "e"]),
    ):
        with running([QUARTET, *map(str, arguments), "--size", "640x360"], screen) as program:
            program.xdotool("windowfocus", program.window())
            program.press(*keys)
            photograph(program, PICTURES / f"{name}.png")


def shoot_goals(screen: str, at: Path) -> None:
    document = json.loads((FIXTURES / "v1" / "quantum" / "goals.json").read_text())
    for game, (runs, points, best) in SAMPLE_PROGRESS.items():
        marks = {"goal": list(best), "best": list(best.values()), "announced": [True] * len(best)}
        document.update(marks=marks, runs=runs, seconds=110 * runs, points=points)
        (at / "quartet" / game).mkdir(parents=True)
        (at / "quartet" / game / "goals.json").write_text(json.dumps(document))
    with running([QUARTET, "--size", "640x360"], screen, XDG_DATA_HOME=str(at)) as program:
        program.xdotool("windowfocus", program.window())
        program.press("Right", "Down", "Return", "Right")
        photograph(program, PICTURES / "goals.png")


def shoot_challenge(screen: str) -> None:
    replay = FIXTURES / "goals" / "bricks-far.json"
    sender = ["--name", "The expert bot"]
    code = subprocess.check_output([QUARTET, "share", replay, "--whole", *sender])
    copy = ["xclip", "-display", screen, "-selection", "clipboard"]
    subprocess.run(copy, input=code, check=True, stderr=subprocess.DEVNULL)
    with running([QUARTET, "--size", "640x360"], screen) as program:
        program.xdotool("windowfocus", program.window())
        program.press("ctrl+v")
        time.sleep(4)
        photograph(program, PICTURES / "challenge.png")


def film_launcher(screen: str, at: Path) -> None:
    frames = [at / f"launcher-{number:02}.xwd" for number in range(60)]
    with running([QUARTET, "--size", "640x360"], screen) as program:
        program.window()
        start = time.monotonic() + 1
        for number, frame in enumerate(frames):
            time.sleep(max(0, start + number / 10 - time.monotonic()))
            run("xwd", "-display", screen, "-root", "-silent", "-out", frame)
    run(
        "convert", "-delay", 10, *frames, "+dither", "-layers", "Optimize", PICTURES / "quartet.gif"
    )


def main() -> None:
    for name, arguments in SCENES.items():
        run(QUARTET, "sim", *arguments.split(), "--screenshot", PICTURES / f"{name}.png")
    with tempfile.TemporaryDirectory() as scratch, display("640x360") as screen:
        for name, (rows, moves, ticks) in RULES.items():
            shoot_rule(name, rows, moves, ticks, Path(scratch))
        shoot_windows(screen)
        shoot_goals(screen, Path(scratch))
        shoot_challenge(screen)
        film_launcher(screen, Path(scratch))
    run("cp", ROOT / "tests" / "looks" / "daily.png", PICTURES)
    run("mogrify", "-strip", *PICTURES.glob("*.png"))


if __name__ == "__main__":
    main()
