"""Scripted presses on a simulated clock, for `papessa play --keys`, pictures and tests."""

import os
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from PIL import Image

from papessa.ui.declarations import Declarations, declarations_of
from papessa_tools.boards import Board
from papessa_tools.desktop.virtual import TICKS_PERIOD, assemble
from papessa_tools.errors import UserError

HOLD_MS = 1200
MAX_WAIT_MS = 3_600_000
MAX_SETTLE_MS = 3_600_000  # a table of bots plays on by itself, for minutes at a slow pace
_TAP_MS = 40
_GAP_MS = 20  # after a release, so that the loop sees the button up before the next press
_KEY_NAMES = ("prev", "next", "up", "down", "ok", "back")
_SHOWN_LENGTH = 30
_DRAG_STEPS = 10
# How each word for a finger is written.
_GESTURES = {"touch": "X,Y", "press": "X,Y", "drag": "X,Y,X,Y"}

Point = tuple[int, int]


class Action(NamedTuple):
    """One word of a script."""

    verb: str  # "key", "tap", "hold", "wait", or one of the gestures
    key: str = ""
    ms: int = 0
    points: tuple[Point, ...] = ()


def parse_script(script: str, board: Board) -> list[Action]:
    """Read a whole script for a board, or refuse it at its first bad word."""
    actions = []
    for number, word in enumerate(script.split(), 1):
        try:
            actions.append(_parse_word(word, board))
        except ValueError as error:
            shown = word if len(word) <= _SHOWN_LENGTH else word[:_SHOWN_LENGTH] + "..."
            raise UserError(f"word {number} of the keys, {shown!r}, {error}") from None
    return actions


def _parse_points(verb: str, value: str, board: Board) -> tuple[Point, ...]:
    form = _GESTURES[verb]
    if not re.fullmatch(re.sub("[XY]", "[0-9]{1,9}", form), value):
        raise ValueError(f"is not understood. Write {verb}:{form}, in the panel's pixels.")
    numbers = [int(number) for number in value.split(",")]
    points = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    if any(x >= board.width or y >= board.height for x, y in points):
        raise ValueError(
            f"is off the panel. X is 0 to {board.width - 1}, and Y is 0 to {board.height - 1}."
        )
    return points


def _parse_word(word: str, board: Board) -> Action:
    verb, colon, value = word.partition(":")
    if not colon:
        verb, value = "key", word
    if verb in _GESTURES:
        return Action(verb, points=_parse_points(verb, value, board))
    if verb == "wait":
        if not re.fullmatch("[0-9]{1,18}", value) or int(value) > MAX_WAIT_MS:
            raise ValueError(f"is not a wait of 0 to {MAX_WAIT_MS} ms (an hour). Write wait:500.")
        return Action(verb, ms=int(value))
    if not board.keys:
        raise ValueError(
            "cannot be played on this board, which has touch and no buttons. "
            "Use touch:X,Y, press:X,Y, drag:X,Y,X,Y or wait:MS."
        )
    usable = [key for key in _KEY_NAMES if key in board.keys or key == "back"]
    if value not in _KEY_NAMES or (colon and verb not in ("tap", "hold")):
        raise ValueError(
            f"is not understood. Use KEY, tap:KEY, hold:KEY, wait:MS, touch:X,Y, press:X,Y "
            f"or drag:X,Y,X,Y; the keys are {', '.join(usable)}."
        )
    if value not in usable:
        raise ValueError(f"needs a button that this board lacks. Use {', '.join(usable)}.")
    return Action(verb, value)


class SimulatedClock:
    """Ticks that move only when told to, and wrap as a board's do."""

    def __init__(self, start_ms: int = 0, period: int = TICKS_PERIOD) -> None:
        self.elapsed_ms = 0
        self._start_ms = start_ms
        self._period = period

    def ticks_ms(self) -> int:
        return (self._start_ms + self.elapsed_ms) % self._period

    def sleep_ms(self, ms: int) -> None:
        self.elapsed_ms += ms


class _SilentSpeaker:
    def __init__(self) -> None:
        self.tones: list[int] = []

    def tone(self, hertz: int) -> None:
        self.tones.append(hertz)


