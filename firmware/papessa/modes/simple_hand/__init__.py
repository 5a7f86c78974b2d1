"""A simple hand for a child or a grandparent: a few large cards at a time, with the hint shown."""

from papessa.modes.simple_hand.choosing import (
    choose_hand,
    is_off,
    is_on,
    keep_with_name,
    screen_for,
)
from papessa.ui.entries import AFTER_NAMING, HAND, SEAT_MENU, Entry

SIMPLE_HAND = (
    Entry(SEAT_MENU, "simple_hand", choose_hand, is_off),
    Entry(SEAT_MENU, "simple_hand_on", choose_hand, is_on),
    Entry(AFTER_NAMING, "", keep_with_name),
    Entry(HAND, "", screen_for),
)
