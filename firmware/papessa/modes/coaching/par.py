"""Par: what the hard bot makes of a finished deal, from the same seat and the same cards."""

from papessa.saves.seating import EASY
from papessa.table.game import hand_as_dealt
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import DONE, Hints
from popejoan.bots import LEVELS, choose_lead
from popejoan.chance import Chance
from popejoan.deal import Deal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.seating import Player
    from papessa.ui.keys import Keys
    from papessa.ui.text import Text
    from popejoan.view import View


def dealt_again(deal: Deal) -> Deal:
    """The same deal, before its first lead."""
    hands = [hand_as_dealt(deal, seat) for seat in range(len(deal.sizes))]
    return Deal(hands, deal.dealer, deal.rules, deal.turn_up, deal.carried, deal.opening)


class Par(Pages):
    """A still page that works out par, one lead in each turn of the loop, and sets `gain`."""

    busy = hurried = True
    guarded = False

    def __init__(self, text: "Text", played: Deal, players: "list[Player]", seat: int) -> None:
        super().__init__(lambda _: (text("par_rows"), text("par_page"), ""), 1, "keys_hurry")
        self.gain = 0
        # The player's view and card, at their first lead that the bot would not have made.
        self.first_difference: tuple[View, int] | None = None
        self._moves = played.moves
        self._deal = dealt_again(played)
        self._players = players
        self._seat = seat
        self._chance = Chance()  # so that par is the same however often it is worked out

    def press(self, key: str) -> None:
        """It cannot be hurried, and is soon over."""

    def tick(self, elapsed: int, keys: "Keys") -> "int | None":
        deal, leader = self._deal, self._deal.leader
        if leader is None:
            self.gain = deal.net()[self._seat]
            return DONE
        view = deal.view(leader)
        if leader == self._seat:
            card = choose_lead("hard", view, self._chance)
            if not self.first_difference and card != self._moves[len(deal.moves)]:
                self.first_difference = view, self._moves[len(deal.moves)]
        elif self.first_difference:
            card = choose_lead(LEVELS[self._players[leader].level - EASY], view, self._chance)
        else:
            # Until then the rivals repeat their leads, so an easy bot has the same luck.
            card = self._moves[len(deal.moves)]
        deal.lead(card)
        return None

    def footer(self, text: "Text") -> Hints:
        return Hints(False, "", "")
