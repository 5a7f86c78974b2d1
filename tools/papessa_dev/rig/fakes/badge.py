"""A PyBadge's `board`, `keypad`, `microcontroller`, `storage`, clock and audio, all strict.

    bench = BadgeBench(display)
    handheld = bench.assemble("papessa_boards.pybadge", assets_folder)

`display` is a real displayio one on the host, or `lean_displayio.Display` on MicroPython.
"""

from . import HardwareFault
from .badge_storage import Drive, Nvm
from .clock import Clock
from .loading import Namespace, assemble_with, collector, load_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEY_NUMBERS = {"back": 0, "ok": 1, "next": 4, "down": 5, "up": 6, "prev": 7}
_PINS = {"BUTTON_CLOCK": "PB31", "BUTTON_OUT": "PB30", "BUTTON_LATCH": "PB00"}
_PINS.update({"SPEAKER": "PA02", "SPEAKER_ENABLE": "PA27"})


class _Event:
    key_number = 0
    pressed = True


class _ShiftRegisterKeys:
    def __init__(
        self, *, clock: str, data: str, latch: str, key_count: int, value_when_pressed: bool
    ) -> None:
        if (clock, data, latch, key_count, value_when_pressed) != (
            "PB31",
            "PB30",
            "PB00",
            8,
            True,
        ):
            raise HardwareFault("that is not how a PyBadge's buttons are wired")
        self.events = self
        self.queue = [(number, True) for number in sorted(BadgeBench.current.held)]
        BadgeBench.current.scanner = self

    def get_into(self, event: _Event) -> bool:
        if not self.queue:
            return False
        event.key_number, event.pressed = self.queue.pop(0)
        return True


class _DigitalInOut:
    def __init__(self, pin: str) -> None:
        if pin != _PINS["SPEAKER_ENABLE"]:
            raise HardwareFault(f"{pin} is not the amplifier's switch")
        self.output = self.value = False
        BadgeBench.current.amplifier = self

    def switch_to_output(self, value: bool = False) -> None:
        self.output, self.value = True, value


class _RawSample:
    def __init__(self, buffer: "Any") -> None:
        self.length = len(buffer)
        self.sample_rate = 8000


class _AudioOut:
    def __init__(self, pin: str) -> None:
        if pin != _PINS["SPEAKER"]:
            raise ValueError("Invalid left_channel pin")

    def play(self, sample: _RawSample, *, loop: bool = False) -> None:
        if not 0 < sample.sample_rate <= 350_000:
            raise ValueError("sample_rate is out of range")
        BadgeBench.current.playing = sample.sample_rate // sample.length if loop else 0

    def stop(self) -> None:
        BadgeBench.current.playing = 0


def _ticks_ms() -> int:
    return BadgeBench.current.clock.ticks & 0x1FFFFFFF


def _sleep(seconds: float) -> None:
    BadgeBench.current.advance(round(1000 * seconds))


_BOARD = Namespace(_PINS)
_MICROCONTROLLER = Namespace({})
_STORAGE = Namespace({})
_SUPERVISOR = Namespace({"ticks_ms": _ticks_ms})
_MODULES = {
    "audiocore": Namespace({"RawSample": _RawSample}),
    "audioio": Namespace({"AudioOut": _AudioOut}),
    "board": _BOARD,
    "digitalio": Namespace({"DigitalInOut": _DigitalInOut}),
    "keypad": Namespace({"Event": _Event, "ShiftRegisterKeys": _ShiftRegisterKeys}),
    "microcontroller": _MICROCONTROLLER,
    "storage": _STORAGE,
    "supervisor": _SUPERVISOR,
    "time": Namespace({"sleep": _sleep}),
}


def load(name: str) -> "Any":
    """Import a module with the PyBadge's own. Whatever provides displayio is imported first."""
    return load_with(name, _MODULES | collector())


class BadgeBench:
    """Powers up a PyBadge; pass an earlier bench's `nvm` and `drive` to restart it.

    As on CircuitPython, its ticks first wrap about 65 seconds after power-on.
    """

    current: "BadgeBench"

    def __init__(
        self, display: "Any", nvm: "Nvm | None" = None, drive: "Drive | None" = None
    ) -> None:
        self.nvm, self.drive = nvm or Nvm(), drive or Drive()
        _STORAGE.getmount, _STORAGE.remount = self.drive.getmount, self.drive.remount
        self.clock = Clock(0x1FFF0000)
        self.held: set[int] = set()
        self.scanner: _ShiftRegisterKeys | None = None
        self.amplifier: _DigitalInOut | None = None
        self.playing = 0
        _BOARD.DISPLAY, _MICROCONTROLLER.nvm = display, self.nvm
        self.runtime = _SUPERVISOR.runtime = Namespace({"autoreload": True})
        BadgeBench.current = self

    def assemble(self, board: str, assets_folder: str, seed: "int | None" = None) -> "Any":
        wiring, joiner = load(board), load("papessa.drivers.circuitpython_parts")
        return assemble_with(wiring, joiner, seed, ASSETS_FOLDER=assets_folder)

    @property
    def tone(self) -> int:
        """The pitch that can be heard now."""
        amplifier = self.amplifier
        return self.playing if amplifier and amplifier.output and amplifier.value else 0

    def press(self, key: str) -> None:
        self._move(_KEY_NUMBERS[key], True)

    def release(self, key: str) -> None:
        self._move(_KEY_NUMBERS[key], False)

    def advance(self, milliseconds: int) -> None:
        self.clock.advance(1000 * milliseconds)

    def _move(self, number: int, pressed: bool) -> None:
        if pressed != (number in self.held):
            self.held ^= {number}
            if self.scanner and len(self.scanner.queue) < 64:
                self.scanner.queue.append((number, pressed))
