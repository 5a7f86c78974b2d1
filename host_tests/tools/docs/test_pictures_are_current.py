"""The pictures in the docs are what the game draws now."""

import re

import pytest
from PIL import Image, ImageChops, ImageSequence

from papessa.ui.text import Text
from papessa_dev import pictures
from support.paths import ROOT

FOLDER = ROOT / "docs" / "pictures"
# Processors may rasterise the colour art's SVG a few pixels apart, which also shifts a GIF's
# palette. So a pixel counts only if it is far off, and each frame may have a few that are.
FAR_OFF = 48
STRAY_PIXELS = 16
MADE_OTHERWISE = {"pico-oled-wiring.svg", "phone.jpg"}  # one is drawn, and one needs a browser


def frames(path):
    with Image.open(path) as image:
        return [
            (frame.convert("RGB"), frame.info.get("duration"))
            for frame in ImageSequence.Iterator(image)
        ]


def differs(path, other):
    far_off, strays = (0, 0) if path.name == "oled.png" else (FAR_OFF, STRAY_PIXELS)
    ours, theirs = frames(path), frames(other)
    if [(f.size, ms) for f, ms in ours] != [(f.size, ms) for f, ms in theirs]:
        return True
    for (one, _), (two, _) in zip(ours, theirs, strict=True):
        red, green, blue = ImageChops.difference(one, two).split()
        worst = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        if sum(worst.histogram()[far_off + 1 :]) > strays:
            return True
    return False


def test_the_pictures_are_not_stale_and_one_changed_letter_would_show(tmp_path, monkeypatch):
    fresh, reworded = tmp_path / "fresh", tmp_path / "reworded"
    pictures.write_pictures(fresh)
    names = {path.name for path in fresh.iterdir()}
    assert names == {path.name for path in FOLDER.iterdir()} - MADE_OTHERWISE
    stale = [name for name in names if differs(fresh / name, FOLDER / name)]
    assert not stale, "run `make pictures`, look at the results and commit them"

    read = Text._read_entry

    def misspell(text, key):
        words = read(text, key)
        shown = key in ("all_pay", "your_lead", "who_has", "bill_columns")
        return re.sub("[aeio]", "u", words, count=1) if shown else words

    monkeypatch.setattr(Text, "_read_entry", misspell)
    pictures.write_pictures(reworded)
    assert {name for name in names if differs(fresh / name, reworded / name)} == names


@pytest.mark.parametrize(("name", "noticed"), [("colour.png", False), ("oled.png", True)])
def test_a_stray_pixel_is_forgiven_only_in_colour(tmp_path, name, noticed):
    [(picture, _)] = frames(FOLDER / name)
    picture.putpixel((40, 40), (255, 0, 255))
    picture.save(tmp_path / name)
    assert differs(tmp_path / name, FOLDER / name) == noticed


def test_the_animation_is_small():
    assert (FOLDER / "deal.gif").stat().st_size < 400_000
