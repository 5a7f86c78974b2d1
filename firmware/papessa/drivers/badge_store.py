"""Saves on CircuitPython, kept twice: in `microcontroller.nvm`, and in a file on the drive.

A power cut during a write can destroy all that either place holds. So each has a complete copy
with a sequence number and a checksum, and the newer whole one is read. Every write erases flash,
so changes wait in memory until `flush`.

A copy is a header and then a list of entries, in little-endian order. An entry is a file's name,
its length, the sum of its inverted bytes, and those bytes.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

COPY_FOLDER = "/papessa-saves"
COPY_FILE = "/papessa-saves/copy"
COPY_SIZE = 8192

_COPY_MARK = b"PAP3"
_COPY_HEADER = "<4sIIH"  # the mark, the checksum, the sequence number and the length
_COPY_HEADER_SIZE = 14
_CHECKED_FROM = 8
_LIST_MARK = b"PAP2"  # begins and ends the list of entries. Format 2 had only that list.
_ENTRY_HEADER = "<HI"  # an entry's length and check
_ENTRY_HEADER_SIZE = 6
EMPTY_SIZE = 22  # of a copy without entries
_LARGEST = 2400  # bytes in an entry
_PART_SIZE = 128
_KEPT = ".kept"
_NOT_WHOLE = -1  # in place of a sequence number
_NOT_WRITTEN = 5  # EIO
_NO_SPACE = 28  # ENOSPC

# Format 1 gave each name a slot: where it starts, and its size. A spare for it follows.
_OLD_SLOTS = (
    ("settings", 0, 1030),
    ("records", 2060, 774),
    ("game", 3608, 1030),
    ("errors", 5668, 1030),
)
_OLD_MARK = b"PAP1"
_OLD_MARK_AT = 7728


def _check(data: bytes) -> int:
    # Bits that were never programmed lower this sum but raise a stored one, so no cut is missed.
    return 255 * len(data) - sum(data)


def _is_save(name: str) -> bool:
    """The log and the unreadable files are kept only in the room that the saves leave."""
    return name != "errors" and not name.endswith(_KEPT)


def _sequence_of(copy: "Any") -> int:
    try:
        header = copy[0:_COPY_HEADER_SIZE]
        if len(header) < _COPY_HEADER_SIZE or bytes(header[:4]) != _COPY_MARK:
            return _NOT_WHOLE
        _, checksum, sequence, length = struct.unpack(_COPY_HEADER, header)
        found = 0
        for start in range(_CHECKED_FROM, length, _PART_SIZE):
            found = crc32(copy[start : min(start + _PART_SIZE, length)], found)
        return int(sequence) if found == checksum and length >= EMPTY_SIZE else _NOT_WHOLE
    except OSError:
        return _NOT_WHOLE


def seal_copy(image: bytearray, sequence: int) -> None:
    """Fill in what surrounds the entries."""
    image[_COPY_HEADER_SIZE : _COPY_HEADER_SIZE + 4] = image[-4:] = _LIST_MARK
    struct.pack_into(_COPY_HEADER, image, 0, _COPY_MARK, 0, sequence, len(image))
    struct.pack_into("<I", image, 4, crc32(memoryview(image)[_CHECKED_FROM:]))


def _overwrite(copy: "Any", image: bytearray) -> None:
    try:
        copy[0 : len(image)] = image
    except (OSError, RuntimeError):
        pass  # the caller reads the copy back, and so finds out


class _DriveCopy:
    """The file, which is read and written by slices as the nvm is."""

    def __init__(self, storage: "Any") -> None:
        self._storage = storage
        self._drive = storage.getmount("/")

    def __getitem__(self, span: slice) -> "Any":
        with self._drive.open(COPY_FILE, "rb") as file:
            file.seek(span.start)
            return file.read(span.stop - span.start)

    def __setitem__(self, span: slice, image: bytearray) -> None:
        """This raises RuntimeError while a computer has the drive."""
        read_only = self._drive.readonly  # an owner's boot.py may have changed that
        if read_only:
            self._storage.remount("/", readonly=False)
        try:
            with self._open() as file:
                file.write(image)
        finally:
            if read_only:
                self._storage.remount("/", readonly=True)

    def _open(self) -> "Any":
        """Overwriting in place leaves the drive's allocation table alone."""
        try:
            return self._drive.open(COPY_FILE, "r+b")
        except OSError:  # the game was copied by hand, or the file was lost
            try:
                self._drive.mkdir(COPY_FOLDER)
            except OSError:
                pass  # it exists
        file = self._drive.open(COPY_FILE, "wb")
        file.seek(COPY_SIZE)  # which gives the file its full size
        file.seek(0)
        return file


