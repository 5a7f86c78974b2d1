"""Reads the art pack: colours, fonts and pictures for one look and panel size.

The pack is a two-byte length, a JSON index, the code book, each font's tables, and data. The start
of the data (records, most palettes, the smallest pictures, the small font's common glyphs) stays
at hand; the rest is read from flash when it is painted.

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
RECORD = "<HBBHI"  # what Art.describe returns
RECORD_SIZE = struct.calcsize(RECORD)
# A palette's entry for "clear", as a little-endian word. No colour in a pack has this value.
CLEAR = 0x2000

_TINT_BYTES = 8  # four inks
_PALETTE_BYTES = 32  # sixteen inks, the most that a picture has
_SPACE = ord(" ")
_UNKNOWN = ord("?")
# In UTF-8, the least first byte of a character that takes two bytes, three and four.
_FIRST_OF_TWO = 0xC0
_FIRST_OF_THREE = 0xE0
_FIRST_OF_FOUR = 0xF0


class _Sections:
    """Hands out a pack's parts in order."""

    def __init__(self, pack: "Asset") -> None:
        self._pack = pack
        self.position = 0

    def take(self, size: int) -> memoryview:
        section = self._pack.read(self.position, size)
        self.position += size
        return section


class Font:
    """Glyphs of one height, indexed by a code of one byte.

    ASCII is its own code. The code book holds each other character in UTF-8, then its code.
    """

    def __init__(
        self, number: int, entry: "dict[str, int]", code_book: bytes, sections: _Sections
    ) -> None:
        self.number = number
        self.height = entry["height"]
        self.ascent = entry["ascent"]
        self.depth = entry["depth"]
        self.start = entry["start"]
        self._code_book = code_book
        self._last_string = ""
        self._last_codes = b""
        count = entry["codes"]
        self.widths = sections.take(count)
        # Where each glyph's pixels are in the data, counted from `start`. It has to be a copy:
        # MicroPython cannot view bytes as 16-bit numbers.
        self.offsets = array("H", bytes(sections.take(2 * count)))
        # A trimmed glyph is kept without its blank rows: it has `rows` rows from row `tops`.
        trimmed_count = count if entry["trimmed"] else 0
        self.tops = sections.take(trimmed_count)
        self.rows = sections.take(trimmed_count)

    def encode(self, string: str) -> bytes:
        """A code for each character."""
        # The painter asks again for each strip that a line crosses.
        if string is not self._last_string:
            utf8 = string.encode()
            self._last_codes = utf8 if len(utf8) == len(string) else self._translate(utf8)
            self._last_string = string
        return self._last_codes

    def _translate(self, utf8: bytes) -> bytes:
        """Works on bytes: MicroPython interns each character taken from a string, slowly."""
        codes = bytearray()
        done = 0
        for first in utf8:
            if first < _FIRST_OF_TWO:
                continue
            start = utf8.find(bytes((first,)), done)
            size = 2 if first < _FIRST_OF_THREE else 3 if first < _FIRST_OF_FOUR else 4
            found = self._code_book.find(utf8[start : start + size])
            codes += utf8[done:start]
            codes.append(self._code_book[found + size] if found >= 0 else _UNKNOWN)
            done = start + size
        codes += utf8[done:]
        return bytes(codes)

    def measure(self, string: str) -> int:
        widths = self.widths
        total = 0
        for code in self.encode(string):
            total += widths[code]
        return total

    def wrap(self, string: str, room: int) -> "list[str]":
        """Break at newlines, and at spaces to fit in `room` pixels; a line with a tab is kept."""
        lines = []
        for paragraph in string.split("\n"):
            if "\t" in paragraph:
                lines.append(paragraph)
            else:
                lines += self._wrap_paragraph(paragraph, room)
        return lines

    def _wrap_paragraph(self, paragraph: str, room: int) -> "list[str]":
        widths, space = self.widths, _SPACE
        lines = []
        at = used = 0
        line_start = last_space = used_to_word = 0
        for code in self.encode(paragraph) + b" ":
            if code == space:
                if used > room and last_space > line_start and used > used_to_word:
                    lines.append(paragraph[line_start:last_space])
                    line_start = last_space + 1
                    used -= used_to_word
                last_space = at
                used_to_word = used + widths[space]
            used += widths[code]
            at += 1
        lines.append(paragraph[line_start:])
        return lines


class Art:
    """`fonts` are the large, the small and any tiny one. `roles` gives indices of `inks`."""

    def __init__(self, pack: "Asset", resident: bool = True) -> None:
        """With none of the data `resident` in the heap, painting is slower."""
        self._pack = pack
        sections = _Sections(pack)
        (index_size,) = struct.unpack("<H", sections.take(2))
        index = json.loads(str(sections.take(index_size), "utf-8"))
        code_book = bytes(sections.take(index["code_book"]))  # a memoryview cannot be searched
        self.fonts: list[Font] = []
        for number, entry in enumerate(index["fonts"]):
            self.fonts.append(Font(number, entry, code_book, sections))
        self._data_start = sections.position
        self.resident = sections.take(index["resident"] if resident else 0)
        self.band = memoryview(bytearray(index["band"]))
        self._palette = memoryview(bytearray(_PALETTE_BYTES))
        self.roles: dict[str, int] = index["roles"]
        self.inks: list[int] = index["inks"]
        self._tints_at = index["tints"]
        self._grounds: int = index["grounds"]
        self._tints: dict[int, bytearray] = {}
        self.pictures: dict[str, int] = index["pictures"]

    def describe(self, number: int) -> "tuple[int, int, int, int, int]":
        """A picture's width, height and depth, and the offsets of its palette and pixels."""
        if self.resident:
            return struct.unpack_from(RECORD, self.resident, number * RECORD_SIZE)
        return struct.unpack_from(RECORD, self.read(number * RECORD_SIZE, RECORD_SIZE))

    def read(self, offset: int, size: int) -> memoryview:
        """Up to len(band) bytes of data, valid until the next read."""
        if offset < len(self.resident):
            return self.resident[offset : offset + size]
        return self._pack.borrow(self._data_start + offset, self.band[:size])

    def palette(self, offset: int, depth: int) -> memoryview:
        """A picture's inks. They outlast the reads of its rows, but not the next palette.

        They are copied: in flash they may lie at an odd address, where a Pico faults on a word.
        """
        inks = self._palette[: 2 << depth]
        inks[:] = self.read(offset, len(inks))
        return inks

    def blend(self, role: str, ground: str) -> int:
        """The number of a tint. The tints are a table: a row for each ink, a column a ground."""
        row = self.roles[role]
        if self._grounds == 1:  # with no smoothing, the ground does not show through
            return row
        return row * self._grounds + self.roles[ground]

    def tint(self, number: int) -> bytearray:
        """A palette for glyphs and stencils. It is a copy, as `framebuf` wants one to write to."""
        if number not in self._tints:
            offset = self._tints_at + number * _TINT_BYTES
            self._tints[number] = bytearray(self.read(offset, _TINT_BYTES))
        return self._tints[number]
