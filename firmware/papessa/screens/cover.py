"""The screen that stands between the table and a hand."""

from papessa.screens.screen import BACK, DONE, Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.keys import Keys
    from papessa.screens.screen import Drawing

# A press that begins sooner than this was meant for the screen before.
_GUARD = 450


class Cover(Show):
    """Its drawing's progress is that of the hold, which ends it."""

    def __init__(self, draw: "Drawing", hold: int, tune: "tuple[int, ...]") -> None:
        super().__init__(draw, 0, hold, tune)
        self.hints = "keys_hold"

    def press(self, key: str) -> "int | None":
        return BACK if key == "back" else None

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        if self._age < _GUARD + keys.hold:
            self._age += elapsed
        self.busy = self._age < _GUARD
        held = keys.hold if self._age - keys.hold >= _GUARD else 0
        if held >= self._motion:
            return DONE
        progress = held * 100 // self._motion
        if progress != self._progress:
            self._progress = progress
            self.stale = True
        return None
