"""A run as the table watches it, card by card, and the reckoning when somebody is out."""

from papessa.saves.settings import CALL_PACE
from papessa.table import announcements
from papessa.table.narration import bill, bill_figures, cards_of, runs_of, stop_line, stop_of
from papessa.table.screens.bill import Bill
from papessa.table.screens.face_up import FaceUp
from papessa.ui.sound import card_tune
from popejoan.cards import POPE, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.seating import Player
    from papessa.table.game import Game
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow
    from popejoan.events import Event


def is_private(game: "Game", run: "list[Event]") -> bool:
    """Whether a run has only one person's cards and wins nothing, so they keep the handheld.

    The table is shown such a run later. A person who plays alone sees every run at once.
    """
    people, leader = game.people(), run[0].seat
    for event in run:
        if event.seat != leader or event.kind == "prize":
            return False
    return len(people) > 1 and leader in people and stop_of(run) != "out"


def _unseen_runs(sitting: "Sitting") -> "list[list[Event]]":
    """The latest run, after any private ones that came just before it."""
    runs: list[list[Event]] = []
    for run in runs_of(sitting.game.match.deal):
        if runs and not is_private(sitting.game, run):
            break
        runs.insert(0, run)
    return runs


def call_table_to_look(sitting: "Sitting") -> "Flow[int]":
    """Tell the leader to show the screen: they cannot foresee which lead will be public."""
    lead = _unseen_runs(sitting)[0][0]
    moment = announcements.moment_at(sitting, lead, lead.seat, sitting.name(lead.seat))
    moment.line, moment.name = sitting.text.items("show_it")
    return sitting.timed(moment, 1200)


def play_back_run(sitting: "Sitting") -> "Flow[None]":
    """The latest run, card by card, after a glimpse of each private one and its stop."""
    text = sitting.text
    runs = _unseen_runs(sitting)
    for run, following in zip(runs, runs[1:]):
        for line in ("", stop_line(text, run, sitting.game.match.deal.rules)):
            moment = announcements.moment_at(sitting, following[0], run[0].seat, text("earlier"))
            moment.cards, moment.line = tuple(cards_of(run)), line
            yield from sitting.timed(moment, 900, call=line)
    cards = []
    for event, after in zip(runs[-1], runs[-1][1:]):
        if event.kind == "card":
            cards.append(event.subject)
            yield from _card(sitting, event, after, cards)
        elif event.kind == "prize":
            yield from announcements.prize(sitting, event, cards)


def _card(sitting: "Sitting", event: "Event", after: "Event", cards: "list[int]") -> "Flow[int]":
    text, card = sitting.text, event.subject
    rank, suit = text.items("ranks")[rank_of(card)], text.items("suits")[suit_of(card)]
    name = text("the_pope") if card == POPE else text("card_name", rank, suit)
    moment = announcements.moment_at(sitting, after, event.seat, name)
    moment.cards, moment.played = tuple(cards), True
    duration = 800
    if sitting.context.options["pace"] == CALL_PACE and event.seat in sitting.game.people():
        duration = 0  # wait for a press while the player says their card
    return sitting.timed(moment, duration, motion=240, tune=card_tune(len(cards) - 1), call=name)


def reckoning(sitting: "Sitting") -> "Flow[None]":
    """Everyone's bill, the winner's first; then the hands and the heel, face up."""
    text, deal, players = sitting.text, sitting.game.match.deal, sitting.game.players
    winner = deal.winner or 0
    seats = list(range(winner, len(players))) + list(range(winner))

    def row(index: int) -> "tuple[Player, list[str]]":
        return players[seats[index]], bill_figures(deal, seats[index])

    title, *heads = text.items("bill_heads")
    screen = Bill(title, heads, len(seats), row)
    while number := (yield from sitting.show(screen)):
        seat = seats[number - 1]
        yield sitting.context.page(text("bill_title", sitting.name(seat)), bill(text, deal, seat))
    hands = [(sitting.name(seat), deal.hand(seat)) for seat in seats]
    yield from sitting.show(FaceUp(text("face_up"), hands + [(text("heel"), deal.heel())]))
