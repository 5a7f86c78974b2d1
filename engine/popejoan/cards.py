"""The pack. A card is suit * 13 + rank, so the card that follows it in a run is card + 1."""

MISSING_EIGHT = 7
POPE = 8

_RANKS = "A23456789TJQK"
_SUITS = "DHCS"


def card_name(card: int) -> str:
    """Write a card as rank then suit: "9D", "TS"."""
    return _RANKS[card % 13] + _SUITS[card // 13]


def parse_card(name: str) -> int:
    """The inverse of card_name."""
    if len(name) != 2 or name[0] not in _RANKS or name[1] not in _SUITS:
        raise ValueError("%r is not a card" % name)
    return _SUITS.index(name[1]) * 13 + _RANKS.index(name[0])


def is_king(card: int) -> bool:
    return card % 13 == 12


def new_pack() -> bytearray:
    """The 51 cards, in order."""
    return bytearray(range(MISSING_EIGHT)) + bytearray(range(MISSING_EIGHT + 1, 52))
