"""Lays out a hand as one or more fans, so that a finger can reach every card."""

from papessa.looks.large.cards import fan_offsets
from papessa.looks.large.geometry import (
    CARD_SHAPE,
    FINGER,
    box_at,
    centred,
    clamp,
    contains,
    middle,
    parts_needed,
)
from popejoan.cards import suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.looks.large.geometry import Point
    from papessa.ui.declarations import Box

_NARROWEST_CARD = 58
_ROW_PITCH = 0.72  # of a card's width: enough to show the index of the row behind
_EDGE = 0.14  # of a card's width: how far the tilted cards at the ends lean out


def _rows_of(cards: "Sequence[int]", count: int, longest: int) -> "list[Sequence[int]]":
    """Divide the cards among rows, evenly, but between suits where that is nearly as even."""
    rows = []
    for rows_after in range(count - 1, 0, -1):
        even = len(cards) // (rows_after + 1)  # so that the longer rows are in front
        lengths = range(max(len(cards) - rows_after * longest, 1), longest + 1)
        _, length = min(
            [
                (abs(size - even) + 1.6 * (suit_of(cards[size - 1]) == suit_of(cards[size])), size)
                for size in lengths
                if size < len(cards)
            ]
        )
        rows.append(cards[:length])
        cards = cards[length:]
    return rows + [cards]


class Fan:
    """The cards lie at the foot of `room`, and take only the top `height` that they need of it.

    The front row shows `shown` of its height. `places` has each card's centre and angle, and
    `boxes` has the part of each card that the others leave uncovered.
    """

    def __init__(self, cards: "Sequence[int]", room: "Box", widest: int, shown: float) -> None:
        for width in range(widest, _NARROWEST_CARD - 2, -2):
            span = room.width - width * (1 + 2 * _EDGE)
            longest = int(span / FINGER) + 1
            count = parts_needed(len(cards), longest)
            pitch = max(round(width * _ROW_PITCH), FINGER)
            front = round(width * CARD_SHAPE * shown)
            self.height = (count - 1) * pitch + front
            if self.height <= room.height:
                break
        self._cards = cards
        self.card_width = width
        self.places: dict[int, tuple[Point, float]] = {}
        self.boxes: dict[int, Box] = {}
        top = room.y + room.height - self.height
        for number, row in enumerate(_rows_of(cards, count, longest)):
            step = int(clamp(span / max(len(row) - 1, 1), FINGER, max(width * 0.62, FINGER)))
            strip = box_at(room.x, top, room.width, front if number == count - 1 else pitch)
            self._place_row(row, strip, step)
            top += pitch

    def card_at(self, x: int, y: int) -> "int | None":
        """The card whose box holds a point, or else the frontmost card that reaches down there."""
        for card in self._cards:
            if contains(self.boxes[card], x, y):
                return card
        for card in reversed(self._cards):
            if contains(
                centred(self.places[card][0], self.card_width, self.card_width * CARD_SHAPE), x, y
            ):
                return card
        return None

    def _place_row(self, row: "Sequence[int]", strip: "Box", step: int) -> None:
        width, x = self.card_width, int(middle(strip)[0])
        left = x - (width + step * (len(row) - 1)) // 2
        for place, card in enumerate(row):
            across, down, angle = fan_offsets(place, len(row), step)
            self.places[card] = (x + across, strip.y + width * CARD_SHAPE / 2 + down), angle
            uncovered = width if card == row[-1] else step
            self.boxes[card] = box_at(left + place * step, strip.y, uncovered, strip.height)
