"""The one-bit look's run: the newest card slides in at the left, beside its player's name."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.mono.metrics import SIGN
from papessa.looks.pieces import RED_SUITS, still_to_slide
from popejoan.cards import rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints
    from papessa.looks.frame import Frame
    from papessa.looks.mono.cards import Cards
    from papessa.looks.mono.metrics import MonoMetrics

_EARLIER_STEP = 12  # from each of the run's earlier cards to the next
_CARDS_IN_A_ROW = 9
_SIGNS_IN_A_ROW = 12


class Run:
    def __init__(self, frame: "Frame", metrics: "type[MonoMetrics]", cards: "Cards") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._cards = cards

    def draw(
        self,
        title: str,
        cards: "list[int]",
        name: str,
        line: str,
        hand: "list[int]",
        progress: int,
        hints: "Hints",
    ) -> None:
        scene, frame = self._scene, self._frame
        gap_above, gap_below = self._metrics.run_gaps
        top = 1
        if title or self._metrics.run_keeps_header:
            frame.header(title)
            top = frame.top + gap_above
        end = frame.bottom - frame.pitch - 1
        x, height = frame.margin - 1, end - top - gap_below
        width, _ = self._cards.large_size
        if len(cards) > 1 and progress < 100:
            self._cards.large(cards[-2], x, top, height)
        if cards:
            self._cards.large(cards[-1], x - still_to_slide(x + width, progress), top, height)

        left = x + width + 3
        room = scene.width - left
        _, row_height = self._cards.medium_size
        gap = (height - scene.large.height - row_height) // 3
        scene.text(name, left + room // 2, top + gap, "accent", CENTRE, scene.large, room=room)
        y = top + scene.large.height + 2 * gap
        if not hand:
            self._earlier(cards[:-1][-(room // _EARLIER_STEP) :], left + room // 2, y)
        elif self._metrics.hands_as_cards:
            scene.part("own", self._own_cards, bytes(sorted(hand)), left + 4, y - 2)
        else:
            scene.part("own", self._own_ranks, bytes(sorted(hand)), left, y + 2)
        frame.centred(line, end)
        frame.footer(hints)

    def _earlier(self, cards: "list[int]", middle: int, y: int) -> None:
        left = middle - _EARLIER_STEP * len(cards) // 2
        for index, card in enumerate(cards):
            self._cards.medium(card, left + _EARLIER_STEP * index, y)

    def _own_cards(self, hand: bytes, left: int, top: int) -> None:
        width, height = self._cards.medium_size
        for index, card in enumerate(hand):
            row, column = divmod(index, _CARDS_IN_A_ROW)
            self._cards.medium(card, left + column * (width + 1), top + row * (height + 1))

    def _own_ranks(self, hand: bytes, left: int, top: int) -> None:
        """Two rows of places: each suit's sign, then its ranks."""
        place, suit = 0, None
        for index, card in enumerate(hand):
            if suit_of(card) != suit:
                suit = suit_of(card)
                # The black suits start the second row if they fit; no sign ends the first.
                blacks_fit = suit not in RED_SUITS and len(hand) - index + 2 <= _SIGNS_IN_A_ROW
                if 0 < place < _SIGNS_IN_A_ROW and (blacks_fit or place == _SIGNS_IN_A_ROW - 1):
                    place = _SIGNS_IN_A_ROW
                x, y = _corner(place, left, top)
                self._cards.suit_sign(suit, x, y)
                place += 1
            x, y = _corner(place, left, top)
            self._scene.picture("thin", x, y, "", LEFT, rank_of(card))
            place += 1


def _corner(place: int, left: int, top: int) -> "tuple[int, int]":
    row, column = divmod(place, _SIGNS_IN_A_ROW)
    return left + column * (SIGN + 1), top + row * (SIGN + 2)
