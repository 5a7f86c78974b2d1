"""The hardware check: the panel's edges and colours, and each button while it is down."""

from papessa.ui.screens.screen import DONE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.interfaces import Hints, Look
    from papessa.ui.keys import Keys
    from papessa.ui.text import Text

_LEAVE_AFTER = 10000


class Check(Screen):
    def __init__(self, text: "Text") -> None:
        self._text = text
        self._names: Sequence[str] = ()
        self._down: list[bool] = []
        self._idle = 0

    def press(self, key: str) -> None:
        """No key leaves, since every key is being tried."""

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        self._idle += elapsed
        if keys.down != self._down:
            self._down = list(keys.down)
            self._names = keys.names
            self._idle = 0
            self.stale = True
        return DONE if self._idle >= _LEAVE_AFTER else None

    def draw(self, look: "Look", hints: "Hints") -> None:
        text = self._text
        down = [name for name, is_down in zip(self._names, self._down) if is_down]
        look.check(text("check"), text.items("colours"), down, text("check_line"))
