"""Paints scenes on a panel through a canvas, a strip at a time, and only where they change."""

import struct

from papessa.graphics.art import CLEAR
from papessa.graphics.changes import changed_items, regions
from papessa.graphics.scene import corner_inset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.graphics.art import Art
    from papessa.graphics.protocols import Canvas
    from papessa.graphics.scene import Item

# In a strip narrower than this, RGB565 is quicker blitted than copied row by row.
_NARROW = 64


def _blend(colour: int, ground: int, thirds: int) -> int:
    """RGB565 with its bytes swapped: a canvas stores the low byte first, a panel the high."""
    word = 0
    for shift, bits in ((16, 5), (8, 6), (0, 5)):
        level = ((colour >> shift & 255) * thirds + (ground >> shift & 255) * (3 - thirds)) // 3
        word = word << bits | level >> 8 - bits
    word = word >> 8 | (word & 255) << 8
    return 0 if word == CLEAR else word


class Painter:
    def __init__(self, canvas: "Canvas", art: "Art") -> None:
        self._canvas = canvas
        self._panel = canvas.panel
        self._art = art
        self._shown: list[Item] | None = None
        self._inks = {
            role: _blend(colour, 0, 3) if self._panel.colour else colour >> 24
            for role, colour in art.colours.items()
        }
        self._shades: dict[tuple[str, str], tuple[int, Any]] = {}
        self._corners: dict[int, bytes] = {}

    def start(self) -> None:
        self._shown = None
        self._panel.start()

    def set_brightness(self, percent: int) -> None:
        self._panel.set_brightness(percent)

    def set_flipped(self, flag: bool) -> None:
        self._shown = None
        self._panel.set_flipped(flag)

    def paint(self, items: "list[Item]") -> None:
        shown = self._shown
        if items == shown:
            return
        self._shown = None  # if the bus fails part-way, the panel shows neither scene
        width, height = self._panel.width, self._panel.height
        if shown is None:
            self._paint_window(items, 0, 0, width, height)
        else:
            for window in regions(changed_items(shown, items), width, height):
                self._paint_window(items, *window)
        self._shown = items

    def _paint_window(
        self, items: "list[Item]", left: int, top: int, right: int, bottom: int
    ) -> None:
        canvas = self._canvas
        width = right - left
        step = canvas.capacity // width
        if not self._panel.colour:
            step &= ~7
        # Dealing the items to their strips once is quicker than searching them for each strip.
        strips: list[list[Item]] = [[] for _ in range(top, bottom, step)]
        for item in items:
            y, end = item[2], item[2] + item[4]
            if y < bottom and end > top and item[1] < right and item[1] + item[3] > left:
                index = (y - top) // step if y > top else 0
                last = ((end if end < bottom else bottom) - top - 1) // step
                while index <= last:
                    strips[index].append(item)
                    index += 1
        painters = (self._rect, self._text, self._picture)  # by RECT, TEXT and PICTURE
        for inside in strips:
            height = min(step, bottom - top)
            strip = canvas.begin(width, height)
            for item in inside:
                painters[item[0]](strip, item, item[1] - left, item[2] - top, width, height)
            canvas.show(left, top)
            top += step

    def _rect(
        self, strip: "Any", item: "Item", x: int, y: int, strip_width: int, strip_height: int
    ) -> None:
        _, _, _, width, height, role, radius = item
        fill, ink = strip.fill_rect, self._inks[role]
        if radius and (y + radius > 0 or y + height - radius < strip_height):
            radius = min(radius, width >> 1, height >> 1)
            if radius not in self._corners:
                self._corners[radius] = bytes([corner_inset(radius, row) for row in range(radius)])
            for inset in self._corners[radius]:
                if not inset:
                    break
                if y >= 0:
                    fill(x + inset, y, width - 2 * inset, 1, ink)
                if y + height <= strip_height:
                    fill(x + inset, y + height - 1, width - 2 * inset, 1, ink)
                y += 1
                height -= 2
        fill(x, y, width, height, ink)

    def _tint(self, role: str, ground: str, depth: int) -> "tuple[int, Any]":
        """The clear ink and the palette for glyphs or a stencil."""
        ink = self._inks[role]
        if ink == depth == 1:
            return 0, None  # the bits are the inks, and a blit without a palette is quicker
        key = (role, ground if depth > 1 else "")
        if key not in self._shades:
            faint = strong = ink
            if depth > 1:
                colours = self._art.colours
                faint = _blend(colours[role], colours[ground], 1)
                strong = _blend(colours[role], colours[ground], 2)
            entries = bytearray(struct.pack("<4H", CLEAR, faint, strong, ink))
            self._shades[key] = CLEAR, self._canvas.sprite(entries, 4, 1, self._canvas.formats[16])
        return self._shades[key]

    def _text(
        self, strip: "Any", item: "Item", x: int, y: int, strip_width: int, strip_height: int
    ) -> None:
        art = self._art
        font = art.fonts[item[6]]
        widths, offsets, start, tops = font.widths, font.offsets, font.start, font.tops
        top, rows, depth = y, font.height, font.depth
        resident = art.resident if start < len(art.resident) else None
        blit, sprite, layout = strip.blit, self._canvas.sprite, self._canvas.formats[depth]
        clear, palette = self._tint(item[5], item[8], depth)
        for code in font.encode(item[7]):
            if x >= strip_width:
                break
            width = widths[code]
            if depth > 1:
                top, rows = y + tops[code], font.rows[code]
            if x + width > 0 and code != 32 and -rows < top < strip_height:
                at = start + offsets[code]
                end = at + (width * depth + 7 >> 3) * rows
                data = resident[at:end] if resident else art.read(at, end - at)
                blit(sprite(data, width, rows, layout), x, top, clear, palette)
            x += width

    def _picture(
        self, strip: "Any", item: "Item", x: int, y: int, strip_width: int, strip_height: int
    ) -> None:
        art, canvas = self._art, self._canvas
        width, height, depth, palette_offset, offset = art.describe(item[6])
        if item[5]:
            clear, palette = self._tint(item[5], item[7], depth)
        elif depth < 16:
            entries = art.palette(palette_offset, depth, self._panel.colour)
            clear, palette = CLEAR, canvas.sprite(entries, 1 << depth, 1, canvas.formats[16])
        else:
            clear, palette = -1, None
        pitch = width * depth + 7 >> 3
        band = len(art.band) // pitch
        row = -y if y < 0 else 0
        end = height if y + height < strip_height else strip_height - y
        while row < end:
            rows = end - row if end - row < band else band
            data = art.read(offset + row * pitch, rows * pitch)
            if depth < 16 or strip_width < _NARROW:
                sprite = canvas.sprite(data, width, rows, canvas.formats[depth])
                strip.blit(sprite, x, y + row, clear, palette)
            else:
                canvas.copy(data, width, rows, x, y + row)
            row += rows
