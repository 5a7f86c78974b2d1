"""Runs the installed files on 32-bit MicroPython, in a heap of a given size."""

import ast
import os
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from papessa_dev.bench.planting import (
    COLOUR,
    OLED,
    PYBADGE,
    T_DISPLAY,
    badge_drive,
    badge_nvm,
    badge_stand_ins,
    installed,
    key_pin,
    saved_match,
    scripts,
)
from papessa_dev.rig.interpreter import micropython_command
from papessa_tools.boards import find_board
from popejoan.rules import CLASSIC, VICTORIAN

KB = 1024
CAPS = {  # the heaps that the tests play in
    "engine": 32 * KB,
    # A Pico's 205 KB, less what only the chip keeps in its heap: machine code and littlefs.
    OLED: 188 * KB,
    COLOUR: 188 * KB,
    T_DISPLAY: 152 * KB,
    PYBADGE: 148 * KB,
}
MODULES = (
    "device_bus",
    "device_match",
    "papessa.game",
    "papessa.drivers.micro",
    "papessa.wiring",
)
_AMPLE = 512 * KB
_STEP = 8 * KB
_PRESSES = 150
_FINISHED = "finished 0"  # 1 if saving failed
_IMPORT = "from papessa import wiring"


class ScriptError(Exception):
    """A script did not reach its end. The message is the last that it printed."""


@dataclass(frozen=True)
class Trial:
    files: Mapping[str, bytes]
    code: str
    # What the script's stand-ins take, which is added to the heap since it is not the game's.
    allowance: int = 0

    def run(self, heap: int = _AMPLE) -> list[Any]:
        """The literals that the script printed."""
        with tempfile.TemporaryDirectory() as folder:
            for name, data in self.files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(data)
            process = subprocess.run(
                [*micropython_command(heap + self.allowance), "-c", self.code],
                cwd=folder,
                env={**os.environ, "MICROPYPATH": ":lib"},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                timeout=600,
            )
        lines = process.stdout.splitlines()
        if process.returncode or lines[-1:] != [_FINISHED]:
            raise ScriptError(process.stdout[-1000:])
        try:
            return [ast.literal_eval(line) for line in lines[:-1]]
        except (SyntaxError, ValueError):  # the game reported an error, and carried on
            raise ScriptError(process.stdout[:1000]) from None


def engine_trial(seats: int) -> Trial:
    files = {name: data for name, data in installed(OLED).items() if name.startswith("popejoan/")}
    code = f"import device_engine; device_engine.play({seats})"
    return Trial(files | scripts("device_engine"), code)


def game_trial(name: str, saves: dict[str, bytes], watch: str = "") -> Trial:
    """A saved match on a board. `watch` names a function of device_watch."""
    board = find_board(name)
    files, code = _game_files(name) | saves, "import device_match\n"
    if board.keys:
        pins = f"{key_pin(board, 'ok')}, {key_pin(board, 'next')}"
    else:  # a finger takes the place of `ok`
        pins = f"{board.touch['irq']}, None"
        files, code = files | scripts("device_finger"), code + "import device_finger\n"
    launcher = installed(name)["main.py"].decode()
    if launcher.count(_IMPORT) != 1:
        raise ScriptError(f"main.py no longer says {_IMPORT!r}, where the player is attached.")
    if watch:
        pins += f", __import__('device_watch').{watch}"
    attached = f"{_IMPORT}; device_match.attach({pins})"
    return Trial(files, code + launcher.replace(_IMPORT, attached), stand_in_cost())


@cache
def stand_in_cost() -> int:
    """The bytes that importing the stand-in bus and the player adds.

    Most of the game is loaded first, so that the pools of names, and the names that both use, are
    charged to the game.
    """
    code = (
        "import gc, papessa.game\n"
        "before = 0; gc.collect(); before = gc.mem_alloc()\n"
        "import device_match\n"
        f"gc.collect(); print(gc.mem_alloc() - before); print({_FINISHED!r})"
    )
    return int(Trial(_game_files(OLED), code).run()[0])


def badge_trial(saves: dict[str, bytes], seed: int, presses: int) -> Trial:
    """Random presses on a PyBadge that starts with these saves. It prints the screens it saw."""
    files = badge_drive() | badge_stand_ins() | {"nvm": badge_nvm(saves)}
    code = f"import device_badge; device_badge.player.play({seed}, {presses})"
    return Trial(files, code, badge_stand_in_cost())


@cache
def badge_stand_in_cost() -> int:
    """The bytes taken by the player, and by fakes of what a PyBadge keeps outside its heap."""
    code = (
        "import gc; before = 0; gc.collect(); before = gc.mem_alloc()\n"
        "import device_badge\n"
        f"gc.collect(); print(gc.mem_alloc() - before); print({_FINISHED!r})"
    )
    return int(Trial(badge_stand_ins(), code).run()[0])


def _game_files(name: str) -> dict[str, bytes]:
    return installed(name, architecture="x86") | scripts(
        "device_bus", "device_match", "device_watch"
    )


def module_costs(name: str) -> dict[str, int]:
    """Bytes for each of MODULES, then for "assembled" and "title": what starting the game adds."""
    code = f"import device_watch; device_watch.modules({MODULES!r}); print({_FINISHED!r})"
    return dict(Trial(_game_files(name) | saved_match(8, 1), code).run())


def trials(subject: str, seats: int = 8) -> list[Trial]:
    """The matches that must fit. `subject` is "engine" or a board's name."""
    if subject == "engine":
        return [engine_trial(seats)]
    # One person alone sees other screens than people who share the handheld.
    saves = [
        saved_match(seats, people, deals=8, rules=rules, seed=people)
        for people, rules in ((1, CLASSIC), (3, VICTORIAN))
    ]
    if subject == PYBADGE:
        return [badge_trial(each, seed, _PRESSES) for seed, each in enumerate([*saves, {}], 1)]
    return [game_trial(subject, each) for each in saves]


def fits(matches: list[Trial], heap: int) -> bool:
    try:
        for match in matches:
            match.run(heap)
    except ScriptError:
        return False
    return True


def smallest_heap(matches: list[Trial], guess: int) -> int:
    """Bisect from a guess. Fragmentation makes the edge ragged, so this is one point on it."""
    low, high = guess - _STEP, guess
    if not fits(matches, high):
        for match in matches:
            match.run()  # a fault that is not a lack of memory gets out here
        while not fits(matches, high := high + _STEP):
            pass
        low = high - _STEP
    else:
        while fits(matches, low):
            low, high = low - _STEP, low
    while high - low > KB:
        middle = (low + high) // 2
        low, high = (low, middle) if fits(matches, middle) else (middle, high)
    return high


def use_by_deal(name: str, seats: int, deals: int) -> list[int]:
    """The most heap in use, after a collection, on any screen of each deal but the last."""
    samples = game_trial(name, saved_match(seats, 1, deals=deals + 1), "deals").run()
    return [
        max(used for number, _, used in samples if number == deal + 1) for deal in range(deals)
    ]
