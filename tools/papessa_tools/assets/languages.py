"""Packs each language's text file into the indexed form that papessa/ui/text.py reads."""

import json
import re
import struct
from functools import cache
from itertools import accumulate
from pathlib import Path

import papessa
from papessa.ui.text import COUNT, INDEX_ROW, LISTING_NAME, key_hash, pack_name
from papessa_tools.errors import UserError

SOURCES = Path(papessa.__file__).parent / "languages"
_DEFAULT = "en"


def read_language(path: Path) -> dict[str, str]:
    """A language file's entries, by key."""
    entries: dict[str, str] = {}
    key = ""
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        if line[0].isspace() and key:
            entries[key] += " " + line.strip()
            continue
        key, equals, words = (part.strip() for part in line.partition("="))
        if not equals or key in entries:
            raise UserError(f"{path}, line {number}: write `key = text`, with each key once.")
        entries[key] = words
    return {
        key: re.sub(r" *\| *", "|", words).replace("\\n", "\n").replace("\\t", "\t")
        for key, words in entries.items()
    }


def _pack(entries: dict[str, str]) -> bytes:
    by_hash = {key_hash(key): words.encode() for key, words in entries.items()}
    if len(by_hash) < len(entries):
        raise UserError("two text keys have the same hash. Rename the one just added.")
    hashes = sorted(by_hash)
    texts = [by_hash[hashed] for hashed in hashes]
    rows = len(hashes) + 1
    first = struct.calcsize(COUNT) + rows * struct.calcsize(INDEX_ROW)
    starts = accumulate(map(len, texts), initial=first)
    index = (struct.pack(INDEX_ROW, *row) for row in zip([*hashes, 0], starts, strict=True))
    return b"".join([struct.pack(COUNT, rows), *index, *texts])


@cache
def language_files() -> dict[str, bytes]:
    """File name to contents, for the board's assets folder."""
    paths = sorted(SOURCES.glob("*.txt"), key=lambda path: (path.stem != _DEFAULT, path.stem))
    languages = {path.stem: read_language(path) for path in paths}
    names = [entries["name"] for entries in languages.values()]
    listing = json.dumps({"codes": list(languages), "names": names}, ensure_ascii=False).encode()
    packs = {pack_name(place): _pack(entries) for place, entries in enumerate(languages.values())}
    return {LISTING_NAME: struct.pack(COUNT, len(listing)) + listing, **packs}
