"""displayio, vectorio and bitmaptools for MicroPython: they take heap but draw nothing.

Each object carries ballast that brings it to about the size of CircuitPython's C structure, in
16-byte blocks. An instance with its table of up to two members is 32 bytes, and a tuple is 8 bytes
and 4 an entry.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _ballast(size: int) -> "tuple[None, ...]":
    return (None,) * ((size - 32 - 8) // 4)


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while 1 << bits < value_count:
            bits *= 2
        self._limits = (width, height, value_count)
        self._data = bytearray((width * bits + 31) // 32 * 4 * height)


def readinto(
    bitmap: Bitmap, file: "Any", bits_per_pixel: int, *, reverse_pixels_in_element: bool
) -> None:
    width, height, value_count = bitmap._limits
    if 1 << bits_per_pixel > value_count:
        raise ValueError("the bitmap has too few colours")
    if file.seek(0, 2) < (width * bits_per_pixel + 7) // 8 * height:
        raise EOFError


def blit(target: Bitmap, source: Bitmap, x: int, y: int) -> None:
    width, height, _ = target._limits
    if not (0 <= x <= width and 0 <= y <= height):
        raise ValueError("x or y is out of range")


class Palette:
    def __init__(self, count: int) -> None:
        self._count = count
        self._colours = _ballast(32 + 20 * count)

    def __setitem__(self, index: int, colour: int) -> None:
        if not (0 <= index < self._count and 0 <= colour <= 0xFFFFFF):
            raise ValueError("the index or the colour is out of range")

    def make_opaque(self, index: int) -> None:
        self[index] = 0

    make_transparent = make_opaque


class TileGrid:
    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        default_tile: int = 0,
        tile_width: int = 0,
        tile_height: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        width, height, _ = bitmap._limits
        if width % (tile_width or width) or height % (tile_height or height) or default_tile > 255:
            raise ValueError("the tiles do not divide the bitmap, or there are too many")
        self._parts = (bitmap, pixel_shader) + _ballast(96 - 8)


class Rectangle:
    def __init__(
        self, *, pixel_shader: Palette, color_index: int, width: int, height: int, x: int, y: int
    ) -> None:
        if width < 1 or height < 1:
            raise ValueError("width and height must be >= 1")
        self._parts = (pixel_shader,) + _ballast(112 - 4)


class Group:
    scale = 1

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self._layers: list[Any] = []
        self._rest = _ballast(80)

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> object:
        return self._layers[index]

    def append(self, layer: object) -> None:
        self._layers.append(layer)

    def pop(self, index: int = -1) -> object:
        return self._layers.pop(index)


class Display:
    width, height = 160, 128
    brightness = 1
    rotation = 0
    auto_refresh = True
    root_group: "Group | None" = None
    rows_sent = 0

    def __init__(self) -> None:
        self.bus = self

    def fill_row(self, y: int, buffer: bytearray) -> bytearray:
        return buffer

    def send(self, command: int, data: bytes) -> None:
        self.rows_sent += command == 0x2C
