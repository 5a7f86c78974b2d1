"""Puts each player's purse on the table, where it grows as prizes land."""

from papessa.table.narration import purse_words
from papessa.table.screens.moment import Moment
from papessa.ui.entries import MOMENT, Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.table.screens.seats import SeatLayout
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.frame import Frame
    from papessa.ui.screens.screen import Hints


class MomentWithPurses(Moment):
    """The purses are under the portraits while cards are played, and the names between runs."""

    def place(self, look: "Look") -> None:
        self.named = bool(self.line)
        super().place(look)
        if self.named:
            return
        # Making strings is too slow for a moving frame, so they are made now, for each 20% of the
        # progress. The purses change only from 60%, when the first fiches land.
        self._figures = [self._figures_of(self.purses)] * 6
        for step in range(3, 6) if self.fiches else ():
            self._figures[step] = self._figures_of(self.purses_at(20 * step))

    def _figures_of(self, purses: "tuple[int, ...]") -> "tuple[str, ...]":
        """One for each place in the layout. A large table has many more seats than places."""
        places = self.seat_layout[0]
        return tuple([str(purses[seat]) if seat >= 0 else "" for seat, _, _ in places])

    def draw(self, look: "Look", progress: int, hints: "Hints") -> None:
        super().draw(look, progress, hints)
        if not self.named:
            purses = self._figures[progress // 20]
            look.scene.part(
                "purses", _draw_purses, look.frame, self.seat_layout, purses, self.seat
            )

    def declare(self, declared: "Declarations") -> None:
        super().declare(declared)
        purses = [
            seat.name + " " + purse_words(declared.text, purse)
            for seat, purse in zip(self.seats, self.purses_after)
        ]
        declared.say(declared.text("purses") + ":", ", ".join(purses))


def _draw_purses(
    frame: "Frame", layout: "SeatLayout", purses: "tuple[str, ...]", playing: int
) -> None:
    """The smallest panel has room only for the purse of the seat in play, under the card."""
    scene, metrics, font = frame.scene, frame.metrics, frame.scene.tiny
    places, picture, width, _ = layout
    if metrics.seats_width:
        width = scene.width - metrics.seats_width
    coin, size = scene.picture_width("purse"), scene.picture_height(picture)
    for (seat, x, y), digits in zip(places, purses):
        y += size - size // 2
        spare = width - font.measure(digits)
        if metrics.seats_width:
            x, y = (metrics.seats_width + scene.width) // 2, frame.bottom - font.height
        if digits and spare >= 0 and (seat == playing or not metrics.seats_width):
            x -= font.measure(digits) // 2
            if spare > coin + 2:
                x += coin // 2 + 1
                scene.picture("purse", x - coin - 1, y + (font.height - coin) // 2)
            ground = metrics.plaque if seat == playing else "ground"
            scene.text(digits, x, y, "accent", font=font, ground=ground)


PURSES = (Entry(MOMENT, "purses", MomentWithPurses),)
