#!/usr/bin/env python3
"""Serve a folder on localhost, and tell the browser to keep none of it.

With `python3 -m http.server` a browser reuses files for as long as it likes, and so may show them
in place of whatever is served on that port next.
"""
import argparse
import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class UncachedHandler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("port", type=int, help="0 takes any that is free")
    options = parser.parse_args()
    handler = functools.partial(UncachedHandler, directory=options.folder)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", options.port), handler)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {options.port}: {error}")
    address = f"http://localhost:{server.server_port}/"
    print(f"Open {address} to play. Ctrl+C stops the server.", file=sys.stderr)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
