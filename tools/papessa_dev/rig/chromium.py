"""The browser level: Debian's Chromium, and the tools that check the page's JavaScript."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from papessa_dev.rig import RigUnavailable
from papessa_dev.rig.cache import cached, run_step
from papessa_dev.rig.debian import Archive, host_release
from papessa_tools.errors import UserError
from papessa_tools.web.packages import FFLATE, MICROPYTHON, package_files

_CHECKERS = {"@biomejs/biome": "2.6.11", "typescript": "5.9.3"}
_FONT_SETTINGS = """\
<fontconfig>
  <dir>/usr/share/fonts</dir>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
"""


@dataclass(frozen=True)
class Chromium:
    program: Path
    environment: dict[str, str]


def prepare() -> None:
    """Fetch whatever the cache lacks; RigUnavailable if that cannot be done here."""
    chromium()
    checkers()
    try:
        for package in (MICROPYTHON, FFLATE):
            package_files(package)
    except UserError as error:
        raise RigUnavailable(str(error)) from error


def chromium() -> Chromium:
    """The system's, or else a private copy. Playwright's own download is never used."""
    release = host_release()
    if program := shutil.which("chromium"):
        return Chromium(Path(program), dict(os.environ))
    root = cached(f"chromium-{release}", "fetching Chromium", _unpack_chromium)
    libraries = [*root.glob("lib/*-linux-*"), *root.glob("usr/lib/*-linux-*")]
    libraries += root.glob("usr/lib/*-linux-*/pulseaudio")
    environment = {
        "LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries)),
        "FONTCONFIG_FILE": str(root / "fonts.conf"),
    }
    return Chromium(root / "usr/lib/chromium/chromium", {**os.environ, **environment})


def _unpack_chromium(result: Path, scratch: Path) -> None:
    Archive(scratch, host_release()).unpack_missing(["chromium", "fonts-dejavu-core"], result)
    (result / "fonts.conf").write_text(_FONT_SETTINGS)


def checkers() -> Path:
    """The folder of the programs `biome` and `tsc`."""
    name = "javascript-checkers-" + "-".join(_CHECKERS.values())
    return cached(name, "fetching Biome and TypeScript", _install_checkers) / "node_modules/.bin"


def _install_checkers(result: Path, scratch: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise RigUnavailable("npm is not installed. Run `sudo apt-get install nodejs npm`.")
    options = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
    options += ["--prefix", str(result), "--cache", str(scratch)]
    packages = [f"{name}@{version}" for name, version in _CHECKERS.items()]
    run_step("install Biome and TypeScript", [npm, "install", *options, *packages], result)
