"""The game's languages and an owner's: checked, filled in from English, and packed for a board."""

import json
import re
import struct
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from itertools import accumulate
from pathlib import Path

import papessa
from papessa.saves.names import name_key
from papessa.ui.text import (
    GROUPS,
    INDEX_ROW,
    LISTING_NAME,
    NUMBER,
    PLURAL_TABLE,
    key_hash,
    pack_name,
)
from papessa_tools.assets.language_checks import entry_faults, plural_faults, usable_items
from papessa_tools.assets.language_file import Entry, Fault, read_file
from papessa_tools.assets.plurals import PluralRule
from papessa_tools.deal_records.values import harmless
from papessa_tools.errors import UserError

SOURCES = Path(papessa.__file__).parent / "languages"
WEB_PREFIX = "web_"  # keys that start like this are for the browser's page, and are not packed
_ENGLISH = SOURCES / "en.txt"
_MOST_LANGUAGES = 32
_MOST_CODE_CHARACTERS = 40  # it is saved with the settings
_MOST_NAME_CHARACTERS = 60  # every language's name is always in the heap
# A pack's offsets have 16 bits, and it needs room for its index and for the English in the gaps.
# A Greek or Cyrillic letter takes two bytes.
_MOST_WORD_BYTES = 50_000
_MOST_PACK_BYTES = 0xFFFF
_MOST_LISTED = 8  # keys named in a note about missing or unused entries
_MOST_LINES_LISTED = 50  # line numbers given for one fault; the rest are only counted


@dataclass(frozen=True, eq=False)
class Language:
    """`entries` has the items of every key of English. `notes` are for the translator, and
    `lines` has the number of the line on which each of the file's own entries starts."""

    path: Path
    code: str
    entries: dict[str, list[str]]
    notes: tuple[str, ...] = ()
    lines: dict[str, int] = field(default_factory=dict)


def read_language(path: Path) -> dict[str, str]:
    """A file's own entries, unchecked, with `|` between their items."""
    return {key: "|".join(entry.items) for key, entry in read_file(path).entries.items()}


@cache
def _english() -> dict[str, list[str]]:
    return {key: entry.items for key, entry in read_file(_ENGLISH).entries.items()}


def load_language(path: Path) -> Language:
    """Raises UserError, with every fault, unless the game can be played right through in it."""
    english = _english()
    written, faults = read_file(path, english)
    code = unicodedata.normalize("NFC", path.stem)
    given = {key: entry for key, entry in written.items() if key in english and any(entry.items)}
    own = {key: usable_items(entry, english[key]) for key, entry in given.items()}
    missing = [key for key in english if key not in given]
    unknown = [entry for key, entry in written.items() if key not in english]
    meant = _likely_typos(unknown, missing)
    slips = [
        f"{path}, line {written[key].line_of()}: there is no key `{key[:40]}`. "
        f"Did you mean `{near}`?"
        for key, near in meant.items()
    ]
    faults += _faults(given, english | own, PluralRule(code))
    if refusals := [*_whole_file_faults(path, code, own), *_messages_by_line(path, faults)]:
        raise UserError("\n".join(map(harmless, refusals + slips)))
    unused = [entry.key[:40] for entry in unknown if entry.key not in meant]
    notes = [
        *slips,
        *_messages_by_line(path, list(_other_formats_habits(given.values()))),
        *_lost_suits(path, own),
        *_notes_on_gaps(path, unused, missing),
    ]
    lines = {key: entry.line_of() for key, entry in given.items()}
    return Language(path, code, english | own, tuple(map(harmless, notes)), lines)


def _whole_file_faults(path: Path, code: str, own: dict[str, list[str]]) -> Iterator[str]:
    if len(code) > _MOST_CODE_CHARACTERS or not code.isprintable():
        yield f"{path}: the file's name is the language's code. Rename it like fr.txt."
    packed = (items for key, items in own.items() if not key.startswith(WEB_PREFIX))
    if sum(len("|".join(items).encode()) for items in packed) > _MOST_WORD_BYTES:
        yield f"{path} has over {_MOST_WORD_BYTES // 1000} KB of words. Shorten them."


def _faults(
    given: dict[str, Entry], entries: dict[str, list[str]], rule: PluralRule
) -> Iterator[Fault]:
    """Check the `given` entries. `entries` has their items, and English for the other keys."""
    for key, entry in given.items():
        found = [*entry_faults(entry, _english()[key]), *plural_faults(entry, entries[key], rule)]
        for line, advice in found:
            yield Fault(line, f"`{key}` {advice}")
    if "name" not in given:
        yield Fault(1, "the language has no `name`. Add a line such as `name = Français`.")
    elif len(entries["name"][0]) > _MOST_NAME_CHARACTERS:
        advice = f"`name` is over {_MOST_NAME_CHARACTERS} characters. Shorten it."
        yield Fault(given["name"].line_of(), advice)
    # Someone who plays alone sits with the rivals, or with the first four names.
    you = entries["you"][0]
    for key, others in (("names", entries["names"][:4]), ("rivals", entries["rivals"])):
        for name in others:
            if name_key(name) == name_key(you):
                line = given["you"].line_of() if "you" in given else given[key].line_of(name)
                advice = f"{name[:40]!r} is both `you` and one of the `{key}`. Change one of them."
                yield Fault(line, advice)


def _messages_by_line(path: Path, faults: list[Fault]) -> Iterator[str]:
    """The messages, in the order of the file. Lines with the same fault share one message."""
    lines: dict[str, list[str]] = {}
    for fault in sorted(set(faults)):
        lines.setdefault(fault.advice, []).append(str(fault.line))
    for advice, numbers in lines.items():
        noun = "line" if len(numbers) == 1 else "lines"
        yield f"{path}, {noun} {_first_few(numbers, _MOST_LINES_LISTED)}: {advice}"


