"""The one-bit look's cards, in three sizes."""

from papessa.graphics.scene import CENTRE, LEFT
from papessa.looks.mono.metrics import SIGN
from papessa.looks.pieces import RED_SUITS, card_ink
from popejoan.cards import JACK, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.scene import Scene
    from papessa.looks.mono.metrics import MonoMetrics

_INDEX_DEPTH = 15  # what the rank and suit take from the top of a large card


class Cards:
    small_size = (SIGN + 4, SIGN + 2)

    def __init__(self, scene: "Scene", metrics: "type[MonoMetrics]") -> None:
        self._scene = scene
        self._metrics = metrics
        self.large_size = metrics.large_card
        self.medium_size = metrics.medium_card

    def blank(self, x: int, y: int, width: int, height: int) -> None:
        """The dark edge parts a card from the one beneath it."""
        self._scene.rect(x - 1, y - 1, width + 2, height + 2, "bar", 3)
        self._scene.rect(x, y, width, height, "card", 3)

    def large(self, card: int, x: int, y: int, height: int = 0) -> None:
        scene, inset = self._scene, self._metrics.index_inset
        suit, rank, ink = suit_of(card), rank_of(card), card_ink(card)
        width, usual_height = self.large_size
        height = height or usual_height
        self.blank(x, y, width, height)
        scene.picture("index", x + inset, y + inset, ink, LEFT, rank)
        scene.picture("suit", x + width - SIGN - inset, y + inset + 1, ink, LEFT, suit)
        middle = x + width // 2 + 1
        if rank >= JACK:
            self.figure(rank, middle, y + height)
        else:
            y += (height + _INDEX_DEPTH - scene.picture_height("pip")) // 2
            scene.picture("pip", middle, y, ink, CENTRE, suit)

    def figure(self, rank: int, middle: int, foot: int) -> None:
        """A Jack, Queen or King, standing at the foot of a card."""
        self._scene.picture("court", middle, foot - self._metrics.court_height, "", CENTRE, rank)

    def medium(self, card: int, x: int, y: int, face: str = "card") -> None:
        """The rank above the suit."""
        scene, ink = self._scene, card_ink(card)
        width, height = self.medium_size
        scene.rect(x, y, width, height, face, 2)
        x += (width - SIGN) // 2
        scene.picture("rank", x, y + 2, ink, LEFT, rank_of(card))
        scene.picture("suit", x, y + SIGN + 3, ink, LEFT, suit_of(card))

    def small(self, card: int, x: int, y: int, face: str = "card") -> None:
        """The rank alone."""
        width, height = self.small_size
        self._scene.rect(x, y, width, height, face, 2)
        self._scene.picture("rank", x + 2, y + 1, card_ink(card), LEFT, rank_of(card))

    def suit_sign(self, suit: int, x: int, y: int) -> None:
        """On the ground, where a card's own inks would not show."""
        self._scene.picture("suit", x, y, "robe" if suit in RED_SUITS else "ink", LEFT, suit)
