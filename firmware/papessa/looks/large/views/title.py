"""The title screen: Joan before a fan of cards, and a button for each way to play."""

from math import cos, pi, sin

from papessa.looks.large.frame import NO_BUTTONS, PAGE_BUTTON
from papessa.looks.large.geometry import (
    FINGER,
    box_at,
    centred,
    ease_out,
    inset,
    middle,
    parts_needed,
    split_left,
    split_top,
)
from papessa.looks.large.views.menu import MenuView
from papessa.ui.screens.screen import STEPS, Hints
from popejoan.cards import parse_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box
    from papessa.ui.text import Text

# Each card of the fan and its angle, from the outside in.
_FAN = (("AS", -47), ("9D", 47), ("QH", -27), ("KC", 27))
_CREST_SHAPE = 0.71  # its height divided by its width


class TitleView(MenuView):
    """The first row is gold and has a line to itself. The others go two to a line."""

    motion = 700

    def place_rows(self, room: "Box") -> None:
        scene, gap, count = self.scene, self.px(8), len(self.screen.rows)
        whole = inset(box_at(0, 0, scene.width, scene.height), self.px(16), self.px(8))
        columns = 2 if count > 3 else 1
        lines = 1 + parts_needed(count - 1, columns)
        if scene.width > scene.height * 1.15:
            self._picture, room = split_left(whole, whole.width * 0.46)
            _, room = split_top(room, PAGE_BUTTON - whole.y)
        else:
            wanted = lines * (self.px(54) + gap) + self.px(24)
            share = max(min(whole.height - wanted, whole.height * 0.54), whole.height * 0.35)
            self._picture, room = split_top(whole, share)
        down = min((room.height + gap) // lines, self.px(56) + gap)
        if down < FINGER + gap // 2:  # so many modes need an ordinary menu, with pages
            self._picture = self.frame.heading_box(NO_BUTTONS)
            super().place_rows(self.frame.body)
            return
        gap = min(gap, down - FINGER)
        grid = centred(middle(room), min(room.width, self.px(400)), down * lines - gap)
        across = (grid.width + gap) // columns
        self.cells = [box_at(grid.x, grid.y, grid.width, down - gap)]
        for place in range(count - 1):
            line, column = divmod(place, columns)
            width = grid.width if place == count - 2 and not column else across - gap
            x, y = grid.x + column * across, grid.y + (line + 1) * down
            self.cells.append(box_at(x, y, width, down - gap))
        self.per_page = count

    def on_key(self, key: str) -> "int | None":
        """Up and down go to the row that lies that way, where the rows are two to a line."""
        screen = self.screen
        if key in ("up", "down") and self.pages == 1:
            step, here = STEPS[key], self.cells[screen.cursor]
            ahead = [
                ((cell.y - here.y) * step, abs(cell.x - here.x), row)
                for row, cell in enumerate(self.cells[: len(screen.rows)])
                if (cell.y - here.y) * step > 0
            ]
            if ahead:
                screen.select(min(ahead)[-1])
                return None
        return super().on_key(key)

    def footer(self, text: "Text") -> Hints:
        """There are no buttons but the rows."""
        self.text = text
        return NO_BUTTONS

    def paint(self, hints: Hints) -> None:
        self.scene.part("title", self._background, hints, self.page)
        picture = self._picture
        width = min(picture.width * 0.92, picture.height / _CREST_SHAPE * 0.88, self.px(440))
        crest = centred(middle(picture), width, width * _CREST_SHAPE)
        x, y = middle(crest)
        spread, reach = ease_out(self.age / self.motion), width * 0.43
        for name, angle in _FAN:
            turn = angle * spread * pi / 180
            centre = (x + reach * sin(turn), y + width * 0.29 - reach * cos(turn))
            self.kit.cards.draw(
                parse_card(name), centre, round(width * 0.27), angle * spread * 0.7
            )
        self.scene.image("crest", crest.x, crest.y, crest.width, crest.height)
        self.scene.part("rows", self._rows, self.screen.cursor, self.kit.shows_cursor, self)

    def _background(self, hints: Hints, page: int) -> None:
        self.frame.baize()
        self.paint_arrows(hints)
        size = min(self._picture.width, self._picture.height) * 1.5
        x, y = middle(self._picture)
        self.scene.image("rays", x - size / 2, y - size / 2, size, size, opacity=0.3)

    def _rows(self, *_: object) -> None:
        """The arguments say when the rows must be drawn again."""
        self.paint_rows([self.screen.rows[0][0]])
