"""What every screen is, and the simplest: a picture that moves with time, or with a held key."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.interfaces import Hints, Look
    from papessa.ui.keys import Keys
    from papessa.ui.sound import Tune

    Drawing = Callable[[Look, int, Hints], "int | None"]  # given progress (0 to 100) or a cursor

# A screen ends by returning one of these, or a choice from 0 up, from press() or tick().
DONE = 0
BACK = -1
LEFT_OPEN = -2

# On a cover, a press that begins sooner than this was meant for the screen before.
_GUARD = 450

STEPS = {"prev": -1, "up": -1, "next": 1, "down": 1}


class Screen:
    hints = "keys_list"  # the text entry that says what ok and back do
    moves = False  # whether prev and next do anything
    tune: "Tune" = ()
    stale = True  # needs drawing
    busy = False  # is moving, or will end by itself
    # People drum on `ok` to hurry play along. After a hurried screen, a guarded one ignores that.
    hurried = False
    guarded = True
    gauge = ""  # where a battery's gauge goes, if anywhere: "header" or "footer"
    call = ""  # words for the whole table, which a handheld with a voice may say
    typed: "str | None" = None  # the text so far, on a screen that a keyboard can type on

    def press(self, key: str) -> "int | None":
        return DONE if key == "ok" else BACK if key == "back" else None

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        """Let milliseconds pass. On an idle screen this must not allocate."""
        return None

    def conceal(self) -> "int | None":
        """The player has gone, so a screen that holds a secret must end."""
        return None

    def type(self, text: str) -> None:
        """Replace what is `typed`."""

    def draw(self, look: "Look", hints: "Hints") -> None:
        raise NotImplementedError


class Show(Screen):
    def __init__(
        self,
        draw: "Drawing",
        duration: int = 0,
        motion: int = 0,
        tune: "Tune" = (),
        least: int = 0,
    ) -> None:
        """The drawing moves for `motion` milliseconds, and cannot be hurried to less than `least`.

        With no duration it waits for a press.
        """
        self.hints = "keys_hurry" if duration else "keys_on"
        self.tune = tune
        self.busy = self.hurried = bool(duration or motion)
        self.guarded = not duration
        self._least = least
        self.drawing = draw
        self._duration = duration
        self._motion = motion
        self._progress = 0 if motion else 100
        self._age = 0

    def press(self, key: str) -> "int | None":
        if key == "ok" and self._age < self._least:
            self._duration = self._least
            return None
        return super().press(key)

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
        self.drawing(look, self._progress, hints)


class Cover(Show):
    """Stands between the table and a hand. Its progress is that of the hold, which ends it."""

    def __init__(self, draw: "Drawing", hold: int, tune: "Tune") -> None:
        super().__init__(draw, 0, hold, tune)
        self.hints = "keys_hold"
        self.hurried = self.guarded = False  # no press opens it, only a hold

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
