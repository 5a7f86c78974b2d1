"""The colour look's run: the newest card slides in from the right."""

from papessa.graphics.scene import CENTRE
from papessa.looks.colour.cards import SMALL_STEP
from papessa.looks.colour.names import name_rail
from papessa.looks.pieces import still_to_slide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints
    from papessa.looks.colour.cards import Cards
    from papessa.looks.colour.metrics import ColourMetrics
    from papessa.looks.frame import Frame

# For a card in the middle of the panel. It is lower when there is no hand to make room for.
_CARD_Y = 61
_LOWER_BY = 8
_LAST_ROOM = 14  # the last of the earlier cards is wider, and has a gap after it


class Run:
    def __init__(self, frame: "Frame", metrics: "type[ColourMetrics]", cards: "Cards") -> None:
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
        if self._metrics.card_at_side:
            room = self._cards.room_beside()
            x, y = room + 1, frame.top + self._metrics.card_drop
            frame.header(line)
            earlier = () if hand else tuple(cards[:-1])
            scene.part("run", self._beside, title, earlier, name, room)
        else:
            room, lower = scene.width, 0 if hand else _LOWER_BY
            width, _ = self._cards.large_size
            # As many of the earlier cards as fit are spread to the left of the newest.
            most = (room - width - _LAST_ROOM - 4) // SMALL_STEP
            earlier = tuple(cards[-1 - most : -1])
            spread = len(earlier) * SMALL_STEP + _LAST_ROOM if earlier else 0
            x, y = (room + spread - width) // 2, _CARD_Y + lower
            scene.part("run", self._around, title, earlier, name, line, x - spread, lower)
        self._cards.own(tuple(hand), frame.bottom, room)
        if cards:
            self._cards.large(cards[-1], x + still_to_slide(scene.width - x, progress), y)
        frame.footer(hints)

    def _beside(self, title: str, earlier: "tuple[int, ...]", name: str, room: int) -> None:
        """What stands still to the left of a card at the side."""
        scene, frame, metrics = self._scene, self._frame, self._metrics
        scene.text(title, room // 2, frame.top + metrics.card_drop - 2, "dim", CENTRE, room=room)
        y = frame.top + metrics.run_name_drop + (6 if title else 0)
        scene.text(name, room // 2, y, "accent", CENTRE, scene.large, room=room)
        _, height = self._cards.small_size
        self._cards.row(earlier, frame.bottom - metrics.card_drop - height - 5, room)

    def _around(
        self, title: str, earlier: "tuple[int, ...]", name: str, line: str, x: int, lower: int
    ) -> None:
        """What stands still around a card in the middle."""
        scene, cards = self._scene, self._cards
        name_rail(self._frame, name)
        y, gap = _CARD_Y + lower, lower // 2
        _, large_height = cards.large_size
        scene.text(title, scene.width // 2, y - scene.small.height - gap, "dim", CENTRE)
        scene.text(line, scene.width // 2, y + large_height + 2 + gap, "ink", CENTRE)
        width, height = cards.medium_size
        y += (large_height - height) // 2
        for card in earlier:
            size = (width + width // 2, height) if card == earlier[-1] else None
            cards.medium(card, x, y, "card", size)
            x += SMALL_STEP
