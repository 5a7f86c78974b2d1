"""The tray that lies on the table while real cards are played, waiting to be told of a prize."""

from papessa.table.screens.tray import TrayPicture
from papessa.ui.screens.menu import Choice
from papessa.ui.screens.screen import STEPS
from popejoan.tally import NONE
from popejoan.tray import GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints
    from papessa.ui.text import Text


class WaitingTray(Choice):
    """Each row is a compartment whose card may be played. Game stands for somebody going out."""

    hints = "keys_pick"

    def __init__(
        self,
        text: "Text",
        title: str,
        amounts: "Sequence[int]",
        choices: "Sequence[int]",
        labels: "list[str]",
    ) -> None:
        """The choices are the tally's, and each has a label."""
        super().__init__([(label, "") for label in labels])
        self._text = text
        self.compartments = [GAME if choice == NONE else choice for choice in choices]
        self.tray = TrayPicture(text, title, amounts, "")

    def place(self, look: "Look") -> None:
        self.tray.place(look)
        self._has_up_and_down = "up" in look.frame.caps
        # The cursor steers by these. A look that puts a row elsewhere replaces its box.
        self.boxes = [look.tray.compartment_box(self.tray, each) for each in self.compartments]
        self.select(self.cursor)

    def press(self, key: str) -> "int | None":
        """Move to the nearest compartment that lies the way the key points, if there is one.

        A board without up and down goes through them all, in the order in which they are read.
        """
        if key not in STEPS:
            return super().press(key)
        step = STEPS[key]
        middles = [(x + width // 2, y + height // 2) for x, y, width, height in self.boxes]
        from_x, from_y = middles[self.cursor]
        candidates = []  # each has the numbers by which the nearest is found, and then its row
        for row, (x, y) in enumerate(middles):
            across, down = (x - from_x) * step, (y - from_y) * step
            aside, along = (across, down) if key in ("up", "down") else (down, across)
            if not self._has_up_and_down:
                wraps_round = (down, across) <= (0, 0)
                candidates.append((wraps_round, down, across, row))
            elif along > 0:
                candidates.append((False, abs(aside), along, row))
        if candidates:
            self.select(min(candidates)[-1])
        return None

    def select(self, index: int) -> None:
        super().select(index)
        text, tray = self._text, self.tray
        tray.cursor = self.compartments[index]
        if tray.cursor == GAME:
            tray.line, _ = self.rows[index]
        else:
            tray.line = text("was_played", text.items("the_cards")[tray.cursor])

    def draw(self, look: "Look", hints: "Hints") -> None:
        self.tray.draw(look, 100, hints)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        tray = self.tray
        tray.declare_compartments(declared)

        def row_at(x: int, y: int) -> "int | None":
            found = look.tray.compartment_at(tray, x, y)
            return self.compartments.index(found) if found in self.compartments else None

        declared.shapes(row_at)
        for index, (label, _) in enumerate(self.rows):
            declared.target(self.boxes[index], index, label, index == self.cursor)
            if index == self.cursor:
                declared.say(tray.line if tray.line != label else "")
                declared.say(label, selected=True)
        look.frame.declare_footer(hints, declared)
