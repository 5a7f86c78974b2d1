"""Any menu, as buttons in one or more columns."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.looks.large.frame import MAIN, PLAIN
from papessa.looks.large.geometry import (
    FINGER,
    box_at,
    inset,
    middle,
    parts_needed,
    split_left,
    split_top,
)
from papessa.looks.large.views.view import ChoiceView
from papessa.ui.screens.frame import page_mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box, Declarations
    from papessa.ui.screens.screen import Hints

_MOST_COLUMNS = 6
# A first row with one of these words is the way on, and is drawn in gold.
_WAYS_ON = ("setup_rows", "next_deal", "results", "resume", "rematch")


class MenuView(ChoiceView):
    """A row's help is written on its button. Help that all rows share goes above them.

    So does the title of a menu with only two plain rows, which is a question.
    """

    def lay_out(self) -> None:
        helps, room = list(self.screen.helps), inset(self.frame.body, 0, self.px(4))
        self._has_portraits = any(portrait >= 0 for portrait in self.screen.portraits)
        self._shared_help = helps[0] if len(helps) > 1 and len(set(helps)) == 1 else ""
        self._helps = [] if self._shared_help else helps
        values = [value for _, value in self.screen.rows]
        self._is_question = values == ["", ""]
        # Rows that have help but no value are options, and the cursor starts on the one in force.
        are_options = bool(self._helps) and all(self._helps) and not any(values)
        self._in_force = self.screen.cursor if are_options else -1
        lines = self._is_question + bool(self._shared_help)
        above, room = split_top(room, min(lines * self.px(70), room.height * lines / 5))
        self.place_rows(room)
        first, last = self.cells[0], self.cells[-1]
        width = last.x + last.width - first.x
        above = box_at(first.x, first.y - above.height - self.px(4), width, above.height)
        self._question, self._help_box = split_top(
            above, above.height * self._is_question / max(lines, 1)
        )

    def place_rows(self, room: "Box") -> None:
        """Use the fewest columns that hold every row, or else as many as fit, and pages."""
        count, gap = len(self.screen.rows), self.px(7)
        least, best = (self.px(64), self.px(72)) if self._helps else (FINGER, self.px(54))
        most_columns = min(max((room.width + gap) // (self._narrowest() + gap), 1), _MOST_COLUMNS)
        most_rows = (room.height + gap) // (least + gap)
        if count > most_rows * most_columns:  # the room of the arrows may make them needless
            whole = box_at(room.x, room.y, room.width, self.scene.height - 6 - room.y)
            if count <= (whole.height + 4) // (least + 4) * most_columns:
                room, gap, most_rows = whole, 4, parts_needed(count, most_columns)
        columns = min(parts_needed(count, most_rows), most_columns)
        rows = min(parts_needed(count, columns), most_rows)
        self.per_page = rows * columns
        self.pages = parts_needed(count, self.per_page)
        across = min((room.width + gap) // columns, self.px(420))
        down = min((room.height + gap) // rows, best + gap)
        left = room.x + (room.width + gap - across * columns) / 2
        top = room.y + (room.height + gap - down * rows) * 0.42
        self.cells = [
            box_at(
                left + place // rows * across, top + place % rows * down, across - gap, down - gap
            )
            for place in range(self.per_page)
        ]
        self.follow_cursor()

    def _narrowest(self) -> int:
        """The least width of a column in which the rows are still easy to read."""
        if self._helps:
            return self.px(280)
        font = self.letters.font(self.px(16), "bold")
        widest: int = max(
            [font.measure(label + "  " + value) for label, value in self.screen.rows]
        )
        return widest + self.px(64 if self._has_portraits else 22)

    def paint(self, hints: "Hints") -> None:
        self.paint_frame("" if self._is_question else self.screen.title, hints)
        if self._is_question:
            self.letters.paragraph(
                self.screen.title, self._question, self.px(28), "accent", "slab"
            )
        if self._shared_help:
            box = inset(self._help_box, 0, self.px(3))
            self.frame.paper(box)
            words = inset(box, self.px(14), self.px(7))
            self.letters.paragraph(self._shared_help, words, self.px(18), "on_paper", "slab")
        self.paint_rows([self.text(key) for key in _WAYS_ON])

    def paint_rows(self, ways_on: "list[str]") -> None:
        rows = self.screen.rows
        is_table = bool(self._helps) or any(value for _, value in rows) or self._has_portraits
        for index, cell in zip(self.shown(len(rows)), self.cells):
            is_main = index == 0 and rows[0][0] in ways_on
            self._row(index, cell, is_main, LEFT if is_table else CENTRE)
            if index == self.screen.cursor and self.kit.shows_cursor:
                self.frame.ring(cell, self.px(14))

    def _row(self, index: int, cell: "Box", is_main: bool, align: int) -> None:
        label, value = self.screen.rows[index]
        if index == self._in_force:
            value = "✓"
        fill, shade, edge, ink = MAIN if is_main else PLAIN
        x, y, width, height = cell
        self.scene.box(x, y, width, height, fill, self.px(14), shade, edge=edge, shadow=5)
        room = inset(cell, self.px(14 if align == LEFT else 8), 3)
        portrait = self.screen.portraits[index] if self._has_portraits else -1
        if portrait >= 0:
            size = min(height - self.px(10), self.px(42))
            self.kit.seats.portrait(portrait, (x + self.px(8) + size / 2, y + height / 2), size)
            _, room = split_left(room, size + self.px(4))
        if self._helps and self._helps[index]:
            room, below = split_top(inset(room, 0, 2), room.height * 0.44)
            self.letters.paragraph(self._helps[index], below, self.px(14), "dim", align=LEFT)
        if value:
            role, right = ink if is_main else "accent", room.x + room.width
            used = self.letters.line(
                value, right, middle(room)[1], self.px(17), room.width * 0.55, role, align=RIGHT
            )
            room, _ = split_left(room, room.width - used - self.px(8))
        elif is_main:
            align = CENTRE
        self.letters.paragraph(label, room, self.px(18), ink, "bold", align)

    def describe(self, hints: "Hints", declared: "Declarations") -> None:
        screen = self.screen
        declared.say(screen.title, page_mark(self.page, self.pages))
        declared.say(self._shared_help)
        for index, cell in zip(self.shown(len(screen.rows)), self.cells):
            label, value = screen.rows[index]
            declared.row(cell, index, label, value, selected=index == screen.cursor)
            if self._helps:
                declared.say(self._helps[index])
        self.declare_arrows(hints, declared)
        self.frame.declare_buttons(hints, declared)
