"""Finds the parts of the panel where two scenes differ."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.scene import Item

# A row of tiles is one bit mask, which must stay a small int. Tiles are as high as an OLED page.
_COLUMNS = 28


def changed_items(old: "list[Item]", new: "list[Item]") -> "list[Item]":
    """The items that came, went, or changed places in the stack."""
    first, old_end, new_end = 0, len(old), len(new)
    shorter = min(old_end, new_end)
    while first < shorter and old[first] == new[first]:
        first += 1
    while first < old_end and first < new_end and old[old_end - 1] == new[new_end - 1]:
        old_end -= 1
        new_end -= 1
    old, new = old[first:old_end], new[first:new_end]
    changed = []
    position = 0
    wanted = set(new)
    for item in old:
        # Whatever is not matched in order counts as changed, so the rest stacks as it did.
        if item in wanted and item in new[position:]:
            found = new.index(item, position)
            changed += new[position:found]
            position = found + 1
        else:
            changed.append(item)
    return changed + new[position:]


def regions(items: "list[Item]", width: int, height: int) -> "list[tuple[int, int, int, int]]":
    """A few windows (left, top, right, bottom) that cover the items; near ones are merged."""
    tile = (width + _COLUMNS - 1) // _COLUMNS
    count = (height + 7) >> 3
    rows = [0] * (count + 1)
    for item in items:
        left, right = item[1], item[1] + item[3]
        if right > 0 and left < width:
            first = 1 << left // tile if left > 0 else 1
            mask = (2 << ((right if right < width else width) - 1) // tile) - first
            row, last = item[2] >> 3, (item[2] + item[4] - 1) >> 3
            while row <= last and row < count:
                if row >= 0:
                    rows[row] |= mask
                row += 1
    windows = []
    for top in range(count):
        while rows[top]:
            left, right, bottom = _take_window(rows, top)
            windows.append(
                (left * tile, top * 8, min(right * tile, width), min(bottom * 8, height))
            )
    return windows


def _take_window(rows: "list[int]", top: int) -> "tuple[int, int, int]":
    """Grow a window from the first marked tile of a row, and unmark what it covers."""
    left = 0
    while not rows[top] >> left & 1:
        left += 1
    right, bottom = left + 1, top
    marked = 0
    while rows[bottom] & ((1 << right) - (1 << left)):
        marked |= rows[bottom]
        while marked >> right & 3:  # a gap of one tile is cheaper to paint than to skip
            right += 1
        while left and marked >> left - 1 & 1:
            left -= 1
        bottom += 1
    for row in range(top, bottom):
        rows[row] &= ~((1 << right) - (1 << left))
    return left, right, bottom
