"""The rules of a deal again, on one flat record that is quick to copy and play out.

The dealer is always the last seat. Here a card is known by its position in the order of play, as
it is to the bot's features, so the card after it is always the next number. A test holds this
simulator to the engine, lead by lead.
"""

import numpy as np

from papessa_dev.fitting.compiling import Array, Record, compilable
from popejoan import tray
from popejoan.cards import MISSING_EIGHT, PACK_SIZE, POPE, RANKS, card_of, suit_of
from popejoan.order import card_at, lowest_rank, place_in_suit
from popejoan.rules import (
    DEALER_DRESSES,
    GAME_ONLY,
    MOST_SEATS,
    SHARED_DRESSING,
    TRUMP_HONOURS,
    TURNED_POPE_WINS,
    hand_size,
)
from popejoan.tray import DRESSING, GAME, PAIRS, QUEEN
from popejoan.view import OUT_OF_PLAY, PLAYED, UNKNOWN

for _function in (card_at, card_of, hand_size, lowest_rank, place_in_suit, suit_of):
    compilable(_function)

NOBODY = -1
HEEL = 255
TRAY_SIZE = len(tray.COMPARTMENTS)
_STAKE = sum(DRESSING)
_NO_PRIZE = -1


def _prize_of(card: int, honour_suit: int) -> int:
    compartment = tray.compartment_of(card, honour_suit)
    return _NO_PRIZE if compartment is None else compartment


# By honour suit: the compartment that each card takes, and the paying cards in order.
PRIZE_OF = np.array(
    [[_prize_of(card, suit) for card in range(PACK_SIZE)] for suit in range(PACK_SIZE // RANKS)]
)
PAYING_CARDS = np.array([np.flatnonzero(prizes != _NO_PRIZE) for prizes in PRIZE_OF])

TABLE = np.dtype(
    [
        ("holders", "i4", PACK_SIZE),
        ("known", "i4", PACK_SIZE),
        ("sizes", "i4", MOST_SEATS),
        ("net", "i4", MOST_SEATS),
        ("tray", "i4", TRAY_SIZE),
        ("takers", "i4", TRAY_SIZE),
        ("seats", "i4"),
        ("rules", "i4"),
        ("honour_suit", "i4"),
        ("leader", "i4"),
        ("pope", "i4"),
    ]
)


@compilable
def position_of(card: int, rules: int) -> int:
    return suit_of(card) * RANKS + place_in_suit(card, rules)


@compilable
def card_in(position: int, rules: int) -> int:
    return card_at(position // RANKS, position % RANKS, rules)


@compilable
def ends_suit(position: int) -> bool:
    return position % RANKS == RANKS - 1


@compilable
def deal(table: Record, pack: Array, seats: int, rules: int, dressings: Array) -> None:
    """Deal from the top of the pack.

    `dressings` says how many times each compartment has been dressed, including for this deal.
    """
    size, dealer = hand_size(seats, rules), seats - 1
    table["seats"], table["rules"], table["honour_suit"], table["leader"] = seats, rules, 0, 0
    table["takers"][:] = NOBODY
    table["holders"][:] = HEEL
    table["known"][:] = UNKNOWN
    table["known"][position_of(MISSING_EIGHT, rules)] = OUT_OF_PLAY
    table["pope"] = position_of(POPE, rules)
    table["sizes"][:seats] = size
    for index in range(size * seats):
        table["holders"][position_of(pack[index], rules)] = index // size
    _dress(table, dressings)
    if rules & TRUMP_HONOURS:
        turn_up = pack[-1]
        table["honour_suit"] = suit_of(turn_up)
        table["known"][position_of(turn_up, rules)] = OUT_OF_PLAY
        compartment = PRIZE_OF[table["honour_suit"], turn_up]
        if compartment != _NO_PRIZE:
            _take(table, dealer, compartment)
        if turn_up == POPE and rules & TURNED_POPE_WINS:
            _settle(table, dealer)


@compilable
def _dress(table: Record, dressings: Array) -> None:
    seats, rules = table["seats"], table["rules"]
    dealer_pays = others_pay = _STAKE
    if rules & SHARED_DRESSING:
        others_pay = (_STAKE + seats) // (seats + 1)
        dealer_pays = 2 * others_pay
    elif rules & DEALER_DRESSES:
        others_pay = 0
    table["net"][:seats] = -others_pay
    table["net"][seats - 1] = -dealer_pays
    payers = 1 if rules & (DEALER_DRESSES | SHARED_DRESSING) else seats
    for compartment in range(TRAY_SIZE):
        table["tray"][compartment] = DRESSING[compartment] * payers * dressings[compartment]
    table["tray"][GAME] += dealer_pays + others_pay * (seats - 1) - _STAKE * payers


@compilable
def lead(table: Record, card: int) -> None:
    """Play one run. Afterwards the leader is NOBODY if the deal is over."""
    while True:
        seat = table["holders"][card]
        table["holders"][card] = NOBODY
        table["known"][card] = PLAYED
        table["sizes"][seat] -= 1
        table["leader"] = seat
        compartment = PRIZE_OF[table["honour_suit"], card_in(card, table["rules"])]
        if compartment != _NO_PRIZE:
            _reward(table, seat, compartment)
        if not table["sizes"][seat]:
            _settle(table, seat)
            return
        if ends_suit(card) or table["known"][card + 1] >= PLAYED:
            return
        card += 1
        if table["holders"][card] == HEEL:
            table["known"][card] = OUT_OF_PLAY
            return


@compilable
def _take(table: Record, seat: int, compartment: int) -> None:
    table["net"][seat] += table["tray"][compartment]
    table["tray"][compartment] = 0


@compilable
def _reward(table: Record, seat: int, compartment: int) -> None:
    takers = table["takers"]
    takers[compartment] = seat
    _take(table, seat, compartment)
    for pair, partner in PAIRS:
        if takers[QUEEN] == takers[partner] == seat:
            _take(table, seat, pair)


@compilable
def _settle(table: Record, winner: int) -> None:
    table["leader"] = NOBODY
    for compartment in range(GAME if table["rules"] & GAME_ONLY else 0, TRAY_SIZE):
        _take(table, winner, compartment)
    for seat in range(table["seats"]):
        if seat != table["holders"][table["pope"]]:
            table["net"][seat] -= table["sizes"][seat]
            table["net"][winner] += table["sizes"][seat]