class Simulation:
    """A handheld, switched on, whose buttons and time are in the caller's hands.

    `held` keys are down at power-on and stay down until `buttons.release(key)`. `on_step` is
    called with the simulation after every turn of the loop; `clock.elapsed_ms` dates the frame.
    `tones` lists every pitch that the speaker was given, with 0 for silence.
    """

    def __init__(
        self,
        board: Board,
        store: Any,
        seed: int | None = None,
        *,
        step_ms: int = 20,
        start_ms: int = 0,
        ticks_period: int = TICKS_PERIOD,
        held: Iterable[str] = (),
        entropy: Callable[[int], bytes] = os.urandom,
        on_step: "Callable[[Simulation], object] | None" = None,
        settle: bool = True,
    ) -> None:
        if step_ms < 1:
            raise ValueError("a step takes at least 1 ms")
        self.board = board
        self.store = store
        self.step_ms = step_ms
        self.on_step = on_step
        self.clock = SimulatedClock(start_ms, ticks_period)
        speaker = _SilentSpeaker()
        self.tones = speaker.tones
        self._device = assemble(
            board, store, self.clock, seed=seed, speaker=speaker, held=held, entropy=entropy
        )
        self.handheld = self._device.handheld
        self.look = self._device.look
        self.panel = self._device.panel
        self.buttons = self._device.buttons
        self.sensor = self._device.sensor
        self.gestures = self._device.touch
        self.step(0)
        if settle:
            self.settle()

    def step(self, ms: int | None = None) -> None:
        """Let `ms` pass (by default one step's length), then turn the loop once."""
        self.clock.sleep_ms(self.step_ms if ms is None else ms)
        self._device.step()
        if self.on_step:
            self.on_step(self)

    def wait(self, ms: int) -> None:
        """Let exactly this much time pass, whether or not anything still moves afterwards."""
        for passed in range(0, ms, self.step_ms):
            self.step(min(self.step_ms, ms - passed))

    def settle(self) -> None:
        """Let time pass until the handheld waits for a press."""
        limit = self.clock.elapsed_ms + MAX_SETTLE_MS
        while self.handheld.busy:
            if self.clock.elapsed_ms >= limit:
                raise UserError(
                    "the game was still moving by itself after a simulated hour. "
                    "Use tap:KEY and wait:MS, which do not wait for it to stop."
                )
            self.step()

    def tap(self, key: str, *, settle: bool = True) -> None:
        """Press and release. With no `back` button, `back` is a long `next`."""
        self.hold(key, HOLD_MS if self._button(key) != key else _TAP_MS, settle=settle)

    def hold(self, key: str, ms: int = HOLD_MS, *, settle: bool = True) -> None:
        button = self._button(key)
        self.buttons.push(button)
        self.step(0)
        self.wait(ms)
        self.buttons.release(button)
        self.wait(_GAP_MS)
        if settle:
            self.settle()

    def stroke(self, points: Iterable[Point], ms: int = _TAP_MS) -> None:
        """Put a finger down at once, keep it at each point for `ms`, and lift it."""
        for point in points:
            self.sensor.point = point
            self.step(0)
            self.wait(ms)
        self.sensor.point = None
        self.step(0)

    def touch(self, point: Point, ms: int = _TAP_MS) -> None:
        """Tap or hold, as a player does who has had time to see the screen."""
        self.wait(self.gestures.settling)
        self.stroke([point], ms)
        self.settle()

    def drag(self, start: Point, end: Point) -> None:
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        self.stroke(
            (x + across * step // _DRAG_STEPS, y + down * step // _DRAG_STEPS)
            for step in range(_DRAG_STEPS + 1)
        )
        self.settle()

    def run(self, script: str) -> None:
        """Play words such as "ok next hold:ok tap:ok wait:500". A bad script plays nothing."""
        for verb, key, ms, points in parse_script(script, self.board):
            if verb == "wait":
                self.wait(ms)
            elif verb == "hold":
                self.hold(key)
            elif verb == "drag":
                self.drag(*points)
            elif points:
                self.touch(points[0], HOLD_MS if verb == "press" else _TAP_MS)
            else:
                self.tap(key, settle=verb == "key")

    def picture(self) -> Image.Image:
        return self.panel.picture()

    def declared(self) -> Declarations:
        """The screen's lines of text and its targets."""
        return declarations_of(self.handheld.screen, self.look, self.handheld.context.text)

    def read(self) -> list[str]:
        """The screen's text, a line for each row or caption."""
        return self.declared().lines

    def _button(self, key: str) -> str:
        return "next" if key == "back" and key not in self.buttons.keys else key
