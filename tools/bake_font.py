#!/usr/bin/env python3
"""Cut a monospaced BDF font down to the glyphs that Quartet shows.

The output is a byte each for the width and the height, then for each glyph in rising order its
code point and its rows, all as big-endian 16-bit numbers with the leftmost pixel in the top bit.
"""
import argparse
import struct
from pathlib import Path

RANGES = (
    range(0x20, 0x7F),  # ASCII
    range(0xA0, 0x180),  # European Latin, Turkish included
    range(0x384, 0x3CF),  # Greek
    range(0x400, 0x500),  # Cyrillic, Kazakh included
    range(0x2013, 0x2027),  # dashes, quotes, the ellipsis
    range(0x2116, 0x2117),  # the numero sign
    range(0x2190, 0x2194),  # arrows
    range(0xFFFD, 0xFFFE),  # stands in for all others
)


def straighten_cyrillic_i(glyphs: dict[int, list[int]]) -> None:
    """Terminus draws и and й like a Latin u. Make them of the middle of И, as print does."""
    capital = [row for row in glyphs[ord("И")] if row]
    inked = [y for y, row in enumerate(glyphs[ord("и")]) if row]
    surplus = len(capital) - len(inked)
    for letter in "ий":
        for index, y in enumerate(inked, start=surplus // 2):
            glyphs[ord(letter)][y] = capital[index]


def bake(bdf: str) -> bytes:
    header, *sources = bdf.split("\nSTARTCHAR")
    width, height = map(int, header.split("FONTBOUNDINGBOX")[1].split()[:2])
    glyphs = {}
    for glyph in sources:
        code = int(glyph.split("ENCODING")[1].split()[0])
        if any(code in wanted for wanted in RANGES):
            rows = glyph.split("BITMAP")[1].split("ENDCHAR")[0].split()
            glyphs[code] = [int(row.ljust(4, "0"), 16) for row in rows]
    straighten_cyrillic_i(glyphs)
    records = (struct.pack(f">{1 + height}H", code, *glyphs[code]) for code in sorted(glyphs))
    return bytes([width, height]) + b"".join(records)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("font", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    options.output.write_bytes(bake(options.font.read_text(encoding="latin-1")))


if __name__ == "__main__":
    main()
