"""The large look's playing cards, at any size and angle."""

from papessa.looks.large.geometry import CARD_SHAPE, clamp
from papessa.table.screens.symbols import card_ink
from popejoan.cards import ACE, JACK, POPE, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.vector.scene import VectorScene
    from papessa.looks.large.geometry import Point

FACE_DOWN = -1  # in place of a card
SUIT_PICTURES = ("diamonds", "hearts", "clubs", "spades")
_COURT_PICTURES = ("jack", "queen", "king")

# The kinds of face.
FULL = 0  # pips or a court picture, and two indices
INDEX = 1  # one large index at the left, for a small card that others overlap
BOLD = 2  # a large rank over a large suit
LEAST_FULL_WIDTH = 56  # a narrower card's pips would be a blur

# Measurements are from a card's centre, in hundredths of its width. These are the heights of the
# pips on the cards from two to ten: first in both side columns, then in the middle column.
_TOP, _UPPER = 43, 14.5
_SIDE_PIPS = (
    ((),) * 2
    + ((-_TOP, _TOP),) * 2
    + ((-_TOP, 0, _TOP),) * 3
    + ((-_TOP, -_UPPER, _UPPER, _TOP),) * 2
)
_MIDDLE_PIPS = (
    (-_TOP, _TOP),
    (-_TOP, 0, _TOP),
    (),
    (0,),
    (),
    (-_TOP / 2,),
    (-_TOP / 2, _TOP / 2),
    (0,),
    (-29, 29),
)
_SIDE_COLUMN = 14.5


def fan_offsets(place: float, count: float, step: float) -> "tuple[float, float, float]":
    """How far a card in a fan lies across and down from the fan's middle, and its angle."""
    from_middle = place - (count - 1) / 2
    turn = min(step / 16, 14 / max(count, 1))  # degrees from one card to the next
    return from_middle * step, from_middle * from_middle * step * turn / 115, from_middle * turn


def fan_step(count: float, width: float, room: float, widest: float) -> float:
    """From one card to the next, in a fan that must fit in `room`."""
    return clamp((room - width) / max(count - 1, 1), 0, width * widest)


class Cards:
    def __init__(self, scene: "VectorScene") -> None:
        self._scene = scene

    def draw(
        self,
        card: int,
        centre: "Point",
        width: int,
        angle: float = 0,
        scale: float = 1,
        opacity: float = 1,
        face: int = FULL,
        cover: str = "",
        edge: str = "",
    ) -> None:
        """`cover` is the role of a wash that greys the card, and `edge` that of a bright rim."""
        if face == FULL and width < LEAST_FULL_WIDTH:
            face = INDEX
        height = round(width * CARD_SHAPE)
        x, y = centre[0] - width / 2, centre[1] - height / 2
        arguments = (card, width, height, face, cover, edge)
        self._scene.group(
            "card", self._card, arguments, x, y, width, height, angle, scale, opacity
        )

    def _card(self, card: int, width: int, height: int, face: int, cover: str, edge: str) -> None:
        scene, radius = self._scene, width * 0.08
        shadow = min(2 + width / 24, 8)
        scene.box(0, 0, width, height, "card", radius, "card_dark", False, "card_edge", 1, shadow)
        if card == FACE_DOWN:
            scene.image("card-back", 0, 0, width, height)
        elif face == FULL:
            self._full_face(card, width, height)
        else:
            rank, suit, ink = (
                "rank-%d" % rank_of(card),
                SUIT_PICTURES[suit_of(card)],
                card_ink(card),
            )
            if face == BOLD:
                self._mark(rank, 0, -29, 72, ink, width)
                self._mark(suit, 0, 35, 50, ink, width)
            else:
                self._mark(rank, -24, -43, 44, ink, width)
                self._mark(suit, -24, -3, 32, ink, width)
                self._mark(suit, 20, 40, 44, ink, width)
        if cover or edge:
            scene.box(0, 0, width, height, cover, radius, edge=edge, edge_width=2 + width / 70)

    def _full_face(self, card: int, width: int, height: int) -> None:
        rank, suit, ink = rank_of(card), SUIT_PICTURES[suit_of(card)], card_ink(card)
        if card == POPE:
            self._scene.image("the-papessa", 0, 0, width, height)
        elif rank >= JACK:
            self._scene.image(_COURT_PICTURES[rank - JACK] + "-of-" + suit, 0, 0, width, height)
        elif rank == ACE:
            self._scene.image("ace-wreath", 0, 0, width, height)
            self._mark(suit, 0, 0, 40, ink, width)
        else:
            size, sides = 19 if rank >= 6 else 22, _SIDE_PIPS[rank - 1]
            for x, heights in ((-1, sides), (0, _MIDDLE_PIPS[rank - 1]), (1, sides)):
                for y in heights:
                    self._mark(suit, x * _SIDE_COLUMN, y, size, ink, width, 180 if y > 0 else 0)
        for side, angle in ((-1, 0), (1, 180)):
            self._mark("rank-%d" % rank, side * 36, side * 53, 25, ink, width, angle)
            self._mark(suit, side * 36, side * 30, 17, ink, width, angle)

    def _mark(
        self, picture: str, x: float, y: float, size: float, ink: str, width: int, angle: int = 0
    ) -> None:
        """Draw a rank or a suit, which is `size` high, on a card that is `width` wide."""
        unit = width / 100
        height = size * unit
        across = height * 0.92 if picture in SUIT_PICTURES else height
        left, top = (50 + x) * unit - across / 2, (70 + y) * unit - height / 2
        self._scene.image(picture, left, top, across, height, ink, angle)
