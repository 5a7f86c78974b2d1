"""The cards that were not played in a deal, face up beside their owners' names."""

from papessa.table.screens.symbols import short_cards
from papessa.ui.screens.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints

_ON_ONE_PAGE = 5  # hands, counting the heel
_MIGHT_FIT = 16  # hands; no panel holds more on one page


def _bodies(lines: "list[str]") -> "Iterator[str]":
    """The ways of setting the lines that might fit one page, in turn, and then the plain way."""
    if len(lines) <= _MIGHT_FIT:
        for shown in (lines, lines[:-1]) if len(lines) <= _ON_ONE_PAGE else (lines,):
            yield "\n".join(shown)
            yield ", ".join(shown).replace(": ", ":")
    yield "\n".join(lines)


def _hand_line(name: str, cards: "list[int]") -> str:
    """Each suit's sign and then its ranks, as a newspaper prints a hand: "Fox: ♦9 J ♥2 K"."""
    words, suit = [], ""
    for card in short_cards(cards).split():
        words.append(card[:-1] if card[-1] == suit else card[-1] + card[:-1])
        suit = card[-1]
    return name + ": " + " ".join(words)


class FaceUp(Pages):
    """Shows the cards themselves if they all fit the panel, and otherwise pages of text."""

    def __init__(self, title: str, hands: "list[tuple[str, list[int]]]") -> None:
        super().__init__(lambda _: (title, self._body, ""), 1, "keys_on")
        self.title = title
        self.hands = hands
        self._body = ""

    def place(self, look: "Look") -> None:
        """Try to keep the text on one page: first with a line for each hand, then as a paragraph.

        If neither fits, a table of five or fewer leaves out the heel, which is the last hand.
        """
        scene, frame, hands = look.scene, look.frame, self.hands
        if self._body and len(hands) > _MIGHT_FIT:  # there is no other way to set it
            super().place(look)
            return
        width, height = look.cards.face_up_size
        self._pitch = min((frame.bottom - frame.top) // len(hands), 3 * height // 2)
        names, holdings = zip(*hands)
        self._cards_x = frame.margin + 3 + max(map(scene.tiny.measure, names))
        right = self._cards_x + max(map(len, holdings)) * (width + 1)
        as_cards = self._pitch > height and right <= scene.width
        lines = [] if as_cards else list(map(_hand_line, names, holdings))
        page = self.page
        for body in _bodies(lines):
            self._body, self.page = body, page
            super().place(look)
            if self.pages == 1:
                break

    def draw(self, look: "Look", hints: "Hints") -> None:
        super().draw(look, hints)
        scene, frame, (width, height) = look.scene, look.frame, look.cards.face_up_size
        y = frame.top + (self._pitch - height + 1) // 2
        for name, cards in () if self._body else self.hands:
            scene.text(name, frame.margin, y + (height - scene.tiny.height) // 2, font=scene.tiny)
            for place, card in enumerate(cards):
                look.cards.face_up(card, self._cards_x + place * (width + 1), y)
            y += self._pitch

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        if self._body:
            super().declare(look, hints, declared)
            return
        declared.say(self.title)
        for name, cards in self.hands:
            declared.say(name + ":", short_cards(cards))
        look.frame.declare_footer(hints, declared, elsewhere="ok")
