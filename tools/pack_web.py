#!/usr/bin/env python3
"""Gather the browser version's files in one folder, and fill in what they must know of each other.

The service worker gets the list of files and their hash, so that any change to a build changes the
worker, which is how a browser notices. The page gets the module's size, for its progress bar, and
the scripts' names, so that it fetches them all at once, and can tell their errors from others'.
"""
import argparse
import gzip
import hashlib
import shutil
from pathlib import Path

WORKER = "service-worker.js"


def pack(files: dict[str, bytes]) -> dict[str, bytes]:
    size = str(len(files["quartet.wasm"])).encode()
    modules = [name for name in files if name.endswith(".js") and name != WORKER]
    link = '<link rel="modulepreload" href="{}" data-quartet>'
    links = "".join(link.format(name) for name in modules).encode()
    page = files["index.html"].replace(b"@MODULE_BYTES@", size).replace(b"<!-- modules -->", links)
    packed = files | {"index.html": page}
    names = sorted(packed)
    version = hashlib.sha256(b"".join(packed[name] for name in names)).hexdigest()[:16]
    cached = " ".join(name for name in names if name != WORKER)
    worker = packed[WORKER].decode().replace("@VERSION@", version).replace("@FILES@", cached)
    return packed | {WORKER: worker.encode()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    packed = pack({file.name: file.read_bytes() for file in options.files})
    shutil.rmtree(options.output, ignore_errors=True)
    options.output.mkdir()
    for name, data in packed.items():
        (options.output / name).write_bytes(data)
    gzipped = sum(len(gzip.compress(data)) for data in packed.values())
    print(f"{options.output}: {len(packed)} files, {gzipped // 1000} KB gzipped")


if __name__ == "__main__":
    main()
