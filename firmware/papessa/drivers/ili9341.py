"""320x240 colour panels on SPI with an ILI9341 controller."""

from papessa.drivers.lcd import Lcd


class ILI9341(Lcd):
    """Set `mirrored` if words read backwards. Lcd explains the other settings."""

    _reset_ms = 150
    _wake_ms = 150

    def __init__(
        self,
        bus: int,
        pins: "dict[str, int]",
        width: int = 320,
        height: int = 240,
        *,
        hertz: int = 24_000_000,
        rotation: "int | None" = None,
        bgr: bool = True,
        inverted: bool = False,
        mirrored: bool = False,
    ) -> None:
        if (width, height) not in ((320, 240), (240, 320)):
            raise ValueError("An ILI9341 panel is 320x240 or 240x320.")
        super().__init__(bus, pins, width, height, hertz, rotation, bgr, inverted)
        self._address_modes = b"\xc0\xa0\x00\x60" if mirrored else b"\x40\x20\x80\xe0"
