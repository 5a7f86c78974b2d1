"""Cuts the large look's fonts down to the letters of Europe, and lists their widths.

The results are committed. art/vector_fonts/README.md has the command that makes them again.
"""

import argparse
import json
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from papessa.graphics.vector.art import EM
from papessa_tools.assets.vector_art import FONTS, WIDTHS_FILE

_FACES = {"text": "Roboto-Medium.ttf", "bold": "Roboto-Bold.ttf", "slab": "RobotoSlab-Bold.otf"}
_RANGES = (
    (0x20, 0x7E),
    (0xA0, 0x17F),  # Latin-1 and Latin Extended-A
    (0x218, 0x21B),  # Romanian's letters with a comma below
    (0x384, 0x3CE),  # Greek
    (0x400, 0x45F),  # Cyrillic
    (0x490, 0x491),  # Ukrainian's ghe with an upturn
    (0x1E80, 0x1E85),  # Welsh's w with accents
    (0x1EF2, 0x1EF3),  # and its y
)
_OTHERS = "ƏəẞΩ–—‘’‚“”„•…‹›€−"


def _cut(source: Path, target: Path) -> tuple[str, list[int]]:
    """Write the smaller font, and return its characters and their widths."""
    wanted = [code for first, last in _RANGES for code in range(first, last + 1)]
    wanted = [code for code in wanted if unicodedata.category(chr(code)) != "Cf"]
    font = TTFont(source, recalcTimestamp=False)
    # Without kerning or ligatures, the firmware finds a line's width by adding.
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs="*")
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted, text=_OTHERS)
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(target)
    glyphs, units = sorted(font.getBestCmap().items()), font["head"].unitsPerEm
    widths = [round(font["hmtx"][glyph][0] * EM / units) for _, glyph in glyphs]
    return "".join(chr(code) for code, _ in glyphs), widths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the Roboto packages were unpacked")
    folder = parser.parse_args().folder
    widths = {
        face: _cut(next(folder.rglob(name)), FONTS / f"{face}.woff2")
        for face, name in _FACES.items()
    }
    WIDTHS_FILE.write_text(json.dumps(widths, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
