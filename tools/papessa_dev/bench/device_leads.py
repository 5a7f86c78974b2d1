"""For the emulated Pico: how long a hard bot thinks."""

import gc
from time import ticks_diff, ticks_us  # type: ignore[attr-defined]

from popejoan.bots import choose_lead
from popejoan.chance import Chance
from popejoan.match import Match


def time_leads(seats: int, rules: int, seed: int) -> "list[int]":
    """Microseconds for each lead of one deal, making the seat's view included."""
    deal, chance = Match(seats, seed, rules).deal, Chance(seed)
    times = []
    gc.collect()
    while deal.leader is not None:
        start = ticks_us()
        card = choose_lead("hard", deal.view(deal.leader), chance)
        times.append(ticks_diff(ticks_us(), start))
        deal.lead(card)
    return times
