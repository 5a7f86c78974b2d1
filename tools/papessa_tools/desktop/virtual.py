"""Virtual hardware for the firmware's own loop: the desktop is one more board."""

import importlib
import os
import time
from array import array
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NoReturn, Protocol

from PIL import Image

from papessa import assembly, mode_list
from papessa.graphics.assets import folder_opener
from papessa.graphics.plain.art import PlainArt
from papessa.graphics.plain.painter import Painter
from papessa.graphics.vector.art import VectorArt
from papessa.handheld import Handheld
from papessa.ui.touch import Touch
from papessa_tools.assets.characters import DRAWN
from papessa_tools.assets.packs import asset_folder
from papessa_tools.assets.vector_art import VECTOR_LOOK
from papessa_tools.boards import Board
from papessa_tools.desktop.canvas import Canvas
from papessa_tools.mode_lists import constants_of

TICKS_PERIOD = 1 << 30  # where MicroPython's ticks wrap
_QUEUE_LENGTH = 8
_TRUE_LIGHT = 70  # the default brightness, which pictures show in the art's own colours
_GAMMA = 2.2  # brightness is a share of the light, and pixel values are not


class Clock(Protocol):
    def ticks_ms(self) -> int: ...

    def sleep_ms(self, ms: int) -> None: ...


class Speaker(Protocol):
    def tone(self, hertz: int) -> None: ...


class PanelMisuseError(Exception):
    """The firmware asked of the panel something that would garble a real one."""


class RealClock:
    """The computer's time, as a board's `time` module gives it."""

    def ticks_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000 % TICKS_PERIOD

    def sleep_ms(self, ms: int) -> None:
        time.sleep(ms / 1000)


