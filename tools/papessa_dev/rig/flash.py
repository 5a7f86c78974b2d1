"""Files in an image of the Pico's littlefs, read and written without running the chip."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

FILESYSTEM_SIZE = 1408 * 1024
FILESYSTEM_OFFSET = 2048 * 1024 - FILESYSTEM_SIZE
BLANK = b"\xff" * FILESYSTEM_SIZE
_BLOCK_SIZE = 4096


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
