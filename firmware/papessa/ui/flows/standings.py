"""Between deals: the purses in order, and players who come, go or change."""

from papessa.state.seating import ALONE, MEDIUM, PERSON
from papessa.ui.flows import players
from papessa.ui.flows.narration import bill, purse_words, signed
from papessa.ui.screens.lists import Menu
from papessa.ui.screens.screen import BACK
from popejoan.match_format import NEWCOMER
from popejoan.rules import FEWEST_SEATS, MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.flows.context import Flow
    from papessa.ui.flows.sitting import Sitting
    from popejoan.match import Match


def ranked(match: "Match") -> "list[tuple[int, int]]":
    """Each place and its seat, best first."""
    return sorted((place, seat) for seat, place in enumerate(match.places()))


def standings(sitting: "Sitting") -> "Flow[None]":
    """Ends with the next deal dealt, or the match finished."""
    context, text, match = sitting.context, sitting.text, sitting.game.match
    yield from context.flush()
    deals_left = match.deals - match.number
    cursor = 0
    while True:
        seats = [seat for _, seat in ranked(match)]
        menu = _menu(sitting, seats, deals_left, cursor)
        choice = yield menu
        cursor = menu.cursor
        if choice == BACK:
            yield from sitting.pause()
        elif choice == 0:
            sitting.game.close_deal(finish=not deals_left)
            break
        elif choice <= len(seats):
            seat = seats[choice - 1]
            if match.seats[seat] != NEWCOMER:
                yield context.page(sitting.name(seat), bill(text, match.deal, match.seats[seat]))
        elif choice == len(seats) + 1:
            yield from _change_players(sitting)
            cursor = 0
        elif (yield from context.confirm("finish_now")):
            sitting.game.close_deal(finish=True)
            break
    yield from sitting.save()


def _menu(sitting: "Sitting", seats: "list[int]", deals_left: int, cursor: int) -> Menu:
    text, match = sitting.text, sitting.game.match
    net, purses = match.deal.net(), match.purses()
    rows = [(text("next_deal"), text("left", deals_left)) if deals_left else (text("results"), "")]
    for seat in seats:
        figures = purse_words(text, purses[seat])
        if match.seats[seat] != NEWCOMER:
            figures = "(%s) %s" % (signed(net[match.seats[seat]]), figures)
        rows.append((sitting.name(seat), figures))
    if deals_left:
        rows += [(text("change_players"), ""), (text("finish"), "")]
    return Menu(text("standings", match.number, match.deals), rows, cursor, None, "keys_pick")


def _change_players(sitting: "Sitting") -> "Flow[None]":
    context, text, game = sitting.context, sitting.text, sitting.game
    cursor = 0
    while True:
        rows = players.seat_rows(text, game.players, game.way)
        cursor = yield Menu(text("change_players"), rows, cursor)
        if cursor == BACK:
            return
        if cursor < len(game.players):
            yield from _change_seat(sitting, cursor)
        elif len(game.players) < MOST_SEATS:
            neighbours = game.seating.names()
            after = yield Menu(text("sits_after"), neighbours, len(neighbours) - 1)
            if after != BACK:
                cursor = after + 1
                level = MEDIUM if game.way == ALONE else PERSON
                game.join(cursor, players.newcomer(context, game.players, level))
                yield from sitting.save()
                yield from _change_seat(sitting, cursor)


def _change_seat(sitting: "Sitting", seat: int) -> "Flow[None]":
    game = sitting.game
    actions = ["leave_table"] if len(game.players) > FEWEST_SEATS else []
    action = yield from players.edit_seat(
        sitting.context, game.players, seat, game.way, actions, sitting.save
    )
    if action == "leave_table":
        title, stay, leave = sitting.text.items("really_leave", sitting.name(seat))
        if (yield Menu(title, (stay, leave))) == 1:
            game.leave(seat)
            yield from sitting.save()
