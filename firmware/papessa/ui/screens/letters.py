"""Spells a name: from a grid of letters, or from a keyboard where there is one."""

from papessa.graphics.scene import CENTRE
from papessa.saves.names import LONGEST_NAME
from papessa.ui.screens.screen import BACK, DONE, STEPS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints
    from papessa.ui.text import Text

FINISH = "✓"
MORE = "→"
SPACE = "_"
WHOLE_ROW = -1  # in place of a column, when the cursor is on all the cells of a row
COLUMNS = 7
ROWS = 5
_PER_PAGE = (ROWS - 1) * COLUMNS - 1  # the last cell is MORE


class Letters(Screen):
    """Ends with DONE, leaving the name in `typed`; or with BACK, when there is nothing to erase.

    The top row has the tick that finishes, then the letters most likely to come next. The cursor
    returns there after each letter. On a board without up and down buttons, the cursor passes over
    the other rows a whole row at a time, and `ok` goes into a row.
    """

    moves = True
    typed: str

    def __init__(self, text: "Text") -> None:
        self.typed = ""
        self.row, self.column = 0, 1
        self._text = text
        self._page = 0

    def place(self, look: "Look") -> None:
        frame, caps = look.frame, look.frame.caps
        self._has_stick = "up" in caps and "down" in caps and "prev" in caps
        self._cell_width = (look.scene.width - 2 * frame.margin) // COLUMNS
        self._cell_height: int = (frame.bottom - frame.top) // ROWS
        self._left = (look.scene.width - self._cell_width * COLUMNS) // 2
        self._top: int = frame.top
        self._fill_grid()

    def _fill_grid(self) -> None:
        text, name = self._text, self.typed
        self.title = text("name_title", name + "_" if len(name) < LONGEST_NAME else name)
        first, after_consonant, after_vowel = text.items("likely_letters")
        if not name or name[-1] in " -.":
            likely, letters = first, "".join(text.items("capitals"))
        else:
            likely = after_vowel if name[-1] in text.items("vowels")[0] else after_consonant
            letters = "".join(text.items("letters"))
        if self._page * _PER_PAGE >= len(letters):
            self._page = 0
        cells = letters[self._page * _PER_PAGE :][:_PER_PAGE] + MORE
        self.rows = [FINISH + likely[: COLUMNS - 1]]
        for start in range(0, len(cells), COLUMNS):
            self.rows.append(cells[start : start + COLUMNS])
        self.hints = "keys_spell" if name else "keys_list"
        self.needs_drawing = True

    def type(self, text: str) -> None:
        """Take a name from a keyboard, with any letters, whether or not the font has them.

        The cursor goes to the tick, so that Enter on the keyboard finishes the name.
        """
        printable = [letter for letter in text if " " <= letter <= "~" or letter > "\xa0"]
        self._spell("".join(printable).lstrip())
        self.column = 0

    def _spell(self, name: str) -> None:
        self.typed = name[:LONGEST_NAME]
        self.row, self.column = 0, 1 if len(name) < LONGEST_NAME else 0
        self._page = 0
        self._fill_grid()

    def press(self, key: str) -> "int | None":
        self.needs_drawing = True
        inside_a_row = not self._has_stick and self.row > 0 and self.column != WHOLE_ROW
        if key == "ok" and self.column == WHOLE_ROW:
            self.column = 0
        elif key == "ok":
            return self.choose(self.row * COLUMNS + self.column)
        elif key == "back" and inside_a_row:
            self.column = WHOLE_ROW
        elif key == "back":
            if not self.typed:
                return BACK
            self._spell(self.typed[:-1])
        elif self._has_stick and key in ("up", "down"):
            self.row = (self.row + STEPS[key]) % len(self.rows)
            self.column = min(self.column, len(self.rows[self.row]) - 1)
        elif self._has_stick or inside_a_row:
            self.column = (self.column + STEPS[key]) % len(self.rows[self.row])
        else:
            stops = [(0, column) for column in range(len(self.rows[0]))]
            stops += [(row, WHOLE_ROW) for row in range(1, len(self.rows))]
            at = stops.index((self.row, self.column))
            self.row, self.column = stops[(at + STEPS[key]) % len(stops)]
        return None

    def choose(self, value: int) -> "int | None":
        """The cells are numbered row by row."""
        cell = self.rows[value // COLUMNS][value % COLUMNS]
        if cell == FINISH:
            return DONE
        if cell == MORE:
            self._page += 1
            self.row, self.column = 1, 0 if self._has_stick else WHOLE_ROW
            self._fill_grid()
        else:
            self._spell(self.typed + (" " if cell == SPACE else cell))
        return None

    def _row_top(self, row: int) -> int:
        """A rule one pixel high sets the first row apart from the alphabet below it."""
        return self._top + row * self._cell_height + (1 if row else 0)

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame, x, width = look.scene, look.frame, self._left, self._cell_width
        frame.header(self.title)
        scene.rect(x, self._top + self._cell_height, width * COLUMNS, 1, "dim")
        if self.column == WHOLE_ROW:
            width *= len(self.rows[self.row])
        else:
            x += self.column * width
        frame.highlight(x, self._row_top(self.row), width, self._cell_height)
        for row, cells in enumerate(self.rows):
            selected = self.column if row == self.row else None
            scene.part("letters", self._draw_row, look, row, cells, selected)
        frame.footer(hints)

    def _draw_row(self, look: "Look", row: int, cells: str, selected: "int | None") -> None:
        x = self._left + (self._cell_width + 1) // 2
        y = self._row_top(row) + (self._cell_height - look.scene.small.height + 1) // 2
        for column, cell in enumerate(cells):
            role, ground = "ink" if row else "accent", "ground"
            if selected in (column, WHOLE_ROW):
                role, ground = "on_cursor", "cursor"
            look.scene.text(cell, x + column * self._cell_width, y, role, CENTRE, ground=ground)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        width, height = self._cell_width, self._cell_height
        declared.say(self.title)
        for row, cells in enumerate(self.rows):
            declared.say(*cells, selected=(row, WHOLE_ROW) == (self.row, self.column))
            for column, cell in enumerate(cells):
                selected = (row, column) == (self.row, self.column)
                box = (self._left + column * width, self._row_top(row), width, height)
                declared.target(box, row * COLUMNS + column, cell, selected)
                if selected:
                    declared.say(cell, selected=True)
        look.frame.declare_footer(hints, declared)
