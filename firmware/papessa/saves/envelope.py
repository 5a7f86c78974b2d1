"""What wraps every saved file: a mark, the format's number, the kind of file and a checksum.

docs/save-format.md has the layout. Files are read and written in parts, because a board may have
no unbroken stretch of memory that is as long as a whole file.
"""

import struct
from binascii import crc32

from papessa.saves.names import LONGEST_NAME
from popejoan.checks import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

FORMAT = 3
PART_SIZE = 512
_FIRST_FORMAT_WITH_KINDS = 3
_MARK = b"PJ"
_CHECKSUM_SIZE = 4


class NewerFormatError(ValueError):
    """A whole file that a later release wrote."""


def pack_text(text: str) -> bytes:
    data = text.encode()
    return bytes((len(data),)) + data


def seal(kind: str, payload: "Iterable[bytes]") -> "Iterator[bytes]":
    """The parts of a file, from the parts of its payload."""
    head = _MARK + bytes((FORMAT,)) + pack_text(kind)
    checksum = crc32(head)
    yield head
    for part in payload:
        checksum = crc32(part, checksum)
        yield part
    yield struct.pack(">I", checksum)


class SavedFile(Reader):
    """Reads the payload of a file whose checksum is right. Any other file raises ValueError."""

    def __init__(self, read: "Callable[[int, int], bytes | None]") -> None:
        """`read` is given a position and a size. It returns less at the end of the file."""
        self._read = read
        self._end = self._verify_checksum()
        self.position = 0
        if self.take(len(_MARK)) != _MARK:
            raise ValueError("this is not a save")
        self.format = self.byte("the format", 1)
        if self.format > FORMAT:
            raise NewerFormatError
        self.kind = self.text() if self.format >= _FIRST_FORMAT_WITH_KINDS else None

    def _verify_checksum(self) -> int:
        """Return where the payload ends. The last part stays loaded, which is often all of it."""
        length = checksum = 0
        self.checksum = b""  # the last four bytes that have been read
        while True:
            self._load(length, PART_SIZE)
            length += len(self._part)
            data = self.checksum + self._part
            checksum = crc32(memoryview(data)[:-_CHECKSUM_SIZE], checksum)
            self.checksum = data[-_CHECKSUM_SIZE:]
            if len(self._part) < PART_SIZE:
                break
        if self.checksum != struct.pack(">I", checksum):
            raise ValueError("the checksum is wrong")
        return length - _CHECKSUM_SIZE

    def _load(self, position: int, size: int) -> None:
        self._part_position, self._part = position, self._read(position, size) or b""

    @property
    def remaining(self) -> int:
        return self._end - self.position

    def take(self, size: int) -> bytes:
        if size > self.remaining:
            raise ValueError("the file is cut short")
        if not 0 <= self.position - self._part_position <= len(self._part) - size:
            self._load(self.position, max(size, PART_SIZE))
        start = self.position - self._part_position
        self.position += size
        return self._part[start : start + size]

    @property
    def rest(self) -> bytes:
        return self.take(self.remaining)

    def parts(self) -> "Iterator[bytes]":
        """The rest of the payload, a part at a time."""
        while self.remaining:
            yield self.take(min(self.remaining, PART_SIZE))

    def block(self) -> bytes:
        """A length of one byte, and that many bytes."""
        return self.take(self.byte("a length"))

    def text(self) -> str:
        return self.block().decode()

    def name(self) -> str:
        name = self.text()
        if not 0 < len(name) <= LONGEST_NAME or min(name) < " ":
            raise ValueError("this is not a name")
        return name

    def require_end(self) -> None:
        """The older formats do not name a file's kind, so only its length can show that."""
        if self.remaining:
            raise ValueError("the file is too long")
