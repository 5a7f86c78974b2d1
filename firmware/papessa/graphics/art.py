"""Reads the art pack: colours, fonts and pictures for one look and panel size.

The pack is a two-byte length, a JSON index, and data. The start of the data (tables, palettes,
the small font, the smallest pictures) stays in RAM; the rest is read from flash when painted.

Pixels run in rows from the top, each row padded to whole bytes, as `framebuf` wants them. At 1 and
2 bits the leftmost pixel is in a byte's lowest bits, at 4 in its highest; 16 is big-endian RGB565.
In a glyph or stencil a pixel is its coverage, so 0 is clear.
"""

import json
import struct
from array import array

PACK_NAME = "art.pack"
RECORD = "<HHHHI"
RECORD_SIZE = 12
# A palette's entry for "clear", as a little-endian word. No colour in a pack has this value.
CLEAR = 0x2000


class Font:
    """Glyphs of one height, indexed by code: ASCII as it is, then `extras` from 128."""

    def __init__(self, name: str, entry: "list[int]", extras: str, data: memoryview) -> None:
        self.name = name
        self.height, self.ascent, self.depth, table, self.start = entry
        self.extras = extras
        count = 128 + len(extras)
        self.widths = data[table : table + count]
        self.offsets = array("H", bytes(data[table + count : table + 3 * count]))

    def encode(self, string: str) -> bytes:
        codes = string.encode()
        if len(codes) == len(string):
            return codes
        return bytes([ord(char) if char < "\x80" else self._extra(char) for char in string])

    def _extra(self, char: str) -> int:
        index = self.extras.find(char)
        return 63 if index < 0 else 128 + index  # 63 is "?"

    def measure(self, string: str) -> int:
        widths = self.widths
        total = 0
        for code in self.encode(string):
            total += widths[code]
        return total

    def wrap(self, string: str, room: int) -> "list[str]":
        """Break at newlines, and at spaces so that each line fits in `room` pixels."""
        lines = []
        space = self.widths[32]
        for paragraph in string.split("\n"):
            words = paragraph.split(" ")
            first = used = 0
            for index, word in enumerate(words):
                width = self.measure(word)
                if used and used + width > room and "\t" not in paragraph:
                    lines.append(" ".join(words[first:index]))
                    first, used = index, 0
                used += width + space
            lines.append(" ".join(words[first:]))
        return lines


class Art:
    """`colours` maps a role to 0xRRGGBB, with its value on a one-bit panel in bit 24."""

    def __init__(self, folder: object) -> None:
        self._file = open(str(folder) + "/" + PACK_NAME, "rb")
        length = struct.unpack("<H", self._file.read(2))[0]
        index = json.loads(self._file.read(length).decode())
        self._start = 2 + length
        self.resident = memoryview(bytearray(index["resident"]))
        self._file.readinto(self.resident)
        self.band = memoryview(bytearray(index["band"]))
        self.colours: dict[str, int] = index["colours"]
        self.pictures: dict[str, int] = index["pictures"]
        self.fonts = {
            name: Font(name, entry, extras, self.resident)
            for name, entry, extras in index["fonts"]
        }

    def describe(self, number: int) -> "tuple[int, ...]":
        """A picture's width, height, bits a pixel, palette offset and pixel offset."""
        return struct.unpack_from(RECORD, self.resident, number * RECORD_SIZE)

    def read(self, offset: int, size: int) -> memoryview:
        """Up to len(band) bytes of data, valid until the next read."""
        if offset < len(self.resident):
            return self.resident[offset : offset + size]
        data = self.band[:size]
        self._file.seek(self._start + offset)
        self._file.readinto(data)
        return data

    def palette(self, offset: int, depth: int, colour: bool) -> memoryview:
        """Two bytes an entry: big-endian RGB565, or for a one-bit panel 0 or 1; or CLEAR."""
        size = 2 << depth
        return self.read(offset if colour else offset + size, size)

    def close(self) -> None:
        self._file.close()
