"""Turns a look's colours, fonts and pictures into the pack that papessa.graphics.art reads."""

import json
import re
import struct
from dataclasses import dataclass, field

from PIL import Image

from papessa.graphics.art import FIRST_NEAREST, NEAREST_COUNT, SOURCE_UNIT
from papessa_tools.assets.characters import COMMON, LOOKALIKES, ON_EVERY_BOARD, nearest
from papessa_tools.assets.pixels import CLEAR_ENTRY, Colour, pack_rows, rgb565
from papessa_tools.errors import UserError

_MOST_DATA = SOURCE_UNIT << 16  # bytes, since a source has 16 bits
_WIDEST, _TALLEST = 512, 255  # pixels, in a picture
# Other characters take the codes that printable ASCII, the tab and the newline leave free.
_FREE_CODES = [code for code in range(1024) if code > 126 or code < 32 and chr(code) not in "\t\n"]


@dataclass
class Artwork:
    """A picture in mode "L" is a stencil. Any other has its own colours, and alpha is on or off.

    A name that ends in a number is a frame: "pip2" or "pip_2" is frame 2 of "pip".
    """

    palette: dict[str, Colour]
    fonts: dict[str, dict[str, Image.Image]]
    pictures: dict[str, Image.Image]
    # Whether glyphs and stencils have shaded edges.
    smooth: bool = False
    # The roles that are lit, in a pack for a one-bit panel.
    lit: set[str] | None = None

    @property
    def stencil_depth(self) -> int:
        return 2 if self.smooth else 1

    def ink(self, colour: Colour | None) -> bytes:
        if colour is None:
            return CLEAR_ENTRY
        if self.lit is None:
            return rgb565(colour)
        return bytes((any(self.palette[role] == colour for role in self.lit), 0))


@dataclass
class _Bitmap:
    width: int = 0
    height: int = 0
    depth: int = 1
    data: bytes = b""
    colours: list[Colour | None] = field(default_factory=list)


def _store(data: bytearray, block: bytes) -> int:
    """Append a block and return its source. Even an empty block has a source to itself."""
    source = len(data) // SOURCE_UNIT
    data += block + bytes(-len(block) % SOURCE_UNIT if block else SOURCE_UNIT)
    return source


def _codes_of(characters: frozenset[str]) -> dict[str, int]:
    """Font.encode searches the code book in this order, so the common characters come first."""
    ordered = sorted(
        (char for char in characters if not char.isascii()),
        key=lambda char: (char not in COMMON, char not in ON_EVERY_BOARD, char),
    )
    return dict(zip(ordered, _FREE_CODES, strict=False))


def _nearest_table(codes: dict[str, int]) -> bytes:
    """An entry has one byte, which is enough for the codes of the letters on every board."""
    characters = map(chr, range(FIRST_NEAREST, FIRST_NEAREST + NEAREST_COUNT))
    drawn = (nearest(char, ON_EVERY_BOARD) for char in characters)
    return bytes(codes.get(char, ord(char)) for char in drawn)


