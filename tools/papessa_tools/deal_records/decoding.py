"""Bytes to text as they arrive, in whichever encoding an editor or a shell saved them."""

import codecs
import io
import json
from collections.abc import Iterator

_CHUNK_BYTES = 1 << 16
_SIGNATURE_BYTES = 4  # enough to tell the encodings of JSON apart
_FALLBACK = "papessa-windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_FALLBACK, _as_windows_1252)


def text_chunks(source: io.BufferedIOBase) -> Iterator[str]:
    """Pieces of the text, with every kind of line end as "\\n".

    A stream cannot be read twice, so in place of a guess about the whole file, each byte that is
    not UTF-8 is taken as Windows-1252.
    """
    data = source.read1(_CHUNK_BYTES)  # unlike read(), it does not wait for a pipe to fill
    if 0 < len(data) < _SIGNATURE_BYTES:
        data += source.read(_SIGNATURE_BYTES - len(data))
    encoding = json.detect_encoding(data)
    errors = _FALLBACK if encoding.startswith("utf-8") else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    while data:
        yield decoder.decode(data)
        data = source.read1(_CHUNK_BYTES)
    yield decoder.decode(b"", final=True)
