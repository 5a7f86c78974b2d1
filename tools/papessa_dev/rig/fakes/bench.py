"""A board file on a simulated board: the chip, the panel and the buttons that it describes.

bench = Bench(load("papessa_boards.pico_oled"))
handheld = bench.assemble(assets_folder, saves_folder, seed=1)
bench.tap("ok")
handheld.step()
bench.panel.picture()
"""

import sys

from . import machine, time
from .chip import Chip, Pad
from .lcd import Lcd
from .loading import Namespace, assemble_with, collector, load_with
from .models import new_model
from .oled import Oled
from .xpt2046 import FIRM, Xpt2046, channels_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BOUNCE_MICROS = 450
_DESKTOP_CANVAS = "papessa_tools.desktop.canvas"
_PACKED_RENDERER = "papessa.drivers.packed_renderer"
_PLAIN_RENDERER = "papessa.drivers.plain_renderer"


def load(name: str) -> "Any":
    """Import a module, or run a file whose path ends in .py, with the fake `machine` and `time`.

    CPython has no viper and no `framebuf`, so there the plain renderer uses the desktop's canvas.
    """
    modules: dict[str, Any] = {"machine": machine, "time": time}
    if sys.implementation.name != "micropython":
        modules["micropython"] = Namespace({"const": lambda value: value})
        modules["papessa.drivers.canvas"] = __import__(_DESKTOP_CANVAS, fromlist=["Canvas"])
        modules[_PACKED_RENDERER] = load_with(_PLAIN_RENDERER, modules | collector())
    return load_with(name, modules | collector())


