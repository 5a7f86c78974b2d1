"""The one-bit look's cards: the hand as a grid, and a run."""

from papessa.graphics.scene import CENTRE
from papessa.looks.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.art import Art
    from papessa.looks.frame import Hints

# What `hand` is told of each card; 0 is unknown.
_MAY_LEAD = 1
_HELD = 2
_PLAYED = 3


def _suit_role(card: int) -> str:
    return "red_suit" if card < 26 else "black_suit"


class Cards(Layout):
    """`scale` is 2 on a panel with room for the pictures at twice their size, and otherwise 1."""

    def __init__(self, art: "Art", width: int, height: int, caps: "dict[str, str]") -> None:
        super().__init__(art, width, height, caps)
        self.scale = self.size("pip")[0] // 15

    def blank_card(self, x: int, y: int, width: int, height: int) -> None:
        """The dark edge parts a card from the one beneath it."""
        self.rect(x - 1, y - 1, width + 2, height + 2, "bar", 3)
        self.rect(x, y, width, height, "card", 3)

    def large_card(self, card: int, x: int, y: int, height: int) -> None:
        suit, rank = divmod(card, 13)
        role, width = _suit_role(card), 25 * self.scale + 4
        self.blank_card(x, y, width, height)
        self.picture("index", x + 2 * self.scale, y + 2 * self.scale, role, frame=rank)
        self.picture(
            "suit", x + width - 7 - 2 * self.scale, y + 2 * self.scale + 1, role, frame=suit
        )
        middle = x + width // 2 + 1
        if rank > 9:
            self.picture("court", middle, y + height - 19 * self.scale, "", CENTRE, rank)
        else:
            self.picture(
                "pip", middle, y + (height + 15 - 15 * self.scale) // 2, role, CENTRE, suit
            )

    def small_card(self, card: int, x: int, y: int, face: str = "card") -> None:
        """11 by 19, with the rank above the suit."""
        self.rect(x, y, 9 + self.scale % 2 * 2, 19, face, 2)
        x += 1 + self.scale % 2
        self.picture("rank", x, y + 2, _suit_role(card), frame=card % 13)
        self.picture("suit", x, y + 10, _suit_role(card), frame=card // 13)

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
        end = self.bottom - self.pitch - 1
        step = 11 if self.scale > 1 and self.width >= 160 else 9
        rise = (end - self.top) // 4
        left = (self.width - 13 * step + 9) // 2
        self.part("grid", self._grid, bytes(states), left, step, rise)
        if cursor >= 0:
            x = left + cursor % 13 * step
            y = self.top + cursor // 13 * rise + rise // 2
            if self.scale > 1:
                self.outline(x - 2, y - 11, 13, 23, "black_suit", "cursor", 3)
                self.small_card(cursor, x, y - 9, "cursor")
            else:
                self.rect(x - 1, y - 4, 11, 9, "cursor", 2)
                self.picture("rank", x + 1, y - 3, "on_cursor", frame=cursor % 13)
            if lifted:
                # The card is held up large, to the side of its place in the grid.
                width = 25 * self.scale + 4
                span = (width + 5 + step) // step * step - 1  # whole columns
                x += 9 + self.scale if cursor % 13 < 7 else -span - self.scale
                self.rect(x, self.top, span, end - self.top, "ground")
                x += (span - width) // 2
                self.large_card(cursor, x, self.top + 2 * self.scale - 2, 36 * self.scale)
        self.centred(line, end)
        self.footer(hints)

    def _grid(self, states: bytes, left: int, step: int, rise: int) -> None:
        for suit in range(4):
            y = self.top + suit * rise + rise // 2
            self.picture("suit", left - 10, y - 3, "ink" if suit > 1 else "robe", frame=suit)
            self.picture("dots", left + 4, y, "dim", frame=step)
            self._suit_row(states, suit * 13, left, y, step)

    def _suit_row(self, states: bytes, ace: int, x: int, y: int, step: int) -> None:
        """Played cards are a line through the dots, and one known to be out of play is a cross."""
        struck = 0
        for card in range(ace, ace + 13):
            state = states[card]
            if state == _PLAYED:
                struck += step
                if card == ace + 12 or states[card + 1] != _PLAYED:
                    self.rect(x + 3 + step - struck, y, struck - step + 3, 1, "dim")
                    struck = 0
            elif state > _PLAYED:
                self.picture("gap", x + 3, y - 1, "dim")
            elif state and self.scale > 1:
                self.small_card(card, x, y - 9, "card" if state == _MAY_LEAD else "dim")
            elif state:
                self.picture("thin" if state == _HELD else "held", x + 1, y - 3, frame=card - ace)
            x += step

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
        top = 1
        if title or self.scale > 1:
            self.header(title)
            top = self.top + 3 * self.scale - 3
        end = self.bottom - self.pitch - 1
        x, width, height = self.margin - 1, 25 * self.scale + 4, end - top - self.scale + 1
        if cards:
            if progress < 100 and len(cards) > 1:
                self.large_card(cards[-2], x, top, height)
            self.large_card(
                cards[-1], x - (x + width) * (100 - progress) ** 2 // 10000, top, height
            )
        left = x + width + 3
        room = self.width - left
        y = top + (height - 35) // 3
        self.text(name, left + room // 2, y, "accent", CENTRE, self.large, room=room)
        y += 17 + (height - 35) // 3
        if hand and self.scale > 1:
            for index, card in enumerate(sorted(hand)):
                self.small_card(card, left + 4 + index % 9 * 10, y - 3 + index // 9 * 20)
        elif hand:
            self.part("own", self._own_cards, bytes(sorted(hand)), left, y + 1)
        else:
            earlier = cards[:-1][-(room // 12) :]
            for index, card in enumerate(earlier):
                self.small_card(card, left + room // 2 + 12 * index - 6 * len(earlier), y - 1)
        self.centred(line, end)
        self.footer(hints)

    def _own_cards(self, hand: bytes, left: int, y: int) -> None:
        """Two lines of twelve places: each suit's sign, then its ranks."""
        place, suit = 0, -1
        for index, card in enumerate(hand):
            if card // 13 != suit:
                suit = card // 13
                # The black suits start the second line if they fit; no sign ends the first.
                if place and place < 12 and (place == 11 or suit > 1 and len(hand) - index < 11):
                    place = 12
                role = "ink" if suit > 1 else "robe"
                self.picture("suit", left + place % 12 * 8, y + place // 12 * 9, role, frame=suit)
                place += 1
            self.picture("thin", left + place % 12 * 8, y + place // 12 * 9, frame=card % 13)
            place += 1
