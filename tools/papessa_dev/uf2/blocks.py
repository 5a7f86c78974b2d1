"""Firmware as a UF2 file, in the one form that the RP2040's boot ROM takes."""

import struct

from papessa_tools.errors import UserError

FILESYSTEM_START = 640 * 1024  # on a Pico; the saves lie beyond it

_FLASH_ADDRESS = 0x10000000
_PAGE_SIZE = 256
_BLOCK = struct.Struct("<8I476sI")
_OPENING_MAGIC = (0x0A324655, 0x9E5D5157)
_CLOSING_MAGIC = 0x0AB16F30
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56


def as_uf2(firmware: bytes) -> bytes:
    if len(firmware) > FILESYSTEM_START:
        raise UserError(
            f"The firmware is {len(firmware) - FILESYSTEM_START:,} bytes too long, and would "
            f"overwrite the saves at {FILESYSTEM_START // 1024} KB. Leave out a language or some "
            "art, or use `papessa install`."
        )
    starts = range(0, len(firmware), _PAGE_SIZE)
    return b"".join(
        _BLOCK.pack(
            *_OPENING_MAGIC,
            _HAS_FAMILY,
            _FLASH_ADDRESS + start,
            _PAGE_SIZE,
            number,
            len(starts),
            _RP2040,
            firmware[start : start + _PAGE_SIZE],
            _CLOSING_MAGIC,
        )
        for number, start in enumerate(starts)
    )
