"""The order of the cards in a suit. Runs, hands and "lowest" all follow it.

A card's number never changes, but its place does: the Ace comes first or last, as the rules say.
"""

from popejoan.cards import PACK_SIZE, RANKS, card_of, suit_of
from popejoan.rules import ACE_HIGH


def lowest_rank(rules: int) -> int:
    """The rank that begins each suit: the Ace (0), or the Two (1) when the Ace is high."""
    return 1 if rules & ACE_HIGH else 0


def place_in_suit(card: int, rules: int) -> int:
    """A card's place, from 0 for the lowest of its suit to 12 for the highest."""
    return (card - lowest_rank(rules)) % RANKS


def card_at(suit: int, place: int, rules: int) -> int:
    """The inverse of place_in_suit."""
    return card_of(suit, (place + lowest_rank(rules)) % RANKS)


def card_after(card: int, rules: int) -> "int | None":
    """The card that follows this one in a run, or None after the highest of the suit."""
    place = place_in_suit(card, rules) + 1
    return card_at(suit_of(card), place, rules) if place < RANKS else None


def card_before(card: int, rules: int) -> "int | None":
    """The card that this one follows in a run, or None before the lowest of the suit."""
    place = place_in_suit(card, rules)
    return card_at(suit_of(card), place - 1, rules) if place else None


def pack_in_order(rules: int) -> "list[int]":
    """All 52 cards, suit by suit, with each suit from its lowest card to its highest."""
    lowest = lowest_rank(rules)  # this is card_at for every place, without 52 calls
    return [card - card % RANKS + (card + lowest) % RANKS for card in range(PACK_SIZE)]
