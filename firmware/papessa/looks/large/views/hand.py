"""A hand: the cards fanned under the thumb, and above them what the whole table knows."""

from papessa.looks.large.cards import FULL
from papessa.looks.large.fan import Fan
from papessa.looks.large.frame import MAIN, QUIET
from papessa.looks.large.geometry import (
    FINGER,
    between,
    box_at,
    centred,
    ease_out,
    inset,
    middle,
    split_left,
    split_top,
)
from papessa.looks.large.pack import SHAPE, cell_of, draw_chart
from papessa.looks.large.seating import Seating, seats_in_a_grid
from papessa.looks.large.views.view import View
from papessa.ui.screens.screen import Hints
from popejoan.view import LEADABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box, Declarations

_SPREADING = 320  # milliseconds, for the fan to open
_LIFTING = 140
_WIDEST_CHART = 420
_LEAST_TRAY = 144  # where there is less room than this, the prizes are a row of emblems
_PRIZE_ROW = 52


class HandView(View):
    """A tap lifts a card and explains it. The button, or a second tap, leads it."""

    motion = _SPREADING

    def lay_out(self) -> None:
        frame, screen = self.frame, self.screen
        screen.place(self.look)
        self._lifted_at = -_LIFTING
        room = box_at(
            self.px(4), frame.top, self.scene.width - self.px(8), self.scene.height - frame.top
        )
        advice = FINGER if frame.is_low else self.px(60)
        rise = self.px(10 if frame.is_low else 20)  # a lifted card needs this room
        above = advice + rise + self.px(110 if frame.is_low else 190)
        most = min(room.height - above, max(room.height * 0.31, 176))
        widest = self.px(92 if frame.is_low else 120 if frame.is_roomy else 96)
        _, foot = split_top(inset(room, self.px(30) * frame.is_roomy, 0), room.height - most)
        self._fan = Fan(screen.view.hand, foot, widest, 0.66 if frame.is_low else 0.9)
        room, _ = split_top(room, room.height - self._fan.height - rise)
        room, below = split_top(room, room.height - advice)
        self._advice = centred(middle(below), min(room.width - self.px(32), self.px(560)), advice)
        self._beside_ok, end = split_left(self._advice, self._advice.width - self.px(116))
        self._ok = centred(middle(end), end.width, frame.button_height)
        self._place_table(room)
        self._names = self.kit.seats.names(screen.facts.others, self._shape)

    def _place_table(self, room: "Box") -> None:
        """The others sit round the tray if there is room. If not, everything is in strips."""
        count = len(self.screen.facts.others)
        self._has_tray = not self.frame.is_low and self._place_round_tray(room, count)
        if self._has_tray:
            return
        self._table, self._radius = room, self.px(60)
        room = inset(room, self.px(10), 0)
        if room.width > room.height * 2.4:
            _, room = split_top(inset(room, self.px(10), 0), self.px(12))
            room, chart = split_left(room, room.width / 2)
        else:
            room, chart = split_top(
                room, room.height - min(room.width * SHAPE, room.height * 0.44)
            )
        seats, prizes = split_top(room, room.height - min(_PRIZE_ROW, room.height * 0.36))
        self._tray = centred(
            middle(prizes), min(prizes.width - 8, self.px(360)), prizes.height - 4
        )
        self._shape, self._centres = seats_in_a_grid(seats, count)
        if chart.y > room.y:  # the first row of seats moves up to the table's rim
            rise = self._centres[0][1] - self._shape.height / 2 - room.y
            self._centres = [(x, y - rise) for x, y in self._centres]
            _, self._table = split_top(self._table, self._shape.portrait * 0.3)
            self._tray = box_at(
                self._tray.x, self._tray.y - rise, self._tray.width, self._tray.height
            )
            chart = box_at(chart.x, chart.y - rise, chart.width, chart.height + rise)
        self._place_chart(chart)

    def _place_round_tray(self, room: "Box", count: int) -> bool:
        """Return whether the tray is large enough to be read."""
        seating = Seating(self.frame, room, count, False, True)
        x, y, width, _ = seating.interior
        interior = box_at(x, y, width, room.y + room.height - y)
        chart_width = min(width, self.px(_WIDEST_CHART))
        if width > interior.height * 1.8:
            size = min(interior.height - self.px(8), width * 0.44)
            interior = centred(
                middle(interior), min(width, size * 1.15 + chart_width), interior.height
            )
            tray, chart = split_left(interior, size * 1.1)
        else:
            tray, chart = split_top(interior, interior.height - chart_width * SHAPE * 0.9)
            size = min(tray.width - self.px(30), tray.height - self.px(8))
        self._table, self._radius = seating.table, seating.radius
        self._shape, self._centres = seating.shape, seating.centres
        self._tray = centred(middle(tray), size, size)
        self._place_chart(chart)
        return size >= _LEAST_TRAY

    def _place_chart(self, room: "Box") -> None:
        width = min(room.width - self.px(12), self.px(_WIDEST_CHART))
        self._chart = centred(middle(room), width, min(room.height, width * SHAPE * 1.15))

    def _chosen(self) -> int:
        """The card that the advice is about, or -1. A finger has no cursor until it taps."""
        screen = self.screen
        is_shown = screen.lifted or self.kit.shows_cursor or screen.cursor == screen.hint
        return int(screen.cursor) if is_shown else -1

    def buttons(self, hints: Hints) -> Hints:
        if self.screen.view.leads and self._chosen() < 0:
            return Hints(False, "", hints.back)
        return hints

    def on_target(self, value: int) -> "int | None":
        self._lifted_at = self.age
        self.motion = max(self.motion, self.age + _LIFTING)
        return super().on_target(value)

    def marked(self) -> int:
        """The card that is ringed in the chart, or -1."""
        return self._chosen()

    def paint(self, hints: Hints) -> None:
        screen, frame, marked = self.screen, self.frame, self.marked()
        self.scene.part("table", self._paint_table, self)
        if marked >= 0:
            x, y, width, height = inset(cell_of(self._chart, marked, screen.view.rules), -2, -2)
            self.scene.box(x, y, width, height, "", 5, edge="gold", edge_width=2.5)
        advice, role = " ".join(screen.advice).strip(), "accent"
        if screen.view.leads and self._chosen() < 0:
            advice, role = self.text("large_tap_card"), "dim"
        room = inset(self._beside_ok if hints.ok else self._advice, self.px(5), 3)
        self.letters.paragraph(advice, room, self.px(20), role, "slab")
        self._paint_cards()
        frame.heading(screen.title, screen.note, frame.heading_box(Hints(False, "", "")))
        if hints.back:
            frame.button(frame.corner, QUIET, icon="icon-left" if screen.lifted else "icon-menu")
        if hints.ok:
            frame.button(self._ok, MAIN, hints.ok)

    def _paint_table(self, _: View) -> None:
        kit, facts = self.kit, self.screen.facts
        x, y, width, _ = self._table  # it runs on under the hand, and off the screen
        kit.seats.table(box_at(x, y, width, self.scene.glass[3] + self._radius - y), self._radius)
        if self._has_tray:
            kit.tray.draw(self._tray, facts.tray, self.text.items("tray_names"))
        else:
            kit.tray.row(self._tray, facts.tray)
        for seat, name, centre in zip(facts.others, self._names, self._centres):
            kit.seats.seat(seat, name, "", centre, self._shape, False)
        draw_chart(self.frame, self._chart, self.screen)

    def _paint_cards(self) -> None:
        """The fan opens from the middle. The chosen card rises, and is rimmed in gold."""
        screen, fan, chosen = self.screen, self._fan, self.marked()
        spread, middle_x = ease_out(self.age / _SPREADING), self.scene.width / 2
        for card in screen.view.hand:
            (x, y), angle = fan.places[card]
            edge = ""
            if card == chosen:
                edge = "focus" if self.kit.shows_cursor and not screen.lifted else "gold_dark"
                rise = fan.card_width * (0.22 if screen.lifted else 0.12)
                y -= rise * ease_out((self.age - self._lifted_at) / _LIFTING)
            centre = (between(middle_x, x, spread), y + self.px(40) * (1 - spread))
            cover = "" if screen.states[card] == LEADABLE else "barred"
            self.kit.cards.draw(
                card, centre, fan.card_width, angle * spread, 1, 1, FULL, cover, edge
            )

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        screen = self.screen
        screen.declare_lines(declared)
        for card in screen.view.leads:
            declared.target(
                self._fan.boxes[card], card, screen.name_of(card), card == screen.cursor
            )
        self.frame.declare_buttons(hints, declared, self._ok, self.frame.corner)
        if screen.lifted:
            declared.background(self.frame.body, "back")
