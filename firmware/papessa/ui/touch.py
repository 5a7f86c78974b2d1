"""Turns a finger on the panel into taps, drags and holds on the targets that a screen declares.

A board with only buttons does not import this file. Times are in milliseconds.
"""

from papessa.ui.declarations import Scroll, declarations_of
from papessa.ui.keys import REST_TIME, SETTLE_TIME, Keys
from papessa.ui.screens.screen import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from papessa.interfaces import Buttons, Look, Point, TouchSensor
    from papessa.ui.context import Context
    from papessa.ui.declarations import Declarations, Target, Value
    from papessa.ui.screens.screen import Screen

    class Showing(Protocol):
        """What touch needs to know of the handheld."""

        screen: Screen
        look: Look
        context: Context


_SELECT_AFTER = 2500  # after this, drumming may make one harmless choice, such as lifting a card
# Distances, as fractions of the panel's shorter side.
_TAP_REACH = 20  # a finger that moves further than a twentieth is dragging
_DRUM_REACH = 8
_FIRST_PAGE = 8  # a drag turns one page after an eighth, and another for each further half
_NEXT_PAGE = 2
_GESTURE = "gesture"  # in place of a key, when a finger has done something


class _Press:
    """One contact, from when the finger lands until it lifts."""

    def __init__(self, start: "Point", target: "Target | None", too_soon: bool) -> None:
        self.start = self.latest = start
        self.target = target
        self.too_soon = too_soon  # whether it may hold and drag, but not tap
        self.held = 0  # for how long, not counting the time in which the screen was new
        self.dragging = False
        self.pages = 0  # how many it has turned


