"""The three bots, written for table.py's simulator. They use the engine's own features."""

import ast
import inspect

import numpy as np

from papessa_dev.fitting.compiling import Array, Record, compilable
from papessa_dev.fitting.table import (
    HEEL,
    PAYING_CARDS,
    PRIZE_OF,
    TRAY_SIZE,
    ends_suit,
    position_of,
)
from popejoan.bots import SUMMED, UNITS, Lead, describe_lead, describe_table, flag
from popejoan.cards import PACK_SIZE, RANKS, suit_of
from popejoan.rules import DEALER_SEES_HEEL, FEWEST_SEATS, LOWEST_LEAD, SMALL_HEEL, hand_size
from popejoan.tray import PAIRS, QUEEN
from popejoan.view import HELD, LEADABLE, OUT_OF_PLAY, PLAYED, UNKNOWN

for _function in (describe_lead, describe_table, flag):
    compilable(_function)

EASY, MEDIUM, HARD = range(3)
MOST_LEADS = hand_size(FEWEST_SEATS, SMALL_HEEL)

# describe_table returns a tuple of its own variables, whose names cost a board no heap.
_RETURN = ast.parse(inspect.getsource(describe_table)).body[0].body[-1]  # type: ignore[attr-defined]
TABLE_NAMES = [variable.id for variable in _RETURN.value.elts]
LEAD_FEATURES = len(Lead._fields)
SHARED_FEATURES = len(TABLE_NAMES) + SUMMED

# What the network is shown at one lead. `results` is filled in only for fitting.
POSITION = np.dtype(
    [
        ("count", "i4"),
        ("results", "f4", MOST_LEADS),
        ("shared", "i2", SHARED_FEATURES),
        ("features", "i2", (MOST_LEADS + 1, LEAD_FEATURES)),
    ],
    align=True,
)

# Working room, so that playing allocates nothing.
MIND = np.dtype(
    [
        ("cards", "i4", PACK_SIZE),
        ("prizes", "i8", PACK_SIZE),
        ("leads", "i4", MOST_LEADS),
        ("takers", "i4", TRAY_SIZE),
        ("sums", "i4", SUMMED),
        ("start", "f4", UNITS),
        ("totals", "f4", (MOST_LEADS, UNITS)),
        ("scores", "i4", MOST_LEADS),
    ]
)


@compilable
def choose(
    level: int, table: Record, mind: Record, position: Record, weights: Array, luck: int
) -> int:
    """The leader's card. A fixed luck makes `easy` play alike in rollouts that are compared."""
    count = _look(table, mind)
    position["count"] = count
    choice = 0
    if level == EASY:
        scrambled = luck * (7 * table["sizes"][table["leader"]] + 13) // 16  # anew at each lead
        choice = scrambled % count
    elif level == MEDIUM:
        choice = _textbook_choice(mind, count, table["pope"])
    elif count > 1:
        _describe(table, mind, position)
        score(position, mind, weights)
        choice = int(np.argmax(mind["scores"][:count]))
    return int(mind["leads"][choice])


@compilable
def score(position: Record, mind: Record, weights: Array) -> None:
    """Fill in mind's totals and scores. Whole weights give the engine's scores exactly."""
    start = mind["start"]
    start[:] = 0
    for row in range(SHARED_FEATURES):
        feature = np.float32(position["shared"][row])
        for unit in range(UNITS):
            start[unit] += feature * weights[row, unit]
    totals = mind["totals"]
    for choice in range(position["count"]):
        for unit in range(UNITS):
            total = start[unit]
            for row in range(LEAD_FEATURES):
                feature = np.float32(position["features"][choice, row])
                total += feature * weights[SHARED_FEATURES + row, unit]
            totals[choice, unit] = total
        points = 0
        for unit in range(UNITS):
            points = max(int(totals[choice, unit]), 0) - points
        mind["scores"][choice] = points


