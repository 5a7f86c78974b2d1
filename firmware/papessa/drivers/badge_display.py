"""Shows scenes through CircuitPython's displayio, with text as adafruit_display_text labels.

Each item is one layer of a group. A layer lives for as long as its item stays in the scene, so
displayio sends only what changed. Pictures may have up to 16 colours, and edges are not smoothed:
this is for the one-bit look.
"""

from adafruit_display_text.label import Label
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

from papessa.graphics.art import CLEAR
from papessa.graphics.scene import PICTURE, RECT, TEXT, corner_inset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.graphics.art import Art, Font
    from papessa.graphics.scene import Item


def _unpack(
    art: "Art", offset: int, width: int, height: int, depth: int, bitmap: Bitmap, left: int
) -> None:
    """Copy pixels from the art pack into a blank bitmap."""
    pitch, mask = width * depth + 7 >> 3, (1 << depth) - 1
    order = 4 if depth == 4 else 0  # at this depth the leftmost pixel is in the high bits
    for y in range(height):
        row = art.read(offset + y * pitch, pitch)
        for x in range(width):
            value = row[x * depth >> 3] >> (x * depth & 7 ^ order) & mask
            if value:
                bitmap[left + x, y] = value


class _LabelFont:
    """One of the pack's fonts, as a label wants it: a strip of tiles, each filled on first use.

    A label reads a glyph and lets go of it, so the font answers as the glyph and makes no garbage.
    """

    dx = dy = shift_y = descent = 0

    def __init__(self, art: "Art", font: "Font") -> None:
        self._art = art
        self._font = font
        self._cell = max(font.widths)
        self._filled = bytearray(len(font.widths) - 32)
        self.height = self.ascent = font.height
        self.bitmap = Bitmap(self._cell * len(self._filled), font.height, 2)

    def get_bounding_box(self) -> "tuple[int, int]":
        return self._cell, self.height

    def get_glyph(self, point: int) -> "_LabelFont | None":
        font = self._font
        code = font.encode(chr(point))[0]
        if code < 32:
            return None
        self.tile_index = tile = code - 32
        self.shift_x = width = font.widths[code]
        self.width = self._cell if tile else 0  # with no width, a space costs no tile grid
        if tile and not self._filled[tile]:
            offset = font.start + font.offsets[code]
            _unpack(self._art, offset, width, self.height, 1, self.bitmap, tile * self._cell)
            self._filled[tile] = 1
        return self


class BadgeDisplay:
    def __init__(self, display: "Any", art: "Art") -> None:
        self._display = display
        self._art = art
        self._fonts = {name: _LabelFont(art, font) for name, font in art.fonts.items()}
        self._inks: dict[str, Palette] = {}
        # Picture number -> bitmap, for the pictures on the panel.
        self._bitmaps: dict[int, Bitmap] = {}
        self._shown: list[Item] = []
        self._group = Group()

    def start(self) -> None:
        display = self._display
        display.brightness = 0
        display.auto_refresh = False
        self._shown = []
        display.root_group = self._group = Group()

    def set_brightness(self, percent: int) -> None:
        # displayio takes a fraction. The eye is far from linear, so it follows a curve.
        self._display.brightness = percent * (percent + 31) / 13100

    def set_flipped(self, flipped: bool) -> None:
        self._display.rotation = 180 if flipped else 0
        self._forget(())

    def paint(self, items: "list[Item]") -> None:
        shown, group = self._shown, self._group
        if items == shown:
            return
        # The old layers go first, so that the heap never holds two screens.
        self._forget(items)
        for index, item in enumerate(items):
            if index == len(shown) or shown[index] != item:
                group.insert(index, self._layer(item))
                shown.insert(index, item)
        while len(shown) > len(items):
            shown.pop()
            group.pop()
        self._display.refresh()

    def _forget(self, kept: "list[Item] | tuple[()]") -> None:
        shown, bitmaps = self._shown, {}
        for index in range(len(shown) - 1, -1, -1):
            if shown[index] not in kept:
                shown.pop(index)
                self._group.pop(index)
        for item in kept:
            if item[0] == PICTURE and item[6] in self._bitmaps:
                bitmaps[item[6]] = self._bitmaps[item[6]]
        self._bitmaps = bitmaps

    def _layer(self, item: "Item") -> "Group | TileGrid | Rectangle":
        if item[0] == RECT:
            return self._rect(*item[1:])
        if item[0] == TEXT:
            font, colour = self._fonts[item[6]], self._art.colours[item[5]] & 0xFFFFFF
            baseline = item[2] + font.height
            return Label(
                font, text=item[7], color=colour, x=item[1], y=baseline, base_alignment=True
            )
        return self._picture(item[1], item[2], item[5], item[6])

    def _ink(self, role: str) -> Palette:
        """A palette of clear and one colour."""
        if role not in self._inks:
            palette = self._inks[role] = Palette(2)
            palette.make_transparent(0)
            palette[1] = self._art.colours[role] & 0xFFFFFF
        return self._inks[role]

    def _rect(
        self, x: int, y: int, width: int, height: int, role: str, radius: int
    ) -> "Group | Rectangle":
        """Round corners are a pile of rectangles, each wider and lower than the last."""
        radius = min(radius, width >> 1, height >> 1)
        parts, last = [], width
        for row in range(radius + 1):
            inset = corner_inset(radius, row) if row < radius else 0
            if inset < last and width > 2 * inset and height > 2 * row:
                last = inset
                parts.append(
                    Rectangle(
                        pixel_shader=self._ink(role),
                        color_index=1,
                        x=x + inset,
                        y=y + row,
                        width=width - 2 * inset,
                        height=height - 2 * row,
                    )
                )
        if len(parts) == 1:
            return parts[0]
        group = Group()
        for part in parts:
            group.append(part)
        return group

    def _picture(self, x: int, y: int, role: str, number: int) -> TileGrid:
        art = self._art
        width, height, depth, colours, offset = art.describe(number)
        if number not in self._bitmaps:
            bitmap = Bitmap(width, height, 1 << depth)
            _unpack(art, offset, width, height, depth, bitmap, 0)
            self._bitmaps[number] = bitmap
        palette = self._ink(role) if role else _palette(art.palette(colours, depth, True))
        return TileGrid(self._bitmaps[number], pixel_shader=palette, x=x, y=y)


def _palette(entries: memoryview) -> Palette:
    palette = Palette(len(entries) // 2)
    for index in range(len(entries) // 2):
        high, low = entries[2 * index], entries[2 * index + 1]
        if low << 8 | high == CLEAR:
            palette.make_transparent(index)
        else:
            word = high << 8 | low
            palette[index] = (word & 0xF800) << 8 | (word & 0x07E0) << 5 | (word & 0x1F) << 3
    return palette
