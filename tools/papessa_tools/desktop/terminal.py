"""The handheld in a terminal, which reports no releases: every press is a timed one."""

import io
import os
import signal
import sys
from contextlib import redirect_stdout
from functools import lru_cache
from typing import Any

from blessed import Terminal
from blessed.keyboard import Keystroke

from papessa_tools.boards import Board
from papessa_tools.desktop.fingers import Fingers
from papessa_tools.desktop.mosaic import BRAILLE, HALF_BLOCKS, Colour, Mosaic
from papessa_tools.desktop.virtual import TICKS_PERIOD, Clock, RealClock, assemble
from papessa_tools.errors import UserError

_KEYBOARD = {
    "KEY_LEFT": "prev",
    "KEY_RIGHT": "next",
    "KEY_UP": "up",
    "KEY_DOWN": "down",
    "KEY_ENTER": "ok",
    "KEY_ESCAPE": "back",
    "KEY_BACKSPACE": "back",
    "KEY_DELETE": "back",
}
_HOLD_KEYS = (" ", "h", "H")
_QUIT_KEYS = ("q", "Q")
_CONTROL_C = "\x03"
_REPEAT_DELAY_MS = 750  # longer than a keyboard waits before it repeats a key
_REPEAT_GAP_MS = 150  # and than it waits between repeats
_BRISK_SECONDS = 0.02
_IDLE_SECONDS = 0.1
_ESCAPE_SECONDS = 0.05  # to tell Esc from the start of an arrow key's sequence
_LEGEND_COLUMNS = 62
_FURNITURE = (2, 4)  # columns and rows: the frame, and two rows of legend


def _size_needed(board: Board, mosaic: Mosaic) -> tuple[int, int]:
    columns, rows = mosaic.size(board.width, board.height)
    return max(columns + _FURNITURE[0], _LEGEND_COLUMNS), rows + _FURNITURE[1]


def _fitting_mosaic(board: Board, size: tuple[int, int]) -> Mosaic | None:
    for mosaic in (HALF_BLOCKS, BRAILLE):
        columns, rows = _size_needed(board, mosaic)
        if columns <= size[0] and rows <= size[1]:
            return mosaic
    return None


def _too_small(board: Board, size: tuple[int, int]) -> str:
    columns, rows = _size_needed(board, BRAILLE)
    other = ", or use --board pico-oled" if board.height > 64 else ""
    return (
        f"{board.name} needs a terminal of {columns}x{rows}, and this one is "
        f"{size[0]}x{size[1]}. Enlarge it{other}."
    )


def _open_terminal() -> Terminal:
    # Under NO_COLOR, blessed would give up cursor movement along with the colours.
    no_colour = os.environ.pop("NO_COLOR", "")
    terminal = Terminal()
    if no_colour:
        os.environ["NO_COLOR"] = no_colour
        terminal.number_of_colors = 0
    return terminal


def _checked_terminal(board: Board) -> Terminal:
    if not board.keys:
        raise UserError(
            f"{board.name} is played by touch, which needs a window. Use `papessa web --board`, "
            'script it with --keys "touch:X,Y", or choose a board with buttons.'
        )
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise UserError(
            "there is no window to play in, and input or output is not a terminal. "
            'Run it in a terminal, or script it: --keys "ok ok" --screenshot FILE.png.'
        )
    try:
        BRAILLE.characters.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        raise UserError(
            f"this terminal's encoding, {sys.stdout.encoding}, has no block characters. "
            "Use a UTF-8 locale, such as LC_ALL=C.UTF-8."
        ) from None
    terminal = _open_terminal()
    if not terminal.move_xy(0, 0):
        raise UserError("this terminal cannot move its cursor. Set TERM, as to xterm-256color.")
    if board.has_colour and terminal.number_of_colors < 256:
        raise UserError(
            f"{board.name} needs a terminal with 256 colours. "
            "Set TERM=xterm-256color and unset NO_COLOR, or use --board pico-oled."
        )
    size = (terminal.width, terminal.height)
    if not _fitting_mosaic(board, size):
        raise UserError(_too_small(board, size))
    return terminal


class Keyboard:
    """Turns a terminal's keystrokes into timed presses."""

    def __init__(self, fingers: Fingers, clock: Clock) -> None:
        self._fingers = fingers
        self._clock = clock
        self._last_hold: tuple[int, int] | None = None  # when, and how long a repeat may take

    def take(self, stroke: Keystroke) -> None:
        last, self._last_hold = self._last_hold, None
        if self._fingers.can_type and not stroke.is_sequence:
            self._fingers.type(str(stroke))
        elif stroke.name in ("KEY_BACKSPACE", "KEY_DELETE") and self._fingers.erase():
            pass
        elif stroke in _HOLD_KEYS:
            # Kept down, the key repeats, and would go on to lead from the hand that it opened.
            now = self._clock.ticks_ms()
            if last and (self._fingers.active or (now - last[0]) % TICKS_PERIOD < last[1]):
                self._last_hold = (now, _REPEAT_GAP_MS)
            else:
                self._last_hold = (now, _REPEAT_DELAY_MS)
                self._fingers.hold_ok()
        elif stroke.name in _KEYBOARD:
            self._fingers.tap(_KEYBOARD[stroke.name])


