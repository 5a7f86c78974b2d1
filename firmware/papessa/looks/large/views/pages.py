"""Text to read, on a sheet of paper, with a picture or a fan of cards beside it."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.looks.large.cards import fan_offsets, fan_step
from papessa.looks.large.geometry import (
    CARD_SHAPE,
    box_at,
    centred,
    inset,
    middle,
    parts_needed,
    split_left,
    split_top,
)
from papessa.looks.large.lettering import gain_and_purse
from papessa.looks.large.views.view import PagedView
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.pages import RULE, columns
from popejoan.tray import DRESSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box, Declarations
    from papessa.ui.screens.screen import Hints

_SIZES = (22, 20, 18, 17)  # of the text, which takes more pages only at the last
_LINE_SPACING = 1.45
_SIGN_INKS = {"✓": "gain", "✗": "lacquer"}  # for a line that begins with one of these


class PagesView(PagedView):
    """The screen itself turns the pages, and has this view place it again each time."""

    def lay_out(self) -> None:
        screen, frame = self.screen, self.frame
        screen.look = self.look
        screen.title, words, self._picture = screen.section(screen.index)
        room = inset(frame.body, 0, self.px(6))
        is_wide = room.width > room.height * 1.25
        width = self.px(820 if is_wide and self._picture else 500)
        room = text_room = centred(middle(room), min(room.width, width), room.height)
        if self._picture and is_wide:
            self._picture_box, text_room = split_left(room, room.width * 0.4)
        elif self._picture:
            self._picture_box, text_room = split_top(room, min(room.height * 0.42, self.px(290)))
        height = self._place_lines(words, text_room)
        spare = (text_room.height - height) / 2
        if self._picture and not is_wide:
            x, y, width, picture_height = self._picture_box
            self._picture_box = box_at(x, y + spare, width, picture_height)
        self._sheet = box_at(text_room.x, text_room.y + spare, text_room.width, height)

    def _place_lines(self, words: str, room: "Box") -> float:
        """Choose the font and this page's lines, and return the height of the sheet."""
        screen, pad = self.screen, self.px(22)
        for size in _SIZES:
            self._font = self.letters.font(self.px(size))
            self._step = self._font.size * _LINE_SPACING
            lines: list[str] = []
            for paragraph in words.split("\n"):
                is_row = "\t" in paragraph
                lines += (
                    [paragraph] if is_row else self._font.wrap(paragraph, room.width - 2 * pad)
                )
            pages = parts_needed(len(lines), int((room.height - 2 * pad) / self._step))
            if pages == 1:
                break
        page = min(screen.page, pages - 1)
        self.page, self.pages = screen.page, screen.pages = page, pages
        screen.moves = screen.sections > 1 or pages > 1
        self._align = LEFT if "\t" in words or len(lines) > 3 else CENTRE
        self._lines = lines[page * len(lines) // pages : (page + 1) * len(lines) // pages]
        return float(len(self._lines) * self._step + 2 * pad)

    def scroll_by(self, pages: int) -> None:
        self.screen.scroll_by(pages)

    def can_turn(self, step: int) -> bool:
        return super().can_turn(step) or 0 <= self.screen.index + step < self.screen.sections

    def paint(self, hints: "Hints") -> None:
        self.paint_frame(self.screen.title, hints)
        if self._picture:
            self._paint_picture(inset(self._picture_box, self.px(8), self.px(12)))
        self.frame.paper(self._sheet)
        seal = self.px(56)
        if not self._picture and self._sheet.y - seal > self.frame.top:
            left, top = middle(self._sheet)[0] - seal / 2, self._sheet.y - seal * 0.72
            self.scene.image("emblem-0", left, top, seal, seal)
        x, y, width, _ = inset(self._sheet, self.px(22), self.px(22))
        for number, line in enumerate(self._lines):
            box = box_at(x, y + number * self._step, width, self._step)
            if line == RULE:
                self.scene.box(x, middle(box)[1], width, 1, "paper_rule")
                continue
            label, value = columns(line)
            if value and number % 2:  # a stripe leads the eye from a name to its figures
                left, top, across, down = inset(box, -self.px(9), 0)
                self.scene.box(left, top, across, down, "paper_rule", self.px(6), opacity=0.22)
            if value:
                box, _ = split_left(box, width - self._paint_value(value, box) - 8)
            self._paint_label(label, box)

    def _paint_label(self, label: str, box: "Box") -> None:
        size, y = self._font.size, middle(box)[1]
        if self._align == LEFT and label[:1] in _SIGN_INKS:
            self.letters.line(
                label[0], box.x, y, size, box.width, _SIGN_INKS[label[0]], align=LEFT
            )
            label, (_, box) = label[1:].strip(), split_left(box, self._font.measure(label[:2]))
        left = box.x + box.width * self._align / 2
        self.letters.line_on_paper(label, left, y, size, box.width, "text", self._align)

    def _paint_value(self, value: str, box: "Box") -> float:
        """Draw a value at the right, and return its width. A gain has a column of its own."""
        size, right, y = self._font.size, box.x + box.width, middle(box)[1]
        gain, value = gain_and_purse(value)
        room = box.width * (0.4 if gain else 0.7)
        used: float = self.letters.line_on_paper(value, right, y, size, room, "bold", RIGHT)
        if gain:
            used = max(used, size * 1.9) + size * 0.6
            role = "lacquer" if gain[0] == "-" else "gain"
            used += self.letters.line(
                gain, right - used, y, size * 0.8, room / 2, role, align=RIGHT
            )
        return used

    def _paint_picture(self, box: "Box") -> None:
        picture, (x, y) = self._picture, middle(box)
        if isinstance(picture, list):
            width = int(min(box.height / CARD_SHAPE * 0.88, box.width / 2.3, self.px(140)))
            step = fan_step(len(picture), width, box.width - width / 5, 0.62)
            for place, card in enumerate(picture):
                across, down, angle = fan_offsets(place, len(picture), step)
                self.kit.cards.draw(card, (x + across, y + down), width, angle)
        elif picture == "tray":
            size = min(box.width, box.height)
            self.kit.tray.draw(
                centred((x, y), size, size), DRESSING, self.text.items("tray_names")
            )
        else:
            self.frame.picture(picture, centred((x, y), box.width, min(box.height, self.px(300))))

    def describe(self, hints: "Hints", declared: "Declarations") -> None:
        declared.say(self.screen.title, page_mark(self.page, self.pages))
        for line in self._lines:
            if line != RULE:
                declared.say(*columns(line))
        self.declare_arrows(hints, declared)
        self.frame.declare_buttons(hints, declared)
        declared.background(self.frame.body, "ok")
