"""Draws the table, and the players round it with their counts of cards and their purses."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.large.geometry import inset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.looks.large.frame import LargeFrame
    from papessa.looks.large.geometry import Point
    from papessa.looks.large.seating import SeatShape
    from papessa.table.screens.seats import Seat
    from papessa.ui.declarations import Box

_PORTRAIT_GROUNDS = ("sky", "sand", "mint", "blush", "lilac")
_MOODS = ("mood-glad", "mood-sorry")


class Seats:
    def __init__(self, frame: "LargeFrame") -> None:
        self._frame = frame
        self._scene = frame.scene

    def table(self, table: "Box", radius: float) -> None:
        """The dark room, and in it the baize with a wooden rail."""
        scene, rail = self._scene, self._frame.px(9)
        x, y, width, height = scene.glass
        scene.box(x, y, width, height, "room", to="room_edge", radial=True)
        x, y, width, height = table
        scene.box(x, y, width, height, "wood", radius, "wood_dark", edge="panel_edge", shadow=16)
        x, y, width, height = inset(table, rail, rail)
        scene.box(x, y, width, height, "felt", radius - rail, "felt_rim", True, "gold_dark", 1.5)
        x, y, width, height = inset(table, 2 * rail, 2 * rail)
        scene.box(x, y, width, height, "", radius - 2 * rail, edge="inlay")

    def portrait(self, portrait: int, centre: "Point", size: int, scale: float = 1) -> None:
        x, y = centre[0] - size / 2, centre[1] - size / 2
        self._scene.group(
            "portrait", self._medallion, (portrait, size), x, y, size, size, 0, scale
        )

    def _medallion(self, portrait: int, size: int) -> None:
        scene, ground = self._scene, _PORTRAIT_GROUNDS[portrait % len(_PORTRAIT_GROUNDS)]
        rim = max(size / 26, 1.5)
        scene.box(0, 0, size, size, "paper", size / 2, ground, True, "gold_dark", rim, shadow=4)
        scene.image(
            scene.art.portraits[portrait], size * 0.12, size * 0.11, size * 0.76, size * 0.76
        )

    def names(self, seats: "Sequence[Seat]", shape: "SeatShape") -> "list[str]":
        """A long name is first made smaller, and only then shortened."""
        return self._frame.letters.shortened([seat.name for seat in seats], shape.width - 9)

    def seat(
        self, seat: "Seat", name: str, purse: str, centre: "Point", shape: "SeatShape", lit: bool
    ) -> None:
        """A seat is `lit` when the table's attention is on it."""
        width, height = shape.width, shape.height
        name = name if shape.has_name else ""
        arguments = (seat, name, purse, shape.portrait, shape.line, width, lit)
        x, y = round(centre[0] - width / 2), round(centre[1] - height / 2)
        self._scene.group("seat", self._seat, arguments, x, y, width, height)

    def _seat(
        self, seat: "Seat", name: str, purse: str, size: int, line: int, width: int, lit: bool
    ) -> None:
        scene, letters, left = self._scene, self._frame.letters, (width - size) / 2
        if lit:
            glow = min(size * 0.42, 22)
            side = size + 2 * glow
            scene.box(left - glow, -glow, side, side, "gold", side / 2, "no_gold", True)
            scene.box(left - 3, -3, size + 6, size + 6, "gold", size)
        self.portrait(seat.portrait, (width / 2, size / 2), size)
        y, height = size - 3.0, line * (bool(name) + bool(purse)) + 4
        if name or purse:
            fill, shade = ("gold", "gold_dark") if lit else ("plate", "")
            scene.box(2, y, width - 4, height, fill, line * 0.6, shade, edge="button_edge")
        y += 2 + line / 2
        if name:
            role = "on_gold" if lit else "ink"
            letters.line(name, width / 2, y, line * 0.9, width - max(line - 5, 9), role, "bold")
            y += line
        if purse:
            self._purse(purse, y, line, width, lit)
        if seat.cards is not None:
            self._count(seat.cards, left, size)
        if seat.mood is not None:
            mood = size * 0.46
            scene.image(_MOODS[seat.mood], left + size * 0.72, -mood / 4, mood, mood)

    def _purse(self, purse: str, y: float, line: int, width: int, lit: bool) -> None:
        letters = self._frame.letters
        role = "on_gold" if lit else "loss" if purse[0] == "-" else "gold"
        used = letters.font(line * 0.9, "bold").measure(purse) + line + 2
        if used > width - 8:
            letters.line(purse, width / 2, y, line * 0.9, width - 8, role, "bold", CENTRE)
            return
        x = (width - used) / 2
        self._scene.image("red-fiche", x, y - line * 0.4, line, line * 0.8)
        letters.line(purse, x + line + 2, y, line * 0.9, width, role, "bold", LEFT)

    def _count(self, cards: int, left: float, size: int) -> None:
        """The count is on a little card, which is red when the seat has only one left."""
        width = max(size * 0.4, 16)
        height = width * 1.22
        x, y = left - width * 0.5, size - height - 5
        fill, ink = ("warning", "on_warning") if cards == 1 else ("card", "black_suit")
        self._scene.box(x, y, width, height, fill, width / 6, edge="card_edge", shadow=2)
        letters = self._frame.letters
        letters.line(
            str(cards), x + width / 2, y + height / 2, width * 0.8, width - 1, ink, "bold"
        )
