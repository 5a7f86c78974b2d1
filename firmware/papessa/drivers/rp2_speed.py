"""The fast path, which only an RP2040 or RP2350 is given. Without it the pixels are the same."""

import gc

import micropython
from machine import mem32
from micropython import const
from rp2 import DMA

from papessa.graphics.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from micropython import ptr8, ptr16

    from papessa.graphics.art import Art
    from papessa.graphics.scene import Item

_SPACE = const(32)
# A tall window is painted in columns: wide, low strips would cut each glyph and picture often.
_TALL = const(48)
_COLUMN_WIDTH = const(80)
_STATUS_AFTER_DATA = const(4)  # bytes, among the registers of SPI
_BUSY = const(0x10)
# By the address of its data register, the request with which a bus asks DMA for a byte:
# SPI 0 and 1 of an RP2040, then of an RP2350.
_REQUESTS = {0x4003C008: 16, 0x40040008: 18, 0x40080008: 24, 0x40088008: 26}
_LARGE_BLOCK = const(512)  # words
_MOST_GAPS = const(400)


def collect() -> None:
    """Collect garbage, then fill the small gaps that this leaves among the code.

    MicroPython seeks each block from the lowest gap upwards, so while one that is too small stays
    open, every call and tuple first searches the whole of the code.
    """
    gc.collect()
    try:
        open_space = id((0,) * _LARGE_BLOCK)
    except MemoryError:
        return  # so full a heap has no gaps to spare
    for count in range(_MOST_GAPS):
        if id((count,)) > open_space:  # a tuple of one is the smallest block, and quick to make
            break


class ViperPainter(Painter):
    """Paints a line of text in one call."""

    @micropython.viper
    def text(  # type: ignore[override]
        self, string: object, font: object, x: int, y: int, inks: object, right: int, end: int
    ) -> object:  # viper has no None
        face: Any = font
        art = self.art
        canvas: Any = self.canvas
        widths = ptr8(face.widths)
        offsets = ptr16(face.offsets)
        trimmed = bool(face.tops)
        tops = ptr8(face.tops)
        heights = ptr8(face.rows)
        start = int(face.start)
        depth = int(face.depth)
        top = y
        height = int(face.height)
        in_ram = int(len(art.resident))
        data = art.resident
        first = last = 0  # where `data` starts and ends in the art, once a glyph has needed some
        for character in face.encode(string):
            code = int(character)
            width = widths[code]
            if trimmed:
                top = y + tops[code]
                height = heights[code]
            if code != _SPACE and x + width > 0 and x < right and top + height > 0 and top < end:
                offset = start + offsets[code]
                size = ((width * depth + 7) >> 3) * height
                if offset < first or offset + size > last:
                    data = art.resident
                    first = 0
                    if offset >= in_ram:  # with its neighbours, which the line may need next
                        band = int(len(art.band))
                        first = int(max(offset - ((band - size) >> 1), in_ram))
                        data = art.read(first, band)
                    last = first + int(len(data))
                canvas.blit(data, offset - first, width, height, depth, x, top, inks)
            x += width
        return None


class DmaPainter(ViperPainter):
    """For a colour panel on SPI: paints in one half of the buffer while DMA sends the other."""

    def __init__(self, canvas: "Any", art: "Art") -> None:
        super().__init__(canvas, art)
        half = len(canvas.buffer) // 2
        canvas.buffer, self._sent = canvas.buffer[:half], canvas.buffer[half:]
        canvas.capacity //= 2
        self._link = canvas.panel.link
        self._dma = dma = DMA()
        dma.write = self._link.spi
        dma.ctrl = dma.pack_ctrl(size=0, inc_write=False, treq_sel=_REQUESTS[dma.write])
        self._status = dma.write + _STATUS_AFTER_DATA

    def window(self, items: "list[Item]", left: int, top: int, right: int, bottom: int) -> None:
        """The panel is told where each column lies, and its strips then follow unbroken."""
        width = right - left
        columns = max(width // _COLUMN_WIDTH, 1) if bottom - top > _TALL else 1
        for column in range(columns):
            x, end = left + column * width // columns, left + (column + 1) * width // columns
            self.canvas.panel.show(memoryview(b""), x, top, end - x, bottom - top)
            self._link.dc(1)
            self._link.cs(0)
            try:
                super().window(items, x, top, end, bottom)
            finally:
                # The FIFO outlasts the channel. What has come in meanwhile is drained by the next
                # command, as by any short write.
                while self._dma.active() or mem32[self._status] & _BUSY:
                    pass
                self._link.cs(1)

    def send(self, x: int, y: int, width: int, height: int) -> None:
        canvas: Any = self.canvas
        while self._dma.active():
            pass
        canvas.buffer, self._sent = self._sent, canvas.buffer
        self._dma.config(read=self._sent, count=2 * width * height, trigger=True)


def painter_for(canvas: "Any", art: "Art") -> Painter:
    on_spi = canvas.panel.colour and hasattr(canvas.panel, "link")
    return (DmaPainter if on_spi else ViperPainter)(canvas, art)
