"""The large look's art: an index for the firmware, and SVG pictures and fonts for the painter."""

import copy
import json
import re
import struct
import tomllib
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import papessa
from papessa.graphics.vector.art import EM
from papessa_tools.assets import colour_art
from papessa_tools.assets.colour_svg import SIGNS

VECTOR_LOOK = "large"
_ART = Path(papessa.__file__).parent / "art"
FONTS = _ART / "vector_fonts"
WIDTHS_FILE = FONTS / "widths.json"
SIGN_WIDTH = 0.875  # of each of the SIGNS, as a share of the font's size
_NAMESPACE = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r"(?:^|url\()#([\w-]+)")
_PRIMARIES = {"red": "#ff0000", "green": "#00c000", "blue": "#0000ff"}  # for the hardware check


def index_pack() -> bytes:
    """What `papessa.graphics.vector.art.VectorArt` reads."""
    faces = {
        name: (characters + "".join(SIGNS), widths + [round(EM * SIGN_WIDTH)] * len(SIGNS))
        for name, (characters, widths) in json.loads(WIDTHS_FILE.read_bytes()).items()
    }
    index = {
        "colours": colours(),
        "sizes": {name: _size(name) for name in _drawings()[1]},
        "portraits": [f"portrait-{name}" for name in colour_art.PORTRAITS],
        "faces": faces,
    }
    data = json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()
    return struct.pack("<I", len(data)) + data


def colours() -> dict[str, str]:
    """The colour look's roles, with the large look's own palette laid over them."""
    inherited = {role: f"#{bytes(rgb).hex()}" for role, rgb in colour_art.palette().items()}
    path = _ART / VECTOR_LOOK / "palette.toml"
    own = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    return _PRIMARIES | inherited | own


def font_files() -> dict[str, bytes]:
    """Face -> its WOFF2 file."""
    return {path.stem: path.read_bytes() for path in sorted(FONTS.glob("*.woff2"))}


def pictures() -> dict[str, str]:
    """Name -> an SVG document that holds one symbol, and only the drawings that it uses."""
    return {name: _document(name) for name in _drawings()[1]}


def _size(name: str) -> tuple[int, int]:
    _, _, width, height = map(float, _drawings()[1][name].split())
    return round(width), round(height)


def _document(name: str) -> str:
    elements, view_boxes = _drawings()
    used = [elements[each] for each in sorted(_used_by(name))]
    inner = {child for element in used for child in element.iter() if child is not element}
    definitions = "".join(_markup(element) for element in used if element not in inner)
    width, height = _size(name)
    return (
        f'<svg xmlns="{_NAMESPACE}" viewBox="{view_boxes[name]}" width="{width}" '
        f'height="{height}" preserveAspectRatio="none"><defs>{definitions}</defs>'
        f'<use href="#{name}" color="#fff"/></svg>'
    )


def _markup(element: ElementTree.Element) -> str:
    alone = copy.copy(element)
    alone.tail = None
    return re.sub(r">\s+<", "><", ElementTree.tostring(alone, "unicode"))


def _used_by(name: str) -> set[str]:
    elements, _ = _drawings()
    found, waiting = {name}, [name]
    while waiting:
        for part in elements[waiting.pop()].iter():
            named = {each for value in part.attrib.values() for each in _REFERENCE.findall(value)}
            new = (named & elements.keys()) - found  # a colour also starts with #
            found |= new
            waiting += new
    return found


@cache
def _drawings() -> tuple[dict[str, ElementTree.Element], dict[str, str]]:
    """Each element that has an id, and each symbol's viewBox.

    As in the colour look, a symbol that another drawing uses keeps its coordinates, like a group.
    An id of the large look replaces the same id of the colour look.
    """
    elements, view_boxes = {}, {}
    for look in ("colour", VECTOR_LOOK):
        for path in sorted((_ART / look).glob("*.svg")):
            for element in ElementTree.parse(path).iter():
                element.tag = element.tag.removeprefix(f"{{{_NAMESPACE}}}")
                if element.tag == "symbol":
                    element.tag = "g"
                    view_boxes[element.attrib["id"]] = element.attrib.pop("viewBox")
                if "id" in element.attrib:
                    elements[element.attrib["id"]] = element
    return elements, view_boxes
