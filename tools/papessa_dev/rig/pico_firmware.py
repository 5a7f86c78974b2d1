"""Builds MicroPython for RPI_PICO from Debian's source packages.

It is the stock firmware less TLS and four sensor drivers, whose sources Debian leaves out.
"""

import os
import platform
import re
import shutil
import sys
import sysconfig
import tarfile
from pathlib import Path

from papessa_dev.rig import RigUnavailable
from papessa_dev.rig.cache import cached, run_step
from papessa_dev.rig.debian import Archive, host_release

BUILT_IN = "built_in.txt"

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
# What freezing and linking again can do without: other processors' libraries are most of it.
_NOT_NEEDED_AGAIN = (
    "root/usr/lib/*/*/*/arm",
    "root/usr/lib/*/*/*/thumb/[nv][!6]*",
    "root/usr/lib/*/newlib/arm",
    "root/usr/lib/*/newlib/thumb/[nv][!6]*",
    "root/usr/lib/gcc/*/*/cc1plus",
    "root/usr/lib/gcc/*/*/lto1",
    "root/usr/lib/gcc/*/*/plugin",
    "root/usr/bin/arm-none-eabi-lto-dump",
    "root/usr/include/newlib/c++",
    "root/usr/share/cmake*",
    "root/usr/share/doc/*/html",
    "root/usr/src/pico-sdk/src/rp2350",
    "root/usr/src/tinyusb/hw",
    "source/docs",
    "source/tests",
    "source/ports/[!r]*",
    "build/genhdr/qstr.i.last",
    "build/**/*.d",
)


def build_folder() -> Path:
    """A finished build: its tools in root/, its sources in source/ and its objects in build/.

    `BUILT_IN` holds the path at which it was made, which its recorded commands still name.
    """
    host_release()
    return cached(
        f"pico-build-{_VERSION}-recipe-{_RECIPE}-on-{host_release()}-{platform.machine()}",
        f"building MicroPython {_VERSION} for the Pico (once: some minutes, and 1.2 GB meanwhile)",
        _build,
    )


def firmware_folder() -> Path:
    """A folder with firmware.bin, and data_end.txt: where the code that it copies to RAM ends."""
    return cached(
        f"pico-firmware-{_VERSION}-recipe-{_RECIPE}", "keeping the Pico's plain firmware", _keep
    )


def tool_environment(folder: Path) -> dict[str, str]:
    """What the tools of the build in `folder` need in order to run."""
    import mpy_cross  # only here, so that a computer without it is told of Debian first

    libraries = folder / "root/usr/lib" / str(sysconfig.get_config_var("MULTIARCH"))
    return {
        "PATH": _before(folder / "root/usr/bin", os.environ.get("PATH", os.defpath)),
        "LD_LIBRARY_PATH": _before(libraries, os.environ.get("LD_LIBRARY_PATH")),
        "MICROPY_MPYCROSS": mpy_cross.mpy_cross,
        "PYTHONDONTWRITEBYTECODE": "1",
        # Neither a checkout around the cache nor a calling make may steer this build.
        "GIT_CEILING_DIRECTORIES": str(folder),
        **dict.fromkeys(("MAKEFLAGS", "CFLAGS", "CXXFLAGS", "LDFLAGS"), ""),
    }


def _keep(result: Path, scratch: Path) -> None:
    folder = build_folder()
    build, environment = folder / "build", tool_environment(folder)
    list_symbols = ["arm-none-eabi-nm", "firmware.elf"]
    symbols = run_step("list the firmware's symbols", list_symbols, build, environment)
    (result / "data_end.txt").write_text(re.findall(r"(\w+) \w __data_end__\n", symbols)[0])
    shutil.copy(build / "firmware.bin", result)


def _build(result: Path, scratch: Path) -> None:
    root, source, build = result / "root", result / "source", result / "build"
    _fetch(scratch, root).rename(source)
    _adapt_source(source)
    _finish_compiler(root)
    environment = tool_environment(result)
    options = [
        "-GUnix Makefiles",
        "-DMICROPY_BOARD=RPI_PICO",
        "-DPICO_NO_PICOTOOL=1",
        "-DFETCHCONTENT_FULLY_DISCONNECTED=ON",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        f"-DPICO_SDK_PATH={source / 'lib/pico-sdk'}",
        f"-DPython3_EXECUTABLE={sys.executable}",
    ]
    configure = ["cmake", "-S", str(source / "ports/rp2"), "-B", str(build), *options]
    run_step("configure the Pico firmware", configure, scratch, environment)
    compile_all = ["make", f"-j{os.cpu_count() or 1}"]
    run_step("compile the Pico firmware", compile_all, build, environment)
    _make_movable(result)
    _prune(result)


def _make_movable(folder: Path) -> None:
    (folder / BUILT_IN).write_text(str(folder), encoding="utf-8")
    header = folder / "build/generated/pico_base/pico/config_autogen.h"
    text = header.read_text(encoding="utf-8")
    header.write_text(text.replace(str(folder), "../../../.."), encoding="utf-8")


def _prune(folder: Path) -> None:
    for pattern in _NOT_NEEDED_AGAIN:
        for path in list(folder.glob(pattern)):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()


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


def _adapt_source(source: Path) -> None:
    for library in ("pico-sdk", "tinyusb"):
        shutil.rmtree(source / "lib" / library, ignore_errors=True)
        (source / "lib" / library).symlink_to(f"../../root/usr/src/{library}")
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
