"""Words for players, read from a language's pack on flash when they are shown.

A pack is a count, an index in the order of the keys' hashes, and the entries in UTF-8. Only the
index stays at hand. The listing is a length, then the languages' codes and names as JSON.
"""

import json
import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Opener

LISTING_NAME = "languages"
COUNT = ">H"
INDEX_ROW = ">IH"  # a key's hash, and where its entry starts; the next row tells where it ends
_COUNT_SIZE = struct.calcsize(COUNT)
_ROW_SIZE = struct.calcsize(INDEX_ROW)
_SMALL_INTEGER = 0x3FFFFFFF  # a board keeps any larger one on the heap
_DEFAULT = 0  # English is listed first
_MOST_CACHED = 10


def key_hash(key: str) -> int:
    return crc32(key.encode()) & _SMALL_INTEGER


def pack_name(language: int) -> str:
    """A pack goes by its place in the listing, since a code need not make a good file name."""
    return "language-%d.pack" % language


class Text:
    def __init__(self, open_asset: "Opener") -> None:
        self._open_asset = open_asset
        self._pack = open_asset(LISTING_NAME)
        listing = json.loads(str(self._read_counted(1), "utf-8"))
        self.language_codes: list[str] = listing["codes"]
        self.language_names: list[str] = listing["names"]

    def _read_counted(self, size_of_each: int) -> memoryview:
        (count,) = struct.unpack(COUNT, self._pack.read(0, _COUNT_SIZE))
        return self._pack.read(_COUNT_SIZE, count * size_of_each)

    def use(self, code: str) -> None:
        """Switch language. An unknown code, or a pack that is gone, gives the default."""
        self.language = _DEFAULT
        for language, known in enumerate(self.language_codes):
            if known.lower() == code.lower():
                self.language = language
        self._pack.close()
        try:
            self._pack = self._open_asset(pack_name(self.language))
        except OSError:
            self._pack = self._open_asset(pack_name(_DEFAULT))
        self._index = memoryview(b"")  # a small heap has no gap for a second index
        self._index = self._read_counted(_ROW_SIZE)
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
            self._cache[key] = self._read_entry(key).split("|")
        items = self._cache[key]
        return [item.format(*values) for item in items] if values else items

    def _read_entry(self, key: str) -> str:
        """A binary search of the index."""
        wanted = key_hash(key)
        low, high = 0, len(self._index) // _ROW_SIZE - 1  # the last row only ends an entry
        while low < high:
            middle = (low + high) // 2
            found, start = struct.unpack_from(INDEX_ROW, self._index, middle * _ROW_SIZE)
            if found == wanted:
                _, end = struct.unpack_from(INDEX_ROW, self._index, (middle + 1) * _ROW_SIZE)
                return str(self._pack.read(start, end - start), "utf-8")
            if found < wanted:
                low = middle + 1
            else:
                high = middle
        raise KeyError(key)
