"""The rules of a deal again, on one flat record that is quick to copy and play out.

The dealer is always the last seat. A test holds this to the engine, lead by lead.
"""

import numpy as np

from papessa_dev.fitting.compiling import Array, Record, compilable
from popejoan.cards import MISSING_EIGHT, POPE
from popejoan.rules import DEALER_DRESSES, GAME_ONLY, TRUMP_HONOURS
from popejoan.view import OUT_OF_PLAY, PLAYED, UNKNOWN

NOBODY = -1
HEEL = 255
MATRIMONY, INTRIGUE, ACE, KING, QUEEN, JACK, GAME = range(1, 8)
_DRESSING = (6, 2, 2, 1, 1, 1, 1, 1)

TABLE = np.dtype(
    [
        ("holders", "i4", 52),
        ("known", "i4", 52),
        ("sizes", "i4", 24),
        ("net", "i4", 24),
        ("tray", "i4", 8),
        ("takers", "i4", 8),
        ("seats", "i4"),
        ("rules", "i4"),
        ("honour_suit", "i4"),
        ("leader", "i4"),
    ]
)


@compilable
def deal(table: Record, pack: Array, seats: int, rules: int, dressings: Array) -> None:
    """Deal from the top of pack. dressings is how many each compartment holds, this one's too."""
    size = 51 // (seats + 1)
    table["seats"], table["rules"], table["honour_suit"], table["leader"] = seats, rules, 0, 0
    table["takers"][:] = NOBODY
    table["holders"][:] = HEEL
    table["known"][:] = UNKNOWN
    table["known"][MISSING_EIGHT] = OUT_OF_PLAY
    for position in range(size * seats):
        table["holders"][pack[position]] = position // size
    payers = 1 if rules & DEALER_DRESSES else seats
    for seat in range(seats):
        table["sizes"][seat] = size
        table["net"][seat] = -15 if seat >= seats - payers else 0
    for compartment in range(8):
        table["tray"][compartment] = _DRESSING[compartment] * payers * dressings[compartment]
    if rules & TRUMP_HONOURS:
        turn_up = pack[-1]
        table["honour_suit"] = turn_up // 13
        table["known"][turn_up] = OUT_OF_PLAY
        compartment = compartment_of(turn_up, table["honour_suit"])
        if compartment >= 0:
            _take(table, seats - 1, compartment)


@compilable
def lead(table: Record, card: int) -> None:
    """Play one run. Afterwards the leader is NOBODY if the deal is over."""
    while True:
        seat = table["holders"][card]
        table["holders"][card] = NOBODY
        table["known"][card] = PLAYED
        table["sizes"][seat] -= 1
        table["leader"] = seat
        compartment = compartment_of(card, table["honour_suit"])
        if compartment >= 0:
            _reward(table, seat, compartment)
        if not table["sizes"][seat]:
            _settle(table, seat)
            return
        card += 1
        if card % 13 == 0 or table["known"][card] >= PLAYED:
            return
        if table["holders"][card] == HEEL:
            table["known"][card] = OUT_OF_PLAY
            return


@compilable
def compartment_of(card: int, honour_suit: int) -> int:
    """The compartment that this card takes by itself, or -1."""
    rank = card - 13 * honour_suit
    if card == POPE:
        return 0
    if rank == 0:
        return ACE
    return JACK + 10 - rank if 10 <= rank <= 12 else -1


@compilable
def _take(table: Record, seat: int, compartment: int) -> None:
    table["net"][seat] += table["tray"][compartment]
    table["tray"][compartment] = 0


@compilable
def _reward(table: Record, seat: int, compartment: int) -> None:
    takers = table["takers"]
    takers[compartment] = seat
    _take(table, seat, compartment)
    for pair, partner in ((MATRIMONY, KING), (INTRIGUE, JACK)):
        if takers[QUEEN] == takers[partner] == seat:
            _take(table, seat, pair)


@compilable
def _settle(table: Record, winner: int) -> None:
    table["leader"] = NOBODY
    for compartment in range(GAME if table["rules"] & GAME_ONLY else 0, 8):
        _take(table, winner, compartment)
    for seat in range(table["seats"]):
        if seat != table["holders"][POPE]:
            table["net"][seat] -= table["sizes"][seat]
            table["net"][winner] += table["sizes"][seat]
