"""A Pico's flash without running the chip: the files in its littlefs, and what a UF2 writes."""

import struct
from collections.abc import Mapping
from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

FILESYSTEM_SIZE = 1408 * 1024
FILESYSTEM_OFFSET = 2048 * 1024 - FILESYSTEM_SIZE
BLANK = b"\xff" * FILESYSTEM_SIZE
_BLOCK_SIZE = 4096
_FLASH_ADDRESS = 0x10000000
_PAGE_SIZE = 256


def _mount(image: bytes) -> tuple[LittleFS, UserContext]:
    medium = UserContext(FILESYSTEM_SIZE)
    medium.buffer[:] = image
    # The geometry and the format version are those of MicroPython's _boot.py and littlefs.
    filesystem = LittleFS(
        medium,
        mount=False,
        block_size=_BLOCK_SIZE,
        block_count=FILESYSTEM_SIZE // _BLOCK_SIZE,
        read_size=32,
        prog_size=256,
        cache_size=1024,  # with less, a file kept inside its folder's block reads as corrupt
        disk_version=0x00020001,
    )
    if image == BLANK:
        filesystem.format()
    filesystem.mount()
    return filesystem, medium


def read_files(image: bytes) -> dict[str, bytes]:
    """Every file, by a path such as "papessa/wiring.mpy"."""
    filesystem, _ = _mount(image)
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            path = str(PurePosixPath(folder, name)).lstrip("/")
            with filesystem.open(path, "rb") as file:
                files[path] = bytes(file.read())
    return files


def with_files(image: bytes, files: Mapping[str, bytes | str | None]) -> bytes:
    """The image with these files written, and those given as None removed."""
    filesystem, medium = _mount(image)
    for name, contents in files.items():
        path = PurePosixPath("/", name)
        if contents is None:
            filesystem.remove(str(path))
            continue
        if path.parent.name:
            filesystem.makedirs(str(path.parent), exist_ok=True)
        with filesystem.open(str(path), "wb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)
    filesystem.unmount()
    return bytes(medium.buffer)


def uf2_sectors(uf2: bytes) -> dict[int, bytes]:
    """Offset in the flash -> each sector that the boot ROM erases and fills from this file.

    A block that the ROM would pass over, leaving the drive waiting, raises ValueError.
    """
    sectors: dict[int, bytearray] = {}
    blocks = list(struct.iter_unpack("<8I476sI", uf2))
    for index, block in enumerate(blocks):
        first, second, flags, address, size, number, count, family, data, last = block
        offset = address - _FLASH_ADDRESS
        demands = {
            "magic numbers": (first, second, last) == (0x0A324655, 0x9E5D5157, 0x0AB16F30),
            "family": (flags, family) == (0x2000, 0xE48BFF56),
            "size": size == _PAGE_SIZE,
            "address": offset in range(0, FILESYSTEM_OFFSET + FILESYSTEM_SIZE, _PAGE_SIZE),
            "numbering": (number, count) == (index, len(blocks)),
        }
        for demand, met in demands.items():
            if not met:
                raise ValueError(f"Block {index} of the UF2 has the wrong {demand}.")
        start = offset % _BLOCK_SIZE
        sector = sectors.setdefault(offset - start, bytearray(BLANK[:_BLOCK_SIZE]))
        sector[start : start + size] = data[:size]
    return {offset: bytes(sector) for offset, sector in sectors.items()}
