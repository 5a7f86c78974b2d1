"""The canvas with its blit in viper, which is quicker than framebuf's.

Viper code is tied to a processor. Where it cannot load, the plain canvas paints the same pixels.
"""

import micropython

from papessa.drivers.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from micropython import ptr8, ptr16


class ViperCanvas(Canvas):
    @micropython.viper
    def blit(  # type: ignore[override]
        self,
        data: ptr8,
        offset: int,
        width: int,
        height: int,
        depth: int,
        x: int,
        y: int,
        inks: ptr16,
    ) -> object:  # viper has no None
        strip_width = int(self._width)
        end = int(self._height)
        if y + height < end:
            end = y + height
        pitch = (width * depth + 7) >> 3 << 3  # in bits, as are `first` and `bit`
        first = offset << 3
        if y < 0:
            first -= y * pitch
            y = 0
        if x < 0:
            first -= x * depth
            width += x
            x = 0
        if x + width > strip_width:
            width = strip_width - x
        mask = (1 << depth) - 1
        order = depth & 4  # at four bits, the leftmost pixel is a byte's high half
        colour = int(self._bits) > 1
        words = ptr16(self.buffer)
        pages = ptr8(words)
        while y < end:
            bit = first
            stop = first + width * depth
            # 0x2000 is art.CLEAR. Looking it up, or testing colour at each pixel, would be slow.
            if colour:
                at = y * strip_width + x
                while bit < stop:
                    ink = inks[data[bit >> 3] >> (bit & 7 ^ order) & mask]
                    if ink ^ 0x2000:
                        words[at] = ink
                    bit += depth
                    at += 1
            else:
                at = (y >> 3) * strip_width + x
                lit = 1 << (y & 7)
                while bit < stop:
                    ink = inks[data[bit >> 3] >> (bit & 7 ^ order) & mask]
                    if ink ^ 0x2000:
                        pages[at] = pages[at] & (255 - lit) | lit * ink
                    bit += depth
                    at += 1
            first += pitch
            y += 1
        return None
