"""The colour look: a card table with baize and wooden rails, for 240x135, 240x240 and 320x240."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.looks.colour_tray import Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.frame import Hints

# Sparkles round a winner, mirrored left and right: hundredths of the body across and down.
_SPARKLES = ((7, 8, "accent"), (20, 17, "ink"), (9, 32, "rose"), (18, 46, "accent"))


class Look(Tray):
    def bar(self, y: int) -> None:
        super().bar(y)
        self.rect(0, y or self.top - 1, self.width, 1, "brass")

    def gauge(self, x: int, y: int, width: int, height: int, progress: int) -> None:
        self.rect(x, y, width, height, "shade")
        self.rect(x, y, width * progress // 100, height, "accent")

    def title(self, rows: "list[tuple[str, str]]", cursor: int, hints: "Hints") -> None:
        width, height = self.size("title")
        if self.tall and self.width < 320:
            self.picture("title", self.width // 2, 1, "", CENTRE)
            left, top, room = 45, height + 3, 150
        else:
            self.picture("title", 1, (self.bottom - height) // 2)
            left, top = width + 3, 0
            room = self.width - left - 8
        count = min((self.bottom - top) // self.pitch, len(rows))
        # The last page is filled from the one before it.
        first = min(cursor // count * count, len(rows) - count)
        y = (top + self.bottom - count * self.pitch) // 2
        pages = (len(rows) + count - 1) // count
        for page in range(pages if pages > 1 else 0):
            role = "accent" if page == cursor // count else "faint"
            down = (count * self.pitch + (2 * page - pages) * 9) // 2
            self.rect(left + room + 2, y + down, 5, 5, role, 2)
        self.highlight(left, y + (cursor - first) * self.pitch, room, self.pitch)
        for index in range(first, first + count):
            role, ground = ("on_cursor", "cursor") if index == cursor else ("ink", "ground")
            self.text(rows[index][0], left + room // 2, y + self.drop, role, CENTRE, None, ground)
            y += self.pitch
        self.footer(hints)

    def cover(
        self,
        title: str,
        name: str,
        line: str,
        seats: "list[tuple[str, int]]",
        recap: str,
        progress: int,
        hints: "Hints",
    ) -> None:
        """A ribbon bears the name, unless the seats need the room: then it is the shared cover."""
        if not self.tall or len(seats) > 8:
            super().cover(title, name, line, seats, recap, progress, hints)
            if not seats and max(self.large.measure(name), self.small.measure(line)) < 110:
                self.picture("backs", 2, self.top + 20)
                self.picture("backs", self.width - 2, self.top + 20, "", RIGHT)
            return
        rows = (len(seats) + 1) // 2
        y = self.top + (4 + (4 - rows) * 9 if seats else 92)
        self.part("cover", self._cover, title, name, line, tuple(seats), recap, y)
        if progress >= 0:
            self.gauge(self.width // 2 - 90, y + 66, 180, 7, progress)
        self.footer(hints)

    def _cover(
        self,
        title: str,
        name: str,
        line: str,
        seats: "tuple[tuple[str, int], ...]",
        recap: str,
        y: int,
    ) -> None:
        self.header(title)
        middle = self.width // 2
        if not seats:
            self.picture("backs", middle, self.top + 6, "", CENTRE)
        self._ribbon(name, y)
        self.text(line, middle, y + 44, "ink", CENTRE)
        cell = min(middle - 4, 140)
        # The fewer the seats, the lower the ribbon, and the wider the gap below it.
        y += 78 + (y - self.top) // 3
        for index, (player, count) in enumerate(seats):
            self.seat(player, count, middle - cell + index % 2 * cell, y + index // 2 * 22, cell)
        self.text(recap, middle, self.bottom - 22, "dim", CENTRE)

    def _ribbon(self, name: str, y: int) -> None:
        middle, reach = self.width // 2, max(self.large.measure(name) // 2 + 10, 72)
        self.picture("tail", middle - reach + 9, y + 14, "", RIGHT)
        self.picture("tail", middle + reach - 9, y + 14, "", LEFT, 1)
        self.outline(middle - reach, y, 2 * reach, 42, "accent", "ribbon")
        self.text(name, middle, y + 1, "accent", CENTRE, self.large, "ribbon")

    def seat(self, name: str, count: int, x: int, y: int, cell: int) -> None:
        """A plaque with the name, the count and a card's back, in a cell wide enough for them."""
        if cell < 115:
            super().seat(name, count, x, y, cell)
            return
        role, ground = ("on_warning", "warning") if count == 1 else ("ink", "shade")
        self.rect(x + 1, y, cell - 2, self.small.height - 1 + self.tall, ground, 2)
        room = cell - 23 - self.text(str(count), x + cell - 17, y, role, RIGHT, None, ground)
        self.text(name, x + 4, y, role, LEFT, None, ground, room)
        self.outline(x + cell - 14, y + 2 + self.tall, 10, 12 + 2 * self.tall, "card", "lacquer")

    def _sparkles(self) -> None:
        for across, down, role in _SPARKLES:
            x = self.width * across // 100
            y = self.top + (self.bottom - self.top) * down // 100
            self.picture("sparkle", x, y, role, CENTRE)
            self.picture("sparkle", self.width - x, y, role, CENTRE)

    def banner(self, title: str, name: str, line: str, hints: "Hints") -> None:
        self.header(title)
        width, height = self.size("wreath")
        if self.tall:
            self._sparkles()
            middle, y = self.width // 2, self.top + height + 13
            self.picture("wreath", middle, self.top + 7, "", CENTRE)
            self._ribbon(name, y)
        else:
            middle, y = (width + 2 + self.width) // 2, self.top + 16
            self.picture("wreath", 2, (self.height - height) // 2)
            self.text(name, middle, y, "accent", CENTRE, self.large)
        self.text(line, middle, y + self.large.height + 8, "ink", CENTRE)
        self.footer(hints)

    def podium(self, title: str, rows: "list[tuple[int, str, str]]", hints: "Hints") -> None:
        """The best stands in the middle. Those who tie stand equally high."""
        self.header(title)
        cell = min(self.width // 3 - 2, 96)
        alone = len(rows) < 2 or rows[1][0] != rows[0][0]
        first = (self.width - cell * max(len(rows), 2)) // 2 + cell * (len(rows) > 1)
        numeral = self.large if self.tall else self.small
        for index, (place, name, purse) in enumerate(rows):
            x = first + (0, -cell, cell)[index]
            middle = x + cell // 2
            height = ((98, 80, 66) if self.tall else (58, 44, 38))[min(place, 3) - 1]
            y = self.bottom - height
            self.rect(x + 1, y, cell - 2, height, "lacquer")
            self.rect(x, y, cell, 3, "accent" if place == 1 else "brass")
            y_words = y + (height + 3 - numeral.height - self.small.height) // 2
            self.text(str(place), middle, y_words, "accent", CENTRE, numeral, "lacquer")
            self.text(purse, middle, y_words + numeral.height, "ink", CENTRE, None, "lacquer")
            if index or not alone:
                y -= self.small.height
                self.text(name, middle, y, "ink", CENTRE, room=cell)
            if place == 1 and self.tall:
                self.picture("cup", middle, y - self.size("cup")[1], "", CENTRE)
        if alone:
            middle = self.width // 2
            self.text(rows[0][1], middle, self.top + self.tall, "accent", CENTRE, self.large)
            if not self.tall:
                self.picture("cup", 3, self.top + 2)
                self.picture("cup", self.width - 3, self.top + 2, "", RIGHT)
        self.footer(hints)
