"""The packs of art and words that a handheld reads, built on demand from their sources."""

import atexit
import hashlib
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

import papessa
from papessa.graphics.art import PACK_NAME
from papessa.modes.road.stage_pack import ROAD_PACK
from papessa_tools.assets import colour_art, mono_art, vector_art
from papessa_tools.assets.cache import cached, files_hash
from papessa_tools.assets.characters import DRAWN, ON_EVERY_BOARD, in_both_cases
from papessa_tools.assets.languages import Language, characters_used, language_files
from papessa_tools.assets.packer import Artwork, pack
from papessa_tools.assets.stages import road_pack
from papessa_tools.errors import UserError

_FIRMWARE = Path(papessa.__file__).parent
# The hardware check shows these, whatever the look's own colours.
_PRIMARIES = {"red": (255, 0, 0), "green": (0, 192, 0), "blue": (0, 0, 255)}
_DRAWING_LIBRARIES = ("pillow", "resvg-py")


def asset_files(
    look: str, width: int, height: int, languages: tuple[Language, ...] = (), letters: str = ""
) -> dict[str, bytes]:
    """File name -> contents: this look's art for this panel, the road, and the languages.

    The languages are the game's own and these. The fonts have what every board has, what the
    languages use, and `letters`. With DRAWN for those, only the plain renderer can use the art.
    """
    characters = ON_EVERY_BOARD | in_both_cases(letters + characters_used(languages))
    art = _art_pack(look, height, characters, "I" if letters == DRAWN else "H")
    return {PACK_NAME: art, ROAD_PACK: road_pack()} | language_files(languages)


@cache
def asset_folder(
    look: str, width: int, height: int, languages: tuple[Language, ...] = (), letters: str = ""
) -> Path:
    """The same files, in a temporary folder that lasts as long as this process."""
    folder = tempfile.TemporaryDirectory(prefix="papessa-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    for name, contents in asset_files(look, width, height, languages, letters).items():
        Path(folder.name, name).write_bytes(contents)
    return Path(folder.name)


@cache
def _art_pack(look: str, height: int, characters: frozenset[str], source_type: str) -> bytes:
    if look == vector_art.VECTOR_LOOK:
        return vector_art.index_pack()
    if look not in ("mono", "colour"):
        raise UserError(f"There is no look called {look}. Import mono or colour.")
    which = hashlib.sha256("".join(sorted(characters)).encode()).hexdigest()[:16]
    name = f"{look}-{height}-{which}{source_type}-{_sources_hash(look)}"
    return cached(name, lambda: pack(_artwork(look, height), characters, source_type))


@cache
def _artwork(look: str, height: int) -> Artwork:
    if look == "mono":
        return mono_art.artwork(height)
    drawn_height = max(drawn for drawn in (135, 170, 240) if drawn <= max(height, 135))
    return Artwork(
        palette=_PRIMARIES | colour_art.palette(),
        fonts=colour_art.fonts(drawn_height),
        pictures=colour_art.pictures(drawn_height),
        smooth=True,
    )


def _sources_hash(look: str) -> str:
    """Covers the look's drawings, the code that packs them, and the code that reads the pack."""
    drawings = (path for path in (_FIRMWARE / "art" / look).rglob("*") if path.is_file())
    code = (path for path in Path(__file__).parent.glob("*.py") if "language" not in path.name)
    paths = (_FIRMWARE / "graphics" / "art.py", *sorted(code), *sorted(drawings))
    return files_hash(paths, " ".join(map(version, _DRAWING_LIBRARIES)))
