"""Reads the art pack: the colours, fonts and pictures of one look at one panel size.

A pack holds the table of nearest letters, a two-byte length, a JSON index, the code book, the
tables of each font, the tables of the pictures, and then the data. The nearest letters and the
data stay on flash until they are needed. A `source` is a place in the data, counted in units of
SOURCE_UNIT bytes so that it fits in 16 bits. A pack with every letter is too large for that, so it
has sources of 32 bits, which only the plain renderer can use.

Glyphs and pictures are sprites. A sprite's pixels run in rows from the top, each row padded to
whole bytes, as `framebuf` wants them. At a depth of 1 or 2 bits the leftmost pixel is in a byte's
lowest bits, and at 4 bits it is in the highest. Pixel 0 is clear, and any other indexes a palette
of two-byte inks: big-endian RGB565, or 0 and 1 in a pack for a one-bit panel.

A picture's own palette lies just before its pixels. A glyph or a stencil has none, and is painted
with a tint: a palette that shades from the colour behind it to the colour wanted. The data
begins with the tints.
"""

import json
import struct
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from papessa.interfaces import Asset

PACK_NAME = "art.pack"
SOURCE_UNIT = 4
TINT_BYTES = 8  # four inks
# A palette's entry for "clear", as a little-endian word. No colour in a pack has this value.
CLEAR = 0x2000
# The table of nearest letters has a glyph's code for each of these characters, which end with the
# Cyrillic alphabet. It says what to draw for one that the fonts lack.
FIRST_NEAREST = 0x80
NEAREST_COUNT = 0x420

_SPACE = ord(" ")
_UNKNOWN = ord("?")
# In UTF-8, the least first byte of a character that takes two bytes, three and four.
_FIRST_OF_TWO = 0xC0
_FIRST_OF_THREE = 0xE0
_FIRST_OF_FOUR = 0xF0


class _Sections:
    """Hands out a pack's sections in order."""

    def __init__(self, pack: "Asset") -> None:
        self.pack = pack
        self.position = NEAREST_COUNT

    def take(self, size: int) -> memoryview:
        section = self.pack.read(self.position, size)
        self.position += size
        return section

    def take_numbers(self, count: int, kind: str) -> "array[int]":
        """This is a copy, because MicroPython cannot view bytes as wider numbers."""
        return array(kind, bytes(self.take(struct.calcsize(kind) * count)))


class Font:
    """Glyphs of one height, indexed by a code.

    ASCII is its own code. The code book holds each other character in UTF-8, then its code in two
    bytes, of which the high one is first.
    """

    def __init__(
        self, number: int, entry: "dict[str, Any]", code_book: bytes, sections: _Sections
    ) -> None:
        self.number = number
        self.height: int = entry["height"]
        self.ascent: int = entry["ascent"]
        self.depth: int = entry["depth"]
        self.code_book = code_book
        self._pack = sections.pack
        count = entry["codes"]
        self.widths = sections.take(count)
        self.sources = sections.take_numbers(count, entry["source_type"])
        # A trimmed glyph is stored without its blank rows: it has `rows` rows from row `tops`.
        # Both tables are empty in a font that is not trimmed.
        trimmed_count = count if entry["trimmed"] else 0
        self.tops = sections.take(trimmed_count)
        self.rows = sections.take(trimmed_count)

    def encode(self, string: str) -> "Sequence[int]":
        """Return a code for each character."""
        # This works on bytes, because MicroPython slowly interns each character taken from a str.
        utf8 = string.encode()
        if len(utf8) == len(string):
            return utf8
        codes, book = array("H", range(len(string))), self.code_book
        at = 0
        for index in range(len(codes)):
            code, size = utf8[at], 1
            if code >= _FIRST_OF_TWO:
                size = 2 if code < _FIRST_OF_THREE else 3 if code < _FIRST_OF_FOUR else 4
                end = book.find(utf8[at : at + size]) + size
                found = end >= size
                code = (
                    book[end] << 8 | book[end + 1] if found else self.nearest(code, utf8[at + 1])
                )
            codes[index] = code
            at += size
        return codes

    def nearest(self, first: int, second: int) -> int:
        """The code to draw for a character that the font lacks, given its first two bytes."""
        place = ((first - _FIRST_OF_TWO) << 6 | second & 0x3F) - FIRST_NEAREST
        return self._pack.read(place, 1)[0] if place < NEAREST_COUNT else _UNKNOWN

    def measure(self, string: str) -> int:
        widths = self.widths
        total = 0
        for code in self.encode(string):
            total += widths[code]
        return total

    def wrap(self, string: str, room: int) -> "list[str]":
        """Break at newlines, and at spaces to fit in `room` pixels; a line with a tab is kept."""
        lines = []
        for paragraph in string.split("\n") if "\n" in string else (string,):  # a copy is slow
            if "\t" in paragraph or self.measure(paragraph) <= room:
                lines.append(paragraph)
            else:
                lines += self._wrap_paragraph(paragraph, room)
        return lines

    def _wrap_paragraph(self, paragraph: str, room: int) -> "list[str]":
        widths, space = self.widths, _SPACE
        lines = []
        at = used = 0
        line_start = last_space = used_to_word = 0
        for code in self.encode(paragraph + " "):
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
    """Each renderer has a subclass, which makes its kind of scene.

    `fonts` are the large, the small and any tiny one. `roles` gives indices of `inks`, and
    `pictures` gives indices of `widths`, `heights`, `depths` and `sources`.
    """

    font_class = Font

    def __init__(self, pack: "Asset") -> None:
        self.pack = pack
        sections = _Sections(pack)
        (index_size,) = struct.unpack("<H", sections.take(2))
        index = json.loads(str(sections.take(index_size), "utf-8"))
        code_book = bytes(sections.take(index["code_book"]))  # a memoryview cannot be searched
        self.fonts: list[Font] = []
        for number, entry in enumerate(index["fonts"]):
            self.fonts.append(self.font_class(number, entry, code_book, sections))
        count = index["picture_count"]
        self.widths = sections.take_numbers(count, "H")
        self.heights = sections.take(count)
        self.depths = sections.take(count)
        self.sources = sections.take_numbers(count, index["source_type"])
        self.data_start = sections.position
        self.roles: dict[str, int] = index["roles"]
        self.inks: list[int] = index["inks"]
        self.pictures: dict[str, int] = index["pictures"]
        self._grounds: int = index["grounds"]

    def new_scene(self, width: int, height: int) -> "Any":
        """Return a `graphics.scene.Scene` that draws with this art."""
        raise NotImplementedError

    def blend(self, role: str, ground: str) -> int:
        """Return a tint's number. The tints are a table, with a row for each ink."""
        row = self.roles[role]
        if self._grounds == 1:  # with no smoothing, the ground does not show through
            return row
        return row * self._grounds + self.roles[ground]
