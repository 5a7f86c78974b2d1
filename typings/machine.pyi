# The part of MicroPython's `machine` that the drivers use.
#
# micropython-rp2-stubs cannot stand in: it is loose .pyi files, which mypy does not see where pip
# installs them, and on mypy's path its `time`, `gc` and `hashlib` would hide CPython's from the
# tools. The PyBadge's modules come from circuitpython-stubs.

from collections.abc import Callable, Sequence
from typing import overload

mem32: Sequence[int]

def freq(processor: int = ..., peripherals: int = ..., /) -> int: ...

class Pin:
    IN: int
    OUT: int
    PULL_UP: int
    PULL_DOWN: int
    IRQ_FALLING: int
    IRQ_RISING: int
    def __init__(self, id: int, mode: int = ..., pull: int = ..., *, value: int = ...) -> None: ...
    @overload
    def __call__(self) -> int: ...
    @overload
    def __call__(self, level: int, /) -> None: ...
    def irq(self, handler: Callable[[Pin], None], trigger: int, hard: bool = ...) -> None: ...

class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None: ...
    def freq(self, hertz: int, /) -> None: ...
    def duty_u16(self, duty: int, /) -> None: ...

class I2C:
    def __init__(self, id: int, *, scl: Pin, sda: Pin, freq: int = ...) -> None: ...
    def scan(self) -> list[int]: ...
    def writeto(self, address: int, data: bytes | bytearray | memoryview, /) -> int: ...
    def writevto(
        self, address: int, vector: Sequence[bytes | bytearray | memoryview], /
    ) -> int: ...

class SPI:
    def __init__(
        self,
        id: int,
        baudrate: int,
        *,
        polarity: int = ...,
        phase: int = ...,
        sck: Pin,
        mosi: Pin,
        miso: Pin | None = ...,
    ) -> None: ...
    def init(self, *, baudrate: int) -> None: ...
    def write(self, data: bytes | bytearray | memoryview, /) -> None: ...
