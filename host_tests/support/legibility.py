"""Reads the words of a look's scene, and finds any that a player could not read."""

from papessa.graphics.scene import TEXT


def texts(look):
    return [item[7] for item in look.items if item[0] == TEXT]


def faults(look):
    found = []
    for position, item in enumerate(look.items):
        if item[0] != TEXT:
            continue
        _, x, y, width, height, role, font, string, _ = item
        if x < 0 or y < 0 or x + width > look.width or y + height > look.height:
            found.append(f"{string!r} is off the panel")
        if string.endswith("…"):
            found.append(f"{string!r} is cut short")
        for char in string:
            if not _has_glyph(look.art.fonts[font], char):
                found.append(f"{string!r} needs {char!r}, which the {font} font lacks")
        for later in look.items[position + 1 :]:
            if _overlap(item, later):
                other = repr(later[7]) if later[0] == TEXT else f"the item at {later[1:5]}"
                found.append(f"{string!r} is overlapped by {other}")
    return found


def _has_glyph(font, char):
    return char == "?" or font.offsets[font.encode(char)[0]] != font.offsets[ord("?")]


def _overlap(one, other):
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (1, 2)
    )