class VirtualPanel:
    """A panel driver that keeps the pixels, and refuses what a real panel would garble."""

    def __init__(self, width: int, height: int, colour: bool) -> None:
        self.width = width
        self.height = height
        self.colour = colour
        self.brightness = 0
        self.flipped = False
        self.changes = 0  # goes up whenever the picture may have changed
        self.misuse: PanelMisuseError | None = None  # kept, since the loop survives any error
        # A row of memory is a line of two-byte pixels, or a page: eight lines, a byte a column.
        self._pixel_bytes, self._row_lines = (2, 1) if colour else (1, 8)
        self._stride = width * self._pixel_bytes
        self.memory = bytearray(self._stride * (height // self._row_lines))
        self._written: bytearray | None = None  # which bytes, since start()

    def start(self) -> None:
        self.brightness = 0
        self._written = bytearray(len(self.memory))
        self.changes += 1

    def show(self, buffer: Any, x: int, y: int, width: int, height: int) -> None:
        window = f"a {width}x{height} window at {x},{y}"
        if self._written is None:
            self._refuse("show() came before start()")
        if not (0 <= x < x + width <= self.width and 0 <= y < y + height <= self.height):
            self._refuse(f"{window} is empty or leaves the {self.width}x{self.height} panel")
        if y % self._row_lines or height % self._row_lines:
            self._refuse(f"{window} is not made of whole pages")
        data = bytes(buffer)
        length = width * self._pixel_bytes
        size = length * (height // self._row_lines)
        if len(data) != size:
            self._refuse(f"{window} takes {size} bytes, not {len(data)}")
        target = y // self._row_lines * self._stride + x * self._pixel_bytes
        marks = b"\1" * length
        for source in range(0, size, length):
            self.memory[target : target + length] = data[source : source + length]
            self._written[target : target + length] = marks
            target += self._stride
        self.changes += 1

    def set_brightness(self, percent: int) -> None:
        if not 0 <= percent <= 100:
            self._refuse(f"a brightness of {percent} is not a percentage")
        if percent and (self._written is None or 0 in self._written):
            self._refuse("the panel was lit before it had a whole frame")
        self.changes += percent != self.brightness
        self.brightness = percent

    def set_flipped(self, flag: bool) -> None:
        self.changes += bool(flag) != self.flipped
        self.flipped = bool(flag)

    def frame(self) -> Image.Image:
        """What was painted, in RGB: upright and at full brightness, whatever the settings."""
        size = (self.width, self.height)
        if self.colour:
            pixels = array("H", self.memory)
            pixels.byteswap()  # Pillow reads RGB565 only with the low byte first
            return Image.frombytes("RGB", size, pixels.tobytes(), "raw", "BGR;16")
        # A column's bytes, page after page, are a line of the picture mirrored on its diagonal.
        columns = b"".join(self.memory[x :: self.width] for x in range(self.width))
        mirrored = Image.frombytes("1", (self.height, self.width), columns, "raw", "1;R")
        return mirrored.transpose(Image.Transpose.TRANSPOSE).convert("RGB")

    def picture(self) -> Image.Image:
        """What a player sees, in RGB: dimmed, dark or upside down as the panel is."""
        picture = self.frame()
        if self.flipped:
            picture = picture.transpose(Image.Transpose.ROTATE_180)
        if self.brightness < _TRUE_LIGHT:
            share = (self.brightness / _TRUE_LIGHT) ** (1 / _GAMMA)
            picture = picture.point([round(value * share) for value in range(256)] * 3)
        return picture

    def _refuse(self, reason: str) -> NoReturn:
        self.misuse = PanelMisuseError(reason)
        raise self.misuse


class UnseenDisplay:
    """Only a browser can paint a vector scene, so a simulation lays it out and shows nothing."""

    def start(self) -> None: ...
    def paint(self, items: object) -> None: ...
    def set_brightness(self, percent: int) -> None: ...
    def set_flipped(self, flipped: bool) -> None: ...


class VirtualButtons:
    """Buttons that never bounce. Those `held` at power-on are down but make no press."""

    def __init__(self, keys: Iterable[str], held: Iterable[str] = ()) -> None:
        self.keys = tuple(keys)
        self._down = {self._known(key) for key in held}
        self._presses: deque[str] = deque()

    def push(self, key: str) -> None:
        if self._known(key) not in self._down:
            self._down.add(key)
            if len(self._presses) < _QUEUE_LENGTH:
                self._presses.append(key)

    def release(self, key: str) -> None:
        self._down.discard(self._known(key))

    def next_press(self) -> str | None:
        return self._presses.popleft() if self._presses else None

    def is_down(self, key: str) -> bool:
        return key in self._down

    def _known(self, key: str) -> str:
        if key not in self.keys:
            raise ValueError(f"this board has no {key!r} button")
        return key


class VirtualSensor:
    """A touch sensor on the panel. Set `point` to put a finger there, and to None to lift it."""

    point: tuple[int, int] | None = None

    def position(self) -> tuple[int, int] | None:
        return self.point


@dataclass(frozen=True)
class Device:
    """A handheld, with the parts that a player or a test touches."""

    handheld: Handheld
    look: Any
    panel: VirtualPanel
    buttons: VirtualButtons
    sensor: VirtualSensor
    touch: Touch

    def step(self) -> None:
        """One turn of the loop. Misuse of the panel gets out here, though the loop caught it."""
        self.handheld.step()
        if self.panel.misuse:
            raise self.panel.misuse


def assemble(
    board: Board,
    store: Any,
    clock: Clock,
    *,
    seed: int | None = None,
    speaker: Speaker | None = None,
    held: Iterable[str] = (),
    entropy: Callable[[int], bytes] = os.urandom,
) -> Device:
    """Wire the firmware to virtual hardware with the board's panel size, look and keys."""
    panel = VirtualPanel(board.width, board.height, board.has_colour)
    buttons = VirtualButtons(board.keys, held)
    assets = asset_folder(board.look, board.width, board.height, board.languages, DRAWN).as_posix()
    is_vector = board.look == VECTOR_LOOK
    art_class: Any = VectorArt if is_vector else PlainArt
    handheld = assembly.assemble(
        width=board.width,
        height=board.height,
        look_class=importlib.import_module(f"papessa.looks.{board.look}").Look,
        art_class=art_class,
        display_for=lambda art: UnseenDisplay() if is_vector else Painter(Canvas(panel), art),
        buttons=buttons,
        labels=board.labels,
        speaker=speaker,
        store=store,
        open_asset=folder_opener(assets),
        clock=clock,
        entropy=entropy,
        modes=[getattr(mode_list, name) for name in constants_of(board.modes)],
        seed=seed,
    )
    sensor = VirtualSensor()
    touch = Touch(buttons, sensor, handheld)
    handheld.use_keys(touch)
    return Device(handheld, handheld.look, panel, buttons, sensor, touch)
