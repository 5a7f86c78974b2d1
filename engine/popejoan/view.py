"""What one seat may know. A view is a copy, with no path to a hidden card or to the shuffle."""

from popejoan.order import card_after, card_before
from popejoan.tray import claim, compartment_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from popejoan.stakes import Stakes

# What View.cards says of each card.
UNKNOWN, LEADABLE, HELD, PLAYED, OUT_OF_PLAY = range(5)


class View:
    def __init__(
        self, stakes: "Stakes", known: bytearray, seat: int, hand: "list[int]", leads: "list[int]"
    ) -> None:
        """`known` is the state of each card as the whole table knows it."""
        self.seat = seat
        self.hand = hand
        self.leads = leads
        self.rules = stakes.rules
        self.dealer = stakes.dealer
        self.turn_up = stakes.turn_up
        self.honour_suit = stakes.honour_suit
        self.sizes = list(stakes.sizes)
        self.tray = list(stakes.tray)
        self.purses = list(stakes.purses)
        self.takers = list(stakes.takers)
        self.events = stakes.events
        self.cards = bytearray(known)
        for card in hand:
            self.cards[card] = LEADABLE if card in leads else HELD

    def card_after(self, card: int) -> "int | None":
        """The card that follows this one in a run, or None after the highest of the suit."""
        return card_after(card, self.rules)

    def card_before(self, card: int) -> "int | None":
        """The card that this one follows in a run, or None before the lowest of the suit."""
        return card_before(card, self.rules)

    def is_gone(self, card: "int | None") -> bool:
        """Whether this seat knows that nobody holds the card. Nobody holds None."""
        return card is None or self.cards[card] in (PLAYED, OUT_OF_PLAY)

    def is_stop(self, card: int) -> bool:
        """Whether this seat knows that nothing can follow the card."""
        return self.is_gone(self.card_after(card))

    def must_be_led(self, card: int) -> bool:
        """Whether this seat knows that no run can reach the card."""
        return self.is_gone(self.card_before(card))

    def sequence_from(self, card: int) -> "list[int]":
        """The card, and those of this seat's cards that follow it without a break."""
        sequence = [card]
        following = self.card_after(card)
        while following is not None and following in self.hand:
            sequence.append(following)
            following = self.card_after(following)
        return sequence

    def sequences(self) -> "list[list[int]]":
        """The hand, split into unbroken stretches of one suit. A single card counts as one."""
        lowest = [card for card in self.hand if self.card_before(card) not in self.hand]
        return [self.sequence_from(card) for card in lowest]

    def sequence_top(self, card: int) -> int:
        """The last of this seat's own cards that follow the card without a break."""
        return self.sequence_from(card)[-1]

    def keeps_lead(self, card: int) -> bool:
        """Whether a run that starts with this card is sure to stop on one of this seat's cards."""
        return self.is_stop(self.sequence_top(card))

    def sure_prizes(self, card: int) -> "list[int]":
        """The compartments that leading card is sure to win."""
        takers = list(self.takers)
        won = []
        for played in self.sequence_from(card):
            compartment = compartment_of(played, self.honour_suit)
            if compartment is not None:
                won += claim(takers, self.seat, compartment)
        return won
