"""The players: seated round the table, or as a strip of counts where there is less room."""

from papessa.graphics.scene import CENTRE, RIGHT
from papessa.saves.seating import ANIMALS
from papessa.ui.short_names import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NamedTuple

    from papessa.graphics.art import Font
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.frame import Frame

    class Seat(NamedTuple):
        name: str
        portrait: int
        cards: "int | None"  # how many are left, if the handheld knows
        mood: "int | None"

    # The index of each seat that is shown, and the x and y of the middle of its portrait. If some
    # seats are left out, the last index is negative, and says how many.
    Places = tuple[tuple[int, int, int], ...]
    # The places, then the portraits' picture, and the width and spare height of each place.
    SeatLayout = tuple[Places, str, int, int]

else:
    from collections import namedtuple

    Seat = namedtuple("Seat", ("name", "portrait", "cards", "mood"))

GLAD, SORRY = range(2)  # the moods
_MOST_IN_A_STRIP = 9
_STRIP_GAP = 3
_LONGEST_BUILT_IN_NAME = 8  # letters


def _most_important(seats: "tuple[Seat, ...]", first: "int | None", places: int) -> "list[int]":
    """Choose the seats for a limited number of places: `first`, then those with fewest cards."""
    ranked = []
    for index, seat in enumerate(seats):
        ranked.append((index != first, seat.cards or 0, index))
    ranked.sort()
    return sorted([index for _, _, index in ranked[:places]])


def declare_counts(seats: "tuple[Seat, ...]", declared: "Declarations") -> None:
    """Every seat's count of cards, including any that the panel has no room for."""
    counts = ["%s %d" % (seat.name, seat.cards) for seat in seats if seat.cards is not None]
    declared.say(", ".join(counts))