class Touch(Keys):
    """The buttons and a finger together. Give it to `Handheld.use_keys`."""

    def __init__(self, buttons: "Buttons", sensor: "TouchSensor", handheld: "Showing") -> None:
        super().__init__(buttons)
        self._sensor = sensor
        self._handheld = handheld
        self._press: _Press | None = None  # None also while a finger that was cancelled is down
        self._value: Value = _GESTURE  # what the latest gesture asks of the screen
        self._wheel = 0
        self.settling = SETTLE_TIME  # a new target ignores taps for this long
        self._steady: list[Target] = []  # the targets that take taps even so
        self._landed_at = (0, 0)
        self._since_contact = REST_TIME
        self._selects_in: int | None = None  # the time until drumming may select, if it ever may

    def cancel(self) -> None:
        """Make the finger that is down do nothing more, even when it lifts."""
        if self._press:
            self._press = None
            self.hold = 0

    def turn_wheel(self, pages: int) -> None:
        """Scroll as a drag does, at the next turn of the loop."""
        self._wheel += pages

    def turned(self, point: "Point") -> "Point":
        """From the glass to the scene, or back. They differ while the screen is flipped."""
        if not self._handheld.context.options["flip"]:
            return point
        scene = self._handheld.look.scene
        return scene.width - 1 - point[0], scene.height - 1 - point[1]

    def forget(self) -> None:
        super().forget()
        self.cancel()
        self._note_change()

    def set_guard(self, hurried: bool, screen: "Screen") -> None:
        super().set_guard(hurried, screen)
        self._selects_in = _SELECT_AFTER if screen.asks_twice else None

    def poll(self, elapsed: int) -> "str | None":
        if self._press:
            self._press.held += max(elapsed - self.settling, 0)
        if self._selects_in:
            self._selects_in = max(self._selects_in - elapsed, 0)
        self._since_contact = min(self._since_contact + elapsed, REST_TIME)
        key = super().poll(elapsed)
        if key or self.touched:
            self.cancel()
            if key:
                self._note_change()
            return key
        value = self._follow_finger()
        if self._wheel and value is None:
            self.touched = True
            self.cancel()
            self._note_change()
            value, self._wheel = Scroll(self._wheel), 0
        if value is None:
            return None
        self._value = value
        self.too_soon = False
        return _GESTURE

    def apply(self, key: str, screen: "Screen") -> "int | None":
        value = self._value if key == _GESTURE else key
        if isinstance(value, str):
            return screen.press(value)
        if isinstance(value, int):
            return screen.choose(value)
        screen.scroll_by(value.pages)
        return None

    def _follow_finger(self) -> "Value | None":
        point, press, was_down = self._sensor.position(), self._press, self.finger is not None
        self.finger = point = self.turned(point) if point else None
        value = None
        if point is None:
            self.cancel()
            value = self._lift(press) if press else None
        elif not was_down:
            self._land(point)
        elif press:
            press.latest = point
            value = self._move(press)
        if was_down:
            self._since_contact = 0
            if self.guard:
                self.guard = REST_TIME  # the rest begins when the finger lifts
        return value

    def _land(self, point: "Point") -> None:
        super().forget()  # a button that is being held is no longer alone
        self.touched = True
        near = _apart(point, self._landed_at) <= self._part_of_panel(_DRUM_REACH)
        is_drumming = self.guard and near and self._since_contact < REST_TIME
        self.guard = REST_TIME if is_drumming else 0
        self._landed_at = point
        target = self._declared().target_at(*point)
        is_new = self.settling > 0 and not (target and self._is_steady(target))
        is_guarded = self.guard > 0 and self._decides and self._selects_in != 0
        self._press = _Press(point, target, is_new or is_guarded)

    def _move(self, press: _Press) -> "Value | None":
        if _apart(press.start, press.latest) > self._part_of_panel(_TAP_REACH):
            press.dragging = True
        target = press.target
        if target and target.needs_hold:
            if press.dragging:
                self.cancel()
            else:
                self.hold = press.held
            return None
        return self._drag(press) if press.dragging else None

    def _drag(self, press: _Press) -> "Value | None":
        """Dragging up or to the left brings in the pages that follow."""
        across, down = press.start[0] - press.latest[0], press.start[1] - press.latest[1]
        travel = across if abs(across) > abs(down) else down
        beyond = abs(travel) - self._part_of_panel(_FIRST_PAGE)
        pages = 1 + beyond // self._part_of_panel(_NEXT_PAGE) if beyond >= 0 else 0
        turn = (pages if travel > 0 else -pages) - press.pages
        if not turn:
            return None
        press.pages += turn
        self.guard = 0
        self._note_change()
        return Scroll(turn)

    def _lift(self, press: _Press) -> "Value | None":
        """A tap is a press and a release on the same target, with no drag between them."""
        target = press.target
        if not target or target.needs_hold or press.dragging:
            return None
        if press.too_soon:
            self.too_soon = True
            return None
        declared = self._declared()
        if not _is_same(target, declared.target_at(*press.latest)):
            return None
        self._selects_in = None
        self._note_change()
        self._steady = [it for it in declared.targets if _steps(it) or not _is_same(target, it)]
        return target.value

    def _note_change(self) -> None:
        """From now, what is on the panel may be something that the player has not yet seen."""
        self.settling = SETTLE_TIME
        if self._steady:
            self._steady = []

    def _is_steady(self, target: "Target") -> bool:
        """Whether the target was already there before the latest tap, on this same screen."""
        for other in self._steady:
            if other.box == target.box and other.value == target.value:
                return other.label == target.label or _steps(target)
        return False

    def _declared(self) -> "Declarations":
        handheld = self._handheld
        return declarations_of(handheld.screen, handheld.look, handheld.context.text)

    def _part_of_panel(self, parts: int) -> int:
        scene = self._handheld.look.scene
        side: int = min(scene.width, scene.height)
        return side // parts


def _is_same(target: "Target", other: "Target | None") -> bool:
    """A key's target is the same whatever its words, which change while presses are ignored."""
    if other and isinstance(target.value, str):
        return other.value == target.value
    return other == target


def _steps(target: "Target") -> bool:
    """Whether it is like an arrow, which decides nothing and which people tap quickly."""
    return target.value in STEPS or isinstance(target.value, Scroll)


def _apart(one: "Point", other: "Point") -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
