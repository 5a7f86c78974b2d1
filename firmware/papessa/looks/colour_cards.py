"""The colour look's cards, in three sizes: the hand as a row for each suit, and a run."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.layout import Layout
from popejoan.cards import POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.art import Art
    from papessa.looks.frame import Hints

# The court figures are the red Jack, Queen and King, then the black ones, then the Papessa.
_POPE_FIGURE = 6

# The rows that hold pips on the cards from two to ten, in twelfths from the top row to the
# bottom one: first in both side columns, then in the middle column.
_SIDE_PIPS = ((),) * 2 + ((0, 12),) * 2 + ((0, 6, 12),) * 3 + ((0, 4, 8, 12),) * 2
_MIDDLE_PIPS = ((0, 12), (0, 6, 12), (), (6,), (), (3,), (3, 9), (6,), (2, 10))

# What `hand` is told of each card; 0 is unknown.
_MAY_LEAD = 1
_HELD = 2
_PLAYED = 3

# Where the aces' column starts, and how far a card reaches into a free column beside its own.
_LEFT = 15
_OVERHANG = 3


def _suit_role(card: int) -> str:
    return "red_suit" if card < 26 else "black_suit"


class Cards(Layout):
    """`tall` is true on a panel 240 high, and false on one 135 high."""

    def __init__(self, art: "Art", width: int, height: int, caps: "dict[str, str]") -> None:
        super().__init__(art, width, height, caps)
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

    def hand(
        self,
        title: str,
        note: str,
        states: bytes,
        cursor: int,
        lifted: bool,
        line: str,
        hints: "Hints",
    ) -> None:
        self.header(title, note)
        end, room = self.bottom - self.small.height - self.tall, self.width
        if lifted:
            others = [card for card in range(52) if 0 < states[card] <= _HELD and card != cursor]
            if self.tall:
                self.large_card(cursor, (room - self.card_width) // 2, self.top + 14)
            else:
                room -= self.card_width + 5
                self.large_card(cursor, room + 1, self.top + 4)
            self.own_cards(tuple(others), room)
            end -= 27 if self.tall else 42
        else:
            step, rise = (room - _LEFT - _OVERHANG) // 13, (end - self.top - 2) // 4
            self.part("suits", self._suits, bytes(states), step, rise)
            if cursor >= 0:
                # Drawn over its plain self, so that a move leaves every other item as it was.
                x = _LEFT + cursor % 13 * step - _OVERHANG
                y = self.top + 1 + cursor // 13 * rise
                width = step + 2 * _OVERHANG - 1
                self.rect(x - 2, y - 1, width + 4, rise + 2, "on_cursor", 4)
                self.medium_card(cursor, x - 1, y, width + 2, rise, "cursor")
        self.text(line, room // 2, end, "accent", CENTRE, room=room)
        self.footer(hints)

    def _suits(self, states: bytes, step: int, rise: int) -> None:
        for suit in range(4):
            y = self.top + 1 + suit * rise
            middle = y + rise // 2
            row = states[suit * 13 : suit * 13 + 13] + b"\0"
            self.picture("suit", 1, middle - 6, "ink" if suit > 1 else "rose", LEFT, suit)
            self.picture("ranks", _LEFT, middle - 6, "dim", LEFT, step > 17)
            self._strike_out(row, step, middle)
            for rank in range(13):
                if 0 < row[rank] <= _HELD:
                    # The row's final 0 also serves as the place before the ace.
                    before = 0 if 0 < row[rank - 1] <= _HELD else _OVERHANG
                    after = 0 if 0 < row[rank + 1] <= _HELD else _OVERHANG
                    self.medium_card(
                        suit * 13 + rank,
                        _LEFT + rank * step - before,
                        y + self.tall,
                        before + step + after - 1,
                        rise - 1 - 2 * self.tall,
                        "card" if row[rank] == _MAY_LEAD else "barred",
                    )

    def _strike_out(self, row: bytes, step: int, middle: int) -> None:
        """A played card leaves an empty place; one known to be out of play is crossed off."""
        first = 0
        for rank in range(13):
            if row[rank] != row[rank + 1]:
                x, width = _LEFT + first * step, (rank + 1 - first) * step - 1
                if row[rank] >= _PLAYED:
                    self.rect(x, middle - 7, width, 13, "shade")
                if row[rank] > _PLAYED:
                    for across in range(x + step // 2, x + width, step):
                        self.picture("back", across, middle - 5 - self.tall, "rose", CENTRE)
                first = rank + 1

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
