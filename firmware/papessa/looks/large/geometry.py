"""Boxes and easing curves. Lengths are in CSS pixels, and a motion's time runs from 0 to 1."""

from papessa.ui.declarations import Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    Point = tuple[float, float]

FINGER = 44  # the least width and height of a target
CARD_SHAPE = 1.4  # a card's height divided by its width


def box_at(x: float, y: float, width: float, height: float) -> Box:
    """A box in whole pixels."""
    return Box(int(x), int(y), int(width), int(height))


def centred(point: "Point", width: float, height: float) -> Box:
    return box_at(point[0] - width / 2, point[1] - height / 2, width, height)


def middle(box: Box) -> "Point":
    return box.x + box.width / 2, box.y + box.height / 2


def contains(box: Box, x: float, y: float) -> bool:
    return box.x <= x < box.x + box.width and box.y <= y < box.y + box.height


def inset(box: Box, across: float, down: float) -> Box:
    return box_at(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down)


def split_top(box: Box, height: float) -> "tuple[Box, Box]":
    """Return a strip of this height at the top of a box, and the rest of the box."""
    x, y, width, height = box.x, box.y, box.width, int(height)
    return Box(x, y, width, height), Box(x, y + height, width, box.height - height)


def split_left(box: Box, width: float) -> "tuple[Box, Box]":
    """Return a strip of this width at the left of a box, and the rest of the box."""
    x, y, width, height = box.x, box.y, int(width), box.height
    return Box(x, y, width, height), Box(x + width, y, box.width - width, height)


def parts_needed(count: int, each: int) -> int:
    """How many rows or pages hold `count` things, with `each` on every one."""
    return (count + each - 1) // each


def clamp(value: float, least: float = 0, most: float = 1) -> float:
    return max(least, min(value, most))


def ease_out(time: float) -> float:
    """Start quickly and come gently to rest, like a card that slides on cloth."""
    return 1 - (1 - clamp(time)) ** 3


def ease_in_out(time: float) -> float:
    time = clamp(time)
    return time * time * (3 - 2 * time)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def along_arc(start: "Point", end: "Point", share: float, bend: float) -> "Point":
    """A point on a curve that bows sideways by `bend` times its length."""
    across, down = end[0] - start[0], end[1] - start[1]
    bow = 4 * share * (1 - share) * bend
    return start[0] + across * share + down * bow, start[1] + down * share - across * bow
