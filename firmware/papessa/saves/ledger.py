"""A file of running totals, and of the entries that were added up to make them.

Each entry has an identity, so that it is counted once however often it arrives, and so that the
ledgers of two devices can be merged. The file is read and written a part at a time.
"""

from papessa.saves.envelope import FORMAT, seal
from papessa.saves.files import Change
from papessa.saves.names import name_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from papessa.interfaces import Store
    from papessa.saves.envelope import SavedFile
    from papessa.saves.files import Files

    # An identity, and the rows to add to the totals. A row has a `name`, `plus` and `pack`.
    LedgerEntry = tuple[bytes, list[Any]]

IDENTITY_SIZE = 8
# A store without room for the entries keeps only the latest totals and identities.
TOTALS_IN_A_SMALL_STORE = 24
_IDENTITIES_IN_A_SMALL_STORE = 8


def pack_rows(rows: "Iterable[Any]") -> "Iterator[bytes]":
    """A 1 comes before each row, and a 0 after the last."""
    for row in rows:
        yield b"\1" + row.pack()
    yield b"\0"


def read_rows(file: "SavedFile", row_class: "Any") -> "Iterator[Any]":
    while file.byte("a row's mark", 0, 1):
        yield row_class.read(file)


class Ledger(Change):
    """While it has entries that are not yet written, the ledger is its file's pending change."""

    file_name: str
    row_class: "Any"

    def __init__(self, files: "Files") -> None:
        super().__init__(None)
        self._files = files
        self._unwritten: list[LedgerEntry] = []
        self._cleared = False

    def read_old_format(self, file: "SavedFile") -> "list[LedgerEntry]":
        """The entries that stand for a file of format 1 or 2, which has only totals."""
        raise NotImplementedError

    def open(self) -> "tuple[SavedFile | None, list[LedgerEntry]]":
        """Return the file, if any, positioned at its totals, and the entries that it lacks."""
        stored = None if self._cleared else self._files.load_stored(self.file_name, self._check)
        file, old_entries = stored or (None, [])
        return file, old_entries + self._unwritten

    def _check(self, file: "SavedFile") -> "tuple[SavedFile | None, list[LedgerEntry]]":
        if file.format < FORMAT:
            return None, self.read_old_format(file)
        start = file.position
        for _ in read_rows(file, self.row_class):
            pass  # a bad row raises ValueError now, and not halfway through a list
        file.position = start
        return file, []

    def totals(self) -> "Iterator[Any]":
        """A row for each name. Those that were added to most recently come last."""
        return self._add_up(*self.open())

    def _add_up(self, file: "SavedFile | None", entries: "list[LedgerEntry]") -> "Iterator[Any]":
        added: dict[tuple[int, ...], Any] = {}
        order: list[tuple[int, ...]] = []  # a dict does not keep its order on a board
        for _, rows in entries:
            for row in rows:
                key = name_key(row.name)
                if key in added:
                    order.remove(key)
                added[key] = added[key].plus(row) if key in added else row
                order.append(key)
        for total in read_rows(file, self.row_class) if file else ():
            key = name_key(total.name)
            if key in added:
                added[key] = total.plus(added[key])
            else:
                yield total
        for key in order:
            yield added[key]

    def has(self, identity: bytes) -> bool:
        """Whether an entry has been counted. Identities are too long to occur by accident."""
        file, entries = self.open()
        searched = b""
        for part in file.parts() if file else ():
            searched = searched[-IDENTITY_SIZE:] + part
            if identity in searched:
                return True
        return identity in dict(entries)

    def add(self, entries: "list[LedgerEntry]") -> None:
        """Count entries that the ledger does not have yet."""
        self._unwritten += entries
        self._files.change(self.file_name, self)

    def clear(self) -> None:
        self.open()  # find out whether the file is unreadable, since it must then be kept
        self._unwritten, self._cleared = [], True
        self._files.change(self.file_name, self)

    def make(self, store: "Store", name: str) -> None:
        file, entries = self.open()
        self._files.set_aside_if_unreadable(name)  # open() may have just found it to be damaged
        payload = self._whole(file, entries) if store.roomy else self._shortened(file, entries)
        store.write(name, seal(name, payload))
        self._unwritten, self._cleared = [], False

    def _whole(self, file: "SavedFile | None", entries: "list[LedgerEntry]") -> "Iterator[bytes]":
        yield from pack_rows(self._add_up(file, entries))
        if file:
            yield from file.parts()
        for identity, rows in entries:
            yield identity
            yield from pack_rows(rows)

    def _shortened(
        self, file: "SavedFile | None", entries: "list[LedgerEntry]"
    ) -> "Iterator[bytes]":
        yield from pack_rows(list(self._add_up(file, entries))[-TOTALS_IN_A_SMALL_STORE:])
        empty_entries = file.rest if file else b""
        for identity, _ in entries:
            empty_entries += identity + b"\0"
        yield empty_entries[-_IDENTITIES_IN_A_SMALL_STORE * (IDENTITY_SIZE + 1) :]
