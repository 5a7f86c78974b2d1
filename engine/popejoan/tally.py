"""A deal played with real cards, told to the engine's money code one answer at a time.

Only possible answers are offered, and pairs follow from who played the court cards, so nothing
impossible can be entered.
"""

from popejoan.match import Match
from popejoan.rules import TRUMP_HONOURS
from popejoan.stakes import Stakes
from popejoan.tray import POPE, WON_BY_ONE_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NONE = 255  # no paying card, or nobody


class Tally(Stakes):
    """It has no turn-up, being told only what that pays. A size is at most, until it is told."""

    def __init__(
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> None:
        super().__init__(rules, dealer, purses, tray)
        self.question = "ask_trump" if rules & TRUMP_HONOURS else "ask_card"
        self.subject = 0  # the compartment of ask_taker, the seat of ask_left
        self._unplayed = list(WON_BY_ONE_CARD)
        self._out = self._pope_holder = NONE

    def choices(self) -> "list[int]":
        seats = list(range(len(self.purses)))
        if self.question in ("ask_trump", "ask_card"):
            return [NONE] + self._unplayed
        if self.question == "ask_pope":
            seats.remove(self._out)
            return [NONE] + seats
        if self.question == "ask_left":
            return list(range(1, self.sizes[self.subject] + 1))
        return seats if self.question else []

    def answer(self, choice: int) -> None:
        if choice not in self.choices():
            raise ValueError("that cannot happen")
        self.moves.append(choice)
        question, self.question = self.question, "ask_card"
        if question == "ask_trump":
            if choice != NONE:
                self._unplayed.remove(choice)
                self._take("prize", self.dealer, choice)
        elif question == "ask_card":
            self.question = "ask_winner" if choice == NONE else "ask_taker"
            self.subject = choice
        elif question == "ask_taker":
            self._unplayed.remove(self.subject)
            self._reward(choice, self.subject)
            self.sizes[choice] -= 1
            if not self.sizes[choice]:
                self._go_out(choice)
        elif question == "ask_winner":
            self._go_out(choice)
        elif question == "ask_pope":
            self._pope_holder = choice
            self._ask_left(0)
        else:
            self.sizes[self.subject] = choice
            self._ask_left(self.subject + 1)

    def _go_out(self, seat: int) -> None:
        self._out = seat
        if POPE in self._unplayed:
            self.question = "ask_pope"
        else:
            self._ask_left(0)

    def _ask_left(self, seat: int) -> None:
        while seat in (self._out, self._pope_holder):
            seat += 1
        self.question, self.subject = "ask_left", seat
        if seat == len(self.sizes):
            self.question = ""
            self._settle(self._out, self._pope_holder)


class TallyMatch(Match):
    deal: Tally  # type: ignore[assignment]  # a Match asks of its deal only what Stakes has

    def _new_deal(  # type: ignore[override]
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> Tally:
        return Tally(rules, dealer, purses, tray)

    def _replay(self, move: int) -> None:
        self.deal.answer(move)

    def choose_first_dealer(self, seat: int) -> None:
        """With real cards the table may already have one, in place of the one drawn."""
        deal = self.deal
        if self.number > 1 or deal.moves:
            raise ValueError("the first deal has begun")
        self._start(deal.rules, seat, deal.opening, deal.carried)

    def undo(self) -> int:
        """Take back this deal's last answer, and return it."""
        deal = self.deal
        if not deal.moves:
            raise ValueError("there is no answer to take back")
        self._start(deal.rules, deal.dealer, deal.opening, deal.carried)
        for move in deal.moves[:-1]:
            self._replay(move)
        return deal.moves[-1]
