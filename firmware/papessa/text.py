"""Words for players, read from a language's pack on flash when they are shown.

A pack is 16-bit numbers: a count, the offset of each entry and of the end, and a hash of each
entry's key. The entries follow in UTF-8. Only the offsets and hashes stay in RAM.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_MOST_CACHED = 12


def key_hash(key: str) -> bytes:
    return struct.pack(">H", crc32(key.encode()) & 0xFFFF)


class Text:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._file: BinaryIO | None = None
        with open(folder + "/languages", "rb") as file:
            # A code and a name for each language, the default first.
            self.languages = [line.split("=") for line in file.read().decode().split("\n")]

    def use(self, code: str) -> None:
        """Switch language. An unknown code gives the default."""
        codes = [language[0] for language in self.languages]
        self.language = codes.index(code) if code in codes else 0
        if self._file:
            self._file.close()
        self._file = open("%s/%s.pack" % (self._folder, codes[self.language]), "rb")
        size = 2 * struct.unpack(">H", self._file.read(2))[0]
        self._offsets = self._file.read(size + 2)
        self._hashes = self._file.read(size)
        self._cache: dict[str, str] = {}  # so that a moving cursor or card does not wait for flash

    def __call__(self, key: str, *values: object) -> str:
        """An entry, with values put in place of {0}, {1} and so on."""
        if key not in self._cache and self._file:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            position = self._hashes.index(key_hash(key))
            while position % 2:  # a match across two hashes
                position = self._hashes.index(key_hash(key), position + 1)
            start, end = struct.unpack_from(">HH", self._offsets, position)
            self._file.seek(start)
            self._cache[key] = self._file.read(end - start).decode()
        return self._cache[key].format(*values) if values else self._cache[key]

    def items(self, key: str, *values: object) -> "list[str]":
        """An entry that is a list, written with | between its items."""
        items = self(key).split("|")
        return [item.format(*values) for item in items] if values else items

    def cards(self, cards: "list[int]") -> str:
        """Cards in short form, as "10♦ J♦"."""
        ranks = self.items("indices")
        return " ".join([ranks[card % 13] + "♦♥♣♠"[card // 13] for card in cards])
