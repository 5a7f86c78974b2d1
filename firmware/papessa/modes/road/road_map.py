"""The map of Joan's road: milestones along a road, in rows that are read like lines of text."""

from papessa.graphics.scene import CENTRE
from papessa.ui.screens.menu import Choice
from papessa.ui.screens.screen import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints


class RoadMap(Choice):
    """Shows the stretch of road that holds the cursor, beside the selected stage's picture."""

    def __init__(
        self,
        describe: "Callable[[int], tuple[str, str]]",
        stars: "list[int]",
        reach: int,
        cursor: int,
    ) -> None:
        """`describe` gives a stage's title and picture. The first `reach` stages are open."""
        super().__init__(range(reach), cursor)
        self.describe = describe
        self.stars = stars

    def place(self, look: "Look") -> None:
        scene, frame, count = look.scene, look.frame, len(self.stars)
        self._look = look
        self.title, self._picture = self.describe(self.cursor)
        self._note = "%d/%d ★%d" % (self.cursor + 1, count, sum(self.stars))
        left, top = frame.margin - 1 + scene.picture_width(self._picture), frame.top
        thickness = 2 * frame.drop + 1  # of the road, and of the least gap between milestones
        self._width = scene.tiny.measure("★★★") + thickness
        self._height = scene.small.height + scene.tiny.height + thickness
        # At the end of each row there is room for an arrow, which shows that the road goes on.
        self._right = scene.width - frame.margin - scene.picture_width("next")
        self.columns = (self._right - left) // (self._width + frame.drop + 1)
        rows = (frame.bottom - top) // (self._height + thickness)
        across, down = (self._right - left) // self.columns, (frame.bottom - top) // rows
        self._per_page: int = self.columns * rows
        self._first = self.cursor - self.cursor % self._per_page
        self._milestones = []  # the middle of each milestone on this stretch
        for place in range(min(self._per_page, count - self._first)):
            row, column = divmod(place, self.columns)
            self._milestones.append(
                (left + column * across + across // 2, top + row * down + down // 2)
            )

    def press(self, key: str) -> "int | None":
        """The cursor stops at the ends of the open road. With no `prev` button it wraps round."""
        if key in STEPS and "prev" in self._look.frame.caps:
            if not 0 <= self.cursor + STEPS[key] < len(self.rows):
                return None
        return super().press(key)

    def select(self, index: int) -> None:
        super().select(index)
        self.place(self._look)

    def rows_on_a_page(self) -> int:
        return self._per_page

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame, milestones = look.scene, look.frame, self._milestones
        frame.header(self.title, self._note)
        top = (frame.top + frame.bottom - scene.picture_height(self._picture)) // 2
        scene.picture(self._picture, frame.margin - 1, top)
        thickness = 2 * frame.drop + 1
        for first in range(0, len(milestones), self.columns):
            (x, y), end = milestones[first], self._right
            if self._first + first + self.columns < len(self.stars):
                scene.picture("next", end, y - scene.picture_height("next") // 2, "accent")
                end -= 2
            else:
                end, _ = milestones[-1]
            scene.rect(x, y - frame.drop, end - x, thickness, "dim")
        for stage, (x, y) in enumerate(milestones, self._first):
            if stage >= len(self.rows):
                size = 2 * thickness + 1
                scene.rect(x - thickness, y - thickness, size, size, "dim", 3)
                continue
            ink, ground = ("on_cursor", "cursor") if stage == self.cursor else ("on_bar", "bar")
            y -= self._height // 2
            scene.outline(x - self._width // 2, y, self._width, self._height, "accent", ground, 3)
            y += frame.drop + 1
            stars = "★" * self.stars[stage]
            scene.text(
                stars, x + 1, y + scene.small.height, ink, CENTRE, scene.tiny, ground=ground
            )
            if not stars:
                y += scene.tiny.height // 2
            scene.text(str(stage + 1), x + 1, y, ink, CENTRE, ground=ground)
        frame.footer(hints)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        width, height = self._width, self._height
        declared.say(self.title, self._note)
        for stage, (x, y) in enumerate(
            self._milestones[: len(self.rows) - self._first], self._first
        ):
            selected, box = stage == self.cursor, (x - width // 2, y - height // 2, width, height)
            title, stars = self.title if selected else "", "★" * self.stars[stage]
            declared.row(box, stage, str(stage + 1), title, stars, selected=selected)
        look.frame.declare_footer(hints, declared)
