"""Words for players, read from a language's pack on flash when they are shown.

A pack starts with a table of groups. Then comes an index, group by group, and then the entries in
UTF-8. A key's hash decides its group, so a look-up reads only a few rows of the index. The listing
is a length, then the languages' codes and names as JSON.

Words that depend on a number stand between two AROUND_FORMS: the number of the placeholder, then a
form for each kind of count. The entry PLURAL_TABLE has a digit for each count, which is its kind.
"""

import json
import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Opener

LISTING_NAME = "languages"
PLURAL_TABLE = "plural table"
AROUND_FORMS = "\x01"
BETWEEN_FORMS = "\x02"
GROUPS = 64
NUMBER = ">H"  # the listing's length, or where a group's rows start
INDEX_ROW = ">IH"  # a key's hash, and where its entry starts; the next row tells where it ends
_TWO_ROWS = ">IHIH"
_NUMBER_SIZE = struct.calcsize(NUMBER)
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
        (size,) = struct.unpack(NUMBER, self._pack.read(0, _NUMBER_SIZE))
        listing = json.loads(str(self._pack.read(_NUMBER_SIZE, size), "utf-8"))
        self.language_codes: list[str] = listing["codes"]
        self.language_names: list[str] = listing["names"]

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
        self._groups = self._pack.read(0, (GROUPS + 1) * _NUMBER_SIZE)
        # The cache spares a moving screen from reading flash and from making strings. Making a
        # string is slow, because MicroPython first searches its interned strings for it.
        self._cache: dict[str, list[str]] = {}

    def __call__(self, key: str, *values: object) -> str:
        """An entry, with values put in place of {0}, {1} and so on."""
        words = self._stored_items(key)[0]
        is_plain = "{" not in words and "}}" not in words and AROUND_FORMS not in words
        return words if is_plain else self._fill(words, values)

    def items(self, key: str, *values: object) -> "list[str]":
        """An entry that is a list, written with | between its items. Do not change it."""
        items = self._stored_items(key)
        if values:
            return [self._fill(item, values) for item in items]
        for item in items:
            if "{{" in item or "}}" in item:  # a brace is written twice, with or without values
                return [each.replace("{{", "{").replace("}}", "}") for each in items]
        return items

    def _stored_items(self, key: str) -> "list[str]":
        if key not in self._cache:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            self._cache[key] = self._read_entry(key).split("|")
        return self._cache[key]

    def _fill(self, words: str, values: "tuple[object, ...]") -> str:
        if AROUND_FORMS in words:
            table, parts = self(PLURAL_TABLE), words.split(AROUND_FORMS)
            for at in range(1, len(parts), 2):
                number, *forms = parts[at].split(BETWEEN_FORMS)
                value = values[int(number)]
                count = abs(value) if isinstance(value, int) else 0
                if count >= 200:  # a language's rule repeats with every hundred
                    count = 100 + count % 100
                parts[at] = forms[int(table[min(count, len(table) - 1)])]
            words = "".join(parts)
        return words.format(*values)

    def _read_entry(self, key: str) -> str:
        wanted = key_hash(key)
        first, following = struct.unpack_from(">HH", self._groups, wanted % GROUPS * _NUMBER_SIZE)
        rows = self._pack.read(first, following + _ROW_SIZE - first)
        for at in range(0, following - first, _ROW_SIZE):
            found, start, _, end = struct.unpack_from(_TWO_ROWS, rows, at)
            if found == wanted:
                return str(self._pack.read(start, end - start), "utf-8")
        raise KeyError(key)
