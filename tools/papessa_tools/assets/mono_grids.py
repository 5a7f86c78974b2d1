"""Reads the text grids in papessa/art/mono, and enlarges them.

A grid file is blocks parted by blank lines. A block's first line is "= " and names; the lines
below hold that many grids side by side, parted by spaces. Lines that start with ";" are comments.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

import papessa

FOLDER = Path(papessa.__file__).parent / "art" / "mono"

Grid = list[str]


@cache
def read_lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(";")]


def read_grids(path: Path) -> Iterator[tuple[str, Grid]]:
    for block in "\n".join(read_lines(path)).strip().split("\n\n"):
        heading, *rows = block.strip().splitlines()
        columns = zip(*(row.split() for row in rows), strict=True)
        for name, grid in zip(heading.split()[1:], columns, strict=True):
            if len(set(map(len, grid))) > 1:
                raise ValueError(f"{path.name}: the rows of {name} differ in length")
            yield name, list(grid)


def _quarters(grid: Grid) -> Iterator[tuple[int, int, str, str, str, str, str, str]]:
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


def doubled(grid: Grid) -> Grid:
    """A glyph at twice the size, with the steps of its diagonal strokes filled in."""
    large = [["."] * (2 * len(grid[0])) for _ in range(2 * len(grid))]
    for x, y, cell, beside, upright, diagonal, _, _ in _quarters(grid):
        large[y][x] = "#" if beside == upright == "#" != diagonal else cell
    return ["".join(row) for row in large]


def rounded(grid: Grid) -> Grid:
    """A picture at twice the size, by the Scale2x rule."""
    large = [["."] * (2 * len(grid[0])) for _ in range(2 * len(grid))]
    for x, y, cell, beside, upright, _, *opposite in _quarters(grid):
        large[y][x] = beside if beside == upright and beside not in opposite else cell
    return ["".join(row) for row in large]
