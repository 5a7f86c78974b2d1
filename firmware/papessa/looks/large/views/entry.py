"""The screens on which something is entered or tried: a number, a name, and the keys."""

from papessa.looks.large.frame import MAIN, PLAIN
from papessa.looks.large.geometry import (
    FINGER,
    box_at,
    centred,
    inset,
    middle,
    split_left,
    split_top,
)
from papessa.looks.large.views.view import View
from papessa.ui.declarations import Scroll
from papessa.ui.screens.letters import COLUMNS, FINISH, ROWS
from papessa.ui.screens.screen import BACK, DONE, Hints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.large.frame import LargeFrame
    from papessa.ui.declarations import Box, Declarations

_LEAVE = 1  # the value of a button that leaves at once, where a key would go digit by digit


def name_box(frame: "LargeFrame") -> "Box":
    """Where a name is shown as it is spelt. The page lays its own text field there."""
    if frame.is_low:
        return centred((frame.scene.width / 2, frame.top / 2), frame.scene.width - 280, FINGER)
    y = frame.top + frame.px(38)
    return centred((frame.scene.width / 2, y), min(frame.body.width, frame.px(360)), frame.px(56))


class NumberView(View):
    """Each digit is on a card, between a button that counts up and one that counts down."""

    def lay_out(self) -> None:
        body, count = self.frame.body, len(self.screen.digits)
        room = centred(middle(body), body.width, min(body.height, self.px(320)))
        room, self._help = split_top(room, room.height - min(self.px(70), room.height * 0.18))
        self._arrow = max(min(self.px(54), room.height // 4), FINGER)
        across = min(body.width // count, self.px(84))
        dial = centred(middle(room), across * count, room.height)
        self._dials = [
            inset(box_at(dial.x + place * across, dial.y, across, dial.height), self.px(5), 0)
            for place in range(count)
        ]

    def _value(self) -> int:
        return int("".join(map(str, self.screen.digits)))

    def scroll_by(self, pages: int) -> None:
        """Add to the whole number, which stays in its range."""
        screen, count = self.screen, len(self.screen.digits)
        value = max(screen.least, min(self._value() + pages, 10**count - 1))
        screen.digits = [int(digit) for digit in "%0*d" % (count, value)]
        screen.needs_drawing = True

    def on_target(self, value: int) -> "int | None":
        if value == _LEAVE:
            return BACK
        if self._value() >= self.screen.least:
            return self._value()
        self.scroll_by(0)
        return None

    def _parts(self, dial: "Box") -> "tuple[Box, Box, Box]":
        """The button above a digit, the digit's card, and the button below."""
        up, rest = split_top(dial, self._arrow)
        card, down = split_top(rest, rest.height - self._arrow)
        return up, inset(card, 0, self.px(8)), down

    def paint(self, hints: Hints) -> None:
        frame, screen = self.frame, self.screen
        frame.rail()
        frame.heading(screen.title, "", frame.heading_box(hints))
        frame.buttons(hints)
        self.letters.paragraph(screen.explanation, self._help, self.px(17), "dim")
        for position, dial in enumerate(self._dials):
            up, card, down = self._parts(dial)
            frame.button(up, PLAIN, icon="icon-up")
            frame.button(down, PLAIN, icon="icon-down")
            frame.paper(card)
            x, y = middle(card)
            digit = str(screen.digits[position])
            self.letters.line(digit, x, y, card.height * 0.56, card.width, "on_paper", "slab")
            if position == screen.position and self.kit.shows_cursor:
                frame.ring(card, self.px(14))

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        screen = self.screen
        declared.say(screen.title)
        declared.say(str(self._value()), selected=True)
        declared.say(screen.explanation)
        for position, dial in enumerate(self._dials):
            up, _, down = self._parts(dial)
            worth = 10 ** (len(self._dials) - 1 - position)
            declared.target(up, Scroll(worth), "+%d" % worth)
            declared.target(down, Scroll(-worth), "-%d" % worth)
        back = _LEAVE if screen.position else "back"
        declared.target(self.frame.back_box(hints), back, hints.back)
        self.frame.declare_buttons(Hints(False, hints.ok, ""), declared, ok_value=DONE)


class LettersView(View):
    """A keyboard of tiles. The top row has the tick, and the letters most likely to come next."""

    def lay_out(self) -> None:
        frame = self.frame
        self.screen.place(self.look)
        self._name = name_box(frame)
        room = frame.body
        if not frame.is_low:
            _, room = split_top(room, self._name.y + self._name.height + self.px(10) - room.y)
        width = min(self.scene.width - 8, self.px(480))
        self._across = width // COLUMNS
        self._down = min(room.height // ROWS, self.px(64))
        self._grid = centred(middle(room), self._across * COLUMNS, self._down * ROWS)

    def buttons(self, hints: Hints) -> Hints:
        return Hints(False, "", hints.back)

    def _cell(self, row: int, column: int) -> "Box":
        x, y = self._grid.x + column * self._across, self._grid.y + row * self._down
        return box_at(x, y, self._across, self._down)

    def paint(self, hints: Hints) -> None:
        frame, screen, letters = self.frame, self.screen, self.letters
        frame.rail()
        frame.buttons(hints)
        if not frame.is_low:
            frame.heading(self.text("rename"), "", frame.heading_box(hints))
        frame.paper(self._name)
        (x, y), room = middle(self._name), self._name.width - self.px(24)
        letters.line(screen.typed + "_", x, y, self.px(26), room, "on_paper", "slab")
        for row, cells in enumerate(screen.rows):
            for column, cell in enumerate(cells):
                fill, shade, edge, ink = ("card", "card_dark", "card_edge", "on_paper")
                if not row:
                    fill, shade, edge, ink = MAIN if cell == FINISH else PLAIN
                x, y, width, height = tile = inset(self._cell(row, column), self.px(2), self.px(3))
                self.scene.box(x, y, width, height, fill, self.px(9), shade, edge=edge, shadow=3)
                letters.line(cell, x + width / 2, y + height / 2, self.px(24), width, ink, "bold")
                if (row, column) == (screen.row, screen.column) and self.kit.shows_cursor:
                    frame.ring(tile, self.px(9))

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        screen = self.screen
        declared.say(screen.title)
        for row, cells in enumerate(screen.rows):
            for column, cell in enumerate(cells):
                selected = (row, column) == (screen.row, screen.column)
                declared.target(self._cell(row, column), row * COLUMNS + column, cell, selected)
                if selected:
                    declared.say(cell, selected=True)
        self.frame.declare_buttons(hints, declared)


class CheckView(View):
    """The three colours, and the keys that are down. No key leaves it, so it has a button."""

    def lay_out(self) -> None:
        body = self.frame.body
        room = centred(middle(body), min(body.width, self.px(520)), min(body.height, self.px(260)))
        self._colours, rest = split_top(room, room.height / 2)
        self._keys, self._line = split_top(rest, rest.height * 0.65)

    def on_target(self, value: int) -> int:
        return DONE

    def paint(self, hints: Hints) -> None:
        frame, scene, text = self.frame, self.scene, self.text
        frame.rail()
        frame.heading(text("check"), "", frame.heading_box(hints))
        frame.buttons(hints)
        rest = self._colours
        for role, name in zip(("red", "green", "blue"), text.items("colours")):
            cell, rest = split_left(rest, self._colours.width // 3)
            x, y, width, height = inset(cell, 3, 3)
            scene.box(x, y, width, height, role, self.px(10), edge="ink")
            self.letters.paragraph(name, cell, self.px(20), "ink", "bold")
        rest = self._keys
        for key in ("prev", "next", "up", "down", "ok", "back"):
            cell, rest = split_left(rest, self._keys.width // 6)
            x, y, size, _ = centred(middle(cell), self.px(24), self.px(24))
            scene.image(
                "key_" + key, x, y, size, size, "gold" if key in self.screen.down else "faint"
            )
        self.letters.paragraph(text("check_line"), self._line, self.px(17), "dim")

    def buttons(self, hints: Hints) -> Hints:
        return Hints(False, "", hints.back)

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        declared.say(self.text("check"))
        declared.say(*self.text.items("colours"))
        declared.say(self.text("check_line"))
        declared.target(self.frame.back_box(hints), _LEAVE, hints.back)