def _likely_typos(unknown: list[Entry], missing: list[str]) -> dict[str, str]:
    """Map each unknown key that looks like a typing error to the missing key most like it."""
    meant = {}
    for entry in unknown[:100]:  # comparing is slow, and more than this are not typing errors
        for near in get_close_matches(entry.key.lower()[:40], missing, 1, 0.8):
            meant[entry.key] = near
    return meant


def _notes_on_gaps(path: Path, unused: list[str], missing: list[str]) -> Iterator[str]:
    if unused:
        yield f"{path}: this release has no use for {_first_few(unused)}."
    if missing:
        count = "1 entry is" if len(missing) == 1 else f"{len(missing)} entries are"
        yield f"{path}: {count} missing, and shown in English: {_first_few(missing)}."


def _other_formats_habits(entries: Iterable[Entry]) -> Iterator[Fault]:
    """A comment after an entry, or quotes round it, would be shown. They may be meant, though."""
    for entry in entries:
        for number, words in entry.lines.items():
            if re.search(r"\s#\s", words):
                yield Fault(number, "the # is shown as text. A comment needs a line of its own.")
        if re.fullmatch(r'"[^"]*"', "|".join(entry.items)):
            yield Fault(entry.line_of(), "the quotation marks are shown. An entry needs none.")


def _lost_suits(path: Path, own: dict[str, list[str]]) -> Iterator[str]:
    """An editor that saves a file in Windows-1252 writes a question mark for each suit's sign."""
    suits, english = set("♦♥♣♠"), _english()
    lost = [
        key
        for key, items in own.items()
        if suits & set("".join(english[key])) - set("".join(items))
        and "".join(items).count("?") > "".join(english[key]).count("?")
    ]
    if lost:
        yield (
            f"{path} has ? where English has a suit's sign, such as ♦, in {_first_few(lost)}. "
            "Type the signs again, and save the file as UTF-8."
        )


def _first_few(names: list[str], most: int = _MOST_LISTED) -> str:
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest} more" if rest > 0 else "")


@cache
def _built_in() -> dict[str, Language]:
    paths = [path for path in SOURCES.glob("*.txt") if not path.name.startswith(".")]
    paths.sort(key=lambda path: (path != _ENGLISH, path.stem))
    return _by_code(map(load_language, paths))


def _by_code(languages: Iterable[Language]) -> dict[str, Language]:
    """Index languages by their code in lower case, since a board ignores the code's case."""
    found: dict[str, Language] = {}
    for language in languages:
        other = found.setdefault(language.code.lower(), language)
        if other.path.resolve() != language.path.resolve():
            raise UserError(
                f"{other.path} and {language.path} both have the code {language.code}. Rename one."
            )
    return found


def offered_languages(added: Iterable[Language] = ()) -> list[Language]:
    """The languages in menu order. An added one replaces a built-in one with the same code."""
    languages = list((_built_in() | _by_code(added)).values())
    if len(languages) > _MOST_LANGUAGES:
        raise UserError(f"A handheld holds {_MOST_LANGUAGES} languages at most. Leave some out.")
    return languages


def characters_used(added: Iterable[Language] = ()) -> str:
    """Every character in the words that a board holds of the offered languages."""
    used: set[str] = set()
    for language in offered_languages(added):
        for key, items in language.entries.items():
            if not key.startswith(WEB_PREFIX):
                used.update(*items)
    return "".join(sorted(used))


def language_files(added: Iterable[Language] = ()) -> dict[str, bytes]:
    """File name to contents, in the forms that papessa.ui.text reads."""
    languages = offered_languages(added)
    codes = [language.code for language in languages]
    names = [language.entries["name"][0] for language in languages]
    listing = json.dumps({"codes": codes, "names": names}, ensure_ascii=False).encode()
    packs = {pack_name(place): _pack(language) for place, language in enumerate(languages)}
    return {LISTING_NAME: struct.pack(NUMBER, len(listing)) + listing, **packs}


def _pack(language: Language) -> bytes:
    rule = PluralRule(language.code)
    entries = {PLURAL_TABLE: [rule.table()]} | {
        key: rule.packed(key, items, translated=items != _english()[key])
        for key, items in language.entries.items()
        if not key.startswith(WEB_PREFIX)
    }
    by_hash = {key_hash(key): "|".join(items).encode() for key, items in entries.items()}
    if len(by_hash) < len(entries):
        raise UserError(f"Two keys of {_ENGLISH} have the same hash. Rename the one just added.")
    hashes = sorted(by_hash, key=lambda hashed: (hashed % GROUPS, hashed))
    texts = [by_hash[hashed] for hashed in hashes]
    row_size, members = struct.calcsize(INDEX_ROW), Counter(hashed % GROUPS for hashed in hashes)
    sizes = (members[group] * row_size for group in range(GROUPS))
    groups = list(accumulate(sizes, initial=(GROUPS + 1) * struct.calcsize(NUMBER)))
    first = groups[-1] + row_size  # an extra row marks where the last entry ends
    starts = list(accumulate(map(len, texts), initial=first))
    if starts[-1] > _MOST_PACK_BYTES:
        raise UserError(
            f"{language.path} and the English that fills its gaps have over "
            f"{_MOST_PACK_BYTES // 1000} KB of words. Shorten the longest entries."
        )
    index = (struct.pack(INDEX_ROW, *row) for row in zip([*hashes, 0], starts, strict=True))
    return b"".join([*(struct.pack(NUMBER, start) for start in groups), *index, *texts])
