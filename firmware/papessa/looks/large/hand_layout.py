"""Where everything goes on the screen of a hand."""

from papessa.looks.large.fan import Fan
from papessa.looks.large.geometry import (
    CARD_SHAPE,
    box_at,
    centred,
    clamp,
    inset,
    middle,
    split_left,
    split_top,
)
from papessa.looks.large.pack import CHART_SHAPE
from papessa.looks.large.seating import Seating, seats_in_a_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.looks.large.frame import LargeFrame
    from papessa.ui.declarations import Box

_WIDEST_CHART = 420
_LEAST_TRAY = 144  # a smaller tray could not be read
_PRIZE_ROW = 52
_LIFTED_GROWTH = 1.15  # a lifted card is this much wider than the others, if there is room


class HandLayout:
    """From the foot of the screen up: the advice, the fan, the prizes, the chart and the others.

    The advice is on a rail, which is the `foot`. A low screen has its advice in the heading.
    The prizes are in the round tray if it `has_tray`, and are otherwise a row of emblems.
    """

    table: "Box"
    radius: float

    def __init__(self, frame: "LargeFrame", cards: "Sequence[int]", others: int) -> None:
        self._frame = frame
        scene, px = frame.scene, frame.px
        room = box_at(px(4), frame.top, scene.width - px(8), scene.height - frame.top)
        if not frame.is_low:
            room, self.foot = split_top(room, room.height - px(62))
            self._place_advice(self.foot)
        rise = px(12)  # the card under the cursor needs this room
        least_above = rise + px(112 if frame.is_low else 190)
        tallest = min(room.height - least_above, max(room.height * 0.34, 190))
        _, below = split_top(inset(room, px(30) * frame.is_roomy, 0), room.height - tallest)
        widest = px(120 if frame.is_roomy else 104 if frame.is_low else 96)
        self.fan = Fan(cards, below, widest, 1.06 if frame.is_low else 0.88)
        room, _ = split_top(room, room.height - self.fan.height - rise)
        self._above_fan = box_at(room.x, room.y, room.width, room.height + rise / 2)
        self.has_tray = not frame.is_low and self._place_round_tray(room, others)
        if not self.has_tray:
            self._place_strips(room, others)
        x, y, width, _ = self.table  # it runs on under the hand, and off the screen
        self.table = box_at(x, y, width, scene.glass[3] + self.radius - y)

    def lifted_box(self, card: int) -> "Box":
        """A lifted card is straight above its place, and clear of the fan, so it hides no card."""
        room = inset(self._above_fan, self._frame.px(8), 0)
        width = int(min(self.fan.card_width * _LIFTED_GROWTH, room.height / CARD_SHAPE))
        height = round(width * CARD_SHAPE)
        (x, _), _ = self.fan.places[card]
        left = clamp(x - width / 2, room.x, room.x + room.width - width)
        return box_at(left, room.y + room.height - height, width, height)

    def _place_advice(self, foot: "Box") -> None:
        px = self._frame.px
        self.advice = centred(middle(foot), min(foot.width - px(12), px(480)), foot.height)
        self.advice_beside_ok, end = split_left(self.advice, self.advice.width - px(112))
        self.ok = centred(middle(end), end.width, self._frame.button_height)

    def _place_round_tray(self, room: "Box", others: int) -> bool:
        """Return whether the tray is large enough."""
        px, seating = self._frame.px, Seating(self._frame, room, others, False, True)
        self.table = seating.table
        self.radius, self.shape, self.centres = seating.radius, seating.shape, seating.centres
        x, y, width, _ = seating.interior
        height, chart_width = room.y + room.height - y, min(width, px(_WIDEST_CHART))
        interior = box_at(x, y, width, height)
        if width > height * 1.8:
            size = min(height - px(8), width * 0.44)
            interior = centred(middle(interior), min(width, size * 1.15 + chart_width), height)
            tray, chart = split_left(interior, size * 1.1)
        else:
            # The seats at the table's corners are lower than those at its head.
            _, interior = split_top(interior, px(30 if self._frame.is_roomy else 8))
            chart, tray = split_top(interior, chart_width * CHART_SHAPE * 0.9)
            size = min(tray.width - px(30), tray.height - px(8))
        self.prizes = centred(middle(tray), size, size)
        self._place_chart(chart)
        return size >= _LEAST_TRAY

    def _place_strips(self, room: "Box", others: int) -> None:
        """The chart is beside the seats on a wide screen, and otherwise under them."""
        px = self._frame.px
        self.table, self.radius = room, px(60)
        is_wide = room.width > room.height * 2.4
        if is_wide:
            _, room = split_top(inset(room, px(20), 0), px(12))
            room, chart = split_left(room, room.width / 2)
        else:
            room = inset(room, px(10), 0)
            chart_height = min(room.width * CHART_SHAPE, room.height * 0.44)
            room, chart = split_top(room, room.height - chart_height)
        seats, prizes = split_top(room, room.height - min(_PRIZE_ROW, room.height * 0.36))
        self.shape, self.centres = seats_in_a_grid(seats, others)
        rise = 0.0
        if not is_wide:  # the seats move up to the table's rim, and the chart gains their room
            rise = self.centres[0][1] - self.shape.height / 2 - room.y
            self.centres = [(x, y - rise) for x, y in self.centres]
            _, self.table = split_top(self.table, self.shape.portrait * 0.3)
        x, y = middle(prizes)
        self.prizes = centred((x, y - rise), min(prizes.width - 8, px(360)), prizes.height - 4)
        self._place_chart(box_at(chart.x, chart.y - rise, chart.width, chart.height + rise))

    def _place_chart(self, room: "Box") -> None:
        width = min(room.width - self._frame.px(12), self._frame.px(_WIDEST_CHART))
        self.chart = centred(middle(room), width, min(room.height, width * CHART_SHAPE * 1.15))
