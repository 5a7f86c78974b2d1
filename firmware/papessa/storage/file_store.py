"""A store that keeps each block as a file: on the board's littlefs, or in a desktop folder."""

import os

_NO_SUCH_FILE = 2  # ENOENT
_SIZE = 6  # its place in what stat() returns, which has no names on MicroPython
_LARGEST = 2048

# Windows refuses to rename onto an existing file; MicroPython has no replace().
_replace = getattr(os, "replace", os.rename)


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != _NO_SUCH_FILE:
            raise
        return False
    return True


class FileStore:
    emptied = False

    def __init__(self, folder: str) -> None:
        self._folder = str(folder)

    def read(self, name: str) -> "bytes | None":
        path = self._folder + "/" + name
        if not _exists(path):
            return None
        with open(path, "rb") as file:
            # A read takes all that it asks for from the heap, and no save is over the limit.
            return file.read(min(int(os.stat(path)[_SIZE]), _LARGEST))

    def write(self, name: str, data: bytes) -> None:
        """Renaming is atomic, so a power cut leaves the old contents or the new."""
        if not _exists(self._folder):
            os.mkdir(self._folder)
        draft = self._folder + "/draft"
        with open(draft, "wb") as file:
            file.write(data)
        _replace(draft, self._folder + "/" + name)

    def flush(self) -> None:
        """Nothing is held back."""

    def remove(self, name: str) -> None:
        if _exists(self._folder + "/" + name):
            os.remove(self._folder + "/" + name)

    def set_aside(self, name: str) -> None:
        path = self._folder + "/" + name
        number = 1
        while _exists("%s.kept%d" % (path, number)):
            number += 1
        if _exists(path):
            os.rename(path, "%s.kept%d" % (path, number))
