"""160x128 colour panels on SPI with an ST7735 controller."""

from papessa.drivers.lcd import Lcd


class ST7735(Lcd):
    """`offset` is the column and row at which the glass begins. Lcd explains the other settings.

    The tab on a new module's film hints at them: green is `offset=(1, 2), bgr=True`, red is
    `bgr=True`, and black needs neither.
    """

    _address_modes = b"\x00\x60\xc0\xa0"
    _reset_ms = 150
    _wake_ms = 150

    def __init__(
        self,
        bus: int,
        pins: "dict[str, int]",
        width: int = 160,
        height: int = 128,
        *,
        hertz: int = 15_000_000,
        rotation: "int | None" = None,
        bgr: bool = False,
        inverted: bool = False,
        offset: "tuple[int, int]" = (0, 0),
    ) -> None:
        if (width, height) != (160, 128):
            raise ValueError("An ST7735 panel is 160x128.")
        self._offset = offset
        super().__init__(bus, pins, width, height, hertz, rotation, bgr, inverted)

    def start(self) -> None:
        super().start()
        # The usual values for this glass; the defaults are not known to suit it.
        self._send(0xB1, b"\x01\x2c\x2d")  # frame rate
        self._send(0xB4, b"\x07")  # how the polarity alternates
        self._send(0xC0, b"\xa2\x02\x84")  # supply voltages
        self._send(0xC1, b"\xc5")  # gate voltages
        self._send(0xC2, b"\x0a\x00")  # amplifier current
        self._send(0xC5, b"\x0e")  # common voltage

    def _corner(self, rotation: int) -> "tuple[int, int]":
        return self._offset  # the glass lies in the middle of RAM, so a half turn keeps it
