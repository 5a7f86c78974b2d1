"""Saves in CircuitPython's `microcontroller.nvm`, since the program cannot write to its drive.

Each name has a slot, followed by a spare of the same size for a save that was set aside. A slot
is a length, a check and the data; erased flash, all FF, is an empty slot. A seal ends the store.

On a SAMD51 every assignment erases the whole store and writes it again from the start. A power
cut in between loses the seal and any slots not yet reached, and `emptied` then says so. A board
that has never saved looks the same.
"""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HEADER = "<HI"
_HEADER_SIZE = 6
_ERASED = b"\xff" * _HEADER_SIZE
# Name -> where its slot starts, and its size with the header.
_SLOTS = {
    "settings": (0, 1030),
    "records": (2060, 774),
    "game": (3608, 1030),
    "errors": (5668, 1030),
}
_SEAL = b"PAP1"
_SEAL_AT = 7728


def _check(data: "bytes | bytearray") -> int:
    # Bits that were never programmed lower this sum but raise a stored one, so no cut is missed.
    return 255 * len(data) - sum(data)


class NvmStore:
    def __init__(self, nvm: "Any") -> None:
        self._nvm = nvm
        self.emptied = nvm[_SEAL_AT : _SEAL_AT + len(_SEAL)] != _SEAL

    def read(self, name: str) -> "bytes | None":
        """A damaged slot reads as no bytes, unless `emptied` already accounts for it."""
        data = self._contents(name)
        return data if data or not self.emptied else None

    def write(self, name: str, data: bytes) -> None:
        start, size = _SLOTS[name]
        if len(data) > size - _HEADER_SIZE:
            raise OSError(28)  # ENOSPC
        self._assign(start, struct.pack(_HEADER, len(data), _check(data)) + data)
        if self.emptied:
            for other in _SLOTS:
                if self._contents(other) == b"":
                    self.set_aside(other)
            self._assign(_SEAL_AT, _SEAL)
            self.emptied = False

    def remove(self, name: str) -> None:
        self._assign(_SLOTS[name][0], _ERASED)

    def set_aside(self, name: str) -> None:
        """Move a slot, as it is, to its spare. That keeps the latest one only."""
        start, size = _SLOTS[name]
        if self._contents(name) is not None:
            slot = bytes(self._nvm[start : start + size])
            self._assign(start, _ERASED + slot[_HEADER_SIZE:] + slot)

    def _contents(self, name: str) -> "bytes | None":
        start, size = _SLOTS[name]
        header = self._nvm[start : start + _HEADER_SIZE]
        if header == _ERASED:
            return None
        length, check = struct.unpack(_HEADER, header)
        start += _HEADER_SIZE
        data = bytes(self._nvm[start : start + min(length, size - _HEADER_SIZE)])
        return data if len(data) == length and _check(data) == check else b""

    def _assign(self, start: int, data: bytes) -> None:
        if self._nvm[start : start + len(data)] != data:
            try:
                self._nvm[start : start + len(data)] = data
            except RuntimeError as error:  # CircuitPython's way to report a failed write
                raise OSError(str(error))
