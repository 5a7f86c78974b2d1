"""Paints display lists on a panel, a strip at a time, and only where they have changed.

The panel is divided into square tiles. In place of the last scene, the painter keeps a 32-bit hash
of the records that touched each tile, and repaints the tiles whose hashes differ.
"""

# Viper accepts only its own few types as annotations, and has none for "returns nothing".
# mypy: disable-error-code="no-untyped-def"

import micropython
from micropython import const

from papessa.drivers.display_list import hash_tiles
from papessa.drivers.raster import Rasteriser, pack_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from micropython import ptr8, ptr32

    from papessa.graphics.art import Art
    from papessa.interfaces import Panel

_WINDOW_COST = const(7)  # starting a window takes about as long as painting this many tiles


@micropython.viper
def _find_changes(new: ptr32, shown: ptr32, columns: int, rows: int, lefts: ptr8, rights: ptr8):
    """Copy the hashes to `shown`, and note each row's span of changed tiles. 0 to 0 is none."""
    tile = 0
    for row in range(rows):
        lefts[row] = 0
        rights[row] = 0
        for column in range(columns):
            if new[tile] != shown[tile]:
                shown[tile] = new[tile]
                if not rights[row]:
                    lefts[row] = column
                rights[row] = column + 1
            tile += 1


class PackedPainter:
    def __init__(self, panel: "Panel", art: "Art", strip_bytes: int, cache_bytes: int) -> None:
        self.panel = panel
        self._shift = 4 if panel.colour else 3  # a tile is 16 pixels wide, or one page of an OLED
        self._columns = -(-panel.width >> self._shift)
        self._rows = -(-panel.height >> self._shift)
        self._hashes = bytearray(4 * self._columns * self._rows)
        self._lefts, self._rights = bytearray(self._rows), bytearray(self._rows + 1)
        # Between frames the strip holds the new hashes. An OLED is painted a page at a time.
        least = max(len(self._hashes), strip_bytes if panel.colour else 2 * 8 * panel.width)
        self.strip = memoryview(bytearray(least))
        self.rasteriser = Rasteriser(art, cache_bytes)

    def start(self) -> None:
        self._forget()
        self.panel.start()

    def set_brightness(self, percent: int) -> None:
        self.panel.set_brightness(percent)

    def set_flipped(self, flipped: bool) -> None:
        self._forget()
        self.panel.set_flipped(flipped)

    def _forget(self) -> None:
        """Clear the hashes in place, because the heap may have no gap for a block of zeros."""
        for at in range(len(self._hashes)):
            self._hashes[at] = 0

    def find_changes(self, items: "array[int]") -> None:
        columns, rows = self._columns, self._rows
        hash_tiles(items, self.strip, columns, rows, self._shift)
        _find_changes(self.strip, self._hashes, columns, rows, self._lefts, self._rights)

    def paint(self, items: "array[int]") -> None:
        """On a colour panel, neighbouring rows of changed tiles may be joined into one window."""
        self.find_changes(items)
        panel, lefts, rights, shift = self.panel, self._lefts, self._rights, self._shift
        row = 0
        while row < self._rows:
            top, left, right = row, lefts[row], rights[row]
            row += 1
            if not right:
                continue
            while panel.colour and rights[row]:  # the spare last entry is always 0
                joined_left = left if left < lefts[row] else lefts[row]
                joined_right = right if right > rights[row] else rights[row]
                apart = (right - left) * (row - top) + rights[row] - lefts[row]
                if (joined_right - joined_left) * (row + 1 - top) > apart + _WINDOW_COST:
                    break
                left, right = joined_left, joined_right
                row += 1
            x, y = left << shift, top << shift
            width = min(right << shift, panel.width) - x
            self.paint_window(items, x, y, width, min(row << shift, panel.height))

    def paint_window(self, items: "array[int]", x: int, y: int, width: int, bottom: int) -> None:
        strip = self.strip
        while y < bottom:
            height = min(len(strip) // (2 * width), bottom - y)
            self.rasteriser.paint(items, strip, x, y, width, height)
            size = 2 * width * height
            if not self.panel.colour:
                pack_page(0, 0, strip, width)
                size = width
            self.panel.show(strip[:size], x, y, width, height)
            y += height
