"""Colour panels on SPI with an ST7789 controller, in landscape."""

from struct import pack_into
from time import sleep_ms  # type: ignore[attr-defined]

from machine import PWM, SPI, Pin


class ST7789:
    """`pins` gives "sck", "mosi" and "dc", and "cs", "reset" and "backlight" if they are wired.

    The glass is 240x135, 240x240 or 320x240. Set `bgr` if red and blue are exchanged, and clear
    `inverted` if the picture is a negative. Make the panel before the buttons: on older firmware
    the bus takes over its default MISO pin, whatever that is wired to.
    """

    colour = True

    def __init__(
        self,
        bus: int,
        pins: "dict[str, int]",
        width: int,
        height: int,
        *,
        hertz: int = 24_000_000,
        bgr: bool = False,
        inverted: bool = True,
    ) -> None:
        if (width, height) not in ((240, 135), (240, 240), (320, 240)):
            raise ValueError("An ST7789 panel is 240x135, 240x240 or 320x240.")
        self.width = width
        self.height = height
        self._bgr = bgr
        self._inverted = inverted
        self._flipped = False
        self._left = self._top = 0
        self._byte = bytearray(1)
        self._range = bytearray(4)
        cs, reset, backlight = pins.get("cs"), pins.get("reset"), pins.get("backlight")
        mode = 1 if cs is None else 0  # with CS tied low, the clock has to idle high
        # The bus comes first, because DC is on the default MISO pin of several boards.
        sck, mosi = Pin(pins["sck"]), Pin(pins["mosi"])
        self._spi = SPI(bus, hertz, polarity=mode, phase=mode, sck=sck, mosi=mosi, miso=None)
        self._cs = (lambda level: None) if cs is None else Pin(cs, Pin.OUT, value=1)
        self._dc = Pin(pins["dc"], Pin.OUT, value=1)
        self._reset = None if reset is None else Pin(reset, Pin.OUT, value=1)
        self._backlight = None if backlight is None else PWM(Pin(backlight), freq=2000, duty_u16=0)

    def start(self) -> None:
        # Each wait is the datasheet's minimum.
        if self._backlight:
            self._backlight.duty_u16(0)
        if self._reset:
            self._reset(0)
            sleep_ms(1)
            self._reset(1)
        else:
            self._send(0x01)  # software reset
        sleep_ms(120)
        self._send(0x11)  # wake
        sleep_ms(5)
        self._send(0x3A, b"\x55")  # 16 bits a pixel
        self._send(0x21 if self._inverted else 0x20)
        self._send(0x13)  # use the whole screen
        self.set_flipped(self._flipped)

    def show(self, buffer: memoryview, x: int, y: int, width: int, height: int) -> None:
        x += self._left
        y += self._top
        pack_into(">HH", self._range, 0, x, x + width - 1)
        self._send(0x2A, self._range)
        pack_into(">HH", self._range, 0, y, y + height - 1)
        self._send(0x2B, self._range)
        self._send(0x2C, buffer)

    def set_brightness(self, percent: int) -> None:
        if self._backlight:
            # The eye is far from linear, so the duty follows a curve.
            self._backlight.duty_u16(percent * (percent + 31) * 5)
        self._send(0x29 if percent else 0x28)  # output on or off

    def set_flipped(self, flipped: bool) -> None:
        self._flipped = flipped
        # RAM is always 320x240. The small glass lies in its middle, and the square one at one end.
        if self.height == 135:
            self._left, self._top = 40, 52 if flipped else 53
        else:
            self._left = 320 - self.width if flipped else 0
        self._send(0x36, bytes(((0xB0 if flipped else 0x70) | (0x08 if self._bgr else 0),)))

    def _send(self, command: int, data: "bytes | bytearray | memoryview" = b"") -> None:
        self._byte[0] = command
        # Raising CS first drops any stray bits of a transfer that failed.
        self._cs(1)
        self._dc(0)
        self._cs(0)
        self._spi.write(self._byte)
        if data:
            self._dc(1)
            self._spi.write(data)
        self._cs(1)
