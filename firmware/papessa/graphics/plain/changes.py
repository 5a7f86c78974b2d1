"""Finds the parts of the panel where two scenes differ."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from papessa.graphics.plain.scene import Item

    Window = tuple[int, int, int, int]  # left, top, right, bottom

_LOOK_AHEAD = 18  # how far along the old scene to search for a new scene's item
_MOST_NEW = 24  # beyond this it is quicker to paint everything than to go on comparing


def changed_items(old: "list[Item]", new: "list[Item]") -> "Iterator[Item]":
    """Yield the items that have come, gone or changed their place in the stacking order."""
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
    yield from old[position:old_end]


def regions(items: "Iterable[Item]", width: int, height: int, page: int) -> "list[Window]":
    """Windows of whole pages that cover the items and do not touch."""
    windows: list[Window] = []
    for item in items:
        left, top = item.x, item.y
        right, bottom = left + item.width, top + item.height
        # Out to whole pages, then in to the panel. This loop is hot, and min and max are calls.
        bottom += -bottom % page
        top = top - top % page if top > 0 else 0
        left = left if left > 0 else 0
        right = right if right < width else width
        bottom = bottom if bottom < height else height
        if left < right and top < bottom:
            _add_window(windows, left, top, right, bottom)
    return windows


def _add_window(windows: "list[Window]", left: int, top: int, right: int, bottom: int) -> None:
    """The new window swallows each one that it touches."""
    index = len(windows)
    while index:
        index -= 1
        old_left, old_top, old_right, old_bottom = windows[index]
        if left <= old_right and old_left <= right and top < old_bottom and old_top < bottom:
            if old_left <= left and old_top <= top and right <= old_right and bottom <= old_bottom:
                return
            left, top = min(left, old_left), min(top, old_top)
            right, bottom = max(right, old_right), max(bottom, old_bottom)
            del windows[index]
            index = len(windows)  # it has grown, and may now reach one that it missed
    windows.append((left, top, right, bottom))