class Bench:
    """Powers up the board that a loaded board file's constants describe.

    `panel` is the controller model, `chip` the microcontroller and `tones` the last pitches that
    the piezo changed to. `ticks` is where `ticks_ms` starts and `version` is MicroPython's; other
    options go to the panel's model. The newest bench is the one that `machine` acts on.
    The file's ROTATION says how the glass is mounted, and ACTIVE_HIGH puts buttons on 3.3 V.
    A STICK starts in the middle. One with a BATTERY starts full and on USB power.
    With `radio`, it is a Pico W. One with TOUCH has `glass` that fits its CALIBRATION, at first.
    """

    def __init__(
        self,
        board: "Any",
        ticks: int = 0,
        version: "tuple[int, int]" = (1, 25),
        radio: bool = False,
        **options: "Any",
    ) -> None:
        self.board = board
        self.chip = chip = Chip(board.PLATFORM, version, ticks)
        self.tones: list[int] = []
        chip.wires = {signal: pin for signal, pin in board.PINS.items() if pin is not None}
        if hasattr(board, "ROTATION"):
            options["rotation"] = board.ROTATION
        self.panel = new_model(board.PANEL, board.WIDTH, board.HEIGHT, chip.wires, **options)
        if isinstance(self.panel, Oled) and "sda" in chip.wires:
            chip.i2c_panel = self.panel
        else:
            chip.spi_panel = self.panel
        for signal in ("reset", "backlight", "piezo"):
            if signal in chip.wires:
                chip.pad(chip.wires[signal]).on_change = self._follow
        for key in getattr(board, "KEYS", ()):
            for number in self.pins(key):
                # A button can only work on an input-only pin if the board pulls it.
                chip.pad(number).resistor = chip.pad(number).input_only
                chip.pad(number).rail = 1 if getattr(board, "ACTIVE_HIGH", False) else 0
        for axis in getattr(board, "STICK", ()):
            self.tilt(axis, 1650)
        if hasattr(board, "TOUCH"):
            self._wire_touch(board.TOUCH)
        if radio:
            chip.radio_usb = Pad(-1, True)
        if hasattr(board, "BATTERY"):
            self.charge(board.BATTERY["full"])
            self.plug(True)

    def _wire_touch(self, wires: "dict[str, int]") -> None:
        chip = self.chip
        self.touch = chip.touch = touch = Xpt2046()
        self.glass = getattr(self.board, "CALIBRATION", {})
        chip.touch_wires = wires
        chip.pad(wires["irq"]).resistor = True
        chip.pad(wires["cs"]).on_change = lambda pad: touch.deselect() if pad.output else None
        touch.on_pen = lambda: chip.set_contact(wires["irq"], touch.pen_is_low)

    def put_finger(self, x: int, y: int, pressure: int = FIRM, after_ms: int = 0) -> None:
        """Press the glass over a pixel, now or later. No time passes in this call."""
        channels = channels_at(x, y, (self.board.WIDTH, self.board.HEIGHT), self.glass, pressure)
        self.chip.clock.after(1000 * after_ms, lambda: self.touch.press(channels))
        self.advance(0)

    def lift_finger(self, after_ms: int = 0) -> None:
        self.chip.clock.after(1000 * after_ms, lambda: self.touch.press(None))
        self.advance(0)

    def tilt(self, axis: str, millivolts: int) -> None:
        """Put one axis of the stick where it gives this voltage."""
        self.chip.pad(self.board.STICK[axis]).millivolts = millivolts

    def charge(self, millivolts: int) -> None:
        """Set the battery's voltage, as it is before the divider."""
        battery = self.board.BATTERY
        self.chip.pad(battery["sense"]).millivolts = millivolts // battery["divider"]

    def plug(self, usb: bool) -> None:
        """Plug the USB lead in, or pull it out."""
        number = self.board.BATTERY.get("usb")
        if number is not None:
            (self.chip.radio_usb or self.chip.pad(number)).millivolts = 3300 if usb else 0

    def assemble(self, assets_folder: str, saves_folder: str, seed: "int | None" = None) -> "Any":
        """Run the board file's `assemble()` with these folders, and return its handheld."""
        micro = load("papessa.drivers.micro")
        return assemble_with(
            self.board, micro, seed, ASSETS_FOLDER=assets_folder, SAVES_FOLDER=saves_folder
        )

    def pins(self, key: str) -> "tuple[int, ...]":
        pins = self.board.KEYS[key]
        return (pins,) if isinstance(pins, int) else tuple(pins)

    def press(self, key: str, bounces: int = 0, after_ms: int = 0) -> None:
        """Close a key's contact, now or later. Each bounce adds two edges, 0.45 ms apart."""
        self._move(self.pins(key)[0], True, bounces, after_ms)

    def release(self, key: str, bounces: int = 0, after_ms: int = 0) -> None:
        self._move(self.pins(key)[0], False, bounces, after_ms)

    def tap(self, key: str, hold_ms: int = 40, bounces: int = 0, after_ms: int = 0) -> None:
        """Press a key, and release it once `hold_ms` have passed. No time passes in this call."""
        self.press(key, bounces, after_ms)
        self.release(key, bounces, after_ms + hold_ms)

    def advance(self, milliseconds: int) -> None:
        self.chip.clock.advance(1000 * milliseconds)

    def write_flash(self, milliseconds: int = 400) -> None:
        """Spend time as a flash erase does, with interrupts off."""
        self.chip.block(1000 * milliseconds, interrupts_off=True)

    def _move(self, number: int, closed: bool, bounces: int, after_ms: int) -> None:
        def edge(index: int) -> None:
            self.chip.clock.after(
                1000 * after_ms + index * _BOUNCE_MICROS,
                lambda: self.chip.set_contact(number, closed != bool(index & 1)),
            )

        for index in range(2 * bounces + 1):
            edge(index)
        self.advance(0)

    def _follow(self, pad: Pad) -> None:
        chip = self.chip
        duty = pad.duty if pad.function == "pwm" else 0xFFFF * pad.output * (pad.function == "out")
        if pad.number == chip.wires.get("piezo"):
            hertz = pad.hertz if 0 < duty < 0xFFFF else 0
            if hertz != (self.tones[-1] if self.tones else 0):
                self.tones = self.tones[-63:] + [hertz]
        elif pad.number == chip.wires.get("backlight"):
            if isinstance(self.panel, Lcd):
                self.panel.set_backlight((duty * 100 + 0xFFFE) // 0xFFFF)
        elif pad.function == "out":
            self.panel.set_reset(pad.output, chip.clock.micros)
