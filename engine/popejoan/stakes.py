"""The money of one deal: dressing, prizes and penalties. It needs no cards, only who won what."""

from popejoan.cards import DIAMONDS
from popejoan.checks import count_of, require, require_whole
from popejoan.events import Event
from popejoan.rules import (
    DEALER_DRESSES,
    EVERY_RULE,
    FEWEST_SEATS,
    GAME_ONLY,
    MOST_SEATS,
    SHARED_DRESSING,
    TURNED_POPE_WINS,
    hand_size,
)
from popejoan.tray import COMPARTMENTS, DRESSING, GAME, PAIRS, POPE, QUEEN, claim, compartment_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

__all__ = ["COMPARTMENTS", "Stakes", "share_out"]  # COMPARTMENTS is public under this name


class Stakes:
    """The purses, the tray and the log of one deal.

    It is the base class of `Deal`, which holds the cards, and of `Tally`, which is told what
    happened to real ones.
    """

    turn_up: "int | None" = None
    honour_suit = DIAMONDS
    won_by_turn_up = False

    def __init__(
        self, rules: int, dealer: int, purses: "Sequence[int]", tray: "Sequence[int]"
    ) -> None:
        """Dress the tray."""
        seats = count_of("the purses", purses)
        require("rules", rules, 0, EVERY_RULE)
        require("seats", seats, FEWEST_SEATS, MOST_SEATS)
        require("the dealer", dealer, 0, seats - 1)
        compartments = count_of("the tray", tray)
        self.opening = tuple(purses)  # the purses before the dressing
        self.carried = tuple(tray)  # what earlier deals left in the tray
        for amount in self.opening + self.carried:
            require_whole("an amount of fiches", amount)
        if compartments != len(COMPARTMENTS) or min(tray) < 0:
            raise ValueError("a tray is eight amounts, each 0 or more")
        self.rules = rules
        self.dealer = dealer
        self.purses = list(purses)
        self.sizes = [hand_size(seats, rules)] * seats
        self.takers: list[int | None] = [None] * compartments
        self.winner: int | None = None
        self.log: list[Event] = []
        self.moves = bytearray()  # the leads or answers, from which a save replays the deal
        self.tray = list(tray)
        self._dress_the_tray()

    def _dress_the_tray(self) -> None:
        seats, dressing = len(self.purses), sum(DRESSING)
        dealer_pays = others_pay = dressing
        dressings = seats
        if self.rules & SHARED_DRESSING:
            others_pay = (dressing + seats) // (seats + 1)  # one share, rounded up
            dealer_pays, dressings = 2 * others_pay, 1
        elif self.rules & DEALER_DRESSES:
            others_pay, dressings = 0, 1
        for seat in range(seats):
            paid = dealer_pays if seat == self.dealer else others_pay
            if paid:
                self._record("dressing", seat, 0, -paid)
        for compartment, fiches in enumerate(DRESSING):
            self.tray[compartment] += dressings * fiches
        # Shares are rounded up, and whatever that adds goes to Game.
        self.tray[GAME] += -sum(self.net()) - dressings * dressing

    @property
    def events(self) -> "list[Event]":
        """All that has happened so far, in a list that the caller may keep or change."""
        return list(self.log)

    def net(self) -> "list[int]":
        """Each seat's gain in this deal so far, dressing included."""
        return [now - before for now, before in zip(self.purses, self.opening)]

    def _record(self, kind: str, seat: int, subject: int, fiches: int) -> None:
        self.purses[seat] += fiches
        self.log.append(Event(kind, seat, subject, fiches))

    def _pay_from_tray(self, kind: str, seat: int, compartment: int) -> None:
        """Move all the fiches in a compartment to a seat's purse, and log it."""
        self._record(kind, seat, compartment, self.tray[compartment])
        self.tray[compartment] = 0

    def _pay_for_turn_up(self, compartment: int) -> None:
        """Pay the dealer for a turned-up paying card. A turned-up Pope may also win the deal."""
        self._pay_from_tray("prize", self.dealer, compartment)
        if compartment == POPE and self.rules & TURNED_POPE_WINS:
            self.won_by_turn_up = True
            self._settle_the_bill(self.dealer, None)

    def _award_prizes(self, seat: int, compartment: int) -> None:
        """Pay a seat for a paying card, and for Matrimony or Intrigue if it completes the pair."""
        for won in claim(self.takers, seat, compartment):
            self._pay_from_tray("prize", seat, won)

    def _settle_the_bill(self, winner: int, pope_holder: "int | None") -> None:
        """Pay the winner from the tray, and a fiche for each card that the others still hold."""
        self.winner = winner
        for compartment, amount in enumerate(self.tray):
            if amount and (compartment == GAME or not self.rules & GAME_ONLY):
                self._pay_from_tray("sweep", winner, compartment)
        paid = 0
        for seat, size in enumerate(self.sizes):
            if seat == pope_holder:
                self._record("excused", seat, 0, 0)
            elif seat != winner:
                self._record("penalty", seat, size, -size)
                paid += size
        self._record("collect", winner, 0, paid)


def share_out(tray: "Sequence[int]", dealer: int, seats: int, pack: bytearray) -> "list[Event]":
    """Share out what is left in the tray at the end of a match, by dealing this pack face up."""
    dealt = []
    for position, card in enumerate(pack):
        compartment = compartment_of(card, DIAMONDS)
        if compartment is not None:
            dealt.append((compartment, (dealer + 1 + position) % seats))
    return share_among(tray, dealt)


def share_among(tray: "Sequence[int]", dealt: "list[tuple[int, int]]") -> "list[Event]":
    """The shares, given each paying card's compartment and the seat that it was dealt to."""
    shares = [Event("share", seat, compartment, tray[compartment]) for compartment, seat in dealt]
    holders = dict(dealt)
    for pair, partner in PAIRS:
        half = 0 if holders[partner] == holders[QUEEN] else tray[pair] // 2
        shares.append(Event("share", holders[QUEEN], pair, tray[pair] - half))
        shares.append(Event("share", holders[partner], pair, half))
    return [share for share in shares if share.fiches]
