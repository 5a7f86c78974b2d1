"""The screen on which the lesson points out one mark of the learner's hand."""

from papessa.table.screens.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.ui.screens.screen import Hints


class MarkedHand(Hand):
    """A look at a hand, with a frame round one card's place. The reason given explains it."""

    marked = 0

    def draw(self, look: "Look", hints: "Hints") -> None:
        super().draw(look, hints)
        x, y, width, height = look.hand.pack.card_box(self.marked, self.view.rules)
        for side in (0, 1):
            look.scene.rect(x - 2, y + side * height, width + 3, 1, "accent")
            look.scene.rect(x - 2 + side * (width + 1), y, 2, height, "accent")
