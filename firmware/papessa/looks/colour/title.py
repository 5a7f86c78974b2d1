"""The colour look's title screen: the picture, and a list of centred rows."""

from papessa.graphics.scene import CENTRE
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.menu import RowList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.looks.colour.metrics import ColourMetrics
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.frame import Frame
    from papessa.ui.screens.menu import Row

_WIDTH_UNDER_PICTURE = 150
_DOT = 5  # there is a dot for each page of the list
_DOT_PITCH = 9


class TitleList(RowList):
    def __init__(
        self, frame: "Frame", metrics: "type[ColourMetrics]", rows: "Sequence[Row]"
    ) -> None:
        scene = frame.scene
        picture_width, picture_height = scene.size("title")
        if metrics.title_above:
            self.picture_at = (scene.width // 2 - picture_width // 2, 1)
            width = _WIDTH_UNDER_PICTURE
            left, top = (scene.width - width) // 2, picture_height + 3
        else:
            self.picture_at = (1, (frame.bottom - picture_height) // 2)
            left, top = picture_width + 3, 0
            width = scene.width - left - _DOT - 3
        super().__init__(frame, rows, left, top, frame.bottom)
        self.width = width
        self.y = (top + frame.bottom - self.count * frame.pitch) // 2

    def draw(self, cursor: int) -> None:
        frame, scene, count, y = self.frame, self.frame.scene, self.count, self.y
        scene.picture("title", *self.picture_at)
        pages = (len(self.rows) + count - 1) // count
        if pages > 1:
            dots_x = self.x + self.width + 2
            dots_y = y + (count * frame.pitch - pages * _DOT_PITCH) // 2
            for page in range(pages):
                role = "accent" if page == cursor // count else "faint"
                scene.rect(dots_x, dots_y + page * _DOT_PITCH, _DOT, _DOT, role, 2)
        first = self.first_shown(cursor)
        frame.highlight(self.x, y + (cursor - first) * frame.pitch, self.width, frame.pitch)
        middle = self.x + self.width // 2
        for index in range(first, first + count):
            label, _ = self.rows[index]
            role, ground = ("on_cursor", "cursor") if index == cursor else ("ink", "ground")
            scene.text(label, middle, y + frame.drop, role, CENTRE, ground=ground, room=self.width)
            y += frame.pitch

    def declare(self, cursor: int, declared: "Declarations") -> None:
        """Each dot is a target. The first and the last take all the room above and below."""
        super().declare(cursor, declared)
        pages = (len(self.rows) + self.count - 1) // self.count
        height = self.count * self.frame.pitch
        if pages == 1:
            return
        x, top = self.x + self.width, self.y
        dots_y = top + (height - pages * _DOT_PITCH - (_DOT_PITCH - _DOT)) // 2
        for page in range(pages):
            end = dots_y + (page + 1) * _DOT_PITCH if page + 1 < pages else self.y + height
            box = (x, top, self.frame.scene.width - x, end - top)
            declared.scroller(box, page - cursor // self.count, page_mark(page, pages))
            top = end
