"""Turns debounced buttons into keys: repeats, the cover's hold, two-button boards, stuck keys."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.interfaces import Buttons

_REPEAT_AFTER = 400
_REPEAT_EVERY = 120
_LONG_PRESS = 600
_STUCK_AFTER = 8000
REST_TIME = 700  # presses that are closer together than this are drumming
SETTLE_TIME = 450  # a press that begins this soon after a change was meant for what came before


class Keys:
    """Times are in milliseconds. Nothing here allocates."""

    finger: "tuple[int, int] | None" = None  # where it is in the scene, on a board with touch

    def __init__(self, buttons: "Buttons") -> None:
        self.names = buttons.keys
        self.down = [False] * len(self.names)
        self.guard = 0  # how much longer `ok` must rest before it no longer counts as drumming
        self.too_soon = False  # whether a press was ignored, and another would be
        self.settling = 0  # how much longer the screen is new
        self._decides = False
        self.hold = 0  # how long a fresh press of `ok` has been held with no other button
        self.touched = False  # whether the last poll saw a new press
        self._buttons = buttons
        self._down_for = [0] * len(self.names)
        self._two_buttons = "back" not in self.names
        self._key: str | None = None  # the latest press, while it lasts
        self._age = 0

    def forget(self) -> None:
        """Make the press in progress do nothing more: no repeat, no hold, nothing on release."""
        self._key = None
        self.hold = 0

    def set_guard(self, hurried: bool, screen: "Any") -> None:
        """Guard a new Screen against drumming on `ok`, if the player may have been hurrying.

        A screen that decides something ignores `ok` until that has rested, or another key has been
        pressed. Any other screen ignores it only while it is new, and passes the guard on.
        """
        self.guard = REST_TIME if screen.guarded and (hurried or self.guard) else 0
        self.settling = SETTLE_TIME
        self.too_soon = False
        self._decides = screen.decides

    def poll(self, elapsed: int) -> "str | None":
        """The next key to act on, if any."""
        key = self._next_key(elapsed)
        self.guard = max(self.guard - elapsed, 0)
        self.settling = max(self.settling - elapsed, 0)
        if self.guard and (key == "ok" or self.hold):
            self.guard = REST_TIME
            if self._decides or self.settling:
                self.too_soon = True
                return None
        elif key:
            self.guard = 0
        if key or not (self.settling or self.guard and self._decides):
            self.too_soon = False
        return key

    def apply(self, key: str, screen: "Any") -> "Any":
        """Give a Screen what `poll` returned. Touch has more to give than keys."""
        return screen.press(key)

    def _next_key(self, elapsed: int) -> "str | None":
        alone = self._scan(elapsed)
        self.touched = False
        self._age += elapsed
        if self._key == "next" and self._two_buttons:
            return self._next_or_back()
        pressed = self._buttons.next_press()
        if pressed:
            self.touched = True
            self._key = pressed
            self._age = self.hold = 0
            return None if pressed == "next" and self._two_buttons else pressed
        if not alone:
            self._key = None
            self.hold = 0
        elif self._key == "ok":
            self.hold = self._age
        elif self._key != "back" and self._age >= _REPEAT_AFTER:
            self._age = _REPEAT_AFTER - _REPEAT_EVERY
            return self._key
        return None

    def _scan(self, elapsed: int) -> bool:
        """Whether the latest press is the only button down, not counting stuck ones."""
        latest = others = False
        for index in range(len(self.names)):
            name = self.names[index]
            self.down[index] = self._buttons.is_down(name)
            if not self.down[index]:
                self._down_for[index] = 0
            elif self._down_for[index] < _STUCK_AFTER:
                self._down_for[index] += elapsed
                if name == self._key:
                    latest = True
                else:
                    others = True
        return latest and not others

    def _next_or_back(self) -> "str | None":
        held = self._buttons.is_down("next")
        if held and self._age < _LONG_PRESS:
            return None
        self._key = None
        return "back" if held else "next"
