"""Reads the one-bit look's art from the text grids in papessa/art/mono.

A grid file is blocks parted by blank lines. A block's first line is "= " and names; the lines
below hold that many grids side by side, parted by spaces. Lines that start with ";" are comments.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

from PIL import Image

import papessa
from papessa_tools.assets.packer import Artwork
from papessa_tools.assets.pixels import Colour

_FOLDER = Path(papessa.__file__).parent / "art" / "mono"
# From this height a panel has room for the pictures at twice their size.
_TALL = 128
_SPACES = {"space": " ", "no-break-space": "\xa0"}
_GRAVE = (".###....", "..###...", "...###..")


def artwork(height: int) -> Artwork:
    small = {
        _SPACES.get(name, name): [row + "." for row in grid]
        for name, grid in _grids(_FOLDER / "font.txt")
    }
    large = {char: _large_glyph(char, small) for char in small}
    pictures = {}
    for path in sorted(_FOLDER.glob("pictures*.txt")):
        for name, grid in _grids(path):
            if name.startswith("*"):
                name, grid = name[1:], _rounded(grid) if height >= _TALL else grid
            pictures[name] = _picture(grid, height >= _TALL)
            if name.startswith("badge") and name != "badge0":
                emblem = _rounded(_rounded(grid))
                pictures[name.replace("badge", "emblem")] = _picture(emblem, height >= _TALL)
            if name.startswith("rank"):
                pictures[name.replace("rank", "index")] = _stencil(_doubled(grid))
    return Artwork(
        palette=palette(),
        fonts={
            name: {char: _stencil(grid) for char, grid in glyphs.items()}
            for name, glyphs in (("small", small), ("large", large))
        },
        pictures=pictures | _portraits(height >= _TALL),
        lit=None if height >= _TALL else {role for role, _, bit, _ in _roles() if bit},
    )


def palette() -> dict[str, Colour]:
    return {role: colour for role, colour, _, _ in _roles()}


@cache
def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(";")]


def _roles() -> Iterator[tuple[str, Colour, bool, str]]:
    for line in filter(None, _lines(_FOLDER / "palette.txt")):
        role, digits, bit, *letter = line.split()
        red, green, blue = bytes.fromhex(digits)
        yield role, (red, green, blue), bit == "1", "".join(letter)


def _grids(path: Path) -> Iterator[tuple[str, list[str]]]:
    for block in "\n".join(_lines(path)).strip().split("\n\n"):
        heading, *rows = block.strip().splitlines()
        columns = zip(*(row.split() for row in rows), strict=True)
        for name, grid in zip(heading.split()[1:], columns, strict=True):
            if len(set(map(len, grid))) > 1:
                raise ValueError(f"{path.name}: the rows of {name} differ in length")
            yield name, list(grid)


def _stencil(grid: list[str]) -> Image.Image:
    levels = bytes(255 * (cell == "#") for row in grid for cell in row)
    return Image.frombytes("L", (len(grid[0]), len(grid)), levels)


def _picture(grid: list[str], colourful: bool) -> Image.Image:
    if set("".join(grid)) <= {"#", "."}:
        return _stencil(grid)
    # Two colours are enough for an OLED, and its pictures then share their palettes.
    plain = palette()["ground"], palette()["ink"]
    colours = {
        letter: bytes((*(colour if colourful else plain[bit]), 255))
        for _, colour, bit, letter in _roles()
    }
    colours["."] = bytes(4)
    return _painted(grid, colours)


def _portraits(colourful: bool) -> dict[str, Image.Image]:
    """They have more colours than the look has roles, and so a palette of their own."""
    dark, lit = palette()["ground"], palette()["ink"]
    colours = {".": bytes(4)}
    for letter, digits in map(str.split, _lines(_FOLDER / "portrait_palette.txt")):
        plain = bytes(lit if letter.isupper() else dark)
        colours[letter] = (bytes.fromhex(digits) if colourful else plain) + b"\xff"
    grids = dict(_grids(_FOLDER / "portraits.txt"))
    grids |= {f"large_{name}": _rounded(grids[name]) for name in grids if "portrait" in name}
    return {name: _painted(grid, colours) for name, grid in grids.items()}


def _painted(grid: list[str], colours: dict[str, bytes]) -> Image.Image:
    pixels = b"".join(colours[cell] for row in grid for cell in row)
    return Image.frombytes("RGBA", (len(grid[0]), len(grid)), pixels)


def _quarters(grid: list[str]) -> Iterator[tuple[int, int, str, str, str, str, str, str]]:
    """Each quarter of each cell: its place at twice the size, the cell, its neighbours on the
    quarter's side (beside, above or below, diagonal), and the two neighbours opposite."""
    blank = "." * (len(grid[0]) + 2)
    rows = [blank, *(f".{row}." for row in grid), blank]
    for y, x, down, right in product(
        range(1, len(grid) + 1), range(1, len(grid[0]) + 1), (-1, 1), (-1, 1)
    ):
        yield (
            2 * x - 2 + (right > 0),
            2 * y - 2 + (down > 0),
            rows[y][x],
            rows[y][x + right],
            rows[y + down][x],
            rows[y + down][x + right],
            rows[y][x - right],
            rows[y - down][x],
        )


def _doubled(grid: list[str]) -> list[str]:
    """A glyph at twice the size, with the steps of its diagonal strokes filled in."""
    large = [["."] * (2 * len(grid[0])) for _ in range(2 * len(grid))]
    for x, y, cell, beside, upright, diagonal, _, _ in _quarters(grid):
        large[y][x] = "#" if beside == upright == "#" != diagonal else cell
    return ["".join(row) for row in large]


def _large_glyph(char: str, small: dict[str, list[str]]) -> list[str]:
    """A small letter's grave or acute is drawn afresh: doubled, it would be a flat bar."""
    glyph = _doubled(small[char])
    if char in "àèòùáéóúý":
        glyph = _doubled(small[unicodedata.normalize("NFD", char)[0]])
        for row, stroke in enumerate(_GRAVE):
            glyph[row] = (stroke if char in "àèòù" else stroke[::-1]) + ".."
    return glyph


def _rounded(grid: list[str]) -> list[str]:
    """A picture at twice the size, by the Scale2x rule."""
    large = [["."] * (2 * len(grid[0])) for _ in range(2 * len(grid))]
    for x, y, cell, beside, upright, _, *opposite in _quarters(grid):
        large[y][x] = beside if beside == upright and beside not in opposite else cell
    return ["".join(row) for row in large]
