"""What the whole table is shown in every way of playing: the dressing, prizes and going out."""

from papessa.saves.seating import TRAY_ONLY
from papessa.table.screens.moment import Moment
from papessa.table.screens.seats import GLAD, SORRY, Seat
from papessa.table.screens.symbols import SUIT_SIGNS
from papessa.table.screens.tray import TrayPicture
from papessa.ui.sound import DRESSING_TUNE, POPE_TUNE, PRIZE_TUNE, WINNER_TUNE
from popejoan.cards import suit_of
from popejoan.order import pack_in_order
from popejoan.rules import DEALER_DRESSES, SHARED_DRESSING
from popejoan.tray import GAME, POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow
    from popejoan.events import Event

_LONG_ENOUGH_TO_SEE = 700  # milliseconds: a press cannot hide a result sooner than this


def tray_picture(
    sitting: "Sitting", amounts: "Sequence[int]", line_key: str, turn_up: "int | None"
) -> TrayPicture:
    """The tray under this deal's heading. `line_key` names the words that go below it."""
    text, match = sitting.text, sitting.game.match
    card = -1 if turn_up is None else turn_up
    title = text("deal_title", match.number, match.deals, sitting.name(match.deal.dealer))
    line = text(line_key, sum(amounts), SUIT_SIGNS[suit_of(card)])
    picture = TrayPicture(text, title, amounts, line)
    picture.turn_up = card
    return picture


def moment_at(
    sitting: "Sitting",
    event: "Event | None",
    seat: int,
    title: str,
    own_mood: "int | None" = None,
    others_mood: "int | None" = None,
) -> Moment:
    """The table as it stands, or as it stood just before an event.

    The engine has already played the whole run, so later events are undone here. Only bots have
    moods.
    """
    game, match = sitting.game, sitting.game.match
    people, tray, sizes = game.people(), match.tray(), list(match.deal.sizes)
    with_cards = game.way != TRAY_ONLY and match.shares is None
    alone = with_cards and len(people) == 1
    hand = match.deal.hand(people[0]) if alone else []
    for later in reversed(match.shares or match.deal.log) if event else ():
        if later.kind in ("prize", "sweep", "share"):
            tray[later.subject] += later.fiches
        elif later.kind == "card":
            sizes[later.seat] += 1
            if alone and later.seat in people:
                hand.append(later.subject)
        if later == event:
            break
    seats = []
    for index, player in enumerate(game.players):
        mood = None if index in people else own_mood if index == seat else others_mood
        seats.append(
            Seat(player.name, player.portrait, sizes[index] if with_cards else None, mood)
        )
    moment = Moment(title, tuple(seats), seat, tuple(tray))
    if hand:
        moment.hand = tuple([card for card in pack_in_order(match.deal.rules) if card in hand])
        moment.owner = game.players[people[0]].portrait
    return moment


def dressing(sitting: "Sitting") -> "Flow[None]":
    deal = sitting.game.match.deal
    amounts = moment_at(sitting, deal.log[0], deal.dealer, "").tray
    line = "one_pays" if deal.rules & DEALER_DRESSES else "all_pay"
    picture = tray_picture(sitting, amounts, line, deal.turn_up)
    picture.carried = deal.carried
    if deal.rules & SHARED_DRESSING:
        paid = -deal.log[deal.dealer].fiches  # the log begins with each seat's payment
        picture.line = sitting.text("shared_pay", paid, paid // 2)
    yield from sitting.timed(picture, 3200, motion=1200, tune=DRESSING_TUNE)
    if deal.turn_up is not None:
        picture = tray_picture(sitting, amounts, "turned_up", deal.turn_up)
        picture.carried = deal.carried
        yield from sitting.timed(picture, 2500, least=_LONG_ENOUGH_TO_SEE)
    yield from prizes(sitting, deal.events)


def prizes(sitting: "Sitting", events: "list[Event]") -> "Flow[None]":
    for event in events:
        if event.kind in ("prize", "share"):
            yield from prize(sitting, event)


def prize(sitting: "Sitting", event: "Event", cards: "Sequence[int]" = ()) -> "Flow[int]":
    """The cards are those of the run so far, the last of which won it."""
    pope = event.subject == POPE
    title = sitting.text("prize_for", sitting.text.items("the_cards")[event.subject])
    moment = moment_at(sitting, event, event.seat, title, GLAD, SORRY if pope else None)
    moment.cards, moment.prize, moment.fiches = tuple(cards), event.subject, event.fiches
    left = list(moment.tray)
    left[event.subject] -= event.fiches
    moment.left = tuple(left)
    if pope:
        return sitting.timed(moment, 2800, motion=1000, tune=POPE_TUNE, least=_LONG_ENOUGH_TO_SEE)
    return sitting.timed(moment, 1800, motion=800, tune=PRIZE_TUNE, least=_LONG_ENOUGH_TO_SEE)


def going_out(sitting: "Sitting") -> "Flow[int]":
    takings = [
        event for event in sitting.game.match.deal.log if event.kind in ("sweep", "collect")
    ]
    first = takings[0]
    title = sitting.text("pope_wins" if sitting.game.match.deal.won_by_turn_up else "gone_out")
    moment = moment_at(sitting, first, first.seat, title, GLAD, SORRY)
    moment.prize, moment.fiches = GAME, sum([event.fiches for event in takings])
    moment.left = tuple(sitting.game.match.tray())
    return sitting.timed(moment, 3000, motion=1000, tune=WINNER_TUNE, least=_LONG_ENOUGH_TO_SEE)
