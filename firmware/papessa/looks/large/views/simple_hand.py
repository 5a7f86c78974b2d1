"""The simple hand: a few very large cards at a time, with the hint already shown."""

from papessa.looks.large.cards import BOLD
from papessa.looks.large.geometry import (
    CARD_SHAPE,
    centred,
    inset,
    middle,
    parts_needed,
    split_top,
)
from papessa.looks.large.views.view import PagedView
from papessa.table.screens.symbols import short_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box, Declarations
    from papessa.ui.screens.screen import Hints


class SimpleHandView(PagedView):
    """The cards are in a row on a wide screen, and two to a row on an upright one."""

    ok_turns_pages = False

    def lay_out(self) -> None:
        self.screen.place(self.look)
        count = self.screen.per_page
        room = inset(self.frame.body, self.px(6), self.px(4))
        room, self._advice = split_top(
            room, room.height - self.px(44 if self.frame.is_low else 60)
        )
        self._columns = count if room.width > room.height else 2
        across, down = room.width / self._columns, room.height / parts_needed(count, self._columns)
        self._card_width = int(min(across, down / CARD_SHAPE, self.px(230)) * 0.88)
        self._centre = middle(room)

    def scroll_by(self, pages: int) -> None:
        self.screen.scroll_by(pages)

    def can_turn(self, step: int) -> bool:
        screen = self.screen
        end = 0 if step < 0 else -1
        return not screen.lifted and screen.shown()[end] != screen.cards[end]

    def _boxes(self) -> "list[tuple[int, Box]]":
        cards, width, columns = self.screen.shown(), self._card_width, self._columns
        across, down = width * 1.12, width * (CARD_SHAPE + 0.12)
        rows, boxes = parts_needed(len(cards), columns), []
        for place, card in enumerate(cards):
            row, column = divmod(place, columns)
            in_row = min(len(cards) - row * columns, columns)
            x = self._centre[0] + (column - (in_row - 1) / 2) * across
            y = self._centre[1] + (row - (rows - 1) / 2) * down
            boxes.append((card, centred((x, y), width, width * CARD_SHAPE)))
        return boxes

    def paint(self, hints: "Hints") -> None:
        screen = self.screen
        self.paint_frame(screen.title, hints, screen.note)
        for card, box in self._boxes():
            is_chosen = card == screen.cursor
            if is_chosen:
                x, y, width, height = inset(box, -self.px(6), -self.px(6))
                self.scene.box(x, y, width, height, "gold", width * 0.11, "gold_dark")
            opacity = 0.3 if screen.lifted and not is_chosen else 1
            self.kit.cards.draw(card, middle(box), box.width, 0, 1, opacity, BOLD)
        self.letters.paragraph(screen.advice[0], self._advice, self.px(28), "accent", "slab")

    def describe(self, hints: "Hints", declared: "Declarations") -> None:
        screen = self.screen
        declared.say(screen.title, screen.note)
        declared.say(short_cards(screen.shown()))
        if screen.view.leads:
            declared.say(short_cards([screen.cursor]), selected=True)
            for card, box in self._boxes():
                declared.target(box, card, screen.name_of(card), card == screen.cursor)
        declared.say(*screen.advice)
        self.declare_arrows(hints, declared)
        self.frame.declare_buttons(hints, declared)
