"""Reads the art pack: colours, fonts and pictures for one look and panel size.

The pack is a two-byte length, a JSON index, each font's table, and data. The start of the data
(records, palettes, the smallest pictures, the small font's common glyphs) stays in RAM; the rest
is read from flash when it is painted.

Pixels run in rows from the top, each row padded to whole bytes, as `framebuf` wants them. At 1 and
2 bits the leftmost pixel is in a byte's lowest bits, at 4 in its highest. A pixel indexes a
palette of two-byte inks: big-endian RGB565, or 0 and 1 in a pack for a one-bit panel. In a glyph
or stencil a pixel is its coverage, and its palette is a tint: clear, then shades up to the colour.
"""

import json
import struct
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Asset

PACK_NAME = "art.pack"
RECORD = "<HBBHI"
RECORD_SIZE = 10
# A palette's entry for "clear", as a little-endian word. No colour in a pack has this value.
CLEAR = 0x2000


class Font:
    """Glyphs of one height, indexed by code. Printable ASCII is its own code.

    The `extras`, each padded to three bytes of UTF-8, take the codes below 32, then from 128.
    """

    def __init__(
        self, number: int, entry: "list[int]", extras: bytes, pack: "Asset", at: int
    ) -> None:
        """The font's tables lie in the pack from `at`, up to `tables_end`."""
        self.number = number
        self.height, self.ascent, self.depth, self.start, trimmed = entry
        self._extras = extras
        count = 96 + max(len(extras) // 3, 32)
        self.widths = pack.read(at, count)
        # Where each glyph's pixels are in the data, counted from `start`.
        self.offsets = array("H", bytes(pack.read(at + count, 2 * count)))
        # A trimmed glyph is kept without its blank rows: it has `rows` rows from row `tops`.
        spans = count if trimmed else 0
        self.tops = pack.read(at + 3 * count, spans)
        self.rows = pack.read(at + 3 * count + spans, spans)
        self.tables_end = at + 3 * count + 2 * spans

    def encode(self, string: str) -> bytes:
        """A code for each character. The extras' codes are below any first byte of UTF-8."""
        codes = string.encode()
        while len(codes) > len(string):
            first = max(codes)
            at = codes.find(bytes((first,)))
            char = codes[at : at + 2 + (first >= 0xE0) + (first >= 0xF0)]
            index = self._extras.find(char) // 3
            code = ord("?") if index < 0 else index if index < 32 else index + 96
            codes = codes.replace(char, bytes((code,)))
        return codes

    def measure(self, string: str) -> int:
        widths = self.widths
        total = 0
        for code in self.encode(string):
            total += widths[code]
        return total

    def wrap(self, string: str, room: int) -> "list[str]":
        """Break at newlines, and at spaces to fit in `room` pixels; a line with a tab is kept."""
        lines = []
        widths = self.widths
        for paragraph in string.split("\n"):
            start = space = at = used = to_space = 0
            for code in () if "\t" in paragraph else self.encode(paragraph):
                used += widths[code]
                if code == 32:
                    space, to_space = at, used
                elif used > room and space > start:
                    lines.append(paragraph[start:space])
                    start, used = space + 1, used - to_space
                at += 1
            lines.append(paragraph[start:])
        return lines


class Art:
    """`fonts` are the large, the small and any tiny one. `roles` gives indices of `inks`."""

    def __init__(self, pack: "Asset") -> None:
        self._pack = pack
        length = struct.unpack("<H", pack.read(0, 2))[0]
        index = json.loads(str(pack.read(2, length), "utf-8"))
        self._start = 2 + length
        self.fonts: list[Font] = []
        extras = index["extras"].encode()
        for entry in index["fonts"]:
            self.fonts.append(Font(len(self.fonts), entry, extras, pack, self._start))
            self._start = self.fonts[-1].tables_end
        self.resident = pack.read(self._start, index["resident"])
        self.band = memoryview(bytearray(index["band"]))
        self.roles: dict[str, int] = index["roles"]
        self.inks: list[int] = index["inks"]
        self._tints_at = index["tints"]
        self._grounds: int = index["grounds"]
        self._tints: dict[int, bytearray] = {}
        self.pictures: dict[str, int] = index["pictures"]

    def describe(self, number: int) -> "tuple[int, ...]":
        """A picture's width, height, bits a pixel, palette offset and pixel offset."""
        return struct.unpack_from(RECORD, self.resident, number * RECORD_SIZE)

    def read(self, offset: int, size: int) -> memoryview:
        """Up to len(band) bytes of data, valid until the next read."""
        if offset < len(self.resident):
            return self.resident[offset : offset + size]
        return self._pack.borrow(self._start + offset, self.band[:size])

    def blend(self, role: str, ground: str) -> int:
        """The number of a tint. Without smoothing, that is just the role's index."""
        roles, grounds = self.roles, self._grounds
        return roles[role] * grounds + roles[ground] % grounds

    def tint(self, number: int) -> bytearray:
        """A palette for glyphs and stencils."""
        if number not in self._tints:
            self._tints[number] = bytearray(self.read(self._tints_at + 8 * number, 8))
        return self._tints[number]
