"""Packs pixels and colours in the layouts that papessa.graphics.art describes."""

from papessa.graphics.art import CLEAR

Colour = tuple[int, int, int]

CLEAR_ENTRY = CLEAR.to_bytes(2, "little")
_SHIFTS = {1: (0, 1, 2, 3, 4, 5, 6, 7), 2: (0, 2, 4, 6), 4: (4, 0)}


def rgb565(colour: Colour) -> bytes:
    red, green, blue = colour
    entry = (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).to_bytes(2)
    return bytes(2) if entry == CLEAR_ENTRY else entry


def pack_rows(indices: bytes, width: int, depth: int) -> bytes:
    """A byte a pixel becomes `depth` bits a pixel, in rows of whole bytes."""
    shifts = _SHIFTS[depth]
    padding = bytes(-width % len(shifts))
    padded = b"".join(indices[at : at + width] + padding for at in range(0, len(indices), width))
    lanes = (
        int.from_bytes(padded[lane :: len(shifts)]) << shift for lane, shift in enumerate(shifts)
    )
    return sum(lanes).to_bytes(len(padded) // len(shifts))


def unpack_rows(data: bytes, width: int, depth: int) -> bytes:
    """The inverse of pack_rows."""
    shifts = _SHIFTS[depth]
    padded = bytes(byte >> shift & (1 << depth) - 1 for byte in data for shift in shifts)
    pitch = width + -width % len(shifts)
    return b"".join(padded[at : at + width] for at in range(0, len(padded), pitch))
