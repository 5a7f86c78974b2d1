"""A scene of boxes, text, SVG pictures and groups of those, in CSS pixels, from back to front.

An item is a plain tuple, so that a frame goes to the page as JSON with no conversion. It begins
with its kind, x, y, width and height, and goes on like this:

    BOX     opacity, fill, gradient's end, whether radial, radius, edge, edge's width, shadow
    TEXT    string, colour, face, size, distance down to the baseline
    IMAGE   name, stencil's colour, angle, opacity
    GROUP   a key of `art.groups`, angle, scale, opacity

Colours are as in CSS, or "" for none.
"""

from collections import namedtuple

from papessa.graphics.scene import LEFT, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Item = tuple[Any, ...]

BOX = "box"
TEXT = "text"
IMAGE = "image"
GROUP = "group"

# The subject is a text's string, a picture's name or a box's fill.
Mark = namedtuple("Mark", ("kind", "x", "y", "width", "height", "subject"))

_MOST_GROUPS = 400  # beyond this they are all forgotten, and made again as they are needed


class VectorScene(Scene):
    """`glass` is the box of the whole screen. Under a notch it reaches beyond the scene.

    Text and pictures are blended with whatever lies behind them, so `ground` has no effect.
    """

    art: "Any"  # a VectorArt, whose module imports this one

    def __init__(self, art: "Any", width: int, height: int) -> None:
        super().__init__(art, width, height)
        top, right, bottom, left = art.insets
        self.glass = (-left, -top, left + width + right, top + height + bottom)
        self.items: list[Item] = []
        self._colours = {"": ""}
        self._colours.update(art.colours)
        self._parts: dict[object, list[Item]] = {}
        self._last_parts: dict[object, list[Item]] = {}
        self._group_numbers: dict[object, int] = {}

    def begin(self) -> None:
        if len(self.art.groups) > _MOST_GROUPS:
            self.art.groups.clear()
            self._group_numbers.clear()
            self._parts.clear()
        self.items = []
        self._last_parts, self._parts = self._parts, {}
        x, y, width, height = self.glass
        self.box(x, y, width, height, "ground")

    def end(self) -> None:
        self._last_parts.clear()

    def part(self, name: str, draw: "Callable[..., object]", *arguments: object) -> None:
        key = (name, arguments)
        items = self._last_parts.get(key)
        if items is None:
            items = self._record(draw, arguments)
        self._parts[key] = items
        self.items += items

    def group(
        self,
        name: str,
        draw: "Callable[..., object]",
        arguments: "tuple[object, ...]",
        x: float,
        y: float,
        width: float,
        height: float,
        angle: float = 0,
        scale: float = 1,
        opacity: float = 1,
    ) -> None:
        """Add what `draw(*arguments)` draws from (0, 0) to (width, height), as one picture.

        It is drawn and rasterised once, so the arguments must be hashable and all that the drawing
        depends on. The picture is turned clockwise by `angle` degrees and scaled about its centre.
        """
        key = (name, arguments, width, height)
        number = self._group_numbers.get(key)
        if number is None:
            number = self._group_numbers[key] = self.art.add_group(self._record(draw, arguments))
        self.items.append((GROUP, x, y, width, height, number, angle, scale, opacity))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        role: str,
        radius: float = 0,
        to: str = "",
        radial: bool = False,
        edge: str = "",
        edge_width: float = 1,
        shadow: float = 0,
        opacity: float = 1,
    ) -> None:
        """Add a rounded rectangle. Any of the three roles may be "".

        With `to`, the fill shades into that role from top to bottom, or from centre to rim if it
        is `radial`. `edge` is a line inside the rim, and `shadow` is the blur of a drop shadow.
        """
        if width > 0 and height > 0:
            colours = self._colours
            fill = (opacity, colours[role], colours[to], radial)
            rim = (radius, colours[edge], edge_width, shadow)
            self.items.append((BOX, x, y, width, height) + fill + rim)

    def rect(self, x: int, y: int, width: int, height: int, role: str, radius: int = 0) -> None:
        self.box(x, y, width, height, role, radius)

    def outline(
        self, x: int, y: int, width: int, height: int, role: str, inside: str, radius: int = 0
    ) -> None:
        self.box(x, y, width, height, inside, radius, edge=role)

    def text(
        self,
        string: str,
        x: float,
        y: float,
        role: str = "ink",
        align: int = LEFT,
        font: "Any" = None,
        ground: str = "ground",
        room: int = 0,
    ) -> int:
        """Add a line with its top at y, and return its width. It is cut to fit in `room`."""
        if not string:
            return 0
        font = font or self.small
        width: int = font.measure(string)
        while width > (room or self.width) and len(string) > 1:
            string = string[:-2] + "…"
            width = font.measure(string)
        style = (string, self._colours[role], font.face.name, font.size, font.ascent)
        self.items.append((TEXT, x - width * align / 2, y, width, font.height) + style)
        return width

    def image(
        self,
        name: str,
        x: float,
        y: float,
        width: float,
        height: float,
        role: str = "",
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        """Add an SVG symbol, stretched to a box. With a role it is a stencil in that colour."""
        if name not in self.art.sizes:
            raise KeyError(name)
        if width > 0 and height > 0:
            colour = self._colours[role]
            self.items.append((IMAGE, x, y, width, height, name, colour, angle, opacity))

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
        """Add a symbol at the size of its viewBox. "emblem-2" is frame 2 of "emblem"."""
        name = self._symbol(name, frame)
        width, height = self.art.sizes[name]
        self.image(name, x - width * align / 2, y, width, height, role)
        return int(width)

    def size(self, name: str, frame: int = 0) -> "tuple[int, int]":
        width, height = self.art.sizes[self._symbol(name, frame)]
        return width, height

    def picture_width(self, name: str, frame: int = 0) -> int:
        return self.size(name, frame)[0]

    def picture_height(self, name: str, frame: int = 0) -> int:
        return self.size(name, frame)[1]

    def flattened(self) -> "list[Mark]":
        """Every box, text and picture where it lies, with groups opened but not turned."""
        return self._marks(self.items, 0, 0, 1)

    def _marks(self, items: "list[Item]", left: float, top: float, scale: float) -> "list[Mark]":
        marks = []
        for item in items:
            kind, x, y = item[0], left + item[1] * scale, top + item[2] * scale
            width, height = item[3] * scale, item[4] * scale
            if kind == GROUP:
                shrink = (1 - item[7]) / 2
                x, y = x + width * shrink, y + height * shrink
                marks += self._marks(self.art.groups[item[5]], x, y, scale * item[7])
            else:
                marks.append(Mark(kind, x, y, width, height, item[6 if kind == BOX else 5]))
        return marks

    def _record(
        self, draw: "Callable[..., object]", arguments: "tuple[object, ...]"
    ) -> "list[Item]":
        outer, self.items = self.items, []
        draw(*arguments)
        recorded, self.items = self.items, outer
        return recorded

    def _symbol(self, name: str, frame: int) -> str:
        if name == "portrait":
            return str(self.art.portraits[frame])
        if name == "suit":
            return ("diamonds", "hearts", "clubs", "spades")[frame]
        return "%s-%d" % (name, frame) if frame or name not in self.art.sizes else name
