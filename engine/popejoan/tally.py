"""A deal played with real cards, told to the engine's money code one answer at a time.

Only possible answers are offered, and pairs follow from who played the court cards, so nothing
impossible can be entered.
"""

from popejoan.match import Match
from popejoan.rules import TRUMP_HONOURS, hand_size
from popejoan.stakes import Stakes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NONE = 255  # no paying card, or nobody
_POPE = 0
_WON_BY_A_CARD = (_POPE, 3, 4, 5, 6)  # compartments: Pope, Ace, King, Queen, Jack


class Tally(Stakes):
    turn_up = None  # the handheld is told only what it pays

    def __init__(
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> None:
        super().__init__(rules, dealer, purses, tray)
        self.question = "ask_trump" if rules & TRUMP_HONOURS else "ask_card"
        self.subject = 0  # the compartment of ask_taker, the seat of ask_left
        self._unplayed = list(_WON_BY_A_CARD)
        self._sizes = [hand_size(len(purses))] * len(purses)  # at most, until each is told
        self._out = self._pope_holder = NONE

    def choices(self) -> "list[int]":
        seats = list(range(len(self.purses)))
        if self.question in ("ask_trump", "ask_card"):
            return [NONE] + self._unplayed
        if self.question == "ask_pope":
            seats.remove(self._out)
            return [NONE] + seats
        if self.question == "ask_left":
            return list(range(1, self._sizes[self.subject] + 1))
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
            self._sizes[choice] -= 1
            if not self._sizes[choice]:
                self._go_out(choice)
        elif question == "ask_winner":
            self._go_out(choice)
        elif question == "ask_pope":
            self._pope_holder = choice
            self._ask_left(0)
        else:
            self._sizes[self.subject] = choice
            self._ask_left(self.subject + 1)

    def _go_out(self, seat: int) -> None:
        self._out = seat
        if _POPE in self._unplayed:
            self.question = "ask_pope"
        else:
            self._ask_left(0)

    def _ask_left(self, seat: int) -> None:
        while seat in (self._out, self._pope_holder):
            seat += 1
        self.question, self.subject = "ask_left", seat
        if seat == len(self._sizes):
            self.question = ""
            self._settle(self._out, self._sizes, self._pope_holder)


class TallyMatch(Match):
    deal: Tally  # type: ignore[assignment]  # a Match asks of its deal only what Stakes has

    def _start(
        self,
        rules: int,
        dealer: int,
        purses: "Sequence[int]",
        tray: "Sequence[int]",
        moves: "Sequence[int]" = (),
    ) -> None:
        self._unshuffled = tuple(self._chance.state)
        self.deal = Tally(rules, dealer, purses, tray)
        for choice in moves:
            self.deal.answer(choice)
