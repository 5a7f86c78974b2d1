"""A scene packed into one array of 16-bit words, which every frame reuses.

After a header, there is a record for each rectangle, glyph and picture, from back to front.
`raster` paints them.
"""

# Viper accepts only its own few types as annotations, and has none for "returns nothing".
# mypy: disable-error-code="no-untyped-def"

from array import array

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from micropython import ptr8, ptr16, ptr32

# The fields of a record. raster.py repeats them, because const() works only within one file.
_TOP = const(0)
_BOTTOM = const(1)
_LEFT = const(2)
_RIGHT = const(3)
_DEPTH = const(4)  # a sprite's bits per pixel, or 0 for a rectangle
_SOURCE = const(5)  # where a sprite's pixels are in the art pack; a rectangle's corner radius
_PALETTE = const(6)  # where a sprite's palette is in the art pack; a rectangle's ink
# The last word of a record is for the rasteriser's own use.
_RECORD_WORDS = const(8)
_RECORD_BYTES = const(16)
_BIAS = const(0x4000)  # added to each coordinate, because viper reads a word as unsigned
# The header takes the place of record 0. These are its fields.
_END = const(0)  # the number of the next record to be added
_CAPACITY = const(1)  # the number of the first record for which there is no room
_FIRST = const(1)  # the number of the first record

# From the art pack's format: a source counts four bytes, and a tint takes eight.
_SOURCE_SHIFT = const(2)
_SOURCES_PER_TINT = const(2)
_SLICE_BYTES = const(1024)  # a larger picture is cut into slices, so that each fits in the cache
_SPACE = const(32)
# In UTF-8: the top two bits of a byte that continues a character, and the least first byte of a
# character that takes two bytes or three.
_CONTINUATION = const(2)
_FIRST_OF_TWO = const(0xC0)
_FIRST_OF_THREE = const(0xE0)
_MIXER = const(0x2C1B3C6D)  # an odd multiplier that spreads each bit through a hash


@micropython.viper
def _look_up_code(utf8: ptr8, start: int, font) -> int:
    """Return the glyph code of the character that begins at `start`, which is not ASCII."""
    code_book = font.code_book
    book = ptr8(code_book)
    book_size = int(len(code_book))
    entry = 0
    while entry < book_size:
        size = 2 if book[entry] < _FIRST_OF_THREE else 3
        matched = 0
        while matched < size and book[entry + matched] == utf8[start + matched]:
            matched += 1
        if matched == size:
            return book[entry + size] << 8 | book[entry + size + 1]
        entry += size + 2
    return int(font.nearest(utf8[start], utf8[start + 1]))


@micropython.viper
def measure(font, string) -> int:
    """This is Font.measure, without allocating."""
    utf8 = ptr8(string)
    widths = ptr8(font.widths)
    total = offset = 0
    for _ in range(int(len(string))):
        while utf8[offset] >> 6 == _CONTINUATION:
            offset += 1
        code = utf8[offset]
        if code >= _FIRST_OF_TWO:
            code = int(_look_up_code(string, offset, font))
        offset += 1
        total += widths[code]
    return total


@micropython.viper
def _move_records(words: ptr32, old_first: int, new_first: int, count: int):
    """Copy records within one array. The two places may overlap."""
    old = int(words) + old_first * _RECORD_BYTES
    new = int(words) + new_first * _RECORD_BYTES
    step = _RECORD_BYTES
    if new_first > old_first:  # the last record goes first
        old += (count - 1) * _RECORD_BYTES
        new += (count - 1) * _RECORD_BYTES
        step = -_RECORD_BYTES
    for _ in range(count):
        ptr32(new)[0] = ptr32(old)[0]
        ptr32(new)[1] = ptr32(old)[1]
        ptr32(new)[2] = ptr32(old)[2]
        ptr32(new)[3] = ptr32(old)[3]
        old += step
        new += step


def new_list(records: int) -> "array[int]":
    """Return an empty list with room for this many records. A full list grows."""
    items = array("H", range((_FIRST + records) * _RECORD_WORDS))
    items[_END], items[_CAPACITY] = _FIRST, _FIRST + records
    return items


def _grow(items: "array[int]", records: int) -> None:
    items.extend(array("H", range(records * _RECORD_WORDS)))
    items[_CAPACITY] += records


def next_record(items: "array[int]") -> int:
    return items[_END]


def set_aside(items: "array[int]") -> int:
    """Empty the list by moving its records to the far end, and return how far they moved.

    They stay there for `repeat` until the new records reach them.
    """
    distance = items[_CAPACITY] - items[_END]
    _move_records(items, _FIRST, _FIRST + distance, items[_END] - _FIRST)
    items[_END] = _FIRST
    return distance


def repeat(items: "array[int]", first: int, count: int) -> bool:
    """Add records that were set aside, or return False if they have been overwritten."""
    if first < items[_END]:
        return False
    _move_records(items, first, items[_END], count)
    items[_END] += count
    return True


