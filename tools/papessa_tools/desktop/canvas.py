"""The painter's strip, on pygame-ce: it gives a panel the same bytes as the framebuf canvas."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import pygame

from papessa_tools.assets.pixels import unpack_rows

if TYPE_CHECKING:
    from papessa.graphics.protocols import Panel

# Without a palette, a one-bit sprite's pixels are the inks 0 and 1.
_NO_PALETTE = bytes((0, 0, 1, 0))


class _Sprite(NamedTuple):
    data: bytes
    width: int
    height: int
    depth: int


def _sprite(data: memoryview | bytearray, width: int, height: int, depth: int) -> _Sprite:
    return _Sprite(bytes(data), width, height, depth)


def _blank(width: int, height: int) -> pygame.Surface:
    # Every surface has this one format, so that blits move the 16-bit inks unconverted.
    return pygame.Surface((width, height), 0, 16)


@lru_cache(maxsize=4096)
def _surface(sprite: _Sprite, key: int = -1, palette: bytes = b"") -> pygame.Surface:
    data, width, height, depth = sprite
    if depth < 16:
        indices = unpack_rows(data, width, depth)
        words = bytearray(2 * len(indices))
        words[0::2] = indices.translate(palette[0::2].ljust(256))
        words[1::2] = indices.translate(palette[1::2].ljust(256))
        data = bytes(words)
    surface = _blank(width, height)
    pitch = surface.get_pitch()
    rows = (data[2 * width * row : 2 * width * (row + 1)].ljust(pitch) for row in range(height))
    surface.get_buffer().write(b"".join(rows))
    surface.set_colorkey(None if key < 0 else key)
    return surface


class Canvas:
    """Also its own strip."""

    def __init__(self, panel: "Panel") -> None:
        self.panel = panel
        self.capacity = 3840 if panel.colour else 8192
        self.formats = {depth: depth for depth in (1, 2, 4, 16)}
        self.sprite = _sprite

    def begin(self, width: int, height: int) -> "Canvas":
        self._strip = _blank(width, height)
        self._bounds = self._strip.get_rect()
        return self

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        # Surface.fill() would move a rectangle with a negative corner instead of clipping it.
        if width > 0 and height > 0:
            self._strip.fill(ink, self._bounds.clip(x, y, width, height))

    def blit(self, sprite: _Sprite, x: int, y: int, key: int, palette: _Sprite | None) -> None:
        self._strip.blit(_surface(sprite, key, palette.data if palette else _NO_PALETTE), (x, y))

    def copy(self, data: memoryview, width: int, height: int, x: int, y: int) -> None:
        self._strip.blit(_surface(_sprite(data, width, height, 16)), (x, y))

    def show(self, x: int, y: int) -> None:
        width, height = self._bounds.size
        raw, pitch = self._strip.get_buffer().raw, self._strip.get_pitch()
        rows = [raw[start : start + 2 * width] for start in range(0, height * pitch, pitch)]
        if not self.panel.colour:
            rows = [_page(rows[top : top + 8]) for top in range(0, height, 8)]
        self.panel.show(memoryview(b"".join(rows)), x, y, width, height)


def _page(rows: list[bytes]) -> bytes:
    """Eight rows of 16-bit 0s and 1s as a byte a column, the top row in the lowest bit."""
    columns = sum(int.from_bytes(row[0::2]) << bit for bit, row in enumerate(rows))
    return columns.to_bytes(len(rows[0]) // 2)
