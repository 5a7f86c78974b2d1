"""The whole tray, large: as it is dressed, as it stands, and as it waits beside real cards."""

from papessa.looks.large.frame import MAIN, NO_BUTTONS, QUIET
from papessa.looks.large.geometry import (
    box_at,
    centred,
    clamp,
    ease_out,
    inset,
    middle,
)
from papessa.looks.large.tray import compartment_at, point_in
from papessa.looks.large.views.view import View
from papessa.ui.screens.screen import Hints
from popejoan.tray import GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.table.screens.tray import TrayPicture
    from papessa.ui.declarations import Declarations

_FILLING = 0.44  # the share of the dressing in which one compartment fills; they overlap
_MOST_FLYING = 5  # fiches to each compartment


class _WholeTrayView(View):
    """The line goes under the tray, or beside it on a wide screen."""

    picture: "TrayPicture"

    def place_picture(self, picture: "TrayPicture") -> None:
        self.picture = picture
        tray, body = picture.layout, self.frame.body
        if body.width > body.height * 1.4:
            left = tray.x + tray.width + self.px(16)
            self.words = box_at(left, body.y, body.x + body.width - left, body.height)
        else:
            self.words = box_at(body.x, tray.y + tray.height + self.px(8), body.width, self.px(62))

    def paint_tray(self, amounts: "Sequence[int]") -> None:
        picture = self.picture
        self.kit.tray.draw(picture.layout, amounts, picture.labels)
        if picture.turn_up >= 0:
            width = max(round(picture.layout.width * 0.15), 40)
            self.kit.cards.draw(picture.turn_up, middle(picture.layout), width, -6)


class TrayView(_WholeTrayView):
    """For a `Slide` whose drawing is a `TrayPicture`."""

    def lay_out(self) -> None:
        self.screen.place(self.look)
        self.place_picture(self.screen.drawing)

    def paint(self, hints: Hints) -> None:
        picture, scene, time = self.picture, self.scene, self.screen.progress / 100
        scene.part("tray", self._paint_still_parts, self, hints)
        stagger = (1 - _FILLING) / (len(picture.amounts) - 1)
        times = [
            clamp((time - place * stagger) / _FILLING) for place in range(len(picture.amounts))
        ]
        self.paint_tray(
            [
                before + round((after - before) * ease_out(2 * filled - 1))
                for before, after, filled in zip(picture.carried, picture.amounts, times)
            ]
        )
        start = (scene.width / 2, scene.height + self.px(20))
        for compartment, filled in enumerate(times):
            count = min(picture.amounts[compartment] - picture.carried[compartment], _MOST_FLYING)
            if count > 0 and 0 < filled < 1:
                self.kit.tray.stream(start, point_in(picture.layout, compartment), count, filled)

    def _paint_still_parts(self, _: View, hints: Hints) -> None:
        frame = self.frame
        frame.rail()
        frame.heading(self.picture.title, "", frame.heading_box(hints))
        frame.buttons(hints, QUIET if self.screen.hints == "keys_hurry" else MAIN)
        self.letters.paragraph(self.picture.line, self.words, self.px(24), "ink", "slab")

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        self.picture.declare(declared)
        self.frame.declare_buttons(hints, declared)
        declared.background(self.frame.body, "ok")


class WaitingTrayView(_WholeTrayView):
    """Each prize is chosen in its compartment. Going out, which has no card, is a button."""

    def lay_out(self) -> None:
        self.screen.place(self.look)
        self.place_picture(self.screen.tray)
        self._boxes = [
            self.kit.tray.compartment_box(self.picture, compartment)
            for compartment in self.screen.compartments
        ]
        button = self.frame.ok_box(NO_BUTTONS)
        if self.frame.is_low:
            x, y, width, height = self.words
            button = centred((x + width / 2, y + height - 40), min(width, 240), 52)
            self.words = box_at(x, y, width, height - 70)
        if GAME in self.screen.compartments:
            self._boxes[self.screen.compartments.index(GAME)] = button
        self.screen.boxes = self._boxes

    def buttons(self, hints: Hints) -> Hints:
        return Hints(False, "", hints.back)

    def paint(self, hints: Hints) -> None:
        frame, screen, picture = self.frame, self.screen, self.picture
        frame.rail()
        frame.heading(picture.title, "", frame.heading_box(hints))
        frame.buttons(hints)
        self.paint_tray(picture.amounts)
        names_a_prize = self.kit.shows_cursor and screen.compartments[screen.cursor] != GAME
        line = picture.line if names_a_prize else self.text("large_tap_prize")
        self.letters.paragraph(line, inset(self.words, self.px(8), 0), self.px(20))
        for row, compartment in enumerate(screen.compartments):
            box = self._boxes[row]
            if compartment == GAME:
                frame.button(box, MAIN, screen.rows[row][0])
            else:  # a bright ring round the emblem shows that it can be chosen
                size = picture.layout.width * 0.104
                x, y = point_in(picture.layout, compartment, 0.72)
                self.scene.box(
                    x - size / 2, y - size / 2, size, size, "", size, edge="gold", edge_width=2.5
                )
            if row == screen.cursor and self.kit.shows_cursor:
                frame.ring(box, box.height / 2)

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        screen = self.screen
        self.picture.declare_compartments(declared)
        declared.shapes(self._row_at)
        for row, box in enumerate(self._boxes):
            declared.row(box, row, screen.rows[row][0], selected=row == screen.cursor)
        self.frame.declare_buttons(hints, declared)

    def _row_at(self, x: int, y: int) -> "int | None":
        found, compartments = compartment_at(self.picture.layout, x, y), self.screen.compartments
        return compartments.index(found) if found in compartments else None
