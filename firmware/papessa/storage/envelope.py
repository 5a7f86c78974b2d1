"""What wraps every saved file, in every format: a mark, the format's number and a checksum."""

import struct
from binascii import crc32

FORMAT = 2
_MAGIC = b"PJ"
_HEAD_SIZE = 3
_CHECKSUM_SIZE = 4


class NewerFormatError(ValueError):
    """A whole file, written by a later release."""


def seal(payload: bytes, version: int = FORMAT) -> bytes:
    data = _MAGIC + bytes((version,)) + payload
    return data + struct.pack(">I", crc32(data))


def unseal(data: bytes) -> "tuple[bytes, int]":
    """The payload and its format."""
    if len(data) < _HEAD_SIZE + _CHECKSUM_SIZE:
        raise ValueError("the file is cut short")
    version, payload = data[len(_MAGIC)], data[_HEAD_SIZE:-_CHECKSUM_SIZE]
    if not version or data != seal(payload, version):
        raise ValueError("the checksum is wrong")
    if version > FORMAT:
        raise NewerFormatError
    return payload, version
