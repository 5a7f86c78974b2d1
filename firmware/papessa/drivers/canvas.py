"""The painter's strip, on MicroPython's framebuf."""

from framebuf import GS2_HMSB, GS4_HMSB, MONO_HMSB, MONO_VLSB, RGB565, FrameBuffer

from papessa.graphics.art import CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.protocols import Panel

# Indexed by bits a pixel.
_FORMATS = (0, MONO_HMSB, GS2_HMSB, 0, GS4_HMSB)


class Canvas:
    def __init__(self, panel: "Panel") -> None:
        self.panel = panel
        self.capacity = 3840 if panel.colour else 8192
        self._bits = 16 if panel.colour else 1
        self._buffer = memoryview(bytearray(self.capacity * self._bits >> 3))
        self._entries = memoryview(bytearray(32))
        self._palette = FrameBuffer(self._entries, 16, 1, RGB565)
        self.begin(8, 8)

    def begin(self, width: int, height: int) -> None:
        self._width = width
        self._height = height
        layout = RGB565 if self.panel.colour else MONO_VLSB
        self._strip = FrameBuffer(self._buffer, width, height, layout)

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        self._strip.fill_rect(x, y, width, height, ink)

    def set_palette(self, palette: "bytes | memoryview") -> None:
        self._entries[: len(palette)] = palette

    def blit(self, data: memoryview, width: int, height: int, depth: int, x: int, y: int) -> None:
        """Draw through the palette; at depth 16, copy rows, which must lie within the strip."""
        if depth < 16:
            source = FrameBuffer(data, width, height, _FORMATS[depth])
            self._strip.blit(source, x, y, CLEAR, self._palette)
            return
        # Copying by rows is several times quicker than blit(), which works a pixel at a time.
        buffer, pitch = self._buffer, 2 * self._width
        left = max(x, 0)
        size = 2 * (min(x + width, self._width) - left)
        target, offset = y * pitch + 2 * left, 2 * (left - x)
        if size == pitch == 2 * width:
            size, height = size * height, 1
        for _ in range(height):
            buffer[target : target + size] = data[offset : offset + size]
            target += pitch
            offset += 2 * width

    def show(self, x: int, y: int) -> None:
        size = self._width * self._height * self._bits >> 3
        self.panel.show(self._buffer[:size], x, y, self._width, self._height)
