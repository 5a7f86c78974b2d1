"""What a picture of the whole tray shows. Each look draws it in its own way."""

from papessa.table.screens.symbols import short_cards
from popejoan.tray import EMPTY_TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from papessa.interfaces import Look, Tray
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints
    from papessa.ui.text import Text


class TrayPicture:
    """A drawing for a `Slide`, whose progress counts the fiches in."""

    carried: "Sequence[int]" = EMPTY_TRAY  # what each compartment held before the dressing
    turn_up = -1  # a card, if one is turned up
    cursor = -1  # a compartment, if one is selected
    note = ""  # for the header; a look that has no picture of the turn-up names it here

    def __init__(self, text: "Text", title: str, amounts: "Sequence[int]", line: str) -> None:
        """The line goes under the tray."""
        self._text = text
        self.title = title
        self.amounts = amounts
        self.line = line

    def place(self, look: "Look") -> None:
        self.labels = self._text.items("tray_names")
        self.layout: Any = look.tray.place(self)  # only the look's own tray reads this

    def draw(self, look: "Look", progress: int, hints: "Hints") -> None:
        """The compartments fill in turn, so most frames can reuse the drawing of all but one."""
        part, tray, count = look.scene.part, look.tray, len(self.amounts)
        filling, percent = progress * count // 100, progress * count % 100
        look.frame.header(self.title, self.note)
        tray.draw_background(self)
        part("filled", _draw_compartments, tray, self, 0, filling, self.cursor)
        if filling < count:
            carried = self.carried[filling]
            amount = carried + (self.amounts[filling] - carried) * percent // 100
            part("filling", tray.draw_compartment, self, filling, amount)
            part("waiting", _draw_compartments, tray, self, filling + 1, count, self.cursor)
        tray.draw_foreground(self)
        look.frame.footer(hints)

    def declare(self, declared: "Declarations") -> None:
        """The amounts are the final ones, so that a screen reader does not read out the count."""
        self.declare_compartments(declared)
        declared.say(self.line)

    def declare_compartments(self, declared: "Declarations") -> None:
        declared.say(self.title, short_cards([self.turn_up]) if self.turn_up >= 0 else "")
        for label, amount in zip(self.labels, self.amounts):
            declared.say(label, str(amount))


def _draw_compartments(tray: "Tray", picture: TrayPicture, first: int, end: int, _: int) -> None:
    """Draw a range of compartments: as full if it starts at 0, and otherwise as not yet dressed.

    The last argument is the cursor, so that `Scene.part` draws them again when that moves.
    """
    amounts = picture.carried if first else picture.amounts
    for index in range(first, end):
        tray.draw_compartment(picture, index, amounts[index])
