#!/usr/bin/env python3
"""Check that includes in src/ keep to the order of folders that docs/architecture.md describes."""
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

LAYERS = "core text run platform gfx audio input store model ui shell games hosts app".split()

# A game's other folders are its windowless half.
SHOWN_FOLDERS = ("view", "editor", "screens")
SHOWN_LAYERS = ("gfx", "audio", "ui", "shell")

# For each folder, the others that it includes from.
Uses = dict[PurePosixPath, set[PurePosixPath]]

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
    if layer in ("games", "model") and not is_shown(source) and is_shown(included):
        return "what runs with no window includes nothing that is shown"
    if other == "games" and layer != "app" and included.parts[:2] != source.parts[:2]:
        return "only app/ names a game"
    if other == "hosts" and layer != "app" and included.parts[:2] != source.parts[:2]:
        return "only app/ names a host"
    if LAYERS.index(other) > LAYERS.index(layer):
        return f"{layer}/ comes before {other}/"
    return None


def is_rules(source: PurePosixPath) -> bool:
    return source.parts[0] == "games" and source.parts[2] in ("rules", "common")


def is_shown(source: PurePosixPath) -> bool:
    if source.parts[0] == "games":
        return source.parts[2] in SHOWN_FOLDERS
    return source.parts[0] in SHOWN_LAYERS


def is_supaplex_front(source: PurePosixPath) -> bool:
    return source.parts[1] == "supaplex" and is_shown(source)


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


def uses_in(sources: dict[PurePosixPath, str]) -> Uses:
    uses: Uses = defaultdict(set)
    for source, text in sources.items():
        for included in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
            uses[source.parent] |= {PurePosixPath(included).parent} - {source.parent}
    return dict(uses)


def order_complaints(uses: Uses) -> Iterator[str]:
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        circle = " -> ".join(f"{folder}/" for folder in reversed(error.args[1]))
        yield f"these folders include each other in a circle: {circle}"
    for folder, used in uses.items():
        uses_inner = any(folder in other.parents for other in used)
        is_used_by_inner = any(folder in other.parents and folder in uses[other] for other in uses)
        if uses_inner and is_used_by_inner:
            yield f"src/{folder}/ both uses its subfolders and is used by them"


def main() -> None:
    root = Path(__file__).resolve().parent.parent / "src"
    files = sorted([*root.glob("*/**/*.h"), *root.glob("*/**/*.cpp")])
    sources = {PurePosixPath(file.relative_to(root)): file.read_text("utf-8") for file in files}
    found = [line for source, text in sources.items() for line in complaints(source, text)]
    found += order_complaints(uses_in(sources))
    if found:
        sys.exit("\n".join(found))
    print(f"The includes of {len(files)} files keep to the order of folders.")


if __name__ == "__main__":
    main()
