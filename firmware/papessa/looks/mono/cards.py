"""The one-bit look's cards, in three sizes."""

from papessa.graphics.scene import CENTRE
from papessa.looks.mono.metrics import SIGN
from papessa.table.screens.symbols import RED_SUITS, card_ink
from popejoan.cards import JACK, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.scene import Scene
    from papessa.looks.mono.metrics import MonoMetrics


class Cards:
    small_size = (SIGN + 4, SIGN + 2)

    def __init__(self, scene: "Scene", metrics: "type[MonoMetrics]") -> None:
        self._scene = scene
        self._metrics = metrics
        self.large_size = metrics.large_card
        self.medium_size = self.face_up_size = metrics.medium_card
        self.fan_size = self.medium_size if metrics.hands_as_cards else self.small_size
        self.fanned = self.medium if metrics.hands_as_cards else self.small

    def large(self, card: int, x: int, y: int) -> None:
        scene, inset = self._scene, self._metrics.index_inset
        suit, rank, ink = suit_of(card), rank_of(card), card_ink(card)
        width, height = self.large_size
        scene.rect(x, y, width, height, "card", 3)
        scene.picture("index", x + inset, y + inset, ink, frame=rank)
        scene.picture("suit", x + width - SIGN - inset, y + inset + 1, ink, frame=suit)
        middle = x + width // 2 + 1
        if rank >= JACK:
            scene.picture(
                "court", middle, y + height - self._metrics.court_height, align=CENTRE, frame=rank
            )
        else:
            y += (height + 1 + scene.picture_height("index") - scene.picture_height("pip")) // 2
            scene.picture("pip", middle, y, ink, CENTRE, frame=suit)

    def medium(self, card: int, x: int, y: int, face: str = "card") -> None:
        """The rank above the suit."""
        scene, ink = self._scene, card_ink(card)
        width, height = self.medium_size
        scene.rect(x, y, width, height, face, 2)
        x += (width - SIGN) // 2
        y += (height - 2 * SIGN - 1) // 2
        scene.picture("rank", x, y, ink, frame=rank_of(card))
        scene.picture("suit", x, y + SIGN + 1, ink, frame=suit_of(card))

    def small(self, card: int, x: int, y: int, face: str = "card") -> None:
        """The rank alone."""
        width, height = self.small_size
        self._scene.rect(x, y, width, height, face, 2)
        self._scene.picture("rank", x + 2, y + 1, card_ink(card), frame=rank_of(card))

    face_up = medium

    def own(self, cards: "tuple[int, ...]", x: int, room: int) -> None:
        """Draw a hand along the foot of the panel. On the OLED, each suit's sign comes once."""
        scene, suit = self._scene, None
        if self._metrics.hands_as_cards:
            width, height = self.medium_size
            step = min(room // len(cards), width + 1)
            for index, card in enumerate(cards):
                self.medium(card, x + index * step, scene.height - height + 2)
            return
        for card in cards:
            if suit_of(card) != suit:
                suit = suit_of(card)
                self.suit_sign(suit, x, scene.height - SIGN)
                x += SIGN + 1
            x += scene.picture("thin", x, scene.height - SIGN - 1, frame=rank_of(card)) + 1

    def suit_sign(self, suit: int, x: int, y: int) -> None:
        """A suit's sign on the background, where the inks of a card's face would not show."""
        self._scene.picture("suit", x, y, "robe" if suit in RED_SUITS else "ink", frame=suit)
