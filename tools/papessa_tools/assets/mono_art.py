"""The one-bit look's palette, fonts and pictures, from the text grids in papessa/art/mono."""

from collections.abc import Iterator

from PIL import Image

from papessa_tools.assets import mono_font
from papessa_tools.assets.mono_grids import FOLDER, doubled, read_grids, read_lines, rounded
from papessa_tools.assets.packer import Artwork
from papessa_tools.assets.pixels import Colour

# From this height a panel has room for the pictures at twice their size.
_TALL = 128


def artwork(height: int) -> Artwork:
    pictures = {}
    for path in sorted(FOLDER.glob("pictures*.txt")):
        for name, grid in read_grids(path):
            if name.startswith("*"):
                name, grid = name[1:], rounded(grid) if height >= _TALL else grid
            pictures[name] = _picture(grid, height >= _TALL)
            if name.startswith("badge") and name != "badge0":
                emblem = rounded(rounded(grid))
                pictures[name.replace("badge", "emblem")] = _picture(emblem, height >= _TALL)
            if name.startswith("rank"):
                pictures[name.replace("rank", "index")] = _large_rank(grid, height >= _TALL)
    return Artwork(
        palette=palette(),
        fonts={
            name: {char: _stencil(grid) for char, grid in glyphs.items()}
            for name, glyphs in mono_font.fonts().items()
        },
        pictures=pictures | _portraits(height >= _TALL),
        lit=None if height >= _TALL else {role for role, _, bit, _ in _roles() if bit},
    )


def palette() -> dict[str, Colour]:
    return {role: colour for role, colour, _, _ in _roles()}


def _roles() -> Iterator[tuple[str, Colour, bool, str]]:
    for line in filter(None, read_lines(FOLDER / "palette.txt")):
        role, digits, bit, *letter = line.split()
        red, green, blue = bytes.fromhex(digits)
        yield role, (red, green, blue), bit == "1", "".join(letter)


def _stencil(grid: list[str]) -> Image.Image:
    levels = bytes(255 * (cell == "#") for row in grid for cell in row)
    return Image.frombytes("L", (len(grid[0]), len(grid)), levels)


def _large_rank(grid: list[str], tall: bool) -> Image.Image:
    """The rank on a large card: twice the size of a small one, or three times on a tall panel."""
    rank = _stencil(doubled(grid))
    if not tall:
        return rank
    smooth = rank.resize((3 * len(grid[0]), 3 * len(grid)), Image.Resampling.BICUBIC)
    return smooth.point(lambda level: 255 * (level >= 120))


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
    for letter, digits in map(str.split, read_lines(FOLDER / "portrait_palette.txt")):
        plain = bytes(lit if letter.isupper() else dark)
        colours[letter] = (bytes.fromhex(digits) if colourful else plain) + b"\xff"
    grids = dict(read_grids(FOLDER / "portraits.txt"))
    grids |= {f"large_{name}": rounded(grids[name]) for name in grids if "portrait" in name}
    return {name: _painted(grid, colours) for name, grid in grids.items()}


def _painted(grid: list[str], colours: dict[str, bytes]) -> Image.Image:
    pixels = b"".join(colours[cell] for row in grid for cell in row)
    return Image.frombytes("RGBA", (len(grid[0]), len(grid)), pixels)
