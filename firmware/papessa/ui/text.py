"""Words for players, read from a language's pack on flash when they are shown.

A pack is 16-bit numbers: a count, the offset of each entry and of the end, and a hash of each
entry's key. The entries follow in UTF-8. Only the offsets and hashes stay in RAM.
"""

import json
import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Opener

_MOST_CACHED = 10
_RANKS = b"A23456789TJQK"


def key_hash(key: str) -> bytes:
    return struct.pack(">H", crc32(key.encode()) & 0xFFFF)


class Text:
    def __init__(self, open_asset: "Opener") -> None:
        self._open_asset = open_asset
        # The list of languages is a length, then their codes and names as JSON, the default first.
        self._pack = open_asset("languages")
        length = struct.unpack(">H", self._pack.read(0, 2))[0]
        languages = json.loads(str(self._pack.read(2, length), "utf-8"))
        self.language_codes: list[str] = languages["codes"]
        self.language_names: list[str] = languages["names"]

    def use(self, code: str) -> None:
        """Switch language. An unknown code gives the default."""
        codes = self.language_codes
        self.language = codes.index(code) if code in codes else 0
        self._pack.close()
        self._pack = self._open_asset(codes[self.language] + ".pack")
        size = 2 * struct.unpack(">H", self._pack.read(0, 2))[0]
        self._offsets = self._pack.read(2, size + 2)
        self._hashes = bytes(self._pack.read(size + 4, size))
        # So that a moving cursor or card waits neither for flash nor for new strings, each of
        # which MicroPython first looks for among all the names that it knows.
        self._cache: dict[str, list[str]] = {}

    def __call__(self, key: str, *values: object) -> str:
        """An entry, with values put in place of {0}, {1} and so on."""
        words = self.items(key)[0]
        return words.format(*values) if "{" in words else words

    def items(self, key: str, *values: object) -> "list[str]":
        """An entry that is a list, written with | between its items. Do not change it."""
        if key not in self._cache:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            wanted = key_hash(key)
            position = self._hashes.index(wanted)
            while position % 2:  # a match across two hashes
                position = self._hashes.index(wanted, position + 1)
            start, end = struct.unpack_from(">HH", self._offsets, position)
            self._cache[key] = str(self._pack.read(start, end - start), "utf-8").split("|")
        items = self._cache[key]
        return [item.format(*values) for item in items] if values else items


def short_cards(cards: "list[int]") -> str:
    """Cards as their indices show them in any language: "10♦ J♦"."""
    suits = "♦♥♣♠".encode()
    words = [_RANKS[card % 13 :][:1] + suits[card // 13 * 3 :][:3] for card in cards]
    return b" ".join(words).replace(b"T", b"10").decode()
