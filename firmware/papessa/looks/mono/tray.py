"""The one-bit look's tray: two columns of compartments."""

from papessa.looks.mono.metrics import SIGN
from papessa.table.screens.symbols import GREEN_FICHE, RED_FICHE, short_cards
from popejoan.tray import COMPARTMENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Rectangle
    from papessa.looks.mono.metrics import MonoMetrics
    from papessa.table.screens.tray import TrayPicture
    from papessa.ui.screens.frame import Frame

_ROWS = len(COMPARTMENTS) // 2
_PILE_LIMITS = (2, 7, 19)  # the most fiches for each picture of a pile; the last has no limit
_FICHE_STEP = SIGN + 2
_PLAQUE_HEIGHT = 19
_MOST_ON_A_PLAQUE = 6  # fiches; a plus stands for any more


class Tray:
    def __init__(self, frame: "Frame", metrics: "type[MonoMetrics]") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = metrics
        self._end = frame.bottom - frame.pitch - 1
        self._rise = (self._end - frame.top) // _ROWS

    def place(self, tray: "TrayPicture") -> "tuple[int, bool]":
        """Set the header's note. Return the x between the columns, and whether piles fit."""
        scene, measure = self._scene, self._scene.small.measure
        note = short_cards([tray.turn_up]) if tray.turn_up >= 0 else ""
        tray.note = note if measure(tray.title + note) < scene.width - 2 else ""
        if self._metrics.tray_plaques:
            return scene.width // 2, False
        # Each column is as wide as its longest label and amount need.
        needs = [measure(label + str(amount)) for label, amount in zip(tray.labels, tray.amounts)]
        split = scene.width // 2 + (max(needs[:_ROWS]) - max(needs[_ROWS:])) // 2
        return split, max(needs[:_ROWS]) + _FICHE_STEP + 8 <= split

    def draw_background(self, tray: "TrayPicture") -> None:
        split, _ = tray.layout
        if not self._metrics.tray_plaques:
            self._scene.rect(split - 1, self._frame.top + 1, 1, _ROWS * self._rise - 2, "dim")

    def draw_foreground(self, tray: "TrayPicture") -> None:
        self._frame.centred(tray.line, self._end)

    def compartment_box(self, tray: "TrayPicture", compartment: int) -> "Rectangle":
        split, _ = tray.layout
        x, right = (0, split - 2) if compartment < _ROWS else (split + 2, self._scene.width)
        return x, self._frame.top + compartment % _ROWS * self._rise, right - x, self._rise

    def compartment_at(self, tray: "TrayPicture", x: int, y: int) -> None:
        """This tray draws nothing outside the compartments' boxes, so there is no more to tap."""

    def draw_compartment(self, tray: "TrayPicture", index: int, amount: int) -> None:
        """The amount is lit if some of it was carried over."""
        _, with_pile = tray.layout
        x, top, width, _ = self.compartment_box(tray, index)
        label, selected = tray.labels[index], index == tray.cursor
        right, y = x + width, top + 1
        scene, line_height = self._scene, self._scene.small.height + 1
        if self._metrics.tray_plaques:
            scene.rect(x + 1, y, right - x - 2, _PLAQUE_HEIGHT, "bar", 4)
            x, right = x + 4, right - 4
            self._words(label, x, y + 1, "ink", selected)
            y += 1 + line_height
            for fiche in range(min((amount + 1) // 2, _MOST_ON_A_PLAQUE)):
                colour = RED_FICHE if fiche < amount // 2 else GREEN_FICHE
                scene.picture("fiche", x + 5 * fiche, y, frame=colour)
            if amount > 2 * _MOST_ON_A_PLAQUE:
                scene.text("+", x + 5 * _MOST_ON_A_PLAQUE + 3, y, "dim")
        else:
            self._words(label, x, y, "ink", selected)
            if with_pile:
                right -= _FICHE_STEP
                self._pile(amount, right + 1, y)
        digits = str(amount)
        self._words(
            digits, right - 1 - scene.small.measure(digits), y, "accent", tray.carried[index] > 0
        )

    def _words(self, words: str, x: int, y: int, role: str, lit: bool) -> None:
        scene = self._scene
        if lit:
            width, height = scene.small.measure(words) + 2, scene.small.height + 1
            scene.rect(x - 1, y - 1, width, height, "cursor", 2)
        scene.text(words, x, y, "on_cursor" if lit else role)

    def _pile(self, amount: int, x: int, y: int) -> None:
        if amount > 0:
            passed = [limit for limit in _PILE_LIMITS if amount > limit]
            self._scene.picture("pile", x, y, frame=len(passed))
