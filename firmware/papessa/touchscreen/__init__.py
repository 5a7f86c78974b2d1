"""A touch panel on a board: where the finger is, and the calibration that says so.

Only a board with a touch controller loads this.
"""

from papessa.touchscreen.calibration import CALIBRATION_FILE, Calibration, fit, read_calibration
from papessa.touchscreen.crosses import Crosses
from papessa.ui.entries import AT_POWER_ON, SETTINGS_MENU, Entry
from papessa.ui.screens.screen import BACK
from papessa.ui.touch import Touch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.handheld import Handheld
    from papessa.interfaces import Buttons, Point, TouchController
    from papessa.ui.context import Context, Flow

# Roughly what most panels give, for a board file that has no calibration of its own.
_TYPICAL = {"left": 250, "right": 3850, "top": 250, "bottom": 3850, "swapped": True}


class NoButtons:
    keys = ()

    def next_press(self) -> None:
        return None

    def is_down(self, key: str) -> bool:
        return False


class _ButtonOrFinger:
    """What wakes a sleeping board."""

    def __init__(self, buttons: "Buttons", controller: "TouchController") -> None:
        self._buttons = buttons
        self._controller = controller
        controller.wake_on_press()

    def next_press(self) -> "str | None":
        return "finger" if self._controller.take_press() else self._buttons.next_press()


class Touchscreen:
    """Add its `entries` to the modes of a handheld, and then `attach` it to that handheld."""

    no_buttons = NoButtons()

    def __init__(self, controller: "TouchController", default: "dict[str, int] | None") -> None:
        self._controller = controller
        self._has_default = default is not None
        edges = default or _TYPICAL
        self._calibration = Calibration(
            edges["left"], edges["right"], edges["top"], edges["bottom"], edges["swapped"]
        )
        # A finger anywhere on the glass asks for the crosses, which no wrong calibration can stop.
        self._was_asked = controller.is_pressed()
        self.entries = (
            Entry(AT_POWER_ON, "", self._start),
            Entry(SETTINGS_MENU, "calibration", self._calibrate),
        )

    def attach(self, handheld: "Handheld", buttons: "Buttons") -> None:
        self._size = handheld.look.scene.width, handheld.look.scene.height
        handheld.use_keys(Touch(buttons, self, handheld))

    def waker(self, buttons: "Buttons") -> _ButtonOrFinger:
        return _ButtonOrFinger(buttons, self._controller)

    def position(self) -> "Point | None":
        reading = self._controller.reading()
        return self._calibration.pixel(reading, *self._size) if reading else None

    def _start(self, context: "Context") -> "Flow[None]":
        stored = context.saves.load(CALIBRATION_FILE, read_calibration)
        self._calibration = stored or self._calibration
        if self._was_asked or not (stored or self._has_default):
            self._was_asked = False
            yield from self._calibrate(context)

    def _calibrate(self, context: "Context") -> "Flow[None]":
        """Ask until four touches agree. If the player gives up, nothing changes."""
        calibration, request = None, "calibration_touch"
        while not calibration:
            crosses = Crosses(context.text, self._controller, request)
            if (yield crosses) == BACK:
                return
            readings = crosses.readings
            if context.options["flip"]:  # each cross was at the opposite corner of the glass
                readings = readings[2:] + readings[:2]
            calibration, request = fit(readings, *self._size), "calibration_again"
        self._calibration = calibration
        context.saves.save(CALIBRATION_FILE, [calibration.pack()])
        yield from context.tell_notices()
