"""Any menu, as buttons in one or more columns."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.looks.large.frame import MAIN, PLAIN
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
from papessa.looks.large.lettering import gain_and_purse
from papessa.looks.large.views.view import ChoiceView
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.screen import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box, Declarations
    from papessa.ui.screens.screen import Hints

_MOST_COLUMNS = 6
_LEAST_COUNTS = 6  # a shorter list of counts is drawn as an ordinary menu
# A first row with one of these words is the way on, and is drawn in gold. Each is the key of an
# entry in the language files, and the index of an item in that entry.
_WAYS_ON = (
    ("setup_rows", 0),
    ("next_deal", 0),
    ("results", 0),
    ("resume", 0),
    ("rematch", 0),
    ("par_rows", 1),
)


class MenuView(ChoiceView):
    """A row's help is written on its button. Help that all rows share goes above them.

    So does the title of a menu with only two plain rows, which is a question. A long list of
    counts, such as of players, is a grid of numbers.
    """

    def lay_out(self) -> None:
        helps, room = list(self.screen.helps), inset(self.frame.body, 0, self.px(4))
        self._has_portraits = any(portrait >= 0 for portrait in self.screen.portraits)
        self._shared_help = helps[0] if len(helps) > 1 and len(set(helps)) == 1 else ""
        self._helps = [] if self._shared_help else helps
        values = [value for _, value in self.screen.rows]
        self._is_question = values == ["", ""]
        self._first_cursor = self.screen.cursor
        self._is_of_counts = False
        lines = self._is_question + bool(self._shared_help)
        share = 1 / 4 if self._is_question or "\n" in self._shared_help else 1 / 6
        above, room = split_top(room, lines * min(self.px(78), room.height * share))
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
        self._is_of_counts = self._lists_counts() and self._place_counts(room, gap)
        if self._is_of_counts:
            return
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

    def _lists_counts(self) -> bool:
        """Whether the labels begin with numbers that go up by one, and the rows have no more."""
        rows = self.screen.rows
        if len(rows) < _LEAST_COUNTS or self._helps or self._has_portraits:
            return False
        first = rows[0][0].split(" ")[0]
        return first.isdigit() and all(
            label.startswith("%d " % count) and not value
            for count, (label, value) in enumerate(rows, int(first))
        )

    def _place_counts(self, room: "Box", gap: int) -> bool:
        """Make squares, in reading order, as large as will fit one page. Return whether any do."""
        count = len(self.screen.rows)
        for side in range(self.px(104), self.px(56), -2):
            rows = parts_needed(count, (room.width + gap) // side)
            if rows * side <= room.height + gap:
                columns = parts_needed(count, rows)
                x, y, _, _ = centred(middle(room), columns * side - gap, rows * side - gap)
                size = side - gap
                self.cells = [
                    box_at(x + place % columns * side, y + place // columns * side, size, size)
                    for place in range(count)
                ]
                self.per_page = count
                return True
        return False

    def on_key(self, key: str) -> "int | None":
        """Left and right go along a line, and up and down along a column, and then to the next."""
        if key not in STEPS:
            return super().on_key(key)

        def position(index: int) -> "tuple[int, int, int]":
            page, place = divmod(index, self.per_page)
            x, y, _, _ = self.cells[place]
            return (page, x, y) if key in ("up", "down") else (page, y, x)

        order = sorted(range(len(self.screen.rows)), key=position)
        self.screen.select(order[(order.index(self.screen.cursor) + STEPS[key]) % len(order)])
        self.follow_cursor()
        return None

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
        if self._is_question:  # the game's emblem takes the place of the heading
            top = self.frame.top
            self.frame.picture(
                "emblem-0", centred((self.scene.width / 2, top / 2), top, top * 0.7)
            )
            self.letters.paragraph(
                self.screen.title, self._question, self.px(28), "accent", "slab"
            )
        if self._shared_help:
            box = inset(self._help_box, 0, self.px(3))
            self.frame.paper(box)
            words = inset(box, self.px(14), self.px(7))
            self.letters.paragraph(self._shared_help, words, self.px(18), "on_paper", "slab")
        self.paint_rows([self.text.items(key)[item] for key, item in _WAYS_ON])

    def paint_rows(self, ways_on: "list[str]") -> None:
        rows = self.screen.rows
        is_table = bool(self._helps) or any(value for _, value in rows) or self._has_portraits
        for index, cell in zip(self.shown(len(rows)), self.cells):
            is_main = index == 0 and rows[0][0] in ways_on
            if self._is_of_counts:
                self._count(rows[index][0], cell)
            else:
                self._row(index, cell, is_main, LEFT if is_table else CENTRE)
            if index == self.screen.cursor and self.kit.shows_cursor:
                self.frame.ring(cell, self.px(14))

    def _is_a_setting(self) -> bool:
        """Whether the rows are a setting's values. The cursor then began on the one in force."""
        screen, text = self.screen, self.text
        is_hand = screen.rows[0][0] == text.items("hand_choice", "")[1]
        return bool(self._helps) and (is_hand or screen.title in (text("pace"), text("length")))

    def _button(self, cell: "Box", style: "tuple[str, str, str, str]") -> None:
        fill, shade, edge, _ = style
        x, y, width, height = cell
        self.scene.box(x, y, width, height, fill, self.px(14), shade, edge=edge, shadow=5)

    def _count(self, label: str, cell: "Box") -> None:
        """A large number, over the word for what is counted."""
        number, _, word = label.partition(" ")
        x, y, size, line = middle(cell)[0], cell.y, cell.height, self.letters.line
        self._button(cell, PLAIN)
        line(number, x, y + size * 0.39, size * 0.44, size - 8, "accent", "slab")
        line(word, x, y + size * 0.77, size * 0.19, size - 8, "dim")

    def _row(self, index: int, cell: "Box", is_main: bool, align: int) -> None:
        label, value = self.screen.rows[index]
        if index == self._first_cursor and self._is_a_setting():
            value = "✓"
        style = MAIN if is_main else PLAIN
        x, y, _, height = cell
        ink = style[-1]
        self._button(cell, style)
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
            room, _ = split_left(room, room.width - self._value(value, room, is_main) - self.px(8))
        elif is_main:
            align = CENTRE
        self.letters.paragraph(label, room, self.px(18), ink, "bold", align)

    def _value(self, value: str, room: "Box", is_main: bool) -> float:
        """Draw a value at the right, and return its width. A gain has a column of its own."""
        line, right, y = self.letters.line, room.x + room.width, middle(room)[1]
        gain, purse = gain_and_purse(value)
        if not gain:
            role = "on_gold" if is_main else "accent"
            return line(value, right, y, self.px(17), room.width * 0.55, role, align=RIGHT)
        used = line(purse, right, y, self.px(21), room.width * 0.34, "accent", "bold", RIGHT)
        used = max(used, self.px(38)) + self.px(10)
        role = "loss" if gain[0] == "-" else "mint"
        return used + line(gain, right - used, y, self.px(15), room.width / 5, role, align=RIGHT)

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
