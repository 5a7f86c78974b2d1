"""A match: deal after deal from one seed, the sharing out, the places, and a saved state."""

import struct

from popejoan.cards import new_pack
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.rules import CLASSIC, TRUMP_HONOURS, default_purse, hand_size, require
from popejoan.stakes import share_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Self

    from popejoan.stakes import Event

_FORMAT = 1
_LAYOUT = ">7BH4H8H%di"  # docs/saves.md; the deal's leads follow it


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
        require("seats", seats, 2, 24)
        self.deals = seats if deals is None else deals
        require("deals", self.deals, 1, 99)
        self.purse = default_purse(rules, seats, self.deals) if purse is None else purse
        require("the purse", self.purse, 30, 9999)
        self.number = 1
        self.shares: list[Event] | None = None
        self._chance = Chance(seed)
        self._start(rules, self._chance.below(seats), [self.purse] * seats, bytes(8))

    def _start(
        self,
        rules: int,
        dealer: int,
        purses: "Sequence[int]",
        tray: "Sequence[int]",
        moves: "Sequence[int]" = (),
    ) -> None:
        # The state before the shuffle is all that a save needs to deal the same hands again.
        self._unshuffled = tuple(self._chance.state)
        pack = self._chance.shuffle(new_pack())
        size = hand_size(len(purses))
        hands = [pack[seat * size : seat * size + size] for seat in range(len(purses))]
        turn_up = pack[-1] if rules & TRUMP_HONOURS else None
        self.deal = Deal(hands, dealer, rules, turn_up, tray, purses)
        for card in moves:
            self.deal.lead(card)

    def _require_between_deals(self) -> None:
        if self.deal.winner is None or self.shares is not None:
            raise ValueError("the match is not between deals")

    def next_deal(self) -> None:
        """Pass the deal to the left."""
        self._require_between_deals()
        require("the deal's number", self.number + 1, 1, self.deals)
        self.number += 1
        deal = self.deal
        self._start(deal.rules, (deal.dealer + 1) % len(deal.purses), deal.purses, deal.tray)

    def finish(self) -> "list[Event]":
        """End the match after any deal, and share out what is left in the tray."""
        self._require_between_deals()
        deal = self.deal
        pack = self._chance.shuffle(new_pack())
        self.shares = share_out(deal.tray, deal.dealer, len(deal.purses), pack)
        return self.shares

    def purses(self) -> "list[int]":
        """Each seat's fiches now. A debt is negative."""
        purses = list(self.deal.purses)
        for _, seat, _, fiches in self.shares or ():
            purses[seat] += fiches
        return purses

    def tray(self) -> "list[int]":
        return list(self.deal.tray) if self.shares is None else [0] * 8

    def places(self) -> "list[int]":
        """Each seat's place, from 1. Equal purses share one."""
        scores = self.purses()
        if self.deals == 1 and self.deal.winner is not None:
            scores[self.deal.winner] = max(scores) + 1
        ranked = sorted(scores, reverse=True)
        return [1 + ranked.index(score) for score in scores]

    def save(self) -> bytes:
        deal = self.deal
        seats = len(deal.purses)
        finished = self.shares is not None
        fields = (_FORMAT, seats, deal.rules, self.deals, self.number, deal.dealer, finished)
        numbers = fields + (self.purse,) + self._unshuffled + deal.carried + deal.opening
        return struct.pack(_LAYOUT % seats, *numbers) + deal.moves

    @classmethod
    def restore(cls, data: bytes) -> "Self":
        """Rebuild a saved match by playing its leads again. Bad data raises ValueError."""
        if len(data) < 2 or data[0] != _FORMAT or len(data) < struct.calcsize(_LAYOUT % data[1]):
            raise ValueError("this is not a saved match")
        layout = _LAYOUT % data[1]
        numbers = struct.unpack_from(layout, data)
        _, seats, rules, deals, number, dealer, finished, purse = numbers[:8]
        match = cls(seats, 0, rules, deals, purse)
        require("the deal's number", number, 1, deals)
        require("the finished flag", finished, 0, 1)
        require("the fiches in all", sum(numbers[12:]), seats * purse, seats * purse)
        # No match fills the tray further, and more could not be saved after the next dressing.
        require("the fiches carried", sum(numbers[12:20]), 0, 15 * seats * (number - 1))
        require("the largest debt", max(0, -min(numbers[20:])), 0, 50 * number)
        match.number = number
        match._chance.state = list(numbers[8:12])
        moves = data[struct.calcsize(layout) :]
        match._start(rules, dealer, numbers[20:], numbers[12:20], moves)
        if finished:
            match.finish()
        return match
