"""Draws the table in either look: who is playing, the seats, the run, and the prizes left."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT
from papessa.table.screens.moment import GRAND_PRIZE, NOBODY
from papessa.table.screens.prize_row import draw_prizes, place_prizes
from papessa.table.screens.symbols import GREEN_FICHE, RED_FICHE
from papessa.ui.screens.screen import Hints
from popejoan.tray import GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Cards
    from papessa.table.screens.moment import Moment
    from papessa.table.screens.seats import SeatLayout, Seats
    from papessa.ui.screens.frame import Frame

    Point = tuple[int, int]
    Flight = tuple[Point, Point]  # where a flying card or fiche starts, and where it lands

_X, _Y = range(2)
_SETTING_OUT = 50  # percent of the motion, within which all the fiches of a prize set out


class TableDrawing:
    def __init__(self, frame: "Frame", cards: "Cards", seats: "Seats") -> None:
        self._frame = frame
        self._scene = frame.scene
        self._metrics = frame.metrics
        self._cards = cards
        self._seats = seats

    def place(self, moment: "Moment") -> "tuple[SeatLayout | None, Flight | None]":
        """Return the layout of the seats, and the path of whatever flies.

        When the smallest panel shows a line of words, its seats are a strip that needs no layout.
        """
        metrics, seats = self._metrics, moment.seats
        _, end = metrics.seats_span
        layout, seat_at = None, (0, end)
        if not (metrics.seats_width and moment.line):
            layout = self._seats.place(seats, moment.seat)
            places, _, _, _ = layout
            for index, x, y in places:
                if index == moment.seat:
                    seat_at = (x, y)
        if not (moment.played or moment.fiches):
            return layout, None
        if moment.fiches and metrics.prizes_y:
            lefts = place_prizes(self._frame, moment.tray)
            if moment.prize >= len(lefts):  # the row has no room for it, so start at the row's end
                return layout, ((self._scene.width, self._frame.bottom), seat_at)
            half = self._scene.picture_height("badge") // 2
            return layout, ((lefts[moment.prize] + half, metrics.prizes_y + half), seat_at)
        cards = moment.cards[:-1] if moment.played and moment.asked < 0 else moment.cards
        x, y, width, _, _ = self._place_run(moment, cards)
        _, height = self._cards.large_size
        run_at = (x + width // 2, y + height // 2)
        return layout, (seat_at, run_at) if moment.played else (run_at, seat_at)

    def draw(self, moment: "Moment", progress: int, hints: Hints) -> None:
        """The parts that change most between moments come last, so the others can be reused."""
        part, frame, metrics = self._scene.part, self._frame, self._metrics
        if moment.covered and progress > 0:
            frame.bar(frame.bottom, frame.top, frame.bottom)
            x, width = frame.top, self._scene.width - 2 * frame.top
            frame.gauge(x, frame.bottom + frame.top // 4, width, frame.top * 2 // 3, progress)
        elif 0 < len(moment.hand) <= metrics.longest_own:
            part("own", self._own_hand, moment.hand, moment.owner, hints)
        else:
            frame.footer(hints)
        if metrics.prizes_y and not (moment.note and metrics.note_y >= metrics.prizes_y):
            tray = moment.tray if progress < 100 else moment.left
            part("prizes", draw_prizes, frame, tray, metrics.prizes_y)
        if moment.seat_layout:
            seats, layout = moment.seats, moment.seat_layout
            part("seats", self._seats.round_table, seats, moment.seat, layout, moment.named)
        else:
            y = frame.bottom - self._scene.small.height // 2 - 1
            part("seats", self._seats.strip, moment.seats, 0, y, "ground", moment.seat)
        part("heading", self._heading, moment)
        flying = moment.played and progress < 100
        if moment.line:
            part("stop", self._stop, moment)
        else:
            part("run", self._run, moment, flying and moment.asked < 0)
        if flying:
            part("flying", self._fly_card, moment, progress)
        elif moment.fiches:
            part("flying", self._fly_fiches, moment, progress)

    def _own_hand(self, hand: "tuple[int, ...]", owner: int, hints: Hints) -> None:
        """A lone player's portrait and cards lie on the footer, with `ok` if there is room."""
        scene, frame, token = self._scene, self._frame, self._metrics.token
        ok = hints.ok
        left = scene.picture_width(token) + 2 if token else 0
        room = scene.width - frame.margin - frame.cap_width("ok") - scene.small.measure(ok) - 6
        if left + self._metrics.own_step * len(hand) > room:
            ok, room = "", scene.width
        frame.footer(Hints(False, ok, ""))
        if token:
            scene.picture(token, 1, scene.height - left + 2, frame=owner)
        self._cards.own(hand, left, room - left)

    def _heading(self, moment: "Moment") -> None:
        scene, metrics = self._scene, self._metrics
        seat, font = moment.seats[moment.seat], scene.small
        if metrics.rail_height < font.height + scene.large.height:
            font = scene.tiny
        self._frame.bar(0, metrics.rail_height, metrics.rail_height)
        right = scene.width
        if not (metrics.side_width or moment.line):
            width, _ = self._cards.large_size
            right -= width + 2
        if moment.seat == NOBODY:
            title_x = left = self._frame.margin
        elif metrics.token or moment.line:
            y = (metrics.rail_height - scene.picture_height("large_portrait")) // 2
            left = self._seats.portrait(seat, "large_portrait", max(y, 0), max(y, 0))
            title_x = left = left + metrics.rail_gap
        else:
            title_x, left = 0, self._seats.portrait(seat, "portrait", 0, font.height + 1) + 3
        y = metrics.name_drop // 2
        scene.text(moment.title, title_x, y, font=font, ground="bar", room=right - title_x)
        y, room = font.height + metrics.name_drop, right - left
        if moment.celebration == GRAND_PRIZE:  # the winner's name is on a banner
            top = y - (metrics.name_drop + 1) // 2
            scene.rect(left - 2, top, room, metrics.rail_height - top, "accent", 3)
            self._large_text(moment.name, left + room // 2 - 2, y, CENTRE, room, "accent")
        else:
            self._large_text(moment.name, left, y, LEFT, room, "bar")

    def _large_text(self, words: str, x: int, y: int, align: int, room: int, ground: str) -> None:
        """Draw words in the large font, or in the small font if they would be too wide."""
        scene, font = self._scene, self._scene.large
        if font.measure(words) > room:
            font = scene.small
            y += font.height // 2
        role = "on_cursor" if ground == "accent" else "accent"
        scene.text(words, x, y, role, align, font, ground=ground, room=room)

    def _stop(self, moment: "Moment") -> None:
        """Draw why the run stopped, under its cards. A low panel has room only for the words."""
        scene, metrics = self._scene, self._metrics
        small, tiny, middle = scene.small, scene.tiny, scene.width // 2
        room = scene.width - 2 * metrics.side_width - 2
        lines = small.wrap(moment.line, room)
        notes = tiny.wrap(moment.note, room - metrics.note_left) if moment.note else []
        if not metrics.side_width:
            scene.text(moment.line, middle, metrics.line_y, "ink", CENTRE)
            for note in notes[:1]:
                x = middle + metrics.note_left // 2 + 1
                scene.text(note, x, metrics.note_y, "dim", CENTRE, tiny)
            return
        top, end = metrics.seats_span
        width, height = self._cards.fan_size
        if not moment.cards:
            height = scene.picture_height("backs")
        words = len(lines) * (small.height + 1) + len(notes) * (tiny.height + 1)
        gap = min((end - top - height - words) // 3, 8)
        y = (top + end - height - words - 2 * gap) // 2
        if moment.cards:
            cards = moment.cards[-(room // (width + 1)) :]
            self._fan(cards, middle + len(cards) * (width + 1) // 2, y)
        else:
            scene.picture("backs", middle, y, align=CENTRE)
        y += height
        for font, role, texts in ((small, "ink", lines), (tiny, "dim", notes)):
            y += gap
            for line in texts:
                scene.text(line, middle, y, role, CENTRE, font)
                y += font.height + 1

    def _fan(self, cards: "tuple[int, ...]", right: int, y: int) -> None:
        width, _ = self._cards.fan_size
        for place, card in enumerate(cards):
            self._cards.fanned(card, right - (len(cards) - place) * (width + 1), y)

    def _place_run(
        self, moment: "Moment", cards: "tuple[int, ...]"
    ) -> "tuple[int, int, int, int, tuple[int, ...]]":
        """Return the x, y and width of the newest card or the prize.

        Also return the room at its left, and the earlier cards that fit there.
        """
        scene, metrics = self._scene, self._metrics
        width, height = self._cards.large_size
        if moment.prize >= 0 and not cards and metrics.side_width:
            width, _ = scene.size(*_prize_picture(moment.prize))
        room = width if metrics.seats_width else scene.width - 2 * metrics.side_width - width - 4
        fan_width, _ = self._cards.fan_size
        earlier = cards[-1 - room // (fan_width + 1) : -1]
        if not metrics.side_width:  # it is in the corner, above the seats
            return scene.width - width - 1, 1, width, room, earlier
        # It is centred between the seats, together with what lies at its left.
        top, end = metrics.seats_span
        spread = len(earlier) * (fan_width + 1)
        if moment.prize >= 0:
            spread = min(room, scene.large.measure(_figure(moment.fiches)) + 6)
        x, y = (scene.width - width + spread) // 2, (top + end - height) // 2
        return x, y, width, room, earlier

    def _run(self, moment: "Moment", flying: bool) -> None:
        """Draw the newest card or the prize, and at its left the earlier cards or the sum."""
        scene, metrics = self._scene, self._metrics
        cards = moment.cards[:-1] if flying else moment.cards
        x, y, width, room, earlier = self._place_run(moment, cards)
        _, height = self._cards.large_size
        if cards:
            self._cards.large(cards[-1], x, y)
        elif moment.prize >= 0:
            picture, frame = _prize_picture(moment.prize)
            top = y + (height - scene.picture_height(picture, frame)) // 2
            scene.picture(picture, x + width // 2, top, align=CENTRE, frame=frame)
        if metrics.seats_width:  # the seats are at the card's left, so the rest goes under it
            x = scene.width
        if moment.prize >= 0:
            self._winnings(_figure(moment.fiches), x, y + height // 2, room)
        else:
            _, fan_height = self._cards.fan_size
            y = y + (height - fan_height) // 2 if metrics.side_width else metrics.fan_y
            self._fan(earlier, x - 1, y)

    def _winnings(self, figure: str, right: int, middle: int, room: int) -> None:
        """The figure is large between the seats. On a low panel it is a small tag."""
        scene, metrics = self._scene, self._metrics
        if metrics.side_width:
            y = middle - (scene.large.height + 1) // 2
            self._large_text(figure, right - 2, y, RIGHT, room, "ground")
        else:
            width, y = scene.small.measure(figure) + 6, metrics.fan_y
            scene.rect(right - width - 2, y, width, scene.small.height + 1, "accent", 3)
            scene.text(figure, right - 5, y + 1, "on_cursor", RIGHT, ground="accent")

    def _fly_card(self, moment: "Moment", progress: int) -> None:
        width, height = self._cards.medium_size
        x = _along(moment.flight, _X, progress) - width // 2
        y = _along(moment.flight, _Y, progress) - height // 2
        self._scene.rect(x - 1, y - 1, width + 2, height + 2, "bar", 3)
        self._cards.medium(moment.cards[-1], x, y)

    def _fly_fiches(self, moment: "Moment", progress: int) -> None:
        """The fiches set out in turn and spread out. A larger celebration has twice as many."""
        amount = moment.fiches
        count = min((amount + 1) // 2, 1 << moment.celebration)
        stagger = _SETTING_OUT // count
        for index in range(count):
            flown = (progress - index * stagger) * 100 // (100 - (count - 1) * stagger)
            if 0 < flown < 100:
                x, y = _along(moment.flight, _X, flown), _along(moment.flight, _Y, flown)
                x += ((index + 1) % 3 - 1) * flown * (100 - flown) * moment.celebration // 250
                colour = GREEN_FICHE if amount % 2 and not index else RED_FICHE
                y -= self._frame.pitch // 3
                self._scene.picture("fiche", x, y, align=CENTRE, frame=colour)


def _prize_picture(compartment: int) -> "tuple[str, int]":
    """The name and the frame of the picture that stands for a compartment."""
    return ("cup", 0) if compartment == GAME else ("emblem", compartment)


def _figure(fiches: int) -> str:
    return ("+%d" if fiches < 1000 else "%d") % fiches


def _along(flight: "Flight", axis: int, progress: int) -> int:
    """Return one coordinate of a point of the flight. Returning both would allocate a tuple."""
    start, goal = flight
    return start[axis] + (goal[axis] - start[axis]) * progress // 100