class BadgeStore:
    roomy = False

    def __init__(self, nvm: "Any", storage: "Any") -> None:
        """`storage` is CircuitPython's module of that name."""
        self._nvm = nvm
        self._file = _DriveCopy(storage)
        self._changes: dict[str, bytes | None] = {}  # None is a removal
        self.survey()

    def survey(self) -> None:
        """Choose the copy to read, and find its entries.

        Saves that have no sequence number count as 0, as the installer's empty file does.
        """
        in_nvm, in_file = max(_sequence_of(self._nvm), 0), _sequence_of(self._file)
        self._newer, self._older = self._nvm, self._file
        if in_file > in_nvm:
            self._newer, self._older = self._file, self._nvm
        self._sequence = max(in_nvm, in_file)
        self._places: dict[str, tuple[int, int]] = {}  # each entry's start and length
        mark = self._bytes(0, 4)
        if mark == _COPY_MARK:
            self.emptied = not self._sequence
            self._find_entries(_COPY_HEADER_SIZE, not self.emptied)
        elif mark == _LIST_MARK:
            self.emptied = not self._find_entries(0, True)
            if self.emptied:
                self._places.clear()
                self._find_entries(0, False)
        else:
            finished = self._bytes(_OLD_MARK_AT, 4) == _OLD_MARK
            for name, start, size in _OLD_SLOTS:
                self._note_entry(name, start, finished)
                self._note_entry(name + _KEPT, start + size, finished)
            # A new board's nvm has no entries, whether it is erased, zeroed or another program's.
            self.emptied = bool(self._places) and not finished
        self._one_is_behind = in_nvm != in_file if self._sequence else bool(self._places)

    def _find_entries(self, at: int, trusted: bool) -> bool:
        """Each is a name, a header and the data. Return whether they lead to the closing mark."""
        at += len(_LIST_MARK)
        try:
            while self._bytes(at, 4) != _LIST_MARK:
                size = self._bytes(at, 1)[0]
                at = self._note_entry(self._bytes(at + 1, size).decode(), at + 1 + size, trusted)
        except (IndexError, ValueError):  # past the end, or erased
            return False
        return True

    def _note_entry(self, name: str, at: int, trusted: bool) -> int:
        """Return where it ends. In a trusted list, a damaged entry is for its reader to refuse."""
        header, start = self._bytes(at, _ENTRY_HEADER_SIZE), at + _ENTRY_HEADER_SIZE
        if len(header) < _ENTRY_HEADER_SIZE:
            return start
        length, check = struct.unpack(_ENTRY_HEADER, header)
        size = min(length, _LARGEST, len(self._nvm) - start)
        if size and header != b"\xff" * _ENTRY_HEADER_SIZE:
            if trusted or size == length and _check(self._bytes(start, size)) == check:
                self._places[name] = start, size
        return start + int(length)

    def _bytes(self, start: int, size: int) -> bytes:
        return bytes(self._newer[start : start + size])

    def _length(self, name: str) -> int:
        if name in self._changes:
            return len(self._changes[name] or b"")
        return self._places.get(name, (0, 0))[1]

    def _room_for(self, name: str, length: int) -> int:
        return 1 + len(name) + _ENTRY_HEADER_SIZE + length

    def names(self) -> "list[str]":
        return [name for name in set(self._places).union(self._changes) if self._length(name)]

    def read(self, name: str, start: int = 0, size: int = _LARGEST) -> "bytes | None":
        length = self._length(name)
        if not length:
            return None
        data = self._changes.get(name)
        if data:
            return data[start : start + size]
        return self._bytes(self._places[name][0] + start, max(0, min(size, length - start)))

    def write(self, name: str, parts: "Iterable[bytes]") -> None:
        """A save that does not fit is refused here, so that it cannot hold up the others."""
        data = b"".join(parts)
        size = EMPTY_SIZE + self._room_for(name, len(data))
        for other in self.names():
            if other != name and _is_save(other):
                size += self._room_for(other, self._length(other))
        if len(data) > _LARGEST or size > min(len(self._nvm), COPY_SIZE) and _is_save(name):
            raise OSError(_NO_SPACE)
        if len(data) != self._length(name) or data != self.read(name):
            self._changes[name] = data

    def remove(self, name: str) -> None:
        if self._length(name):
            self._changes[name] = None

    def set_aside(self, name: str) -> None:
        """Only the latest is kept for each name, and only while there is room."""
        if self._length(name):
            self._changes[name + _KEPT] = self.read(name)
            self._changes[name] = None

    def _pack(self, sequence: int) -> bytearray:
        names, size = [], EMPTY_SIZE
        for name in sorted(self.names(), key=lambda name: (_is_save(name), name), reverse=True):
            room = self._room_for(name, self._length(name))
            if size + room <= min(len(self._nvm), COPY_SIZE):
                names.append(name)
                size += room
            elif _is_save(name):
                raise OSError(_NO_SPACE)
        image, at = bytearray(size), _COPY_HEADER_SIZE + len(_LIST_MARK)
        for name in names:
            at = self._pack_entry(name, image, at)
        seal_copy(image, sequence)
        return image

    def _pack_entry(self, name: str, image: bytearray, at: int) -> int:
        """Return where it ends. It is copied in parts, as the image takes the largest free gap."""
        length, check = self._length(name), 0
        start = at + self._room_for(name, 0)
        for offset in range(0, length, _PART_SIZE):
            part = self.read(name, offset, _PART_SIZE) or b""
            image[start + offset : start + offset + len(part)] = part
            check += _check(part)
        header = struct.pack(_ENTRY_HEADER, length, check)
        image[at:start] = bytes((len(name),)) + name.encode() + header
        return start + length

    def flush(self) -> None:
        """Write each copy once, the older first. Without changes, only let that one catch up."""
        if not self._changes and not self._one_is_behind:
            return
        sequence = self._sequence + 1
        self._write_copies(sequence)
        self.survey()
        if self._changes and self._sequence != sequence:
            raise OSError(_NOT_WRITTEN)
        self._changes.clear()

    def _write_copies(self, sequence: int) -> None:
        image = self._pack(sequence)
        _overwrite(self._older, image)
        fallback = _sequence_of(self._older)
        # The older copy may have been refused. The newer is then put at risk only if there is a
        # whole one to go back to, and never while it has an earlier release's saves.
        may_risk = not self._places or self._sequence > 0 and fallback != _NOT_WHOLE
        if fallback == sequence or self._changes and may_risk:
            _overwrite(self._newer, image)
