"""What the whole table watches, whatever the cards are: the dressing, prizes and going out."""

from papessa.ui.sound import DRESSING_TUNE, POPE_TUNE, PRIZE_TUNE, WINNER_TUNE
from popejoan.cards import suit_of
from popejoan.rules import DEALER_DRESSES
from popejoan.tray import POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.interfaces import Hints, Look
    from papessa.ui.flows.context import Flow
    from papessa.ui.flows.sitting import Sitting
    from papessa.ui.screens.screen import Drawing
    from popejoan.events import Event
    from popejoan.match import Match

_LONG_ENOUGH_TO_SEE = 700  # milliseconds: no result is hurried to less


def tray_drawing(
    sitting: "Sitting",
    amounts: "list[int]",
    carried: "Sequence[int]",
    line: str,
    turn_up: "int | None",
) -> "Drawing":
    text, match = sitting.text, sitting.game.match
    card = -1 if turn_up is None else turn_up
    title = text("deal_title", match.number, match.deals, sitting.name(match.deal.dealer))
    words = text(line, sum(amounts), "♦♥♣♠"[suit_of(card)])
    return lambda look, progress, hints: look.tray(
        title, text.items("tray_names"), amounts, list(carried), progress, words, card, hints
    )


def tray_before(match: "Match", event: "Event") -> "list[int]":
    """The tray as it stood before an event. The engine is already a whole run ahead."""
    tray = match.tray()
    for later in reversed(match.shares or match.deal.log):
        if later.kind in ("prize", "sweep", "share"):
            tray[later.subject] += later.fiches
        if later == event:
            break
    return tray


def dressing(sitting: "Sitting") -> "Flow[None]":
    match = sitting.game.match
    deal = match.deal
    amounts = tray_before(match, deal.events[0])
    line = "one_pays" if deal.rules & DEALER_DRESSES else "all_pay"
    draw = tray_drawing(sitting, amounts, deal.carried, line, None)
    yield from sitting.timed(draw, 3200, 1200, DRESSING_TUNE)
    if deal.turn_up is not None:
        draw = tray_drawing(sitting, amounts, deal.carried, "turned_up", deal.turn_up)
        yield from sitting.timed(draw, 2500, least=_LONG_ENOUGH_TO_SEE)
    yield from prizes(sitting, deal.events)


def prizes(sitting: "Sitting", events: "list[Event]") -> "Flow[None]":
    for event in events:
        if event.kind in ("prize", "share"):
            yield from prize(sitting, event)


def prize(sitting: "Sitting", event: "Event") -> "Flow[int]":
    tray = tray_before(sitting.game.match, event)
    name, label = sitting.name(event.seat), sitting.text.items("tray_names")[event.subject]

    def draw(look: "Look", progress: int, hints: "Hints") -> None:
        look.prize(name, event.subject, label, event.fiches, tray, progress, hints)

    if event.subject == POPE:
        return sitting.timed(draw, 2800, 1000, POPE_TUNE, _LONG_ENOUGH_TO_SEE)
    return sitting.timed(draw, 1800, 800, PRIZE_TUNE, _LONG_ENOUGH_TO_SEE)


def going_out(sitting: "Sitting") -> "Flow[None]":
    text, fiches = sitting.text, 0
    for event in sitting.game.match.deal.log:
        if event.kind in ("sweep", "collect"):
            winner = sitting.name(event.seat)
            fiches += event.fiches

    def draw(look: "Look", _: int, hints: "Hints") -> None:
        look.banner(text("gone_out"), winner, text("takes", fiches), hints)

    yield from sitting.timed(draw, 3000, 0, WINNER_TUNE, _LONG_ENOUGH_TO_SEE)
