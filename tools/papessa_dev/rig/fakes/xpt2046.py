"""A strict model of an XPT2046 touch controller, and of the resistive glass that it measures."""

from . import HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FULL_SCALE = 4095
FIRM = 1200  # the pressure of an ordinary touch, as Z1 + 4095 - Z2
X, Y, Z1, Z2 = 5, 1, 3, 4  # the channels
_FASTEST_SPI = 2_500_000
_START, _EIGHT_BITS, _SINGLE_ENDED, _POWER_BITS = 0x80, 0x08, 0x04, 0x03
_UNSETTLED = 300  # the error in an axis's first reading after another channel's


def channels_at(
    x: int, y: int, size: "tuple[int, int]", glass: "dict[str, int]", pressure: int = FIRM
) -> "dict[int, int]":
    """What each channel reads with a finger on this pixel. `glass` is as a board's CALIBRATION."""
    width, height = size
    across = glass["left"] + (glass["right"] - glass["left"]) * (2 * x + 1) // (2 * width)
    down = glass["top"] + (glass["bottom"] - glass["top"]) * (2 * y + 1) // (2 * height)
    if glass["swapped"]:
        across, down = down, across
    return {X: across, Y: down, Z1: pressure // 2, Z2: FULL_SCALE - pressure // 2}


class Xpt2046:
    """`finger` has each channel's reading while the glass is pressed, and is otherwise None.

    The pen interrupt starts off, as stray bytes leave it while CS floats. `noise` is added to each
    reading of an axis, and `on_pen` is called when the interrupt line may have changed.
    """

    def __init__(self) -> None:
        self.finger: dict[int, int] | None = None
        self.noise: Callable[[], int] = lambda: 0
        self.on_pen: Callable[[], None] = lambda: None
        self.conversions = 0
        self._pen_is_on = self._converting = False
        self._channel = 0
        self._reply: list[int] = []

    @property
    def pen_is_low(self) -> bool:
        """The line also drops during a conversion, whether or not the glass is pressed."""
        return self._converting or self._pen_is_on and self.finger is not None

    def press(self, finger: "dict[int, int] | None") -> None:
        self.finger = finger
        self.on_pen()

    def deselect(self) -> None:
        if self._reply:
            raise HardwareFault("the touch controller's CS rose in the middle of a conversion")

    def interrupt(self) -> None:
        """The sender was cut off in mid-transfer."""
        self._reply, self._converting = [], False
        self.on_pen()

    def exchange(self, byte: int, hertz: int, mode: int) -> int:
        """Take one byte while CS is low, and return the byte that comes back."""
        if hertz > _FASTEST_SPI:
            raise HardwareFault(f"SPI at {hertz} Hz is too fast for the XPT2046")
        if mode != 0:
            raise HardwareFault(f"SPI is in mode {mode}, and the XPT2046 needs mode 0")
        if self._reply and byte:
            raise HardwareFault(f"{byte:02X} was sent while the XPT2046 was still answering")
        answer = self._reply.pop(0) if self._reply else 0
        if byte:
            self._convert(byte)
        self._converting = bool(self._reply)
        self.on_pen()
        return answer

    def _convert(self, command: int) -> None:
        channel = command >> 4 & 7
        if not command & _START or channel not in (X, Y, Z1, Z2):
            raise HardwareFault(f"{command:02X} is not a command that measures the glass")
        if command & (_EIGHT_BITS | _SINGLE_ENDED):
            raise HardwareFault(f"{command:02X} is not a differential measurement in 12 bits")
        value = (self.finger or {X: 0, Y: FULL_SCALE, Z1: 0, Z2: FULL_SCALE})[channel]
        if channel in (X, Y):
            value += self.noise() + (_UNSETTLED if channel != self._channel else 0)
        # The first bit is sent while the converter is busy, and means nothing.
        word = 0x8000 | max(0, min(value, FULL_SCALE)) << 3
        self._reply = [word >> 8, word & 0xFF]
        self._pen_is_on = not command & _POWER_BITS
        self._channel = channel
        self.conversions += 1
