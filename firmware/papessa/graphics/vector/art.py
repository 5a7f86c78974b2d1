"""What the firmware knows of vector art: the names of colours, and the sizes of text and pictures.

The pack is a four-byte length and a JSON index. The fonts' outlines and the SVG pictures are not
in it, because only the painter needs them. Sizes are in CSS pixels.
"""

import json
import struct

from papessa.graphics.art import Art, Font
from papessa.graphics.vector.scene import VectorScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.vector.scene import Item
    from papessa.interfaces import Asset

EM = 2048  # the pack gives the widths of characters in these parts of the font's size
_MOST_REMEMBERED = 1000  # strings, for each face


class Face:
    """One weight of one typeface. It has no kerning, so the widths of characters just add up."""

    def __init__(self, name: str, characters: str, widths: "list[int]") -> None:
        self.name = name
        self._widths = dict(zip(map(ord, characters), widths))
        self._measured: dict[str, int] = {}

    def has(self, character: str) -> bool:
        return ord(character) in self._widths

    def measure(self, string: str) -> int:
        """A character that the face lacks is given one em, and is drawn in a system font."""
        width = self._measured.get(string)
        if width is None:
            if len(self._measured) >= _MOST_REMEMBERED:
                self._measured.clear()
            width = 0
            for character in string:
                width += self._widths.get(ord(character), EM)
            self._measured[string] = width
        return width


class VectorFont(Font):
    """A face at one size. Capitals lie in the middle of a line's height."""

    def __init__(self, face: Face, size: int) -> None:
        self.face = face
        self.size = size
        self.height = (size * 12 + 5) // 10
        self.ascent = (self.height * 100 + size * 71 + 100) // 200

    def measure(self, string: str) -> int:
        return -(-self.face.measure(string) * self.size // EM)

    def _wrap_paragraph(self, paragraph: str, room: int) -> "list[str]":
        measure, limit = self.face.measure, room * EM // self.size
        lines: list[str] = []
        used = 0
        for word in paragraph.split(" "):
            used += measure(" ") + measure(word)
            if lines and (used <= limit or not word):
                lines[-1] += " " + word
            else:
                lines.append(word)
                used = measure(word)
        return lines


class VectorArt(Art):
    """`groups` holds the pictures that scenes have composed from other items, by their numbers."""

    # How far the screen reaches beyond a scene, under notches: at the top, right, bottom and left.
    insets = (0, 0, 0, 0)

    def __init__(self, pack: "Asset") -> None:
        (size,) = struct.unpack("<I", pack.read(0, 4))
        index = json.loads(str(pack.read(4, size), "utf-8"))
        self.colours: dict[str, str] = index["colours"]
        self.sizes: dict[str, list[int]] = index["sizes"]
        self.portraits: list[str] = index["portraits"]
        self.faces = {name: Face(name, *entry) for name, entry in index["faces"].items()}
        self._sized: dict[tuple[int, str], VectorFont] = {}
        self.fonts = [self.font(32, "slab"), self.font(18), self.font(14)]
        self.groups: dict[int, list[Item]] = {}
        self.groups_made = 0

    def new_scene(self, width: int, height: int) -> VectorScene:
        return VectorScene(self, width, height)

    def font(self, size: float, face: str = "text") -> VectorFont:
        """The faces are "text", "bold" and "slab". The size is rounded to a whole pixel."""
        key = (max(round(size), 1), face)
        if key not in self._sized:
            self._sized[key] = VectorFont(self.faces[face], key[0])
        return self._sized[key]

    def add_group(self, items: "list[Item]") -> int:
        """Return a number that no other group has had, so that a painter can cache by it."""
        self.groups_made += 1
        self.groups[self.groups_made] = items
        return self.groups_made