@compilable
def _look(table: Record, mind: Record) -> int:
    """Fill in the leader's cards and leads, as a View has them, and count the leads."""
    cards, leads = mind["cards"], mind["leads"]
    lowest_only = table["rules"] & LOWEST_LEAD
    sees_heel = table["rules"] & DEALER_SEES_HEEL and table["leader"] == table["seats"] - 1
    count = 0
    for card in range(PACK_SIZE):
        if sees_heel and table["holders"][card] == HEEL:
            cards[card] = OUT_OF_PLAY
        elif table["holders"][card] != table["leader"]:
            cards[card] = table["known"][card]
        elif lowest_only and count and suit_of(leads[count - 1]) == suit_of(card):
            cards[card] = HELD
        else:
            cards[card] = LEADABLE
            leads[count] = card
            count += 1
    return count


@compilable
def _is_mine(state: int) -> bool:
    return UNKNOWN < state < PLAYED


@compilable
def _textbook_choice(mind: Record, count: int, pope: int) -> int:
    cards, leads = mind["cards"], mind["leads"]
    for choice in range(count):
        card = leads[choice]
        if card % RANKS == 0 or not _is_mine(cards[card - 1]):
            top = card
            while not ends_suit(top) and _is_mine(cards[top + 1]):
                top += 1
            if ends_suit(top) or cards[top + 1] >= PLAYED:
                return choice
    best = longest = 0
    for choice in range(count):
        card = leads[choice]
        if card == pope:
            return choice
        # Counting from each lead upwards favours a suit's lowest card.
        length = 0
        for above in range(card, (suit_of(card) + 1) * RANKS):
            if _is_mine(cards[above]):
                length += 1
        if length > longest:
            best, longest = choice, length
    return best


@compilable
def _count_rivals(table: Record) -> tuple[int, int, int]:
    """The cards that they hold, how many hold only one, and their shortest hand."""
    held = singles = 0
    fewest = MOST_LEADS
    for seat in range(table["seats"]):
        if seat != table["leader"]:
            size = int(table["sizes"][seat])
            held += size
            if size == 1:
                singles += 1
            fewest = min(fewest, size)
    return held, singles, fewest


@compilable
def _describe(table: Record, mind: Record, position: Record) -> None:
    held, singles, fewest = _count_rivals(table)
    cards, prizes, sums = mind["cards"], mind["prizes"], mind["sums"]
    pope, unseen = table["pope"], 0
    for card in range(PACK_SIZE):
        if cards[card] == UNKNOWN:
            unseen += 1
    _price(table, mind, table["tray"].sum() + held + table["sizes"][table["leader"]])

    sums[:] = 0
    choice = open_ends = unsure = 0
    for card in range(PACK_SIZE):
        if _is_mine(cards[card]):
            lead = describe_lead(card, pope, cards, prizes, held, unseen, singles)
            for index in range(LEAD_FEATURES):
                position["features"][choice, index] = lead[index]
            if lead.bottom:
                for index in range(SUMMED):
                    sums[index] += lead[index] // 4
                open_ends += lead.open_ended > 0
                unsure += lead.loses_lead > 0
            if cards[card] == LEADABLE:
                choice += 1
    rivals = table["seats"] - 1
    shared = describe_table(
        table["rules"], pope, cards, prizes, held, unseen, open_ends, unsure, rivals, fewest
    )
    for index in range(SHARED_FEATURES):
        position["shared"][index] = (
            shared[index] if index < len(shared) else sums[index - len(shared)]
        )


@compilable
def _price(table: Record, mind: Record, stake: int) -> None:
    takers = mind["takers"]
    for compartment in range(TRAY_SIZE):
        takers[compartment] = table["takers"][compartment]
    mind["prizes"][:] = 0
    for card in PAYING_CARDS[table["honour_suit"]]:
        position = position_of(card, table["rules"])
        if mind["cards"][position] < PLAYED:
            compartment = PRIZE_OF[table["honour_suit"], card]
            taker = table["leader"] if _is_mine(mind["cards"][position]) else table["seats"]
            takers[compartment] = taker
            fiches = table["tray"][compartment]
            for pair, partner in PAIRS:
                if compartment in (QUEEN, partner) and takers[QUEEN] == takers[partner]:
                    fiches += table["tray"][pair]
            mind["prizes"][position] = 192 * fiches // stake
