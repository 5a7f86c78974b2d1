"""The screens that celebrate: the podium of a match, and the stars of a stage of the road."""

from papessa.looks.large.geometry import (
    box_at,
    centred,
    clamp,
    ease_out,
    inset,
    middle,
    split_left,
    split_top,
)
from papessa.looks.large.views.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.large.geometry import Point
    from papessa.table.screens.podium import PodiumRow
    from papessa.ui.declarations import Box, Declarations
    from papessa.ui.screens.screen import Hints

_STEP_HEIGHTS = (0.38, 0.3, 0.24)  # by place, as shares of the whole podium's height
_MOST_STARS = 3


class _CelebrationView(View):
    """The screen declares its own words and buttons."""

    motion = 1400

    def paint_rays(self, centre: "Point", size: int) -> None:
        scene, grown = self.scene, ease_out(self.age / self.motion)
        x, y, _, _ = centred(centre, size, size)
        arguments = ("rays", 0, 0, size, size)
        scene.group("rays", scene.image, arguments, x, y, size, size, 0, grown, 0.45)

    def paint_frame(self, hints: "Hints") -> None:
        self.frame.heading(self.screen.title, "", self.frame.heading_box(hints))
        self.frame.buttons(hints)

    def describe(self, hints: "Hints", declared: "Declarations") -> None:
        self.screen.declare(self.look, hints, declared)


class PodiumView(_CelebrationView):
    """The best player stands in the middle. Players who tie stand equally high."""

    def lay_out(self) -> None:
        body, rows = inset(self.frame.body, 0, self.px(6)), self.screen.places
        room = centred(middle(body), min(body.width, self.px(520)), min(body.height, self.px(520)))
        width = room.width // 3
        best_x = middle(room)[0] - width * len(rows) / 2 + (width if len(rows) > 1 else 0)
        self._columns = [
            box_at(best_x + side * width, room.y, width, room.height)
            for side in (0, -1, 1)[: len(rows)]
        ]
        self._names = self.letters.shortened([row.name for row in rows], width - 4)

    def paint(self, hints: "Hints") -> None:
        self.frame.baize()
        x, y, width, height = self._columns[0]
        self.paint_rays((x + width / 2, y + height * 0.4), round(height * 1.1))
        for row, name, column in zip(self.screen.places, self._names, self._columns):
            self._paint_place(row, name, column)
        self.paint_frame(hints)

    def _paint_place(self, row: "PodiumRow", name: str, column: "Box") -> None:
        """The third place comes down first, and the winner last."""
        scene, letters, place = self.scene, self.letters, min(row.place, 3)
        above, step = split_top(column, column.height * (1 - _STEP_HEIGHTS[place - 1]))
        x, y, width, height = inset(step, 2, 0)
        scene.box(
            x, y, width, height, "lacquer", self.px(6), "lacquer_dark", edge="inlay", shadow=8
        )
        scene.box(x - 2, y, width + 4, self.px(8), "gold", self.px(3), "gold_dark")
        across, numeral = middle(step)[0], min(height * 0.44, self.px(56))
        letters.line(str(row.place), across, y + height * 0.42, numeral, width, "gold", "slab")
        letters.line(
            row.purse, across, y + height * 0.79, min(numeral * 0.6, self.px(22)), width - 8
        )
        room, name_height = width - 4, min(self.px(34), column.height * 0.11)
        letters.line(
            name, across, y - name_height / 2 - 2, name_height * 0.72, room, "ink", "slab"
        )
        size = round(min(width * 0.9, column.height * 0.27) * (1 if place == 1 else 0.78))
        grown = ease_out((self.age - (3 - place) * 300) / 500)
        y -= int(name_height) + 4 + size // 2
        self.kit.seats.portrait(row.portrait, (across, y), size, grown)
        if place == 1:
            cup = min(size * 0.75, y - size / 2 - above.y)
            top = y - size / 2 - cup - 2 - self.px(30) * (1 - grown)
            scene.image("cup", across - cup * 0.47, top, cup * 0.94, cup, opacity=grown)


class StageWonView(_CelebrationView):
    """The stage's picture, and the stars that spring up one after another."""

    def lay_out(self) -> None:
        body = inset(self.frame.body, 0, self.px(10))
        room = centred(middle(body), min(body.width, self.px(700)), min(body.height, self.px(480)))
        if room.width > room.height * 1.5:
            self._picture, self._stars = split_left(room, room.width * 0.45)
        else:
            self._picture, self._stars = split_top(room, room.height * 0.7)

    def paint(self, hints: "Hints") -> None:
        scene, screen, centre = self.scene, self.screen, middle(self._picture)
        self.frame.baize()
        self.paint_rays(centre, round(self._picture.height * 1.7))
        self.frame.picture(screen.picture, self._picture)
        size = int(min(self._stars.width / 3.8, self._stars.height * 0.7))
        for star in range(_MOST_STARS):
            x, y = middle(self._stars)
            x, y = x + (star - 1) * size * 1.15 - size / 2, y - size * (0.6 if star == 1 else 0.4)
            scene.image("sign-star", x, y, size, size, "hollow")
            grown = ease_out(clamp((self.age - 300 * star) / 500))
            if star < len(screen.stars):
                arguments = ("sign-star", 0, 0, size, size, "accent")
                scene.group(
                    "star", scene.image, arguments, x, y, size, size, 72 * (grown - 1), grown
                )
        self.paint_frame(hints)
