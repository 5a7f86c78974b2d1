"""The end of a deal: the bill, and the cards that were not played."""

from papessa.graphics.scene import LEFT, RIGHT
from papessa.looks.large.cards import LEAST_FULL_WIDTH, fan_step
from papessa.looks.large.geometry import (
    CARD_SHAPE,
    FINGER,
    box_at,
    centred,
    inset,
    middle,
    parts_needed,
    split_left,
    split_top,
)
from papessa.looks.large.views.view import PagedView
from papessa.table.screens.bill import NO_ROW, OUT, PAID, PLAY, TOTAL, WON
from papessa.table.screens.symbols import short_cards
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.screen import BACK, DONE, STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box, Declarations
    from papessa.ui.screens.screen import Hints


class _RowsView(PagedView):
    """Rows on pages. `ok` turns the page, and ends the screen after the last."""

    per_page = 1

    def paginate(self, count: int, most: int) -> None:
        """Share the rows evenly among the fewest pages."""
        self.per_page = parts_needed(count, parts_needed(count, most))
        self.pages = parts_needed(count, self.per_page)
        self._count = count

    def shown(self) -> range:
        return range(self.page * self.per_page, min((self.page + 1) * self.per_page, self._count))

    def on_key(self, key: str) -> "int | None":
        if key == "back":
            return BACK
        if key == "ok" and not self.can_turn(1):
            return DONE
        self.scroll_by(STEPS.get(key, 1))
        return None


