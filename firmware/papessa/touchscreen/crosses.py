"""The calibration screen, which asks for a touch on each of four crosses."""

from papessa.touchscreen.calibration import cross_places
from papessa.ui.screens.screen import BACK, DONE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look, Point, TouchController
    from papessa.ui.declarations import Declarations
    from papessa.ui.keys import Keys
    from papessa.ui.screens.screen import Hints
    from papessa.ui.text import Text

# Times are in milliseconds.
_LEAVE_AFTER = 15000  # without a new touch
_REST = 250  # the glass must be free for this long before each cross, so a bounce is not a touch
_ARM = 9  # pixels


class Crosses(Screen):
    """It reads the controller itself, so it works however wrong the calibration in use is.

    It ends with DONE once it has all its `readings`, or with BACK if it is left alone.
    """

    def __init__(self, text: "Text", controller: "TouchController", request: str) -> None:
        self._controller = controller
        self._lines = (text("calibration"), text(request), text("calibration_leave"))
        self.readings: list[Point] = []
        self._pressed: Point | None = None  # the running mean of the press in progress
        self._free_for = self._idle = 0

    def place(self, look: "Look") -> None:
        self._places = cross_places(look.scene.width, look.scene.height)

    def press(self, key: str) -> "int | None":
        return BACK if key == "back" else None

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        reading, pressed = self._controller.reading(), self._pressed
        self._idle += elapsed
        if reading and pressed:
            self._pressed = (3 * pressed[0] + reading[0]) // 4, (3 * pressed[1] + reading[1]) // 4
        elif reading:
            if self._free_for >= _REST:
                self._pressed, self._idle, self.needs_drawing = reading, 0, True
            self._free_for = 0
        elif pressed:
            self.readings.append(pressed)
            self._pressed, self.needs_drawing = None, True
        else:
            self._free_for += elapsed
        if len(self.readings) == len(self._places):
            return DONE
        return BACK if self._idle >= _LEAVE_AFTER else None

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame = look.scene, look.frame
        y = (scene.height - len(self._lines) * frame.pitch) // 2
        for line, role in zip(self._lines, ("accent", "ink", "dim")):
            frame.centred(line, y, role)
            y += frame.pitch
        x, y = self._places[len(self.readings)]
        role = "accent" if self._pressed else "ink"
        scene.rect(x - _ARM, y - 1, 2 * _ARM + 1, 3, role)
        scene.rect(x - 1, y - _ARM, 3, 2 * _ARM + 1, role)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        """It has no targets, because nobody knows yet where a touch is."""
        for line in self._lines:
            declared.say(line)
