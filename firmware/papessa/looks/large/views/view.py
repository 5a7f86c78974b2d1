"""What every view is: a stand-in for a screen, which leaves the screen's decisions to it."""

from papessa.looks.large.frame import MAIN, PLAIN
from papessa.looks.large.geometry import middle
from papessa.ui.declarations import Scroll
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.screen import STEPS, Hints, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.interfaces import Look
    from papessa.looks.large.kit import Kit
    from papessa.ui.declarations import Box, Declarations
    from papessa.ui.keys import Keys
    from papessa.ui.text import Text


class View(Screen):
    """Passes input on to its screen. By itself it also lets the screen do its own drawing.

    A subclass replaces `lay_out`, `paint` and `describe`. It keeps nothing that must outlast a
    turn of the phone, because it is then made afresh.
    """

    motion = 0  # for how many milliseconds the view moves by its own clock
    text: "Text"  # this is known once the loop has asked for the footer, as it does before drawing

    def __init__(self, kit: "Kit", screen: "Any") -> None:
        self.kit = kit
        self.scene = kit.scene
        self.frame = kit.frame
        self.letters = kit.frame.letters
        self.px = kit.frame.px
        self.screen = screen
        self.age = 0

    def place(self, look: "Look") -> None:
        self.look = look
        self.lay_out()
        if not self.screen.needs_drawing:  # it has been seen before, so it does not move in again
            self.age = self.motion
        self._note_activity()

    def press(self, key: str) -> "int | None":
        if key in STEPS:
            self._show_cursor(True)
        return self.on_key(key)

    def choose(self, value: int) -> "int | None":
        self._show_cursor(False)
        return self.on_target(value)

    def scroll_by(self, pages: int) -> None:
        self.screen.scroll_by(pages)

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        if True in keys.down:
            self._show_cursor(True)
        if self.age < self.motion:
            self.age += elapsed
            self.screen.needs_drawing = True
        result: int | None = self.screen.tick(elapsed, keys)
        self._note_activity()
        return result

    def _note_activity(self) -> None:
        self.busy = self.screen.busy or self.age < self.motion

    def _show_cursor(self, shown: bool) -> None:
        if shown != self.kit.shows_cursor:
            self.kit.shows_cursor = shown
            self.screen.needs_drawing = True

    def footer(self, text: "Text") -> Hints:
        self.text = text
        self.frame.use_words(text)
        return self.buttons(self.screen.footer(text))

    def draw(self, look: "Look", hints: Hints) -> None:
        self.paint(hints)
        if self.screen.too_soon and not self.shows_ok_in_words(hints):
            self.frame.notice(self.text("too_soon"))

    def declare(self, look: "Look", hints: Hints, declared: "Declarations") -> None:
        self.describe(hints, declared)

    def lay_out(self) -> None:
        self.screen.place(self.look)

    def on_key(self, key: str) -> "int | None":
        result: int | None = self.screen.press(key)
        return result

    def on_target(self, value: int) -> "int | None":
        result: int | None = self.screen.choose(value)
        return result

    def buttons(self, hints: Hints) -> Hints:
        """The buttons to show, given those that the screen has on a board."""
        return hints

    def shows_ok_in_words(self, hints: Hints) -> bool:
        """If not, a press that is ignored needs a notice of its own to say so."""
        return bool(hints.ok)

    def paint(self, hints: Hints) -> None:
        self.frame.rail()
        self.screen.draw(self.look, hints)

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        self.screen.declare(self.look, hints, declared)


class PagedView(View):
    """A view with a heading, which has arrows if what it shows takes several pages."""

    page = 0
    pages = 1
    ok_turns_pages = True  # if so, a screen with an `ok` button needs no arrow forwards

    def turn_to(self, page: int) -> None:
        self.page = page

    def scroll_by(self, pages: int) -> None:
        page = max(0, min(self.page + pages, self.pages - 1))
        if page != self.page:
            self.turn_to(page)
            self.screen.needs_drawing = True

    def can_turn(self, step: int) -> bool:
        return 0 <= self.page + step < self.pages

    def paint_frame(self, title: str, hints: Hints, note: str = "") -> None:
        frame = self.frame
        arrows = self._arrows(hints)
        frame.rail()
        frame.buttons(hints, MAIN)
        self.paint_arrows(hints)
        mark = page_mark(self.page, self.pages)
        if mark and not (hints.ok or frame.is_low):
            x, y = middle(frame.ok_box(hints))
            self.letters.line(mark, x, y, self.px(17), self.px(100), "dim", "bold")
        elif mark:
            note = (note + "  " + mark).strip()
        frame.heading(title, note, frame.heading_box(hints, arrows[0][1] if arrows else None))

    def _arrows(self, hints: Hints) -> "list[tuple[int, Box]]":
        """The step and the box of each arrow."""
        boxes = self.frame.arrow_boxes(hints)
        arrows = [(-1, boxes[0]), (1, boxes[1])]
        if hints.ok and self.ok_turns_pages:
            arrows = [(-1, boxes[self.frame.is_low])]  # the one that is next to `ok`, at its left
        return [(step, box) for step, box in arrows if self.can_turn(step)]

    def paint_arrows(self, hints: Hints) -> None:
        for step, box in self._arrows(hints):
            self.frame.button(box, PLAIN, icon="icon-left" if step < 0 else "icon-right")

    def declare_arrows(self, hints: Hints, declared: "Declarations") -> None:
        for step, box in self._arrows(hints):
            declared.target(box, Scroll(step), self.text.items("large_pages")[step > 0])


class ChoiceView(PagedView):
    """For a `Choice`. It shows the page that holds the cursor, and its rows need no `ok`."""

    per_page = 1

    def follow_cursor(self) -> None:
        self.page = self.screen.cursor // self.per_page

    def on_key(self, key: str) -> "int | None":
        result = super().on_key(key)
        self.follow_cursor()
        return result

    def turn_to(self, page: int) -> None:
        self.screen.cursor = page * self.per_page
        self.follow_cursor()

    def buttons(self, hints: Hints) -> Hints:
        return Hints(False, "", hints.back)

    def shown(self, count: int) -> range:
        """The indices on this page, of `count` in all."""
        return range(self.page * self.per_page, min((self.page + 1) * self.per_page, count))
