"""The running total against par."""

import struct
from binascii import crc32

from papessa.saves.ledger import Ledger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.envelope import SavedFile
    from papessa.saves.files import Files
    from papessa.saves.ledger import LedgerEntry
    from papessa.table.game import Game

PAR_FILE = "par"
_LAYOUT = ">Ii"


class ParTotal:
    """A number of deals, and the fiches that were won beyond par in them."""

    name = ""  # there is one total, whoever plays

    def __init__(self, deals: int, fiches: int) -> None:
        self.deals = deals
        self.fiches = fiches

    def plus(self, later: "ParTotal") -> "ParTotal":
        return ParTotal(self.deals + later.deals, self.fiches + later.fiches)

    def pack(self) -> bytes:
        return struct.pack(_LAYOUT, self.deals, self.fiches)

    @staticmethod
    def read(file: "SavedFile") -> "ParTotal":
        return ParTotal(*file.numbers(_LAYOUT))


class ParLedger(Ledger):
    """A ledger with an entry for each deal that was counted against par."""

    file_name = PAR_FILE
    row_class = ParTotal

    def read_old_format(self, file: "SavedFile") -> "list[LedgerEntry]":
        last_deal, total = file.take(4), ParTotal.read(file)
        file.require_end()
        return [(b"file" + file.checksum, [total]), (b"last" + last_deal, [])]

    def total(self) -> ParTotal:
        totals: list[ParTotal] = list(self.totals())
        return totals[0] if totals else ParTotal(0, 0)

    def count(self, game: "Game", beyond_par: int) -> None:
        """Add the deal that has just ended, unless Continue has brought it back."""
        identity = game.identity[:-1] + bytes((game.match.number,))
        # Format 2 knew the last deal that it had counted by a checksum of the saved match.
        old_identity = b"last" + struct.pack(">I", crc32(game.match.save()))
        if not (self.has(identity) or self.has(old_identity)):
            self.add([(identity, [ParTotal(1, beyond_par)])])


def par_ledger(files: "Files") -> ParLedger:
    """A ledger that is waiting to be written is reused, since the file lacks its latest deals."""
    pending = files.pending.get(PAR_FILE)
    return pending if isinstance(pending, ParLedger) else ParLedger(files)
