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

_LENGTHS = (768, 512, 384, 256)  # of a list, whose items take four bytes each


class Reserve:
    held: "list[None] | None" = None

    def hold(self) -> None:
        """If something has settled in the reserve, such as a pending save, hold what is left."""
        collect()
        for length in _LENGTHS:
            try:
                self.held = [None] * length
                return
            except MemoryError:
                pass

    def release(self) -> None:
        """Clearing a list frees its memory at once.

        A buffer that is merely dropped may outlast a collection, because the collector takes any
        leftover copy of its address on the processor's stack for a reference.
        """
        collect()  # so that new objects find the other gaps empty
        if self.held:
            self.held.clear()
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
