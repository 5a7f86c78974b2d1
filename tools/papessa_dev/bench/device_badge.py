"""For MicroPython: random presses on the PyBadge whose drive is the current folder."""

import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa_dev.rig.fakes import lean_displayio
    from papessa_dev.rig.fakes.badge import BadgeBench, load
else:
    from fakes import lean_displayio
    from fakes.badge import BadgeBench, load


def format_exception(error: Exception) -> "list[str]":
    """This module stands in for CircuitPython's `traceback`."""
    report = io.StringIO()
    sys.print_exception(error, report)  # type: ignore[attr-defined]
    return [report.getvalue()]


sys.modules["traceback"] = sys.modules[__name__]
sys.modules["displayio"] = sys.modules["vectorio"] = sys.modules["bitmaptools"] = lean_displayio

# Mostly ok, so that matches get somewhere between the excursions into menus.
_KEYS = ("ok",) * 6 + ("next", "next", "prev", "up", "down", "back")
_OPENING = 80  # presses of ok alone, so that a deal is played to its end whatever the luck
_DURATIONS = (50, 50, 200, 900)  # of a press or a pause, in milliseconds; the last is a hold
_TURN = 25  # milliseconds that pass for each turn of the game's loop


class FolderDrive:
    """The drive's files are real ones, because the strict fake would keep them in the heap."""

    readonly = False

    def getmount(self, path: str) -> "FolderDrive":
        return self

    def remount(self, path: str, readonly: bool) -> None:
        raise AssertionError("the drive is already writable")

    def mkdir(self, path: str) -> None:
        os.mkdir("." + path)

    def open(self, path: str, mode: str) -> "Any":
        return open("." + path, mode)


class RandomPlayer(BadgeBench):
    """Acts whenever the game's own loop sleeps, and ends the program after its last press."""

    def play(self, seed: int, presses: int) -> None:
        self._state, self._presses = seed, _OPENING + presses
        self._random = presses
        self._key, self._wait = "", 0
        self._failed = False  # whether any save did, even if it was written later
        self._screens: set[str] = set()
        with open("nvm", "rb") as file:
            file.readinto(self.nvm.flash)
        # Zeros, so that every run is the same.
        load("papessa.drivers.circuitpython_parts").urandom = bytes
        self._handheld = self.assemble("papessa.wiring", "papessa-assets", seed)
        self._handheld.run()

    def advance(self, milliseconds: int) -> None:
        super().advance(_TURN)
        self._screens.add(type(self._handheld.screen).__name__)
        self._failed |= self._handheld.context.saves.failing
        self._wait -= _TURN
        if self._wait > 0:
            return
        self._wait = self._choose(_DURATIONS)
        if self._key:
            self.release(self._key)
            self._key = ""
        elif self._presses:
            self._presses -= 1
            self._key = "ok" if self._presses >= self._random else self._choose(_KEYS)
            self.press(self._key)
        else:
            print(sorted(self._screens))
            print("finished", int(self._failed))
            sys.exit()

    def _choose(self, choices: "tuple[Any, ...]") -> "Any":
        self._state = self._state * 171 % 30269  # a Lehmer generator that needs no long integer
        return choices[self._state % len(choices)]


_drive: "Any" = FolderDrive()
player = RandomPlayer(lean_displayio.Display(), drive=_drive)
