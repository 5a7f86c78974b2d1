"""MicroPython's `time`, on the current chip's simulated clock."""

from .chip import Chip
from .clock import TICKS_MAX
from .clock import ticks_add as ticks_add


def ticks_ms() -> int:
    return Chip.current.clock.ticks


def ticks_us() -> int:
    return Chip.current.clock.micros & TICKS_MAX


def ticks_diff(later: int, earlier: int) -> int:
    difference = (later - earlier) & TICKS_MAX
    return difference if difference <= TICKS_MAX >> 1 else difference - TICKS_MAX - 1


def sleep_ms(milliseconds: int) -> None:
    """As on a Pico, it counts ticks, and the first may come at once."""
    clock = Chip.current.clock
    clock.advance(max(0, 1000 * milliseconds - clock.micros % 1000))


def sleep_us(microseconds: int) -> None:
    Chip.current.clock.advance(max(0, microseconds))
