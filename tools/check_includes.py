#!/usr/bin/env python3
"""Check that includes in src/ keep to the layers that docs/architecture.md describes."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

LAYERS = "core text run platform gfx audio input store ui shell games hosts app".split()

# What would make the rules differ between two machines, or two runs.
IMPURE = re.compile(r"\b(float|double|long)\b|<(random|chrono|cmath|ctime|unordered_\w+)>")


def complaint(source: PurePosixPath, included: PurePosixPath) -> str | None:
    layer, other = source.parts[0], included.parts[0]
    if other not in LAYERS:
        return "an include starts with its layer"
    if is_rules(source) and other != "core" and not is_rules(included):
        return "rules see core/ alone"
    if is_supaplex_front(source) and included.parts[2:3] == ("rules",):
        return "Supaplex's view, editor and screens reach the rules through an adapter"
    if other == "games" and layer != "app" and included.parts[:2] != source.parts[:2]:
        return "only app/ names a game"
    if other == "hosts" and layer != "app" and included.parts[:2] != source.parts[:2]:
        return "only app/ names a host"
    if LAYERS.index(other) > LAYERS.index(layer):
        return f"{layer}/ comes before {other}/"
    return None


def is_rules(source: PurePosixPath) -> bool:
    return source.parts[0] == "games" and source.parts[2] in ("rules", "common")


def is_supaplex_front(source: PurePosixPath) -> bool:
    return source.parts[1] == "supaplex" and source.parts[2] in ("view", "editor", "screens")


def complaints(source: PurePosixPath, text: str) -> Iterator[str]:
    for number, line in enumerate(text.splitlines(), 1):
        code = line.split("//")[0]
        included = re.match(r'#include "(.+)"', code)
        cause = complaint(source, PurePosixPath(included[1])) if included else None
        if "<SDL" in code and source.parts[:2] != ("hosts", "sdl"):
            cause = "only hosts/sdl/ knows SDL"
        if is_rules(source) and IMPURE.search(code):
            cause = "rules use integers of fixed width, and no clock or library randomness"
        if cause:
            yield f"src/{source}:{number}: {cause}: {line.strip()}"


def main() -> None:
    root = Path(__file__).resolve().parent.parent / "src"
    files = sorted([*root.glob("*/**/*.h"), *root.glob("*/**/*.cpp")])
    found = [
        line
        for file in files
        for line in complaints(PurePosixPath(file.relative_to(root)), file.read_text("utf-8"))
    ]
    if found:
        sys.exit("\n".join(found))
    print(f"The includes of {len(files)} files keep to the layers.")


if __name__ == "__main__":
    main()
