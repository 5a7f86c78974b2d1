"""Words for players, read from a language's pack on flash when they are shown.

A pack is 16-bit numbers: a count, the offset of each entry and of the end, and a hash of each
entry's key. The entries follow in UTF-8. Only the offsets and hashes stay in RAM.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_MOST_CACHED = 10
_RANKS = b"A23456789TJQK"


def key_hash(key: str) -> bytes:
    return struct.pack(">H", crc32(key.encode()) & 0xFFFF)


class Text:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._file: BinaryIO | None = None
        with open(folder + "/languages", "rb") as file:
            # The languages' codes, then their names, a line each. The default is first.
            lines = file.read().decode().split("\n")
        self.language_codes = lines[: len(lines) // 2]
        self.language_names = lines[len(lines) // 2 :]

    def use(self, code: str) -> None:
        """Switch language. An unknown code gives the default."""
        codes = self.language_codes
        self.language = codes.index(code) if code in codes else 0
        if self._file:
            self._file.close()
        self._file = open("%s/%s.pack" % (self._folder, codes[self.language]), "rb")
        size = 2 * struct.unpack(">H", self._file.read(2))[0]
        self._offsets = self._file.read(size + 2)
        self._hashes = self._file.read(size)
        # So that a moving cursor or card waits neither for flash nor for new strings, each of
        # which MicroPython first looks for among all the names that it knows.
        self._cache: dict[str, list[str]] = {}

    def __call__(self, key: str, *values: object) -> str:
        """An entry, with values put in place of {0}, {1} and so on."""
        words = self.items(key)[0]
        return words.format(*values) if "{" in words else words

    def items(self, key: str, *values: object) -> "list[str]":
        """An entry that is a list, written with | between its items. Do not change it."""
        if key not in self._cache and self._file:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            wanted = key_hash(key)
            position = self._hashes.index(wanted)
            while position % 2:  # a match across two hashes
                position = self._hashes.index(wanted, position + 1)
            start, end = struct.unpack_from(">HH", self._offsets, position)
            self._file.seek(start)
            self._cache[key] = self._file.read(end - start).decode().split("|")
        items = self._cache[key]
        return [item.format(*values) for item in items] if values else items


def short_cards(cards: "list[int]") -> str:
    """Cards as their indices show them in any language: "10♦ J♦"."""
    suits = "♦♥♣♠".encode()
    words = [_RANKS[card % 13 :][:1] + suits[card // 13 * 3 :][:3] for card in cards]
    return b" ".join(words).replace(b"T", b"10").decode()
