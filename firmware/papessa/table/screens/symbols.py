"""The symbols and colours of cards and fiches, which are the same in both looks."""

from popejoan.cards import RANKS, rank_of, suit_of
from popejoan.order import lowest_rank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

SUITS = 4
RED_SUITS = (0, 1)  # diamonds and hearts
RED_FICHE, GREEN_FICHE = range(2)  # the frames of "fiche"; a red one is worth two
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_SIGNS = ("♦", "♥", "♣", "♠")


def short_cards(cards: "Iterable[int]") -> str:
    """Cards as their indices show them in any language: "10♦ J♦"."""
    return " ".join([_RANKS[rank_of(card)] + SUIT_SIGNS[suit_of(card)] for card in cards])


def suit_in_order(states: bytes, suit: int, rules: int) -> bytes:
    """From the state of every card, those of one suit from its lowest card to its highest."""
    row, lowest = states[suit * RANKS : (suit + 1) * RANKS], lowest_rank(rules)
    return row[lowest:] + row[:lowest]


def card_ink(card: int) -> str:
    """The role of a card's rank and suit, on its face."""
    return "red_suit" if suit_of(card) in RED_SUITS else "black_suit"
