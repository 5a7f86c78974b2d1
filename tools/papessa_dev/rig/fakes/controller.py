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

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixel_bytes = 0
        self.lit = False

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

    def _shows_unwritten_ram(self) -> bool:
        raise NotImplementedError

    def _visible(self) -> bytes:
        raise NotImplementedError
