"""Reads a language's text file into entries that remember their lines."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from papessa_tools.errors import UserError
from papessa_tools.user_text import read_text_and_encoding

_MOST_FILE_BYTES = 500_000
# What word processors and phones put in by themselves, and the plain form that the fonts have.
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("‘’‚‹›ʼ′", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2007\u202f", "\xa0")
    | dict.fromkeys("\u2002\u2003\u2009\u200a\u3000", " ")
    | dict.fromkeys("\x1a\xad\u200b\u200e\u2060\ufe0e\ufe0f\ufeff", "")
)
# French keeps these marks with their word. Any other no-break space was pasted in by accident.
_STRAY_NO_BREAK_SPACE = re.compile("(?<!«)\xa0(?![»:;!?])")
# A file in an old code page does not say which one. Only Windows-1252 is read, and only for these
# languages, which Windows saves in it.
_WESTERN = (
    "af an ast br ca co cy da de en es et eu fi fo fr fur fy ga gd gl gsw gv id is it kw la lb "
    "lij lld lmo ms nap nb nds nl nn no oc pms pt rm sc scn sq sv sw tl vec wa"
).split()
# What another code page looks like when it is read as Windows-1252: a word of accented letters
# (which is in order only in the lists of letters), or a sign in the place of a letter.
_OTHER_CODE_PAGE = re.compile(
    r"^(?!capitals|letters|likely_letters|vowels|\s).*[À-ÿ]{4}|[ŠšŽžŸ]|[a-zó][‚¹³¾±¶¿]|[‚¹³¾±¶][a-z]"
)
# What UTF-8 looks like when it is read as Windows-1252: "Ã©" for é, "Ð°" for а, or "â™¦" for ♦.
_MISREAD_UTF_8 = re.compile("[ÂÃÄÅÎÏÐÑ][¡-ª¬-º¼-¿]|â[€™]")


class Fault(NamedTuple):
    line: int
    advice: str


@dataclass
class Entry:
    key: str
    lines: dict[int, str]  # line number -> the text on that line, without the key

    @property
    def items(self) -> list[str]:
        words = " ".join(filter(None, self.lines.values()))
        return [
            item.strip(" \t").replace("\\n", "\n").replace("\\t", "\t")
            for item in words.split("|")
        ]

    def line_of(self, fragment: str = "") -> int:
        """The number of the first line that has this text, or else of the entry's first line."""
        holding = [number for number, words in self.lines.items() if fragment in words]
        return min(holding or self.lines)


class LanguageFile(NamedTuple):
    entries: dict[str, Entry]  # by key
    faults: list[Fault]  # for lines that could not be made into an entry


def _refuse_garbled(path: Path, text: str, encoding: str) -> None:
    is_unicode = encoding.startswith("utf") or text.isascii()
    language = re.split(r"[\W_]", path.stem.lower())[0]
    is_western = encoding == "windows-1252" and language in _WESTERN
    for number, line in enumerate(text.splitlines(), 1):
        if line.isascii() or line.lstrip().startswith("#"):
            continue
        if misread := _MISREAD_UTF_8.search(line):
            cause = "was saved from a garbled copy" if is_unicode else "mixes two encodings"
            raise UserError(
                f"{path}, line {number}: {misread[0]!r} is a garbled letter, because the file "
                f"{cause}. Open it as UTF-8, type any wrong letters again, and save it as UTF-8."
            )
        if not is_unicode and (not is_western or _OTHER_CODE_PAGE.search(line)):
            raise UserError(
                f"{path}, line {number}: the file is in an old code page (ANSI), so its letters "
                "cannot be read for certain. Open it in your editor, and save it as UTF-8."
            )


def read_file(path: Path, known_keys: Container[str] = ()) -> LanguageFile:
    """An indented line continues an entry, unless it starts one of the `known_keys`."""
    text, encoding = read_text_and_encoding(path, "a translation", _MOST_FILE_BYTES)
    _refuse_garbled(path, text, encoding)
    text = unicodedata.normalize("NFC", text.translate(_PLAIN_FORMS))
    text = _STRAY_NO_BREAK_SPACE.sub(" ", text)
    entries: dict[str, Entry] = {}
    faults = []
    entry = None
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or re.match(r"#|\s+#(\s|$)", line):
            continue
        key, equals, words = (part.strip() for part in line.partition("="))
        if entry and line[0].isspace() and not (equals and key in known_keys):
            entry.lines[number] = line.strip()
            continue
        # A faulty line starts an entry too, so that its indented lines do not join the entry
        # above.
        entry = Entry(key, {number: words})
        if not equals or not key:
            advice = "write `key = text`, or indent the line to continue the entry above it."
            faults.append(Fault(number, advice))
        elif key in entries:
            advice = f"`{key[:40]}` is on line {entries[key].line_of()} already. Keep one of them."
            faults.append(Fault(number, advice))
        else:
            entries[key] = entry
    return LanguageFile(entries, faults)
