"""The one-bit look's hand: a grid of the whole pack, with a row for each suit."""

from papessa.graphics.scene import LEFT
from papessa.looks.mono.metrics import SIGN
from papessa.looks.pieces import SUITS
from popejoan.cards import KING, RANKS, card_of, rank_of, suit_of
from popejoan.view import LEADABLE, OUT_OF_PLAY, PLAYED, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints
    from papessa.looks.frame import Frame
    from papessa.looks.mono.cards import Cards
    from papessa.looks.mono.metrics import MonoMetrics

_PLACE = SIGN + 2  # the width of a card's place, and of the suit's sign before the row


class Hand:
    def __init__(self, frame: "Frame", metrics: "type[MonoMetrics]", cards: "Cards") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._cards = cards
        self._end = frame.bottom - frame.pitch - 1
        self._rise = (self._end - frame.top) // SUITS
        self._left = (frame.scene.width - RANKS * metrics.hand_column + _PLACE) // 2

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
        self._frame.header(title, note)
        self._scene.part("grid", self._grid, bytes(states))
        if cursor >= 0:
            x = self._left + rank_of(cursor) * self._metrics.hand_column
            self._cursor(cursor, x, self._middle_of(suit_of(cursor)))
            if lifted:
                self._lift(cursor, x)
        self._frame.centred(line, self._end)
        self._frame.footer(hints)

    def _middle_of(self, suit: int) -> int:
        return self._frame.top + suit * self._rise + self._rise // 2

    def _cursor(self, card: int, x: int, middle: int) -> None:
        cards = self._cards
        if self._metrics.hands_as_cards:
            width, height = cards.medium_size
            y = middle - height // 2
            self._scene.outline(x - 2, y - 2, width + 4, height + 4, "black_suit", "cursor", 3)
            cards.medium(card, x, y, "cursor")
        else:
            _, height = cards.small_size
            cards.small(card, x - 1, middle - height // 2, "cursor")

    def _lift(self, card: int, x: int) -> None:
        """The card is held up large, over whole columns beside its place."""
        metrics, top = self._metrics, self._frame.top
        width, _ = self._cards.large_size
        columns = (width + 5) // metrics.hand_column + 1
        span = columns * metrics.hand_column - 1
        if rank_of(card) <= RANKS // 2:
            x += _PLACE + metrics.lifted_gap
        else:
            x -= span + metrics.lifted_gap
        self._scene.rect(x, top, span, self._end - top, "ground")
        self._cards.large(card, x + (span - width) // 2, top + metrics.lifted_drop)

    def _grid(self, states: bytes) -> None:
        left, column = self._left, self._metrics.hand_column
        for suit in range(SUITS):
            middle = self._middle_of(suit)
            self._cards.suit_sign(suit, left - _PLACE - 1, middle - SIGN // 2)
            # The art has a row of dots for each width of column.
            self._scene.picture("dots", left + _PLACE // 2, middle, "dim", LEFT, column)
            self._suit_row(states, card_of(suit, 0), middle)

    def _suit_row(self, states: bytes, ace: int, middle: int) -> None:
        """Played cards are a line through the dots, and one known to be out of play is a cross."""
        scene, column = self._scene, self._metrics.hand_column
        _, card_height = self._cards.medium_size
        struck = 0  # the length of the line so far
        for rank in range(RANKS):
            state = states[ace + rank]
            if state == UNKNOWN:
                continue
            x = self._left + rank * column
            if state == PLAYED:
                if rank < KING and states[ace + rank + 1] == PLAYED:
                    struck += column
                else:
                    scene.rect(x + 3 - struck, middle, struck + 3, 1, "dim")
                    struck = 0
            elif state == OUT_OF_PLAY:
                scene.picture("gap", x + 3, middle - 1, "dim")
            elif self._metrics.hands_as_cards:
                face = "card" if state == LEADABLE else "dim"
                self._cards.medium(ace + rank, x, middle - card_height // 2, face)
            else:
                name = "held" if state == LEADABLE else "thin"
                scene.picture(name, x + 1, middle - SIGN // 2, "", LEFT, rank)