class Seats:
    def __init__(self, frame: "Frame") -> None:
        self._scene = frame.scene
        self._metrics = frame.metrics

    def portrait(self, seat: Seat, size: str, x: int, y: int, overhang: int = 3) -> int:
        """Draw the picture that `size` names and return its width. A mood overhangs that."""
        scene = self._scene
        width = scene.picture(size, x, y, frame=seat.portrait)
        if seat.mood is not None:
            scene.picture("mood", x + width + overhang, y, align=RIGHT, frame=seat.mood)
        return width

    def place(self, seats: "tuple[Seat, ...]", playing: int) -> "SeatLayout":
        """Seats go clockwise, up the left side and down the right; or on a low panel in a row."""
        scene, metrics = self._scene, self._metrics
        top, end = metrics.seats_span
        count = len(seats)
        shown = list(range(count))
        if count > metrics.places:  # the last place counts the seats that are left out
            shown = _most_important(seats, playing, metrics.places - 1)
            shown.append(len(shown) - count)
            count = metrics.places
        rows = (count + 1) // 2
        width = metrics.side_width or (metrics.seats_width or scene.width) // count
        height = (end - top) // rows if metrics.side_width else end - top
        room = height - scene.tiny.height
        picture = "portrait" if scene.picture_height("portrait") <= room else metrics.token
        size = scene.picture_height(picture)
        places = []
        for place, index in enumerate(shown):
            if not metrics.side_width:
                x, y = place * width, top
            elif place < rows:
                x, y = 0, end - (place + 1) * height
            else:
                x, y = scene.width - width, top + (place - rows) * height + count % 2 * height // 2
            places.append((index, x + width // 2, y + (room - size) // 2 + size // 2))
        return tuple(places), picture, width, room - size

    def round_table(
        self, seats: "tuple[Seat, ...]", playing: int, layout: "SeatLayout", named: bool
    ) -> None:
        """Draw the seats where `place` put them, with a frame round the one that is playing.

        A built-in name is never cut. If a crowded row has no room for one, its portrait serves.
        """
        scene, metrics, tiny = self._scene, self._metrics, self._scene.tiny
        places, picture, width, spare = layout
        size = scene.picture_height(picture)
        named = named and not metrics.seats_width
        room = metrics.side_width or width - 2  # names in a row need a gap between them
        names = short_names([seat.name for seat in seats], tiny, room) if named else []
        for index, middle, middle_y in places:
            y, ground = middle_y - size // 2, "ground"
            if index < 0:
                scene.text("+%d" % -index, middle, y + size // 4, "dim", CENTRE)
                break
            seat = seats[index]
            if index == playing:
                ground, pad = metrics.plaque, min(spare // 2, 2)
                height = size + tiny.height + 2 * pad
                scene.outline(middle - width // 2, y - pad, width, height, "accent", ground, 3)
            if metrics.seats_width:  # the count is under the portrait, where it touches no other
                self.portrait(seat, picture, middle - size // 2, y)
                if seat.cards is not None:
                    x = middle - tiny.measure(str(seat.cards)) // 2 - 1
                    self._count(seat, x, y + size + 1, tiny)
            else:
                self._seat(seat, picture, size, middle, y, width)
                may_cut = metrics.side_width or len(seat.name) > _LONGEST_BUILT_IN_NAME
                if named and (may_cut or names[index] == seat.name):
                    scene.text(names[index], middle, y + size, "ink", CENTRE, tiny, ground=ground)

    def _seat(self, seat: Seat, picture: str, size: int, middle: int, y: int, width: int) -> None:
        """Draw a portrait with its count at its left. The count may overlap the portrait."""
        scene = self._scene
        font = scene.small if size >= scene.small.height + 4 else scene.tiny
        count_width = 0
        if seat.cards is not None:
            count_width = min(font.measure(str(seat.cards)) + 3, width - size - 1)
        spare = (width - count_width - size) // 2
        left = middle - width // 2 + spare
        self.portrait(seat, picture, left + count_width, y, min(spare + 2, 6))
        if count_width:
            self._count(seat, left, y + size - font.height, font)

    def _count(self, seat: Seat, x: int, y: int, font: "Font") -> None:
        """The count has the colours of a warning when the seat has only one card left."""
        scene, digits = self._scene, str(seat.cards)
        role, ground = ("on_warning", "warning") if seat.cards == 1 else self._metrics.count_roles
        scene.rect(x, y - 1, font.measure(digits) + 2, font.height + 1, ground, 2)
        scene.text(digits, x + 1, y, role, font=font, ground=ground)

    def strip_widths(self, seats: "Sequence[Seat]") -> "list[int]":
        """The width that each seat takes in a strip."""
        scene, token, font = self._scene, self._metrics.token, self._scene.tiny
        least = _STRIP_GAP + (scene.picture_width(token) + 3 if token else 0)
        widths = []
        for seat in seats:
            name = "" if token else seat.name
            widths.append(least + font.measure(name) + font.measure(str(seat.cards)))
        return widths

    def strip(
        self,
        seats: "tuple[Seat, ...]",
        left: int,
        middle: int,
        ground: str,
        playing: "int | None" = None,
    ) -> None:
        """Draw each seat's token or name, and its count, from `left` to the panel's right edge.

        If there is no room for everyone, only the seats nearest to going out are drawn. Above a
        hand, where nobody is `playing`, the longest name may first lose a quarter of its width,
        unless it is the name of a rival.
        """
        scene, token, font = self._scene, self._metrics.token, self._scene.tiny
        room, y = scene.width - left, middle - font.height // 2
        widths = self.strip_widths(seats)
        longest, excess = widths.index(max(widths)), sum(widths) - room
        may_cut = playing is None and not token and seats[longest].portrait < ANIMALS
        if may_cut and 0 < excess <= widths[longest] // 4:
            widths[longest] -= excess
        places = min(len(seats), _MOST_IN_A_STRIP)
        while True:
            shown = _most_important(seats, playing, places)
            more = "+%d" % (len(seats) - places) if places < len(seats) else ""
            spare = room - font.measure(more)
            for index in shown:
                spare -= widths[index]
            if spare >= 0:
                break
            places -= 1
        for index in shown:
            seat, x = seats[index], left + spare // places // 2
            if token:
                x += self.portrait(seat, token, x, middle - scene.picture_height(token) // 2)
                self._count(seat, x, y, font)
            else:
                name_room = widths[index] - _STRIP_GAP - font.measure(str(seat.cards))
                self._count(seat, x + name_room - 1, y, font)
                name = seat.name
                if font.measure(name) > name_room:
                    name = short_names([each.name for each in seats], font, name_room)[index]
                scene.text(name, x, y, font=font, ground=ground)
            left += widths[index] + spare // places
        scene.text(more, left, y, "dim", font=font, ground=ground)
