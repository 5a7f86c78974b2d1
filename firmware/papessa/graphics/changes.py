"""Finds the parts of the panel where two scenes differ."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from papessa.graphics.scene import Item

_LOOK_AHEAD = 6  # how many items in a row may go and still leave the next one matched
_MOST_NEW = 24  # beyond this it is quicker to paint everything than to go on comparing


def changed_items(old: "list[Item]", new: "list[Item]") -> "Iterator[Item]":
    """The items not matched in order. All the others lie in the stack as they did."""
    old_end, new_end = len(old), len(new)
    while old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end -= 1
        new_end -= 1
    changed = []
    position = misses = 0
    for index in range(new_end):
        item = new[index]
        if position < old_end and item == old[position]:
            position += 1
        elif item in old[position : min(position + _LOOK_AHEAD, old_end)]:
            found = old.index(item, position)
            changed += old[position:found]
            position = found + 1
        else:
            changed.append(item)
            misses += 1
            if misses > _MOST_NEW:
                yield new[0]  # the ground, which covers the panel
                return
    yield from changed
    for index in range(position, old_end):  # a slice could need a larger gap than the heap has
        yield old[index]


def regions(items: "Iterable[Item]", width: int, height: int, page: int) -> "list[list[int]]":
    """Windows (left, top, right, bottom) of whole pages that cover the items and do not touch."""
    windows: list[list[int]] = []
    for item in items:
        left, top = item[1], item[2]
        right, bottom = min(left + item[3], width), min(top + item[4] + page - 1 & -page, height)
        left, top = left if left > 0 else 0, top & -page if top > 0 else 0
        index = len(windows) if left < right and top < bottom else -1
        while index > 0:
            index -= 1
            other = windows[index]
            if left <= other[2] and other[0] <= right and top < other[3] and other[1] < bottom:
                if (
                    other[0] <= left
                    and other[1] <= top
                    and right <= other[2]
                    and bottom <= other[3]
                ):
                    index = -1
                    break
                left, top = min(left, other[0]), min(top, other[1])
                right, bottom = max(right, other[2]), max(bottom, other[3])
                del windows[index]
                index = len(windows)  # it has grown, and may now reach one that it missed
        if index == 0:
            windows.append([left, top, right, bottom])
    return windows
