"""The bill that ends a deal: a row of figures for each player."""

from papessa.graphics.scene import RIGHT
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.screen import BACK, DONE, STEPS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.graphics.art import Font
    from papessa.interfaces import Look
    from papessa.saves.seating import Player
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints

NO_ROW = -1
_WIDEST_GAP = 14  # between columns, where there is room
# A row's figures. A narrow panel adds paid and won together, as the figure for play.
PAID, WON, PLAY, OUT, TOTAL = range(5)


class Bill(Screen):
    """Ends with the number of a chosen row, counted from 1.

    While no row is selected, `ok` turns the page, and after the last page ends with DONE.
    """

    hints = "keys_on"
    moves = True

    def __init__(
        self,
        title: str,
        heads: "list[str]",
        count: int,
        row: "Callable[[int], tuple[Player, list[str]]]",
    ) -> None:
        """`row` gives the player and the figures of each of `count` rows, when it is shown."""
        self.title = title
        self.heads = heads
        self.cursor = NO_ROW
        self.first = 0  # the first row of this page
        self.count = count
        self.row = row

    def place(self, look: "Look") -> None:
        """Spare width goes first to the portraits, then to the names, and then to the gaps."""
        scene, frame, token = look.scene, look.frame, look.frame.metrics.token
        self._look = look
        self._per_page = per_page = (frame.bottom - frame.top) // frame.pitch
        end = min(self.first + per_page, self.count)
        self.shown = list(map(self.row, range(self.first, end)))
        mark = page_mark(self.first // per_page, (self.count + per_page - 1) // per_page)
        self._heading = (self.title + " " + mark).strip()
        self._pitch = min((frame.bottom - frame.top) // len(self.shown), 2 * frame.pitch)
        figures, widths, spare = self._figures_that_fit(look)
        size = scene.picture_height(token) if token else 0
        self._left = frame.margin
        if 0 < size <= min(self._pitch + 1, spare - 3):  # there is room for the portraits
            self._left += size + 3
        self._name_room = scene.width - frame.margin - sum(widths) - self._left
        longest = scene.small.measure(self._heading)
        for player, _ in self.shown:
            longest = max(longest, scene.small.measure(player.name))
        gap = max(0, min((self._name_room - longest) // (len(widths) + 1), _WIDEST_GAP))
        x = self._left + self._name_room - gap * len(widths)
        self._columns = []  # each figure that is shown, and the right edge of its column
        for figure, width in zip(figures, widths):
            x += gap + width
            self._columns.append((figure, x))

    def _figures_that_fit(self, look: "Look") -> "tuple[tuple[int, ...], list[int], int]":
        """Return which figures to show, their columns' widths, and the pixels left over."""
        frame, small, tiny = look.frame, look.scene.small, look.scene.tiny
        names = small.measure(self._heading)
        if self.count > self._per_page:  # every page has the same columns, whatever its names
            names = max(names, tiny.measure("nnnnnnnn"))
        widths = list(map(tiny.measure, self.heads))
        for player, figures in self.shown:
            names = max(names, tiny.measure(player.name))
            for column, figure in enumerate(figures):
                widths[column] = max(widths[column], small.measure(figure))
        for shown in ((PAID, WON, OUT, TOTAL), (PLAY, OUT, TOTAL), (TOTAL,)):
            padded = [widths[column] + small.measure("0") for column in shown]
            spare = look.scene.width - 2 * frame.margin - names - sum(padded)
            if spare >= 0:
                break
        return shown, padded, spare

    def press(self, key: str) -> "int | None":
        row, first = self.cursor, self.first
        if key in STEPS:
            step = STEPS[key]
            if row == NO_ROW:
                row = first if step > 0 else first + len(self.shown) - 1
            else:
                row = row + step if row + step < self.count else NO_ROW
            self._select(row, first if row == NO_ROW else row - row % self._per_page)
        elif row != NO_ROW:
            if key == "ok":
                return self.choose(row)
            self._select(NO_ROW, first)
        elif key == "back":
            return BACK
        elif first + self._per_page < self.count:
            self._select(NO_ROW, first + self._per_page)
        else:
            return DONE
        return None

    def choose(self, value: int) -> int:
        self._select(NO_ROW, self.first)
        return value + 1

    def scroll_by(self, pages: int) -> None:
        last = (self.count - 1) // self._per_page
        page = max(0, min(self.first // self._per_page + pages, last))
        self._select(NO_ROW, page * self._per_page)

    def _select(self, row: int, first: int) -> None:
        """Put the cursor on a row, and turn to the page that starts with row `first`."""
        self.cursor = row
        self.hints = "keys_on" if row == NO_ROW else "keys_bill"
        self.needs_drawing = True
        if first != self.first:
            self.first = first
            self.place(self._look)

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame, token = look.scene, look.frame, look.frame.metrics.token
        small, tiny, pitch = scene.small, scene.tiny, self._pitch
        frame.bar(0, frame.top, frame.top - 1)
        y = (frame.top - small.height) // 2
        scene.text(self._heading, frame.margin, y, "on_bar", ground="bar")
        self._draw_figures(self.heads, (frame.top - tiny.height) // 2, "on_bar", tiny, "bar")
        for index, (player, figures) in enumerate(self.shown):
            y = frame.top + index * pitch
            role, ground = "ink", "ground"
            if self.first + index == self.cursor:
                role, ground = "on_cursor", "cursor"
                x = max(self._left - 3, 0)
                frame.highlight(x, y, scene.width - x, pitch)
            if self._left > frame.margin:
                top = y + (pitch - scene.picture_height(token)) // 2
                scene.picture(token, frame.margin - 1, top, frame=player.portrait)
            y += (pitch - small.height + 1) // 2
            scene.text(player.name, self._left, y, role, ground=ground, room=self._name_room)
            self._draw_figures(figures, y, role, small, ground)
        frame.footer(hints)

    def _draw_figures(
        self, texts: "list[str]", y: int, role: str, font: "Font", ground: str
    ) -> None:
        for figure, x in self._columns:
            is_gain = role == "ink" and figure == TOTAL and texts[figure][0] == "+"
            ink = "accent" if is_gain else role
            self._look.scene.text(texts[figure], x, y, ink, RIGHT, font, ground=ground)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        declared.say(self._heading)
        for index, (player, figures) in enumerate(self.shown):
            row = self.first + index
            named = [self.heads[figure] + " " + figures[figure] for figure, _ in self._columns]
            box = (0, look.frame.top + index * self._pitch, look.scene.width, self._pitch)
            declared.row(
                box, row, player.name + ":", ", ".join(named), selected=row == self.cursor
            )
        look.frame.declare_footer(hints, declared)
