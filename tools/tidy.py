#!/usr/bin/env python3
"""Runs clang-tidy on all the C++, except the parts that have passed before exactly as they are."""

import argparse
import hashlib
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UNITS = ROOT / "build" / "tidy"
CONFIG = ROOT / ".clang-tidy"
TIDY = "clang-tidy-19"
COMPILER = "clang++-19"

# One set of flags serves every file.
FLAGS = [
    "-std=c++20",
    f"-I{ROOT}/src",
    f"-I{ROOT}/tests",
    *(f"-isystem/usr/include/{library}" for library in ("SDL2", "stb", "utf8cpp")),
    "-isystem/usr/include/minizip",
    "-DSDL_MAIN_HANDLED",
    '-DQUARTET_VERSION="0"',
    '-DQUARTET_SITE=""',
    '-DQUARTET_FIXTURES="."',
    '-DQUARTET_ROOT="."',
]

LOW_LAYERS = ("core", "text", "platform", "gfx", "audio", "input")


def unit_of(source: Path) -> str:
    """Library headers take seconds in every unit, so a unit is about a layer, and not a file."""
    match source.parts:
        case (top, "games", game, *_):
            return f"{top}-{game}"
        case ("src", layer, *_) if layer in LOW_LAYERS:
            return "src-base"
        case ("src", "run" | "store", *_):
            return "src-run"
        case ("src", _):
            return "src-app"
        case ("src", layer, *_):
            return f"src-{layer}"
        case ("tests", layer, *_) if layer in (*LOW_LAYERS, "run", "store", "ui"):
            return "tests-engine"
        case ("tests", *_):
            return "tests-program"
    return "bench"


def include(source: Path) -> str:
    line = f'#include "{ROOT / source}"\n'
    if source.parts[0] != "bench":
        return line
    # Each of these is a program, so their main functions get names of their own.
    return f"#define main main_of_{source.stem}  // NOLINT\n{line}#undef main\n"


def write_units() -> list[Path]:
    """Returns the longest first, so that no core is left with a long one at the end."""
    units: dict[Path, list[Path]] = {}
    for folder in ("src", "tests", "bench", "fuzz"):
        for path in sorted((ROOT / folder).rglob("*.cpp")):
            source = path.relative_to(ROOT)
            if source.name == "os_windows.cpp":
                continue  # It needs another target, so the windows stage of .ci/run checks it.
            # The analyser looks into a unit's included files only if the unit has this name.
            units.setdefault(UNITS / f"UnifiedSource-{unit_of(source)}.cpp", []).append(source)
    UNITS.mkdir(parents=True, exist_ok=True)
    for unit, sources in units.items():
        unit.write_text("".join(map(include, sources)), encoding="utf-8")
    return sorted(units, key=lambda unit: -sum((ROOT / s).stat().st_size for s in units[unit]))


def tidy_command(unit: Path) -> list[str]:
    # In tests the analyser is off: it spends minutes in GoogleTest's macros, and the sanitizers run
    # every line of them anyway.
    checks = "-clang-analyzer-*" if unit.name.startswith("UnifiedSource-tests") else ""
    options = ["--quiet", f"--config-file={CONFIG}", f"--checks={checks}"]
    return [TIDY, *options, str(unit), "--", *FLAGS]


def fingerprint(unit: Path) -> str:
    """Covers all that the result depends on, and not the checkout's path."""
    # This pastes in every included file as it is written, with its comments and macros.
    preprocess = [COMPILER, "-E", "-frewrite-includes", "-D__clang_analyzer__", *FLAGS, str(unit)]
    digest = hashlib.sha256()
    for part in (
        subprocess.run(preprocess, stdout=subprocess.PIPE, check=True).stdout,
        subprocess.run([TIDY, "--version"], stdout=subprocess.PIPE, check=True).stdout,
        Path(shutil.which(TIDY) or TIDY).read_bytes(),
        CONFIG.read_bytes(),
        " ".join(tidy_command(unit)).encode(),
    ):
        # Only where a path starts, as a checkout may have a name like /src.
        digest.update(re.sub(rb'(?<=["= I])' + re.escape(bytes(ROOT)) + b"/", b"/", part))
    return digest.hexdigest()


def check(unit: Path, cache: Path) -> bool:
    name = unit.stem.removeprefix("UnifiedSource-")
    try:
        key = fingerprint(unit)
    except subprocess.CalledProcessError:
        print(f"clang-tidy: {name} cannot be preprocessed", flush=True)
        return False
    if (cache / key).exists():
        print(f"clang-tidy: {name} is unchanged", flush=True)
        return True

    start = time.monotonic()
    result = subprocess.run(
        tidy_command(unit), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if result.returncode != 0:
        print(f"{result.stdout}clang-tidy: {name} failed", flush=True)
        return False
    print(f"clang-tidy: {name} passed in {time.monotonic() - start:.0f} s", flush=True)
    # A file may have been edited meanwhile.
    if fingerprint(unit) == key:
        (cache / key).touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="the folder of clean results")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    arguments.cache.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        passed = list(pool.map(lambda unit: check(unit, arguments.cache), write_units()))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
