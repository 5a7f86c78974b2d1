"""What every screen is: something that is placed, takes keys and time, draws and declares."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.keys import Keys
    from papessa.ui.sound import Tune
    from papessa.ui.text import Text

    class Hints(NamedTuple):
        """What the footer shows. A button that does nothing has an empty label."""

        arrows: bool
        ok: str
        back: str

else:
    from collections import namedtuple

    Hints = namedtuple("Hints", ("arrows", "ok", "back"))

# A screen ends when press(), choose() or tick() returns one of these, or a choice from 0 up.
DONE = 0
BACK = -1
LEFT_OPEN = -2  # a hand closed because its player seems to have gone

STEPS = {"prev": -1, "up": -1, "next": 1, "down": 1}


class Screen:
    """Holds the state of one step of a flow, and takes keys and time.

    The loop calls `place` each time that a flow yields the screen, and `draw` whenever the screen
    `needs_drawing`. Touch, the desktop and the browser also call `declare`.
    """

    hints = "keys_list"  # the language entry that says what ok and back do
    moves = False  # whether prev and next do anything
    tune: "Tune" = ()
    needs_drawing = True  # whether it has changed since it was last drawn
    busy = False  # whether it is moving, or will end by itself
    # People press `ok` repeatedly to hurry play along, and those presses must not spill over.
    hurried = False  # whether people are likely to do that on this screen
    guarded = True  # whether this screen ignores such presses when it follows a hurried one
    decides = True  # if so, it ignores them until they stop, and if not, only while it is new
    asks_twice = False  # whether a first choice only selects, so that a stray tap does no harm
    too_soon = False  # the loop sets this while it ignores presses, and the footer then says so
    gauge = ""  # where a battery's gauge goes, if anywhere: "header" or "footer"
    call = ""  # words for the whole table, which a handheld with a voice may say
    typed: "str | None" = None  # the text so far, on a screen that a keyboard can type on

    def place(self, look: "Look") -> None:
        """Work out the layout. The language may have changed since the screen was last placed."""

    def press(self, key: str) -> "int | None":
        return DONE if key == "ok" else BACK if key == "back" else None

    def choose(self, value: int) -> "int | None":
        """Act on a target that `declare` names, whether a button or a finger chose it."""
        return None

    def scroll_by(self, pages: int) -> None:
        """Follow a drag or a wheel, forwards if `pages` is positive. This decides nothing."""

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        """Let milliseconds pass. On an idle screen this must not allocate."""
        return None

    def conceal(self) -> "int | None":
        """The player has gone, so a screen that holds a secret must end."""
        return None

    def type(self, text: str) -> None:
        """Replace what is `typed`."""

    def footer(self, text: "Text") -> Hints:
        ok, back = text.items(self.hints)
        return Hints(self.moves, text("too_soon") if self.too_soon else ok, back)

    def draw(self, look: "Look", hints: Hints) -> None:
        """Add the screen to the look's scene. Drawing changes no state."""
        raise NotImplementedError

    def declare(self, look: "Look", hints: Hints, declared: "Declarations") -> None:
        """Say what the screen means: its lines of text, and what can be chosen where.

        Only touch may call this on a board. The linker leaves it off a board with only buttons.
        """
        raise NotImplementedError
