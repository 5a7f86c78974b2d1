"""The hardware check: a border round the panel, three colours, the buttons and the finger."""

from papessa.graphics.scene import CENTRE
from papessa.ui.screens.screen import DONE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.keys import Keys
    from papessa.ui.screens.screen import Hints
    from papessa.ui.text import Text

_LEAVE_AFTER = 10000  # milliseconds without a press
_KEYS = ("prev", "next", "up", "down", "ok", "back")
_PRIMARIES = ("red", "green", "blue")
_OLED_HEIGHT = 64  # any taller panel has colours


class Check(Screen):
    def __init__(self, text: "Text") -> None:
        self._text = text
        self._states: list[bool] = []
        self.down: list[str] = []  # the names of the buttons that are down
        self._finger: tuple[int, int] | None = None
        self._idle = 0

    def press(self, key: str) -> None:
        """No key leaves the screen, because every key is being tried."""

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        self._idle += elapsed
        if keys.down != self._states or keys.finger != self._finger:
            self._states, self._finger = list(keys.down), keys.finger
            self.down = [name for name, is_down in zip(keys.names, keys.down) if is_down]
            self._idle = 0
            self.needs_drawing = True
        return DONE if self._idle >= _LEAVE_AFTER else None

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame, text = look.scene, look.frame, self._text
        scene.outline(0, 0, scene.width, scene.height, "ink", "ground")
        step = (scene.height - frame.pitch) // 4
        y = (scene.height - 3 * step - frame.pitch) // 2
        frame.centred(text("check"), y, "accent")
        frame.centred(text("check_line"), y + 3 * step)
        if scene.height > _OLED_HEIGHT:
            x, cell = 4, (scene.width - 8) // len(_PRIMARIES)
            for role, name in zip(_PRIMARIES, text.items("colours")):
                scene.rect(x, y + step - 3, cell, frame.pitch + 6, role)
                scene.text(name, x + cell // 2, y + step + frame.drop, "ink", CENTRE, ground=role)
                x += cell
            y += step // 2
        keys = [key for key in _KEYS if key in frame.caps]
        cell = (scene.width - 4) // max(len(keys), 1)
        y += step * 3 // 2 + frame.drop
        for index, key in enumerate(keys):
            width = frame.cap_width(key)
            x = 2 + index * cell + (cell - width) // 2
            role, ink = ("cursor", "on_cursor") if key in self.down else ("bar", "ink")
            scene.outline(x - 2, y - 3, width + 4, scene.small.height + 5, "ink", role, 3)
            frame.key_cap(key, x, y, role, ink)
        if self._finger:
            x, y = self._finger
            scene.rect(x, 0, 1, scene.height, "accent")
            scene.rect(0, y, scene.width, 1, "accent")

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        """It has no footer and no targets."""
        declared.say(self._text("check"))
        if look.scene.height > _OLED_HEIGHT:
            declared.say(*self._text.items("colours"))
        declared.say(*[look.frame.caps.get(key, "") for key in _KEYS])
        declared.say(self._text("check_line"))
