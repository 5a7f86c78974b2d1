"""The one-bit look's pack, with a hand in it: a grid with a row for each suit."""

from papessa.looks.mono.metrics import SIGN
from papessa.table.screens.symbols import SUITS, card_ink, suit_in_order
from popejoan.cards import ACE, RANKS, card_of, rank_of, suit_of
from popejoan.order import card_at, place_in_suit
from popejoan.view import LEADABLE, OUT_OF_PLAY, PLAYED, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Rectangle
    from papessa.looks.mono.cards import Cards
    from papessa.looks.mono.metrics import MonoMetrics
    from papessa.table.screens.hand import Hand
    from papessa.ui.screens.frame import Frame

_PLACE = SIGN + 2  # the width of a card's place, and of the suit's sign before the row


class Pack:
    def __init__(self, frame: "Frame", metrics: "type[MonoMetrics]", cards: "Cards") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._cards = cards
        self._end = metrics.hand_prizes_y or frame.bottom - frame.pitch - 1
        self._rise = (self._end - frame.top) // SUITS
        self._left = (frame.scene.width - RANKS * metrics.hand_column + _PLACE) // 2

    def draw(self, hand: "Hand") -> None:
        card, rules, facts = hand.cursor, hand.view.rules, hand.facts
        self._scene.part("grid", self._grid, hand.states, facts.paying, facts.trump, rules)
        if card >= 0:
            self._cursor(card, *self._place_of(card, rules))
        if hand.lifted:
            x, y, span, room = self.lifted_box(card, rules)
            width, height = self._cards.large_size
            self._scene.rect(x, y, span, room, "ground")
            self._cards.large(card, x + (span - width) // 2, y + (room - height) // 2)

    def card_box(self, card: int, rules: int) -> "Rectangle":
        x, middle = self._place_of(card, rules)
        return x, middle - self._rise // 2, self._metrics.hand_column, self._rise

    def lifted_box(self, card: int, rules: int) -> "Rectangle":
        """A lifted card hides whole columns of the grid, beside its own place."""
        metrics, top = self._metrics, self._frame.top
        width, _ = self._cards.large_size
        span = ((width + 5) // metrics.hand_column + 1) * metrics.hand_column - 1
        x, _ = self._place_of(card, rules)
        if place_in_suit(card, rules) <= RANKS // 2:
            x += _PLACE + metrics.lifted_gap
        else:
            x -= span + metrics.lifted_gap
        return x, top, span, self._end - top

    def _place_of(self, card: int, rules: int) -> "tuple[int, int]":
        """The x at which a card's column starts, and the y of the middle of its row."""
        x = self._left + place_in_suit(card, rules) * self._metrics.hand_column
        return x, self._frame.top + suit_of(card) * self._rise + self._rise // 2

    def _cursor(self, card: int, x: int, middle: int) -> None:
        """The selected card has a thick edge. On the OLED it is also dark, with a bold rank."""
        scene, cards = self._scene, self._cards
        if self._metrics.hands_as_cards:
            width, height = cards.medium_size
            y = middle - height // 2
            scene.outline(x - 2, y - 2, width + 4, height + 4, "black_suit", "cursor", 3)
            cards.medium(card, x, y, "cursor")
        else:
            top = max(middle - 6, self._frame.top)
            height = min(middle + 7, self._end) - top
            y = top + (height - SIGN) // 2
            scene.rect(x - 2, top, _PLACE + 3, height, "cursor", 2)
            scene.rect(x, y - 1, _PLACE - 1, SIGN + 2, "ground")
            scene.picture("bold", x + 1, y, "ink", frame=rank_of(card))

    def _grid(self, states: bytes, paying: "tuple[int, ...]", trump: int, rules: int) -> None:
        scene, column = self._scene, self._metrics.hand_column
        for suit in range(SUITS):
            left, middle = self._place_of(card_at(suit, 0, rules), rules)
            x, y = left - _PLACE - 1, middle - SIGN // 2
            if suit == trump:
                scene.rect(x - 1, y - 1, _PLACE, _PLACE, "accent", 2)
                scene.picture("suit", x, y, card_ink(card_of(suit, ACE)), frame=suit)
            else:
                self._cards.suit_sign(suit, x, y)
            # The art has a row of dots for each width of column.
            scene.picture("dots", left + _PLACE // 2, middle, "dim", frame=column)
            self._suit_row(states, suit, middle, rules)
        # A card with a prize to win has a star. The OLED's cards have room only for a crown.
        for card in paying:
            x, middle = self._place_of(card, rules)
            if states[card] == UNKNOWN:
                scene.picture("coin", x + 2, middle - 2)
            elif self._metrics.hands_as_cards:
                scene.picture("coin", x + _PLACE - 3, middle - self._rise // 2 - 1)
            else:
                scene.picture("crown", x, middle - 4)

    def _suit_row(self, states: bytes, suit: int, middle: int, rules: int) -> None:
        """Played cards are a line through the dots, and one known to be out of play is a cross."""
        scene, column = self._scene, self._metrics.hand_column
        _, card_height = self._cards.medium_size
        row = suit_in_order(states, suit, rules)
        struck = 0  # the length of the line so far
        for place, state in enumerate(row):
            if state == UNKNOWN:
                continue
            x, card = self._left + place * column, card_at(suit, place, rules)
            if state == PLAYED:
                if place + 1 < RANKS and row[place + 1] == PLAYED:
                    struck += column
                else:
                    scene.rect(x + 3 - struck, middle, struck + 3, 1, "dim")
                    struck = 0
            elif state == OUT_OF_PLAY:
                scene.picture("gap", x + 3, middle - 1, "dim")
            elif self._metrics.hands_as_cards:
                face = "card" if state == LEADABLE else "dim"
                self._cards.medium(card, x, middle - card_height // 2, face)
            else:
                name = "tile" if state == LEADABLE else "barred"
                scene.picture(name, x, middle - 3, frame=rank_of(card))
