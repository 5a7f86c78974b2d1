"""The screens that every look shares, sized from the panel and the fonts.

A look restyles them through `bar`, `draw_header`, `key_cap`, `highlight`, `gauge` and `seat`.
"""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.looks.frame import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.frame import Hints


class Layout(Frame):
    def highlight(self, x: int, y: int, width: int, height: int) -> None:
        """What lies behind the thing chosen; text on it is `on_cursor`."""
        self.rect(x, y, width, height, "cursor", self.small.height // 4)

    def gauge(self, x: int, y: int, width: int, height: int, progress: int) -> None:
        self.rect(x, y + height // 3, width, height - height // 3 * 2, "dim")
        self.rect(x, y, width * progress // 100, height, "accent")

    def counted_in(self, amounts: "list[int]", carried: "list[int]", progress: int) -> "list[int]":
        """The compartments fill in turn, so that a frame changes only one or two of them."""
        shown = []
        for index, was in enumerate(carried):
            filled = max(0, min(progress * 8 - index * 100, 100))
            shown.append(was + (amounts[index] - was) * filled // 100)
        return shown

    def row(self, label: str, value: str, x: int, y: int, width: int, chosen: bool) -> None:
        role, ground = ("on_cursor", "cursor") if chosen else ("ink", "ground")
        pad = self.drop + 1
        y += self.drop
        room = width - 2 * pad + 1
        if value:
            room -= self.text(value, x + width - pad + 1, y, role, RIGHT, None, ground) + pad
        self.text(label, x + pad, y, role, LEFT, None, ground, room)

    def rows(self, rows: "list[tuple[str, str]]", cursor: int, x: int, y: int, end: int) -> None:
        """The page of a list that holds the cursor, from x to the right margin, above `end`."""
        count = (end - y) // self.pitch
        # The last page is filled from the one before it.
        first = max(min(cursor // count * count, len(rows) - count), 0)
        right = self.width - self.margin + 1
        if len(rows) > count:
            right -= 3
            height = count * self.pitch - 2
            self.rect(right + 1, y + 1, 1, height, "dim")
            down, length = first * height // len(rows), count * height // len(rows)
            self.rect(right, y + 1 + down, 3, length + 1, "accent")
            right -= self.small.height // 6
        self.highlight(x, y + (cursor - first) * self.pitch, right - x, self.pitch)
        part, row = self.part, self.row
        for index in range(first, min(first + count, len(rows))):
            part("row", row, rows[index][0], rows[index][1], x, y, right - x, index == cursor)
            y += self.pitch

    def _help(self, help: str) -> int:
        """Draw two lines under a rule at the foot of the body, and return where the rest ends."""
        if not help:
            return self.bottom
        step = self.small.height + self.drop - 1
        y = self.bottom - 2 * step - self.drop
        self.rect(self.margin, y - 1 - self.drop, self.width - 2 * self.margin, 1, "dim")
        lines = self.small.wrap(help, self.width - self.margin)
        for index, line in enumerate((lines[0], " ".join(lines[1:]))):
            self.text(line, self.width // 2, y + index * step, "dim", CENTRE)
        return y - 1 - self.drop

    def menu(
        self, title: str, rows: "list[tuple[str, str]]", cursor: int, help: str, hints: "Hints"
    ) -> None:
        self.header(title)
        self.rows(rows, cursor, self.margin - 1, self.top + self.drop - 1, self._help(help))
        self.footer(hints)

    def page(self, title: str, text: str, picture: str, index: int, hints: "Hints") -> int:
        self.header(title)
        left, top = self.margin - 1, self.top
        if picture:
            width, height = self.size(picture)
            body = self.bottom - top
            # The picture goes above the text or beside it, whichever leaves the text more room.
            if height * self.width < width * body:
                self.picture(picture, self.width // 2, top + self.drop, align=CENTRE)
                top += height + self.drop
            else:
                self.picture(picture, left, top + (body - height) // 2)
                left += width + self.drop
        width = self.width - self.margin + 1 - left
        pad = self.drop + 1
        lines = self.small.wrap(text, width - 2 * pad + 1)
        room, step = self.bottom - top, self.pitch
        if lines.count("-") == 1 and len(lines) == room // step + 1:
            step = (room - 4) // (len(lines) - 1)  # closer lines keep a sum with its parts
            pages = 1
        else:
            pages = (len(lines) - 1) // (room // step) + 1
        # The lines are shared evenly, so that the last page is never a stray word.
        index = min(index, pages - 1)
        lines = lines[index * len(lines) // pages : (index + 1) * len(lines) // pages]
        rule = min(step, room - self.drop - (len(lines) - 1) * step)
        y = top + (room - rule - (len(lines) - 1) * step) // 2
        for line in lines:
            if line == "-":
                self.rect(left + pad, y + (rule + 1) // 2, width - 2 * pad, 1, "dim")
                y += rule
            else:
                label, value = line.split("\t") if "\t" in line else (line, "")
                self.row(label, value, left, y, width, False)
                y += step
        self.footer(hints)
        return pages

    def editor(self, title: str, digits: str, position: int, help: str, hints: "Hints") -> None:
        self.header(title)
        large = self.large
        y = (self.top + self._help(help) - large.height + 2) // 2
        cell = large.measure("0") + 4 * self.drop
        x = (self.width - cell * len(digits)) // 2
        for index, digit in enumerate(digits):
            role, ground = "ink", "ground"
            if index == position:
                role, ground = "on_cursor", "cursor"
                self.highlight(x, y - 2, cell, large.height + 2)
            self.text(digit, x + cell // 2 + 1, y, role, CENTRE, large, ground)
            x += cell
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
        self.header(title)
        small, large, middle = self.small, self.large, self.width // 2
        step = small.height + min(self.drop, 2)
        # On a low panel the gauge has no row of its own, and takes the footer's while it fills.
        thickness = 3 * self.drop if self.bottom - self.top >= 7 * self.pitch else 0
        end = self.bottom - self.drop + 1
        if recap:
            end -= step
            self.text(recap, middle, end, "dim", CENTRE)
        spare = end - self.top - large.height - thickness - 2
        wanted = (len(seats) + 1) // 2
        width = large.measure(name) + small.height // 3 + small.measure(line)
        beside = spare < (wanted + 1) * step and width <= self.width
        if line and not beside:
            spare -= step
        lines = max(min(wanted, spare // step), 1) if seats else 0
        slack = max(spare - lines * step, 0) // (4 if seats else 2)
        y = self.top + slack + 1
        if beside:
            x = middle - width // 2
            self.text(name, x, y, "accent", LEFT, large)
            self.text(line, x + width, y + large.ascent - small.ascent, "ink", RIGHT)
        else:
            self.text(name, middle, y, "accent", CENTRE, large)
            if self.text(line, middle, y + large.height + 1, "ink", CENTRE):
                y += step
        y += large.height + 1
        if seats:
            top = y + thickness + 2 * slack
            self.part("seats", self._seats, tuple(seats), top, lines, step)
        x = self.width // 8
        if thickness and progress >= 0:
            self.gauge(x, y - 1 + min(slack, step // 2), self.width - 2 * x, thickness, progress)
        if thickness or progress <= 0:
            self.footer(hints)
        else:
            self.bar(self.bottom)
            self.gauge(
                x, self.bottom + self.top // 4, self.width - 2 * x, self.top * 2 // 3, progress
            )

    def _seats(self, seats: "tuple[tuple[str, int], ...]", y: int, lines: int, step: int) -> None:
        """When there is no room for every seat, those nearest to going out, and how many more."""
        room = self.width - 2 * self.margin + 2
        most = room // (3 * self.small.height + 1)
        columns = min((len(seats) + lines - 1) // lines, most)
        cell = min(room // columns, 8 * self.small.height)
        left = (self.width - cell * columns) // 2
        places = columns * lines
        order = list(range(len(seats)))
        if len(seats) > places:
            more = "+%d" % (len(seats) - places + 1)
            self.text(
                more, left + cell * columns - cell // 2, y + (lines - 1) * step, "dim", CENTRE
            )
            order = sorted(order, key=lambda seat: (seats[seat][1], seat))[: places - 1]
        for place, seat in enumerate(order):
            name, count = seats[seat]
            x = left + place % columns * cell
            self.seat(name, count, x, y + place // columns * step, cell)

    def seat(self, name: str, count: int, x: int, y: int, cell: int) -> None:
        """A name, shortened if need be, and its count of cards; marked when that is one."""
        measure = self.small.measure
        label = "%s %d" % (name, count)
        width, letters = measure(label), 3
        while letters and width + self.small.height // 3 > cell:
            label = "%s %d" % (name[:letters], count)
            width = measure(label)
            letters -= 1
        x += (cell - width + 1) // 2
        role, ground = "ink", "ground"
        if count == 1:
            role = "on_warning"
            ground = "warning"
            self.rect(
                x - self.drop, y - 1, width + 2 * self.drop - 1, self.small.height + 1, ground, 2
            )
        self.text(label, x, y, role, LEFT, None, ground)

    def check(self, title: str, colours: "list[str]", down: "list[str]", line: str) -> None:
        width, pitch = self.width, self.pitch
        self.outline(0, 0, width, self.height, "ink", "ground")
        step = (self.height - pitch) // 4
        y = (self.height - 3 * step - pitch) // 2
        self.centred(title, y, "accent")
        self.centred(line, y + 3 * step)
        cell = (width - 8) // 3
        if self.height > 64:
            for index, role in enumerate(["red", "green", "blue"]):
                x = 4 + index * cell
                self.rect(x, y + step - 3, cell, pitch + 6, role)
                self.text(
                    colours[index], x + cell // 2, y + step + self.drop, "ink", CENTRE, None, role
                )
            y += step // 2
        keys = [key for key in ("prev", "next", "up", "down", "ok", "back") if key in self.caps]
        cell = (width - 4) // len(keys)
        y += step * 3 // 2 + self.drop
        for index, key in enumerate(keys):
            size = self.cap_width(key)
            x = 2 + index * cell + (cell - size) // 2
            role, ink = ("cursor", "on_cursor") if key in down else ("bar", "ink")
            self.outline(x - 2, y - 3, size + 4, self.small.height + 5, "ink", role, 3)
            self.key_cap(key, x, y, role, ink)
