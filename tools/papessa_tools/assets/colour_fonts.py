"""The colour look's fonts as text grids: how they are read, and how they were made.

The grids are committed, so that a build needs no font file and does not depend on the version of
FreeType. art/colour/fonts/README.md has the command that makes them again.
"""

import argparse
import unicodedata
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from papessa_tools.arguments import user_path
from papessa_tools.assets.characters import DRAWN
from papessa_tools.assets.colour_svg import SIGNS, SOURCES, render

_SHADES = " .+#"
_LINE_LENGTH = 140
# In a font of ranks, T is the ten as one narrow glyph.
_RANKS = "A23456789TJQK♦♥♣♠"


class _Recipe(NamedTuple):
    file: str
    size: int
    height: int
    baseline: int
    widest: int
    characters: str
    percent_wide: int = 100


_RECIPES = {
    "text-20": _Recipe("Roboto-Medium.ttf", 17, 20, 16, 13, DRAWN),
    "text-17": _Recipe("Roboto-Medium.ttf", 15, 17, 14, 11, DRAWN),
    "text-12": _Recipe("Roboto-Medium.ttf", 11, 12, 10, 9, DRAWN),
    "names-40": _Recipe("RobotoSlab-Bold.otf", 34, 40, 32, 27, DRAWN, 88),
    "names-35": _Recipe("RobotoSlab-Bold.otf", 31, 35, 28, 21, DRAWN, 84),
    "ranks-16": _Recipe("RobotoSlab-Bold.otf", 19, 16, 14, 14, _RANKS),
    "ranks-11": _Recipe("RobotoCondensed-Bold.ttf", 14, 11, 10, 10, _RANKS),
}


def read_font(name: str) -> dict[str, Image.Image]:
    """Character -> coverage. A block is a row of characters, then their glyphs side by side."""
    glyphs = {}
    text = (SOURCES / "fonts" / f"{name}.txt").read_text(encoding="utf-8")
    for block in text.split("\n\n")[1:]:
        heading, *rows = block.splitlines()
        start = 0
        for cell in rows[0].split("|")[:-1]:
            end = start + len(cell)
            coverage = bytes(85 * _SHADES.index(shade) for row in rows for shade in row[start:end])
            glyphs[heading[start]] = Image.frombytes("L", (len(cell), len(rows)), coverage)
            start = end + 1
    return glyphs


def _flatten_accents(image: Image.Image, font: ImageFont.FreeTypeFont, recipe: _Recipe) -> None:
    """Press an accent that sticks out back into the line, which is the image's middle third."""
    _, top, _, bottom = image.point(lambda level: level > 42).getbbox() or (0, 0, 0, 0)
    baseline = recipe.height + recipe.baseline
    capital = baseline + int(font.getbbox("H", anchor="ls")[1])
    for start, end, first, last in (
        (top, capital, recipe.height, capital),
        (baseline, bottom, baseline, 2 * recipe.height),
    ):
        if end - start > last - first:
            accent = image.crop((0, start, image.width, end))
            image.paste(
                accent.resize((image.width, last - first), Image.Resampling.BOX), (0, first)
            )


def _glyph(character: str, font: ImageFont.FreeTypeFont, recipe: _Recipe) -> Image.Image:
    ranks = recipe.characters == _RANKS
    if character in SIGNS:
        size = -int(font.getbbox("H", anchor="ls")[1]) + (0 if ranks else 1)
        symbol = render(SIGNS[character], size).getchannel("A")
        image = Image.new("L", (symbol.width + (0 if ranks else 2), recipe.height))
        image.paste(symbol, (0 if ranks else 1, recipe.baseline - size))
    else:
        text = "10" if ranks and character == "T" else character
        if text == "¯" and not font.getmask(text).getbbox():
            text = "\N{MODIFIER LETTER MACRON}"  # Roboto Slab's own is blank
        left, _, right, _ = font.getbbox(text, anchor="ls")
        left = min(0, int(left))
        width = max(round(font.getlength(text)), int(right)) - left
        image = Image.new("L", (width, 3 * recipe.height))
        origin = (-left, recipe.height + recipe.baseline)
        ImageDraw.Draw(image).text(origin, text, 255, font, anchor="ls")
        if not unicodedata.is_normalized("NFD", text):
            _flatten_accents(image, font, recipe)
        image = image.crop((0, recipe.height, width, 2 * recipe.height))
        width = min(recipe.widest, round(width * recipe.percent_wide / 100))
        image = image.resize((width, recipe.height), Image.Resampling.LANCZOS)
    if ranks:
        # One width for all lets the look centre a rank over its suit without measuring.
        cell = Image.new("L", (recipe.widest, recipe.height))
        cell.paste(image, ((recipe.widest - image.width + 1) // 2, 0))
        return cell
    return image


def _grid(recipe: _Recipe, font_file: Path) -> str:
    font = ImageFont.truetype(font_file, recipe.size, layout_engine=ImageFont.Layout.BASIC)
    blocks: list[list[str]] = []
    for character in recipe.characters:
        image = _glyph(character, font, recipe)
        if not blocks or len(blocks[-1][0]) + image.width > _LINE_LENGTH:
            blocks.append([""] * (recipe.height + 1))
        blocks[-1][0] += character.ljust(image.width) + "|"
        shades = "".join(_SHADES[(value + 42) // 85] for value in image.tobytes())
        for row in range(recipe.height):
            blocks[-1][row + 1] += shades[row * image.width : (row + 1) * image.width] + "|"
    credit = f"Rasterised and narrowed from {recipe.file} (Google, Apache-2.0): see README.md."
    return "\n\n".join([credit, *("\n".join(block) for block in blocks)]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rasterise the colour look's fonts again.")
    parser.add_argument(
        "folder", type=user_path, help="holds Roboto and Roboto Slab, at any depth"
    )
    folder = parser.parse_args().folder
    for name, recipe in _RECIPES.items():
        found = sorted(folder.rglob(recipe.file))
        if not found:
            parser.error(f"{recipe.file} is not under {folder}")
        target = SOURCES / "fonts" / f"{name}.txt"
        target.write_text(_grid(recipe, found[0]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
