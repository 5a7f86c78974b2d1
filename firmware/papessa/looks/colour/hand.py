"""The colour look's hand: a row for each suit, or one card lifted above the rest."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.colour.metrics import HAND_COLUMNS
from papessa.looks.pieces import RED_SUITS, SUITS
from popejoan.cards import ACE, KING, PACK_SIZE, RANKS, card_of, rank_of, suit_of
from popejoan.view import HELD, LEADABLE, OUT_OF_PLAY, PLAYED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints
    from papessa.looks.colour.cards import Cards
    from papessa.looks.colour.metrics import ColourMetrics
    from papessa.looks.frame import Frame

_IN_HAND = (LEADABLE, HELD)
_LEFT = 15  # where the aces' column starts
_OVERHANG = 3  # how far a card reaches into a free column beside its own
_PLACE_HEIGHT = 13  # of a faint rank, or the empty place that covers it


class Hand:
    def __init__(self, frame: "Frame", metrics: "type[ColourMetrics]", cards: "Cards") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._cards = cards
        self._end = frame.bottom - frame.scene.small.height - metrics.hand_gap
        self._rise = (self._end - frame.top - 2) // SUITS

    def draw(
        self,
        title: str,
        note: str,
        states: bytes,
        cursor: int,
        lifted: bool,
        line: str,
        hints: "Hints",
    ) -> None:
        scene = self._scene
        self._frame.header(title, note)
        if lifted:
            room = self._lift(cursor, states)
            line_y = self._frame.bottom - self._metrics.lifted_line_rise
        else:
            room, line_y = scene.width, self._end
            scene.part("suits", self._suits, bytes(states))
            if cursor >= 0:
                self._cursor(cursor)
        scene.text(line, room // 2, line_y, "accent", CENTRE, room=room)
        self._frame.footer(hints)

    def _lift(self, lifted: int, states: bytes) -> int:
        """Returns the width that is left for words."""
        cards, room = self._cards, self._scene.width
        if self._metrics.card_at_side:
            room = cards.room_beside()
            x = room + 1
        else:
            width, _ = cards.large_size
            x = (room - width) // 2
        cards.large(lifted, x, self._frame.top + self._metrics.card_drop)
        others = [card for card in range(PACK_SIZE) if states[card] in _IN_HAND and card != lifted]
        cards.own(tuple(others), self._frame.bottom, room)
        return room

    def _cursor(self, card: int) -> None:
        """Drawn over its plain self, so that a move leaves every other item as it was."""
        column, rise = self._metrics.hand_column, self._rise
        x = _LEFT + rank_of(card) * column - _OVERHANG - 1
        y = self._frame.top + 1 + suit_of(card) * rise
        width = column + 2 * _OVERHANG + 1
        self._scene.rect(x - 1, y - 1, width + 2, rise + 2, "on_cursor", 4)
        self._cards.medium(card, x, y, "cursor", (width, rise))

    def _suits(self, states: bytes) -> None:
        picture, ranks_frame = self._scene.picture, HAND_COLUMNS.index(self._metrics.hand_column)
        for suit in range(SUITS):
            y = self._frame.top + 1 + suit * self._rise
            middle = y + self._rise // 2
            signs_y = middle - _PLACE_HEIGHT // 2
            picture("suit", 1, signs_y, "rose" if suit in RED_SUITS else "ink", LEFT, suit)
            picture("ranks", _LEFT, signs_y, "dim", LEFT, ranks_frame)
            row = states[card_of(suit, ACE) : card_of(suit, KING) + 1]
            self._strike_out(row, middle)
            self._held(suit, row, y)

    def _held(self, suit: int, row: bytes, y: int) -> None:
        column, gap = self._metrics.hand_column, self._metrics.hand_gap
        for rank in range(RANKS):
            if row[rank] in _IN_HAND:
                before = 0 if rank > ACE and row[rank - 1] in _IN_HAND else _OVERHANG
                after = 0 if rank < KING and row[rank + 1] in _IN_HAND else _OVERHANG
                x = _LEFT + rank * column - before
                size = (before + column + after - 1, self._rise - 1 - 2 * gap)
                face = "card" if row[rank] == LEADABLE else "barred"
                self._cards.medium(card_of(suit, rank), x, y + gap, face, size)

    def _strike_out(self, row: bytes, middle: int) -> None:
        """Played cards leave an empty place; one known to be out of play is crossed off."""
        scene, column = self._scene, self._metrics.hand_column
        first = 0  # of the neighbours that are in one state
        for rank in range(RANKS):
            state = row[rank]
            if rank < KING and row[rank + 1] == state:
                continue
            if state in (PLAYED, OUT_OF_PLAY):
                x, width = _LEFT + first * column, (rank + 1 - first) * column - 1
                scene.rect(x, middle - _PLACE_HEIGHT // 2 - 1, width, _PLACE_HEIGHT, "shade")
                if state == OUT_OF_PLAY:
                    y = middle - scene.picture_height("back") // 2  # the back key's cross
                    for across in range(x + column // 2, x + width, column):
                        scene.picture("back", across, y, "rose", CENTRE)
            first = rank + 1
