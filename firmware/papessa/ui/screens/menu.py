"""Screens on which one of several rows is chosen: any menu, and the title screen."""

from papessa.ui.screens.screen import BACK, STEPS, Hints, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.keys import Keys
    from papessa.ui.screens.frame import Frame
    from papessa.ui.text import Text

    Row = tuple[str, str]  # a label, and a value that may be empty

_SCROLL_BAR_WIDTH = 3


class Choice(Screen):
    """Ends with the index of the chosen row. A subclass places, draws and declares the rows."""

    moves = True
    columns = 1  # in a grid, up and down move the cursor by this many rows

    def __init__(self, rows: "Sequence[Any]", cursor: int = 0) -> None:
        self.rows = rows
        self.cursor = cursor

    def press(self, key: str) -> "int | None":
        if key == "ok":
            return self.choose(self.cursor)
        if key == "back":
            return BACK
        stride = self.columns if key in ("up", "down") else 1
        index = self.cursor + STEPS[key] * stride
        if stride == 1 or 0 <= index < len(self.rows):  # up and down do not wrap round a grid
            self.select(index % len(self.rows))
        return None

    def select(self, index: int) -> None:
        """Move the cursor."""
        self.cursor = index
        self.needs_drawing = True

    def choose(self, value: int) -> int:
        self.cursor = value
        return value

    def scroll_by(self, pages: int) -> None:
        """Put the cursor at the top of another page, if there is one in that direction."""
        size = self.rows_on_a_page()
        page = max(0, min(self.cursor // size + pages, (len(self.rows) - 1) // size))
        if page != self.cursor // size:
            self.select(page * size)

    def rows_on_a_page(self) -> int:
        return len(self.rows)


class RowList:
    """The layout of a list, which shows the page of `count` rows that holds the cursor."""

    def __init__(self, frame: "Frame", rows: "Sequence[Row]", x: int, y: int, end: int) -> None:
        """The list reaches from x to the right margin, and from y down to `end`."""
        self.frame = frame
        self.rows = rows
        self.x = x
        self.y = y
        self.count = min((end - y) // frame.pitch, len(rows))
        self.width = frame.scene.width - frame.margin + 1 - x
        if len(rows) > self.count:
            self.width -= _SCROLL_BAR_WIDTH + frame.scene.small.height // 6
        self._shortened = frame.fit_rows(rows, self.width)

    def first_shown(self, cursor: int) -> int:
        """The last page is filled up with rows from the page before it."""
        return min(cursor - cursor % self.count, len(self.rows) - self.count)

    def draw(self, cursor: int) -> None:
        frame, scene, y = self.frame, self.frame.scene, self.y
        first, total = self.first_shown(cursor), len(self.rows)
        if total > self.count:
            x = scene.width - frame.margin + 1 - _SCROLL_BAR_WIDTH
            height = self.count * frame.pitch - 2
            scene.rect(x + 1, y + 1, 1, height, "dim")
            down, length = first * height // total, self.count * height // total
            scene.rect(x, y + 1 + down, _SCROLL_BAR_WIDTH, length + 1, "accent")
        frame.highlight(self.x, y + (cursor - first) * frame.pitch, self.width, frame.pitch)
        draw_row = frame.row
        for index in range(first, first + self.count):
            label, value = self._shortened[index]
            scene.part("row", draw_row, label, value, self.x, y, self.width, index == cursor)
            y += frame.pitch

    def declare(self, cursor: int, declared: "Declarations") -> None:
        first, pitch = self.first_shown(cursor), self.frame.pitch
        for index in range(first, first + self.count):
            label, value = self.rows[index]
            box = (self.x, self.y + (index - first) * pitch, self.width, pitch)
            declared.row(box, index, label, value, selected=index == cursor)


class Menu(Choice):
    """A list under a heading. Each row is a label, or a label and a value.

    `helps` has an explanation for each row, which is shown while the cursor is on that row.
    """

    portraits: "Sequence[int]" = ()  # for a look with room: each row's portrait, or -1
    age = 0  # milliseconds for which it has been open, up to a minute

    def __init__(
        self,
        title: str,
        rows: "Iterable[str | Row]",
        cursor: int = 0,
        helps: "Sequence[str] | None" = None,
        hints: str = "keys_list",
    ) -> None:
        super().__init__([(row, "") if isinstance(row, str) else row for row in rows], cursor)
        self.title = title
        self.hints = hints
        self.helps = helps if helps and any(helps) else ()

    def place(self, look: "Look") -> None:
        frame = look.frame
        top, end = frame.top + frame.drop - 1, frame.help_top if self.helps else frame.bottom
        self._list = RowList(frame, self.rows, frame.margin - 1, top, end)

    def rows_on_a_page(self) -> int:
        return self._list.count

    def tick(self, elapsed: int, keys: "Keys") -> None:
        self.age = min(self.age + elapsed, 60000)

    def draw(self, look: "Look", hints: Hints) -> None:
        look.frame.header(self.title)
        look.frame.footer(hints)
        self._list.draw(self.cursor)
        if self.helps:
            look.frame.help(self.helps[self.cursor])

    def declare(self, look: "Look", hints: Hints, declared: "Declarations") -> None:
        declared.say(self.title)
        self._list.declare(self.cursor, declared)
        if self.helps:
            look.frame.declare_help(self.helps[self.cursor], declared)
        look.frame.declare_footer(hints, declared)


class Title(Menu):
    """A menu beside the game's picture. Nothing lies behind it, so `back` does nothing."""

    gauge = "footer"

    def __init__(self, labels: "Iterable[str]", cursor: int = 0) -> None:
        super().__init__("", labels, cursor, None, "keys_title")

    def place(self, look: "Look") -> None:
        self._list = look.title_list(self.rows)
        self._has_two_buttons = "next" in look.frame.caps and "back" not in look.frame.caps

    def press(self, key: str) -> "int | None":
        return None if key == "back" else super().press(key)

    def footer(self, text: "Text") -> Hints:
        """On a board with two buttons, the free half of the footer explains the sign for back."""
        ok = text("too_soon" if self.too_soon else self.hints)
        return Hints(True, ok, text("hold_for_back") if self._has_two_buttons else "")

    def draw(self, look: "Look", hints: Hints) -> None:
        self._list.draw(self.cursor)
        look.frame.footer(hints)

    def declare(self, look: "Look", hints: Hints, declared: "Declarations") -> None:
        self._list.declare(self.cursor, declared)
        look.frame.declare_footer(hints, declared, can_go_back=False)
