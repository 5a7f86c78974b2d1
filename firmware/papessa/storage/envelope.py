"""The pieces that saved files are made of. docs/saves.md has the layouts."""

import struct
from binascii import crc32

_MAGIC = b"PJ"
_FORMAT = 1


class NewerFormatError(ValueError):
    """A whole file, written by a later release."""


def seal(payload: bytes, version: int = _FORMAT) -> bytes:
    data = _MAGIC + bytes((version,)) + payload
    return data + struct.pack(">I", crc32(data))


def unseal(data: bytes) -> "Reader":
    if len(data) < 7 or not data[2] or data != seal(data[3:-4], data[2]):
        raise ValueError("damaged")
    if data[2] > _FORMAT:
        raise NewerFormatError
    return Reader(data[3:-4])


def block(data: bytes) -> bytes:
    """Up to 255 bytes, after their length."""
    return bytes((len(data),)) + data


class Reader:
    """Takes a payload apart from the front. What cannot be right raises ValueError."""

    def __init__(self, data: bytes) -> None:
        self.rest = data

    def take(self, size: int) -> bytes:
        if size > len(self.rest):
            raise ValueError("damaged")
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def numbers(self, layout: str) -> "list[int]":
        return list(struct.unpack(layout, self.take(struct.calcsize(layout))))

    def byte(self, most: int = 255) -> int:
        value = self.take(1)[0]
        if value > most:
            raise ValueError("damaged")
        return value

    def block(self) -> bytes:
        return self.take(self.byte())

    def name(self) -> str:
        name = self.block().decode()
        if not 0 < len(name) <= 8 or min(name) < " ":
            raise ValueError("damaged")
        return name
