"""Each person's matches, wins, Popes and best deal, by name."""

import struct

from papessa.storage.envelope import Reader, block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.state.game import Game

_MOST_NAMES = 24  # one full table; whoever has not played for longest makes room


class Records:
    def __init__(self, reader: "Reader | None" = None) -> None:
        self.serial = 0  # of the last match counted
        self.rows: list[tuple[str, list[int]]] = []
        if reader:
            self.serial = reader.numbers(">H")[0]
            for _ in range(reader.byte(_MOST_NAMES)):
                self.rows.append((reader.name(), reader.numbers(">4H")))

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
            figures = dict(self.rows).get(name)
            if figures:
                self.rows.remove((name, figures))
            matches, wins, popes, best = figures or (0, 0, 0, 0)
            figures = [
                min(matches + 1, 0xFFFF),
                min(wins + (places[seat] == 1), 0xFFFF),
                min(popes + game.popes[seat], 0xFFFF),
                max(best, game.best[seat]),
            ]
            self.rows = [(name, figures)] + self.rows[: _MOST_NAMES - 1]

    def pack(self) -> bytes:
        data = struct.pack(">HB", self.serial, len(self.rows))
        for name, figures in self.rows:
            data += block(name.encode()) + struct.pack(">4H", *figures)
        return data
