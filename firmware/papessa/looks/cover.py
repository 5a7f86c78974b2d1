"""The cover that hides a hand and tells of a stop: a name, and each seat's count of cards."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.graphics.scene import Scene
    from papessa.interfaces import Hints, Seat
    from papessa.looks.frame import Frame

    DrawSeat = Callable[[Scene, str, int, int, int, int, int], None]

_ROWS_FOR_A_GAUGE = 7  # in a lower body the gauge takes the footer's place while it fills
_SHORT_NAME = 3  # letters


def plain_seat(scene: "Scene", name: str, count: int, x: int, y: int, cell: int, pad: int) -> None:
    """A name, shortened if need be, and its count of cards; marked when that is one."""
    small = scene.small
    label = "%s %d" % (name, count)
    width, letters = small.measure(label), _SHORT_NAME
    while letters and width + small.height // 3 > cell:
        label = "%s %d" % (name[:letters], count)
        width = small.measure(label)
        letters -= 1
    x += (cell - width + 1) // 2
    role, ground = "ink", "ground"
    if count == 1:
        role, ground = "on_warning", "warning"
        scene.rect(x - pad, y - 1, width + 2 * pad - 1, small.height + 1, ground, 2)
    scene.text(label, x, y, role, LEFT, None, ground)


class Cover:
    def __init__(self, frame: "Frame", draw_seat: "DrawSeat") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._draw_seat = draw_seat
        self._step = frame.scene.small.height + frame.drop
        has_room = frame.bottom - frame.top >= _ROWS_FOR_A_GAUGE * frame.pitch
        self._gauge_height = 3 * frame.drop if has_room else 0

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
        scene, frame, step = self._scene, self._frame, self._step
        small, large, middle = scene.small, scene.large, scene.width // 2
        frame.header(title)
        end = frame.bottom - frame.drop + 1
        if recap:
            end -= step
            scene.text(recap, middle, end, "dim", CENTRE)

        # The line goes beside the name if the seats, two to a row, need its room.
        spare = end - frame.top - large.height - self._gauge_height - 2
        rows_wanted = (len(seats) + 1) // 2
        width = large.measure(name) + small.height // 3 + small.measure(line)
        beside = spare < (rows_wanted + 1) * step and width <= scene.width
        if line and not beside:
            spare -= step
        rows = max(min(rows_wanted, spare // step), 1) if seats else 0
        gap = max(spare - rows * step, 0) // (4 if seats else 2)

        y = frame.top + gap + 1
        if beside:
            x = middle - width // 2
            scene.text(name, x, y, "accent", LEFT, large)
            scene.text(line, x + width, y + large.ascent - small.ascent, "ink", RIGHT)
        else:
            scene.text(name, middle, y, "accent", CENTRE, large)
            if line:
                scene.text(line, middle, y + large.height + 1, "ink", CENTRE)
                y += step
        y += large.height + 1
        if seats:
            scene.part("seats", self._seats, tuple(seats), y + self._gauge_height + 2 * gap, rows)
        self._gauge_and_footer(y - 1 + min(gap, step // 2), progress, hints)

    def _gauge_and_footer(self, y: int, progress: int, hints: "Hints") -> None:
        frame, x = self._frame, self._scene.width // 8
        width = self._scene.width - 2 * x
        if self._gauge_height and progress >= 0:
            frame.gauge(x, y, width, self._gauge_height, progress)
        if self._gauge_height or progress <= 0:
            frame.footer(hints)
        else:
            frame.bar(frame.bottom, frame.top, frame.bottom)
            frame.gauge(x, frame.bottom + frame.top // 4, width, frame.top * 2 // 3, progress)

    def _seats(self, seats: "tuple[Seat, ...]", y: int, rows: int) -> None:
        """When there is no room for every seat, those nearest to going out, and how many more."""
        scene, frame, step = self._scene, self._frame, self._step
        room = scene.width - 2 * frame.margin + 2
        narrowest, widest = 3 * scene.small.height + 1, 8 * scene.small.height
        columns = min((len(seats) + rows - 1) // rows, room // narrowest)
        cell = min(room // columns, widest)
        left = (scene.width - cell * columns) // 2
        places = columns * rows
        order = list(range(len(seats)))
        if len(seats) > places:
            more = "+%d" % (len(seats) - places + 1)
            x = left + cell * columns - cell // 2
            scene.text(more, x, y + (rows - 1) * step, "dim", CENTRE)
            fewest_first = sorted((count, seat) for seat, (_, count) in enumerate(seats))
            order = [seat for _, seat in fewest_first[: places - 1]]
        for place, seat in enumerate(order):
            name, count = seats[seat]
            row, column = divmod(place, columns)
            x = left + column * cell
            self._draw_seat(scene, name, count, x, y + row * step, cell, frame.drop)
