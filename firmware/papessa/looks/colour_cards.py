"""The colour look's cards, in three sizes, and the run that they are played in."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.layout import Layout
from popejoan.cards import POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.frame import Hints

# The court figures are the red Jack, Queen and King, then the black ones, then the Papessa.
_POPE_FIGURE = 6

# The rows that hold pips on the cards from two to ten, in twelfths from the top row to the
# bottom one: first in both side columns, then in the middle column.
_SIDE_PIPS = ((),) * 2 + ((0, 12),) * 2 + ((0, 6, 12),) * 3 + ((0, 4, 8, 12),) * 2
_MIDDLE_PIPS = ((0, 12), (0, 6, 12), (), (6,), (), (3,), (3, 9), (6,), (2, 10))


def _suit_role(card: int) -> str:
    return "red_suit" if card < 26 else "black_suit"


class Cards(Layout):
    """`tall` is true on a panel 240 high, and false on one 135 high."""

    def __init__(self, folder: object, width: int, height: int, caps: "dict[str, str]") -> None:
        super().__init__(folder, width, height, caps)
        self.tall = height >= 240
        if self.tall:
            # Slimmer rails than the shared ones leave room for a large card or the tray.
            self.top, self.bottom, self.pitch = 24, height - 24, 23
        self.card_width, self.card_height = (80, 112) if self.tall else (64, 88)

    def name_rail(self, name: str) -> None:
        """A deep header, with a player's name for the whole table to read."""
        self.rect(0, 0, self.width, self.large.height, "bar")
        self.rect(0, self.large.height, self.width, 1, "brass")
        self.text(name, self.width // 2, 0, "accent", CENTRE, self.large, "bar")

    def large_card(self, card: int, x: int, y: int) -> None:
        width, height = self.card_width, self.card_height
        suit, rank = divmod(card, 13)
        role, picture = _suit_role(card), self.picture
        self.rect(x + 3, y + height - 1, width - 5, 3, "shade")
        self.rect(x, y, width, height, "card", 5)
        left, right = x + 1 + self.tall, x + width - 15 - self.tall
        picture("rank", left, y + 4, role, LEFT, rank, "card")
        picture("suit", left + 2, y + 21, role, LEFT, suit, "card")
        picture("rank", right, y + height - 20, role, LEFT, rank + 13, "card")
        picture("suit", right + 2, y + height - 32, role, LEFT, suit + 4, "card")
        x += width // 2
        y += height // 2
        if card == POPE:
            self._middle("court", x, y, "", _POPE_FIGURE)
        elif rank > 9:
            self._middle("court", x, y, "", rank - 10 + suit // 2 * 3)
        elif rank == 0:
            self._middle("ace", x, y, role, suit)
        else:
            self._pips(card, x, y)

    def _middle(self, name: str, x: int, y: int, role: str, frame: int) -> None:
        self.picture(name, x, y - self.size(name, frame)[1] // 2, role, CENTRE, frame, "card")

    def _pips(self, card: int, x: int, y: int) -> None:
        suit, rank = divmod(card, 13)
        role, size = _suit_role(card), self.size("pip")[1]
        span = self.card_height - 2 * size
        reach = 14 if self.tall else 10
        side, middle = _SIDE_PIPS[rank - 1], _MIDDLE_PIPS[rank - 1]
        top = y - (span + size) // 2
        for across, rows in ((x - reach, side), (x, middle), (x + reach, side)):
            for row in rows:
                frame = suit + 4 if row > 6 else suit
                self.picture("pip", across, top + span * row // 12, role, CENTRE, frame, "card")

    def medium_card(
        self, card: int, x: int, y: int, width: int, height: int, face: str = "card"
    ) -> None:
        """The rank above the suit; on a low panel, the rank alone. At least 16 wide."""
        self.rect(x, y, width, height, face, 2)
        y += (height - (34 if self.tall else 14)) // 2
        self.picture("face", x + width // 2, y, _suit_role(card), CENTRE, card, face)

    def small_cards(self, cards: "tuple[int, ...]", y: int, room: int) -> None:
        """A row 22 high, centred in `room`; it closes up into one strip when room is short."""
        step = min(room // (len(cards) or 1), 17)
        x = (room - step * len(cards)) // 2
        for card in cards:
            self.rect(x, y, step - (step > 10), 22, "card", 2 * (step > 10))
            left = x + (step - 10) // 2
            self.picture("index", left, y + 1, _suit_role(card), LEFT, card, "card")
            x += step

    def own_cards(self, cards: "tuple[int, ...]", room: int) -> None:
        """A hand that peeps over the footer's rail."""
        self.part("own", self.small_cards, cards, self.bottom - 21, room)

    def run(
        self,
        title: str,
        cards: "list[int]",
        name: str,
        line: str,
        hand: "list[int]",
        progress: int,
        hints: "Hints",
    ) -> None:
        room = self.width
        if self.tall:
            y = 61 if hand else 69
            # As many of the earlier cards as fit are spread to the left of the newest.
            earlier = tuple(cards[-1 - (room - self.card_width - 18) // 17 : -1])
            spread = len(earlier) and len(earlier) * 17 + 14
            x = (room + spread - self.card_width) // 2
            self.part("run", self._tall_run, title, earlier, name, line, x - spread, y)
        else:
            room -= self.card_width + 5
            x, y = room + 1, self.top + 4
            self.header(line)
            earlier = () if hand else tuple(cards[:-1])
            self.part("run", self._low_run, title, earlier, name, room)
        self.own_cards(tuple(hand), room)
        if cards:
            # The card slows as it lands.
            self.large_card(cards[-1], x + (self.width - x) * (100 - progress) ** 2 // 10000, y)
        self.footer(hints)

    def _tall_run(
        self, title: str, earlier: "tuple[int, ...]", name: str, line: str, x: int, y: int
    ) -> None:
        self.name_rail(name)
        gap = (y - 61) // 2
        self.text(title, self.width // 2, y - 20 - gap, "dim", CENTRE)
        self.text(line, self.width // 2, y + self.card_height + 2 + gap, "ink", CENTRE)
        for index, card in enumerate(earlier):
            width = 24 if index == len(earlier) - 1 else 16
            self.medium_card(card, x + index * 17, y + self.card_height // 2 - 20, width, 40)

    def _low_run(self, title: str, earlier: "tuple[int, ...]", name: str, room: int) -> None:
        self.text(title, room // 2, self.top + 2, "dim", CENTRE, room=room)
        y = self.top + (24 if title else 18)
        self.text(name, room // 2, y, "accent", CENTRE, self.large, room=room)
        self.small_cards(earlier, self.bottom - 31, room)
