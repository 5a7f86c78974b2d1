"""What both looks say of cards and fiches: a suit's colour, and how things move."""

from popejoan.cards import suit_of

SUITS = 4
RED_SUITS = (0, 1)  # diamonds and hearts


def card_ink(card: int) -> str:
    """The role of a card's rank and suit, on its face."""
    return "red_suit" if suit_of(card) in RED_SUITS else "black_suit"


def counted_in(amounts: "list[int]", carried: "list[int]", progress: int) -> "list[int]":
    """The compartments fill in turn, so that a frame changes only one or two of them."""
    shown = []
    for compartment, was in enumerate(carried):
        percent = max(0, min(progress * len(carried) - compartment * 100, 100))
        shown.append(was + (amounts[compartment] - was) * percent // 100)
    return shown
