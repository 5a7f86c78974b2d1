"""Turns a touch controller's readings into pixels, and keeps the figures for that in a file."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.interfaces import Point
    from papessa.saves.envelope import SavedFile

CALIBRATION_FILE = "calibration"
LEAST_SPAN = 1000  # between the readings at opposite edges; real panels give over 3,000
_LAYOUT = ">4hB"
_INSET = 8  # the crosses are an eighth of the way in from each edge
_MOST_ERROR = 24  # a touch may miss its cross by this fraction of the panel's shorter side


class Calibration:
    """The readings at the four edges of the picture.

    The controller's X usually runs across the picture. If it is `swapped`, its Y does.
    """

    def __init__(self, left: int, right: int, top: int, bottom: int, swapped: int) -> None:
        if min(abs(right - left), abs(bottom - top)) < LEAST_SPAN:
            raise ValueError("the readings at opposite edges are too close")
        self._left, self._right, self._top, self._bottom = left, right, top, bottom
        self._swapped = swapped

    def pixel(self, reading: "Point", width: int, height: int) -> "Point":
        across, down = (reading[1], reading[0]) if self._swapped else reading
        x = (across - self._left) * width // (self._right - self._left)
        y = (down - self._top) * height // (self._bottom - self._top)
        return max(0, min(x, width - 1)), max(0, min(y, height - 1))

    def pack(self) -> bytes:
        return struct.pack(
            _LAYOUT, self._left, self._right, self._top, self._bottom, self._swapped
        )


def read_calibration(file: "SavedFile") -> Calibration:
    figures = struct.unpack(_LAYOUT, file.take(struct.calcsize(_LAYOUT)))
    file.require_end()
    return Calibration(*figures)


def cross_places(width: int, height: int) -> "list[Point]":
    """Clockwise from the top left."""
    left, top = width // _INSET, height // _INSET
    right, bottom = width - 1 - left, height - 1 - top
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def fit(readings: "Sequence[Point]", width: int, height: int) -> "Calibration | None":
    """From a reading at each of `cross_places`; or None, if they cannot all have been there."""
    (first_x, first_y), (second_x, second_y) = readings[:2]
    swapped = abs(second_y - first_y) > abs(second_x - first_x)
    across = [reading[swapped] for reading in readings]
    down = [reading[not swapped] for reading in readings]
    left, right = _edges(across[0] + across[3], across[1] + across[2])
    top, bottom = _edges(down[0] + down[1], down[2] + down[3])
    try:
        calibration = Calibration(left, right, top, bottom, swapped)
    except ValueError:
        return None
    for reading, (cross_x, cross_y) in zip(readings, cross_places(width, height)):
        x, y = calibration.pixel(reading, width, height)
        if max(abs(x - cross_x), abs(y - cross_y)) > min(width, height) // _MOST_ERROR:
            return None
    return calibration


def _edges(near_pair: int, far_pair: int) -> "tuple[int, int]":
    """The readings at two opposite edges, from the sums of those at the crosses beside each."""
    margin = (far_pair - near_pair) // (_INSET - 2)
    return (near_pair - margin) // 2, (far_pair + margin) // 2
