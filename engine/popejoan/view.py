"""What one seat may know. A view is a copy, with no path to a hidden card or to the shuffle."""

from popejoan.cards import is_king
from popejoan.stakes import claim, compartment_of, read_events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from popejoan.deal import Deal
    from popejoan.stakes import Event

# What View.cards says of each card.
UNKNOWN, LEADABLE, HELD, PLAYED, OUT_OF_PLAY = range(5)


class View:
    def __init__(self, deal: "Deal", seat: int) -> None:
        self.seat = seat
        self.rules = deal.rules
        self.dealer = deal.dealer
        self.turn_up = deal.turn_up
        self.honour_suit = deal.honour_suit
        self.sizes = list(deal.sizes)
        self.tray = list(deal.tray)
        self.purses = list(deal.purses)
        self.takers = list(deal.takers)
        self.log = list(deal.log)
        self.hand = deal.hand(seat)
        self.leads = deal.legal_leads() if seat == deal.leader else []
        self.cards = bytearray(deal.known)
        for card in self.hand:
            self.cards[card] = LEADABLE if card in self.leads else HELD

    @property
    def events(self) -> "list[Event]":
        return list(read_events(self.log))

    def sequence_top(self, card: int) -> int:
        """The last of this seat's own cards that follow card without a break."""
        while not is_king(card) and card + 1 in self.hand:
            card += 1
        return card

    def keeps_lead(self, card: int) -> bool:
        """Whether leading card is sure to stop on one of this seat's own."""
        top = self.sequence_top(card)
        return is_king(top) or self.cards[top + 1] >= PLAYED

    def must_be_led(self, card: int) -> bool:
        """Whether no run can ever reach card."""
        return card % 13 == 0 or self.cards[card - 1] >= PLAYED

    def sure_prizes(self, card: int) -> "list[int]":
        """The compartments that leading card is sure to win."""
        takers = list(self.takers)
        won = []
        for played in range(card, self.sequence_top(card) + 1):
            compartment = compartment_of(played, self.honour_suit)
            if compartment is not None:
                won += claim(takers, self.seat, compartment)
        return won
