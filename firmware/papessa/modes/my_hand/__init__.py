"""My hand, in the pause menu: anyone may look at their cards again. It changes nothing."""

from papessa.table.announcements import moment_at
from papessa.table.card_play import NO_HINT, CardSitting
from papessa.table.narration import cards_of
from papessa.ui.entries import PAUSE_MENU, Entry
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.screen import BACK, LEFT_OPEN
from popejoan.rules import DEALER_SEES_HEEL
from popejoan.view import HELD, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow
    from popejoan.view import View


def _cards_are_in_hand(sitting: "Sitting") -> bool:
    """A deal lasts until the table has seen its last card, though the engine may have ended it."""
    in_play = sitting.game.match.deal.winner is None or bool(cards_of(sitting.unseen))
    return in_play and isinstance(sitting, CardSitting) and bool(sitting.game.people())


def _view_as_seen(sitting: "Sitting", seat: int) -> "View":
    """A seat's view with no lead to make, and without what the table has yet to be shown."""
    deal = sitting.game.match.deal
    view = deal.view(seat)
    view.tray, view.purses, view.sizes = sitting.as_seen()
    view.hand, view.leads = sitting.hand_as_seen(seat), []
    view.events = deal.log[: len(deal.log) - len(sitting.unseen)]
    seen, unseen = cards_of(view.events), cards_of(sitting.unseen)
    for card in unseen:
        view.cards[card] = UNKNOWN
    if not (seat == deal.dealer and deal.rules & DEALER_SEES_HEEL):
        # A card is known to be in the heel only once a run has been seen to stop below it.
        if sitting.unseen and view.events[-1].kind != "stop":
            unseen += seen[-1:]
        for card in deal.heel():
            if card != deal.turn_up and view.card_before(card) in unseen:
                view.cards[card] = UNKNOWN
    for card in view.hand:
        view.cards[card] = HELD
    return view


def _look_again(sitting: CardSitting) -> "Flow[None]":
    """Ask whose hand it is, and open it for a hold. Someone who plays alone just sees theirs."""
    text, people, unseen = sitting.text, sitting.game.people(), sitting.unseen
    choice, covered = 0, sitting.shared
    if covered:
        choice = yield Menu(text("whose_hand"), [sitting.name(seat) for seat in people])
    while choice != BACK:
        seat = people[choice]
        if covered:
            title = text("pass_to" if sitting.shared else "your_hand")
            moment = moment_at(sitting, unseen[0] if unseen else None, seat, title)
            moment.line, moment.covered, moment.hand = text("to_look"), True, ()
            cover = sitting.cover_of(moment)
            cover.hints = "keys_hold_back"
            if (yield cover) == BACK:
                return
        if (yield sitting.hand_screen(_view_as_seen(sitting, seat), "", NO_HINT, "")) != LEFT_OPEN:
            return
        covered = True


MY_HAND = (Entry(PAUSE_MENU, "my_hand", _look_again, _cards_are_in_hand),)
