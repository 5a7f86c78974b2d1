"""The screen on which a number is entered, one digit at a time."""

from papessa.graphics.scene import CENTRE
from papessa.ui.screens.screen import BACK, STEPS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints


class Number(Screen):
    """Ends with a number from `least` to `most`. All the digits of `most` must be nines."""

    hints = "keys_digit"
    moves = True

    def __init__(self, title: str, explanation: str, value: int, least: int, most: int) -> None:
        self.title = title
        self.explanation = explanation
        self.least = least
        self.digits = [int(digit) for digit in "%0*d" % (len(str(most)), value)]
        self.position = 0

    def place(self, look: "Look") -> None:
        frame, large = look.frame, look.scene.large
        end = frame.help_top if self.explanation else frame.bottom
        self._cell_width = large.measure("0") + 4 * frame.drop
        self._left = (look.scene.width - self._cell_width * len(self.digits)) // 2
        self._top = (frame.top + end - large.height - 2) // 2

    def press(self, key: str) -> "int | None":
        if key in STEPS:
            step = 1 if key in ("next", "up") else -1
            self.digits[self.position] = (self.digits[self.position] + step) % 10
            self.needs_drawing = True
            return None
        position = self.position + (1 if key == "ok" else -1)
        if position < 0:
            return BACK
        if position == len(self.digits):
            value = int("".join(map(str, self.digits)))
            if value >= self.least:
                return value
            position = 0  # it is too small, so start again; the explanation gives the range
        self.choose(position)
        return None

    def choose(self, value: int) -> None:
        """Move to the digit at this position."""
        self.position = value
        self.needs_drawing = True

    def scroll_by(self, pages: int) -> None:
        """Turn the selected digit like a dial."""
        for _ in range(pages % 10):
            self.press("next")

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame, large, width = look.scene, look.frame, look.scene.large, self._cell_width
        frame.header(self.title)
        if self.explanation:
            frame.help(self.explanation)
        for position, digit in enumerate(self.digits):
            x = self._left + position * width
            role, ground = "ink", "ground"
            if position == self.position:
                role, ground = "on_cursor", "cursor"
                frame.highlight(x, self._top, width, large.height + 2)
            x += width // 2 + 1
            scene.text(str(digit), x, self._top + 2, role, CENTRE, large, ground=ground)
        frame.footer(hints)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        width, height = self._cell_width, look.scene.large.height + 2
        digits = []
        for position, digit in enumerate(self.digits):
            selected = position == self.position
            box = (self._left + position * width, self._top, width, height)
            if selected:  # a further tap counts it up
                declared.scroller(box, 1, str(digit), True)
            else:
                declared.target(box, position, str(digit))
            digits.append(("[%d]" if selected else "%d") % digit)
        declared.say(self.title)
        declared.say(*digits, selected=True)
        look.frame.declare_help(self.explanation, declared)
        look.frame.declare_footer(hints, declared)
