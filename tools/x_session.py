"""Runs programs in a window on an X display of their own, for measuring and photographing them."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Sequence

ROOT = Path(__file__).resolve().parent.parent
QUARTET = str(ROOT / "build" / "quartet")


@contextmanager
def display(size: str = "1280x720") -> Iterator[str]:
    """Starts Xvfb, and gives its DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout is not None
        try:
            yield ":" + server.stdout.readline().decode().strip()
        finally:
            server.terminate()


@dataclass
class Program:
    process: "subprocess.Popen[bytes]"
    environment: dict[str, str]

    def xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=60)

    def window(self) -> str:
        return self.xdotool("search", "--sync", "--onlyvisible", "--name", ".").split()[-1]

    def press(self, *keys: str) -> None:
        for key in keys:
            self.xdotool("key", "--delay", "60", key)
            time.sleep(0.3)

    def processor_seconds(self) -> float:
        """Of all its threads."""
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def peak_mebibytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


@contextmanager
def running(command: Sequence[str], on_display: str, **variables: str) -> Iterator[Program]:
    """Starts a program with an empty home folder, and nothing else in its environment."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": on_display, **variables}
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet) as process:
            try:
                yield Program(process, environment)
            finally:
                process.kill()
