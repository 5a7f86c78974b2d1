"""Takes saved bytes apart from the front, a named field at a time."""

import struct

from popejoan.checks import require


class Reader:
    """What cannot be right raises ValueError."""

    def __init__(self, data: bytes) -> None:
        self.rest = data

    def take(self, size: int) -> bytes:
        if size > len(self.rest):
            raise ValueError("the save is cut short")
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def numbers(self, layout: str) -> "list[int]":
        return list(struct.unpack(layout, self.take(struct.calcsize(layout))))

    def byte(self, what: str, least: int = 0, most: int = 255) -> int:
        value = self.take(1)[0]
        require(what, value, least, most)
        return value
