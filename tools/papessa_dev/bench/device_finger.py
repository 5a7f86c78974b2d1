"""For MicroPython: a finger on the footer's `ok`, for a board that has no buttons."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa_dev.bench import device_bus
else:
    import device_bus

# For each command of an XPT2046, its answer: a firm touch at the bottom right of the picture.
_ANSWERS = {0xD0: 3650, 0x90: 3500, 0xB0: 600, 0xC0: 3400}


class _Touched(device_bus._Bus):
    def write(self, data: "Any") -> None:
        self._command = data[0]

    def readinto(self, reply: bytearray) -> None:
        reply[0], reply[1] = divmod(_ANSWERS[self._command] << 3, 256)


class _Pen(device_bus.Pin):
    """It stands for every pin, but only the pen interrupt is ever read."""

    def __init__(self, number: int, *_: int, **__: int) -> None:
        super().__init__(number)
        device_bus.buttons[number] = self

    def handler(self, pin: object) -> None:
        """The driver reads the pin, and sets no handler."""


stand_ins: "Any" = device_bus
stand_ins.SPI, stand_ins.Pin = _Touched, _Pen
