import hashlib
import os
import random
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from random_scenes import Panel, scenes

import papessa
from papessa.graphics.art import PACK_NAME
from papessa.graphics.painter import Painter
from papessa.graphics.scene import Scene
from papessa_tools.assets import mono_art
from papessa_tools.assets.packer import pack
from papessa_tools.assets.pixels import rgb565
from papessa_tools.desktop.canvas import Canvas
from support.art import art_in

PANELS = [(128, 64, False), (128, 128, False), (240, 135, True), (320, 240, True)]


def _noise(mode, width, height, values):
    choices = random.Random(width).choices(values, k=width * height)
    return Image.frombytes(mode, (width, height), b"".join(map(bytes, choices)))


def _pictures(colour):
    """Every depth, with odd widths; some stay in RAM, and some take several reads."""
    shades = [(*rgb, 255) for rgb in sorted(set(mono_art.palette().values()))]
    clear = [(0, 0, 0, 0)]
    pictures = {
        "stencil": _noise("L", 13, 9, [(0,), (255,)]),
        "two": _noise("RGBA", 9, 5, shades[:2]),
        "four": _noise("RGBA", 23, 31, shades[:3] + clear),
        "sixteen": _noise("RGBA", 45, 50, shades[:15] + clear),
    }
    if colour:
        pictures["stencil_soft"] = _noise("L", 21, 30, [(0,), (85,), (170,), (255,)])
        pictures["wide"] = _noise("RGBA", 240, 40, shades[:16])
    return pictures


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    """A pack for one-bit panels, and one with smoothed text for colour panels."""
    result = {}
    artwork = mono_art.artwork(64)
    for colour in (False, True):
        artwork.pictures = _pictures(colour)
        if colour:
            artwork.lit, artwork.smooth, artwork.band_bytes = None, True, 1000
            for font in artwork.fonts.values():
                for char, glyph in font.items():
                    font[char] = glyph.resize((glyph.width + 2, glyph.height + 5))
        result[colour] = tmp_path_factory.mktemp("art")
        (result[colour] / PACK_NAME).write_bytes(pack(artwork))
    return result


def _painter(art, *shape):
    panel = Panel(*shape)
    return Painter(Canvas(panel), art), panel


def _scene(art, width=128, height=64):
    scene = Scene(art, width, height)
    scene.begin()
    return scene


@pytest.mark.parametrize("shape", PANELS)
def test_painting_the_differences_equals_painting_everything(folders, shape):
    art = art_in(folders[shape[2]])
    painter, panel = _painter(art, *shape)
    whole_painter, whole_panel = _painter(art, *shape)
    for items in scenes(art, *shape[:2], seed=1, count=120):
        painter.paint(items)
        whole_painter.start()
        whole_painter.paint(items)
        assert panel.rows == whole_panel.rows


def test_an_unchanged_scene_sends_nothing(folders):
    art = art_in(folders[False])
    painter, panel = _painter(art, 128, 64, False)
    for _ in range(3):
        scene = _scene(art)
        scene.text("Anna", 5, 5)
        painter.paint(scene.items)
    assert panel.windows == [(0, 0, 128, 64)]


def test_distant_changes_are_sent_as_separate_small_windows(folders):
    art = art_in(folders[False])
    painter, panel = _painter(art, 128, 64, False)
    for x, y in ((10, 9), (100, 49)):
        scene = _scene(art)
        scene.text("Anna", 50, 30)
        scene.rect(x, y, 5, 5, "ink")
        painter.paint(scene.items)
    assert sorted(panel.windows[1:]) == [(10, 8, 5, 8), (100, 48, 5, 8)]


def test_everything_is_repainted_after_a_flip_or_a_failed_write(folders):
    art = art_in(folders[False])
    painter, panel = _painter(art, 128, 64, False)
    blank, lit = _scene(art), _scene(art)
    lit.rect(0, 0, 9, 9, "ink")
    painter.paint(blank.items)
    painter.set_flipped(True)
    painter.paint(blank.items)
    assert not any(map(any, panel.rows))
    panel.failing = True
    with pytest.raises(OSError):
        painter.paint(lit.items)
    panel.failing = False
    painter.paint(blank.items)
    assert not any(map(any, panel.rows))


def test_red_is_sent_high_byte_first(folders):
    scene = _scene(art_in(folders[True]))
    scene.rect(0, 0, 1, 1, "red")
    painter, panel = _painter(scene.art, 128, 64, True)
    painter.paint(scene.items)
    assert panel.rows[0][:2] == b"\xf8\x00"


@pytest.mark.parametrize("name", ["two", "four", "sixteen", "wide"])
def test_a_picture_reaches_the_panel_as_it_was_drawn(folders, name):
    scene = _scene(art_in(folders[True]), 240, 135)
    scene.picture(name, 0, 7)
    painter, panel = _painter(scene.art, 240, 135, True)
    painter.paint(scene.items)
    image = _pictures(True)[name]
    for y in range(image.height):
        pixels = [image.getpixel((x, y)) for x in range(image.width)]
        colours = [pixel[:3] if pixel[3] else (0x0B, 0x5A, 0x34) for pixel in pixels]
        assert panel.rows[7 + y][: 2 * image.width] == b"".join(map(rgb565, colours))


@pytest.mark.interpreter
@pytest.mark.parametrize("path", ["framebuf", "viper", "rp2"])
@pytest.mark.parametrize("shape", PANELS)
def test_a_board_and_pygame_send_the_same_bytes(micropython, folders, shape, path):
    folder, here = folders[shape[2]], Path(__file__).parent
    script = [here / "paint_with_framebuf.py", folder, *map(int, shape), 2, 150, path]
    printed = subprocess.run(
        [*micropython(), *map(str, script)],
        env={**os.environ, "MICROPYPATH": f"{here}:{Path(papessa.__file__).parents[1]}"},
        capture_output=True,
        text=True,
    )
    art = art_in(folder)
    painter, panel = _painter(art, *shape)
    expected = []
    for items in scenes(art, *shape[:2], seed=2, count=150):
        painter.paint(items)
        expected.append(hashlib.sha256(b"".join(panel.rows)).hexdigest())
    assert printed.stdout.split() == expected, printed.stderr
    assert len(set(expected)) > 30, "the scenes hardly change"
