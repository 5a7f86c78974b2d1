"""Speeds up an RP2040 or an RP2350, by painting through DMA and by filling gaps in the heap."""

import gc

from machine import mem32
from micropython import const
from rp2 import DMA

from papessa.drivers.packed_painter import PackedPainter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable
    from typing import Any

    from papessa.graphics.art import Art

_STATUS_AFTER_DATA = const(4)  # bytes, among the registers of SPI
_BUSY = const(0x10)
# By the address of its data register, the request with which a bus asks DMA for a byte:
# SPI 0 and 1 of an RP2040, then of an RP2350.
_REQUESTS = {0x4003C008: 16, 0x40040008: 18, 0x40080008: 24, 0x40088008: 26}
_NO_PIXELS = memoryview(b"")
_LARGE_BLOCK = const(512)  # words: too many for any gap among the code
_MOST_GAPS = const(400)


def new_collector() -> "Callable[[], None]":
    """Return a function that collects garbage, then fills the small gaps among the code.

    MicroPython seeks each block from the lowest gap upwards. While a gap that is too small stays
    open, every allocation first searches the whole of the code. Call this once the game is loaded.
    """
    gc.collect()
    end_of_code = id((0,) * _LARGE_BLOCK)

    def collect() -> None:
        gc.collect()
        for count in range(_MOST_GAPS):
            if id((count,)) > end_of_code:  # a tuple of one is the smallest block
                break

    return collect


class DmaPainter(PackedPainter):
    """For a colour panel on SPI: paints one strip while DMA sends another."""

    def __init__(self, panel: "Any", art: "Art", strip_bytes: int, cache_bytes: int) -> None:
        super().__init__(panel, art, strip_bytes, cache_bytes)
        self._sent_strip = memoryview(bytearray(len(self.strip)))
        self._link = panel.link
        self._dma = dma = DMA()
        dma.write = panel.link.spi
        dma.ctrl = dma.pack_ctrl(
            size=0,
            inc_write=False,
            treq_sel=_REQUESTS[dma.write],
            # These should be the defaults, but MicroPython 1.24 and 1.25 get them wrong on an
            # RP2350. A channel that is chained to itself starts no other.
            chain_to=dma.channel,
            ring_size=0,
            ring_sel=False,
        )
        self._status = dma.write + _STATUS_AFTER_DATA

    def paint(self, items: "array[int]") -> None:
        try:
            super().paint(items)
        finally:
            self._finish_window()

    def paint_window(self, items: "array[int]", x: int, y: int, width: int, bottom: int) -> None:
        """The panel is told where the window lies, and its strips then follow unbroken."""
        dma, link, top = self._dma, self._link, y
        height = len(self.strip) // (2 * width)
        while y < bottom:
            if y + height > bottom:
                height = bottom - y
            strip = self.strip
            self.rasteriser.paint(items, strip, x, y, width, height)
            if y == top:
                self._finish_window()  # the one before, which was being sent meanwhile
                self.panel.show(_NO_PIXELS, x, y, width, bottom - y)
                link.dc(1)
                link.cs(0)
            while dma.active():
                pass
            dma.read = strip
            dma.count = 2 * width * height
            dma.active(True)
            self.strip, self._sent_strip = self._sent_strip, strip
            y += height

    def _finish_window(self) -> None:
        # The bus's FIFO is still sending when the channel stops. The bytes that it has received
        # meanwhile are drained by the next command, as after any short write.
        while self._dma.active() or mem32[self._status] & _BUSY:
            pass
        self._link.cs(1)
