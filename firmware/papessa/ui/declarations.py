"""What a screen means: its lines of text, and the targets that can be chosen on it.

`papessa play --words`, screen readers, taps and tests all read these declarations. A board with
only buttons does not import this file.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NamedTuple

    from papessa.interfaces import Look, Rectangle
    from papessa.ui.text import Text

    class Box(NamedTuple):
        x: int
        y: int
        width: int
        height: int

    class Scroll(NamedTuple):
        pages: int

    # A number is for Screen.choose, a key for Screen.press, and a Scroll for Screen.scroll_by.
    Value = int | str | Scroll

    class Target(NamedTuple):
        box: Box
        value: Value
        label: str
        selected: bool  # whether the cursor is on it
        needs_hold: bool  # whether a tap does nothing, and a hold counts as holding `ok`

else:
    from collections import namedtuple

    Box = namedtuple("Box", ("x", "y", "width", "height"))
    Scroll = namedtuple("Scroll", ("pages",))
    Target = namedtuple("Target", ("box", "value", "label", "selected", "needs_hold"))

_SLACK = 4  # the pixels by which a finger may miss a target


def declarations_of(screen: "Any", look: "Look", text: "Text") -> "Declarations":
    """Ask a Screen that has been placed what it means now."""
    declared = Declarations(text)
    view = look.view_of(screen)
    view.declare(look, view.footer(text), declared)
    return declared


class Declarations:
    """`lines` and `targets` are both in reading order."""

    def __init__(self, text: "Text") -> None:
        self.text = text  # for naming what a screen shows only as a picture
        self.lines: list[str] = []
        self.targets: list[Target] = []
        self._background: Target | None = None
        self._value_at: Callable[[int, int], int | None] | None = None

    def say(self, *parts: str, selected: bool = False) -> None:
        """Add a line of the parts that are not empty. The selected line starts with "> "."""
        line = _joined(parts)
        if line:
            self.lines.append("> " + line if selected else line)

    def target(
        self,
        box: "Rectangle",
        value: "Value",
        label: str,
        selected: bool = False,
        needs_hold: bool = False,
    ) -> None:
        self.targets.append(Target(Box(*box), value, label, selected, needs_hold))

    def scroller(self, box: "Rectangle", pages: int, label: str, selected: bool = False) -> None:
        """Add a target that does what a drag of this many pages does."""
        self.target(box, Scroll(pages), label, selected)

    def shapes(self, value_at: "Callable[[int, int], int | None]") -> None:
        """Let targets also be tapped outside their boxes, where this function gives a value."""
        self._value_at = value_at

    def row(self, box: "Rectangle", value: int, *parts: str, selected: bool) -> None:
        """Add a target whose label is also a line of the screen's text."""
        self.target(box, value, _joined(parts), selected)
        self.say(*parts, selected=selected)

    def background(self, box: "Rectangle", key: str) -> None:
        """Make a tap that is inside this box, but on no target, act as a key."""
        self._background = Target(Box(*box), key, "", False, False)

    def target_at(self, x: int, y: int) -> "Target | None":
        """The target under a point, or else the background there, or else a target close by."""
        value = self._value_at(x, y) if self._value_at else None
        for target in self.targets:
            if target.value == value:
                return target
        candidates = self.targets + ([self._background] if self._background else [])
        nearest, least = None, _SLACK + 1
        for target in candidates:
            distance = _distance(target.box, x, y)
            if distance < least:
                nearest, least = target, distance
        return nearest


def _joined(parts: "tuple[str, ...]") -> str:
    line = " ".join([part for part in parts if part])
    return line.replace("\n", " ").replace("\xa0", " ")


def _distance(box: Box, x: int, y: int) -> int:
    """How many pixels a point lies outside a box: 0 if it is inside."""
    across = max(box.x - x, x - (box.x + box.width - 1))
    down = max(box.y - y, y - (box.y + box.height - 1))
    return max(across, down, 0)
