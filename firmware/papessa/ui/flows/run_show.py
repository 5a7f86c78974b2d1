"""A run as the table watches it, card by card, and the reckoning when somebody is out."""

from papessa.state.settings import CALL_PACE
from papessa.ui.flows import shows
from papessa.ui.flows.narration import bill, cards_of, runs_of, stop_line, stop_of
from papessa.ui.screens.lists import Pages
from papessa.ui.sound import card_tune
from papessa.ui.text import short_cards
from popejoan.cards import POPE, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints, Look
    from papessa.state.game import Game
    from papessa.ui.flows.context import Flow
    from papessa.ui.flows.sitting import Sitting
    from popejoan.events import Event


def is_private(game: "Game", run: "list[Event]") -> bool:
    """Whether a run is one person's own cards and wins nothing, so that the handheld stays put.

    It is shown to the table later. One person alone is the whole table, and sees every run.
    """
    people, leader = game.people(), run[0].seat
    for event in run:
        if event.seat != leader or event.kind == "prize":
            return False
    return len(people) > 1 and leader in people and stop_of(run) != "out"


def show_run(sitting: "Sitting") -> "Flow[None]":
    """The latest run, card by card, after a glimpse of each private one before it."""
    runs: list[list[Event]] = []
    for run in runs_of(sitting.game.match.deal):
        if runs and not is_private(sitting.game, run):
            break
        runs.insert(0, run)
    for run in runs[:-1]:
        yield from _card(sitting, run, len(run) - 2, glimpse=True)
    for position, event in enumerate(runs[-1]):
        if event.kind == "card":
            yield from _card(sitting, runs[-1], position, glimpse=False)
        elif event.kind == "prize":
            yield from shows.prize(sitting, event)


def _card(sitting: "Sitting", run: "list[Event]", position: int, glimpse: bool) -> "Flow[int]":
    text, people = sitting.text, sitting.game.people()
    _, seat, card, _ = run[position]
    cards = cards_of(run[: position + 1])
    hand = []
    if len(people) == 1:
        hand = sitting.game.match.deal.hand(people[0])
        for later in run[position + 1 :]:
            if later.kind == "card" and later.seat in people:
                hand.append(later.subject)  # it has yet to be seen played
        hand.sort()
    title = text("earlier" if glimpse else "follows" if position else "leads")
    rank, suit = text.items("ranks")[rank_of(card)], text.items("suits")[suit_of(card)]
    line = text("the_pope" if card == POPE else "card_name", rank, suit)
    if glimpse:
        line = stop_line(text, run)

    def draw(look: "Look", progress: int, hints: "Hints") -> None:
        look.run(title, cards, sitting.name(seat), line, hand, progress, hints)

    duration = 1200 if glimpse else 800
    if sitting.context.options["pace"] == CALL_PACE and seat in people:
        duration = 0  # it waits while they say their card
    return sitting.timed(draw, duration, 240, card_tune(len(cards) - 1), call=line)


def reckoning(sitting: "Sitting") -> "Flow[int]":
    """Each bill, the winner's first; then the hands and the heel, face up."""
    text, deal = sitting.text, sitting.game.match.deal
    names = sitting.game.seating.names()

    def section(index: int) -> "tuple[str, str, str]":
        if index < len(names):
            seat = ((deal.winner or 0) + index) % len(names)
            return text("bill_title", names[seat]), bill(text, deal, seat), ""
        lines = []
        for seat, name in enumerate(names):
            if seat != deal.winner:
                lines.append("%s: %s" % (name, short_cards(deal.hand(seat))))
        lines.append("%s: %s" % (text("heel"), short_cards(deal.heel())))
        return text("face_up"), "\n".join(lines), ""

    return sitting.show(Pages(section, len(names) + 1, "keys_on"))
