"""Turns a look's colours, fonts and pictures into the pack that papessa.graphics.art reads."""

import json
import re
import struct
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from papessa.graphics.art import RECORD, RECORD_SIZE
from papessa_tools.assets.characters import COMMON, DRAWN, LOOKALIKES
from papessa_tools.assets.pixels import CLEAR_ENTRY, Colour, pack_rows, rgb565

# No larger picture is kept in RAM.
_SMALL_PICTURE_BYTES = 160
# Many pictures, each in its own colours, of which few show at once: even palettes stay in flash.
_NEVER_RESIDENT = ("portrait", "large_portrait", "token", "mood", "badge", "emblem")
# Font.encode searches these in order, so the common ones come first.
_BEYOND_ASCII = sorted(
    (char for char in DRAWN if not char.isascii()), key=lambda char: char not in COMMON
)
# They take the codes that printable ASCII, the tab and the newline leave free, lowest first.
_FREE_CODES = [code for code in range(256) if code > 126 or code < 32 and chr(code) not in "\t\n"]
_CODES = dict(zip(_BEYOND_ASCII, _FREE_CODES[: len(_BEYOND_ASCII)], strict=True))


@dataclass
class Artwork:
    """A picture in mode "L" is a stencil. Any other has its own colours, and alpha is on or off.

    A name that ends in a number is a frame: "pip2" or "pip_2" is frame 2 of "pip".
    """

    palette: dict[str, Colour]
    fonts: dict[str, dict[str, Image.Image]]
    pictures: dict[str, Image.Image]
    # RAM for small pictures, beyond the small font; and for rows read from flash.
    resident_bytes: int
    band_bytes: int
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


class Picture(NamedTuple):
    """A record in the pack."""

    width: int
    height: int
    depth: int  # bits a pixel
    palette: int  # an offset in the data
    pixels: int  # likewise


@dataclass
class _Bitmap:
    width: int = 0
    height: int = 0
    depth: int = 1
    data: bytes = b""
    colours: list[Colour | None] = field(default_factory=list)
    may_reside: bool = True


