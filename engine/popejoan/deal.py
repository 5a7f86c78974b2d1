"""One deal, from the first lead until somebody goes out."""

from popejoan.cards import (
    KING,
    MISSING_EIGHT,
    PACK_SIZE,
    POPE,
    card_name,
    rank_of,
    require_card,
    suit_of,
)
from popejoan.checks import count_of, require
from popejoan.order import card_after, pack_in_order
from popejoan.rules import CLASSIC, DEALER_SEES_HEEL, LOWEST_LEAD, TRUMP_HONOURS
from popejoan.stakes import Stakes
from popejoan.tray import EMPTY_TRAY, compartment_of
from popejoan.view import OUT_OF_PLAY, PLAYED, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from popejoan.events import Event

STOPS = ("out", "king", "eight", "played", "turn_up", "heel", "ace")
# `Deal._holders` gives the seat that holds each card, or else one of these two values.
_HEEL = 255
_GONE = 254  # the card has been played, or is the missing eight


class Deal(Stakes):
    def __init__(
        self,
        hands: "Sequence[Sequence[int]]",
        dealer: int,
        rules: int = CLASSIC,
        turn_up: "int | None" = None,
        tray: "Sequence[int]" = EMPTY_TRAY,
        purses: "Sequence[int] | None" = None,
    ) -> None:
        """Dress the tray and show the turn-up. An impossible deal raises ValueError.

        If the rules let a turned-up Pope win, the deal may be over before anyone leads.
        """
        seats = count_of("the hands", hands)
        super().__init__(rules, dealer, [0] * seats if purses is None else purses, tray)
        require("the number of purses", len(self.purses), seats, seats)
        if (turn_up is None) == bool(rules & TRUMP_HONOURS):
            raise ValueError("there is a turn-up exactly when honours are trump")
        self.leader: int | None = (dealer + 1) % seats
        self.known = bytearray(PACK_SIZE)  # what everyone knows of each card
        self.known[MISSING_EIGHT] = OUT_OF_PLAY
        self._holders = bytearray(bytes([_HEEL]) * PACK_SIZE)
        self._holders[MISSING_EIGHT] = _GONE
        for seat, hand in enumerate(hands):
            if count_of("a hand", hand) != self.sizes[0]:
                raise ValueError("seat %d has %d cards, not %d" % (seat, len(hand), self.sizes[0]))
            for card in hand:
                self._deal_card(card, seat)
        if turn_up is not None:
            self._deal_card(turn_up, _HEEL)
            self.turn_up = turn_up
            self.honour_suit = suit_of(turn_up)
            self.known[turn_up] = OUT_OF_PLAY
            compartment = compartment_of(turn_up, self.honour_suit)
            if compartment is not None:
                self._pay_for_turn_up(compartment)
            if self.won_by_turn_up:
                self.leader = None

    def _deal_card(self, card: int, holder: int) -> None:
        require_card(card)
        if self._holders[card] != _HEEL:
            fault = "is not in the pack" if card == MISSING_EIGHT else "is dealt twice"
            raise ValueError("%s %s" % (card_name(card), fault))
        self._holders[card] = holder

    def _cards_held_by(self, holder: int) -> "list[int]":
        holders = self._holders
        return [card for card in pack_in_order(self.rules) if holders[card] == holder]

    def hand(self, seat: int) -> "list[int]":
        """The cards that seat still holds, in order."""
        require("the seat", seat, 0, len(self.sizes) - 1)
        return self._cards_held_by(seat)

    def heel(self) -> "list[int]":
        """The cards that were not dealt, with any turn-up."""
        return self._cards_held_by(_HEEL)

    def view(self, seat: int) -> View:
        leads = self.legal_leads() if seat == self.leader else []
        view = View(self, self.known, seat, self.hand(seat), leads)
        if seat == self.dealer and self.rules & DEALER_SEES_HEEL:
            for card in self.heel():
                view.cards[card] = OUT_OF_PLAY
        return view

    def legal_leads(self) -> "list[int]":
        """The cards that the leader may lead, in order; none once the deal is over."""
        if self.leader is None:
            return []
        hand = self.hand(self.leader)
        if not self.rules & LOWEST_LEAD:
            return hand
        leads: list[int] = []
        for card in hand:
            if not leads or suit_of(leads[-1]) != suit_of(card):
                leads.append(card)
        return leads

    def lead(self, card: int) -> "list[Event]":
        """Lead a card, play the run until it stops, and return the events of that run."""
        require_card(card)
        if card not in self.legal_leads():
            raise ValueError("%s is not a legal lead" % card_name(card))
        self.moves.append(card)
        first = len(self.log)
        while True:
            seat = self._holders[card]
            self._play(seat, card)
            following = card_after(card, self.rules)
            if following is None:
                reason = "king" if rank_of(card) == KING else "ace"
            else:
                card = following
                reason = self._why_unplayable(card)
            if not self.sizes[seat]:
                reason = "out"
            if reason:
                break
        self._record("stop", seat, STOPS.index(reason), 0)
        self.leader = seat
        if reason == "heel":
            self.known[card] = OUT_OF_PLAY
        elif reason == "out":
            self.leader = None
            self._settle_the_bill(seat, self._holders[POPE])
        return self.log[first:]

    def _play(self, seat: int, card: int) -> None:
        self._holders[card] = _GONE
        self.known[card] = PLAYED
        self.sizes[seat] -= 1
        self._record("card", seat, card, 0)
        compartment = compartment_of(card, self.honour_suit)
        if compartment is not None:
            self._award_prizes(seat, compartment)

    def _why_unplayable(self, card: int) -> str:
        """Why nobody can play this card, as one of STOPS; or "" if somebody holds it."""
        if card == MISSING_EIGHT:
            return "eight"
        if self.known[card] == PLAYED:
            return "played"
        if card == self.turn_up:
            return "turn_up"
        return "heel" if self._holders[card] == _HEEL else ""
