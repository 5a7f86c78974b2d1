"""The money of a deal that is played with real cards. The players answer questions about it.

Only possible answers are offered, and pairs follow from who played the court cards, so nothing
impossible can be entered. Besides answers, the saved moves can hold corrections of the purses and
the result of the table's own sharing out. Each of these three is called an entry.
"""

import struct

from popejoan.checks import Reader, require
from popejoan.match import Match
from popejoan.match_format import LARGEST_LOSS
from popejoan.rules import MOST_PURSE, TRUMP_HONOURS
from popejoan.stakes import Stakes, share_among
from popejoan.tray import POPE, WON_BY_ONE_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from popejoan.events import Event

NONE = 255  # no paying card, or nobody
# An answer is one byte. The other entries begin with one of these bytes, which no answer can be.
CORRECTION, _SHARING_OUT = 254, 253
CORRECTION_LAYOUT = ">BBH"  # who pays, who is paid, and how many fiches


class Tally(Stakes):
    """Asks `question`, offers `choices()` and takes an `answer()`, until the deal is settled.

    It never learns the turn-up, only the compartment that the turn-up pays. Each of `sizes` is an
    upper limit until the players have said how many cards that seat has left.
    """

    def __init__(
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> None:
        super().__init__(rules, dealer, purses, tray)
        self.question = "ask_trump" if rules & TRUMP_HONOURS else "ask_card"
        self.subject = 0  # a compartment for ask_taker, or a seat for ask_left
        self.last_entry = 0  # the index in `moves` at which the latest entry begins
        self.dealt_to = b""  # the seat that got each of WON_BY_ONE_CARD in the table's sharing out
        self._unplayed = list(WON_BY_ONE_CARD)
        self._went_out = self._pope_holder = NONE

    def choices(self) -> "list[int]":
        seats = list(range(len(self.purses)))
        if self.question in ("ask_trump", "ask_card"):
            return [NONE] + self._unplayed
        if self.question == "ask_pope":
            seats.remove(self._went_out)
            return [NONE] + seats
        if self.question == "ask_left":
            return list(range(1, self.sizes[self.subject] + 1))
        return seats if self.question else []

    def answer(self, choice: int) -> None:
        if choice not in self.choices():
            raise ValueError("that cannot happen")
        self.enter(choice)
        question, self.question = self.question, "ask_card"
        if question == "ask_trump":
            if choice != NONE:
                self._unplayed.remove(choice)
                self._pay_for_turn_up(choice)
            if self.won_by_turn_up:
                self.question = ""
        elif question == "ask_card":
            self.question = "ask_winner" if choice == NONE else "ask_taker"
            self.subject = choice
        elif question == "ask_taker":
            self._unplayed.remove(self.subject)
            self._award_prizes(choice, self.subject)
            self.sizes[choice] -= 1
            if not self.sizes[choice]:
                self._go_out(choice)
        elif question == "ask_winner":
            self._go_out(choice)
        elif question == "ask_pope":
            self._pope_holder = choice
            self._ask_cards_left(0)
        else:
            self.sizes[self.subject] = choice
            self._ask_cards_left(self.subject + 1)

    def enter(self, first: int, rest: bytes = b"") -> None:
        """Add an entry to the moves that are saved."""
        self.last_entry = len(self.moves)
        self.moves += bytes((first,)) + rest

    def correct(self, payer: int, payee: int, fiches: int) -> None:
        self.enter(CORRECTION, struct.pack(CORRECTION_LAYOUT, payer, payee, fiches))
        self._record("correction", payer, payee, -fiches)
        self._record("correction", payee, payer, fiches)

    def _go_out(self, seat: int) -> None:
        self._went_out = seat
        if POPE in self._unplayed:
            self.question = "ask_pope"
        else:
            self._ask_cards_left(0)

    def _ask_cards_left(self, seat: int) -> None:
        """Ask about the first seat from this one on that must pay. If there is none, settle."""
        while seat in (self._went_out, self._pope_holder):
            seat += 1
        self.question, self.subject = "ask_left", seat
        if seat == len(self.sizes):
            self.question = ""
            self._settle_the_bill(self._went_out, self._pope_holder)


class TallyMatch(Match):
    deal: Tally  # type: ignore[assignment]  # Match uses only the Stakes part of a deal

    def _new_deal(  # type: ignore[override]
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> Tally:
        return Tally(rules, dealer, purses, tray)

    def _replay(self, moves: bytes) -> None:
        reader = Reader(moves)
        while len(self.deal.moves) < len(moves):
            first = reader.byte("an entry")
            if first == CORRECTION:
                self.correct(*reader.numbers(CORRECTION_LAYOUT))
            elif first == _SHARING_OUT:
                self.enter_sharing_out(reader.take(len(WON_BY_ONE_CARD)))
            else:
                self.deal.answer(first)

    def most_to_pay(self, payer: int) -> int:
        """A correction cannot leave a larger debt than the deals so far could have run up."""
        return min(self.deal.purses[payer] + LARGEST_LOSS * self.number, MOST_PURSE)

    def correct(self, payer: int, payee: int, fiches: int) -> None:
        """Move fiches between two of this deal's seats, during the deal or after it."""
        if payer == payee or max(payer, payee) >= len(self.deal.purses):
            raise ValueError("a correction needs two seats")
        require("a correction", fiches, 1, self.most_to_pay(payer))
        self.deal.correct(payer, payee, fiches)

    def enter_sharing_out(self, seats: bytes) -> None:
        """Have `finish` give each card of WON_BY_ONE_CARD to these seats, and not shuffle."""
        self._require_between_deals()
        self.deal.enter(_SHARING_OUT, seats)
        self.deal.dealt_to = seats

    def finish(self) -> "list[Event]":
        shares, seats = super().finish(), self.deal.dealt_to
        if seats:
            require("the seat", max(seats), 0, len(self.seats) - 1)
            self.shares = shares = share_among(self.deal.tray, list(zip(WON_BY_ONE_CARD, seats)))
        return list(shares)

    def choose_first_dealer(self, seat: int) -> None:
        """Replace the first dealer that was drawn, since the table may have chosen its own."""
        deal = self.deal
        if self.number > 1 or deal.moves:
            raise ValueError("the first deal has begun")
        self._start(deal.rules, seat, deal.opening, deal.carried)

    def undo(self) -> int:
        """Take back this deal's last entry, and return its first byte."""
        deal = self.deal
        if not deal.moves:
            raise ValueError("there is no answer to take back")
        self._start(deal.rules, deal.dealer, deal.opening, deal.carried)
        self._replay(bytes(deal.moves[: deal.last_entry]))
        return deal.moves[deal.last_entry]
