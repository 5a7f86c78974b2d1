"""For MicroPython: the least `machine` and `time` that the real drivers will run on.

It checks nothing and keeps no pixels, because it shares the game's heap.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

now = sent = 0
buttons: "dict[int, Pin]" = {}


class Pin:
    board = None
    IN = OUT = PULL_UP = IRQ_FALLING = IRQ_RISING = 0

    def __init__(self, number: int, *_: int, **__: int) -> None:
        self.number = number
        self.level = 1

    def __call__(self, level: int = 0) -> int:
        return self.level

    def irq(self, handler: "Any", *_: int, **__: int) -> None:
        self.handler = handler
        buttons[self.number] = self


class _Bus:
    def __init__(self, *_: "Any", **__: "Any") -> None:
        pass

    init = __init__

    def write(self, *_: "Any") -> None:
        global sent
        sent += 1

    def freq(self, _: int) -> None:
        pass  # with *arguments it would allocate, and be taken for the game

    writeto = writevto = write
    duty_u16 = freq


I2C = SPI = PWM = ADC = _Bus


def freq(*_: int) -> int:
    return 0


def ticks_ms() -> int:
    return now


def ticks_add(ticks: int, delta: int) -> int:
    return ticks + delta


def ticks_diff(later: int, earlier: int) -> int:
    return later - earlier


def sleep_ms(milliseconds: int) -> None:
    global now
    now += milliseconds


lightsleep = sleep_ms
sys.modules["machine"] = sys.modules["time"] = sys.modules[__name__]
