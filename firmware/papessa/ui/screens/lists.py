"""The screens that serve every menu, every page of text and every number."""

from papessa.ui.screens.screen import BACK, DONE, STEPS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from papessa.interfaces import Hints, Look
    from papessa.ui.screens.screen import Drawing

    Section = tuple[str, str, str | list[int]]


class Choice(Screen):
    """Ends with the index of the chosen row. `draw` shows the cursor as it sees fit."""

    moves = True

    def __init__(
        self, rows: "Sequence[Any]", draw: "Drawing", cursor: int = 0, hints: str = "keys_list"
    ) -> None:
        self.rows = rows
        self.cursor = cursor
        self.hints = hints
        self._draw = draw
        self._columns = 1

    def press(self, key: str) -> "int | None":
        if key == "ok":
            return self.cursor
        if key == "back":
            return None if self.hints == "keys_title" else BACK  # nothing lies behind the title
        stride = self._columns if key in ("up", "down") else 1
        self.cursor = (self.cursor + STEPS[key] * stride) % len(self.rows)
        self.stale = True
        return None

    def draw(self, look: "Look", hints: "Hints") -> None:
        """A drawing that lays the rows out as a grid returns how many columns it has."""
        self._columns = self._draw(look, self.cursor, hints) or 1


class Menu(Choice):
    """A list, whose rows are each a label, or a label and a value. With no title, the title."""

    def __init__(
        self,
        title: str,
        rows: "Iterable[str | tuple[str, str]]",
        cursor: int = 0,
        helps: "list[str] | None" = None,
        hints: str = "keys_list",
    ) -> None:
        pairs = [(row, "") if isinstance(row, str) else row for row in rows]

        def draw(look: "Look", cursor: int, hints: "Hints") -> None:
            if title:
                look.menu(title, pairs, cursor, helps[cursor] if helps else "", hints)
            else:
                look.title(pairs, cursor, hints)

        super().__init__(pairs, draw, cursor, hints)
        self.title = title


class Pages(Screen):
    def __init__(
        self,
        section: "Callable[[int], Section]",
        sections: int = 1,
        hints: str = "keys_read",
    ) -> None:
        """Section gives a title, text and picture (or cards) when shown. Each may fill pages."""
        self.hints = hints
        self.moves = sections > 1
        self._section = section
        self._sections = sections
        self._index = self._page = 0
        self._pages = 1

    def press(self, key: str) -> "int | None":
        if key == "back":
            return BACK
        self.stale = True
        if STEPS.get(key, 1) < 0:
            if self._page:
                self._page -= 1
            elif self._index:
                self._index -= 1
        elif self._page + 1 < self._pages:
            self._page += 1
        elif self._index + 1 < self._sections:
            self._index += 1
            self._page = 0
        elif key == "ok":
            return DONE
        return None

    def draw(self, look: "Look", hints: "Hints") -> None:
        title, text, picture = self._section(self._index)
        more = self._index + 1 < self._sections
        self._pages = look.page(title, text, picture, self._page, hints, more)


class Number(Screen):
    """Ends with a number from least to most, entered digit by digit."""

    hints = "keys_digit"
    moves = True

    def __init__(self, title: str, explanation: str, value: int, least: int, most: int) -> None:
        self._title = title
        self._explanation = explanation
        self._least = least
        width = len(str(most))  # most is all nines, so any digits are within it
        self._digits = [int(digit) for digit in "%0*d" % (width, value)]
        self._position = 0

    def press(self, key: str) -> "int | None":
        self.stale = True
        if key in STEPS:
            step = 1 if key in ("next", "up") else -1
            self._digits[self._position] = (self._digits[self._position] + step) % 10
            return None
        self._position += 1 if key == "ok" else -1
        if self._position < 0:
            return BACK
        if self._position == len(self._digits):
            value = int(self._written())
            if value >= self._least:
                return value
            self._position = 0  # round again, under the line that gives the range
        return None

    def _written(self) -> str:
        return "".join(map(str, self._digits))

    def draw(self, look: "Look", hints: "Hints") -> None:
        look.editor(self._title, self._written(), self._position, self._explanation, hints)
