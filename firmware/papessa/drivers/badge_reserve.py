"""An unbroken stretch of a PyBadge's heap, kept clear of the game's lasting objects.

CircuitPython collects garbage only when the heap is full, so whatever outlives a long step of the
game ends up strewn all through it. Ten kilobytes may then be free, with no gap that holds a page
of text or a copy of the saves. So the reserve is held while the game moves on, and is free while
screens are drawn and saves are written, since that work leaves little behind.
"""

from gc import collect

from papessa.drivers.badge_store import BadgeStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_SIZES = (3072, 2048, 1536, 1024)


class Reserve:
    held: "bytearray | None" = None

    def hold(self) -> None:
        """If something has settled in the reserve, such as a pending save, hold what is left."""
        collect()
        for size in _SIZES:
            try:
                self.held = bytearray(size)
                return
            except MemoryError:
                pass

    def release(self) -> None:
        """The collection comes first, so that new objects fill every other gap before this one."""
        collect()
        self.held = None


class StoreInReserve(BadgeStore):
    """A store that has the use of the reserve while it saves."""

    def __init__(self, nvm: "Any", storage: "Any", reserve: Reserve) -> None:
        self._reserve = reserve
        super().__init__(nvm, storage)

    def write(self, name: str, parts: "Iterable[bytes]") -> None:
        self._reserve.release()
        super().write(name, parts)

    def flush(self) -> None:
        self._reserve.release()
        super().flush()

    def survey(self) -> None:
        """The table of entries that this makes will last, so it must not enter the reserve."""
        self._reserve.hold()
        super().survey()
        self._reserve.release()
