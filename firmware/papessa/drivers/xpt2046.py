"""A resistive touch panel with an XPT2046 controller, on the display's SPI bus or on another."""

from time import ticks_diff, ticks_ms  # type: ignore[attr-defined]

from machine import SPI, Pin
from micropython import const

from papessa.touchscreen import Touchscreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.interfaces import Point

_HERTZ = const(2_000_000)
# Each command measures in 12 bits, and then powers down, which turns the pen interrupt on again.
_READ_X = b"\xd0"
_READ_Y = b"\x90"
_READ_Z1 = b"\xb0"
_READ_Z2 = b"\xc0"
_FULL_SCALE = const(4095)
_LEAST_PRESSURE = const(400)
_MOST_SPREAD = const(60)  # readings that differ by more were taken while the contact was unsteady
# Times are in milliseconds.
_MEASURE_EVERY = const(8)
_LIFT_AFTER = const(24)  # a shorter break in the contact does not end a press


class XPT2046:
    """`wiring` gives the "bus", and the GPIOs "sck", "mosi", "miso", "cs" and "irq".

    Make the `panel` first, since the two may share a bus. `calibration` is used until the owner
    makes their own; touchscreen/calibration.py explains it. With none, the first start asks.
    """

    def __init__(
        self, panel: "Any", wiring: "dict[str, int]", calibration: "dict[str, int] | None" = None
    ) -> None:
        self._default = calibration
        self._cs = Pin(wiring["cs"], Pin.OUT, value=1)
        self._pen = Pin(wiring["irq"], Pin.IN, Pin.PULL_UP)  # low while the glass is pressed
        link = getattr(panel, "link", None)
        self._shared_link = link if link and link.bus == wiring["bus"] else None
        sck, mosi, miso = Pin(wiring["sck"]), Pin(wiring["mosi"]), Pin(wiring["miso"])
        self._spi = SPI(wiring["bus"], _HERTZ, sck=sck, mosi=mosi, miso=miso)
        self._reply = bytearray(2)
        self._reading: Point | None = None
        self._in_contact = self._was_pressed = False
        self._measured_at = self._lost_at = ticks_ms()
        # Until now CS has floated, so the controller may have taken the display's bytes for a
        # command that turns the pen interrupt off. Any measurement turns it on.
        self._measure()

    def touchscreen(self) -> Touchscreen:
        return Touchscreen(self, self._default)

    def is_pressed(self) -> bool:
        return not self._pen() and self._measure() is not None

    def reading(self) -> "Point | None":
        """While nothing presses the glass, this neither uses the bus nor allocates."""
        now = ticks_ms()
        if 0 <= ticks_diff(now, self._measured_at) < _MEASURE_EVERY:
            return self._reading
        self._measured_at = now
        measured = None if self._pen() else self._measure()
        if measured and (self._in_contact or self._reading):
            self._reading = measured  # the first is dropped, since the finger is still landing
        elif self._in_contact:
            self._lost_at = now
        elif ticks_diff(now, self._lost_at) >= _LIFT_AFTER:
            self._reading = None
        self._in_contact = measured is not None
        self._was_pressed = False  # measuring makes edges too
        return self._reading

    def wake_on_press(self) -> None:
        self._pen.irq(self._on_edge, Pin.IRQ_FALLING)

    def take_press(self) -> bool:
        was_pressed, self._was_pressed = self._was_pressed, False
        return was_pressed

    def _on_edge(self, pin: Pin) -> None:
        self._was_pressed = True

    def _measure(self) -> "Point | None":
        """A finger that is lifting gives false positions, so the pressure is checked twice."""
        self._spi.init(baudrate=_HERTZ)  # the display, or a sleep, may have changed the speed
        self._cs(0)
        try:
            if not self._is_firm():
                return None
            x, y = self._read_axis(_READ_X), self._read_axis(_READ_Y)
            return (x, y) if x and y and self._is_firm() else None
        except OSError:
            return None
        finally:
            self._cs(1)
            if self._shared_link:
                self._spi.init(baudrate=self._shared_link.hertz)

    def _is_firm(self) -> bool:
        z1, z2 = self._read(_READ_Z1), self._read(_READ_Z2)
        # With no controller on the bus, every bit is 0 or every bit is 1.
        return 0 < z1 < _FULL_SCALE and z1 + _FULL_SCALE - z2 >= _LEAST_PRESSURE

    def _read_axis(self, command: bytes) -> int:
        """The mean of the closest two of three readings, or 0 if even those disagree."""
        self._read(command)  # the voltage has not settled yet
        low, middle, high = sorted((self._read(command), self._read(command), self._read(command)))
        other = low if middle - low < high - middle else high
        return (middle + other) // 2 if abs(middle - other) <= _MOST_SPREAD else 0

    def _read(self, command: bytes) -> int:
        # Painting by DMA leaves stale bytes in the bus's receive queue, and write() drains them.
        self._spi.write(command)
        self._spi.readinto(self._reply)
        return (self._reply[0] << 5 | self._reply[1] >> 3) & _FULL_SCALE
