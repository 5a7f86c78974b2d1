"""Cards as people write them: 10♦, where a program reads TD."""

import sys
from collections.abc import Iterable

from popejoan.cards import card_name, suit_of

SUIT_SIGNS = "♦♥♣♠"


def printable_suits() -> str:
    """A sign for each suit, or its letter where the output's encoding has no such signs."""
    try:
        SUIT_SIGNS.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return "DHCS"
    return SUIT_SIGNS


def card_text(card: int, suits: str) -> str:
    return card_name(card)[0].replace("T", "10") + suits[suit_of(card)]


def cards_text(cards: Iterable[int], suits: str) -> str:
    return " ".join(card_text(card, suits) for card in cards)
