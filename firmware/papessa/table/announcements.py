"""What the whole table is shown in every way of playing: the dressing, prizes and going out."""

from papessa.saves.seating import TRAY_ONLY
from papessa.table.screens.moment import GRAND_PRIZE, RICH_PRIZE, SMALL_PRIZE, Moment
from papessa.table.screens.seats import GLAD, SORRY, Seat
from papessa.table.screens.symbols import SUIT_SIGNS
from papessa.table.screens.tray import TrayPicture
from papessa.ui.entries import MOMENT, service
from papessa.ui.sound import DRESSING_TUNE, POPE_TUNE, PRIZE_TUNE, SMALL_PRIZE_TUNE, WINNER_TUNE
from popejoan.rules import DEALER_DRESSES, SHARED_DRESSING
from popejoan.tray import GAME, POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow
    from papessa.ui.sound import Tune
    from popejoan.events import Event

_LONG_ENOUGH_TO_SEE = 700  # milliseconds: a press cannot hide a result sooner than this
_RICH, _GRAND = 10, 30  # the fewest fiches that earn each of the larger celebrations
# For each size of celebration: how long it lasts, how long its fiches fly, and its tune.
_CELEBRATIONS = ((1200, 600, SMALL_PRIZE_TUNE), (1700, 900, PRIZE_TUNE), (2800, 1400, POPE_TUNE))
_PAYMENTS_AT_THE_END = ("sweep", "penalty", "excused", "collect")  # "collect" is always last


def tray_picture(sitting: "Sitting", line_key: str) -> TrayPicture:
    """The tray as the table has seen it so far. `line_key` names the words that go below it."""
    text, match, deal = sitting.text, sitting.game.match, sitting.deal
    amounts, _, _ = sitting.as_seen()
    title = text("deal_title", match.number, match.deals, sitting.name(deal.dealer))
    line = text(line_key, sum(amounts), SUIT_SIGNS[deal.honour_suit])
    picture = TrayPicture(text, title, amounts, line)
    if deal.turn_up is not None:
        picture.turn_up = deal.turn_up
    return picture


def moment_at(
    sitting: "Sitting",
    event: "Event | None",
    seat: int,
    title: str,
    own_mood: "int | None" = None,
    others_mood: "int | None" = None,
) -> Moment:
    """The table as it stands, or as it stood just before an event. Only bots have moods.

    That event and all later ones become the sitting's `unseen` events until the moment is over.
    """
    game, match = sitting.game, sitting.game.match
    log = match.shares or match.deal.log
    first_unseen = 0
    # This compares by identity, because two stops can be equal.
    while first_unseen < len(log) and log[first_unseen] is not event:
        first_unseen += 1
    sitting.unseen = log[first_unseen:]
    tray, purses, sizes = sitting.as_seen()
    people = game.people()
    with_cards = game.way != TRAY_ONLY and match.shares is None
    seats = []
    for index, player in enumerate(game.players):
        mood = None if index in people else own_mood if index == seat else others_mood
        seats.append(
            Seat(player.name, player.portrait, sizes[index] if with_cards else None, mood)
        )
    moment_class = service(sitting.context.entries, MOMENT, sitting, Moment)
    moment: Moment = moment_class(title, tuple(seats), seat, tuple(tray))
    moment.purses = moment.purses_after = tuple(purses)
    if with_cards and len(people) == 1:
        moment.hand = tuple(sitting.hand_as_seen(people[0]))
        moment.owner = game.players[people[0]].portrait
    return moment


def dressing(sitting: "Sitting") -> "Flow[None]":
    """Show the tray being filled, then any turn-up and what it wins for the dealer."""
    deal = sitting.deal
    later = [event for event in deal.log if event.kind != "dressing"]
    sitting.unseen = later
    picture = tray_picture(sitting, "one_pays" if deal.rules & DEALER_DRESSES else "all_pay")
    picture.carried = deal.carried
    if deal.rules & SHARED_DRESSING:
        paid = -deal.log[deal.dealer].fiches  # the log begins with each seat's payment
        picture.line = sitting.text("shared_pay", paid, paid // 2)
    yield from sitting.timed(picture, 2500, motion=1200, tune=DRESSING_TUNE)
    if deal.turn_up is not None:
        sitting.unseen = later
        picture = tray_picture(sitting, "pope_wins" if deal.won_by_turn_up else "turned_up")
        picture.carried = deal.carried
        yield from sitting.timed(picture, 2500, least=_LONG_ENOUGH_TO_SEE)
    yield from prizes(sitting, later)


def prizes(sitting: "Sitting", events: "list[Event]") -> "Flow[None]":
    for event in events:
        if event.kind in ("prize", "share"):
            yield from prize(sitting, event)


def prize(sitting: "Sitting", event: "Event", cards: "Sequence[int]" = ()) -> "Flow[int]":
    """Celebrate a prize. `cards` is the run so far, whose last card won the prize."""
    text, pope = sitting.text, event.subject == POPE
    title = text("prize_for", text.items("the_cards")[event.subject])
    moment = moment_at(sitting, event, event.seat, title, GLAD, SORRY if pope else None)
    moment.cards, moment.prize, moment.fiches = tuple(cards), event.subject, event.fiches
    size = RICH_PRIZE if event.fiches >= _RICH else SMALL_PRIZE
    if pope or event.fiches >= _GRAND:
        size = GRAND_PRIZE
    sitting.unseen = sitting.unseen[1:]
    return _celebrate(sitting, moment, size, *_CELEBRATIONS[size - SMALL_PRIZE])


def _celebrate(
    sitting: "Sitting", moment: Moment, size: int, duration: int, motion: int, tune: "Tune"
) -> "Flow[int]":
    """Show the fiches flying. The caller has already taken their payment out of `unseen`."""
    tray, purses, _ = sitting.as_seen()
    moment.left, moment.purses_after, moment.celebration = tuple(tray), tuple(purses), size
    return sitting.timed(moment, duration, motion, tune, _LONG_ENOUGH_TO_SEE)


def going_out(sitting: "Sitting") -> "Flow[None]":
    """Show the winner's cup, how its figure is made up, and why the Pope's holder pays nothing."""
    text, deal = sitting.text, sitting.deal
    payments = [event for event in deal.log if event.kind in _PAYMENTS_AT_THE_END]
    swept = sum([event.fiches for event in payments if event.kind == "sweep"])
    _, winner, _, collected = payments[-1]
    title = text("pope_wins" if deal.won_by_turn_up else "gone_out")
    moment = moment_at(sitting, payments[0], winner, title, GLAD, SORRY)
    moment.prize, moment.fiches = GAME, swept + collected
    sitting.unseen = ()
    yield from _celebrate(sitting, moment, GRAND_PRIZE, 2200, 1400, WINNER_TUNE)
    yield from _explain(sitting, winner, text.items("takings", swept, collected, moment.fiches))
    for event in payments:
        if event.kind == "excused":
            yield from _explain(
                sitting, event.seat, text.items("excused", sitting.name(event.seat))
            )


def _explain(sitting: "Sitting", seat: int, words: "list[str]") -> "Flow[int]":
    moment = moment_at(sitting, None, seat, "")
    moment.title, moment.name, moment.line = words
    return sitting.timed(moment, 1500, least=_LONG_ENOUGH_TO_SEE)
