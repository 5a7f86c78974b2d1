"""Each person's matches, wins, Popes and best deal, by name."""

import struct

from papessa.packing import Reader, block
from popejoan.rules import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.game import Game

_MOST_NAMES = 24  # one full table; whoever has not played for longest makes room


class Records:
    def __init__(self, reader: "Reader | None" = None) -> None:
        self.serial = 0  # of the last match counted
        self.rows: list[tuple[str, list[int]]] = []
        if reader:
            self.serial, count = reader.numbers(">HB")
            require("names", count, 0, _MOST_NAMES)
            self.rows = [(reader.name(), reader.numbers(">4H")) for _ in range(count)]

    def next_serial(self) -> int:
        return self.serial % 0xFFFF + 1

    def count(self, game: "Game") -> None:
        """Add a finished match, unless a power cut or a failed save has brought it back."""
        if 0 <= self.serial - game.serial < 0x8000:
            return
        self.serial = game.serial
        places = game.match.places()
        for seat in game.people():
            name = game.table.names[seat]
            matches, wins, popes, best = dict(self.rows).get(name, (0, 0, 0, 0))
            totals = (matches + 1, wins + (places[seat] == 1), popes + game.popes[seat])
            figures = [min(total, 0xFFFF) for total in totals] + [max(best, game.best[seat])]
            others = [row for row in self.rows if row[0] != name]
            self.rows = [(name, figures)] + others[: _MOST_NAMES - 1]

    def pack(self) -> bytes:
        rows = [block(name.encode()) + struct.pack(">4H", *figures) for name, figures in self.rows]
        return struct.pack(">HB", self.serial, len(rows)) + b"".join(rows)
