"""Builds MicroPython for RPI_PICO from Debian's source packages.

It is the stock firmware less TLS and four sensor drivers, whose sources Debian leaves out.
"""

import os
import re
import shutil
import sys
import sysconfig
import tarfile
from pathlib import Path

import mpy_cross

from papessa_dev.rig import RigUnavailable
from papessa_dev.rig.cache import cached, run_step
from papessa_dev.rig.debian import Archive, host_release

_VERSION = "1.25.0"
_RECIPE = 1  # raise it with any change that alters the result
_LIBRARY_SOURCES = {"pico-sdk-source": "2.1.1", "tinyusb-source": "0.18.0"}
_CROSS_COMPILER = {
    "gcc-arm-none-eabi": "12.2.rel1",
    "binutils-arm-none-eabi": "2.40",
    "libnewlib-arm-none-eabi": "3.3.0",
    "libnewlib-dev": "3.3.0",
    "libstdc++-arm-none-eabi-dev": "12.2.rel1",
}
_BUILD_TOOLS = ("cmake", "make", "libisl23", "libmpc3")  # the compiler links to the last two

# (file under ports/rp2, pattern, replacement). SHA-256 stays, because mpremote uses it.
_EDITS = (
    ("CMakeLists.txt", r"(set\(MICROPY_SSL_MBEDTLS) ON", r"\1 OFF"),
    ("CMakeLists.txt", r".*(mbedtls_port\.c|micropy_lib_mbedtls).*\n", ""),
    (
        "mpconfigport.h",
        r"(define MICROPY_(SSL_MBEDTLS|PY_HASHLIB_SHA1|PY_CRYPTOLIB) +)\(1\)",
        r"\1(0)",
    ),
    ("boards/manifest.py", r"(?m)^require.*\n", ""),
)


def firmware_folder() -> Path:
    """A folder with firmware.bin, and data_end.txt: where the code that it copies to RAM ends."""
    return cached(
        f"pico-firmware-{_VERSION}-recipe-{_RECIPE}",
        f"building MicroPython {_VERSION} for the Pico (once: some minutes, and 1.2 GB meanwhile)",
        _build,
    )


def _build(result: Path, scratch: Path) -> None:
    root, build = scratch / "root", scratch / "build"
    source = _fetch(scratch, root)
    _adapt_source(source, root)
    _finish_compiler(root)
    libraries = root / "usr/lib" / str(sysconfig.get_config_var("MULTIARCH"))
    environment = {
        "PATH": f"{root / 'usr/bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}",
        "LD_LIBRARY_PATH": _before(libraries, os.environ.get("LD_LIBRARY_PATH")),
        "MICROPY_MPYCROSS": mpy_cross.mpy_cross,
        # Neither a checkout around the cache nor a calling make may steer this build.
        "GIT_CEILING_DIRECTORIES": str(scratch),
        **dict.fromkeys(("MAKEFLAGS", "CFLAGS", "CXXFLAGS", "LDFLAGS"), ""),
    }
    options = [
        "-GUnix Makefiles",
        "-DMICROPY_BOARD=RPI_PICO",
        "-DPICO_NO_PICOTOOL=1",
        "-DFETCHCONTENT_FULLY_DISCONNECTED=ON",
        f"-DPICO_SDK_PATH={source / 'lib/pico-sdk'}",
        f"-DPython3_EXECUTABLE={sys.executable}",
    ]
    configure = ["cmake", "-S", str(source / "ports/rp2"), "-B", str(build), *options]
    run_step("configure the Pico firmware", configure, scratch, environment)
    compile_all = ["make", f"-j{os.cpu_count() or 1}"]
    run_step("compile the Pico firmware", compile_all, build, environment)
    list_symbols = ["arm-none-eabi-nm", "firmware.elf"]
    symbols = run_step("list the firmware's symbols", list_symbols, build, environment)
    (result / "data_end.txt").write_text(re.findall(r"(\w+) \w __data_end__\n", symbols)[0])
    shutil.copy(build / "firmware.bin", result)


def _before(folder: Path, search_path: str | None) -> str:
    return f"{folder}{os.pathsep}{search_path}" if search_path else str(folder)


def _fetch(scratch: Path, root: Path) -> Path:
    """Unpack the tools and libraries under `root`, and return MicroPython's source tree."""
    bookworm = Archive(scratch / "bookworm", "bookworm")
    keyring = bookworm.current_keyring()
    trixie = Archive(scratch / "trixie", "trixie", keyring=keyring, with_sources=True)
    (bookworm if host_release() == "bookworm" else trixie).unpack_missing(_BUILD_TOOLS, root)
    bookworm.unpack(_CROSS_COMPILER, root)
    trixie.unpack(_LIBRARY_SOURCES, root)
    with tarfile.open(trixie.upstream_source("micropython", _VERSION)) as tarball:
        # apt has checked it against Debian's signature. Python before 3.11.4 has no filters.
        tarball.extraction_filter = getattr(tarfile, "tar_filter", None)
        tarball.extractall(scratch / "source")
    return next((scratch / "source").iterdir())


def _adapt_source(source: Path, root: Path) -> None:
    for library in ("pico-sdk", "tinyusb"):
        shutil.rmtree(source / "lib" / library, ignore_errors=True)
        (source / "lib" / library).symlink_to(root / "usr/src" / library)
    (source / "lib/micropython-lib").mkdir(exist_ok=True)
    (source / "lib/micropython-lib/README.md").touch()  # the build looks for no more than this
    for name, pattern, replacement in _EDITS:
        file = source / "ports/rp2" / name
        text, count = re.subn(pattern, replacement, file.read_text(encoding="utf-8"))
        if not count:
            raise RigUnavailable(f"MicroPython's {name} has changed. Update _EDITS in {__name__}.")
        file.write_text(text, encoding="utf-8")


def _finish_compiler(root: Path) -> None:
    """Do what installing the packages would have done."""
    target = root / "usr/lib/arm-none-eabi"
    (target / "lib").symlink_to("newlib")
    (target / "include").symlink_to("../../include/newlib")
    # The linker asks for libstdc++ and takes nothing from it: an empty archive saves 313 MB.
    (target / "lib/libstdc++.a").write_bytes(b"!<arch>\n")
