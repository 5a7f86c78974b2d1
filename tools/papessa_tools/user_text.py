"""The one place where a user's file becomes text, however an editor or a shell saved it.

UTF-8, UTF-16 and UTF-32 are read with or without a byte order mark, and so is Windows-1252, which
Notepad calls ANSI. Every kind of line end becomes "\\n". Nothing is guessed from the look of the
words: statistical detectors misread short files, and some long ones.
"""

import codecs
import io
import json
from collections.abc import Iterator
from pathlib import Path

from bs4.dammit import UnicodeDammit

from papessa_tools.errors import UserError

_CHUNK_BYTES = 1 << 16
_SIGNATURE_BYTES = 4  # what json.detect_encoding looks at
_STRAY_BYTES = "papessa-windows-1252"


def read_text(path: Path, what: str = "a text file", max_bytes: int = 1_000_000) -> str:
    """The whole text of a file. `what` says in a refusal what was wanted: "a translation"."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Name {what}.") from None
    if len(data) > max_bytes:
        raise UserError(f"{path} is over {max_bytes // 1000} KB. Name {what}.")
    if not data:  # the library takes an empty result for a failure
        return ""
    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"])
    text = read.unicode_markup
    if text is None or "\0" in text or read.contains_replacement_characters:
        raise UserError(f"{path} is not text. Name {what}, saved as UTF-8.")
    return io.StringIO(text, newline=None).read()


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_STRAY_BYTES, _as_windows_1252)


def text_chunks(source: io.BufferedIOBase) -> Iterator[str]:
    """Pieces of a stream's text, each as soon as it has arrived.

    A pipe cannot be read twice and may never end, so there is no whole to judge as `read_text`
    does: each byte that is not UTF-8 is taken as Windows-1252.
    """
    data = source.read1(_CHUNK_BYTES)  # unlike read(), it does not wait for a pipe to fill
    if 0 < len(data) < _SIGNATURE_BYTES:
        data += source.read(_SIGNATURE_BYTES - len(data))
    encoding = json.detect_encoding(data)
    errors = _STRAY_BYTES if encoding.startswith("utf-8") else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    while data:
        yield decoder.decode(data)
        data = source.read1(_CHUNK_BYTES)
    yield decoder.decode(b"", final=True)
