"""The colour look's cards, in three sizes."""

from papessa.graphics.scene import CENTRE, RIGHT
from papessa.table.screens.symbols import RED_SUITS, card_ink
from popejoan.cards import JACK, POPE, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.scene import Scene
    from papessa.looks.colour.metrics import ColourMetrics

# The frames of "court": the red Jack, Queen and King, then the black ones, then the Papessa.
_RED_JACK, _BLACK_JACK, _PAPESSA = 0, 3, 6

_INSET = 4  # from a large card's edge to its rank and suit
_INDEX_WIDTH = 10  # of a small card's rank and suit
SMALL_STEP = 17  # from one small or medium card to the next, when there is room


class Cards:
    small_size = face_up_size = (SMALL_STEP - 1, 22)

    def __init__(self, scene: "Scene", metrics: "type[ColourMetrics]") -> None:
        self._scene = scene
        self._metrics = metrics
        self.large_size = metrics.large_card
        self.medium_size = self.fan_size = metrics.medium_card

    def large(self, card: int, x: int, y: int) -> None:
        """A rank and a suit that the whole table can read, above a figure or one large pip."""
        scene, suit, rank, ink = self._scene, suit_of(card), rank_of(card), card_ink(card)
        width, height = self.large_size
        scene.rect(x + 3, y + height - 1, width - 5, 3, "shade")
        scene.rect(x, y, width, height, "card", 5)
        scene.picture("rank", x + _INSET, y + _INSET, ink, frame=rank, ground="card")
        scene.picture("pip", x + width - _INSET, y + _INSET, ink, RIGHT, suit, "card")
        name, role, frame = "large_pip", ink, suit
        if card == POPE:
            name, role, frame = "court", "", _PAPESSA
        elif rank >= JACK:
            jack = _RED_JACK if suit in RED_SUITS else _BLACK_JACK
            name, role, frame = "court", "", jack + rank - JACK
        y += (height + scene.picture_height("rank") - scene.picture_height(name, frame)) // 2
        scene.picture(name, x + width // 2, y, role, CENTRE, frame, "card")

    def medium(
        self, card: int, x: int, y: int, face: str = "card", size: "tuple[int, int] | None" = None
    ) -> None:
        """The rank above the suit; on a low panel, the rank alone."""
        width, height = size or self.medium_size
        self._scene.rect(x, y, width, height, face, 2)
        y += (height - self._metrics.face_height) // 2
        self._scene.picture(
            "face", x + width // 2, y, card_ink(card), CENTRE, frame=card, ground=face
        )

    def small(self, card: int, x: int, y: int, face: str = "card", step: int = SMALL_STEP) -> None:
        """The rank above the suit. At a close step, cards join into one strip."""
        _, height = self.small_size
        width, radius = (step - 1, 2) if step > _INDEX_WIDTH else (step, 0)
        self._scene.rect(x, y, width, height, face, radius)
        x += (step - _INDEX_WIDTH) // 2
        self._scene.picture("index", x, y + 1, card_ink(card), frame=card, ground=face)

    fanned, face_up = medium, small

    def row(self, cards: "tuple[int, ...]", x: int, y: int, room: int) -> None:
        step = min(room // len(cards), SMALL_STEP)
        for index, card in enumerate(cards):
            self.small(card, x + index * step, y, "card", step)

    def own(self, cards: "tuple[int, ...]", x: int, room: int) -> None:
        _, height = self.small_size
        self.row(cards, x, self._scene.height - height + 1, room)
