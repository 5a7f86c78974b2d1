"""Plays an emulated Pico by its pins, in step with the desktop, which knows what to press."""

import subprocess
import sys

from papessa.saves.settings import CALL_PACE
from papessa.ui.screens.slide import Cover
from papessa_dev.bench.planting import key_pin
from papessa_dev.rig.fakes.bench import load
from papessa_dev.rig.fakes.xpt2046 import channels_at
from papessa_dev.rig.panel import Panel
from papessa_tools.boards import find_board
from papessa_tools.desktop.script import HOLD_MS
from papessa_tools.mode_lists import every_mode
from support.player import MemoryStore, Player, store_with, table_of

SAVES = "papessa-saves/"
_PATIENCE_MS = 15_000
_GUARD_MS = 460
_REST_MS = 720


def planted(levels, seed, deals=0):
    """The saves of a match just dealt. Each card of a run waits for a press, so each is seen."""
    store = store_with(table_of(levels, deals=deals), game_seed=seed, pace=CALL_PACE, hold=0)
    return {SAVES + name: data for name, data in store.files.items()}


def saves_on(pico):
    return {name: data for name, data in pico.read_files().items() if name.startswith(SAVES)}


def install(pico, board):
    command = [sys.executable, "-m", "papessa_tools", "install", "--board", board]
    finished = subprocess.run(
        [*command, "--port", pico.port], capture_output=True, text=True, timeout=600
    )
    assert finished.returncode == 0, finished.stderr
    assert "does not answer" not in finished.stdout + finished.stderr
    return finished.stdout + finished.stderr


class Twin(Player):
    """Every press goes to both, and wherever the desktop comes to rest the pictures must agree."""

    def __init__(self, pico, board, saves, without=()):
        files = {name.removeprefix(SAVES): data for name, data in saves.items()}
        super().__init__(MemoryStore(files), board, without=without)
        self.pico = pico
        self.glass = Panel(pico, self.board)
        self.hurrying = True
        self.compared = []
        self.compare()

    @property
    def expected_saves(self):
        return {SAVES + name: data for name, data in self.store.files.items()}

    def hold(self, key, ms=HOLD_MS, *, settle=True):
        self._press_both(key, ms)
        while self.hurrying and self.screen.hints == "keys_hurry":
            self._press_both("ok", 40)
        self.settle()
        self.compare()

    def _press_both(self, key, ms):
        if self.at(Cover):
            self.pico.run_for(_GUARD_MS)
        elif key == "ok" and self.screen.guarded:
            self.pico.run_for(_REST_MS)
        held = min(ms, 400)
        self.pico.tap(key_pin(self.board, key), held, bounces=3)
        self.pico.run_for(held + 30)
        super().hold(key, ms, settle=False)

    def compare(self):
        deadline = self.pico.now + _PATIENCE_MS
        while True:
            self.pico.run_until_quiet(30)
            if self.glass.picture() == self.panel.memory:
                break
            assert self.pico.now < deadline, (
                f"The chip never showed {self.words!r}. Its console: {self.pico.console[-500:]}"
            )
        self.compared.append(type(self.screen).__name__)


class TouchTwin(Twin):
    """The same for a board with no buttons. `edges` says what its glass reads."""

    def __init__(self, pico, board, saves, frozen=False):
        installed = find_board(board)
        pico.wire_touch(installed.touch)
        left_out = () if frozen else [mode for mode in every_mode() if mode not in installed.modes]
        super().__init__(pico, board, saves, tuple(left_out))
        self.edges = load(str(self.board.path)).CALIBRATION

    def put_finger(self, point):
        size = self.board.width, self.board.height
        self.pico.set_finger(channels_at(*point, size, self.edges))

    def press_glass(self, point, ms):
        self.put_finger(point)
        self.pico.run_for(ms)
        self.pico.set_finger(None)
        self.pico.run_for(50)

    def go_on(self):
        """Tap the target that has the cursor, or else the footer's `ok`."""
        targets = self.declared().targets
        target = next((each for each in targets if each.selected), targets[-1])
        x, y, width, height = target.box
        point, ms = (x + width // 2, y + height // 2), 600 if target.needs_hold else 60
        self.pico.run_for(_REST_MS)
        self.press_glass(point, ms)
        start = self.clock.elapsed_ms
        self.touch(point, ms)
        self.pico.run_for(max(self.clock.elapsed_ms - start - _PATIENCE_MS // 2, 0))
        self.compare()
