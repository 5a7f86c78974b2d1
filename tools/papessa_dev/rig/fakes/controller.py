"""What the display controller models share."""

from binascii import crc32

from . import HardwareFault


def noise(length: int) -> bytearray:
    """The junk in a controller's RAM at power-on, the same on every run."""
    pattern = bytes((index * index * 37 + index * 11 + 5) & 0xFF for index in range(251))
    ram = bytearray(length)
    for start in range(0, length, len(pattern)):
        ram[start : start + len(pattern)] = pattern[: length - start]
    return ram


class Controller:
    """A display controller with its glass.

    `width` and `height` are those of the glass as the player holds it. `pixel_bytes` counts
    the bytes written to RAM.
    """

    colour = False
    _fastest_spi = 0

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixel_bytes = 0
        self.lit = False
        self._in_reset = False
        self._reset_at = 0

    @property
    def brightness(self) -> int:
        """A percentage; 0 only while it is dark."""
        raise NotImplementedError

    def interrupt(self) -> None:
        """The sender was cut off in mid-transfer."""
        raise NotImplementedError

    def set_reset(self, level: int, at: int) -> None:
        """RST is at this level from time `at`, in microseconds."""
        if not level and not self._in_reset:
            self._in_reset, self._reset_at = True, at
            self._enter_reset()
        elif level and self._in_reset:
            if at - self._reset_at < 10:
                raise HardwareFault("RST must stay low for 10 us")
            self._in_reset = False
            self._leave_reset(at)

    def spi_write(self, data: bytes, dc: int, cs: int, at: int, hertz: int = 2_000_000) -> None:
        """Take bytes that began at time `at`, with DC and CS at these levels."""
        if cs or self._in_reset:
            raise HardwareFault("bytes were sent with CS high or RST low")
        if hertz > self._fastest_spi:
            raise HardwareFault(f"SPI at {hertz} Hz is too fast for the {type(self).__name__}")
        self._take_spi(data, dc, at)

    def picture(self) -> "bytes | None":
        """What the player sees, as MONO_VLSB or big-endian RGB565; None while it is dark."""
        return self._visible() if self.lit else None

    def checksum(self) -> "int | None":
        """The CRC-32 of the picture; None while it is dark."""
        return crc32(self._visible()) if self.lit else None

    def rgb(self) -> bytes:
        """The picture as rows of 8-bit red, green and blue; black while it is dark."""
        result = bytearray(3 * self.width * self.height)
        picture = self.picture()
        if picture is None:
            return bytes(result)
        for index in range(self.width * self.height):
            if self.colour:
                value = picture[2 * index] << 8 | picture[2 * index + 1]
            else:
                y, x = divmod(index, self.width)
                value = 0xFFFF * (picture[(y >> 3) * self.width + x] >> (y & 7) & 1)
            if value:
                red, green, blue = value >> 11, value >> 5 & 63, value & 31
                result[3 * index] = red << 3 | red >> 2
                result[3 * index + 1] = green << 2 | green >> 4
                result[3 * index + 2] = blue << 3 | blue >> 2
        return bytes(result)

    def _set_lit(self, lit: bool) -> None:
        if lit and not self.lit and self._shows_unwritten_ram():
            raise HardwareFault("the panel was lit while it shows RAM that was never written")
        self.lit = lit

    def _enter_reset(self) -> None:
        raise NotImplementedError

    def _leave_reset(self, at: int) -> None:
        raise NotImplementedError

    def _take_spi(self, data: bytes, dc: int, at: int) -> None:
        raise NotImplementedError

    def _shows_unwritten_ram(self) -> bool:
        raise NotImplementedError

    def _visible(self) -> bytes:
        raise NotImplementedError
