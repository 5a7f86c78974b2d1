"""A run as the table watches it, card by card, and the reckoning when somebody is out."""

from papessa.saves.settings import CALL_PACE
from papessa.table import announcements
from papessa.table.narration import (
    bill,
    bill_figures,
    card_name,
    cards_of,
    runs_of,
    stop_line,
    stop_of,
)
from papessa.table.screens.bill import Bill
from papessa.table.screens.face_up import FaceUp
from papessa.ui.entries import RUN_STEP, service
from papessa.ui.sound import STOP_TUNE, card_tune

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.seating import Player
    from papessa.table.game import Game
    from papessa.table.screens.moment import Moment
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow
    from popejoan.events import Event

_CARD_TIME = STOP_TIME = 700  # milliseconds at the normal pace


def is_private(game: "Game", run: "list[Event]") -> bool:
    """Whether a run has only one person's cards and wins nothing, so they keep the handheld.

    The table is shown such a run later. A person who plays alone sees every run at once.
    """
    people, leader = game.people(), run[0].seat
    for event in run:
        if event.seat != leader or event.kind == "prize":
            return False
    return len(people) > 1 and leader in people and stop_of(run) != "out"


def _runs_to_show(sitting: "Sitting") -> "list[list[Event]]":
    """The latest run, after any private ones that came just before it."""
    runs: list[list[Event]] = []
    for run in runs_of(sitting.deal):
        if runs and not is_private(sitting.game, run):
            break
        runs.insert(0, run)
    return runs


def call_table_to_look(sitting: "Sitting") -> "Flow[int]":
    """Ask the leader to show everyone the screen, since they cannot tell when a run is public."""
    lead = _runs_to_show(sitting)[0][0]
    moment = announcements.moment_at(sitting, lead, lead.seat, sitting.name(lead.seat))
    moment.line, moment.name = sitting.text.items("show_it")
    return sitting.timed(moment, 1000)


def play_back_run(sitting: "Sitting") -> "Flow[None]":
    """Show the latest run card by card, after any private runs that came just before it."""
    step = service(sitting.context.entries, RUN_STEP, sitting, show_step)
    events = [event for run in _runs_to_show(sitting) for event in run]
    run: list[Event] = []
    for event, after in zip(events, events[1:] + [None]):
        run.append(event)
        if event.kind == "prize":
            yield from announcements.prize(sitting, event, cards_of(run))
        else:
            yield from step(sitting, run, after)
        if event.kind == "stop":
            run = []


def show_step(
    sitting: "Sitting", run: "list[Event]", after: "Event | None", waits: bool = True
) -> "Flow[None]":
    """Show the card or the stop that ends the run so far. `after` is the next event to be shown.

    At the Call pace a person's card stays until a press, unless `waits` is False.
    """
    if run[-1].kind == "card":
        moment = card_moment(sitting, run, after)
        waits = waits and sitting.context.options["pace"] == CALL_PACE
        duration = 0 if waits and moment.seat in sitting.game.people() else _CARD_TIME
        tune = card_tune(len(moment.cards) - 1)
        yield from sitting.timed(moment, duration, 240, tune, call=moment.title)
    elif after:  # the last stop is explained on the next leader's screen
        moment = stop_moment(sitting, run, after)
        moment.title, moment.name = moment.name, sitting.text("leads_again")
        yield from sitting.timed(moment, STOP_TIME, tune=STOP_TUNE, call=moment.line)


def card_moment(sitting: "Sitting", run: "list[Event]", after: "Event | None") -> "Moment":
    _, seat, card, _ = run[-1]
    moment = announcements.moment_at(sitting, after, seat, card_name(sitting.text, card))
    moment.cards, moment.played = tuple(cards_of(run)), True
    return moment


def stop_moment(sitting: "Sitting", run: "list[Event]", after: "Event | None") -> "Moment":
    rules = sitting.deal.rules
    moment = announcements.moment_at(sitting, after, run[-1].seat, "")
    moment.cards, moment.line = tuple(cards_of(run)), stop_line(sitting.text, run, rules)
    return moment


def reckoning(sitting: "Sitting") -> "Flow[None]":
    """Show everyone's bill, with the winner's first, and then turn up the hands and the heel."""
    text, deal, players = sitting.text, sitting.deal, sitting.game.players
    winner = deal.winner or 0
    seats = list(range(winner, len(players))) + list(range(winner))

    def row(index: int) -> "tuple[Player, list[str]]":
        return players[seats[index]], bill_figures(text, deal, seats[index])

    title, *heads = text.items("bill_columns")
    screen = Bill(title, heads, len(seats), row)
    while number := (yield from sitting.show(screen)):
        seat = seats[number - 1]
        yield sitting.context.page(text("bill_title", sitting.name(seat)), bill(text, deal, seat))
    hands = [(sitting.name(seat), deal.hand(seat)) for seat in seats if deal.sizes[seat]]
    yield from sitting.show(FaceUp(text("face_up"), hands + [(text("heel"), deal.heel())]))
