"""What every screen is, and the simplest one: a picture that moves and then waits or passes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.keys import Keys
    from papessa.parts import Hints, Look

    Drawing = Callable[[Look, int, Hints], object]  # the int is progress, from 0 to 100

# A screen ends by returning one of these, or a choice from 0 up, from press() or tick().
DONE = 0
BACK = -1
LEFT_OPEN = -2

STEPS = {"prev": -1, "up": -1, "next": 1, "down": 1}


class Screen:
    hints = "keys_list"  # the text entry that says what ok and back do
    moves = False  # whether prev and next do anything
    tune: "tuple[int, ...]" = ()
    stale = True  # needs drawing
    busy = False  # is moving, or will end by itself

    def press(self, key: str) -> "int | None":
        return DONE if key == "ok" else BACK if key == "back" else None

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        """Let milliseconds pass. On an idle screen this must not allocate."""
        return None

    def draw(self, look: "Look", hints: "Hints") -> None:
        raise NotImplementedError


class Show(Screen):
    def __init__(
        self,
        draw: "Drawing",
        duration: int = 0,
        motion: int = 0,
        tune: "tuple[int, ...]" = (),
    ) -> None:
        """The drawing moves for motion milliseconds. With no duration it waits for a press."""
        self.hints = "keys_hurry" if duration else "keys_on"
        self.tune = tune
        self.busy = bool(duration or motion)
        self._draw = draw
        self._duration = duration
        self._motion = motion
        self._progress = 0 if motion else 100
        self._age = 0

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        if not self.busy:
            return None
        self._age += elapsed
        if self._progress < 100:
            self._progress = min(100, self._age * 100 // self._motion)
            self.stale = True
        elif not self._duration:
            self.busy = False
        elif self._age >= self._duration:
            return DONE
        return None

    def draw(self, look: "Look", hints: "Hints") -> None:
        self._draw(look, self._progress, hints)
