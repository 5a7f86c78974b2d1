"""The pack. A card is suit * 13 + rank. `order.py` says which card follows which."""

from popejoan.checks import require

RANKS = 13
# The 8 of diamonds is never dealt, but it keeps its number.
PACK_SIZE = 52
ACE, JACK, QUEEN, KING = 0, 10, 11, 12
DIAMONDS = 0
MISSING_EIGHT = 7
POPE = 8

_RANK_LETTERS = "A23456789TJQK"
_SUIT_LETTERS = "DHCS"


def suit_of(card: int) -> int:
    return card // RANKS


def rank_of(card: int) -> int:
    return card % RANKS


def card_of(suit: int, rank: int) -> int:
    return suit * RANKS + rank


def require_card(card: int) -> None:
    require("a card", card, 0, PACK_SIZE - 1)


def card_name(card: int) -> str:
    """Write a card as rank then suit: "9D", "TS"."""
    require_card(card)
    return _RANK_LETTERS[rank_of(card)] + _SUIT_LETTERS[suit_of(card)]


def parse_card(name: str) -> int:
    """The inverse of card_name."""
    if isinstance(name, str) and len(name) == 2:
        rank, suit = _RANK_LETTERS.find(name[0]), _SUIT_LETTERS.find(name[1])
        if rank >= 0 and suit >= 0:
            return card_of(suit, rank)
    raise ValueError("%r is not a card" % (name,))


def new_pack() -> bytearray:
    """The 51 cards, in order."""
    return bytearray(range(MISSING_EIGHT)) + bytearray(range(MISSING_EIGHT + 1, PACK_SIZE))
