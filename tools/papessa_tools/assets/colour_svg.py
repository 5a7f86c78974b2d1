"""Renders the <symbol> elements of the colour look's SVG files.

pygame's SVG reader knows neither <use> nor currentColor, so both are resolved here. An id in one
file may be used from any other.
"""

import io
import os
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

import papessa

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

SOURCES = Path(papessa.__file__).parent / "art" / "colour"
# Rendering large and averaging down keeps thin strokes even.
_OVERSAMPLING = 3


def render(name: str, height: int, colour: str = "#ffffff", width: int = 0) -> Image.Image:
    """Draw a symbol as RGBA. Without a width it keeps the proportions of its viewBox."""
    symbol = _elements()[name]
    left, top, box_width, box_height = (float(part) for part in symbol.attrib["viewBox"].split())
    width = width or round(height * box_width / box_height)
    large_width, large_height = width * _OVERSAMPLING, height * _OVERSAMPLING
    document = ElementTree.Element("svg", width=str(large_width), height=str(large_height))
    fit = f"scale({large_width / box_width} {large_height / box_height}) translate({-left} {-top})"
    ElementTree.SubElement(document, "g", transform=fit).append(_resolved(symbol, colour))
    surface = pygame.image.load(io.BytesIO(ElementTree.tostring(document)), "picture.svg")
    large = Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))
    return large.reduce(_OVERSAMPLING)


@cache
def _elements() -> dict[str, ElementTree.Element]:
    return {
        element.attrib["id"]: element
        for path in sorted(SOURCES.glob("*.svg"))
        for element in ElementTree.parse(path).iter()
        if "id" in element.attrib
    }


def _resolved(element: ElementTree.Element, colour: str) -> ElementTree.Element:
    """Copy an element, with each <use> and <symbol> turned into a plain group."""
    tag = element.tag.rpartition("}")[2]
    colour = element.get("color", colour)
    attributes = {
        key: colour if value == "currentColor" else value
        for key, value in element.attrib.items()
        if key not in ("id", "color", "viewBox")
    }
    children = list(element)
    if tag == "use":
        children = [_elements()[attributes.pop("href").removeprefix("#")]]
        shift = f"translate({attributes.pop('x', 0)} {attributes.pop('y', 0)})"
        attributes["transform"] = f"{attributes.get('transform', '')} {shift}"
    copy = ElementTree.Element("g" if tag in ("use", "symbol") else tag, attributes)
    copy.extend(_resolved(child, colour) for child in children)
    return copy
