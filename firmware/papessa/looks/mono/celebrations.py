"""The one-bit look's pictured screens: the title, a deal's banner and a match's podium."""

from papessa.graphics.scene import CENTRE
from papessa.looks.mono.metrics import SIGN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints
    from papessa.looks.frame import Frame
    from papessa.looks.lists import Lists
    from papessa.looks.mono.metrics import MonoMetrics

_BANNER_WORDS = 30  # the height of the name and the line under the garland
_PODIUM_PLACES = 3


class Celebrations:
    def __init__(self, frame: "Frame", metrics: "type[MonoMetrics]", lists: "Lists") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._lists = lists

    def title(self, rows: "list[tuple[str, str]]", cursor: int, hints: "Hints") -> None:
        scene, frame, metrics = self._scene, self._frame, self._metrics
        width, height = scene.size("papessa")
        left = frame.margin + width + 3
        if metrics.title_band:
            scene.rect(0, 0, scene.width, metrics.title_band, "bar")
            top, middle = metrics.title_rows_y + 1, scene.width // 2
        else:
            top, middle = 0, (left + scene.width) // 2
        scene.picture("papessa", frame.margin, (top + frame.bottom - height) // 2)
        scene.picture("name", middle, metrics.title_name_y, "accent", CENTRE)
        self._lists.rows(rows, cursor, left, metrics.title_rows_y, frame.bottom)
        frame.footer(hints)

    def banner(self, title: str, name: str, line: str, hints: "Hints") -> None:
        scene, frame, garland = self._scene, self._frame, self._metrics.garland_room
        frame.header(title)
        middle, y = scene.width // 2, (scene.height - garland - _BANNER_WORDS) // 2
        scene.picture("garland", middle, y, "", CENTRE)
        y += garland + 1
        reach = scene.text(name, middle, y, "accent", CENTRE, scene.large) // 2 + 8
        for x in (middle - reach - 1, middle + reach):
            scene.picture("star", x, y + 2, "accent", CENTRE)
        frame.centred(line, y + scene.large.height + 2)
        frame.footer(hints)

    def podium(self, title: str, rows: "list[tuple[int, str, str]]", hints: "Hints") -> None:
        """A lone winner's name is large, beside the cup. Those who tie stand there together."""
        scene, frame, metrics, lists = self._scene, self._frame, self._metrics, self._lists
        frame.header(title)
        cup_width = scene.picture("cup", frame.margin - 1, frame.top + metrics.cup_drop)
        left, right = frame.margin + cup_width + 2, scene.width - frame.margin + 1
        best_place, best_name, best_purse = rows[0]
        winners = [(name, purse) for place, name, purse in rows if place == best_place]
        y = frame.top + metrics.winner_drop
        if len(winners) == 1:
            middle = (left + right) // 2
            scene.text(best_name, middle, y + 1, "accent", CENTRE, scene.large)
            scene.text(best_purse, middle, y + scene.large.height + frame.drop, "ink", CENTRE)
        else:
            y += (_PODIUM_PLACES - len(winners)) * scene.small.height // 2
            for name, purse in winners:
                lists.highlight(left, y, right - left, frame.pitch)
                lists.row(name, purse, left, y, right - left, True)
                y += frame.pitch + 1
        y = frame.bottom - 2 * frame.pitch - metrics.runners_up_rise
        for place, name, purse in rows[len(winners) :]:
            self._place(place, frame.margin + 7, y)
            lists.row(name, purse, left, y, right - left, False)
            y += frame.pitch + 1
        frame.footer(hints)

    def _place(self, place: int, x: int, y: int) -> None:
        width, height = SIGN + 2, self._metrics.place_height
        self._scene.rect(x, y, width, height, "dim", 2)
        y += (height - SIGN) // 2
        self._scene.text(str(place), x + width // 2 + 1, y, "on_cursor", CENTRE)
