"""A hand: the cards fanned under the thumb, and above them what the whole table knows."""

from papessa.looks.large.frame import MAIN, NO_BUTTONS
from papessa.looks.large.geometry import between, box_at, contains, ease_out, inset
from papessa.looks.large.hand_layout import HandLayout
from papessa.looks.large.pack import cell_of, draw_chart
from papessa.looks.large.views.view import View
from papessa.ui.screens.screen import Hints
from popejoan.view import LEADABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Declarations

_SPREADING = 320  # milliseconds, for the fan to open
_LIFTING = 140
# How far a card rises, as a share of its width.
_LIFTED_RISE = 0.22
_POINTED_RISE = 0.12


class HandView(View):
    """A tap lifts a card and explains it. The button, or a second tap, leads it."""

    motion = _SPREADING

    def lay_out(self) -> None:
        screen = self.screen
        screen.place(self.look)
        self.layout = HandLayout(self.frame, screen.view.hand, len(screen.facts.others))
        self._names = self.kit.seats.names(screen.facts.others, self.layout.shape)
        self._lifted_at = -_LIFTING

    def chosen(self) -> int:
        """The card that the advice is about, or -1. A finger has no cursor until it taps."""
        screen = self.screen
        is_shown = screen.lifted or self.kit.shows_cursor or screen.cursor == screen.hint
        return int(screen.cursor) if is_shown else -1

    def _awaits_a_tap(self) -> bool:
        return bool(self.screen.view.leads) and self.chosen() < 0

    def buttons(self, hints: Hints) -> Hints:
        return Hints(False, "", hints.back) if self._awaits_a_tap() else hints

    def on_target(self, value: int) -> "int | None":
        self._lifted_at = self.age
        self.motion = max(self.motion, self.age + _LIFTING)
        return super().on_target(value)

    def paint(self, hints: Hints) -> None:
        screen, frame, layout = self.screen, self.frame, self.layout
        self.scene.part("table", self._paint_table, self)
        if self.chosen() >= 0:
            self.paint_ring(self.chosen())
        advice, role = " ".join(screen.advice).strip(), "accent"
        if self._awaits_a_tap():
            advice, role = self.text("large_tap_card"), "dim"
        room = inset(layout.advice_beside_ok if hints.ok else layout.advice, self.px(5), 3)
        self.letters.paragraph(advice, room, self.px(20), role, "slab")
        self._paint_cards()
        frame.heading(screen.title, screen.note, frame.heading_box(NO_BUTTONS))
        frame.corner_button(hints)
        if hints.ok:
            frame.button(layout.ok, MAIN, hints.ok)

    def _paint_table(self, _: View) -> None:
        kit, facts, layout = self.kit, self.screen.facts, self.layout
        kit.seats.table(layout.table, layout.radius)
        if layout.has_tray:
            kit.tray.draw(layout.prizes, facts.tray, self.text.items("tray_names"))
        else:
            kit.tray.row(layout.prizes, facts.tray)
        for seat, name, centre in zip(facts.others, self._names, layout.centres):
            kit.seats.seat(seat, name, "", centre, layout.shape, False)
        draw_chart(self.frame, layout.chart, self.screen)

    def paint_ring(self, card: int, gap: int = 2, role: str = "gold") -> None:
        """Ring a card's place in the chart of the pack."""
        cell = cell_of(self.layout.chart, card, self.screen.view.rules)
        x, y, width, height = inset(cell, -gap, -gap)
        self.scene.box(x, y, width, height, "", gap + 3, edge=role, edge_width=2.5)

    def _paint_cards(self) -> None:
        """The fan opens from the middle. The chosen card rises, and has a bright rim."""
        screen, fan, chosen, draw = (
            self.screen,
            self.layout.fan,
            self.chosen(),
            self.kit.cards.draw,
        )
        spread, middle_x = ease_out(self.age / _SPREADING), self.scene.width / 2
        for card in screen.view.hand:
            (x, y), angle = fan.places[card]
            edge = ""
            if card == chosen:
                edge = "focus" if self.kit.shows_cursor and not screen.lifted else "gold_dark"
                y -= self._rise() * ease_out((self.age - self._lifted_at) / _LIFTING)
            centre = (between(middle_x, x, spread), y + self.px(40) * (1 - spread))
            cover = "" if screen.states[card] == LEADABLE else "barred"
            draw(card, centre, fan.card_width, angle * spread, cover=cover, edge=edge)

    def _rise(self) -> float:
        return self.layout.fan.card_width * (_LIFTED_RISE if self.screen.lifted else _POINTED_RISE)

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        screen, boxes = self.screen, self.layout.fan.boxes
        screen.declare_lines(declared)
        for card in screen.view.leads:
            declared.target(boxes[card], card, screen.name_of(card), card == screen.cursor)
        declared.shapes(self._card_at)
        self.frame.declare_buttons(hints, declared, self.layout.ok, self.frame.corner)
        if screen.lifted:
            declared.background(self.frame.body, "back")

    def _card_at(self, x: int, y: int) -> "int | None":
        """A card can be tapped wherever it shows, and that includes the top of a risen one."""
        fan, chosen = self.layout.fan, self.chosen()
        if chosen >= 0 and not contains(self.layout.ok, x, y):
            left, top, _, _ = fan.boxes[chosen]
            if contains(box_at(left, top - self._rise(), fan.card_width, self._rise()), x, y):
                return chosen
        return fan.card_at(x, y)


class MarkedHandView(HandView):
    """The lesson points out one place in the chart."""

    def paint(self, hints: Hints) -> None:
        super().paint(hints)
        self.paint_ring(self.screen.marked)
        self.paint_ring(self.screen.marked, 7, "focus")
