"""Art packs of random pictures, and a painter to paint them with."""

import random

from PIL import Image

from papessa.graphics.art import PACK_NAME
from papessa.graphics.plain.painter import Painter
from papessa_tools.assets import mono_art
from papessa_tools.assets.characters import DRAWN, ON_EVERY_BOARD
from papessa_tools.assets.packer import pack
from papessa_tools.desktop.canvas import Canvas
from support.device.random_scenes import Panel

PANELS = [(128, 64, False), (128, 128, False), (240, 135, True), (320, 240, True)]

# Enough for the last codes to need two bytes. The scenes also have letters that are not here.
_CHARACTERS = ON_EVERY_BOARD | {char for char in DRAWN if char > "ſ"}


def _noise(mode, width, height, values):
    choices = random.Random(width).choices(values, k=width * height)
    return Image.frombytes(mode, (width, height), b"".join(map(bytes, choices)))


def noisy_pictures(colour):
    """Every depth, with odd widths; the largest are read in several slices."""
    shades = [(*rgb, 255) for rgb in sorted(set(mono_art.palette().values()))]
    clear = [(0, 0, 0, 0)]
    pictures = {
        "stencil": _noise("L", 13, 9, [(0,), (255,)]),
        "two": _noise("RGBA", 9, 5, shades[:1] + clear),
        "four": _noise("RGBA", 23, 31, shades[:3] + clear),
        "sixteen": _noise("RGBA", 45, 50, shades[:15] + clear),
    }
    if colour:
        pictures["stencil_soft"] = _noise("L", 21, 30, [(0,), (85,), (170,), (255,)])
        pictures["wide"] = _noise("RGBA", 240, 40, shades[:15])
    return pictures


def noisy_packs(tmp_path_factory):
    """A pack for one-bit panels, and one with smoothed text for colour panels."""
    result = {}
    artwork = mono_art.artwork(64)
    for colour in (False, True):
        artwork.pictures = noisy_pictures(colour)
        if colour:
            artwork.lit, artwork.smooth = None, True
            for font in artwork.fonts.values():
                for char, glyph in font.items():
                    font[char] = glyph.resize((glyph.width + 2, glyph.height + 5))
        result[colour] = tmp_path_factory.mktemp("art")
        (result[colour] / PACK_NAME).write_bytes(pack(artwork, _CHARACTERS))
    return result


def painter_and_panel(art, *shape):
    panel = Panel(*shape)
    return Painter(Canvas(panel), art), panel
