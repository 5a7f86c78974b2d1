"""House rules, and the limits of a match.

House rules are flags, combined with `|`. Each departs from the classic game.
"""

DEALER_DRESSES = 1
TRUMP_HONOURS = 2
GAME_ONLY = 4
LOWEST_LEAD = 8
SHARED_DRESSING = 16  # this overrides DEALER_DRESSES if both are given
ACE_HIGH = 32
TURNED_POPE_WINS = 64
SMALL_HEEL = 128
DEALER_SEES_HEEL = 256

# The settings that players choose from. The menu, the saves, deal records and the command line
# are all made from this table. A row has the setting's name, the names of its values, the flag of
# each value, and the key of its words in the game's language files. The classic value is first.
SETTINGS = (
    ("dressing", "everyone dealer shared", (0, DEALER_DRESSES, SHARED_DRESSING), "dressing"),
    ("honours", "diamonds trump", (0, TRUMP_HONOURS), "honours"),
    ("winner_takes", "tray game", (0, GAME_ONLY), "winnings"),
    ("lead", "any lowest", (0, LOWEST_LEAD), "lead"),
    ("ace", "low high", (0, ACE_HIGH), "ace"),
    ("turned_pope", "prize wins", (0, TURNED_POPE_WINS), "turned_pope"),
    ("heel", "hand small", (0, SMALL_HEEL), "heel_size"),
    ("heel_seen_by", "nobody dealer", (0, DEALER_SEES_HEEL), "heel_seen_by"),
)
EVERY_RULE = sum([sum(flags) for _, _, flags, _ in SETTINGS])

CLASSIC = 0
VICTORIAN = DEALER_DRESSES | TRUMP_HONOURS | GAME_ONLY
CASSELL = VICTORIAN | TURNED_POPE_WINS | DEALER_SEES_HEEL
PEEL = SHARED_DRESSING | TRUMP_HONOURS | GAME_ONLY
PARLETT = VICTORIAN | LOWEST_LEAD | ACE_HIGH
PRESETS = (
    ("classic", CLASSIC),
    ("victorian", VICTORIAN),
    ("cassell", CASSELL),
    ("peel", PEEL),
    ("parlett", PARLETT),
)

FEWEST_SEATS, MOST_SEATS = 2, 24
MOST_DEALS = 99
LEAST_PURSE, MOST_PURSE = 30, 9999


def hand_size(seats: int, rules: int = CLASSIC) -> int:
    """The cards for each seat. The heel counts as one more hand, and gets any left over.

    A small heel needs only six cards, so the players share the other 45 if that gives them more.
    """
    return max(51 // (seats + 1), 45 // seats if rules & SMALL_HEEL else 0)


def default_purse(rules: int, seats: int, deals: int) -> int:
    """An opening purse with which players seldom fall into debt in a match of this length."""
    if rules & (DEALER_DRESSES | SHARED_DRESSING):
        return 50 * ((deals + seats - 1) // seats)
    return max(LEAST_PURSE, 20 * deals)
