"""What the mono look and the colour look have in common."""

from papessa.table.screens.hand_drawing import HandDrawing
from papessa.table.screens.seats import Seats
from papessa.table.screens.table_drawing import TableDrawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.interfaces import Cards, Pack, Tray
    from papessa.ui.screens.frame import Frame


class ComposedLook:
    """Takes a look's own parts, and adds the drawings of the table and of a hand."""

    def __init__(self, frame: "Frame", cards: "Cards", pack: "Pack", tray: "Tray") -> None:
        self.scene, self.frame, self.cards, self.tray = frame.scene, frame, cards, tray
        self.begin, self.end = frame.scene.begin, frame.scene.end
        seats = Seats(frame)
        self.table = TableDrawing(frame, cards, seats)
        self.hand = HandDrawing(frame, pack, seats)

    @property
    def items(self) -> "Any":
        return self.scene.items

    def view_of(self, screen: "Any") -> "Any":
        """On a small panel, every screen lays itself out."""
        return screen
