"""Text to read, a page at a time, with a picture or a row of cards beside it."""

from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.screen import BACK, DONE, STEPS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.frame import Frame
    from papessa.ui.screens.screen import Hints

    Section = tuple[str, str, str | list[int]]  # a title, text, and a picture's name or cards

RULE = "-"  # a line of the text that is drawn as a horizontal rule
_LEAST_RULE_HEIGHT = 4
_CARD_GAP = 2


def columns(line: str) -> "tuple[str, str]":
    """The words at the left and the right. A translation's tab may come before the game's own."""
    if "\t" not in line:
        return line, ""
    label, _, value = line.rpartition("\t")
    return label.replace("\t", " "), value


class Pages(Screen):
    """Shows sections in turn, each on as many pages as it needs.

    `section` is called with an index when that section is shown, so only one is in memory. In
    its text, a tab sets the rest of the line at the right.
    """

    needs_hold = False  # whether a finger must hold the footer's `ok`, as it would a button

    def __init__(
        self, section: "Callable[[int], Section]", sections: int = 1, hints: str = "keys_read"
    ) -> None:
        self.hints = hints
        self.section = section
        self.sections = sections
        self.index = self.page = 0

    def place(self, look: "Look") -> None:
        self.look = look
        self.title, text, self._picture = self.section(self.index)
        self._left, top = self._place_picture(look)
        self._place_text(look.frame, text, top)
        self.moves = self.sections > 1 or self.pages > 1
        more = "→" if self.index + 1 < self.sections else ""
        self._note = page_mark(self.page, self.pages) or more

    def _place_picture(self, look: "Look") -> "tuple[int, int]":
        """Put it above the text or beside it, to leave the most room. Return the text's corner."""
        scene, frame, picture = look.scene, look.frame, self._picture
        left, top = frame.margin - 1, frame.top
        if not picture:
            return left, top
        if isinstance(picture, list):
            width, height = look.cards.medium_size
            x = (scene.width - (width + _CARD_GAP) * len(picture)) // 2
            self._picture_at = (x, top + 2 * frame.drop - 1)
            return left, top + height + 2 * frame.drop - 2
        width, height = scene.size(picture)
        body = frame.bottom - top
        if height * scene.width < width * body:
            self._picture_at = (scene.width // 2 - width // 2, top + frame.drop)
            return left, top + height + frame.drop
        self._picture_at = (left, top + (body - height) // 2)
        return left + width + frame.drop, top

    def _place_text(self, frame: "Frame", text: str, top: int) -> None:
        """Count the pages, and centre the lines of this one between `top` and the footer."""
        self._width = frame.scene.width - frame.margin + 1 - self._left
        lines = frame.scene.small.wrap(text, self._width - 2 * frame.drop - 1)
        room, step = frame.bottom - top, frame.pitch
        if lines.count(RULE) == 1 and len(lines) == room // step + 1:
            # Setting the lines closer keeps a total on the same page as its parts.
            step = (room - _LEAST_RULE_HEIGHT) // (len(lines) - 1)
            pages = 1
        else:
            pages = (len(lines) - 1) // (room // step) + 1
        # The lines are shared evenly, so that the last page is never a stray word.
        page = min(self.page, pages - 1)
        first, end = page * len(lines) // pages, (page + 1) * len(lines) // pages
        self._lines = lines[first:end]
        self._rows = frame.fit_rows(list(map(columns, lines)), self._width)[first:end]
        room -= (end - first - 1) * step
        self._rule_height = min(step, room - frame.drop)
        self._top = top + (room - self._rule_height) // 2
        self._step, self.page, self.pages = step, page, pages

    def press(self, key: str) -> "int | None":
        if key == "back":
            return BACK
        if STEPS.get(key, 1) < 0:
            if self.page:
                self.page -= 1
            elif self.index:
                self.index -= 1
        elif self.page + 1 < self.pages:
            self.page += 1
        elif self.index + 1 < self.sections:
            self.index += 1
            self.page = 0
        elif key == "ok":
            return DONE
        self.look.view_of(self).place(self.look)
        self.needs_drawing = True
        return None

    def scroll_by(self, pages: int) -> None:
        for _ in range(abs(pages)):
            self.press("next" if pages > 0 else "prev")

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame, picture = look.scene, look.frame, self._picture
        if picture:
            x, y = self._picture_at
            if isinstance(picture, list):
                width, _ = look.cards.medium_size
                for index, card in enumerate(picture):
                    look.cards.medium(card, x + (width + _CARD_GAP) * index, y)
            else:
                scene.picture(picture, x, y)
        left, y, width, pad = self._left, self._top, self._width, frame.drop + 1
        for label, value in self._rows:
            if label == RULE and not value:
                scene.rect(left + pad, y + (self._rule_height + 1) // 2, width - 2 * pad, 1, "dim")
                y += self._rule_height
            else:
                frame.row(label, value, left, y, width, False)
                y += self._step
        frame.header(self.title, self._note)
        frame.footer(hints)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        declared.say(self.title, self._note)
        for line in self._lines:
            if line != RULE:
                declared.say(*columns(line))
        look.frame.declare_footer(hints, declared, "ok", needs_hold=self.needs_hold)
