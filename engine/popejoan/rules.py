"""House rules are four flags, combined with `|`. Each departs from the classic game."""

DEALER_DRESSES = 1
TRUMP_HONOURS = 2
GAME_ONLY = 4
LOWEST_LEAD = 8

CLASSIC = 0
VICTORIAN = DEALER_DRESSES | TRUMP_HONOURS | GAME_ONLY


def hand_size(seats: int) -> int:
    return 51 // (seats + 1)


def default_purse(rules: int, seats: int, deals: int) -> int:
    """Enough that debt is the exception in a match of that length."""
    if rules & DEALER_DRESSES:
        return 50 * ((deals + seats - 1) // seats)
    return max(30, 20 * deals)


def require(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise ValueError("%s must be %d to %d, not %d" % (what, least, most, value))
