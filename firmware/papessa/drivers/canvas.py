"""The painter's strip, on MicroPython's framebuf."""

from framebuf import GS2_HMSB, GS4_HMSB, MONO_HMSB, MONO_VLSB, RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.protocols import Panel


class Canvas:
    def __init__(self, panel: "Panel") -> None:
        self.panel = panel
        self.capacity = 3840 if panel.colour else 8192
        self.formats = {1: MONO_HMSB, 2: GS2_HMSB, 4: GS4_HMSB, 16: RGB565}
        self.sprite = FrameBuffer
        self._bits = 16 if panel.colour else 1
        self._buffer = memoryview(bytearray(self.capacity * self._bits >> 3))
        self._width = self._height = 0

    def begin(self, width: int, height: int) -> FrameBuffer:
        self._width = width
        self._height = height
        return FrameBuffer(self._buffer, width, height, RGB565 if self._bits > 1 else MONO_VLSB)

    def copy(self, data: memoryview, width: int, height: int, x: int, y: int) -> None:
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
