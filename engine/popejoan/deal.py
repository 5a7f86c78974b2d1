"""One deal, from the first lead until somebody goes out."""

from popejoan.cards import MISSING_EIGHT, POPE, card_name, is_king
from popejoan.rules import CLASSIC, LOWEST_LEAD, TRUMP_HONOURS, hand_size, require
from popejoan.stakes import Stakes, compartment_of, read_events
from popejoan.view import OUT_OF_PLAY, PLAYED, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from popejoan.stakes import Event

HEEL = 255
STOPS = ("out", "king", "eight", "played", "turn_up", "heel")
_GONE = 254


class Deal(Stakes):
    def __init__(
        self,
        hands: "Sequence[Sequence[int]]",
        dealer: int,
        rules: int = CLASSIC,
        turn_up: "int | None" = None,
        tray: "Sequence[int]" = bytes(8),
        purses: "Sequence[int] | None" = None,
    ) -> None:
        """Dress the tray and show the turn-up. An impossible deal raises ValueError."""
        seats = len(hands)
        super().__init__(rules, dealer, [0] * seats if purses is None else purses, tray)
        require("the number of purses", len(self.purses), seats, seats)
        if (turn_up is None) == bool(rules & TRUMP_HONOURS):
            raise ValueError("there is a turn-up exactly when honours are trump")
        self.turn_up = turn_up
        self.honour_suit = (turn_up or 0) // 13
        self.leader: int | None = (dealer + 1) % seats
        self.sizes = [hand_size(seats)] * seats
        self.known = bytearray(52)  # what everyone knows of each card
        self.known[MISSING_EIGHT] = OUT_OF_PLAY
        self._holders = bytearray(bytes((HEEL,)) * 52)
        self._holders[MISSING_EIGHT] = _GONE
        for seat, hand in enumerate(hands):
            if len(hand) != self.sizes[0]:
                raise ValueError("seat %d has %d cards, not %d" % (seat, len(hand), self.sizes[0]))
            for card in hand:
                self._give(card, seat)
        if turn_up is not None:
            self._give(turn_up, HEEL)
            self.known[turn_up] = OUT_OF_PLAY
            compartment = compartment_of(turn_up, self.honour_suit)
            if compartment is not None:
                self._take("prize", dealer, compartment)

    def _give(self, card: int, holder: int) -> None:
        require("a card", card, 0, 51)
        if self._holders[card] != HEEL:
            fault = "is not in the pack" if card == MISSING_EIGHT else "is dealt twice"
            raise ValueError("%s %s" % (card_name(card), fault))
        self._holders[card] = holder

    def hand(self, seat: int) -> "list[int]":
        """The cards that seat still holds, in order. HEEL gives the heel."""
        holders = self._holders
        return [card for card in range(52) if holders[card] == seat]

    def view(self, seat: int) -> View:
        require("the seat", seat, 0, len(self.sizes) - 1)
        return View(self, seat)

    def legal_leads(self) -> "list[int]":
        """The cards that the leader may lead, in order; none once the deal is over."""
        leads: list[int] = []
        if self.leader is not None:
            for card in self.hand(self.leader):
                if not (self.rules & LOWEST_LEAD and leads and leads[-1] // 13 == card // 13):
                    leads.append(card)
        return leads

    def lead(self, card: int) -> "list[Event]":
        """Lead a card, play its run out, and return what happened."""
        if card not in self.legal_leads():
            require("a card", card, 0, 51)
            raise ValueError("%s is not a legal lead" % card_name(card))
        self.moves.append(card)
        first = len(self.log)
        while True:
            seat = self._holders[card]
            self._holders[card] = _GONE
            self.known[card] = PLAYED
            self.sizes[seat] -= 1
            self._record("card", seat, card, 0)
            compartment = compartment_of(card, self.honour_suit)
            if compartment is not None:
                self._reward(seat, compartment)
            reason = self._stop_after(seat, card)
            if reason:
                break
            card += 1
        self._record("stop", seat, STOPS.index(reason), 0)
        self.leader = seat
        if reason == "heel":
            self.known[card + 1] = OUT_OF_PLAY
        elif reason == "out":
            self.leader = None
            self._settle(seat, self.sizes, self._holders[POPE])
        return list(read_events(self.log[first:]))

    def _stop_after(self, seat: int, card: int) -> str:
        if not self.sizes[seat]:
            return "out"
        if is_king(card):
            return "king"
        if card + 1 == MISSING_EIGHT:
            return "eight"
        if self.known[card + 1] == PLAYED:
            return "played"
        if card + 1 == self.turn_up:
            return "turn_up"
        return "heel" if self._holders[card + 1] == HEEL else ""
