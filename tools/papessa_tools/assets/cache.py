"""Keeps what is slow to make in the user's cache, which is never trusted.

A cleaner, a full disk or another process may have been there first. So an entry starts with a
digest of its name and contents, and one that does not match is made again.
"""

import hashlib
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

_DIGEST_BYTES = hashlib.sha256().digest_size


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returns. The name must change whenever that would."""
    path = platformdirs.user_cache_path("papessa") / "art" / name
    with suppress(OSError):
        entry = path.read_bytes()
        digest, contents = entry[:_DIGEST_BYTES], entry[_DIGEST_BYTES:]
        if digest == _digest(name, contents):
            return contents
    contents = make()
    with suppress(OSError):  # without a cache, the next start is only slower
        _replace(path, _digest(name, contents) + contents)
    return contents


def files_hash(paths: Iterable[Path], other_inputs: str = "") -> str:
    """A part for an entry's name, which changes whenever one of these inputs does."""
    digest = hashlib.sha256(other_inputs.encode())
    for path in paths:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:32]


def _digest(name: str, contents: bytes) -> bytes:
    return hashlib.sha256(name.encode() + contents).digest()


def _replace(path: Path, entry: bytes) -> None:
    """The entry appears whole or not at all, whoever else is writing it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(entry)
        draft.replace(path)
