"""Reads the words of a look's scene, and finds any that a player could not read."""

from papessa.graphics.plain.scene import RECT, TEXT
from papessa.graphics.vector.scene import VectorScene


def is_text(item):
    return item.style.kind == TEXT


def texts(look):
    if isinstance(look.scene, VectorScene):
        return [mark.subject for mark in look.scene.flattened() if mark.kind == "text"]
    return [item.subject for item in look.items if is_text(item)]


def faults(look):
    """A card or fiche in flight may pass over words."""
    found = []
    flying = [items for (name, _), items in look.scene._parts.items() if name == "flying"]
    seats = [items for (name, _), items in look.scene._parts.items() if name == "seats"]
    for position, item in enumerate(look.items):
        if not is_text(item):
            continue
        style, x, y, width, height, string = item
        font = look.scene.art.fonts[style.font]
        if x < 0 or y < 0 or x + width > look.scene.width or y + height > look.scene.height:
            found.append(f"{string!r} is off the panel")
        is_a_wide_name = string.startswith("W") and any(item in items for items in seats)
        if string.endswith("…") and not is_a_wide_name:  # only a seat may shorten the tour's names
            found.append(f"{string!r} is cut short")
        for char in string:
            if not _has_glyph(font, char):
                found.append(
                    f"{string!r} needs {char!r}, which the {font.height}-pixel font lacks"
                )
        for later in look.items[position + 1 :]:
            if _overlap(item, later) and not any(later in items for items in flying):
                other = (
                    repr(later.subject) if is_text(later) else f"the item at {later.x, later.y}"
                )
                found.append(f"{string!r} is overlapped by {other}")
    return found


def _has_glyph(font, char):
    return char == "?" or font.sources[font.encode(char)[0]] != font.sources[ord("?")]


def _overlap(one, other):
    across = one.x < other.x + other.width and other.x < one.x + one.width
    return across and one.y < other.y + other.height and other.y < one.y + one.height


def marks(scene):
    """The most records that a packed scene needs at any time while this one is drawn."""
    used = most = 0
    for item in scene.items:
        if item.style.kind == TEXT:
            most = max(most, used + len(item.subject))  # room is claimed for its spaces too
            used += len(item.subject.replace(" ", ""))
        elif item.style.kind == RECT:
            used += 1
        else:  # a picture takes a record for each slice of at most a kilobyte, in fours of rows
            pitch = (item.width * scene.art.depths[item.subject] + 7) // 8
            used += 1 if pitch * item.height <= 1024 else -(-item.height // (1024 // pitch & ~3))
    return max(most, used)
