"""A scene: what is on the panel, as a list of items, back to front.

An item draws only inside its box, which may reach off the panel. The first item covers the panel.

    style.kind    style.colour             subject
    RECT          an index of Art.inks     the corners' radius
    PICTURE       none: it has its own     a number for Art.describe
    STENCIL       a number for Art.tint    a number for Art.describe
    TEXT          a number for Art.tint    a string, in the font Art.fonts[style.font]

Looks name colours by `role`, a key of `Art.roles`. `ground` is the role behind an item, into which
smoothed edges are blended.
"""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.graphics.art import Art, Font

Item = namedtuple("Item", ("style", "x", "y", "width", "height", "subject"))
Style = namedtuple("Style", ("kind", "colour", "font"))

RECT, PICTURE, STENCIL, TEXT = range(4)
_OWN_COLOURS = Style(PICTURE, None, None)
_PLACEHOLDER = Item(_OWN_COLOURS, 0, 0, 0, 0, 0)
_USUAL_MOST = 132  # items in a scene

# Which part of a text or picture lies at the x given: the value is in half widths.
LEFT = 0
CENTRE = 1
RIGHT = 2

# By radius: the pixels that a rounded corner takes off the end of each row, from the edge.
CORNERS = ((), (1,), (1,), (2, 1), (3, 1, 1), (4, 2, 1, 1))


def room_for_items() -> "list[Item]":
    """An emptied list keeps its room. By the time that one had to grow, there might be no gap."""
    items = [_PLACEHOLDER] * _USUAL_MOST
    del items[:]
    return items


class Scene:
    """Collects the items of a frame. Every frame has the same list, so copy it to keep one."""

    def __init__(self, art: "Art", width: int, height: int) -> None:
        self.art = art
        self.width = width
        self.height = height
        self.large, self.small, self.tiny = art.fonts[0], art.fonts[1], art.fonts[-1]
        self.items = room_for_items()
        self._parts: dict[object, list[Item]] = {}
        self._last_parts: dict[object, list[Item]] = {}
        # Items share their styles, each of which is made when it is first wanted.
        self._rect_styles: dict[str, Style] = {}
        self._stencil_styles: dict[int, Style] = {}
        self._text_styles: list[dict[int, Style]] = [{} for _ in art.fonts]

    def begin(self) -> None:
        del self.items[:]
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
            styles = self._rect_styles
            if role not in styles:
                styles[role] = Style(RECT, self.art.roles[role], None)
            self.items.append(Item(styles[role], x, y, width, height, radius))

    def outline(
        self, x: int, y: int, width: int, height: int, role: str, inside: str, radius: int = 0
    ) -> None:
        """A rectangle of `inside` with a one-pixel edge of `role`."""
        self.rect(x, y, width, height, role, radius)
        self.rect(x + 1, y + 1, width - 2, height - 2, inside, max(radius - 1, 0))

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
        x -= width * align // 2
        tint, styles = self.art.blend(role, ground), self._text_styles[font.number]
        if tint not in styles:
            styles[tint] = Style(TEXT, tint, font.number)
        self.items.append(Item(styles[tint], x, y, width, font.height, string))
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
        width, height, _, _, _ = self.art.describe(number)
        x -= width * align // 2
        style = _OWN_COLOURS
        if role:
            tint, styles = self.art.blend(role, ground), self._stencil_styles
            if tint not in styles:
                styles[tint] = Style(STENCIL, tint, None)
            style = styles[tint]
        self.items.append(Item(style, x, y, width, height, number))
        return width

    def size(self, name: str, frame: int = 0) -> "tuple[int, int]":
        """The width and height of a picture."""
        width, height, _, _, _ = self.art.describe(self.art.pictures[name] + frame)
        return width, height

    def picture_width(self, name: str, frame: int = 0) -> int:
        width, _ = self.size(name, frame)
        return width

    def picture_height(self, name: str, frame: int = 0) -> int:
        _, height = self.size(name, frame)
        return height
