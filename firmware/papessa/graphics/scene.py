"""A scene: what is on the panel, as a list of plain tuples, back to front.

    (style, x, y, width, height, subject)

An item draws only inside its box, which may reach off the panel. The first item covers the panel.
A seventh field would take a board half as much heap again, so the style is colour * KINDS + kind:

    kind              colour                  subject
    RECT              an index of Art.inks    the corners' radius
    PICTURE           none: it has its own    a number for Art.describe
    STENCIL           a number for Art.tint   a number for Art.describe
    TEXT and above    a number for Art.tint   a string, in the font Art.fonts[kind - TEXT]

Looks name colours by `role`, a key of `Art.roles`. `ground` is the role behind an item, into which
smoothed edges are blended.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from papessa.graphics.art import Art, Font

    Item = tuple[Any, ...]

RECT = 0
PICTURE = 1
STENCIL = 2
TEXT = 3
KINDS = 8

# Which part of a text or picture lies at the x given: the value is in half widths.
LEFT = 0
CENTRE = 1
RIGHT = 2

# By radius: the pixels that a rounded corner takes off the end of each row, from the edge.
CORNERS = ((), (1,), (1,), (2, 1), (3, 1, 1), (4, 2, 1, 1))


class Scene:
    """Collects the items of one frame."""

    def __init__(self, art: "Art", width: int, height: int) -> None:
        self.art = art
        self.width = width
        self.height = height
        self.large, self.small, self.tiny = art.fonts[0], art.fonts[1], art.fonts[-1]
        self.items: list[Item] = []
        self._parts: dict[Item, list[Item]] = {}
        self._last_parts: dict[Item, list[Item]] = {}

    def begin(self) -> None:
        """Start a new list, since the painter keeps the last one to compare with."""
        self.items = []
        self.rect(0, 0, self.width, self.height, "ground")
        self._last_parts, self._parts = self._parts, {}

    def end(self) -> None:
        """Let go of the last frame's parts that this one has not used."""
        self._last_parts.clear()

    def part(self, name: str, draw: "Callable[..., object]", *arguments: object) -> None:
        """Call `draw`, or reuse its items if the last frame had this part with these arguments.

        The arguments must be hashable, and all that the drawing depends on.
        """
        key = (name, arguments)
        items = self._last_parts.pop(key, None)
        if items is None:
            first = len(self.items)
            draw(*arguments)
            items = self.items[first:]
        else:
            self.items += items
        self._parts[key] = items

    def rect(self, x: int, y: int, width: int, height: int, role: str, radius: int = 0) -> None:
        if width > 0 and height > 0:
            self.items.append((self.art.roles[role] * KINDS + RECT, x, y, width, height, radius))

    def outline(
        self, x: int, y: int, width: int, height: int, role: str, inside: str, radius: int = 0
    ) -> None:
        """A rectangle of `inside` with a one-pixel edge of `role`."""
        self.rect(x, y, width, height, role, radius)
        self.rect(x + 1, y + 1, width - 2, height - 2, inside, radius and radius - 1)

    def text(
        self,
        string: str,
        x: int,
        y: int,
        role: str = "ink",
        align: int = LEFT,
        font: "Font | None" = None,
        ground: str = "ground",
        room: int = 0,
    ) -> int:
        """Add a line with its top at y, and return its width.

        One too wide for `room` (or the panel) takes the tiny font, if any, and is then cut.
        """
        if not string:
            return 0
        font = font or self.small
        width = font.measure(string)
        while width > (room or self.width) and len(string) > 1:
            if font is self.small and font is not self.tiny:
                font = self.tiny
                y += self.small.ascent - font.ascent
            else:
                string = string[:-2] + "…"
            width = font.measure(string)
        x -= width * align >> 1
        style = self.art.blend(role, ground) * KINDS + TEXT + font.number
        self.items.append((style, x, y, width, font.height, string))
        return width

    def picture(
        self,
        name: str,
        x: int,
        y: int,
        role: str = "",
        align: int = LEFT,
        frame: int = 0,
        ground: str = "ground",
    ) -> int:
        """Add a picture with its top at y, and return its width. "pip2" is frame 2 of "pip".

        With a role it is a stencil, painted in that colour.
        """
        number = self.art.pictures[name] + frame
        record = self.art.describe(number)
        width = record[0]
        x -= width * align >> 1
        style = self.art.blend(role, ground) * KINDS + STENCIL if role else PICTURE
        self.items.append((style, x, y, width, record[1], number))
        return width

    def size(self, name: str, frame: int = 0) -> "tuple[int, ...]":
        """The width and height of a picture."""
        return self.art.describe(self.art.pictures[name] + frame)[:2]
