"""The round tray with its eight compartments, and the fiches that lie in it and fly from it."""

from math import atan2, cos, pi, sin

from papessa.looks.large.geometry import (
    along_arc,
    centred,
    ease_in_out,
    inset,
    middle,
    split_left,
    split_top,
)
from popejoan.tray import ACE, GAME, INTRIGUE, JACK, KING, MATRIMONY, POPE, QUEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.looks.large.frame import LargeFrame
    from papessa.looks.large.geometry import Point
    from papessa.table.screens.tray import TrayPicture
    from papessa.ui.declarations import Box

_CLOCKWISE = (POPE, KING, QUEEN, GAME, INTRIGUE, JACK, ACE, MATRIMONY)  # from the top
_LEAST_WITH_NAMES = 250  # a smaller tray has only the emblems on its rim
_FICHES = ("red-fiche", "green-fiche")  # a red one is worth two
_FICHE_SHAPE = 0.8
_TALLEST_STACK = 7


def _bearing(compartment: int) -> float:
    """Radians clockwise from the top."""
    return (_CLOCKWISE.index(compartment) + 0.5) * pi / 4


def point_in(tray: "Box", compartment: int, reach: float = 0.56) -> "Point":
    """A point on the middle line of a compartment. A `reach` of 1 is the tray's rim."""
    (x, y), bearing = middle(tray), _bearing(compartment)
    reach *= tray.width / 2
    return x + reach * sin(bearing), y - reach * cos(bearing)


def compartment_at(tray: "Box", x: int, y: int) -> "int | None":
    """The hub belongs to no compartment."""
    centre_x, centre_y = middle(tray)
    across, up = x - centre_x, centre_y - y
    if not (tray.width / 9) ** 2 < across**2 + up**2 <= (tray.width / 2) ** 2:
        return None
    return _CLOCKWISE[int(atan2(across, up) * 4 / pi + 8) % 8]


class Tray:
    def __init__(self, frame: "LargeFrame") -> None:
        self._frame = frame
        self._scene = frame.scene

    def place(self, picture: "TrayPicture") -> "Box":
        """The tray's box on a screen that shows nothing else but a line and a button."""
        frame = self._frame
        room = inset(frame.body, 0, 2)
        if room.width > room.height * 1.4:
            room, _ = split_left(room, room.width * 0.6)
        else:
            room, _ = split_top(room, room.height - frame.px(70))
        size = min(room.width, room.height, frame.px(520))
        return centred(middle(room), size, size)

    def compartment_box(self, picture: "TrayPicture", compartment: int) -> "Box":
        """The largest square in a compartment that overlaps neither neighbour's."""
        side = picture.layout.width * 0.19
        return centred(point_in(picture.layout, compartment, 0.72), side, side)

    def draw(self, box: "Box", amounts: "Sequence[int]", names: "Sequence[str]") -> None:
        scene, size = self._scene, box.width
        named = size >= _LEAST_WITH_NAMES
        arguments = (size, tuple(names) if named else ())
        scene.group("tray", self._empty_tray, arguments, box.x, box.y, size, size)
        side = round(size * (0.15 if named else 0.2))
        for compartment, amount in enumerate(amounts):
            if amount:
                centre = point_in(box, compartment, 0.48 if named else 0.55)
                x, y, _, _ = centred(centre, side, side)
                scene.group("pile", self._pile, (amount, side), x, y, side, side)

    def _empty_tray(self, size: int, names: "tuple[str, ...]") -> None:
        scene, box = self._scene, centred((size / 2, size / 2), size, size)
        scene.box(1, 1, size - 2, size - 2, "lacquer_dark", size / 2, shadow=14)
        scene.image("gilt-tray", 0, 0, size, size)
        emblem = size * (0.088 if names else 0.125)
        for compartment in _CLOCKWISE:
            x, y = point_in(box, compartment, 0.72 if names else 0.855)
            scene.image("emblem-%d" % compartment, x - emblem / 2, y - emblem / 2, emblem, emblem)
        for compartment, name in enumerate(names):
            x, y, width, height = centred(
                point_in(box, compartment, 0.875), size * 0.26, size / 14
            )
            angle = _bearing(compartment) * 180 / pi
            if 90 < angle < 270:
                angle -= 180  # so that the lower names are not upside down
            scene.group("name", self._name, (name, width, height), x, y, width, height, angle)

    def _name(self, name: str, width: int, height: int) -> None:
        self._frame.letters.line(name, width / 2, height / 2, height * 0.64, width, "gold", "slab")

    def _pile(self, amount: int, side: int) -> None:
        """Stacks of red and green fiches, behind a tag that gives their worth."""
        scene, width = self._scene, side * 0.52
        red = (amount + 1) // 3
        stacks = [(0.5, 0.36, 0, red - _TALLEST_STACK), (0.27, 0.5, 0, red)]
        stacks.append((0.73 if red else 0.5, 0.52, 1, amount - 2 * red))
        for across, down, colour, count in stacks:
            for level in range(min(count, _TALLEST_STACK)):
                x, y = side * across - width / 2, side * (down - 0.2 - level * 0.055)
                scene.image(_FICHES[colour], x, y, width, width * _FICHE_SHAPE)
        height = max(side * 0.44, 16)
        self.tag(str(amount), (side / 2, side - height / 2), height, side * 1.1)

    def tag(self, figure: str, centre: "Point", height: float, room: float) -> None:
        """A number of fiches, in gold on a dark ground."""
        letters, pad = self._frame.letters, height * 0.4
        font = letters.fitted(figure, height * 0.82, "bold", room - pad)
        width = max(font.measure(figure) + pad, height * 1.1)
        x, y = centre[0] - width / 2, centre[1] - height / 2
        self._scene.box(x, y, width, height, "on_gold", height / 2, edge="button_edge")
        letters.line(figure, centre[0], centre[1], font.size, room, "gold", "bold")

    def row(self, box: "Box", amounts: "Sequence[int]") -> None:
        """The prizes as a row of emblems, where there is no room for the tray."""
        step = box.width / len(amounts)
        size = min(step - 6, box.height - 12)
        for compartment, amount in enumerate(amounts):
            x = box.x + (compartment + 0.5) * step
            emblem, opacity = "emblem-%d" % compartment, 1 if amount else 0.3
            self._scene.image(emblem, x - size / 2, box.y, size, size, opacity=opacity)
            if amount:
                self.tag(str(amount), (x, box.y + size + 4), 16, step)

    def fiche(self, colour: int, centre: "Point", scale: float = 1, angle: float = 0) -> None:
        width = self._frame.px(30)
        height = round(width * _FICHE_SHAPE)
        arguments = (_FICHES[colour], 0, 0, width, height)
        x, y = centre[0] - width / 2, centre[1] - height / 2
        self._scene.group("fiche", self._scene.image, arguments, x, y, width, height, angle, scale)

    def stream(self, start: "Point", end: "Point", count: int, time: float) -> None:
        """Fiches that set out one after another, and have all landed when the time is 1."""
        stagger = min(0.09, 0.5 / count)
        for index in range(count):
            flown = (time - index * stagger) / (1 - (count - 1) * stagger)
            if 0 < flown < 1:
                centre = along_arc(start, end, ease_in_out(flown), (index % 5 - 2) * 0.07)
                height = sin(flown * pi)
                self.fiche(
                    index % 3 // 2, centre, 0.7 + 0.5 * height, height * (index % 4 * 20 - 30)
                )
