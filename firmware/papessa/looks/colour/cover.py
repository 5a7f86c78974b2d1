"""The colour look's cover: the shared one with plaques, or where there is room a ribbon."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.looks.colour.names import RIBBON_HEIGHT, ribbon
from papessa.looks.cover import Cover, plain_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.scene import Scene
    from papessa.interfaces import Hints, Seat
    from papessa.looks.colour.metrics import ColourMetrics
    from papessa.looks.frame import Frame

_NARROWEST_PLAQUE = 115
_WIDEST_PLAQUE = 140
_PLAQUE_CARD_WIDTH = 10
_ROWS_UNDER_A_RIBBON = 4  # of two seats each
_SEAT_PITCH = 22
_GAUGE_WIDTH = 180
_GAUGE_HEIGHT = 7


class RibbonCover:
    def __init__(self, frame: "Frame", metrics: "type[ColourMetrics]") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._plain = Cover(frame, self._seat)

    def draw(
        self,
        title: str,
        name: str,
        line: str,
        seats: "list[Seat]",
        recap: str,
        progress: int,
        hints: "Hints",
    ) -> None:
        scene, frame = self._scene, self._frame
        spare_rows = _ROWS_UNDER_A_RIBBON - (len(seats) + 1) // 2
        if not self._metrics.ribbons or spare_rows < 0:
            self._plain.draw(title, name, line, seats, recap, progress, hints)
            if not seats:
                self._flank(max(scene.large.measure(name), scene.small.measure(line)))
            return
        # The fewer the seats, the lower the ribbon. With none, it is under the cards' backs.
        y = frame.top + (4 + spare_rows * 9 if seats else scene.picture_height("backs") + 8)
        gauge_y = y + RIBBON_HEIGHT + scene.small.height + 4
        seats_y = gauge_y + _GAUGE_HEIGHT + 5 + (y - frame.top) // 3
        frame.header(title)
        scene.part("cover", self._words, name, line, tuple(seats), recap, y, seats_y)
        if progress >= 0:
            x = (scene.width - _GAUGE_WIDTH) // 2
            frame.gauge(x, gauge_y, _GAUGE_WIDTH, _GAUGE_HEIGHT, progress)
        frame.footer(hints)

    def _flank(self, words_width: int) -> None:
        """Cards' backs on both sides of the words, if they fit."""
        scene, y = self._scene, self._frame.top + self._metrics.backs_drop
        if words_width < scene.width - 2 * (scene.picture_width("backs") + 3):
            scene.picture("backs", 2, y)
            scene.picture("backs", scene.width - 2, y, "", RIGHT)

    def _words(
        self, name: str, line: str, seats: "tuple[Seat, ...]", recap: str, y: int, seats_y: int
    ) -> None:
        scene, frame, middle = self._scene, self._frame, self._scene.width // 2
        if not seats:
            scene.picture("backs", middle, frame.top + 6, "", CENTRE)
        ribbon(scene, name, y)
        scene.text(line, middle, y + RIBBON_HEIGHT + 2, "ink", CENTRE)
        cell = min(middle - 4, _WIDEST_PLAQUE)
        for index, (player, count) in enumerate(seats):
            row, column = divmod(index, 2)
            x = middle - cell + column * cell
            self._seat(scene, player, count, x, seats_y + row * _SEAT_PITCH, cell, frame.drop)
        scene.text(recap, middle, frame.bottom - _SEAT_PITCH, "dim", CENTRE)

    def _seat(
        self, scene: "Scene", name: str, count: int, x: int, y: int, cell: int, pad: int
    ) -> None:
        """A plaque with the name, the count and a card's back, in a cell wide enough for them."""
        if cell < _NARROWEST_PLAQUE:
            plain_seat(scene, name, count, x, y, cell, pad)
            return
        height, card_height = self._metrics.plaque_height, self._metrics.plaque_card_height
        role, ground = ("on_warning", "warning") if count == 1 else ("ink", "shade")
        scene.rect(x + 1, y, cell - 2, height, ground, 2)
        name_x, card_x = x + 4, x + cell - 4 - _PLAQUE_CARD_WIDTH
        count_x = card_x - 3 - scene.text(str(count), card_x - 3, y, role, RIGHT, None, ground)
        scene.text(name, name_x, y, role, LEFT, None, ground, count_x - 2 - name_x)
        y += (height - card_height) // 2
        scene.outline(card_x, y, _PLAQUE_CARD_WIDTH, card_height, "card", "lacquer")
