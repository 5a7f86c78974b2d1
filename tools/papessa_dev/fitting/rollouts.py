"""Positions to learn from: at each of the bot's leads, every legal card is played to the end.

All the leads of a position meet the same hidden cards, so most of the luck cancels.
"""

import numpy as np

from papessa_dev.fitting.compiling import Array, Record, compilable, compiled
from papessa_dev.fitting.players import HARD, MEDIUM, MIND, POSITION, choose
from papessa_dev.fitting.table import NOBODY, TABLE, TRAY_SIZE, deal, lead
from popejoan.cards import new_pack
from popejoan.rules import CLASSIC, EVERY_RULE, GAME_ONLY, MOST_SEATS, PRESETS
from popejoan.tray import GAME, INTRIGUE, MATRIMONY

_PACK = np.array(list(new_pack()))

# A deal at a large table has few real choices, so such tables are dealt more often.
_SEATS = np.repeat([2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16], [2, 3, 4, 3, 5, 3, 8, 1, 1, 1, 1])
_PRESETS = np.array([CLASSIC] * 11 + [rules for _, rules in PRESETS])  # 12 of 16 are classic
_HOUSE_RULES = 0.2  # the share of tables whose settings are all drawn at random
_TEXTBOOK_TABLES = 0.6  # the rest are half `hard` in every seat, half a level drawn for each
_STRAY_LEADS = 0.05  # so that it also learns positions that it would not have led into


@compilable
def below(limit: int) -> int:
    return int(np.random.random() * limit)


@compiled
def gather(positions: Array, weights: Array, seed: int) -> None:
    """Fill positions with ones in which the lead made a difference."""
    np.random.seed(seed)
    tables = np.zeros(2, TABLE)
    table = tables[0]
    mind, spare = np.zeros(1, MIND)[0], np.zeros(1, POSITION)[0]
    pack, levels = _PACK.copy(), np.zeros(MOST_SEATS, np.int64)
    filled = 0
    while filled < len(positions):
        _deal_at_random(table, pack, levels)
        luck = below(1 << 20)
        stake = table["tray"].sum() + 40  # with about what the losers' cards are worth
        while table["leader"] != NOBODY and filled < len(positions):
            seat, position = table["leader"], positions[filled]
            card = choose(levels[seat], table, mind, position, weights, luck)
            if levels[seat] == HARD and position["count"] > 1:
                leads = mind["leads"][: position["count"]].copy()
                results = position["results"][: len(leads)]
                for choice in range(len(leads)):
                    tables[1] = table
                    trial = tables[1]
                    lead(trial, leads[choice])
                    while trial["leader"] != NOBODY:
                        level = levels[trial["leader"]]
                        lead(trial, choose(level, trial, mind, spare, weights, luck))
                    # What stays in the tray is everyone's in later deals.
                    gain = trial["net"][seat] + trial["tray"].sum() / trial["seats"]
                    results[choice] = gain / stake
                if results.max() > results.min():
                    filled += 1
                if np.random.random() < _STRAY_LEADS:
                    card = leads[below(len(leads))]
            lead(table, card)


@compilable
def _deal_at_random(table: Record, pack: Array, levels: Array) -> None:
    for last in range(len(pack) - 1, 0, -1):
        other = below(last + 1)
        pack[last], pack[other] = pack[other], pack[last]
    seats, rules = _SEATS[below(len(_SEATS))], _PRESETS[below(len(_PRESETS))]
    if np.random.random() < _HOUSE_RULES:
        rules = below(EVERY_RULE + 1)
    dressings = np.ones(TRAY_SIZE, np.int64)
    for compartment in range(GAME if rules & GAME_ONLY else 0):
        unclaimed = 0.7 if compartment in (MATRIMONY, INTRIGUE) else 0.4
        while np.random.random() < unclaimed:
            dressings[compartment] += 1
    deal(table, pack, seats, rules, dressings)
    textbook, mixed = np.random.random() < _TEXTBOOK_TABLES, below(2)
    for seat in range(seats):
        levels[seat] = MEDIUM if textbook else below(3) if mixed else HARD
    levels[below(seats)] = HARD
