"""A match in progress, with its table and what the records will want from it."""

import struct

from papessa.state.seating import PERSON, Seating, read_seating
from papessa.storage.envelope import Reader, block
from popejoan.checks import require
from popejoan.match import Match
from popejoan.tally import TallyMatch


class Game:
    def __init__(self, table: Seating, tray_only: bool, serial: int, seed: int) -> None:
        seats = len(table.names)
        self.table = read_seating(Reader(table.pack()))  # a copy, which Setup cannot change
        self.tray_only = tray_only
        self.serial = serial
        self.popes = [0] * seats
        self.best = [0] * seats
        self._kind = TallyMatch if tray_only else Match
        self.match: Match = self._kind(seats, seed, table.rules, table.deals(), table.purse())
        self._previous = b""  # tray only: the deal before this one, for undo

    def people(self) -> "list[int]":
        levels = self.table.levels
        return [seat for seat in range(len(levels)) if self.tray_only or levels[seat] == PERSON]

    def close_deal(self, finish: bool) -> None:
        """Count the deal just played, then deal again or end the match."""
        if self.tray_only:
            self._previous = self._progress()
        deal = self.match.deal
        if deal.takers[0] is not None:
            self.popes[deal.takers[0]] += 1
        self.best = list(map(max, self.best, deal.net()))
        if finish:
            self.match.finish()
        else:
            self.match.next_deal()

    def can_undo(self) -> bool:
        return self.tray_only and bool(self.match.deal.moves or self._previous)

    def undo(self) -> None:
        """Take back the last answer of a tally, which is the last byte of its saved form."""
        if self.match.deal.moves:
            self._resume(self._progress()[:-1])
        else:
            self._resume(self._previous[:-1])
            self._previous = b""

    def _progress(self) -> bytes:
        best = struct.pack(">%dH" % len(self.best), *self.best)
        return bytes(self.popes) + best + self.match.save()

    def _resume(self, progress: bytes) -> None:
        reader = Reader(progress)
        seats = len(self.popes)
        self.popes = list(reader.take(seats))
        self.best = reader.numbers(">%dH" % seats)
        self.match = self._kind.restore(reader.rest)
        require("seats", len(self.match.deal.purses), seats, seats)
        require("Popes", sum(self.popes), 0, self.match.number - (self.match.shares is None))

    def pack(self) -> bytes:
        header = struct.pack(">BH", self.tray_only, self.serial)
        return self.table.pack() + header + block(self._previous) + self._progress()


def read_game(reader: Reader) -> Game:
    table = read_seating(reader)
    tray_only, serial = reader.numbers(">BH")
    game = Game(table, bool(tray_only), serial, 0)
    game._previous = reader.block()
    if game._previous:
        game._resume(game._previous[:-1])  # refuse it now, not when somebody undoes
    game._resume(reader.rest)
    return game
