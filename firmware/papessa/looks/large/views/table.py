"""A moment at the table: the seats round the tray, the run, and whatever is flying."""

from math import cos, sin

from papessa.graphics.scene import LEFT
from papessa.looks.large.cards import FACE_DOWN, fan_offsets, fan_step
from papessa.looks.large.frame import MAIN, NO_BUTTONS, QUIET
from papessa.looks.large.geometry import (
    CARD_SHAPE,
    along_arc,
    between,
    box_at,
    centred,
    clamp,
    ease_out,
    inset,
    middle,
    split_left,
    split_top,
)
from papessa.looks.large.seating import Seating
from papessa.looks.large.tray import point_in
from papessa.looks.large.views.view import View
from papessa.table.screens.moment import GRAND_PRIZE, RICH_PRIZE
from papessa.ui.screens.screen import Hints
from popejoan.tray import GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.large.geometry import Point
    from papessa.table.screens.moment import Moment
    from papessa.ui.declarations import Box, Declarations

_FLIGHT = 380  # milliseconds, for a card to reach the run
_CELEBRATIONS = (0, 500, 1500, 2400)  # milliseconds, by the size of the prize
_MOST_FLYING = 18  # fiches
_SPARKS = 18
_STRAIGHT_RUN = 5  # cards


class TableView(View):
    """For a `Slide` or a `Cover` whose drawing is a `Moment`."""

    moment: "Moment"

    def lay_out(self) -> None:
        frame, scene = self.frame, self.scene
        moment = self.moment = self.screen.drawing
        area = box_at(self.px(6), frame.top, scene.width - self.px(12), frame.bottom - frame.top)
        self._seating = Seating(frame, inset(area, 0, 2), len(moment.seats), True, False)
        self._names = self.kit.seats.names(moment.seats, self._seating.shape)
        interior = self._seating.interior
        if frame.is_low:
            interior, self._dock = split_top(interior, interior.height - 48)
            self._dock = box_at(interior.x, self._dock.y + 2, interior.width, 44)
        else:
            centre = middle(frame.ok_box(NO_BUTTONS))
            self._dock = centred(centre, min(frame.body.width, self.px(600)), frame.button_height)
        self._divide(interior)
        self.motion = max(_FLIGHT * moment.played, _CELEBRATIONS[moment.celebration])

    def _divide(self, interior: "Box") -> None:
        """Share the middle of the table among the tray, the run, and the words about the run."""
        _, _, width, height = interior
        if width > height * (1.25 if self.frame.is_roomy else 1):
            size = min(height, width * 0.5)
            interior = centred(middle(interior), min(width, size * 2.5), height)
            tray, rest = split_left(interior, size * 1.04)
            rest = centred(middle(rest), rest.width, min(height, self.px(330)))
        else:
            size = min(width, height * 0.54)
            tray, rest = split_top(interior, size)
        words = min(rest.height * 0.28, self.px(64))
        self._stage, self._words = split_top(rest, rest.height - words)
        self._tray = centred(middle(tray), size, size)
        stage = self._stage = inset(self._stage, self.px(6), self.px(7))
        self._card_width = int(min(stage.height / CARD_SHAPE, stage.width * 0.55, self.px(150)))

    def _ok_box(self, hints: Hints) -> "Box":
        """A lone player's cards take the dock, but for a round button at its end."""
        dock = self._dock
        if self.moment.hand:
            return box_at(dock.x + dock.width - dock.height, dock.y, dock.height, dock.height)
        width = self.px(340 if self.moment.covered else 200)
        return centred(middle(dock), min(dock.width, width), dock.height)

    def shows_ok_in_words(self, hints: Hints) -> bool:
        return not self.moment.hand

    def paint(self, hints: Hints) -> None:
        moment, part, progress = self.moment, self.scene.part, self.screen.progress
        paid = progress if moment.fiches else 100
        part("table", self.kit.seats.table, self._seating.table, self._seating.radius)
        if moment.celebration >= RICH_PRIZE:
            self._paint_rays()
        part("words", self._paint_words_and_buttons, self, hints)
        part("tray", self._paint_tray, self, moment.tray if paid < 10 else moment.left)
        part("seats", self._paint_seats, self, tuple(moment.purses_at(paid)))
        if moment.celebration == GRAND_PRIZE and self.age < self.motion:
            self._paint_sparks(middle(self._stage), self.age / self.motion)
        self._paint_run()
        if moment.covered:
            self._paint_hold_bar(hints, progress)
        if moment.prize >= 0:
            self._paint_prize(progress / 100)

    def _paint_words_and_buttons(self, _: View, hints: Hints) -> None:
        frame, moment = self.frame, self.moment
        frame.corner_button(hints)
        self._paint_heading()
        if moment.line:
            self._paint_words()
        if moment.hand:
            self._paint_own_cards()
        if hints.ok and not moment.covered:
            style = QUIET if self.screen.hints == "keys_hurry" else MAIN
            frame.button(self._ok_box(hints), style, hints.ok, "icon-right" if moment.hand else "")

    def _paint_heading(self) -> None:
        """A portrait, and beside it a small line over a large one."""
        moment, letters, frame = self.moment, self.letters, self.frame
        side = max(self.px(58), 56)
        box = box_at(side, 4, self.scene.width - 2 * side, frame.top - 6)
        size = box.height - self.px(6) if moment.seat >= 0 else 0
        indent = size + self.px(9) if size else 0
        small = letters.fitted(moment.title, box.height * 0.3, "text", box.width - indent)
        large = letters.fitted(moment.name, box.height * 0.55, "slab", box.width - indent)
        width = max(small.measure(moment.title), large.measure(moment.name))
        x, y = middle(box)
        x -= (indent + width) / 2
        if size:
            self.kit.seats.portrait(moment.seats[moment.seat].portrait, (x + size / 2, y), size)
        for words, font, role, down in (
            (moment.title, small, "ink", 0.2),
            (moment.name, large, "accent", 0.69),
        ):
            left = x + indent if size else x + (width - font.measure(words)) / 2
            self.scene.text(
                words, left, box.y + box.height * down - font.height / 2, role, LEFT, font
            )

    def _paint_words(self) -> None:
        """Why the run stopped, and under it a note for whoever is next."""
        moment, box = self.moment, self._words
        box = centred(middle(box), box.width, min(box.height, self.px(120)))
        if moment.note:
            box, below = split_top(box, box.height * 0.58)
            self.letters.paragraph(moment.note, below, self.px(16), "dim")
        self.letters.paragraph(moment.line, box, self.px(22), "ink", "slab")

    def _paint_own_cards(self) -> None:
        """They peep over the foot of the screen."""
        cards, dock = self.moment.hand, self._dock
        room = dock.width - dock.height - self.px(12)
        width = int(min(self.px(70), max(room / (len(cards) * 0.3 + 0.7), self.px(36))))
        step = fan_step(len(cards), width, room, 0.5)
        x = min(middle(dock)[0], dock.x + room - (width + step * (len(cards) - 1)) / 2)
        for place, card in enumerate(cards):
            across, down, angle = fan_offsets(place, len(cards), step)
            centre = (x + across, dock.y - 2 + width * CARD_SHAPE / 2 + down)
            self.kit.cards.draw(card, centre, width, angle)

    def _paint_tray(self, _: View, amounts: "tuple[int, ...]") -> None:
        self.kit.tray.draw(self._tray, amounts, self.text.items("tray_names"))

    def _paint_seats(self, _: View, purses: "tuple[int, ...]") -> None:
        moment, seating = self.moment, self._seating
        for index, seat in enumerate(moment.seats):
            name, centre = self._names[index], seating.centres[index]
            purse = str(purses[index]) if purses else ""
            self.kit.seats.seat(seat, name, purse, centre, seating.shape, index == moment.seat)

    def _seat_point(self, seat: int) -> "Point":
        return self._seating.shape.portrait_centre(self._seating.centres[seat])

    def _in_run(self, place: int, count: float) -> "tuple[Point, float]":
        """The centre and the angle of a card, in a run whose length may be between two counts."""
        x, y = middle(self._stage)
        step = fan_step(count, self._card_width, self._stage.width - self._card_width / 8, 0.42)
        across, down, angle = fan_offsets(place, count, step)
        # A long run straightens into a row, which is also much quicker to paint than a fan.
        curve = clamp((_STRAIGHT_RUN - count) / 2)
        return (x + across, y + down * curve), angle * curve

    def _paint_run(self) -> None:
        moment, draw, width = self.moment, self.kit.cards.draw, self._card_width
        cards = moment.cards
        if not cards and moment.prize < 0 and moment.seats[0].cards is not None:
            cards = (FACE_DOWN,) * 3
        flown = ease_out(self.age / _FLIGHT) if moment.played else 1
        # The fan makes room for a card as it flies in, unless a question has already done so.
        count = len(cards) - (1 - flown if moment.asked < 0 else 0)
        for place, card in enumerate(cards):
            centre, angle = self._in_run(place, max(count, 1))
            is_newest = place == len(cards) - 1
            if is_newest and (moment.asking or (moment.asked >= 0 and flown < 1)):
                draw(card, centre, width, angle, cover="unclaimed", edge="gold_dark")
            if is_newest and flown < 1:
                end, angle = self._in_run(place, len(cards))
                centre = along_arc(self._seat_point(moment.seat), end, flown, 0.12)
                scale, opacity = between(0.3, 1, flown), clamp(flown * 6)
                draw(card, centre, width, angle - 50 * (1 - flown), scale, opacity)
            elif not (is_newest and moment.asking):
                draw(card, centre, width, angle)

    def _paint_hold_bar(self, hints: Hints, progress: int) -> None:
        scene, bar = self.scene, self._ok_box(hints)
        x, y, width, height = bar
        scene.box(x, y, width, height, "lacquer", height / 2, "lacquer_dark", False, "gold", 2, 6)
        if progress:
            filled = between(height - 8, width - 8, progress / 100)
            scene.box(x + 4, y + 4, filled, height - 8, "gold_dark", height, "ember")
        icon, gap = self.px(26), self.px(8)
        font = self.letters.fitted(hints.ok, self.px(20), "bold", width - height - icon)
        x += (width - icon - gap - font.measure(hints.ok)) // 2
        scene.image("icon-eye", x, y + (height - icon) / 2, icon, icon, "ink")
        scene.text(hints.ok, x + icon + gap, y + (height - font.height) / 2, "ink", LEFT, font)

    def _paint_rays(self) -> None:
        scene, time = self.scene, clamp(self.age / self.motion)
        size = round(self._card_width * (3.6 if self.moment.celebration == GRAND_PRIZE else 2.6))
        x, y, _, _ = centred(middle(self._stage), size, size)
        arguments = ("rays", 0, 0, size, size)
        # They swell and do not turn, because turning so large a picture takes too long.
        scale = 0.8 * ease_out(time * 4) + 0.2 * time
        scene.group("rays", scene.image, arguments, x, y, size, size, scale=scale)

    def _paint_prize(self, time: float) -> None:
        """The fiches fly to their winner, and the sum springs up under the card that won it."""
        moment, scene, tray = self.moment, self.scene, self.kit.tray
        centre, grown = middle(self._stage), ease_out(self.age / 350) if self.motion else 1
        if not moment.cards:
            name = "cup" if moment.prize == GAME else "emblem-%d" % moment.prize
            size = round(self._card_width * 1.3)
            x, y, _, _ = centred(centre, size, size)
            scene.group("prize", scene.image, (name, 0, 0, size, size), x, y, size, size, 0, grown)
        if not moment.line:
            height = min(self._words.height, self.px(60))
            x, y, width, height = centred(middle(self._words), self._words.width, height)
            arguments = ("+%d" % moment.fiches, (width / 2, height / 2), height, width)
            scene.group("sum", tray.tag, arguments, x, y, width, height, 0, grown)
        if time < 1:
            sources = self._sources()
            for point, fiches in sources:
                count = min(fiches // 2 + 1, max(_MOST_FLYING // len(sources), 1))
                tray.stream(point, self._seat_point(moment.seat), count, time)

    def _sources(self) -> "list[tuple[Point, int]]":
        """Each compartment or seat that pays the winner, and how much."""
        moment, sources = self.moment, []
        for compartment, (before, after) in enumerate(zip(moment.tray, moment.left)):
            if before > after:
                sources.append((point_in(self._tray, compartment), before - after))
        for seat, (before, after) in enumerate(zip(moment.purses, moment.purses_after)):
            if before > after:
                sources.append((self._seat_point(seat), before - after))
        return sources

    def _paint_sparks(self, centre: "Point", time: float) -> None:
        """Stars burst from the card, and fall as they fade."""
        scene, size, reach = self.scene, self.px(18), self._card_width * 2.2 * ease_out(time)
        for spark in range(_SPARKS):
            bearing, distance = spark * 2.4, reach * (0.45 + spark % 4 * 0.2)
            x = centre[0] + distance * sin(bearing)
            y = centre[1] - distance * cos(bearing) + self._card_width * time * time
            arguments = ("sign-star", 0, 0, size, size, "gold" if spark % 3 else "ink")
            angle, scale, opacity = 300 * time + spark * 20, 0.6 + spark % 3 * 0.3, 1 - time**3
            scene.group("spark", scene.image, arguments, x, y, size, size, angle, scale, opacity)

    def describe(self, hints: Hints, declared: "Declarations") -> None:
        """Only its own bar opens a cover, since a hand that passes the phone grips the rest."""
        covered = self.moment.covered
        self.moment.declare(declared)
        self.frame.declare_buttons(
            hints, declared, self._ok_box(hints), self.frame.corner, "ok", covered
        )
        if not covered:
            declared.background(self.frame.body, "ok")