class BillView(_RowsView):
    """A table on paper. Each player's row opens the details."""

    def lay_out(self) -> None:
        screen, pad = self.screen, self.px(10)
        room = inset(self.frame.body, 0, self.px(4))
        self._heads_height = self.px(26)
        rows_room = room.height - self._heads_height - 2 * pad
        self.paginate(screen.count, rows_room // FINGER)
        self.page = screen.first // self.per_page
        self._pitch = min(rows_room // self.per_page, self.px(62))
        height = self._heads_height + self.per_page * self._pitch + 2 * pad
        self._sheet = centred(middle(room), min(room.width, self.px(620)), height)
        self._table = inset(self._sheet, pad, pad)
        self._figures = (PAID, WON, OUT, TOTAL) if room.width > 420 else (PLAY, OUT, TOTAL)
        self._column = min(self._table.width * 0.55 / len(self._figures), self.px(90))
        self._rows = [screen.row(index) for index in range(screen.count)]
        self._portrait = min(self._pitch - 8, self.px(38))
        figures = self._column * len(self._figures)
        self._name_room = self._table.width - self._portrait - figures - self.px(14)
        names = [player.name for player, _ in self._rows]
        self._names = self.letters.shortened(names, self._name_room)

    def turn_to(self, page: int) -> None:
        self.page, self.screen.first = page, page * self.per_page
        self._select(NO_ROW)

    def _select(self, row: int) -> None:
        screen = self.screen
        screen.cursor, screen.needs_drawing = row, True
        screen.hints = "keys_on" if row == NO_ROW else "keys_bill"

    def on_key(self, key: str) -> "int | None":
        """The arrows move a cursor through the rows, and off their ends."""
        row = self.screen.cursor
        if key in STEPS:
            row = self.shown()[min(STEPS[key], 0)] if row == NO_ROW else row + STEPS[key]
            if 0 <= row < self.screen.count:
                self.turn_to(row // self.per_page)
            self._select(row if row < self.screen.count else NO_ROW)
        elif row == NO_ROW:
            return super().on_key(key)
        elif key == "ok":
            return self.on_target(row)
        else:
            self._select(NO_ROW)
        return None

    def on_target(self, value: int) -> int:
        self._select(NO_ROW)
        return value + 1

    def _row_box(self, index: int) -> "Box":
        x, y, width, _ = self._table
        y += self._heads_height + index % self.per_page * self._pitch
        return box_at(x, y, width, self._pitch)

    def paint(self, hints: "Hints") -> None:
        screen, letters = self.screen, self.letters
        self.paint_frame(screen.title, hints)
        self.frame.paper(self._sheet)
        heads, _ = split_top(self._table, self._heads_height)
        self._paint_figures(screen.heads, heads, True)
        for index in self.shown():
            player, figures = self._rows[index]
            x, y, width, height = box = self._row_box(index)
            if index == 0:  # the winner
                self.scene.box(x, y, width, height, "gold", self.px(8), opacity=0.6)
            elif index > self.shown()[0] and index > 1:
                self.scene.box(x, y, width, 1, "paper_rule", opacity=0.6)
            size = self._portrait
            self.kit.seats.portrait(player.portrait, (x + 4 + size / 2, y + height / 2), size)
            left, room, name = size + self.px(10), self._name_room, self._names[index]
            letters.line(
                name, x + left, y + height / 2, self.px(18), room, "on_paper", "bold", LEFT
            )
            self._paint_figures(figures, box, False)
            if index == screen.cursor:
                self.scene.box(x, y, width, height, "", self.px(8), edge="lacquer", edge_width=3)

    def _paint_figures(self, figures: "list[str]", box: "Box", are_heads: bool) -> None:
        right = box.x + box.width - self.px(8) - self._column * len(self._figures)
        for column in self._figures:
            right += self._column
            words, size, role, face = figures[column], 17, "on_paper", "text"
            if are_heads:
                size, role, face = 14, "paper_dim", "bold"
            elif column == TOTAL:
                size, role, face = 21, "lacquer" if words[0] == "-" else "gain", "bold"
            room = self._column - 5
            self.letters.line(words, right, middle(box)[1], self.px(size), room, role, face, RIGHT)

    def describe(self, hints: "Hints", declared: "Declarations") -> None:
        screen = self.screen
        declared.say(screen.title, page_mark(self.page, self.pages))
        for index in self.shown():
            player, figures = self._rows[index]
            named = ", ".join([screen.heads[each] + " " + figures[each] for each in self._figures])
            box = self._row_box(index)
            declared.row(box, index, player.name + ":", named, selected=index == screen.cursor)
        self.declare_arrows(hints, declared)
        self.frame.declare_buttons(hints, declared)


def _widest_cards(count: int, room: "Box") -> int:
    """The width of the largest cards that fit in a row with every index showing."""
    width = int(min(room.height / CARD_SHAPE, room.width / (0.28 * count + 0.72)))
    if width < LEAST_FULL_WIDTH:  # a small card has a wider index
        return int(min(width, room.width / (0.46 * count + 0.54)))
    return width


class FaceUpView(_RowsView):
    """Each hand lies on a panel, beside its owner's name."""

    def lay_out(self) -> None:
        hands, room = self.screen.hands, inset(self.frame.body, 0, self.px(4))
        longest = max([len(cards) for _, cards in hands])
        most_rows = room.height // self.px(50)
        most_columns = max(room.width // self.px(100 + 14 * longest), 1)
        self.paginate(len(hands), most_columns * most_rows)
        self.page = min(self.screen.page, self.pages - 1)
        layouts = []  # of which the one with the widest cards is used
        for columns in range(parts_needed(self.per_page, most_rows), most_columns + 1):
            rows = parts_needed(self.per_page, columns)
            cell = box_at(
                0,
                0,
                min(room.width // columns, self.px(700)),
                min(room.height // rows, self.px(140)),
            )
            layouts.append((_widest_cards(longest, self._parts(cell)[1]), -columns, rows, cell))
        self._card_width, _, rows, (_, _, across, down) = max(layouts)
        grid = centred(middle(room), across * parts_needed(self.per_page, rows), down * rows)
        self._cells = [
            box_at(grid.x + place // rows * across, grid.y + place % rows * down, across, down)
            for place in range(self.per_page)
        ]
        label, _ = self._parts(self._cells[0])
        self._names = self.letters.shortened([name for name, _ in hands], label.width - 4)

    def _parts(self, cell: "Box") -> "tuple[Box, Box]":
        """The room for a name, and the room for the cards, which is under it or beside it."""
        room = inset(cell, self.px(11), self.px(7))
        if room.height >= self.px(76):
            return split_top(room, self.px(22))
        return split_left(room, min(room.width * 0.4, self.px(78)))

    def turn_to(self, page: int) -> None:
        self.page = self.screen.page = page

    def paint(self, hints: "Hints") -> None:
        self.paint_frame(self.screen.title, hints)
        for index, cell in zip(self.shown(), self._cells):
            _, cards = self.screen.hands[index]
            self.frame.panel(inset(cell, 2, 2))
            label, room = self._parts(cell)
            name, y = self._names[index], middle(label)[1]
            self.letters.line(
                name, label.x, y, self.px(17), label.width - 4, "accent", "bold", LEFT
            )
            width, (_, y) = self._card_width, middle(room)
            step = fan_step(len(cards), width, room.width, 0.8)
            for place, card in enumerate(cards):
                self.kit.cards.draw(card, (room.x + width / 2 + place * step, y), width)

    def describe(self, hints: "Hints", declared: "Declarations") -> None:
        declared.say(self.screen.title, page_mark(self.page, self.pages))
        for index in self.shown():
            name, cards = self.screen.hands[index]
            declared.say(name + ":", short_cards(cards))
        self.declare_arrows(hints, declared)
        self.frame.declare_buttons(hints, declared)
        declared.background(self.frame.body, "ok")
