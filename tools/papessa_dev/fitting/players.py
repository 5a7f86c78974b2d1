"""The three levels again, for the flat table. The features are the engine's own functions."""

import numpy as np

from papessa_dev.fitting.compiling import Array, Record, compilable
from papessa_dev.fitting.table import INTRIGUE, JACK, KING, MATRIMONY, QUEEN, compartment_of
from popejoan.bots import SUMMED, UNITS, describe_lead, describe_table
from popejoan.cards import POPE
from popejoan.rules import LOWEST_LEAD
from popejoan.view import HELD, LEADABLE, PLAYED, UNKNOWN

compilable(describe_lead)
compilable(describe_table)

EASY, MEDIUM, HARD = range(3)
MOST_LEADS = 17
_BLANK = bytearray(52)
LEAD_FEATURES = len(describe_lead(0, _BLANK, _BLANK, (1, 52, 0)))
SHARED_FEATURES = len(describe_table(0, _BLANK, _BLANK, (1, 52, 0), _BLANK, 1, 1)) + SUMMED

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
        ("cards", "i4", 52),
        ("prizes", "i8", 52),
        ("leads", "i4", MOST_LEADS),
        ("takers", "i4", 8),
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
        choice = (luck * (7 * table["sizes"][table["leader"]] + 13) >> 4) % count
    elif level == MEDIUM:
        choice = _textbook_choice(mind, count)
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
    count = 0
    for card in range(52):
        if table["holders"][card] != table["leader"]:
            cards[card] = table["known"][card]
        elif table["rules"] & LOWEST_LEAD and count and leads[count - 1] // 13 == card // 13:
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
def _textbook_choice(mind: Record, count: int) -> int:
    cards, leads = mind["cards"], mind["leads"]
    for choice in range(count):
        card = leads[choice]
        if card % 13 == 0 or not _is_mine(cards[card - 1]):
            after = card + 1
            while after % 13 and _is_mine(cards[after]):
                after += 1
            if after % 13 == 0 or cards[after] >= PLAYED:
                return choice
    best = longest = 0
    for choice in range(count):
        card = leads[choice]
        if card == POPE:
            return choice
        # Counting from each lead upwards favours a suit's lowest card.
        length = 0
        for above in range(card, card - card % 13 + 13):
            length += _is_mine(cards[above])
        if length > longest:
            best, longest = choice, length
    return best


@compilable
def _describe(table: Record, mind: Record, position: Record) -> None:
    held = singles = 0
    fewest = MOST_LEADS
    for seat in range(table["seats"]):
        if seat != table["leader"]:
            size = int(table["sizes"][seat])
            held += size
            singles += size == 1
            fewest = min(fewest, size)
    cards, prizes, sums = mind["cards"], mind["prizes"], mind["sums"]
    unknown = 0
    for card in range(52):
        unknown += cards[card] == UNKNOWN
    counts = held, unknown, singles
    _price(table, mind, table["tray"].sum() + held + table["sizes"][table["leader"]])

    sums[:] = 0
    choice = 0
    for card in range(52):
        if _is_mine(cards[card]):
            features = describe_lead(card, cards, prizes, counts)
            for index in range(LEAD_FEATURES):
                position["features"][choice, index] = features[index]
            for index in range(SUMMED if features[0] else 0):
                sums[index] += features[index] >> 2
            choice += cards[card] == LEADABLE
    shared = describe_table(
        table["rules"], cards, prizes, counts, sums, table["seats"] - 1, fewest
    )
    for index in range(SHARED_FEATURES):
        position["shared"][index] = (
            shared[index] if index < len(shared) else sums[index - len(shared)]
        )


@compilable
def _price(table: Record, mind: Record, stake: int) -> None:
    takers, ace = mind["takers"], 13 * int(table["honour_suit"])
    for compartment in range(8):
        takers[compartment] = table["takers"][compartment]
    mind["prizes"][:] = 0
    for card in (POPE, ace, ace + 10, ace + 11, ace + 12):
        if mind["cards"][card] < PLAYED:
            compartment = compartment_of(card, table["honour_suit"])
            taker = table["leader"] if _is_mine(mind["cards"][card]) else table["seats"]
            takers[compartment] = taker
            fiches = table["tray"][compartment]
            for pair, partner in ((MATRIMONY, KING), (INTRIGUE, JACK)):
                if compartment in (QUEEN, partner) and takers[QUEEN] == takers[partner]:
                    fiches += table["tray"][pair]
            mind["prizes"][card] = 192 * fiches // stake
