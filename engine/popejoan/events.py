"""What happened in a deal. docs/engine.md lists the kinds, and the subject of each."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import NamedTuple

    class Event(NamedTuple):
        kind: str
        seat: int
        subject: int
        fiches: int  # the change in that seat's purse

else:
    from collections import namedtuple

    Event = namedtuple("Event", ("kind", "seat", "subject", "fiches"))

_KINDS = ("dressing", "card", "prize", "stop", "sweep", "penalty", "excused", "collect")


class Log:
    """A deal's events in order: it has a length, and can be indexed, walked and reversed.

    Each field is a column of bytes, which takes a fifth of the heap of a list of Events.
    """

    def __init__(self) -> None:
        self._kinds = bytearray()  # indexes into _KINDS
        self._seats = bytearray()
        self._subjects = bytearray()
        self._fiches = bytearray()  # indexes into _amounts
        self._amounts: list[int] = []

    def append(self, kind: str, seat: int, subject: int, fiches: int) -> None:
        if fiches not in self._amounts:
            self._amounts.append(fiches)
        self._kinds.append(_KINDS.index(kind))
        self._seats.append(seat)
        self._subjects.append(subject)
        self._fiches.append(self._amounts.index(fiches))

    def __len__(self) -> int:
        return len(self._kinds)

    def __getitem__(self, index: int) -> Event:
        kind, fiches = _KINDS[self._kinds[index]], self._amounts[self._fiches[index]]
        return Event(kind, self._seats[index], self._subjects[index], fiches)

    def __iter__(self) -> "Iterator[Event]":
        for index in range(len(self)):
            yield self[index]

    def copy(self) -> "Log":
        log = Log()
        log._kinds = self._kinds[:]
        log._seats = self._seats[:]
        log._subjects = self._subjects[:]
        log._fiches = self._fiches[:]
        log._amounts = self._amounts[:]
        return log
