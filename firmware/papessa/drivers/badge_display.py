"""Shows scenes through CircuitPython's displayio.

A whole screen of layers takes more heap than a PyBadge can spare. So a scene is
composed a band at a time: a layer exists only while the sweep down the panel crosses its item,
displayio renders the band's rows, and they go straight to the panel, which keeps them. A band
that many items cross is sent in pieces, from left to right.

Pictures may have up to 16 colours, and edges are not smoothed: this is for the one-bit look.
"""

import struct
from gc import collect

from bitmaptools import blit
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

from papessa.drivers.displayio_art import make_palette, read_bitmap
from papessa.graphics.art import CLEAR, SOURCE_UNIT
from papessa.graphics.plain.scene import CORNERS, PICTURE, RECT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.graphics.plain.art import PlainArt
    from papessa.graphics.plain.scene import Item, Style

# No more than the gap between lines of text, so that only one line's layers exist at a time.
_BAND = 4
_CROWDED = 8  # a band is cut into one more piece for each this many items that cross it


def _palette(entries: "bytearray | memoryview") -> Palette:
    inks = list(struct.unpack("<%dH" % (len(entries) // 2), entries))
    while inks[-1] == CLEAR:  # padding, of which each entry would take 20 bytes
        inks.pop()
    return make_palette(inks)


class BadgeDisplay:
    """`display` has 16-bit pixels, and its picture starts at the corner of the panel's RAM."""

    def __init__(self, display: "Any", art: "PlainArt") -> None:
        self._display = display
        self._art = art
        self._row = bytearray(2 * display.width)
        self._shown: list[Item] = []
        self._inks: dict[int, Palette] = {}

    def forget(self) -> None:
        """Let go of the last scene. The next paint sends everything."""
        del self._shown[:]

    def start(self) -> None:
        self._display.brightness = 0
        self._display.auto_refresh = False
        self._display.root_group = Group()
        self.forget()

    def set_brightness(self, percent: int) -> None:
        # displayio takes a fraction. The eye is far from linear, so it follows a curve.
        self._display.brightness = percent * (percent + 31) / 13100

    def set_flipped(self, flipped: bool) -> None:
        self._display.rotation = 180 if flipped else 0
        self.forget()

    def paint(self, items: "list[Item]") -> None:
        shown = self._shown
        changed = [
            top
            for top in range(0, self._display.height, _BAND)
            if [items[at] for at in _crossing(items, top)]
            != [shown[at] for at in _crossing(shown, top)]
        ]
        self.forget()  # the layers need the room that the old scene takes
        self._sweep(items, changed)
        self._inks.clear()
        shown += items
        # Otherwise the next scene is strewn among this one's garbage, leaving no gap for a layer.
        collect()

    def _sweep(self, items: "list[Item]", tops: "list[int]") -> None:
        width = self._display.width
        texts: dict[int, TileGrid] = {}  # a line's layer serves every band that crosses it
        for top in tops:
            crossing = _crossing(items, top)
            for index in [index for index in texts if index not in crossing]:
                del texts[index]
            pieces = 1 + len(crossing) // _CROWDED
            for piece in range(pieces):
                left, right = width * piece // pieces, width * (piece + 1) // pieces
                self._draw_piece(items, crossing, texts, top, left, right)

    def _draw_piece(
        self,
        items: "list[Item]",
        crossing: "list[int]",
        texts: "dict[int, TileGrid]",
        top: int,
        left: int,
        right: int,
    ) -> None:
        """Compose the part of a band from `left` to `right`, and send it to the panel."""
        group = self._display.root_group
        try:
            for index in crossing:
                item = items[index]
                if item.x >= right or item.x + item.width <= left:
                    continue
                if item.style.kind == TEXT:
                    if index not in texts:
                        texts[index] = self._text(item)
                    group.append(texts[index])
                elif item.style.kind == RECT:
                    self._add_rect(group, item, top)
                else:
                    group.append(self._picture(item, top))
            self._send(top, left, right)
        finally:  # if the heap ran out, reporting that needs the layers' room
            while len(group):
                group.pop()

    def _send(self, top: int, left: int, right: int) -> None:
        """fill_row() and the bus count the panel's own rows and columns, however it is turned."""
        display = self._display
        if display.rotation:
            top = display.height - _BAND - top
            left, right = display.width - right, display.width - left
        display.bus.send(0x2A, bytes((0, left, 0, right - 1)))  # columns
        for y in range(top, top + _BAND):
            row = memoryview(display.fill_row(y, self._row))
            display.bus.send(0x2B, bytes((0, y, 0, y)))  # rows
            display.bus.send(0x2C, row[2 * left : 2 * right])  # pixels

    def _ink(self, style: "Style") -> Palette:
        """A palette of clear and one colour. Unsmoothed, a tint and its ink have one number."""
        if style.colour not in self._inks:
            self._inks[style.colour] = make_palette((CLEAR, self._art.inks[style.colour]))
        return self._inks[style.colour]

    def _text(self, item: "Item") -> TileGrid:
        font = self._art.fonts[item.style.font]
        line, x = Bitmap(item.width, item.height, 2), 0
        for code in font.encode(item.subject):
            width = font.widths[code]
            glyph = read_bitmap(self._art, font.sources[code] * SOURCE_UNIT, width, item.height, 1)
            blit(line, glyph, x, 0)
            x += width
        return TileGrid(line, pixel_shader=self._ink(item.style), x=item.x, y=item.y)

    def _add_rect(self, group: Group, item: "Item", top: int) -> None:
        """Only the rows that lie in the band. Those that are equally wide make one rectangle."""
        first, end = max(top, item.y), min(top + _BAND, item.y + item.height)
        for y in range(first, end):
            inset = _inset(item, y)
            if y + 1 < end and _inset(item, y + 1) == inset:
                continue
            if item.width > 2 * inset:
                group.append(
                    Rectangle(  # type: ignore[call-arg]  # the stubs omit color_index
                        pixel_shader=self._ink(item.style),
                        color_index=1,
                        x=item.x + inset,
                        y=first,
                        width=item.width - 2 * inset,
                        height=y + 1 - first,
                    )
                )
            first = y + 1

    def _picture(self, item: "Item", top: int) -> TileGrid:
        """Only the rows that lie in the band."""
        art, style, y = self._art, item.style, item.y
        width, height, depth, offset = art.describe(item.subject)
        first, end = max(top - y, 0), min(top + _BAND - y, height)
        offset += first * ((width * depth + 7) // 8)
        if style.kind == PICTURE:
            palette = _palette(art.palette(item.subject))
        else:
            palette = self._ink(style)
        bitmap = read_bitmap(art, offset, width, end - first, depth)
        return TileGrid(bitmap, pixel_shader=palette, x=item.x, y=y + first)


def _inset(rect: "Item", y: int) -> int:
    """The pixels that round corners take off each end of a row."""
    insets = CORNERS[min(rect.subject, rect.width // 2, rect.height // 2)]
    from_edge = min(y - rect.y, rect.y + rect.height - 1 - y)
    return insets[from_edge] if from_edge < len(insets) else 0


def _crossing(items: "list[Item]", top: int) -> "list[int]":
    """The places in a scene of the items that reach into a band."""
    return [
        index
        for index, item in enumerate(items)
        if item.y < top + _BAND and item.y + item.height > top
    ]
