"""Soaks an installed board: lives of random play on a capped heap, with a power cut between each.

Each life is a new interpreter, which finds only what the last one left in littlefs.
"""

import json
import os
import random
import subprocess
from collections import Counter
from statistics import median

from papessa_tools.boards import find_board
from papessa_tools.commands.heap_option import with_heap
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.compiler import CodeFormat
from papessa_tools.installer.serial_board import LOST_TO_GAPS
from support.device.random_play import RULE_SETS
from support.paths import DEVICE_SCRIPTS, RIG, TESTS
from support.player import store_with, table_of

# The heap that the game gets: about what a Pico W and a T-Display have. A Pico has 225 KB.
BUDGETS = {"rp2": 190 * 1024, "esp32": 160 * 1024}
_FLASH_BYTES = 352 * 4096
_LONGEST_LIFE = 40  # rounds
# Names, seats and records come and go, and all of them are on the heap.
_LEVEL_WITHIN = 3 * 1024


def _first_files(chance):
    seats = chance.choice((2, 3, 4, 5, 6, 8, 8, 13, 24))
    levels = [chance.choice("ppemh") for _ in range(seats)]
    names = [f"Nòmè {seat}" for seat in range(seats)]
    table = table_of(levels, chance.choice(RULE_SETS), chance.choice((0, 1, 3, 99)), 30, names)
    store = store_with(
        table,
        game_seed=chance.getrandbits(64),
        tray_only=chance.randrange(4) == 0,
        language=chance.choice(("en", "it")),
    )
    return {name: data.hex() for name, data in store.files.items()}


class Soak:
    def __init__(self, micropython, board_name, folder, seed, budget=None):
        self.figures = Counter()
        board = find_board(board_name)
        self.least_free = self.budget = budget or BUDGETS[board.platform]
        self.worst_drift = 0
        self._board = board = with_heap(board, self.budget - LOST_TO_GAPS.get(board.platform, 0))
        self._micropython, self._folder = micropython, folder
        self._chance = random.Random(seed)
        native = CodeFormat("micropython", "x86")  # or it would fall back on the plain renderer
        for name, data in board_files(board, code_format=native).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        self.new_table()
        self.fakes = self._run(500_000, budget=0)

    def new_table(self):
        (self._folder / "flash").write_bytes(b"\xff" * _FLASH_BYTES)
        self._files, self._may_load = _first_files(self._chance), None

    def _run(self, heap, **plan):
        board = self._board
        constants = {"PLATFORM": board.platform, "PINS": board.pins, "KEYS": board.keys}
        plan |= {"board": constants, "flash": "flash", "files": self._files}
        plan["seed"] = self._chance.getrandbits(29)
        plan["ticks"] = self._chance.choice((0, 2**29 - 60_000, 2**30 - 60_000))
        result = subprocess.run(
            [*self._micropython(heap), DEVICE_SCRIPTS / "soak_life.py"],
            input=json.dumps(plan),
            env={**os.environ, "MICROPYPATH": f"{self._folder}:{RIG}:{TESTS}"},
            cwd=self._folder,
            capture_output=True,
            text=True,
        )
        lines, details = result.stdout.splitlines(), f"{result.stdout}{result.stderr}\n{plan}"
        assert not result.returncode and not result.stderr, details
        assert lines[0] == "power off", f"the game printed something: {details}"
        return json.loads(lines[-1])

    def live(self, rounds, presses, cut_in_a_save):
        # The collector's tables take 3% of a heap. The life itself trims the rest to the budget.
        heap = (self.fakes + self.budget) * 104 // 100 + 2048
        cut_after = self._chance.randrange(150) if cut_in_a_save else None
        report = self._run(
            heap, budget=self.budget, rounds=rounds, presses=presses, cut_after=cut_after
        )
        for name, digest in report["loaded"].items() if self._may_load else ():
            assert digest in [state[name] for state in self._may_load], f"a cut lost the {name}"
        self._files, self._may_load = {}, report["may_load"]
        for name in ("presses", "random_presses", "deals", "exits"):
            self.figures[name] += report[name]
        self.figures.update(report["counts"])
        self.figures.update(cuts=1, cuts_in_a_save=int(report["saving"] is True))
        self.least_free = min(self.least_free, report["least_free"])
        levels = report["levels"]
        if len(levels) >= 12:
            third = len(levels) // 3
            drift = median(levels[third : 2 * third]) - median(levels[-third:])
            assert drift < _LEVEL_WITHIN, f"free memory is falling: {levels}"
            self.worst_drift = max(self.worst_drift, int(drift))

    def run(self, presses, deals):
        """One long life for the memory's sake, then short ones at one table after another."""
        self.live(min(_LONGEST_LIFE, deals * 2 // 3), presses // 3, False)
        while self.figures["random_presses"] < presses or self.figures["deals"] < deals:
            self.new_table()
            for cut_in_a_save in (True, True, False):
                self.live(1, min(1000, presses // 4), cut_in_a_save)
            self.live(0, 0, False)

    def summary(self):
        figures = ", ".join(f"{count} {name}" for name, count in self.figures.items())
        return (
            f"{self._board.name}: {figures.replace('_', ' ')}; at least {self.least_free} of "
            f"{self.budget} bytes free, drift {self.worst_drift}; the fakes take {self.fakes} more"
        )
