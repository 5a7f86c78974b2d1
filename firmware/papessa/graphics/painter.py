"""Paints scenes on a panel through a canvas, a strip at a time, and only where they change."""

from papessa.graphics.changes import changed_items, regions
from papessa.graphics.scene import CORNERS, RECT, STENCIL, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.graphics.art import Art, Font
    from papessa.graphics.scene import Item
    from papessa.interfaces import Canvas


class Painter:
    def __init__(self, canvas: "Canvas", art: "Art") -> None:
        self._canvas = canvas
        self._panel = canvas.panel
        self._art = art
        self._shown: list[Item] | None = None

    def forget(self) -> None:
        self._shown = None

    def start(self) -> None:
        self._shown = None
        self._panel.start()

    def set_brightness(self, percent: int) -> None:
        self._panel.set_brightness(percent)

    def set_flipped(self, flipped: bool) -> None:
        self._shown = None
        self._panel.set_flipped(flipped)

    def paint(self, items: "list[Item]") -> None:
        panel = self._panel
        page = 1 if panel.colour else 8
        changed = changed_items(self._shown, items) if self._shown else items[:1]
        windows = regions(changed, panel.width, panel.height, page)
        del changed  # it holds the old scene
        self._shown = None  # if the bus fails part-way, the panel shows neither scene
        for left, top, right, bottom in windows:
            step = self._canvas.capacity // (right - left) // page * page
            # Dealing the items to their strips once is quicker than searching them for each.
            strips: list[list[Item]] = [[] for _ in range(top, bottom, step)]
            for item in items:
                y = item.y
                end = y + item.height
                if y < bottom and end > top and left - item.width < item.x < right:
                    index = (y - top) // step if y > top else 0
                    while index < len(strips) and top + index * step < end:
                        strips[index].append(item)
                        index += 1
            for inside in strips:
                self._strip(inside, left, top, right - left, min(step, bottom - top))
                top += step
        self._shown = items

    def _strip(self, items: "list[Item]", left: int, top: int, width: int, height: int) -> None:
        art = self._art
        fill = self._canvas.begin(width, height).fill_rect
        for item in items:
            # MicroPython reads a named tuple's fields more quickly than it unpacks them.
            style, x, y = item.style, item.x - left, item.y - top
            kind = style.kind
            if kind == RECT:
                ink = art.inks[style.colour]
                self._rect(fill, x, y, item.width, item.height, item.subject, ink, height)
            elif kind == TEXT:
                font = art.fonts[style.font]
                self._text(item.subject, font, x, y, art.tint(style.colour), width, height)
            else:
                columns, rows, depth, palette, offset = art.describe(item.subject)
                inks = art.tint(style.colour) if kind == STENCIL else art.palette(palette, depth)
                self._bitmap(offset, columns, rows, depth, x, y, inks, height)
        self._canvas.show(left, top)

    def _rect(
        self, fill: "Any", x: int, y: int, width: int, height: int, radius: int, ink: int, end: int
    ) -> None:
        if radius:
            for inset in CORNERS[min(radius, width // 2, height // 2)]:
                if y >= 0:
                    fill(x + inset, y, width - 2 * inset, 1, ink)
                if y + height <= end:
                    fill(x + inset, y + height - 1, width - 2 * inset, 1, ink)
                y += 1
                height -= 2
        fill(x, y, width, height, ink)

    def _text(
        self, string: str, font: "Font", x: int, y: int, inks: "Any", right: int, end: int
    ) -> None:
        resident, blit = self._art.resident, self._canvas.blit
        widths, offsets, tops, heights = font.widths, font.offsets, font.tops, font.rows
        start, depth, in_ram = font.start, font.depth, len(resident)
        top, height = y, font.height
        for code in font.encode(string):
            width = widths[code]
            if tops:
                top, height = y + tops[code], heights[code]
            if code != 32 and -width < x < right and -height < top < end:
                offset = start + offsets[code]
                if offset < in_ram:
                    blit(resident, offset, width, height, depth, x, top, inks)
                else:
                    self._bitmap(offset, width, height, depth, x, top, inks, end)
            x += width

    def _bitmap(
        self,
        offset: int,
        width: int,
        height: int,
        depth: int,
        x: int,
        y: int,
        inks: "Any",
        end: int,
    ) -> None:
        """Reads only the rows that lie in the strip, as many at a time as the art's band holds."""
        pitch = (width * depth + 7) // 8
        row = -y if y < 0 else 0
        last = height if y + height < end else end - y
        while row < last:
            rows = min(last - row, len(self._art.band) // pitch)
            data = self._art.read(offset + row * pitch, rows * pitch)
            self._canvas.blit(data, 0, width, rows, depth, x, y + row, inks)
            row += rows
