"""The one place where a user's file becomes text, however an editor or a shell saved it.

UTF-8, UTF-16 and UTF-32 are read with or without a byte order mark, and so is Windows-1252, which
Notepad calls ANSI. Every kind of line end becomes "\\n". Nothing is guessed from the look of the
words: statistical detectors misread short files, and some long ones.
"""

import io
import json
from collections.abc import Iterator
from pathlib import Path

from bs4.dammit import UnicodeDammit

from papessa_tools.errors import UserError

_CHUNK_BYTES = 1 << 16
_SIGNATURE_BYTES = 4  # text in UTF-16 or UTF-32 has a zero byte among its first four
_MOST_WIDE_BYTES = 100_000_000
# A chunk that ends in one of these may end in the middle of a character, or of a CRLF.
_UNFINISHED = bytes(range(0x80, 0x100)) + b"\r"


def _decode(data: bytes) -> UnicodeDammit:
    return UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"])


def _text(decoded: UnicodeDammit) -> str:
    return io.StringIO(decoded.unicode_markup, newline=None).read()


def read_text(path: Path, what: str = "a text file", max_bytes: int = 1_000_000) -> str:
    """The whole text of a file. `what` says in a refusal what was wanted: "a translation"."""
    return read_text_and_encoding(path, what, max_bytes)[0]


def read_text_and_encoding(path: Path, what: str, max_bytes: int) -> tuple[str, str]:
    """The same, with the name of the encoding in which the file was read."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Name {what}.") from None
    if len(data) > max_bytes:
        raise UserError(f"{path} is over {max_bytes // 1000} KB. Name {what}.")
    if not data:  # the library takes an empty result for a failure
        return "", "utf-8"
    decoded = _decode(data)
    text = _text(decoded)
    if decoded.unicode_markup is None or "\0" in text or decoded.contains_replacement_characters:
        raise UserError(
            f"{path} is not text, or is in an old code page. Name {what}, saved as UTF-8."
        )
    return text, decoded.original_encoding or "utf-8"


def text_chunks(source: io.BufferedIOBase) -> Iterator[str]:
    """Pieces of a stream's text, each as soon as it has arrived.

    Each line is decoded by itself, because files that were saved differently may have been joined.
    UTF-16 and UTF-32 cannot be cut into lines as bytes, so they are read whole.
    """
    waiting = source.read1(_CHUNK_BYTES)  # unlike read(), it does not wait for a pipe to fill
    if 0 < len(waiting) < _SIGNATURE_BYTES:
        waiting += source.read(_SIGNATURE_BYTES - len(waiting))
    if b"\0" in waiting[:_SIGNATURE_BYTES]:
        waiting += source.read(_MOST_WIDE_BYTES - len(waiting))
        if source.read(1):
            limit = _MOST_WIDE_BYTES // 1_000_000
            raise UserError(f"the input is not UTF-8, and is over {limit} MB. Save it as UTF-8.")
    else:
        data = waiting
        while data:
            end = max(len(waiting.rstrip(_UNFINISHED)), len(waiting) - _CHUNK_BYTES)
            yield "".join(_text(_decode(line)) for line in waiting[:end].splitlines(keepends=True))
            data = source.read1(_CHUNK_BYTES)
            waiting = waiting[end:] + data
    if waiting:
        yield _text(_decode(waiting))
