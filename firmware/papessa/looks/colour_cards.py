"""The colour look's cards, in three sizes, and the two screens made of them: a hand and a run."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.layout import Layout
from popejoan.cards import POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.frame import Hints

# What `hand` is told of each card; 0 is unknown.
_MAY_LEAD = 1
_HELD = 2
_PLAYED = 3

# The rows that hold pips on the cards from two to ten, in twelfths from the top row to the
# bottom one: first in both side columns, then in the middle column.
_SIDE_PIPS = (b"", b"\0\14", b"\0\6\14", b"\0\4\10\14")
_MIDDLE_PIPS = (b"\0\14", b"\0\6\14", b"", b"\6", b"", b"\3", b"\3\11", b"\6", b"\2\12")
_SIDE_PIPS_BY_RANK = b"\0\0\1\1\2\2\2\3\3"

# The width of a rank in the `ranks` font.
_SLOT = 11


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
        self.card_size = (80, 112) if self.tall else (64, 88)

    def name_rail(self, name: str) -> int:
        """A deep header with a player's name for the whole table to read. Returns its height."""
        height = self.large.height
        self.rect(0, 0, self.width, height, "bar")
        self.rect(0, height, self.width, 1, "brass")
        self.text(name, self.width // 2, 0, "accent", CENTRE, self.large, "bar")
        return height + 1

    def large_card(self, card: int, x: int, y: int) -> None:
        width, height = self.card_size
        suit, rank = divmod(card, 13)
        role, picture = _suit_role(card), self.picture
        self.rect(x + 2, y + height - 4, width - 2, 6, "shade", 3)
        self.rect(x, y, width, height, "card", 5)
        left, right = x + 1 + self.tall, x + width - 15 - self.tall
        picture("rank", left, y + 4, role, LEFT, rank, "card")
        picture("suit", left + 2, y + 21, role, LEFT, suit, "card")
        picture("rank", right, y + height - 20, role, LEFT, rank + 13, "card")
        picture("suit", right + 2, y + height - 32, role, LEFT, suit + 4, "card")
        x += width // 2
        y += height // 2
        if rank > 9:
            self._middle("court", x, y, "", rank - 10 + suit // 2 * 3)
        elif rank == 0:
            self._middle("ace", x, y, role, suit)
        else:
            self._pips(card, x, y)

    def _middle(self, name: str, x: int, y: int, role: str = "", frame: int = 0) -> None:
        self.picture(name, x, y - self.size(name, frame)[1] // 2, role, CENTRE, frame, "card")

    def _pips(self, card: int, x: int, y: int) -> None:
        suit, rank = divmod(card, 13)
        role, size = _suit_role(card), self.size("pip")[1]
        span = self.card_size[1] - 2 * size
        reach = 14 if self.tall else 10
        side, middle = _SIDE_PIPS[_SIDE_PIPS_BY_RANK[rank - 1]], _MIDDLE_PIPS[rank - 1]
        if card == POPE:
            # She wears her tiara in place of the middle pip.
            middle = b""
            reach += 3
        top = y - (span + size) // 2
        for across, rows in ((x - reach, side), (x, middle), (x + reach, side)):
            for row in rows:
                frame = suit + 4 if row > 6 else suit
                self.picture("pip", across, top + span * row // 12, role, CENTRE, frame, "card")
        if card == POPE:
            self._middle("tiara", x, y)

    def medium_card(
        self, card: int, x: int, y: int, width: int, height: int, face: str = "card"
    ) -> None:
        """At least 15 wide and 18 high. The suit goes under the rank, or beside it if it fits."""
        role, suit = _suit_role(card), card // 13
        self.rect(x, y, width, height, face, 3)
        self.picture("rank", x + 1, y + 2 + (height > 30), role, LEFT, card % 13, face)
        if height > 30 and width > 21:
            self.picture("pip", x + width - 19, y + height - 20, role, LEFT, suit, face)
        elif height > 30:
            self.picture("suit", x + 3, y + 21, role, LEFT, suit, face)
        elif width > 25:
            self.picture("suit", x + 15, y + 4, role, LEFT, suit, face)

    def small_cards(self, cards: "list[int]", left: int, y: int, room: int) -> None:
        """A centred row of cards 22 high; they close up into one strip when room is short."""
        step = min(room // len(cards), 17)
        x = left + (room - step * len(cards)) // 2
        for card in cards:
            self.rect(x, y, step - (step > 10), 22, "card", 2 * (step > 10))
            self.picture(
                "index", x + (step - 10) // 2, y + 1, _suit_role(card), LEFT, card, "card"
            )
            x += step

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
        end = self.bottom - self.small.height - self.tall
        if lifted and self.tall:
            self.large_card(cursor, (self.width - self.card_size[0]) // 2, self.top + 14)
            self._others(states, cursor, 2, end - 30, self.width - 4)
        elif lifted:
            room = self.width - self.card_size[0] - 5
            self.large_card(cursor, room + 1, self.top + 4)
            self._others(states, cursor, 0, self.top + 22, room)
            self.text(line, room // 2, end - 20, "accent", CENTRE, room=room)
            line = ""
        else:
            rise = (end - self.top) // 4
            for suit in range(4):
                self._suit_row(states, suit, cursor, self.top + 1 + self.tall + suit * rise, rise)
        self.text(line, self.width // 2, end, "accent", CENTRE)
        self.footer(hints)

    def _others(self, states: bytes, lifted: int, left: int, y: int, room: int) -> None:
        cards = [card for card in range(52) if 0 < states[card] <= _HELD and card != lifted]
        if cards:
            self.small_cards(cards, left, y, room)

    def _suit_row(self, states: bytes, suit: int, cursor: int, y: int, rise: int) -> None:
        """Held cards stand in their places among the ranks that the hand lacks."""
        ace = suit * 13
        row = states[ace : ace + 13]
        held = sum([0 < state <= _HELD for state in row])
        room = self.width - 16 - (13 - held) * _SLOT
        step = min(room // (held or 1), 32 if self.tall else 29)
        x = 15 + (room - held * step) // 2
        height = rise - 1 - 2 * self.tall
        middle = y + (height - 10) // 2
        self.picture("suit", x - 13, middle - 1, "ink" if suit > 1 else "rose", LEFT, suit)
        rank = 0
        while rank < 13:
            state, first = row[rank], rank
            rank += 1
            if 0 < state <= _HELD:
                face = "card" if state == _MAY_LEAD else "barred"
                if ace + first == cursor:
                    face = "cursor"
                    self.rect(x - 1, y - 1, step + 1, height + 2, "warning", 4)
                self.medium_card(ace + first, x, y, step - 1, height, face)
                x += step
            else:
                while rank < 13 and row[rank] == state:
                    rank += 1
                x += self._lacking("A23456789TJQK"[first:rank], state, x, middle)

    def _lacking(self, ranks: str, state: int, x: int, y: int) -> int:
        """Unseen ranks lie on the baize, played ones on a dark patch, those out of play on red."""
        role, ground = "dim", "ground"
        if state:
            role, ground = ("faint", "shade") if state == _PLAYED else ("rose", "lacquer")
            self.rect(x, y - 3, len(ranks) * _SLOT - 1, 16, ground, 2)
        return self.text(ranks, x, y, role, LEFT, self.art.fonts["ranks"], ground)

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
        width, height = self.card_size
        if self.tall:
            room = self.width
            y = self.name_rail(name) + (19 if hand else 28)
            self.text(title, room // 2, 41 if hand else 45, "dim", CENTRE)
            self.text(line, room // 2, y + height + (2 if hand else 9), "ink", CENTRE)
            x = self._earlier(cards[-1 - (room - width - 28) // 17 : -1], y + height // 2)
        else:
            self.header(title)
            room = self.width - width - 5
            x, y = room + 1, self.top + 4
            top = self.top + (0 if hand else 7)
            self.text(name, room // 2, top, "accent", CENTRE, self.large, room=room)
            self.text(line, room // 2, top + 35, "ink", CENTRE, room=room)
            if len(cards) > 1:
                self.small_cards(cards[:-1], 0, top + (52 if hand else 59), room)
        if hand:
            self.small_cards(hand, 0, self.bottom - 22, room)
        if cards:
            # The card slows as it lands.
            self.large_card(cards[-1], x + (self.width - x) * (100 - progress) ** 2 // 10000, y)
        self.footer(hints)

    def _earlier(self, cards: "list[int]", middle: int) -> int:
        """Spread the run's earlier cards, and return where the newest goes beside them."""
        spread = len(cards) and len(cards) * 17 + 21
        left = (self.width - spread - self.card_size[0]) // 2
        for index, card in enumerate(cards):
            width = 30 if index == len(cards) - 1 else 16
            self.medium_card(card, left + index * 17, middle - 21, width, 42)
        return left + spread
