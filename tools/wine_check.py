#!/usr/bin/env python3
"""Tests the Windows zip under Wine, as a user whose name no ANSI code page can spell."""

import json
import os
import pty
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable, Iterator

from x_session import QUARTET, ROOT, Program, display

FIXTURES = ROOT / "tests" / "fixtures"
USER = "Иван Çağrı"
SYSTEM_DLLS = set(
    "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm"
    "".split()
)
FIRST_LEVEL = ["Right"] * 9 + ["Down"] * 3 + ["Right"] * 4 + ["Down"] * 3 + ["Left"] * 8

# Another program, which keeps a file open until its input ends. With a second argument it also
# locks the file.
HOLDER = """
#include <stdio.h>
#include <windows.h>
int main(int argc, char** argv) {
  HANDLE file = CreateFileA(argv[1], GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                            OPEN_ALWAYS, 0, NULL);
  if (file == INVALID_HANDLE_VALUE || (argc > 2 && !LockFile(file, 0, 0, 1, 0))) return 1;
  puts("held");
  fflush(stdout);
  getchar();
}
"""


def wait_for(what: str, has_happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not has_happened():
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.1)


class UnderWine(unittest.TestCase):
    environment: dict[str, str]
    folder: Path
    data: Path

    @classmethod
    def setUpClass(cls) -> None:
        home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "USER": USER,
            "LANG": "C.UTF-8",
            "DISPLAY": cls.enterClassContext(display()),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # Wine would offer to download these.
        }
        # Wine's services outlive each command, and must not inherit a test's pipes. Those that set
        # up its folder are stopped first: with two of each, a window takes ten seconds to open.
        cls.addClassCleanup(lambda: subprocess.run(["wineserver", "--kill"], env=cls.environment))
        for command in (
            ["wineboot", "--init"],
            ["wineserver", "--wait"],
            ["wineserver", "--persistent"],
            ["wine", "cmd", "/c", "exit"],
        ):
            quiet = subprocess.DEVNULL
            subprocess.run(command, env=cls.environment, stdout=quiet, stderr=quiet, check=True)

        profile = home / ".wine" / "drive_c" / "users" / USER
        [archive] = (ROOT / "build").glob("quartet-*-windows.zip")
        shutil.unpack_archive(archive, profile)
        cls.folder = profile / archive.stem
        cls.data = profile / "AppData" / "Roaming" / "quartet"
        compiler = ["x86_64-w64-mingw32-gcc-posix", "-xc", "-", "-o", str(profile / "holder.exe")]
        subprocess.run(compiler, input=HOLDER, text=True, check=True)

    def start(self, *command: str, **streams: Any) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            ["wine", *command], env=self.environment, cwd=self.folder, **streams
        )

    def quartet(self, *arguments: str, given: bytes = b"") -> tuple[int, str, str]:
        """Returns the exit status, the output and the errors."""
        pipe = subprocess.PIPE
        with self.start("quartet.exe", *arguments, stdin=pipe, stdout=pipe, stderr=pipe) as process:
            output, errors = process.communicate(given, timeout=120)
            return process.returncode, output.decode(), errors.decode()

    def summary(self, *arguments: str, given: bytes = b"") -> dict[str, Any]:
        status, output, errors = self.quartet("sim", *arguments, given=given)
        self.assertEqual((status, errors), (0, ""))
        return dict(json.loads(output))

    @contextmanager
    def held(self, *arguments: str) -> Iterator[None]:
        pipe = subprocess.PIPE
        with self.start("../holder.exe", *arguments, stdin=pipe, stdout=pipe) as holder:
            assert holder.stdout is not None
            self.assertEqual(holder.stdout.readline().strip(), b"held")
            yield

    @contextmanager
    def window(self, *arguments: str) -> Iterator[Program]:
        """At the end, the program is killed with no warning."""
        command = ["quartet.exe", *arguments, "--size", "640x360"]
        # With no sound card, ALSA prints a page of errors.
        with self.start(*command, stderr=subprocess.DEVNULL) as process:
            try:
                program = Program(process, self.environment)
                program.xdotool("windowfocus", "--sync", program.window())
                time.sleep(1)
                yield program
            finally:
                process.kill()

    def test_the_zip_holds_a_windowed_program_that_needs_no_dll_beside_it(self) -> None:
        objdump = ["x86_64-w64-mingw32-objdump", "-p", str(self.folder / "quartet.exe")]
        headers = subprocess.check_output(objdump, text=True)
        self.assertIn("(Windows GUI)", headers)
        needed = set(re.findall(r"dll name: (.+)\.dll", headers.lower()))
        self.assertIn("kernel32", needed)
        self.assertLessEqual(needed, SYSTEM_DLLS)
        resources = subprocess.check_output(["wrestool", "--list", objdump[-1]], text=True)
        self.assertIn("type=group_icon", resources)
        for name in ("LICENSE.txt", "licenses/Terminus-Font.txt", "licenses/libsdl2-dev.txt"):
            self.assertTrue((self.folder / name).is_file(), name)

    def test_released_replays_end_on_their_hashes(self) -> None:
        for folder, count in (("rules-1", 65), ("rules-2", 20), ("rules-3", 23), ("daily", 30)):
            status, output, _ = self.quartet("verify", str(FIXTURES / folder))
            self.assertEqual(status, 0, output)
            self.assertIn(f"Total: {count} ok,", output)

        classic = FIXTURES / "classic"
        replays = [str(classic / name) for name in ("jumble.json", "jumble-rules-2.json")]
        self.assertEqual(self.quartet("verify", *replays)[0], 0)
        options = ["--rules", "1", "--level", str(classic / "jumble.txt"), "--script", "-"]
        summary = self.summary("supaplex", *options, given=(classic / "script.txt").read_bytes())
        pinned = json.loads((classic / "run.json").read_text())
        self.assertEqual({name: summary[name] for name in pinned}, pinned)

    def test_a_run_of_the_newest_rules_verifies_on_linux(self) -> None:
        for game in ("supaplex", "quantum", "invaders", "bricks"):
            options = ["--bot", "expert", "--ticks", "3000"]
            self.summary(game, *options, "--record", f"{game}.json")
            verify = [QUARTET, "verify", str(self.folder / f"{game}.json")]
            subprocess.run(verify, stdout=subprocess.DEVNULL, check=True)

    def test_names_of_files_may_be_in_any_alphabet(self) -> None:
        shutil.copy(FIXTURES / "classic" / "jumble.sp", self.folder / "Уровень ş.sp")
        for command, made in (
            ("sim|bricks|--ticks|9|--record|Запись ğ.json", "Запись ğ.json"),
            ("sim|supaplex|--level|Уровень ş.sp|--screenshot|Кадр İ.png", "Кадр İ.png"),
            ("convert|Уровень ş.sp|Текст ç.txt", "Текст ç.txt"),
            ("--data-dir|Данные ö|import|Уровень ş.sp", "Данные ö/supaplex/packs"),
            ("verify|Запись ğ.json", "."),
        ):
            self.assertEqual(self.quartet(*command.split("|"))[0], 0, command)
            self.assertTrue((self.folder / made).exists(), made)
        self.assertEqual(self.quartet("convert", "Текст ç.txt", "ТЕКСТ Ç.txt")[0], 2)
        status, _, errors = self.quartet("verify", "Нет ı.json")
        self.assertEqual(status, 2)
        self.assertRegex(errors, r"^quartet: Нет ı.json: cannot be read: [^\r]*\n$")

    def test_a_binary_level_passes_whole_through_standard_input(self) -> None:
        level = FIXTURES / "classic" / "jumble.sp"
        piped = self.summary("supaplex", "--level", "-", "--ticks", "50", given=level.read_bytes())
        self.assertEqual(piped, self.summary("supaplex", "--level", str(level), "--ticks", "50"))

    def test_a_command_prints_in_the_terminal_that_started_it(self) -> None:
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        command = ["cmd", "/c", "quartet.exe verify Нет"]
        with self.start(*command, stdin=theirs, stdout=theirs, stderr=theirs) as terminal:
            terminal.wait(timeout=60)
        os.set_blocking(ours, False)
        shown = re.sub(r"\x1b\[[?\d]*[a-zA-Z]|\s", "", os.read(ours, 65536).decode())
        self.assertIn("quartet:Нет:cannotberead", shown)
        os.close(theirs)

    def test_a_file_that_another_program_holds_stays_whole(self) -> None:
        file = self.folder / "held.json"
        file.write_text("old")
        with self.held(file.name):
            status, _, errors = self.quartet("sim", "bricks", "--record", file.name)
        self.assertEqual(status, 2)
        self.assertRegex(errors, "held.json: cannot be written: Sharing violation")
        self.assertEqual(file.read_text(), "old")
        self.assertEqual(list(self.folder.glob("*.tmp")), [])
        self.summary("bricks", "--record", file.name)
        self.assertIn("quartet-replay", file.read_text())

    def test_a_write_waits_for_the_lock_on_its_folder(self) -> None:
        shared = self.folder / "shared"
        shared.mkdir()
        level = str(FIXTURES / "classic" / "jumble.sp")
        command = ["quartet.exe", "--data-dir", shared.name, "import", level]
        with self.held("shared/lock", "and lock it"):
            waiting = self.start(*command, stdout=subprocess.DEVNULL)
            time.sleep(1.5)  # Half of the longest wait.
            self.assertEqual(list(shared.rglob("*.pack")), [])
        self.assertEqual(waiting.wait(timeout=60), 0)
        self.assertEqual(len(list(shared.rglob("*.pack"))), 1)

    def test_a_level_is_played_saved_resumed_and_won_in_the_window(self) -> None:
        autosaves = self.data / "supaplex" / "kept"
        with self.window("supaplex", "--level", "1") as program:
            program.press(*FIRST_LEVEL[:12], "Escape")
            wait_for("the autosave", lambda: list(autosaves.glob("*.json.copy")))
        with self.window() as program:
            for _ in ("Supaplex", "Continue"):
                program.press("Return")
                time.sleep(1)
            program.press(*FIRST_LEVEL[12:])
            wait_for("the win", lambda: list(self.data.glob("supaplex/progress*.json")))


if __name__ == "__main__":
    unittest.main(argv=[*sys.argv, "--verbose"])
