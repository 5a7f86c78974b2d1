"""The files of /papessa-assets, built on demand from their readable sources."""

import hashlib
import shutil
import tempfile
from functools import cache
from pathlib import Path

import PIL
import platformdirs

import papessa
from papessa.graphics.art import PACK_NAME
from papessa_tools.assets import colour_art, mono_art
from papessa_tools.assets.languages import language_files
from papessa_tools.assets.packer import Artwork, pack
from papessa_tools.errors import UserError

# The hardware check shows these, whatever the look's own colours.
_PRIMARIES = {"red": (255, 0, 0), "green": (0, 192, 0), "blue": (0, 0, 255)}


def asset_files(look: str, width: int, height: int) -> dict[str, bytes]:
    """File name -> contents: the art pack for this look and panel, and the languages."""
    return {
        path.name: path.read_bytes()
        for path in sorted(asset_folder(look, width, height).iterdir())
    }


@cache
def asset_folder(look: str, width: int, height: int) -> Path:
    """The same files in a folder of the user's cache, named after the sources' hash."""
    parent = platformdirs.user_cache_path("papessa") / "assets"
    folder = parent / f"{look}-{width}x{height}-{_sources_hash()}"
    if folder.is_dir():
        return folder
    files = {PACK_NAME: pack(_artwork(look, height))} | language_files()
    try:
        parent.mkdir(parents=True, exist_ok=True)
        _publish(files, folder)
    except OSError as error:
        raise UserError(
            f"Cannot write the game's art to {parent}: {error.strerror}. "
            "Make that folder writable, or free some space."
        ) from error
    return folder


def _publish(files: dict[str, bytes], folder: Path) -> None:
    """The folder appears whole or not at all, whoever else is building it."""
    draft = Path(tempfile.mkdtemp(dir=folder.parent))
    try:
        for name, contents in files.items():
            (draft / name).write_bytes(contents)
        draft.rename(folder)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        if not folder.is_dir():
            raise


def _artwork(look: str, height: int) -> Artwork:
    if look == "mono":
        return mono_art.artwork(height)
    if look != "colour":
        raise UserError(f"There is no look called {look}. Import mono or colour.")
    drawn_height = 240 if height >= 240 else 135
    return Artwork(
        palette=_PRIMARIES | colour_art.palette(),
        fonts=colour_art.fonts(drawn_height),
        pictures=colour_art.pictures(drawn_height),
        resident_bytes=640,  # the keys and the suits
        band_bytes=1120,  # a strip of the tray, the largest picture that has to be quick
        smooth=True,
    )


def _sources_hash() -> str:
    """Covers the sources, the code that packs them, and the code that defines the formats."""
    firmware = Path(papessa.__file__).parent
    folders = [Path(__file__).parent, firmware / "art", firmware / "languages"]
    paths = [firmware / "graphics" / "art.py", firmware / "ui" / "text.py"]
    paths += sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
    digest = hashlib.sha256(PIL.__version__.encode())
    for path in paths:
        if "__pycache__" not in path.parts:
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]
