"""Renders the <symbol> elements of the colour look's SVG files.

An id in one file may be used from any other. A symbol's viewBox frames it as a picture of its own;
where another drawing uses it, it keeps its coordinates, as a group does.
"""

import io
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

import papessa

SOURCES = Path(papessa.__file__).parent / "art" / "colour"
# Roboto lacks these signs, so a symbol is drawn in place of each.
SIGNS = {
    "♦": "diamonds",
    "♥": "hearts",
    "♣": "clubs",
    "♠": "spades",
    "✓": "sign-tick",
    "✗": "sign-cross",
    "←": "sign-left",
    "→": "sign-right",
    "↑": "sign-up",
    "↓": "sign-down",
    "★": "sign-star",
}
_NAMESPACE = "http://www.w3.org/2000/svg"
# Rendering large and averaging down keeps thin strokes even.
_OVERSAMPLING = 3


def render(name: str, height: int, colour: str = "#ffffff", width: int = 0) -> Image.Image:
    """Draw a symbol as RGBA. Without a width it keeps the proportions of its viewBox."""
    drawings, view_boxes = _drawings()
    _, _, box_width, box_height = map(float, view_boxes[name].split())
    width = width or round(height * box_width / box_height)
    document = (
        f'<svg xmlns="{_NAMESPACE}" viewBox="{view_boxes[name]}" preserveAspectRatio="none" '
        f'width="{width * _OVERSAMPLING}" height="{height * _OVERSAMPLING}">'
        f'<defs>{drawings}</defs><use href="#{name}" color="{colour}"/></svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA").reduce(_OVERSAMPLING)


@cache
def _drawings() -> tuple[str, dict[str, str]]:
    """The contents of all the files as one group, and each symbol's viewBox."""
    group = ElementTree.Element(f"{{{_NAMESPACE}}}g")
    for path in sorted(SOURCES.glob("*.svg")):
        group.extend(ElementTree.parse(path).getroot())
    view_boxes = {}
    for symbol in group.findall(f".//{{{_NAMESPACE}}}symbol"):
        symbol.tag = group.tag
        view_boxes[symbol.attrib["id"]] = symbol.attrib.pop("viewBox")
    return ElementTree.tostring(group, "unicode"), view_boxes
