"""Where the seats go round the table, and what room they leave in its middle."""

from math import cos, pi, sin

from papessa.looks.large.geometry import box_at, centred, inset, middle, parts_needed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.large.frame import LargeFrame
    from papessa.looks.large.geometry import Point
    from papessa.ui.declarations import Box

_PHONE_PORTRAITS = (52, 44, 40, 32, 28)  # sizes, of which the first that fits is used
_TABLET_PORTRAITS = (56, 50, 44, 38, 32, 28)
_TALL_PHONE = 720  # a lower one does without the largest size
_LEAST_NAMED = 40  # a smaller portrait has no name under it


class SeatShape:
    """The measurements of one seat: a round portrait, over a plate with a name and a purse."""

    def __init__(self, portrait: int, has_purse: bool) -> None:
        self.portrait = portrait
        self.has_name = portrait >= _LEAST_NAMED
        self.line = max(round(portrait * 0.29), 14)  # the height of each line of the plate
        self.plate = self.line * (self.has_name + has_purse)
        self.width = round(portrait * 1.25) + 16 if self.has_name else portrait + 14
        self.height = portrait + self.plate + 2

    def portrait_centre(self, centre: "Point") -> "Point":
        return centre[0], centre[1] - (self.height - self.portrait) / 2


class Seating:
    """`centres` has the middle of each seat, clockwise from the foot of the screen.

    The `table` has corners of this `radius`, and its `interior` is clear of every seat.
    """

    centres: "list[Point]"
    table: "Box"
    interior: "Box"

    def __init__(
        self, frame: "LargeFrame", area: "Box", count: int, has_purse: bool, foot_is_free: bool
    ) -> None:
        """If the `foot_is_free`, nobody sits there, because the viewer's own hand does."""
        self._area = area
        self._count = count
        self._foot_is_free = foot_is_free
        self.radius = min(area.width, area.height) * 0.3
        sizes: tuple[int, ...] = _PHONE_PORTRAITS
        arrange = self._in_columns if frame.is_low else self._in_rows
        if frame.is_roomy:
            sizes, arrange = _TABLET_PORTRAITS, self._all_round
        elif not frame.is_low and frame.scene.height < _TALL_PHONE:
            sizes = sizes[1:]
        for size in sizes:
            self.shape = SeatShape(frame.px(size), has_purse)
            if arrange(size == sizes[-1]):
                break

    def _all_round(self, must_fit: bool) -> bool:
        """On a tablet, the seats are evenly spaced along the table's rim."""
        shape, count = self.shape, self._count
        path = inset(self._area, shape.width / 2, shape.height / 2 + 4)
        self.table = box_at(
            path.x - 8, path.y - shape.plate, path.width + 16, path.height + shape.plate
        )
        radius = self.radius = min(path.width, path.height) * 0.36
        length = 2 * (path.width + path.height) - (8 - 2 * pi) * radius
        start, spacing = 0.0, length / count
        if self._foot_is_free:
            free = max(path.width - radius, length / (count + 1))
            spacing = (length - free) / count
            start = (free + spacing) / 2
        self.centres = [_on_rim(path, radius, start + seat * spacing) for seat in range(count)]
        # Seats on the curves are kept clear by shortening the interior, and not by narrowing it.
        curve = radius * (0.5 if count > 4 else 0.1)
        across, down = (curve, 4) if path.width > path.height else (4, curve * 0.4)
        self.interior = inset(path, shape.width / 2 + across, shape.height / 2 + down)
        return spacing >= max(shape.width, shape.height) * 1.42  # even on a diagonal

    def _in_columns(self, must_fit: bool) -> bool:
        """On a phone that lies on its side, the seats are at the left and the right."""
        area, shape, count = self._area, self.shape, self._count
        left = (count + 1) // 2
        columns = parts_needed(left, area.height // shape.height)
        self.centres = []
        for side, seats in ((-1, left), (1, count - left)):
            rows = parts_needed(seats, columns)
            for place in range(seats):
                row, column = divmod(place, columns)
                across = area.width / 2 - (column + 0.5) * shape.width
                down = (row - (rows - 1) / 2) * min(area.height / rows, shape.height * 1.6)
                x, y = middle(area)
                self.centres.append((x + side * across, y + side * down))
        self.table = inset(area, shape.width / 2 - 14, 0)
        self.interior = inset(area, columns * shape.width + 6, 12)
        return columns == 1 or (columns == 2 and not shape.has_name)

    def _in_rows(self, must_fit: bool) -> bool:
        """On an upright phone, the seats are at the head and the foot, and then down the sides."""
        area, shape, count = self._area, self.shape, self._count
        across = area.width // shape.width
        side = parts_needed(max(count - across * (1 if self._foot_is_free else 2), 0), 2)
        ends = count - 2 * side
        foot = 0 if self._foot_is_free else 1 if ends == 4 else ends // 2
        foot_room = 0 if self._foot_is_free else shape.height
        beside = box_at(
            area.x, area.y + shape.height, area.width, area.height - shape.height - foot_room
        )
        if side and not must_fit and (shape.has_name or side * shape.height > beside.height):
            return False
        arch = 0 if side else shape.portrait * 0.4
        self.centres = self._row(foot, area.y + area.height - shape.height / 2, -1, arch / 2)
        self.centres += self._column(side, beside, -1)
        self.centres += self._row(ends - foot, area.y + shape.height / 2, 1, arch)
        self.centres += self._column(side, beside, 1)
        top = area.y + shape.portrait * 0.3
        bottom = area.y + area.height - (shape.plate + shape.portrait * 0.1 if foot else 0)
        self.table = box_at(area.x - 2, top, area.width + 4, bottom - top)
        self.interior = inset(beside, shape.width + 2 if side else 12, 8)
        return True

    def _row(self, count: int, y: float, direction: int, arch: float) -> "list[Point]":
        """The outer seats are set in by up to `arch`, to follow the curve of the table."""
        area, centres = self._area, []
        step = min(area.width / max(count, 1), area.width * 0.42)
        for place in range(count):
            across = (place - (count - 1) / 2) * step
            drop = arch * (across * 2.5 / area.width) ** 2
            centres.append((middle(area)[0] + direction * across, y + direction * drop))
        return centres

    def _column(self, count: int, room: "Box", side: int) -> "list[Point]":
        x, y = middle(room)
        x += side * (room.width - self.shape.width) / 2
        return [
            (x, y + side * (place - (count - 1) / 2) * room.height / count)
            for place in range(count)
        ]


def _on_rim(path: "Box", radius: float, distance: float) -> "Point":
    """The point that far clockwise round a rounded box, from the middle of its foot."""
    centre_x, centre_y = middle(path)
    half_width, half_height = path.width / 2 - radius, path.height / 2 - radius
    distance += half_width  # from the start of the foot
    corners = ((1, 1), (-1, 1), (-1, -1), (1, -1), (1, 1), (-1, 1))
    for side in range(5):
        (x, y), (next_x, next_y) = corners[side], corners[side + 1]
        straight = 2 * (half_height if side % 2 else half_width)
        if distance <= straight + radius * pi / 2:
            break
        distance -= straight + radius * pi / 2
    share = min(distance / straight, 1)
    bearing = side * pi / 2 + max(distance - straight, 0) / radius
    return (
        centre_x + (x + (next_x - x) * share) * half_width - radius * sin(bearing),
        centre_y + (y + (next_y - y) * share) * half_height + radius * cos(bearing),
    )


def seats_in_a_grid(box: "Box", count: int) -> "tuple[SeatShape, list[Point]]":
    """The seats' shape and centres, where there is no room for a table."""
    for size in _PHONE_PORTRAITS + (24, 20):
        shape = SeatShape(size, False)
        rows = parts_needed(count, box.width // shape.width)
        if rows * shape.height <= box.height:
            break
    columns = parts_needed(count, rows)
    step = min(box.width / columns, shape.width * 1.4)
    grid = centred(middle(box), step * columns, shape.height * rows)
    centres = []
    for seat in range(count):
        row, column = divmod(seat, columns)
        centres.append((grid.x + (column + 0.5) * step, grid.y + (row + 0.5) * shape.height))
    return shape, centres
