"""The painter's strip, on pygame-ce: it gives a panel the same bytes as the framebuf canvas."""

import os
from functools import lru_cache
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from papessa.graphics.art import CLEAR
from papessa_tools.assets.pixels import unpack_rows

if TYPE_CHECKING:
    from papessa.graphics.protocols import Panel


def _surface(width: int, height: int) -> pygame.Surface:
    # Every surface has this one format, so that blits move the 16-bit inks unconverted.
    return pygame.Surface((width, height), 0, 16)


@lru_cache(maxsize=4096)
def _sprite(data: bytes, width: int, height: int, depth: int, palette: bytes) -> pygame.Surface:
    if depth < 16:
        indices = unpack_rows(data, width, depth)
        words = bytearray(2 * len(indices))
        words[0::2] = indices.translate(palette[0::2].ljust(256))
        words[1::2] = indices.translate(palette[1::2].ljust(256))
        data = bytes(words)
    sprite = _surface(width, height)
    pitch = sprite.get_pitch()
    rows = (data[2 * width * row : 2 * width * (row + 1)].ljust(pitch) for row in range(height))
    sprite.get_buffer().write(b"".join(rows))
    if depth < 16:
        sprite.set_colorkey(CLEAR)
    return sprite


class Canvas:
    def __init__(self, panel: "Panel") -> None:
        self.panel = panel
        self.capacity = 3840 if panel.colour else 8192
        self._palette = b""
        self.begin(8, 8)

    def begin(self, width: int, height: int) -> None:
        self._strip = _surface(width, height)
        self._bounds = self._strip.get_rect()

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        # Surface.fill() would move a rectangle with a negative corner instead of clipping it.
        if width > 0 and height > 0:
            self._strip.fill(ink, self._bounds.clip(x, y, width, height))

    def set_palette(self, palette: bytes | memoryview) -> None:
        self._palette = bytes(palette)

    def blit(self, data: memoryview, width: int, height: int, depth: int, x: int, y: int) -> None:
        palette = self._palette if depth < 16 else b""
        self._strip.blit(_sprite(bytes(data), width, height, depth, palette), (x, y))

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
