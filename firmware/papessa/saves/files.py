"""Saved files in a store. A change that cannot be written stays pending, and is tried again.

Each file loads by itself, so damage to one never costs another.
"""

from papessa.saves.envelope import NewerFormatError, SavedFile, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVar

    from papessa.interfaces import Store

    _Contents = TypeVar("_Contents")

# The history mode's files. Every board knows their names, because it deletes them if a save
# needs their room.
HISTORY_FILE, SHEETS_FILE = "history", "sheets"
NO_SPACE = 28  # ENOSPC
_LOG_FILE = "errors"
_LOG_BYTES = 1000


class Change:
    """A file's new parts, or None to remove it. It waits while the file `after` is pending."""

    def __init__(self, parts: "list[bytes] | None", after: str = "") -> None:
        self.parts = parts
        self.after = after

    def make(self, store: "Store", name: str) -> None:
        if self.parts is None:
            store.remove(name)
        else:
            store.write(name, self.parts)


class Files:
    """Reading gives what was last saved, even if the store has not taken it yet."""

    def __init__(self, store: "Store") -> None:
        self.store = store
        self.pending: dict[str, Change] = {}
        self.failing = False  # whether anything that was saved is still only in memory
        self.unreadable: dict[str, str] = {}  # each file's fault: damaged, newer or misplaced
        # What the player has yet to be told: the text keys of a title and an explanation, and
        # then any values for the explanation.
        self.notices: list[tuple[str, ...]] = [("store", "emptied")] if store.emptied else []

    def names(self) -> "list[str]":
        """The files that exist, apart from those that are known to be unreadable."""
        try:
            stored = self.store.names()
        except OSError:
            stored = []  # the first save will fail too, and the player is told then
        names = [name for name, change in self.pending.items() if change.parts]
        for name in stored:
            if name not in self.pending and name not in self.unreadable:
                names.append(name)
        return sorted(names)

    def load(self, name: str, read: "Callable[[SavedFile], _Contents]") -> "_Contents | None":
        """Return what `read` returns for a file, or None if the file is missing or unreadable."""
        if name not in self.pending:
            return self.load_stored(name, read)
        data = b"".join(self.pending[name].parts or ())
        return read(SavedFile(lambda start, size: data[start : start + size])) if data else None

    def load_stored(
        self, name: str, read: "Callable[[SavedFile], _Contents]"
    ) -> "_Contents | None":
        """Like `load`, but ignore any pending change. An unreadable file is reported once."""
        store = self.store
        try:
            if name in self.unreadable or store.read(name, 0, 0) is None:
                return None
            file = SavedFile(lambda start, size: store.read(name, start, size))
            if file.kind is None or (name + "-").startswith(file.kind + "-"):
                return read(file)
            self.refuse(name, "misplaced", name, file.kind)
        except NewerFormatError:
            self.refuse(name, "newer")
        except (OSError, ValueError):
            self.refuse(name, "damaged")
        return None

    def refuse(self, name: str, fault: str, *values: str) -> None:
        """Carry on without an unreadable file. It is renamed, not lost, if its name is needed."""
        self.unreadable[name] = fault
        self.notices.append((name.split("-")[0], fault) + values)

    def save(self, name: str, payload: "Iterable[bytes]", kind: str = "") -> None:
        """A file's kind is its name, unless the name has a number after the kind."""
        self.change(name, Change(list(seal(kind or name, payload))))

    def remove(self, name: str, after: str = "") -> None:
        """Remove a file, but not before its successor `after` has been written."""
        self.change(name, Change(None, after))

    def change(self, name: str, change: Change) -> None:
        self.pending[name] = change
        self._report(self._write_pending())

    def flush(self) -> None:
        """Try the pending changes again, and have the store write any that it holds back."""
        written = self._write_pending()
        try:
            self.store.flush()
        except (OSError, MemoryError):
            written = False
        self._report(written)

    def _write_pending(self) -> bool:
        """Try each change once, when it has nothing to wait for. Return whether all were made."""
        tried = []
        while True:
            for name, change in sorted(self.pending.items()):
                if name not in tried and change.after not in self.pending:
                    break
            else:
                return not self.pending
            tried.append(name)
            try:
                self.set_aside_if_unreadable(name)
                while name in self.pending:
                    try:
                        change.make(self.store, name)
                        del self.pending[name]
                    except OSError as error:
                        if not (NO_SPACE in error.args and self._make_room()):
                            raise
            except (OSError, MemoryError):
                pass  # it stays pending, and the caller reports that

    def _make_room(self) -> bool:
        """Give up one file for the sake of a save. Return whether there was one to give up."""
        for name in (HISTORY_FILE, SHEETS_FILE):
            if name in self.store.names():
                self.store.remove(name)
                self.notices.append((name, "gave_way"))
                return True
        if self.unreadable and not self.store.roomy:
            # A small store gives the room of files that are set aside to the saves.
            self.set_aside_if_unreadable(min(self.unreadable))
            return True
        return False

    def set_aside_if_unreadable(self, name: str) -> None:
        if name in self.unreadable:
            self.store.set_aside(name)
            del self.unreadable[name]

    def _report(self, written: bool) -> None:
        """Report a failure to save once, and not again until everything has been written."""
        if not written and not self.failing:
            self.notices.append(("store", "not_saved"))
        self.failing = not written

    def log(self, entry: str) -> None:
        """Add to the error log, dropping its oldest part."""
        try:
            log = (self.store.read(_LOG_FILE, 0, _LOG_BYTES) or b"") + (entry + "\n").encode()
            self.store.write(_LOG_FILE, (log[-_LOG_BYTES:],))
            self.store.flush()
        except (OSError, MemoryError):
            pass  # the error is on the console too
