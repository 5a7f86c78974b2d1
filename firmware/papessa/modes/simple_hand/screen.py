"""The screen of the simple hand."""

from papessa.graphics.scene import CENTRE
from papessa.table.screens.hand import Hand
from papessa.table.screens.symbols import short_cards
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.screen import STEPS
from popejoan.bots import choose_lead
from popejoan.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look, Rectangle
    from papessa.saves.seating import Player
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints
    from papessa.ui.text import Text
    from popejoan.view import View

_EDGE = 4  # the width of the cursor's frame round a card


class SimpleHand(Hand):
    """Pages of large cards: those that may be led, or all of them if there is no lead to make.

    The cursor starts on the hard bot's lead, so pressing `ok` twice always plays well.
    """

    per_page = 3

    def __init__(
        self,
        text: "Text",
        view: "View",
        players: "list[Player]",
        secret: bool,
        news: str,
        hint: int,
        reason: str = "",
    ) -> None:
        """It has its own hint, and gives only the reasons that the cards themselves show."""
        hint = choose_lead("hard", view, Chance()) if view.leads else -1
        super().__init__(text, view, players, secret, news, hint)
        self.cards = view.leads or view.hand
        self._index = self.cards.index(hint) if view.leads else 0  # of a card on the page shown

    def shown(self) -> "list[int]":
        first = self._index - self._index % self.per_page
        return self.cards[first : first + self.per_page]

    def _place_words(self) -> None:
        text, last_page = self._text, (len(self.cards) - 1) // self.per_page
        if self.view.leads:
            self._index = self.cards.index(self.cursor)
            key, card = ("simple_lead", self.cursor) if self.lifted else ("simple_hint", self.hint)
            self.title = self._news or text(key, short_cards([card]))
            self.advice = self._outlook(), ""
        else:
            self.title, self.advice = self._name, (text("peek_line"), "")
            self.hints = "keys_pass" if self.cards[-1] in self.shown() else "keys_on"
            self.moves = last_page > 0
        self.note = page_mark(self._index // self.per_page, last_page + 1)

    def press(self, key: str) -> "int | None":
        """With no lead to make, `ok` turns the pages before it closes the hand."""
        if self.view.leads or not (key in STEPS or (key == "ok" and self.hints == "keys_on")):
            return super().press(key)
        self.scroll_by(STEPS.get(key, 1))
        return None

    def _neighbour(self, key: str) -> int:
        """The cards are in one row, so up and down move along it too."""
        return self.cards[(self._index + STEPS[key]) % len(self.cards)]

    def scroll_by(self, pages: int) -> None:
        index = (self._index // self.per_page + pages) * self.per_page
        self._idle = 0
        if 0 <= index < len(self.cards) and not self.lifted:
            self._index = index
            if self.view.leads:
                self.cursor = self.cards[index]
            self._place_words()
            self.needs_drawing = True

    def _boxes(self, look: "Look") -> "list[tuple[int, Rectangle]]":
        """Each card to be drawn, and where. A lifted card keeps its place, and is alone."""
        scene, frame, shown = look.scene, look.frame, self.shown()
        (width, height), step = look.cards.large_size, scene.width // self.per_page
        x = (scene.width - step * (len(shown) - 1) - width) // 2
        y = (frame.top + frame.bottom - scene.small.height - 1 - height) // 2
        return [
            (card, (x + place * step, y, width, height))
            for place, card in enumerate(shown)
            if card == self.cursor or not self.lifted
        ]

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame = look.scene, look.frame
        frame.header(self.title, self.note)
        frame.footer(hints)
        for card, (x, y, width, height) in self._boxes(look):
            if card == self.cursor:
                spare = y - frame.top - _EDGE
                if spare >= 0:  # it is raised and framed
                    y -= min(spare, height // 7)
                    frame.highlight(x - _EDGE, y - _EDGE, width + 2 * _EDGE, height + 2 * _EDGE)
                else:  # the OLED has room only for a bar at each side
                    scene.rect(x - _EDGE, y, width + 2 * _EDGE, height, "cursor")
                    scene.rect(x - 1, y, width + 2, height, "ground")
            look.cards.large(card, x, y)
        y = frame.bottom - scene.small.height - frame.metrics.advice_rise
        scene.text(self.advice[0], scene.width // 2, y, "accent", CENTRE)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        declared.say(self.title, self.note)
        declared.say(short_cards(self.shown()))
        if self.view.leads:
            declared.say(short_cards([self.cursor]), selected=True)
            for card, box in self._boxes(look):
                declared.target(box, card, self.name_of(card), card == self.cursor)
        declared.say(*self.advice)
        elsewhere = "back" if self.lifted else "" if self.view.leads else "ok"
        look.frame.declare_footer(hints, declared, elsewhere)
