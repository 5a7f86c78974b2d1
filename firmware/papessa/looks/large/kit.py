"""The parts that every view draws with."""

from papessa.looks.large.cards import Cards
from papessa.looks.large.frame import LargeFrame
from papessa.looks.large.seats import Seats
from papessa.looks.large.tray import Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.vector.art import VectorArt


class Kit:
    """One is made for each size of the screen, so it holds nothing of the game."""

    def __init__(self, art: "VectorArt", width: int, height: int, caps: "dict[str, str]") -> None:
        self.scene = art.new_scene(width, height)
        self.frame = LargeFrame(self.scene, caps)
        self.cards = Cards(self.scene)
        self.tray = Tray(self.frame)
        self.seats = Seats(self.frame)
        self.shows_cursor = False  # a keyboard needs a cursor, and a finger does not
