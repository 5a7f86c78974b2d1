"""What the emulated Pico did to the outside world. Times are emulated milliseconds."""

import base64
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Event:
    start: float
    end: float


@dataclass(frozen=True)
class Start(Event):
    """The chip started, and every pin is an input again. `cause` is "power" or "reset"."""

    cause: str


@dataclass(frozen=True)
class PinChange(Event):
    """The chip now drives `pin` to `level`, or with None no longer drives it steadily."""

    pin: int
    level: int | None


@dataclass(frozen=True)
class PwmChange(Event):
    """`duty` runs from 0 to 1; `hertz` is 0 when the wave has stopped."""

    pin: int
    hertz: int
    duty: float


@dataclass(frozen=True)
class FlashWrite(Event):
    """An erase or a program. The chip then stands still for as long as that typically takes."""

    erased: bool
    offset: int
    size: int


@dataclass(frozen=True)
class Transfer(Event):
    """Bytes on a bus. `pins` are all that were then switched to that kind of bus."""

    bus: int
    hertz: int
    pins: list[int]
    data: bytes


@dataclass(frozen=True)
class I2cWrite(Transfer):
    """One transaction. `data` holds the bytes that were acknowledged."""

    address: int
    acknowledged: bool


@dataclass(frozen=True)
class SpiWrite(Transfer):
    """Bytes sent with no pause and no pin change among them."""

    mode: int


_KINDS: dict[str, type[Event]] = {
    "start": Start,
    "pin": PinChange,
    "pwm": PwmChange,
    "flash": FlashWrite,
    "i2c": I2cWrite,
    "spi": SpiWrite,
}


def parse_event(record: dict[str, Any]) -> Event:
    fields = dict(record)
    if "data" in fields:
        fields["data"] = base64.b64decode(fields["data"])
    return _KINDS[fields.pop("kind")](**fields)