class _Console:
    """A handheld switched on in a terminal."""

    def __init__(self, terminal: Terminal, board: Board, store: Any, seed: int | None) -> None:
        self._terminal = terminal
        self._board = board
        clock = RealClock()
        self._device = assemble(board, store, clock, seed=seed)
        self._fingers = Fingers(self._device, clock)
        self._keyboard = Keyboard(self._fingers, clock)
        self._size = (0, 0)
        self._typing = False
        self._mosaic: Mosaic | None = None
        self._corner = (0, 0)
        self._bands: dict[int, bytes] = {}
        self._changes = -1
        # Finding the nearest of a terminal's colours is slow, and a look has few.
        self._ink = lru_cache(None)(lambda colour: str(terminal.color_rgb(*colour)))
        self._paper = lru_cache(None)(lambda colour: str(terminal.on_color_rgb(*colour)))

    def run(self) -> None:
        while True:
            self._fingers.step()
            self._draw()
            brisk = self._fingers.active or self._device.handheld.busy
            seconds = _BRISK_SECONDS if brisk else _IDLE_SECONDS
            try:
                stroke = self._terminal.inkey(seconds, esc_delay=_ESCAPE_SECONDS)
            except EOFError:  # the terminal has gone
                return
            if stroke == _CONTROL_C or stroke in _QUIT_KEYS and not self._fingers.can_type:
                return
            if stroke:
                self._keyboard.take(stroke)

    def _draw(self) -> None:
        terminal, panel = self._terminal, self._device.panel
        size = (terminal.width, terminal.height)
        stale = size != self._size or self._typing != self._fingers.can_type
        self._typing = self._fingers.can_type
        output = self._lay_out(size) if stale else ""
        if self._mosaic and self._changes != panel.changes:
            self._changes = panel.changes
            left, top = self._corner
            for row, band in enumerate(self._mosaic.bands(panel.picture())):
                if self._bands.get(row) != band:
                    self._bands[row] = band
                    output += terminal.move_xy(left, top + row) + self._row(self._mosaic, band)
        if output:
            print(output, end="", file=terminal.stream, flush=True)

    def _row(self, mosaic: Mosaic, band: bytes) -> str:
        parts = []
        last_ink: Colour | None = None
        last_paper: Colour | None = None
        for character, ink, paper in mosaic.cells(band, not self._device.panel.colour):
            if ink and ink != last_ink:
                parts.append(self._ink(last_ink := ink))
            if paper != last_paper:
                parts.append(self._paper(last_paper := paper))
            parts.append(character)
        return "".join(parts) + self._terminal.normal

    def _lay_out(self, size: tuple[int, int]) -> str:
        """Start again for a terminal of this size, and give the frame and the legend."""
        terminal = self._terminal
        self._size, self._bands, self._changes = size, {}, -1
        self._mosaic = _fitting_mosaic(self._board, size)
        wipe = terminal.normal + terminal.home + terminal.clear
        if not self._mosaic:
            return wipe + _too_small(self._board, size)
        columns, rows = self._mosaic.size(self._board.width, self._board.height)
        lines = [
            "╭" + " PAPESSA ".center(columns, "─") + "╮",
            *["│" + " " * columns + "│"] * rows,
            "╰" + "─" * columns + "╯",
            *self._legend(),
        ]
        top = (size[1] - len(lines)) // 2
        self._corner = ((size[0] - columns - 2) // 2 + 1, top + 1)
        return wipe + "".join(
            terminal.move_xy(max(0, (size[0] - terminal.length(line)) // 2), row) + line
            for row, line in enumerate(lines, top)
        )

    def _legend(self) -> list[str]:
        terminal, board = self._terminal, self._board
        ok = board.labels.get("ok", "✓")
        back = board.labels.get("back", "✕" if "back" in board.keys else "back")
        arrows = "← ↑ ↓ →" if "prev" in board.keys else "↓ →"
        quit_key = "Ctrl-C" if self._typing else "q"
        keys = ((arrows, "move"), ("Enter", ok), ("Esc", back), (quit_key, "quit"))
        hold = f"To {terminal.bold(f'HOLD {ok}')}, tap {terminal.reverse(' Space ')} once"
        return [
            "   ".join(f"{terminal.reverse(f' {key} ')} {does}" for key, does in keys),
            "Type the name, then Enter" if self._typing else hold,
        ]


def play(board: Board, store: Any, seed: int | None) -> None:
    """Play until q or Ctrl-C, and leave the terminal as it was found."""
    terminal = _checked_terminal(board)
    console = _Console(terminal, board, store, seed)
    messages = io.StringIO()  # what the firmware prints would land on the picture
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        # In raw mode Ctrl-C is a key, and Ctrl-Z cannot leave the shell with no cursor.
        with terminal.fullscreen(), terminal.raw(), terminal.hidden_cursor():
            try:
                with redirect_stdout(messages):
                    console.run()
            finally:
                # Where there is no alternate screen, an open hand would stay in view.
                print(terminal.normal + terminal.home + terminal.clear, end="", flush=True)
    finally:
        signal.signal(signal.SIGTERM, previous)
        sys.stderr.write(messages.getvalue())
