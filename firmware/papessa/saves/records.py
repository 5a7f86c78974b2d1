"""Each person's matches, wins, Popes and best deal, by name."""

import struct

from papessa.saves.envelope import pack_text
from papessa.saves.ledger import TOTALS_IN_A_SMALL_STORE, Ledger
from papessa.saves.names import name_key
from papessa.saves.seating import WAYS
from popejoan.rules import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.envelope import SavedFile
    from papessa.saves.ledger import LedgerEntry

RECORDS_FILE = "records"
_FIGURES = ">HHHi"
_LARGEST_COUNT = 0xFFFF
_UNKNOWN_BEST = -0x1000000  # this is saved in place of None


class Record:
    """`best` is None if it is known only to be 0 or less, as formats 1 and 2 saved any loss."""

    def __init__(self, name: str, matches: int, wins: int, popes: int, best: "int | None") -> None:
        self.name = name
        self.matches = min(matches, _LARGEST_COUNT)
        self.wins = min(wins, _LARGEST_COUNT)
        self.popes = min(popes, _LARGEST_COUNT)
        self.best = best

    def plus(self, later: "Record") -> "Record":
        """The sum has the later spelling of the name."""
        best: int | None = max(self.best or 0, later.best or 0)
        if self.best is not None and later.best is not None:
            best = max(self.best, later.best)
        elif best not in (self.best, later.best):
            best = None  # the unknown one may have been the smaller loss
        matches, wins = self.matches + later.matches, self.wins + later.wins
        return Record(later.name, matches, wins, self.popes + later.popes, best)

    def pack_figures(self) -> bytes:
        best = _UNKNOWN_BEST if self.best is None else self.best
        return struct.pack(_FIGURES, self.matches, self.wins, self.popes, best)

    def pack(self) -> bytes:
        return pack_text(self.name) + self.pack_figures()

    @staticmethod
    def read(file: "SavedFile", name: str = "") -> "Record":
        """Given the name, this reads only the figures."""
        name = name or file.name()
        matches, wins, popes, best = file.numbers(_FIGURES)
        return Record(name, matches, wins, popes, None if best == _UNKNOWN_BEST else best)


def old_serial_identity(way: int, serial: int) -> bytes:
    """Formats 1 and 2 knew that a finished match had been counted by its serial number."""
    return b"\xffold" + struct.pack(">HH", way, serial)


class Records(Ledger):
    """The ledger of everyone's records, which has an entry for each finished match."""

    file_name = RECORDS_FILE
    row_class = Record

    def read_old_format(self, file: "SavedFile") -> "list[LedgerEntry]":
        # Format 1 had one match at a time, and so one serial number.
        serials = file.numbers(">3H") if file.format > 1 else file.numbers(">H") * len(WAYS)
        rows: list[Record] = []
        for _ in range(file.byte("names", 0, MOST_SEATS)):
            name, (matches, wins, popes, best) = file.name(), file.numbers(">4H")
            rows.insert(0, Record(name, matches, wins, popes, best or None))
        file.require_end()
        counted: list[LedgerEntry] = [
            (old_serial_identity(way, serial), []) for way, serial in enumerate(serials)
        ]
        return [(b"file" + file.checksum, rows)] + counted

    def count(self, identity: bytes, rows: "list[Record]") -> "list[str]":
        """Count a finished match once. Return the names that a small store drops to make room."""
        if self.has(identity):
            return []
        others = []
        if not self._files.store.roomy:
            players = [name_key(row.name) for row in rows]
            others = [row.name for row in self.totals() if name_key(row.name) not in players]
        self.add([(identity, rows)])
        return others[: max(0, len(others) + len(rows) - TOTALS_IN_A_SMALL_STORE)]