@micropython.viper
def add_rectangle(items, x: int, y: int, width: int, height: int, radius: int, ink: int):
    if width <= 0 or height <= 0:
        return
    while 2 * radius > width or 2 * radius > height:
        radius -= 1
    header = ptr16(items)
    if header[_END] == header[_CAPACITY]:
        _grow(items, 1)
        header = ptr16(items)
    record = ptr16(int(header) + header[_END] * _RECORD_BYTES)
    header[_END] += 1
    record[_TOP] = _BIAS + y
    record[_BOTTOM] = _BIAS + y + height
    record[_LEFT] = _BIAS + x
    record[_RIGHT] = _BIAS + x + width
    record[_DEPTH] = 0
    record[_SOURCE] = radius
    record[_PALETTE] = ink


@micropython.viper
def add_picture(scene, number: int, x: int, y: int, tint: int):
    """This is Scene.add_picture. It adds a record for each slice of the picture."""
    art = scene.art
    items = scene.items
    width = ptr16(art.widths)[number]
    bottom = y + ptr8(art.heights)[number]
    depth = ptr8(art.depths)[number]
    source = ptr16(art.sources)[number]
    pitch = (width * depth + 7) >> 3
    palette = tint * _SOURCES_PER_TINT
    if tint < 0:  # its own palette has two bytes for each ink, and lies just before its pixels
        palette = source - (2 << depth >> _SOURCE_SHIFT)
    header = ptr16(items)
    while y < bottom:
        rows = bottom - y
        if rows * pitch > _SLICE_BYTES:  # each slice must start at a whole source
            rows = _SLICE_BYTES // pitch >> _SOURCE_SHIFT << _SOURCE_SHIFT
        if header[_END] == header[_CAPACITY]:
            _grow(items, 1)
            header = ptr16(items)
        record = ptr16(int(header) + header[_END] * _RECORD_BYTES)
        header[_END] += 1
        record[_TOP] = _BIAS + y
        record[_BOTTOM] = _BIAS + y + rows
        record[_LEFT] = _BIAS + x
        record[_RIGHT] = _BIAS + x + width
        record[_DEPTH] = depth
        record[_SOURCE] = source
        record[_PALETTE] = palette
        source += rows * pitch >> _SOURCE_SHIFT
        y += rows


@micropython.viper
def add_text(scene, string, font, x: int, y: int, width: int, tint: int):
    """This is Scene.add_text. It adds a record for each character but the spaces."""
    items = scene.items
    utf8 = ptr8(string)
    widths = ptr8(font.widths)
    sources = ptr16(font.sources)
    top_table = font.tops  # empty unless the font is trimmed
    trimmed = bool(top_table)
    tops = ptr8(top_table)
    rows = ptr8(font.rows)
    height = int(font.height)
    depth = int(font.depth)
    length = int(len(string))
    header = ptr16(items)
    if header[_END] + length > header[_CAPACITY]:
        _grow(items, length)
        header = ptr16(items)
    offset = 0
    for _ in range(length):
        while utf8[offset] >> 6 == _CONTINUATION:
            offset += 1
        code = utf8[offset]
        if code >= _FIRST_OF_TWO:
            code = int(_look_up_code(string, offset, font))
        offset += 1
        if code != _SPACE:
            record = ptr16(int(header) + header[_END] * _RECORD_BYTES)
            header[_END] += 1
            record[_TOP] = _BIAS + y + (tops[code] if trimmed else 0)
            record[_BOTTOM] = record[_TOP] + (rows[code] if trimmed else height)
            record[_LEFT] = _BIAS + x
            record[_RIGHT] = _BIAS + x + widths[code]
            record[_DEPTH] = depth
            record[_SOURCE] = sources[code]
            record[_PALETTE] = tint * _SOURCES_PER_TINT
        x += widths[code]


@micropython.viper
def hash_tiles(items: ptr16, hashes: ptr32, columns: int, rows: int, shift: int):
    """Give each square tile, `1 << shift` pixels wide, a hash of the records that touch it."""
    for tile in range(columns * rows):
        hashes[tile] = 1
    address = int(items) + _RECORD_BYTES
    end = int(items) + items[_END] * _RECORD_BYTES
    mixer = _MIXER
    while address != end:
        record = ptr16(address)
        address += _RECORD_BYTES
        mixed = ptr32(record)[_TOP // 2] * mixer  # two fields at a time
        mixed = ((mixed ^ mixed >> 15) + ptr32(record)[_LEFT // 2]) * mixer
        mixed = ((mixed ^ mixed >> 15) + ptr32(record)[_DEPTH // 2]) * mixer
        mixed = (mixed ^ mixed >> 15) + record[_PALETTE]
        row = (record[_TOP] - _BIAS) >> shift
        last_row = (record[_BOTTOM] - _BIAS - 1) >> shift
        first_column = (record[_LEFT] - _BIAS) >> shift
        last_column = (record[_RIGHT] - _BIAS - 1) >> shift
        if row < 0:
            row = 0
        if first_column < 0:
            first_column = 0
        if last_column >= columns:
            last_column = columns - 1
        while row <= last_row and row < rows:
            tile = row * columns + first_column
            last_tile = row * columns + last_column
            while tile <= last_tile:
                hashes[tile] = hashes[tile] * mixer + mixed
                tile += 1
            row += 1
