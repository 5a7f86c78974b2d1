"""The screen that stands between the table and a hand."""

from papessa.screens.screen import BACK, DONE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.keys import Keys
    from papessa.parts import Hints, Look
    from papessa.screens.screen import Drawing

# A press that begins sooner than this was meant for the screen before.
_GUARD = 450


class Cover(Screen):
    hints = "keys_hold"
    busy = True

    def __init__(self, draw: "Drawing", hold: int) -> None:
        self._draw = draw
        self._hold = hold
        self._age = self._progress = 0

    def press(self, key: str) -> "int | None":
        return BACK if key == "back" else None

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        if self._age < _GUARD + keys.hold:
            self._age += elapsed
        self.busy = self._age < _GUARD
        held = keys.hold if self._age - keys.hold >= _GUARD else 0
        if held >= self._hold:
            return DONE
        progress = held * 100 // self._hold
        if progress != self._progress:
            self._progress = progress
            self.stale = True
        return None

    def draw(self, look: "Look", hints: "Hints") -> None:
        self._draw(look, self._progress, hints)
