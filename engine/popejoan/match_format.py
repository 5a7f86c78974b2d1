"""A match as bytes, and back. Loading shuffles again, and replays the saved moves."""

import struct

from popejoan.checks import Reader, require
from popejoan.rules import FEWEST_SEATS, MOST_DEALS, MOST_SEATS
from popejoan.tray import DRESSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from popejoan.stakes import Stakes

# Format 2 adds the players who joined or left. It is written only if somebody has.
_SAME_PLAYERS, _CHANGED_PLAYERS = 1, 2
# Formats 3 and 4 are formats 1 and 2 with two bytes for the rules, if one byte is not enough.
_WIDE_RULES = 2
NEWCOMER = 255
LARGEST_LOSS = 50  # the most fiches that a seat can lose in one deal
# This is more than newcomers can bring to any match, and still a small int on MicroPython.
_MOST_BROUGHT = 1 << 28


def pack(
    deal: "Stakes",
    deals: int,
    number: int,
    finished: bool,
    purse: int,
    chance: "list[int]",
    seats: "list[int] | None",
) -> bytes:
    """Save the match as it stood when its current deal began, and the moves made since."""
    count = len(deal.opening)
    version = _CHANGED_PLAYERS if seats else _SAME_PLAYERS
    if deal.rules > 255:
        data = struct.pack(">BBH", version + _WIDE_RULES, count, deal.rules)
    else:
        data = bytes((version, count, deal.rules))
    data += struct.pack(">4B5H", deals, number, deal.dealer, finished, purse, *chance)
    data += struct.pack(">8H", *deal.carried) + struct.pack(">%di" % count, *deal.opening)
    if seats:
        brought = sum(deal.carried) + sum(deal.opening) - count * purse
        data += struct.pack(">i", brought) + bytes([len(seats)] + seats)
    return data + deal.moves


class SavedMatch:
    def __init__(self, data: bytes) -> None:
        """Read what `pack` wrote, and refuse amounts and seats that no match could reach.

        `Match` checks the other fields when it replays the deal.
        """
        if not isinstance(data, (bytes, bytearray, memoryview)):
            raise ValueError("this is not a saved match")
        reader = Reader(bytes(data))
        version = reader.byte(
            "a saved match's format", _SAME_PLAYERS, _CHANGED_PLAYERS + _WIDE_RULES
        )
        count = reader.byte("seats", FEWEST_SEATS, MOST_SEATS)
        self.rules = 0
        if version > _CHANGED_PLAYERS:
            version -= _WIDE_RULES
            self.rules = reader.byte("the rules' high byte", 1) << 8
        self.rules += reader.byte("rules")
        self.deals = reader.byte("deals", 1, MOST_DEALS)
        self.number = reader.byte("the deal's number", 1, self.deals)
        self.dealer = reader.byte("the dealer")
        self.finished = reader.byte("finished", 0, 1)
        [self.purse] = reader.numbers(">H")
        self.chance = reader.numbers(">4H")  # the generator's state before the shuffle
        self.tray = reader.numbers(">8H")
        self.purses = reader.numbers(">%di" % count)
        self.seats = None  # the same as Match.seats, once anyone has joined or left
        fiches, payers = count * self.purse, count
        if version == _CHANGED_PLAYERS:
            [brought] = reader.numbers(">i")
            require("the fiches brought in", brought, -_MOST_BROUGHT, _MOST_BROUGHT)
            fiches, payers = fiches + brought, MOST_SEATS
            self.seats = list(reader.take(reader.byte("seats", FEWEST_SEATS, MOST_SEATS)))
            least = 0
            for seat in self.seats:
                if seat != NEWCOMER:
                    require("the seat", seat, least, count - 1)
                    least = seat + 1
        self.moves = reader.rest
        carried = sum(self.tray)
        require("the fiches in all", carried + sum(self.purses), fiches, fiches)
        # The tray cannot hold more than every earlier deal's dressing. A larger amount could also
        # overflow its 16-bit field after the next dressing.
        require("the fiches carried", carried, 0, sum(DRESSING) * payers * (self.number - 1))
        require("the largest debt", max(0, -min(self.purses)), 0, LARGEST_LOSS * self.number)