def pack(artwork: Artwork) -> bytes:
    numbers, bitmaps = _number_pictures(artwork)
    data = bytearray(RECORD_SIZE * len(bitmaps))
    entries = [_palette(bitmap, artwork) for bitmap in bitmaps]
    candidates = [number for number, bitmap in enumerate(bitmaps) if bitmap.may_reside]
    in_ram = {entries[number] for number in candidates}
    palettes = {palette: _store(data, palette) for palette in sorted(in_ram)}
    fonts = {
        name: _Font(artwork.fonts[name], artwork.stencil_depth, artwork.smooth and name != "tiny")
        for name in ("large", "small", "tiny")
        if name in artwork.fonts
    }

    limit = len(data) + artwork.resident_bytes
    starts: dict[str, int] = {}
    waiting = sorted(candidates, key=lambda number: len(bitmaps[number].data))

    def store_picture(number: int) -> None:
        bitmap = bitmaps[number]
        offset = _store(data, bitmap.data)
        record = Picture(
            bitmap.width, bitmap.height, bitmap.depth, palettes[entries[number]], offset
        )
        struct.pack_into(RECORD, data, number * RECORD_SIZE, *record)

    while waiting and len(bitmaps[waiting[0]].data) <= min(
        limit - len(data), _SMALL_PICTURE_BYTES
    ):
        store_picture(waiting.pop(0))
    resident = len(data) + fonts["small"].common_bytes
    for name in sorted(fonts, key=lambda name: name != "small"):
        starts[name] = _store(data, fonts[name].data)
    palettes |= {palette: _store(data, palette) for palette in sorted(set(entries) - in_ram)}
    waiting += [number for number, bitmap in enumerate(bitmaps) if not bitmap.may_reside]
    for number in waiting:
        store_picture(number)

    colours = sorted(set(artwork.palette.values()))
    grounds = colours if artwork.smooth else colours[:1]
    tints = [_tint(colour, ground, artwork) for colour in colours for ground in grounds]
    codes = _CODES | {sign: _CODES[drawn] for sign, drawn in LOOKALIKES.items()}
    code_book = b"".join(char.encode() + bytes([code]) for char, code in codes.items())
    index = {
        "resident": resident,
        "band": max(artwork.band_bytes, *(font.largest for font in fonts.values())),
        "roles": {role: colours.index(colour) for role, colour in artwork.palette.items()},
        "inks": [int.from_bytes(artwork.ink(colour), "little") for colour in colours],
        "tints": _store(data, b"".join(tints)),
        "grounds": len(grounds),
        "pictures": numbers,
        "code_book": len(code_book),
        "fonts": [
            {
                "height": font.height,
                "ascent": font.ascent,
                "depth": font.depth,
                "start": starts[name],
                "codes": font.code_count,
                "trimmed": font.trimmed,
            }
            for name, font in fonts.items()
        ],
    }
    header = json.dumps(index, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()
    tables = b"".join(font.table for font in fonts.values())
    return struct.pack("<H", len(header)) + header + code_book + tables + data


def _store(data: bytearray, block: bytes) -> int:
    """Append a block and give its offset."""
    data += block
    return len(data) - len(block)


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
            bitmaps[-1].may_reside = stem not in _NEVER_RESIDENT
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
    if image.mode == "L":
        depth = artwork.stencil_depth
        return _Bitmap(width, height, depth, _stencil(image, depth))
    image = image.convert("RGBA")
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    opaque = not solid.histogram()[0]
    colours, indices = _index_colours(image, solid, opaque)
    depth = next(depth for depth in (1, 2, 4) if len(colours) <= 1 << depth)
    return _Bitmap(width, height, depth, pack_rows(indices, width, depth), colours)


def _index_colours(
    image: Image.Image, solid: Image.Image, opaque: bool
) -> tuple[list[Colour | None], bytes]:
    """At most 16 colours, of which the first is None (clear) unless the picture is opaque."""
    raw = image.convert("RGB").tobytes()
    pixels = [
        (raw[3 * at], raw[3 * at + 1], raw[3 * at + 2]) if shown else None
        for at, shown in enumerate(solid.tobytes())
    ]
    shown = [pixel for pixel in pixels if pixel]
    nearest = _reduce(shown, 16 if opaque else 15)
    colours: list[Colour | None] = [] if opaque else [None]
    colours += sorted(set(nearest.values()))
    index = {pixel: colours.index(colour) for pixel, colour in nearest.items()}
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
    """Widths and offsets by code, and the glyphs; "?" stands for any that is missing."""

    def __init__(self, glyphs: dict[str, Image.Image], depth: int, trimmed: bool) -> None:
        self.depth = depth
        # Leaving out blank rows is quicker to paint, but takes two more tables in RAM.
        self.trimmed = trimmed
        model = glyphs.get("H") or next(iter(glyphs.values()))
        self.height = model.height
        self.ascent = (model.point(lambda v: v >> 7).getbbox() or (0, 0, 0, model.height))[3]
        data = bytearray()
        spans = {char: self._span(image) for char, image in sorted(glyphs.items())}
        packed = {
            char: _stencil(glyphs[char].crop((0, top, glyphs[char].width, end)), self.depth)
            for char, (top, end) in spans.items()
        }
        order = sorted(packed, key=lambda char: char not in COMMON)
        offsets = {char: _store(data, packed[char]) for char in order}
        self.common_bytes = sum(len(packed[char]) for char in order if char in COMMON)
        self.data = bytes(data)
        self.largest = max(map(len, packed.values()))
        stand_in = "?" if "?" in glyphs else min(glyphs)
        self.code_count = max(_CODES.values()) + 1
        by_code = [" " if chr(code) in "\t\n" else chr(code) for code in range(self.code_count)]
        for char, code in _CODES.items():
            by_code[code] = char
        chars = [char if char in glyphs else stand_in for char in by_code]
        self.table = bytes(glyphs[char].width for char in chars) + struct.pack(
            f"<{len(chars)}H", *(offsets[char] for char in chars)
        )
        if trimmed:
            self.table += bytes(spans[char][0] for char in chars)
            self.table += bytes(spans[char][1] - spans[char][0] for char in chars)

    def _span(self, glyph: Image.Image) -> tuple[int, int]:
        """The first row to keep, and the one after the last."""
        if not self.trimmed:
            return 0, glyph.height
        box = glyph.point(lambda level: level > 42).getbbox() or (0, 0, 0, 1)
        return box[1], box[3]
