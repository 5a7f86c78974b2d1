"""The colour look's pack, with a hand in it: a row for each suit, or one card lifted."""

from papessa.graphics.scene import CENTRE
from papessa.looks.colour.cards import SMALL_STEP
from papessa.looks.colour.metrics import HAND_COLUMNS
from papessa.table.screens.symbols import RED_SUITS, SUITS, card_ink, suit_in_order
from popejoan.cards import ACE, RANKS, card_of, suit_of
from popejoan.order import card_at, lowest_rank, place_in_suit
from popejoan.view import HELD, LEADABLE, OUT_OF_PLAY, PLAYED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Rectangle
    from papessa.looks.colour.cards import Cards
    from papessa.looks.colour.metrics import ColourMetrics
    from papessa.table.screens.hand import Hand
    from papessa.ui.screens.frame import Frame

_IN_HAND = (LEADABLE, HELD)
_LEFT = 15  # where the first column starts
_OVERHANG = 3  # how far a card reaches into a free column beside its own
_LEAST_STEP = 10  # between small cards, below which their ranks would overlap
_PLACE_HEIGHT = 13  # of a faint rank, or the empty place that covers it


class Pack:
    def __init__(self, frame: "Frame", metrics: "type[ColourMetrics]", cards: "Cards") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._cards = cards
        self._rise = (metrics.hand_prizes_y - frame.top - 1 - 2 * metrics.hand_gap) // SUITS

    def draw(self, hand: "Hand") -> None:
        rules = hand.view.rules
        if hand.lifted:
            self._lift(hand.cursor, hand.view.hand, rules)
            return
        self._scene.part("suits", self._suits, hand.states, hand.facts.trump, rules)
        if hand.cursor >= 0:
            self._cursor(hand.cursor, rules)
        self._scene.part("paying", self._paying, hand.facts.paying, hand.states, rules)

    def card_box(self, card: int, rules: int) -> "Rectangle":
        column, rise = self._metrics.hand_column, self._rise
        x = _LEFT + place_in_suit(card, rules) * column
        return x, self._frame.top + 1 + suit_of(card) * rise, column, rise

    def lifted_box(self, card: int, rules: int) -> "Rectangle":
        width, height = self._cards.large_size
        spare = self._scene.width - width
        x = spare - 4 if self._metrics.card_at_side else spare // 2
        return x, self._frame.top + 5, width, height

    def _lift(self, lifted: int, held: "list[int]", rules: int) -> None:
        """The lifted card, and the rest of the hand in a row, or in two if one is too short."""
        cards, (_, row_height) = self._cards, self._cards.small_size
        x, top, _, height = self.lifted_box(lifted, rules)
        cards.large(lifted, x, top)
        if self._metrics.card_at_side:
            room, y = x - 1, top + (height - row_height) // 2
        else:
            room, y = self._scene.width, top + height + 8
        others = tuple([card for card in held if card != lifted])
        if len(others) * _LEAST_STEP > room:
            half = len(others) // 2
            self._centred_row(others[:half], y - row_height // 2 - 1, room)
            others, y = others[half:], y + row_height // 2 + 1
        if others:
            self._centred_row(others, y, room)

    def _centred_row(self, cards: "tuple[int, ...]", y: int, room: int) -> None:
        self._cards.row(cards, max(room - len(cards) * SMALL_STEP, 0) // 2, y, room)

    def _paying(self, paying: "tuple[int, ...]", states: bytes, rules: int) -> None:
        """A coin on the corner of each card that has a prize to win, whoever holds it."""
        for card in paying:
            x, y, column, rise = self.card_box(card, rules)
            x, y = x + column - 3, y - 3
            if states[card] not in _IN_HAND and rise > 2 * _PLACE_HEIGHT:
                x, y = x + 2 - column // 2, y + rise // 2 - _PLACE_HEIGHT  # right above its rank
            self._scene.picture("coin", x, y, align=CENTRE)

    def _cursor(self, card: int, rules: int) -> None:
        """The selected card is drawn again on top, so that a move changes no other item."""
        x, y, column, rise = self.card_box(card, rules)
        x, width = x - _OVERHANG - 1, column + 2 * _OVERHANG + 1
        self._scene.rect(x - 1, y - 1, width + 2, rise + 2, "on_cursor", 4)
        self._cards.medium(card, x, y, "cursor", (width, rise))

    def _suits(self, states: bytes, trump: int, rules: int) -> None:
        picture = self._scene.picture
        # For each width of column, the art has a row of ranks from the Ace and one from the Two.
        ranks_frame = 2 * HAND_COLUMNS.index(self._metrics.hand_column) + lowest_rank(rules)
        for suit in range(SUITS):
            y = self._frame.top + 1 + suit * self._rise
            middle = y + self._rise // 2
            signs_y = middle - _PLACE_HEIGHT // 2
            role, ground = "rose" if suit in RED_SUITS else "ink", "ground"
            if suit == trump:
                role, ground = card_ink(card_of(suit, ACE)), "accent"
                self._scene.rect(0, signs_y - 2, _LEFT - 2, _PLACE_HEIGHT + 2, ground, 3)
            picture("suit", 1, signs_y, role, frame=suit, ground=ground)
            picture("ranks", _LEFT, signs_y, "dim", frame=ranks_frame)
            row = suit_in_order(states, suit, rules)
            self._strike_out(row, middle)
            self._held(suit, row, y, rules)

    def _held(self, suit: int, row: bytes, y: int, rules: int) -> None:
        column, gap = self._metrics.hand_column, self._metrics.hand_gap
        for place in range(RANKS):
            if row[place] in _IN_HAND:
                before = 0 if place > 0 and row[place - 1] in _IN_HAND else _OVERHANG
                after = 0 if place + 1 < RANKS and row[place + 1] in _IN_HAND else _OVERHANG
                x = _LEFT + place * column - before
                size = (before + column + after - 1, self._rise - 1 - 2 * gap)
                face = "card" if row[place] == LEADABLE else "barred"
                self._cards.medium(card_at(suit, place, rules), x, y + gap, face, size)

    def _strike_out(self, row: bytes, middle: int) -> None:
        """Played cards leave an empty place; one known to be out of play is crossed off."""
        scene, column = self._scene, self._metrics.hand_column
        first = 0  # the first place of a stretch of cards that are all in one state
        for place in range(RANKS):
            state = row[place]
            if place + 1 < RANKS and row[place + 1] == state:
                continue
            if state in (PLAYED, OUT_OF_PLAY):
                x, width = _LEFT + first * column, (place + 1 - first) * column - 1
                scene.rect(x, middle - _PLACE_HEIGHT // 2 - 1, width, _PLACE_HEIGHT, "shade")
                if state == OUT_OF_PLAY:
                    y = middle - scene.picture_height("back") // 2  # the back key's cross
                    for across in range(x + column // 2, x + width, column):
                        scene.picture("back", across, y, "rose", CENTRE)
            first = place + 1
