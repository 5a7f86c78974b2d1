"""A hand: the cards fanned under the thumb, and above them what the whole table knows."""

from papessa.looks.large.frame import MAIN, NO_BUTTONS
from papessa.looks.large.geometry import between, contains, ease_out, inset, middle
from papessa.looks.large.hand_layout import HandLayout
from papessa.looks.large.pack import cell_of, draw_chart
from papessa.looks.large.views.view import View
from papessa.ui.screens.screen import Hints
from popejoan.view import LEADABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.declarations import Box, Declarations

_SPREADING = 320  # milliseconds, for the fan to open
_LIFTING = 180
_POINTED_RISE = 0.12  # how far the card under the cursor rises, as a share of its width


class HandView(View):
    """A tap lifts a card out of the fan and explains it. The button, or a second tap, leads it."""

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

    def on_key(self, key: str) -> "int | None":
        if key == "ok":
            self._start_lifting()
        return super().on_key(key)

    def on_target(self, value: int) -> "int | None":
        self._start_lifting()
        return super().on_target(value)

    def _start_lifting(self) -> None:
        if self.screen.view.leads:
            self._lifted_at = self.age
            self.motion = max(self.motion, self.age + _LIFTING)

    def _ok_box(self, hints: Hints) -> "Box":
        return self.frame.ok_box(hints) if self.frame.is_low else self.layout.ok

    def paint(self, hints: Hints) -> None:
        self.scene.part("table", self._paint_table, self)
        self.paint_rings()
        self._paint_fan()
        screen = self.screen
        words = (screen.title, screen.note, tuple(screen.advice), self._awaits_a_tap())
        self.scene.part("words", self._paint_words_and_buttons, self, hints, words)
        if screen.lifted:
            self._paint_lifted_card()

    def _paint_words_and_buttons(self, _: View, hints: Hints, words: object) -> None:
        """`words` only says when they must be drawn again."""
        self._paint_words(hints)
        self.frame.corner_button(hints)
        if hints.ok:
            self.frame.button(self._ok_box(hints), MAIN, hints.ok)

    def _paint_words(self, hints: Hints) -> None:
        """The heading and the advice."""
        screen, frame, layout = self.screen, self.frame, self.layout
        advice, role = " ".join(screen.advice).strip(), "accent"
        if self._awaits_a_tap():
            advice, role = self.text("large_tap_card"), "dim"
        if frame.is_low:
            heading = " · ".join([words for words in (screen.title, screen.note) if words])
            frame.heading(advice, heading, frame.heading_box(Hints(False, hints.ok, "")))
            return
        frame.heading(screen.title, screen.note, frame.heading_box(NO_BUTTONS))
        frame.foot_rail(layout.foot.y)
        room = inset(layout.advice_beside_ok if hints.ok else layout.advice, self.px(5), 5)
        self.letters.paragraph(advice, room, self.px(20), role, "slab")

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

    def paint_rings(self) -> None:
        if self.chosen() >= 0:
            self.paint_ring(self.chosen())

    def paint_ring(self, card: int, gap: int = 2, role: str = "gold") -> None:
        """Ring a card's place in the chart of the pack."""
        cell = cell_of(self.layout.chart, card, self.screen.view.rules)
        x, y, width, height = inset(cell, -gap, -gap)
        self.scene.box(x, y, width, height, "", gap + 3, edge=role, edge_width=2.5)

    def _paint_fan(self) -> None:
        """The fan opens from the middle. A lifted card leaves a pale copy in its place."""
        screen, fan, chosen = self.screen, self.layout.fan, self.chosen()
        spread, middle_x = ease_out(self.age / _SPREADING), self.scene.width / 2
        for card in screen.view.hand:
            (x, y), angle = fan.places[card]
            cover, edge = "" if screen.states[card] == LEADABLE else "barred", ""
            if card == chosen and screen.lifted:
                cover, edge = "unclaimed", "gold_dark"
            elif card == chosen:
                edge = "focus" if self.kit.shows_cursor else "gold_dark"
                y -= fan.card_width * _POINTED_RISE
            centre = (between(middle_x, x, spread), y + self.px(40) * (1 - spread))
            self.kit.cards.draw(
                card, centre, fan.card_width, angle * spread, cover=cover, edge=edge
            )

    def _paint_lifted_card(self) -> None:
        fan, card = self.layout.fan, self.screen.cursor
        box, risen = (
            self.layout.lifted_box(card),
            ease_out((self.age - self._lifted_at) / _LIFTING),
        )
        ((x, y), angle), (end_x, end_y) = fan.places[card], middle(box)
        centre = (between(x, end_x, risen), between(y, end_y, risen))
        scale = between(fan.card_width / box.width, 1, risen)
        self.kit.cards.draw(card, centre, box.width, angle * (1 - risen), scale, edge="gold_dark")

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        screen, boxes = self.screen, self.layout.fan.boxes
        screen.declare_lines(declared)
        for card in screen.view.leads:
            declared.target(boxes[card], card, screen.name_of(card), card == screen.cursor)
        declared.shapes(self._card_at)
        self.frame.declare_buttons(hints, declared, self._ok_box(hints), self.frame.corner)
        if screen.lifted:
            declared.background(self.frame.body, "back")

    def _card_at(self, x: int, y: int) -> "int | None":
        """A card can be tapped wherever it shows. So can the place that a lifted card left."""
        screen, layout = self.screen, self.layout
        if screen.lifted and contains(layout.lifted_box(screen.cursor), x, y):
            return int(screen.cursor)
        if not self.frame.is_low and y >= layout.foot.y:
            return None
        return layout.fan.card_at(x, y)


class MarkedHandView(HandView):
    """The lesson points out one place in the chart."""

    def paint_rings(self) -> None:
        super().paint_rings()
        self.paint_ring(self.screen.marked)
        self.paint_ring(self.screen.marked, 7, "focus")
