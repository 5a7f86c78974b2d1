"""A chart of the whole pack, which shows where a hand lies in it and which cards have gone."""

from papessa.looks.large.cards import SUIT_PICTURES
from papessa.looks.large.geometry import box_at, inset
from papessa.table.screens.symbols import RED_SUITS, SUITS, card_ink
from popejoan.cards import PACK_SIZE, RANKS, rank_of, suit_of
from popejoan.order import place_in_suit
from popejoan.view import HELD, LEADABLE, OUT_OF_PLAY, PLAYED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.large.frame import LargeFrame
    from papessa.table.screens.hand import Hand
    from papessa.ui.declarations import Box

CHART_SHAPE = 0.3  # the chart's best height divided by its width
_PAD = 5


def cell_of(chart: "Box", card: int, rules: int) -> "Box":
    """There is a row for each suit. The first column has the suits' signs."""
    x, y, width, height = inset(chart, _PAD, _PAD)
    across, down = width / (RANKS + 1), height / SUITS
    left = x + (place_in_suit(card, rules) + 1) * across
    return box_at(left + 1, y + suit_of(card) * down + 1, across - 1.5, down - 1.5)


def draw_chart(frame: "LargeFrame", chart: "Box", hand: "Hand") -> None:
    x, y, width, height = chart
    facts, at_origin = hand.facts, box_at(0, 0, width, height)
    arguments = (frame, at_origin, hand.states, hand.view.rules, facts.trump, facts.paying)
    frame.scene.group("pack", _chart, arguments, x, y, width, height)


def _chart(
    frame: "LargeFrame",
    chart: "Box",
    states: bytes,
    rules: int,
    trump: int,
    paying: "tuple[int, ...]",
) -> None:
    """A played card leaves an empty place, and one known to be out of play is crossed off."""
    scene = frame.scene
    scene.box(0, 0, chart.width, chart.height, "panel", 9, edge="panel_edge")
    for card in range(PACK_SIZE):
        x, y, width, height = cell = cell_of(chart, card, rules)
        state, suit = states[card], suit_of(card)
        if rank_of(card) == 0:
            sign = box_at(_PAD, y, width, height)
            role = "rose" if suit in RED_SUITS else "ink"
            if suit == trump:
                role = card_ink(card)
                scene.box(_PAD, y, width, height, "gold", 3)
            _mark(frame, SUIT_PICTURES[suit], sign, 0.66, role)
        if state == PLAYED:
            scene.box(x, y, width, height, "hollow", 3)
        elif state == OUT_OF_PLAY:
            _mark(frame, "sign-cross", cell, 0.5, "rose")
        elif state in (LEADABLE, HELD):
            scene.box(x, y, width, height, "card" if state == LEADABLE else "dim", 3)
            _mark(frame, "rank-%d" % rank_of(card), cell, 0.76, card_ink(card))
        else:
            _mark(frame, "rank-%d" % rank_of(card), cell, 0.62, "faint")
    for card in paying:
        x, y, width, height = cell_of(chart, card, rules)
        size = min(width, height) * 0.46
        scene.image("coin", x + width - size * 0.75, y - size * 0.3, size, size)


def _mark(frame: "LargeFrame", picture: str, cell: "Box", share: float, role: str) -> None:
    x, y, width, height = cell
    size = min(width * 1.1, height) * share
    frame.scene.image(picture, x + (width - size) / 2, y + (height - size) / 2, size, size, role)
