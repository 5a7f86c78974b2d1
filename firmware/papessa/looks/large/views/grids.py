"""Choices that are laid out in a grid: the portraits, and the stages of the road."""

from papessa.looks.large.geometry import (
    FINGER,
    box_at,
    centred,
    inset,
    middle,
    parts_needed,
    split_left,
    split_top,
)
from papessa.looks.large.views.view import ChoiceView
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.screen import BACK, STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box, Declarations
    from papessa.ui.screens.screen import Hints

_MOST_STARS = 3


class _GridView(ChoiceView):
    """The arrow keys move the way that they point, or else on through the cells in order."""

    winds = False  # whether every other row runs from right to left

    def place_cells(self, room: "Box", count: int, least: int, most: int) -> None:
        """Make the cells as large as will show them all, or else use pages."""
        for side in range(most, least - 1, -1):
            columns, rows = room.width // side, room.height // side
            if columns * rows >= count:
                break
        rows = min(rows, parts_needed(count, columns))
        columns = min(columns, parts_needed(count, rows))
        self.per_page = columns * rows
        self.pages = parts_needed(count, self.per_page)
        across, down = min(room.width // columns, most), min(room.height // rows, most)
        grid = centred(middle(room), across * columns, down * rows)
        self.cells = []
        for place in range(self.per_page):
            row, column = divmod(place, columns)
            if self.winds and row % 2:
                column = columns - 1 - column
            self.cells.append(box_at(grid.x + column * across, grid.y + row * down, across, down))
        self.follow_cursor()

    def on_key(self, key: str) -> "int | None":
        screen = self.screen
        if key not in STEPS:
            return BACK if key == "back" else self.on_target(screen.cursor)
        x, y, across, down = self.cells[screen.cursor % self.per_page]
        step, cursor = STEPS[key], screen.cursor + STEPS[key]
        x, y = (x, y + step * down) if key in ("up", "down") else (x + step * across, y)
        neighbour = box_at(x, y, across, down)
        if neighbour in self.cells:
            cursor = self.page * self.per_page + self.cells.index(neighbour)
        if 0 <= cursor < len(screen.rows):
            screen.cursor, screen.needs_drawing = cursor, True
            self.follow_cursor()
        return None


class PortraitsView(_GridView):
    def lay_out(self) -> None:
        room = inset(self.frame.body, 0, self.px(4))
        self._worn = self.screen.cursor  # it starts on the portrait that the player has now
        self.place_cells(room, len(self.screen.rows), FINGER + 8, self.px(110))

    def paint(self, hints: "Hints") -> None:
        screen = self.screen
        self.paint_frame(screen.title, hints)
        for index, cell in zip(self.shown(len(screen.rows)), self.cells):
            size = round(min(cell.width, cell.height) * 0.86)
            if index == self._worn:
                x, y, side, _ = centred(middle(cell), size + self.px(9), size + self.px(9))
                self.scene.box(x, y, side, side, "gold", side)
            self.kit.seats.portrait(screen.rows[index], middle(cell), size)
            if index == screen.cursor and self.kit.shows_cursor:
                self.frame.ring(centred(middle(cell), size, size), size)

    def describe(self, hints: "Hints", declared: "Declarations") -> None:
        screen, names = self.screen, declared.text.items("names")
        declared.say(screen.title, page_mark(self.page, self.pages))
        declared.say(names[screen.rows[screen.cursor]], selected=True)
        for index, cell in zip(self.shown(len(screen.rows)), self.cells):
            declared.target(cell, index, names[screen.rows[index]], index == screen.cursor)
        self.declare_arrows(hints, declared)
        self.frame.declare_buttons(hints, declared)


class RoadView(_GridView):
    """Milestones along a winding road, and the picture of the stage that is selected."""

    winds = True

    def lay_out(self) -> None:
        room = inset(self.frame.body, 0, self.px(4))
        if room.width > room.height * 1.2:
            self._picture, room = split_left(room, room.width * 0.24)
        else:
            self._picture, room = split_top(room, room.height * 0.27)
        self.place_cells(
            inset(room, self.px(8), 0), len(self.screen.stars), FINGER + 8, self.px(104)
        )

    def can_turn(self, step: int) -> bool:
        """There is no turning to a stretch of road on which no stage is open."""
        return 0 <= (self.page + step) * self.per_page < len(self.screen.rows)

    def scroll_by(self, pages: int) -> None:
        last = (len(self.screen.rows) - 1) // self.per_page
        super().scroll_by(min(pages, last - self.page))

    def _note(self) -> str:
        screen = self.screen
        return "%d/%d ★%d" % (screen.cursor + 1, len(screen.stars), sum(screen.stars))

    def paint(self, hints: "Hints") -> None:
        screen = self.screen
        title, picture = screen.describe(screen.cursor)
        self.paint_frame(title, hints, self._note())
        self.frame.picture(picture, inset(self._picture, self.px(6), self.px(6)))
        stages = self.shown(len(screen.stars))
        for place in range(len(stages) - 1):
            self._paint_stretch(self.cells[place], self.cells[place + 1], stages[place] + 1)
        for stage, cell in zip(stages, self.cells):
            self._paint_milestone(stage, cell)

    def _paint_stretch(self, cell: "Box", following: "Box", stage: int) -> None:
        """The road to a stage is gold once that stage is open."""
        role, thick = "gold_dark" if stage < len(self.screen.rows) else "road", self.px(9)
        (x, y), (next_x, next_y) = middle(cell), middle(following)
        left, top = min(x, next_x) - thick / 2, y - thick / 2
        self.scene.box(left, top, abs(next_x - x) + thick, next_y - y + thick, role)

    def _paint_milestone(self, stage: int, cell: "Box") -> None:
        scene, screen, stars = self.scene, self.screen, self.screen.stars[stage]
        size = round(min(cell.width, cell.height) * 0.76)
        x, y, _, _ = stone = centred(middle(cell), size, size)
        if stage >= len(screen.rows):
            x, y, size, _ = inset(stone, size * 0.14, size * 0.14)
            scene.box(x, y, size, size, "road", size)
            scene.image("icon-lock", x + size / 4, y + size / 4, size / 2, size / 2, "faint")
            return
        fill, shade, ink = ("lacquer", "lacquer_dark", "ink")
        if stage == screen.cursor:
            fill, shade, ink = "gold", "gold_dark", "on_gold"
        scene.box(x, y, size, size, fill, size, shade, False, "gold", 2, 5)
        down = 0.4 if stars else 0.5
        self.letters.line(
            str(stage + 1), x + size / 2, y + size * down, size * 0.42, size, ink, "slab"
        )
        for star in range(_MOST_STARS if stars else 0):
            side = size * 0.21
            left = x + size / 2 + (star - 1.5) * side
            role = "hollow" if star >= stars else "on_gold" if stage == screen.cursor else "gold"
            scene.image("sign-star", left, y + size * 0.63, side, side, role)
        if stage == screen.cursor and self.kit.shows_cursor:
            self.frame.ring(stone, size)

    def describe(self, hints: "Hints", declared: "Declarations") -> None:
        screen = self.screen
        declared.say(screen.describe(screen.cursor)[0], self._note())
        for stage, cell in zip(self.shown(len(screen.rows)), self.cells):
            title, stars = screen.describe(stage)[0], "★" * screen.stars[stage]
            declared.row(
                cell, stage, str(stage + 1), title, stars, selected=stage == screen.cursor
            )
        self.declare_arrows(hints, declared)
        self.frame.declare_buttons(hints, declared)
