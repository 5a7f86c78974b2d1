# The part of MicroPython's `framebuf` that the canvas uses. machine.pyi says why it is here.

MONO_VLSB: int
MONO_HLSB: int
MONO_HMSB: int
GS2_HMSB: int
GS4_HMSB: int
GS8: int
RGB565: int

class FrameBuffer:
    def __init__(
        self,
        buffer: bytearray | memoryview,
        width: int,
        height: int,
        format: int,
        stride: int = ...,
        /,
    ) -> None: ...
    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...
    def blit(
        self, source: FrameBuffer, x: int, y: int, key: int = ..., palette: FrameBuffer = ..., /
    ) -> None: ...