def pack(
    artwork: Artwork, characters: frozenset[str] = ON_EVERY_BOARD, source_type: str = "H"
) -> bytes:
    """The fonts hold only these characters. `source_type` is "H" for 16 bits, or "I" for 32."""
    codes = _codes_of(characters)
    colours = sorted(set(artwork.palette.values()))
    grounds = colours if artwork.smooth else colours[:1]
    tints = [_tint(colour, ground, artwork) for colour in colours for ground in grounds]
    data = bytearray(b"".join(tints))
    fonts = [
        _Font(
            {char: glyph for char, glyph in artwork.fonts[name].items() if char in characters},
            codes,
            artwork.stencil_depth,
            artwork.smooth and name != "tiny",
            data,
        )
        for name in ("large", "small", "tiny")
        if name in artwork.fonts
    ]
    numbers, bitmaps = _number_pictures(artwork)
    sources = [0] * len(bitmaps)
    # The largest come last, where a UF2 can compress them and leave the small ones quick to read.
    for number, bitmap in sorted(enumerate(bitmaps), key=lambda entry: len(entry[1].data)):
        palette = _palette(bitmap, artwork)
        sources[number] = _store(data, palette + bitmap.data) + len(palette) // SOURCE_UNIT
    if source_type == "H" and len(data) > _MOST_DATA:
        raise UserError(
            f"The pictures and letters take more than the {_MOST_DATA // 1024} KB that a board "
            "can draw from. Leave out a language that has an alphabet of its own."
        )
    picture_tables = (
        struct.pack(f"<{len(bitmaps)}H", *(bitmap.width for bitmap in bitmaps))
        + bytes(bitmap.height for bitmap in bitmaps)
        + bytes(bitmap.depth for bitmap in bitmaps)
        + struct.pack(f"<{len(sources)}{source_type}", *sources)
    )

    listed = codes | {sign: codes[drawn] for sign, drawn in LOOKALIKES.items()}
    code_book = b"".join(char.encode() + code.to_bytes(2) for char, code in listed.items())
    index = {
        "roles": {role: colours.index(colour) for role, colour in artwork.palette.items()},
        "inks": [int.from_bytes(artwork.ink(colour), "little") for colour in colours],
        "grounds": len(grounds),
        "pictures": numbers,
        "picture_count": len(bitmaps),
        "source_type": source_type,
        "code_book": len(code_book),
        "fonts": [
            {
                "height": font.height,
                "ascent": font.ascent,
                "depth": font.depth,
                "codes": font.code_count,
                "source_type": source_type,
                "trimmed": font.trimmed,
            }
            for font in fonts
        ],
    }
    header = json.dumps(index, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()
    tables = b"".join(font.tables(source_type) for font in fonts) + picture_tables
    length = struct.pack("<H", len(header))
    return _nearest_table(codes) + length + header + code_book + tables + data


def _number_pictures(artwork: Artwork) -> tuple[dict[str, int], list[_Bitmap]]:
    families: dict[str, dict[int, Image.Image]] = {}
    for name, image in artwork.pictures.items():
        match = re.fullmatch(r"(.+?)[-_ ]?(\d+)", name)
        stem, frame = (match[1], int(match[2])) if match else (name, 0)
        if families.setdefault(stem, {}).setdefault(frame, image) is not image:
            raise ValueError(f"two pictures are frame {frame} of {stem}")
    numbers = {}
    bitmaps: list[_Bitmap] = []
    for stem, frames in sorted(families.items()):
        # Frames need not start at 0, so the number of frame 0 may be another picture's.
        numbers[stem] = len(bitmaps) - min(frames)
        for frame in range(min(frames), max(frames) + 1):
            bitmaps.append(_bitmap(frames[frame], artwork) if frame in frames else _Bitmap())
    return numbers, bitmaps


def _tint(colour: Colour, ground: Colour, artwork: Artwork) -> bytes:
    """Four inks: clear, then a third, two thirds and all of the colour; or all of it thrice."""
    inks = CLEAR_ENTRY
    for thirds in (1, 2, 3) if artwork.smooth else (3, 3, 3):
        red, green, blue = (
            (over * thirds + under * (3 - thirds)) // 3
            for over, under in zip(colour, ground, strict=True)
        )
        inks += artwork.ink((red, green, blue))
    return inks


def _stencil(image: Image.Image, depth: int) -> bytes:
    top = (1 << depth) - 1
    levels = bytes((value * top + 127) // 255 for value in range(256))
    return pack_rows(image.tobytes().translate(levels), image.width, depth)


def _bitmap(image: Image.Image, artwork: Artwork) -> _Bitmap:
    width, height = image.size
    if width > _WIDEST or height > _TALLEST:
        raise ValueError(f"a picture is {width}x{height}, and the limit is {_WIDEST}x{_TALLEST}")
    if image.mode == "L":
        depth = artwork.stencil_depth
        return _Bitmap(width, height, depth, _stencil(image, depth))
    image = image.convert("RGBA")
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    colours, indices = _index_colours(image, solid)
    depth = next(depth for depth in (1, 2, 4) if len(colours) <= 1 << depth)
    return _Bitmap(width, height, depth, pack_rows(indices, width, depth), colours)


def _index_colours(image: Image.Image, solid: Image.Image) -> tuple[list[Colour | None], bytes]:
    """At most 16 colours, of which the first is None (clear)."""
    raw = image.convert("RGB").tobytes()
    pixels = [
        (raw[3 * at], raw[3 * at + 1], raw[3 * at + 2]) if shown else None
        for at, shown in enumerate(solid.tobytes())
    ]
    shown = [pixel for pixel in pixels if pixel]
    reduced = _reduce(shown, 15)
    colours: list[Colour | None] = [None]
    colours += sorted(set(reduced.values()))
    index = {pixel: colours.index(colour) for pixel, colour in reduced.items()}
    return colours, bytes(index[pixel] if pixel else 0 for pixel in pixels)


def _reduce(pixels: list[Colour], count: int) -> dict[Colour, Colour]:
    if len(set(pixels)) <= count:
        return {pixel: pixel for pixel in pixels}
    row = Image.frombytes("RGB", (len(pixels), 1), b"".join(map(bytes, pixels)))
    raw = row.quantize(count, Image.Quantize.MAXCOVERAGE, kmeans=2).convert("RGB").tobytes()
    return dict(zip(pixels, zip(raw[0::3], raw[1::3], raw[2::3], strict=True), strict=True))


def _palette(bitmap: _Bitmap, artwork: Artwork) -> bytes:
    if not bitmap.colours:
        return b""
    colours = bitmap.colours + [None] * ((1 << bitmap.depth) - len(bitmap.colours))
    return b"".join(map(artwork.ink, colours))


class _Font:
    """Stores the glyphs, and makes their tables. "?" stands for any glyph that is missing."""

    def __init__(
        self,
        glyphs: dict[str, Image.Image],
        codes: dict[str, int],
        depth: int,
        trimmed: bool,
        data: bytearray,
    ) -> None:
        self.depth = depth
        # Leaving out blank rows is quicker to paint, but takes two more tables in RAM.
        self.trimmed = trimmed
        model = glyphs.get("H") or next(iter(glyphs.values()))
        self.height = model.height
        self.ascent = (model.point(lambda v: v >> 7).getbbox() or (0, 0, 0, model.height))[3]
        spans = {char: self._span(image) for char, image in sorted(glyphs.items())}
        packed = {
            char: _stencil(glyphs[char].crop((0, top, glyphs[char].width, end)), self.depth)
            for char, (top, end) in spans.items()
        }
        order = sorted(packed, key=lambda char: char not in COMMON)
        # Letters of different alphabets often have the same pixels, which are stored once.
        distinct = dict.fromkeys(packed[char] for char in order)
        stored = {pixels: _store(data, pixels) for pixels in distinct}
        sources = {char: stored[packed[char]] for char in order}
        stand_in = "?" if "?" in glyphs else min(glyphs)
        self.code_count = max(codes.values()) + 1
        by_code = [" " if chr(code) in "\t\n" else chr(code) for code in range(self.code_count)]
        for char, code in codes.items():
            by_code[code] = char
        chars = [char if char in glyphs else stand_in for char in by_code]
        self._widths = bytes(glyphs[char].width for char in chars)
        self._sources = [sources[char] for char in chars]
        self._spans = [spans[char] for char in chars] if trimmed else []

    def tables(self, source_type: str) -> bytes:
        return (
            self._widths
            + struct.pack(f"<{self.code_count}{source_type}", *self._sources)
            + bytes(top for top, _ in self._spans)
            + bytes(end - top for top, end in self._spans)
        )

    def _span(self, glyph: Image.Image) -> tuple[int, int]:
        """The first row to keep, and the one after the last."""
        if not self.trimmed:
            return 0, glyph.height
        box = glyph.point(lambda level: level > 42).getbbox() or (0, 0, 0, 1)
        return box[1], box[3]
