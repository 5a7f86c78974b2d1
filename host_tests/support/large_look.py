"""Shows a screen in the large look at any size, and finds what a finger or an eye would miss."""

from copy import copy
from functools import cache
from itertools import combinations

from papessa.graphics.art import PACK_NAME
from papessa.graphics.assets import folder_opener
from papessa.graphics.vector.art import VectorArt
from papessa.graphics.vector.scene import GROUP
from papessa.looks.large import Look
from papessa.ui.declarations import declarations_of
from papessa.ui.screens.slide import Slide
from papessa_tools.assets.packs import asset_folder
from papessa_tools.assets.vector_art import VECTOR_LOOK
from papessa_tools.boards.board import KEYS

FINGER = 44
PAGE_BUTTON = 52  # the page's own button takes this much of the top right corner


def new_look(size):
    art = VectorArt(folder_opener(str(asset_folder(VECTOR_LOOK, *size)))(PACK_NAME))
    return Look(art, *size, dict.fromkeys(KEYS, ""))


_look = cache(new_look)


def shown_at(player, size):
    """A look of this size that has drawn a copy of the player's screen, and its declarations."""
    look, text = _look(size), player.handheld.context.text
    screen = copy(player.screen)
    if isinstance(screen, Slide):
        screen.drawing = copy(screen.drawing)
    view = look.view_of(screen)
    view.place(look)
    view.age = view.motion
    look.shows_cursor = player.look.shows_cursor
    look.begin()
    view.draw(look, view.footer(text))
    look.end()
    return look, declarations_of(screen, look, text)


def middle(target):
    x, y, width, height = target.box
    return x + width // 2, y + height // 2


def _overlap(one, other, slack=0):
    (x, y, width, height), (other_x, other_y, other_width, other_height) = one, other
    across = min(x + width, other_x + other_width) - max(x, other_x)
    return across > slack and min(y + height, other_y + other_height) - max(y, other_y) > slack


def _is_off(box, scene):
    x, y, width, height = box
    return x < 0 or y < 0 or x + width > scene.width or y + height > scene.height


def target_faults(scene, declared):
    targets = declared.targets
    corner = (scene.width - PAGE_BUTTON, 0, PAGE_BUTTON, PAGE_BUTTON)
    for target in targets:
        if min(target.box.width, target.box.height) < FINGER:
            yield f"the target {target.label!r} is only {target.box.width}x{target.box.height}"
        if _is_off(target.box, scene) or _overlap(target.box, corner):
            yield f"the target {target.label!r} is out of reach at {target.box}"
        if not target.label or not all(isinstance(number, int) for number in target.box):
            yield f"{target} needs a name and whole pixels"
        if declared.target_at(*middle(target)) != target:
            yield f"a tap in the middle of {target.label!r} does something else"
    for one, other in combinations(targets, 2):
        if _overlap(one.box, other.box):
            yield f"the targets {one.label!r} and {other.label!r} overlap"


def text_faults(scene, long_names):
    """Only one of the `long_names` may be shortened."""
    corner = (scene.width - PAGE_BUTTON, 0, PAGE_BUTTON, PAGE_BUTTON)
    marks = [mark for mark in scene.flattened() if mark.kind == "text"]
    for mark in marks:
        words, box = mark.subject, mark[1:5]
        if _is_off(box, scene) or _overlap(box, corner):
            yield f"{words!r} is off the screen"
        start, ellipsis, _ = words.partition("…")
        if ellipsis and not any(name.startswith(start) for name in long_names):
            yield f"{words!r} is cut short"
    # A line's box is taller than its letters, so only the middle of it must be clear.
    letters = [(x, y + height / 5, width, height * 0.6) for _, x, y, width, height, _ in marks]
    for (one, box), (other, other_box) in combinations(zip(marks, letters, strict=True), 2):
        if _overlap(box, other_box, 1):
            yield f"{one.subject!r} overlaps {other.subject!r}"


def frame_of(player):
    """A checksum of all that the player's own look has drawn, and of all that it declares."""
    groups, declared = player.look.scene.art.groups, player.declared()

    def opened(item):
        """A group's number says when it was first drawn, which nobody can see."""
        return (*item[:5], *map(opened, groups[item[5]]), *item[6:]) if item[0] == GROUP else item

    return hash((*map(opened, player.look.items), *declared.lines, *declared.targets))
