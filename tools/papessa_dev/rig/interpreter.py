"""Debian's 32-bit MicroPython, whose objects are the size that they are on a board."""

import platform
import shutil
from pathlib import Path

from papessa_dev.rig import RigUnavailable
from papessa_dev.rig.cache import cached, run_step
from papessa_dev.rig.debian import Archive, host_release

_VERSION = "1.25.0"
_PACKAGES = {
    "micropython": _VERSION,
    "libc6": "2.41",
    "libffi8": "3.4",
    "libmbedcrypto16": "3.6",
    "libmbedtls21": "3.6",
    "libmbedx509-7": "3.6",
}
_LOADER = "ld-linux.so.2"
_LIBRARIES = (
    _LOADER,
    "libc.so.6",
    "libm.so.6",
    "libffi.so.8",
    "libmbedcrypto.so.16",
    "libmbedtls.so.21",
    "libmbedx509.so.7",
)
_QEMU = "qemu-i386-static"


def micropython_command(heap: int | None = None) -> list[str]:
    """The words that start the interpreter, with a heap of `heap` bytes if that is given.

    The first call fetches it. Set MICROPYPATH to say where it finds modules.
    """
    host_release()
    folder = cached(
        f"micropython-{_VERSION}-i386-on-{platform.machine()}",
        f"fetching 32-bit MicroPython {_VERSION}",
        _fetch,
    )
    return _command(folder) + ([] if heap is None else ["-X", f"heapsize={heap}"])


def _command(folder: Path) -> list[str]:
    emulator = [folder / _QEMU] if (folder / _QEMU).exists() else []
    words = [*emulator, folder / _LOADER, "--library-path", folder, folder / "micropython"]
    return [str(word) for word in words]


def _try_out(folder: Path) -> None:
    run_step("start 32-bit MicroPython", [*_command(folder), "-c", "import framebuf"])


def _fetch(result: Path, scratch: Path) -> None:
    root = scratch / "root"
    bookworm = Archive(scratch / "bookworm", "bookworm")
    trixie = Archive(scratch / "trixie", "trixie", "i386", bookworm.current_keyring())
    trixie.unpack(_PACKAGES, root)
    shutil.copy(root / "usr/bin/micropython", result)
    for library in _LIBRARIES:
        shutil.copy(root / "usr/lib/i386-linux-gnu" / library, result)
    try:
        _try_out(result)
    except RigUnavailable:
        # An Arm machine, or a kernel built without 32-bit support.
        bookworm.unpack({"qemu-user-static": "7.2"}, root)
        shutil.copy(root / "usr/bin" / _QEMU, result)
        _try_out(result)
