#!/usr/bin/env python3
"""Write files as the C++ table behind core/assets.h, each named by its path below a root."""
import argparse
from pathlib import Path


def name_of(file: Path, roots: list[Path]) -> str:
    root = next(root for root in roots if file.is_relative_to(root))
    return file.relative_to(root).as_posix()


def source_of(assets: dict[str, bytes]) -> str:
    arrays = []
    entries = []
    for index, (name, data) in enumerate(sorted(assets.items())):
        numbers = ",".join(map(str, data + b"\0"))
        arrays.append(f"const unsigned char data{index}[] = {{{numbers}}};")
        entries.append(
            f'{{"{name}", {{reinterpret_cast<const char*>(data{index}), {len(data)}}}}},'
        )
    return "\n".join(
        [
            '#include "core/assets.h"',
            *arrays,
            "std::span<const quartet::Asset> quartet::all_assets() {",
            "static const Asset table[] = {",
            *entries,
            "};",
            "return table;",
            "}\n",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--root", type=Path, action="append", required=True)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    assets = {name_of(file, options.root): file.read_bytes() for file in options.files}
    options.output.write_text(source_of(assets), encoding="utf-8")


if __name__ == "__main__":
    main()
