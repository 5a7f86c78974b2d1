"""Sets words in a box, making them smaller or wrapping them so that they are never cut."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.large.geometry import middle
from papessa.ui.short_names import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.vector.art import VectorFont
    from papessa.graphics.vector.scene import VectorScene
    from papessa.ui.declarations import Box

_RED_SIGNS = ("♦", "♥")
_SMALLEST = 9
_SMALLEST_NAME = 10
LEADING = 1.12  # from one line of a paragraph to the next, in heights of a line


def gain_and_purse(value: str) -> "tuple[str, str]":
    """Divide figures such as "(+50) 133". Any other value is returned whole, with no gain."""
    gain, bracket, purse = value[1:].partition(") ")
    return (gain, purse) if value[:1] == "(" and bracket else ("", value)


class Lettering:
    """A size is the largest that is wanted. The faces are "text", "bold" and "slab"."""

    def __init__(self, scene: "VectorScene") -> None:
        self._scene = scene
        self.font = scene.art.font

    def fitted(self, words: str, size: float, face: str, room: float) -> "VectorFont":
        """The largest font in which the words fit on one line."""
        font: VectorFont = self.font(size, face)
        width = font.measure(words)
        if width > room:
            font = self.font(max(int(font.size * (room - 1) / width), _SMALLEST), face)
        return font

    def shortened(self, names: "list[str]", room: float) -> "list[str]":
        """A table's names, each cut only if even small bold letters would not fit."""
        return short_names(names, self.font(_SMALLEST_NAME, "bold"), int(room) - 1)

    def line(
        self,
        words: str,
        x: float,
        middle_y: float,
        size: float,
        room: float,
        role: str = "ink",
        face: str = "text",
        align: int = CENTRE,
    ) -> int:
        """Draw one line, centred on `middle_y`, and return its width."""
        font = self.fitted(words, size, face, room)
        return self._scene.text(words, x, middle_y - font.height / 2, role, align, font)

    def line_on_paper(
        self,
        words: str,
        x: float,
        middle_y: float,
        size: float,
        room: float,
        face: str,
        align: int,
    ) -> int:
        """Like `line`, in dark ink, with the signs of the red suits in red."""
        font = self.fitted(words, size, face, room)
        width, y = font.measure(words), middle_y - font.height / 2
        x -= width * align / 2
        for sign in _RED_SIGNS:
            words = words.replace(sign, "\n" + sign + "\n")
        for piece in words.split("\n"):
            role = "red_suit" if piece in _RED_SIGNS else "on_paper"
            x += self._scene.text(piece, x, y, role, LEFT, font)
        return width

    def wrapped(
        self, words: str, size: float, face: str, width: int, height: float
    ) -> "tuple[VectorFont, list[str]]":
        """The largest font in which a paragraph fits a box, and its lines."""
        size = round(size)
        while True:
            font = self.font(size, face)
            lines = font.wrap(words, width)
            is_low_enough = font.height * (1 + LEADING * (len(lines) - 1)) <= height
            if size <= _SMALLEST or (is_low_enough and max(map(font.measure, lines)) <= width):
                return font, lines
            size -= 1

    def paragraph(
        self,
        words: str,
        box: "Box",
        size: float,
        role: str = "ink",
        face: str = "text",
        align: int = CENTRE,
    ) -> None:
        """Draw a paragraph halfway down a box."""
        font, lines = self.wrapped(words, size, face, box.width, box.height)
        step = font.height * LEADING
        y = middle(box)[1] - (font.height + step * (len(lines) - 1)) / 2
        for line in lines:
            self._scene.text(line, box.x + box.width * align / 2, y, role, align, font)
            y += step
