"""The screens that show a drawing: for a time, until a press, or until a key is held."""

from papessa.ui.screens.screen import BACK, DONE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.keys import Keys
    from papessa.ui.screens.screen import Hints
    from papessa.ui.sound import Tune

    class Drawing(Protocol):
        """Like a screen, but with no keys. Its progress runs from 0 to 100."""

        def place(self, look: Look) -> None: ...
        def draw(self, look: Look, progress: int, hints: Hints) -> None: ...
        def declare(self, declared: Declarations) -> None: ...


# On a cover, a press that begins within this many milliseconds was meant for the screen before.
_COVER_GUARD = 450


class Slide(Screen):
    """Shows a drawing for `duration` milliseconds or, with no duration, until a press.

    The drawing moves for the first `motion` milliseconds. A press ends the screen early, but not
    before `least` milliseconds have passed.
    """

    decides = False

    def __init__(
        self,
        drawing: "Drawing",
        duration: int = 0,
        motion: int = 0,
        tune: "Tune" = (),
        least: int = 0,
    ) -> None:
        self.hints = "keys_hurry" if duration else "keys_on"
        self.tune = tune
        self.busy = self.hurried = bool(duration or motion)
        self.guarded = not duration
        self._least = least
        self.drawing = drawing
        self._duration = duration
        self._motion = motion
        self.progress = 0 if motion else 100
        self._age = 0

    def place(self, look: "Look") -> None:
        self.drawing.place(look)

    def press(self, key: str) -> "int | None":
        if key == "ok" and self._age < self._least:
            self._duration = self._least
            return None
        return super().press(key)

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        if not self.busy:
            return None
        self._age += elapsed
        if self.progress < 100:
            self.progress = min(100, self._age * 100 // self._motion)
            self.needs_drawing = True
        elif not self._duration:
            self.busy = False
        elif self._age >= self._duration:
            return DONE
        return None

    def draw(self, look: "Look", hints: "Hints") -> None:
        self.drawing.draw(look, self.progress, hints)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        self.drawing.declare(declared)
        look.frame.declare_footer(hints, declared, elsewhere="ok")


class Cover(Slide):
    """Hides a hand until `ok` has been held for `hold` milliseconds. The hold is its progress."""

    def __init__(self, drawing: "Drawing", hold: int, tune: "Tune") -> None:
        super().__init__(drawing, 0, hold, tune)
        self.hints = "keys_hold"
        self.hurried = self.guarded = False  # no press opens it, only a hold

    def press(self, key: str) -> "int | None":
        return BACK if key == "back" else None

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        if self._age < _COVER_GUARD + keys.hold:
            self._age += elapsed
        self.busy = self._age < _COVER_GUARD
        held = keys.hold if self._age - keys.hold >= _COVER_GUARD else 0
        if held >= self._motion:
            return DONE
        progress = held * 100 // self._motion
        if progress != self.progress:
            self.progress = progress
            self.needs_drawing = True
        return None

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        """Only the footer's words can be held, since a hand that passes the device grips it."""
        self.drawing.declare(declared)
        look.frame.declare_footer(hints, declared, needs_hold=True)
