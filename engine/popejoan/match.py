"""A match: deal after deal from one seed, players who come and go, the sharing out, the places."""

from popejoan.cards import new_pack
from popejoan.chance import Chance
from popejoan.checks import require
from popejoan.deal import Deal
from popejoan.match_format import NEWCOMER, SavedMatch, pack
from popejoan.rules import (
    CLASSIC,
    EVERY_RULE,
    FEWEST_SEATS,
    LEAST_PURSE,
    MOST_DEALS,
    MOST_PURSE,
    MOST_SEATS,
    TRUMP_HONOURS,
    default_purse,
    hand_size,
)
from popejoan.stakes import share_out
from popejoan.tray import EMPTY_TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Self

    from popejoan.events import Event


class Match:
    def __init__(
        self,
        seats: int,
        seed: int,
        rules: int = CLASSIC,
        deals: "int | None" = None,
        purse: "int | None" = None,
    ) -> None:
        """Draw the dealer and deal. The default length is a circuit."""
        require("seats", seats, FEWEST_SEATS, MOST_SEATS)
        require("rules", rules, 0, EVERY_RULE)
        self.deals = seats if deals is None else deals
        require("deals", self.deals, 1, MOST_DEALS)
        self.purse = default_purse(rules, seats, self.deals) if purse is None else purse
        require("the purse", self.purse, LEAST_PURSE, MOST_PURSE)
        self.number = 1
        self.shares: list[Event] | None = None
        self._reseated = False
        self._chance = Chance(seed)
        self._start(rules, self._chance.below(seats), [self.purse] * seats, EMPTY_TRAY)

    @classmethod
    def of_one_deal(cls, deal: Deal) -> "Self":
        """A match on cards that the caller has fixed. No seed gives them, so do not save it."""
        match = cls(len(deal.purses), 0, deal.rules, 1)
        match.deal = deal
        return match

    def _start(
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> None:
        # The state before the shuffle is all that a save needs to deal the same hands again.
        self._unshuffled = list(self._chance.state)
        self.deal = self._new_deal(rules, dealer, purses, tray)
        # Each seat now at the table, as its seat in `deal` or NEWCOMER.
        self.seats = list(range(len(purses)))

    def _new_deal(
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> Deal:
        cards = self._chance.shuffle(new_pack())
        size = hand_size(len(purses), rules)
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(len(purses))]
        turn_up = cards[-1] if rules & TRUMP_HONOURS else None
        return Deal(hands, dealer, rules, turn_up, tray, purses)

    def _replay(self, moves: bytes) -> None:
        for card in moves:
            self.deal.lead(card)

    def _require_between_deals(self) -> None:
        if self.deal.winner is None or self.shares is not None:
            raise ValueError("the match is not between deals")

    def _require_another_deal(self) -> None:
        self._require_between_deals()
        require("the deal's number", self.number + 1, 1, self.deals)

    def _next_dealer(self) -> int:
        """The first to the dealer's left who played this deal and is still at the table."""
        for seat, before in enumerate(self.seats):
            if before != NEWCOMER and before > self.deal.dealer:
                return seat
        return self.seats.index(min(self.seats))

    def next_deal(self) -> None:
        """Pass the deal to the left."""
        self._require_another_deal()
        self.number += 1
        self._start(self.deal.rules, self._next_dealer(), self.purses(), self.deal.tray)

    def join(self, seat: int) -> None:
        """Seat a newcomer with the opening purse. Those from that seat on move up by one."""
        self._require_another_deal()
        require("seats", len(self.seats) + 1, FEWEST_SEATS, MOST_SEATS)
        require("the seat", seat, 0, len(self.seats))
        self._reseated = True
        self.seats.insert(seat, NEWCOMER)

    def leave(self, seat: int) -> int:
        """Take a seat away, and return the purse that goes with it."""
        self._require_another_deal()
        require("seats", len(self.seats) - 1, FEWEST_SEATS, MOST_SEATS)
        require("the seat", seat, 0, len(self.seats) - 1)
        purse = self.purses()[seat]
        self._reseated = True
        del self.seats[seat]
        return purse

    def finish(self) -> "list[Event]":
        """End the match after any deal, and share out what is left in the tray."""
        self._require_between_deals()
        cards = self._chance.shuffle(new_pack())
        self.shares = share_out(self.deal.tray, self._next_dealer() - 1, len(self.seats), cards)
        return list(self.shares)

    def purses(self) -> "list[int]":
        """Each seat's fiches now. A debt is negative."""
        purses = []
        for seat in self.seats:
            purses.append(self.purse if seat == NEWCOMER else self.deal.purses[seat])
        for share in self.shares or ():
            purses[share.seat] += share.fiches
        return purses

    def tray(self) -> "list[int]":
        return list(self.deal.tray if self.shares is None else EMPTY_TRAY)

    def places(self) -> "list[int]":
        """Each seat's place, from 1. Equal purses share one."""
        scores = self.purses()
        if self.deals == 1 and self.deal.winner is not None:
            scores[self.deal.winner] = max(scores) + 1
        ranked = sorted(scores, reverse=True)
        return [1 + ranked.index(score) for score in scores]

    def save(self) -> bytes:
        return pack(
            self.deal,
            self.deals,
            self.number,
            self.shares is not None,
            self.purse,
            self._unshuffled,
            self.seats if self._reseated else None,
        )

    @classmethod
    def restore(cls, data: bytes) -> "Self":
        """Rebuild a saved match by playing its leads again. Bad data raises ValueError."""
        saved = SavedMatch(data)
        match = cls(len(saved.purses), 0, saved.rules, saved.deals, saved.purse)
        match.number = saved.number
        match._chance.state = saved.chance
        match._start(saved.rules, saved.dealer, saved.purses, saved.tray)
        match._replay(saved.moves)
        if saved.seats:
            if saved.seats != match.seats:
                match._require_another_deal()
            match._reseated = True
            match.seats = saved.seats
        if saved.finished:
            match.finish()
        return match
