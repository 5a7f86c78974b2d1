"""Paints scenes on a panel through a canvas, a strip at a time, and only where they change."""

from papessa.graphics.changes import changed_items, regions
from papessa.graphics.scene import CORNERS, RECT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.graphics.art import Art
    from papessa.graphics.protocols import Canvas
    from papessa.graphics.scene import Item


class Painter:
    def __init__(self, canvas: "Canvas", art: "Art") -> None:
        self._canvas = canvas
        self._panel = canvas.panel
        self._art = art
        self._shown: list[Item] | None = None

    def start(self) -> None:
        self._shown = None
        self._panel.start()

    def set_brightness(self, percent: int) -> None:
        self._panel.set_brightness(percent)

    def set_flipped(self, flipped: bool) -> None:
        self._shown = None
        self._panel.set_flipped(flipped)

    def paint(self, items: "list[Item]") -> None:
        changed = changed_items(self._shown, items) if self._shown else items[:1]
        self._shown = None  # if the bus fails part-way, the panel shows neither scene
        panel = self._panel
        page = 1 if panel.colour else 8
        for left, top, right, bottom in regions(changed, panel.width, panel.height, page):
            step = self._canvas.capacity // (right - left) & -page
            # Dealing the items to their strips once is quicker than searching them for each.
            strips: list[list[Item]] = [[] for _ in range(top, bottom, step)]
            for item in items:
                y, end = item[2], item[2] + item[4]
                if y < bottom and end > top and left - item[3] < item[1] < right:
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
            y = item[2] - top
            if item[0] == RECT:
                self._rect(fill, item, item[1] - left, y, height)
            elif item[0] == TEXT:
                self._text(item, item[1] - left, y, width, height)
            else:
                wide, tall, depth, colours, offset = art.describe(item[6])
                inks = art.tint(item[5], item[7]) if item[5] else art.read(colours, 2 << depth)
                self._bitmap(offset, wide, tall, depth, item[1] - left, y, inks, height)
        self._canvas.show(left, top)

    def _rect(self, fill: "Any", item: "Item", x: int, y: int, end: int) -> None:
        _, _, _, width, height, role, radius = item
        ink = self._art.roles[role] & 0xFFFF
        if radius:
            for inset in CORNERS[min(radius, width >> 1, height >> 1)]:
                if y >= 0:
                    fill(x + inset, y, width - 2 * inset, 1, ink)
                if y + height <= end:
                    fill(x + inset, y + height - 1, width - 2 * inset, 1, ink)
                y += 1
                height -= 2
        fill(x, y, width, height, ink)

    def _text(self, item: "Item", x: int, y: int, right: int, end: int) -> None:
        art, blit = self._art, self._canvas.blit
        font, inks, resident = art.fonts[item[6]], art.tint(item[5], item[8]), art.resident
        widths, offsets, tops, heights = font.widths, font.offsets, font.tops, font.rows
        start, depth = font.start, font.depth
        in_ram = start < len(resident)
        top, height = y, font.height
        for code in font.encode(item[7]):
            width = widths[code]
            if tops:
                top, height = y + tops[code], heights[code]
            if code != 32 and -width < x < right and -height < top < end:
                if in_ram:
                    blit(resident, start + offsets[code], width, height, depth, x, top, inks)
                else:
                    self._bitmap(start + offsets[code], width, height, depth, x, top, inks, end)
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
        pitch = width * depth + 7 >> 3
        row = -y if y < 0 else 0
        last = height if y + height < end else end - y
        while row < last:
            rows = min(last - row, len(self._art.band) // pitch)
            data = self._art.read(offset + row * pitch, rows * pitch)
            self._canvas.blit(data, 0, width, rows, depth, x, y + row, inks)
            row += rows
