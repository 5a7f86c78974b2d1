"""Debian packages through a private apt state: no root needed, and the system is not changed."""

import platform
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from papessa_dev.rig import RigUnavailable
from papessa_dev.rig.cache import run_step

_HOST_RELEASES = ("bookworm", "trixie")
_KEYRING = Path("usr/share/keyrings/debian-archive-keyring.gpg")
_SYSTEM_STATUS = Path("/var/lib/dpkg/status")


def host_release() -> str:
    """The code name of this Debian; RigUnavailable on any other system."""
    try:
        system = platform.freedesktop_os_release() if sys.platform == "linux" else {}
    except OSError:
        system = {}
    release = system.get("VERSION_CODENAME", "")
    if release not in _HOST_RELEASES:
        raise RigUnavailable(
            f"the rig is made from Debian 12 or 13 packages, and this is "
            f"{system.get('PRETTY_NAME', platform.system())}. Run `bash .ci/run` in a "
            "debian:bookworm container (or Debian under WSL); `make quick` runs anywhere."
        )
    return release


def choose_mirror(sources: Sequence[tuple[str, str]], release: str) -> str:
    """The address of Debian's own archive, among the system's (address, suite) pairs."""
    names = (release, "stable", "oldstable", "oldoldstable")
    candidates = [address for address, suite in sources if suite in names]
    # Other vendors name a suite after the release too, but they have no "-updates" beside it.
    with_updates = {address for address, suite in sources if suite.endswith("-updates")}
    if not candidates:
        raise RigUnavailable(
            f"apt's sources name no mirror of Debian {release}. Add one under /etc/apt."
        )
    return next((address for address in candidates if address in with_updates), candidates[0])


def _system_mirror() -> str:
    # apt reads its own sources, whichever of the two formats they are in.
    command = ["apt-get", "indextargets", "--no-release-info"]
    command += ["--format", "$(REPO_URI) $(RELEASE)", "Component: main"]
    lines = run_step("read apt's sources", command).splitlines()
    pairs = [line.rpartition(" ") for line in lines]
    return choose_mirror([(address, suite) for address, _, suite in pairs], host_release())


class Archive:
    """One Debian release for one architecture (by default this machine's), kept in `folder`."""

    def __init__(
        self,
        folder: Path,
        release: str,
        architecture: str | None = None,
        keyring: Path = Path("/") / _KEYRING,
        with_sources: bool = False,
    ) -> None:
        self._folder = folder
        for part in ("lists/partial", "cache/archives/partial", "empty"):
            (folder / part).mkdir(parents=True)
        (folder / "status").touch()
        (folder / "keyring.gpg").write_bytes(keyring.read_bytes())
        mirror = _system_mirror()
        kinds = ("deb", "deb-src") if with_sources else ("deb",)
        (folder / "sources.list").write_text(
            "".join(f"{kind} {mirror} {release} main\n" for kind in kinds)
        )
        (folder / "apt.conf").write_text(self._settings(architecture))
        self._apt(f"read the package list of Debian {release}", "--error-on=any", "update")

    def _settings(self, architecture: str | None) -> str:
        """Read after the system's settings, so that its proxy holds and its hooks do not."""
        folder = self._folder
        native = run_step("ask dpkg", ["dpkg", "--print-architecture"]).strip()
        cleared = (
            "APT::Update::Pre-Invoke",
            "APT::Update::Post-Invoke",
            "APT::Update::Post-Invoke-Success",
            "APT::Default-Release",
            "APT::Architectures",
        )
        values = {
            "Dir::Etc::SourceList": folder / "sources.list",
            "Dir::Etc::SourceParts": folder / "empty",
            "Dir::Etc::Preferences": folder / "empty/preferences",
            "Dir::Etc::PreferencesParts": folder / "empty",
            "Dir::Etc::Trusted": folder / "keyring.gpg",
            "Dir::Etc::TrustedParts": folder / "empty",
            "Dir::State::Lists": folder / "lists",
            "Dir::State::extended_states": folder / "extended_states",
            "Dir::State::status": folder / "status",
            "Dir::Cache": folder / "cache",
            "Dir::Cache::Archives": "archives",
            "Dir::Log": folder,
            "APT::Architecture": architecture or native,
            "APT::Architectures::": architecture or native,
            "Acquire::Languages": "none",
            "Acquire::Retries": 3,
        }
        lines = [f"#clear {name};" for name in cleared]
        lines += [f'{name} "{value}";' for name, value in values.items()]
        return "\n".join(lines) + "\n"

    def _apt(self, goal: str, *words: str) -> None:
        command = ["apt-get", "-qq", "-c", str(self._folder / "apt.conf"), *words]
        run_step(goal, command, self._folder)

    def _downloaded(self, name: str, version: str, ending: str) -> Path:
        file = next(self._folder.glob(f"{name}_*{ending}"))
        found = file.name.split("_")[1].rpartition("%3a")[2]  # an epoch is written "15%3a"
        if not found.startswith(version):
            raise RigUnavailable(
                f"the mirror has {name} {found}, and the rig is pinned to {version}. "
                "Check the rig against the new version, then change the pin."
            )
        return file

    def unpack(self, packages: Mapping[str, str], root: Path) -> None:
        """Unpack packages, without their dependencies. Each maps to how its version starts.

        Debian replaces a package's revision with each fix, so only the upstream part is pinned.
        """
        self._apt(f"download {', '.join(packages)}", "download", *packages)
        for name, version in packages.items():
            _extract(self._downloaded(name, version, ".deb"), root)

    def unpack_missing(self, packages: Sequence[str], root: Path) -> None:
        """Unpack whatever this system lacks of the packages and of all that they depend on."""
        options = ["-o", f"Dir::State::status={_SYSTEM_STATUS}", "-o", "Debug::NoLocking=true"]
        options += ["--download-only", "--no-install-recommends", "--no-upgrade"]
        self._apt(f"download {', '.join(packages)}", *options, "install", *packages)
        for file in (self._folder / "cache/archives").glob("*.deb"):
            _extract(file, root)

    def upstream_source(self, name: str, version: str) -> Path:
        """The makers' tarball of a package, without Debian's patches."""
        self._apt(f"download the source of {name}", "source", "--download-only", name)
        return self._downloaded(name, version, ".orig.tar.xz")

    def current_keyring(self) -> Path:
        """Debian's signing keys as now published: an old system lacks the next release's."""
        self.unpack({"debian-archive-keyring": ""}, self._folder / "keys")
        return self._folder / "keys" / _KEYRING


def _extract(package: Path, root: Path) -> None:
    run_step(f"unpack {package.name}", ["dpkg-deb", "--extract", package, root])
    package.unlink()
