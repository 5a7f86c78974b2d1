"""Draws a hand in either look: the others' counts, the pack, the prizes and a line of advice."""

from papessa.graphics.scene import CENTRE
from papessa.table.screens.prize_row import draw_prizes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Pack
    from papessa.table.screens.hand import Hand
    from papessa.table.screens.seats import Seat, Seats
    from papessa.ui.screens.frame import Frame
    from papessa.ui.screens.screen import Hints


class HandDrawing:
    def __init__(self, frame: "Frame", pack: "Pack", seats: "Seats") -> None:
        self._frame = frame
        self.pack = pack
        self._seats = seats

    def draw(self, hand: "Hand", hints: "Hints") -> None:
        frame, scene = self._frame, self._frame.scene
        if hand.title:
            frame.header(hand.title, hand.note)
        else:
            scene.part("counts", self._counts, hand.note, hand.facts.others, hand.caption)
        height, prizes_y = scene.small.height, frame.metrics.hand_prizes_y
        y = frame.bottom - height - frame.metrics.advice_rise
        first_line, second_line = hand.advice
        # A second line takes the prizes' place if that is deep enough, or else the footer's.
        if second_line and prizes_y and prizes_y <= y - height + frame.drop:
            y -= height
        elif prizes_y and not hand.lifted:
            scene.part("prizes", draw_prizes, frame, hand.facts.tray, prizes_y)
        if not second_line or y + 2 * height <= frame.bottom:
            frame.footer(hints)
        self.pack.draw(hand)
        scene.text(first_line, scene.width // 2, y, "accent", CENTRE)
        scene.text(second_line, scene.width // 2, y + height, "accent", CENTRE)

    def _counts(self, note: str, others: "tuple[Seat, ...]", caption: str) -> None:
        """The header: the note, and how many cards each other player has left.

        If there is room for only one of them the note is left out, unless it is a caption.
        """
        frame, scene = self._frame, self._frame.scene
        left = max(scene.width - sum(self._seats.strip_widths(others)), 0)
        both_fit = left > frame.margin + scene.small.measure(note) + 2
        frame.bar(0, frame.top, frame.top - 1)
        if both_fit or caption:
            y = (frame.top - scene.small.height) // 2
            scene.text(note, frame.margin, y, "on_bar", ground="bar")
        if both_fit or not caption:
            self._seats.strip(others, left if both_fit else 0, (frame.top + 1) // 2, "bar")
