"""The two npm packages that go into a site, fetched once and checked at every use."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from papessa_tools.errors import UserError

_PATIENCE_SECONDS = 120
_LINES_OF_A_FAILURE = 6


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str

    @property
    def tarball_name(self) -> str:
        """What `npm pack` calls it."""
        return f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.29.0-6",
    "416fd43c3ff9c60c871e520cda90e725ad866339b5f59668ef79388330454444",
)
FFLATE = Package(
    "fflate", "0.8.2", "61fd5061e2fc8e5e3e3129f7f2fec7bd78a313e1bf4becbf1cc1cc9998d141dc"
)


def package_files(package: Package, *names: str) -> list[bytes]:
    """The contents of these files of a package."""
    with tarfile.open(fileobj=io.BytesIO(_tarball(package))) as tarball:
        members = (tarball.extractfile(f"package/{name}") for name in names)
        return [member.read() for member in members if member]


def _tarball(package: Package) -> bytes:
    path = platformdirs.user_cache_path("papessa") / "web" / package.tarball_name
    with suppress(OSError):
        if _is_pinned(package, data := path.read_bytes()):
            return data
    data = _fetch(package, path.parent)
    if not _is_pinned(package, data):
        raise UserError(
            f"npm fetched a {package} whose SHA-256 is not {package.sha256}, so it was not used. "
            "Check npm's registry setting (`npm config get registry`) and retry."
        )
    with suppress(OSError):  # without a cache, the next build fetches it again
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return data


def _is_pinned(package: Package, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == package.sha256


def _fetch(package: Package, cache: Path) -> bytes:
    by_hand = f"Or run `npm pack {package}` elsewhere, and put {package.tarball_name} in {cache}."
    npm = shutil.which("npm")
    if npm is None:
        raise UserError(
            f"npm is needed once, to fetch {package}. Install Node.js, which has it.\n{by_hand}"
        )
    print(f"Fetching {package}", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="papessa-") as folder:
        command = [npm, "pack", "--ignore-scripts", "--fetch-retries=0", str(package)]
        try:
            complaint = subprocess.run(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_PATIENCE_SECONDS,
            ).stderr
        except subprocess.TimeoutExpired:
            complaint = f"No answer in {_PATIENCE_SECONDS} seconds."
        else:
            for tarball in Path(folder).glob("*.tgz"):
                return tarball.read_bytes()
    said = "\n".join(complaint.strip().splitlines()[:_LINES_OF_A_FAILURE])
    raise UserError(
        f"npm could not fetch {package}:\n{said}\nCheck the network and retry. {by_hand}"
    )
