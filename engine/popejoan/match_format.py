"""A match as bytes, and back. docs/saves.md has the layout."""

import struct

from popejoan.checks import require
from popejoan.fields import Reader
from popejoan.rules import FEWEST_SEATS, MOST_DEALS, MOST_SEATS
from popejoan.tray import DRESSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The second format adds the players who came and went, and is written only if any did.
_SAME_PLAYERS, _CHANGED_PLAYERS = 1, 2
NEWCOMER = 255
_DEEPEST_LOSS = 50  # in one deal
_MOST_BROUGHT = 1 << 28  # beyond any match, and still a small int


class SavedMatch:
    """A match as its current deal began, and the moves made since."""

    rules: int
    deals: int
    number: int
    dealer: int
    finished: bool
    purse: int
    chance: "Sequence[int]"  # the generator's state before the shuffle
    tray: "Sequence[int]"
    purses: "Sequence[int]"
    moves: "bytes | bytearray"
    # Each seat now at the table, as its seat in this deal or NEWCOMER; and who deals next.
    seats: "list[int]"
    next_dealer: int
    reseated: bool

    def pack(self) -> bytes:
        count = len(self.purses)
        version = _CHANGED_PLAYERS if self.reseated else _SAME_PLAYERS
        data = bytes((version, count, self.rules, self.deals, self.number, self.dealer))
        data += struct.pack(">BH4H", self.finished, self.purse, *self.chance)
        data += struct.pack(">8H", *self.tray) + struct.pack(">%di" % count, *self.purses)
        if self.reseated:
            brought = sum(self.tray) + sum(self.purses) - count * self.purse
            data += struct.pack(">iBB", brought, len(self.seats), self.next_dealer)
            data += bytes(self.seats)
        return data + self.moves


def unpack(data: bytes) -> SavedMatch:
    """Refuses what no match could have reached, except an illegal move."""
    if not isinstance(data, (bytes, bytearray, memoryview)):
        raise ValueError("this is not a saved match")
    reader, saved = Reader(bytes(data)), SavedMatch()
    version = reader.byte("a saved match's format", _SAME_PLAYERS, _CHANGED_PLAYERS)
    count = reader.byte("seats", FEWEST_SEATS, MOST_SEATS)
    saved.rules = reader.byte("rules")
    saved.deals = reader.byte("deals", 1, MOST_DEALS)
    saved.number = reader.byte("the deal's number", 1, saved.deals)
    saved.dealer = reader.byte("the dealer", 0, count - 1)
    saved.finished = bool(reader.byte("the finished flag", 0, 1))
    [saved.purse] = reader.numbers(">H")
    saved.chance = reader.numbers(">4H")
    saved.tray = reader.numbers(">8H")
    saved.purses = reader.numbers(">%di" % count)
    saved.reseated = version == _CHANGED_PLAYERS
    fiches, payers = count * saved.purse, count
    if saved.reseated:
        [brought] = reader.numbers(">i")
        require("the fiches brought in", brought, -_MOST_BROUGHT, _MOST_BROUGHT)
        fiches, payers = fiches + brought, MOST_SEATS
        _read_seats(reader, saved)
    require("the fiches in all", sum(saved.tray) + sum(saved.purses), fiches, fiches)
    # No match fills the tray further, and more could not be saved after the next dressing.
    require("the fiches carried", sum(saved.tray), 0, sum(DRESSING) * payers * (saved.number - 1))
    require("the largest debt", max(0, -min(saved.purses)), 0, _DEEPEST_LOSS * saved.number)
    saved.moves = reader.rest
    return saved


def _read_seats(reader: Reader, saved: SavedMatch) -> None:
    count = reader.byte("seats", FEWEST_SEATS, MOST_SEATS)
    saved.next_dealer = reader.byte("the next dealer", 0, count - 1)
    saved.seats = list(reader.take(count))
    least = 0
    for seat in saved.seats:
        if seat != NEWCOMER:
            require("a seat", seat, least, len(saved.purses) - 1)
            least = seat + 1
