"""What the player would see: an emulated Pico's traffic, played into a strict controller model."""

import math

from PIL import Image

from papessa_dev.rig.events import (
    Event,
    I2cWrite,
    PinChange,
    PwmChange,
    SpiWrite,
    Start,
    Transfer,
)
from papessa_dev.rig.fakes import HardwareFault
from papessa_dev.rig.fakes.controller import Controller
from papessa_dev.rig.fakes.lcd import Lcd
from papessa_dev.rig.fakes.models import new_model
from papessa_dev.rig.fakes.oled import Oled
from papessa_dev.rig.fakes.xpt2046 import Xpt2046
from papessa_dev.rig.pico import Pico
from papessa_tools.boards import Board


class Panel:
    """The panel of `board`, wired to `pico` as the board file says.

    Each look first catches up with the Pico, and raises HardwareFault at traffic that a real
    panel would get wrong. A power cut resets the panel; a reset of the chip does not.
    The traffic of a touch controller is judged too.
    """

    def __init__(self, pico: Pico, board: Board) -> None:
        self._pico = pico
        self._board = board
        self._levels: dict[int, int | None] = {}
        self._waves: dict[int, PwmChange] = {}
        self._seen = 0
        self._model = self._new_model()
        self._touch = Xpt2046()

    @property
    def model(self) -> Controller:
        """The controller model, up to date: see its `lit`, `brightness` and `pixel_bytes`."""
        for event in self._pico.events()[self._seen :]:
            self._seen += 1
            self._play(event)
        return self._model

    def picture(self) -> bytes | None:
        """What is visible, as MONO_VLSB or big-endian RGB565; None while the panel is dark."""
        return self.model.picture()

    def image(self) -> Image.Image:
        """The same as an RGB image, black while the panel is dark."""
        model = self.model
        return Image.frombytes("RGB", (model.width, model.height), model.rgb())

    def _new_model(self) -> Controller:
        board = self._board
        return new_model(board.panel, board.width, board.height, board.pins, **board.glass)

    def _play(self, event: Event) -> None:
        if isinstance(event, Start):
            self._levels.clear()
            self._waves.clear()
            self._touch.interrupt()
            if event.cause == "power":
                self._model = self._new_model()
            else:
                self._model.interrupt()
        self._play_on(self._model, event)

    def _play_on(self, model: Controller, event: Event) -> None:
        micros = round(event.start * 1000)
        if isinstance(event, I2cWrite) and event.data and isinstance(model, Oled):
            self._check_wiring(event, "sda", "scl")
            model.address = event.address  # the Pico's settings decide which one answers
            model.i2c_write(event.address, event.data, event.hertz)
            if not event.acknowledged:
                model.interrupt()
        elif isinstance(event, SpiWrite) and self._is_for_touch(event):
            self._play_on_touch(event)
        elif isinstance(event, SpiWrite):
            self._check_wiring(event, "sck", "mosi")
            if event.mode != 0:
                raise HardwareFault(f"SPI is in mode {event.mode}, and the panel needs mode 0")
            model.spi_write(event.data, self._level("dc"), self._level("cs"), micros, event.hertz)
        elif isinstance(event, PwmChange):
            self._waves[event.pin] = event
        elif isinstance(event, PinChange):
            self._levels[event.pin] = event.level
            if event.pin == self._board.pins.get("reset") and event.level is not None:
                model.set_reset(event.level, micros)
            if event.pin == self._board.touch.get("cs") and event.level:
                self._touch.deselect()
        if isinstance(model, Lcd):
            model.set_backlight(self._backlight())

    def _is_for_touch(self, event: SpiWrite) -> bool:
        wiring = self._board.touch
        return event.bus == wiring.get("bus") and self._levels.get(wiring["cs"]) == 0

    def _play_on_touch(self, event: SpiWrite) -> None:
        if event.bus == self._board.bus and not self._level("cs"):
            raise HardwareFault("the panel and the touch controller were both selected")
        for signal in ("sck", "mosi", "miso"):
            if self._board.touch[signal] not in event.pins:
                raise HardwareFault(f"bus {event.bus} does not reach touch's {signal}")
        for byte in event.data:
            self._touch.exchange(byte, event.hertz, event.mode)

    def _backlight(self) -> int:
        pin = self._board.pins.get("backlight")
        if pin is None:
            return 100
        wave = self._waves.get(pin)
        if wave and wave.hertz:
            return math.ceil(round(100 * wave.duty, 2))
        return 100 if self._levels.get(pin) else 0

    def _level(self, signal: str) -> int:
        pin = self._board.pins.get(signal)
        level = 0 if pin is None else self._levels.get(pin)  # without a pin it is tied low
        if level is None:
            raise HardwareFault(f"bytes were sent while {signal} (GP{pin}) was not an output")
        return level

    def _check_wiring(self, transfer: Transfer, *signals: str) -> None:
        for signal in signals:
            pin = self._board.pins[signal]
            if transfer.bus != self._board.bus or pin not in transfer.pins:
                raise HardwareFault(f"bus {transfer.bus} does not reach {signal} (GP{pin})")
