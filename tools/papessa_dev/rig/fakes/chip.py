"""The microcontroller behind the fake `machine`: its pads, its interrupts and its buses' wires."""

import sys

from . import HardwareFault
from .clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .controller import Controller
    from .oled import Oled
    from .xpt2046 import Xpt2046

_ON_MICROPYTHON = sys.implementation.name == "micropython"
if _ON_MICROPYTHON:
    import micropython

FALLING, RISING = 4, 8
_SCHEDULER_DEPTH = 8
_HIGH_MILLIVOLTS = 2000
# On the ESP32 the missing numbers don't exist, or belong to the flash.
_ESP32_PINS = (0, 1, 2, 3, 4, 5, 12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23, 25, 26, 27)
PROCESSOR_HERTZ, USB_HERTZ = 125_000_000, 48_000_000
_PINS = {"rp2": tuple(range(30)), "esp32": _ESP32_PINS + tuple(range(32, 40))}


class Pad:
    """One GPIO. `function` is "in", "out", "pwm", "adc", or the bus signal that has claimed it."""

    def __init__(self, number: int, input_only: bool) -> None:
        self.number = number
        self.input_only = input_only
        self.function = "in"
        self.output = 0
        self.pulled_up = self.pulled_down = False  # inside the chip
        self.resistor = False  # on the board, pulling against the button
        self.bus = -1  # the SPI bus that has claimed it
        self.closed = False  # whether a button joins it to `rail`
        self.rail = 0  # ground, or 1 for 3.3 V
        self.millivolts: int | None = None  # what the board puts on it, if anything
        self.noise: Callable[[], int] | None = None  # millivolts added to each measurement
        self.hertz = self.duty = 0
        self.handler: Callable[[], None] | None = None
        self.trigger = 0
        self.hard = False
        self.on_change: Callable[[Pad], None] | None = None

    def level(self) -> int:
        if self.function == "out":
            if self.closed and self.output != self.rail:
                raise HardwareFault(f"a button shorts output GPIO {self.number}")
            return self.output
        if self.closed:
            return self.rail
        if self.millivolts is not None:
            return 1 if self.millivolts > _HIGH_MILLIVOLTS else 0
        if self.resistor:
            return 1 - self.rail
        if self.pulled_up or self.pulled_down:
            return 1 if self.pulled_up else 0
        raise HardwareFault(f"GPIO {self.number} was read while floating")

    def driven_level(self, signal: str) -> int:
        if self.function != "out":
            raise HardwareFault(f"{signal} (GPIO {self.number}) is {self.function}, not an output")
        return self.output

    def changed(self) -> None:
        if self.on_change:
            self.on_change(self)


class Chip:
    """Making one makes it the `current` one, which the fake `machine` and `time` act on.

    `wires` maps the panel's signals ("sda", "dc" and so on) to GPIO numbers. `bus_bytes` counts
    what the buses have carried, and `slept` the milliseconds of light sleep. A Pico W has a
    `radio_usb`: the pad on its radio that senses USB power.
    """

    # The two renderers send different bytes for the same pixels. To compare them in the middle of
    # an animation, a test turns this off.
    bus_takes_time = True

    current: "Chip"

    def __init__(
        self, platform: str = "rp2", version: "tuple[int, int]" = (1, 25), ticks: int = 0
    ) -> None:
        self.platform = platform
        self.version = version
        self.peripheral_hertz = USB_HERTZ if version >= (1, 24) else PROCESSOR_HERTZ
        self.clock = Clock(ticks)
        self.wires: dict[str, int] = {}
        self.i2c_panel: Oled | None = None
        self.spi_panel: Controller | None = None
        self.touch: Xpt2046 | None = None
        self.touch_wires: dict[str, int] = {}
        self.spi_divisors: dict[int, int] = {}  # a bus has one speed, whichever object set it
        self.spi_modes: dict[int, int] = {}
        self.other_i2c_addresses: tuple[int, ...] = ()
        self.no_answer_errno = 5 if platform == "rp2" else 19  # EIO or ENODEV
        self.bus_bytes = self.slept = 0
        self.radio_usb: Pad | None = None
        self._pads: dict[int, Pad] = {}
        self._failing_from = self._failures = 0
        self._interrupts_off = self._in_c_call = False
        self._latched: list[Pad] = []
        self._scheduled: list[Callable[[], None]] = []
        Chip.current = self

    def pad(self, number: int) -> Pad:
        if number not in self._pads:
            if number not in _PINS[self.platform]:
                raise ValueError("invalid pin")
            self._pads[number] = Pad(number, self.platform == "esp32" and number >= 34)
        return self._pads[number]

    def set_contact(self, number: int, closed: bool) -> None:
        """Close or open a contact between a GPIO and its rail."""
        pad = self.pad(number)
        if pad.closed == closed:
            return
        pad.closed = closed
        if pad.handler and pad.trigger & (RISING if pad.level() else FALLING):
            if not self._interrupts_off:
                self._interrupt(pad)
            elif pad not in self._latched:
                self._latched.append(pad)

    def wait_for_bus(self, micros: int) -> None:
        self.block(micros if self.bus_takes_time else 0)

    def block(self, micros: int, interrupts_off: bool = False) -> None:
        """Spend time inside one C call, where soft handlers must wait.

        With `interrupts_off`, as in a flash write, all of a pin's edges merge into one late one.
        """
        self._in_c_call, self._interrupts_off = True, interrupts_off
        self.clock.advance(micros)
        self._interrupts_off = False
        while self._latched:
            self._interrupt(self._latched.pop(0))
        self._in_c_call = False
        while self._scheduled:
            self._scheduled.pop(0)()

    def light_sleep(self, milliseconds: int) -> None:
        """Interrupts wait, but one that falls due ends the sleep."""
        for pad in self._pads.values():
            if pad.function == "pwm" and 0 < pad.duty < 0xFFFF:
                raise HardwareFault(f"PWM on GPIO {pad.number} would stop at either level")
        self._interrupts_off = True
        self.peripheral_hertz = PROCESSOR_HERTZ  # whatever it was before
        for _ in range(milliseconds):
            if self._latched:
                break
            self.clock.advance(1000)
            self.slept += 1
        self.block(0)

    def fail_bus(self, after_bytes: int = 0, times: int = 1) -> None:
        """Break off the transfer that passes `after_bytes` from now, and `times` in all."""
        self._failing_from, self._failures = self.bus_bytes + after_bytes, times

    def carry(self, length: int) -> int:
        """Count a transfer, and return how many of its bytes get through."""
        if self._failures and self.bus_bytes + length > self._failing_from:
            self._failures -= 1
            length = max(0, self._failing_from - self.bus_bytes)
        self.bus_bytes += length
        return length

    def reaches(self, signal: str) -> bool:
        """Whether the panel's wire for a bus signal is on a pad that carries that signal."""
        return signal in self.wires and self.pad(self.wires[signal]).function == signal

    def _interrupt(self, pad: Pad) -> None:
        handler = pad.handler
        if handler is None:
            return
        if pad.hard and _ON_MICROPYTHON:
            micropython.heap_lock()
            try:
                handler()
            finally:
                micropython.heap_unlock()
        elif pad.hard or not self._in_c_call:
            handler()
        elif len(self._scheduled) < _SCHEDULER_DEPTH:  # the ports drop the rest in silence
            self._scheduled.append(handler)
