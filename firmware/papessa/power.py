"""Measures the battery, draws its gauge and warning, and puts an idle board to sleep.

Only a board with a battery loads this.
"""

from papessa.graphics.scene import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.interfaces import Buttons, Cell, Look, SleepingPanel
    from papessa.ui.screens.screen import Screen

# Times are in milliseconds.
_READ_EVERY = 2000
_WARN_FOR = 6000  # from the first press, which shows that somebody is there
_SLEEP_STEP = 100  # short enough to wake before a computer speaks to a newly plugged-in board

_BARS = 4
_PERCENT_PER_BAR = 20  # the lowest fifth shows no bar, and brings the warning
_SMOOTHING = 4  # readings in the moving average, which hides the dip that a beep causes
_SLACK = 4  # percent: a smaller change leaves the gauge alone, so that it cannot flicker
_RECHARGED = 2  # with this many bars, the warning may be given again later

# The gauge's outline, in dots of one pixel or two.
_WIDTH = 15
_HEIGHT = 7
_TALL_BAR = 20  # pixels: the least header that has room for dots of two


class Power:
    def __init__(self, cell: "Cell", panel: "SleepingPanel", buttons: "Buttons") -> None:
        self._cell = cell
        self._panel = panel
        self._buttons = buttons
        self._bars: int | None = None  # None while the battery is not what powers the board
        self._average = self._percent = self._read_in = self._warning_left = 0
        self._warned = self._attended = False

    def watch(self, elapsed: int, touched: bool) -> bool:
        bars, warning = self._bars, self._warning_left > 0
        if warning and self._attended:
            self._warning_left -= elapsed
        self._attended = warning and (self._attended or touched)
        self._read_in -= elapsed
        if self._read_in <= 0:
            self._read_in = _READ_EVERY
            self._read()
        return bars != self._bars or warning != (self._warning_left > 0)

    def _read(self) -> None:
        percent = self._cell.percent()
        if percent is None:
            self._bars = None
        else:
            if self._bars is None:
                self._average = self._percent = percent
            self._average += (percent - self._average) // _SMOOTHING
            if abs(self._average - self._percent) >= _SLACK:
                self._percent = self._average
            self._bars = max(0, min(self._percent // _PERCENT_PER_BAR, _BARS))
        if self._bars is None or self._bars >= _RECHARGED:
            self._warned, self._warning_left = False, 0
        elif not self._bars and not self._warned:
            self._warned, self._warning_left = True, _WARN_FOR

    def draw(self, look: "Look", place: str, text: "Callable[[str], str]") -> None:
        scene, frame = look.scene, look.frame
        if place and self._bars is not None:
            dot = 2 if frame.top >= _TALL_BAR else 1
            x = scene.width - frame.margin - (_WIDTH + 1) * dot
            y = (frame.top - _HEIGHT * dot) // 2
            if place == "footer" and ("back" in frame.caps or not frame.caps):  # beside the arrows
                x, y = scene.width // 3, y + frame.bottom
            elif place == "footer":  # with two buttons, the hints fill the rest of the footer
                x = frame.margin - 1

            def box(left: int, top: int, width: int, role: str) -> None:
                height = _HEIGHT - 2 * top
                scene.rect(x + left * dot, y + top * dot, width * dot, height * dot, role)

            role = "ink" if self._bars else "warning"
            if place == "header":
                box(-3, 0, _WIDTH + 6, "bar")  # hides the header's rule
            box(0, 0, _WIDTH, role)
            box(_WIDTH, 2, 1, role)
            box(1, 1, _WIDTH - 2, "bar")
            for bar in range(self._bars):
                box(2 + 3 * bar, 2, 2, role)
        if self._warning_left > 0:
            # The warning covers the footer and takes no key, so it does not interrupt the game.
            scene.rect(0, frame.bottom, scene.width, frame.top, "warning")
            y = frame.bottom + (frame.top - scene.small.height + 1) // 2
            words = text("battery_low")
            scene.text(words, scene.width // 2, y, "on_warning", CENTRE, ground="warning")

    def sleep(self) -> bool:
        if self._bars is None or not self._cell.is_unplugged():
            return False
        try:
            self._panel.sleep()
        except OSError:
            pass  # the panel is dark already, and the loop starts it again on waking
        while self._cell.is_unplugged() and not self._buttons.next_press():
            self._cell.doze(_SLEEP_STEP)
        if hasattr(self._panel, "link"):  # on SPI, whose speed the sleep has changed
            self._panel.link.set_clock()
        self._bars, self._read_in = None, 0  # the old readings may be days old
        return True

    def wake(self, act: "Callable[[Callable[[Screen], int | None]], None]") -> None:
        act(lambda screen: screen.conceal())
        while self._buttons.next_press():
            pass  # discard presses made while the panel was starting and still dark
