"""Replaces the line table of each function in an .mpy file with a single number, or a few.

Line tables take about 5 KB of a board's heap. Without them each frame of a traceback is at line 1,
and its name could mean any of the module's `draw` methods. So each def instead gets its rank among
the defs of its name, which takes no byte for the first and one or two for the others. A lambda or
a comprehension keeps its line.
"""

import io
from collections.abc import Callable, Sequence

from papessa_tools.linker.mpy_tables import number_bytes, read_number, read_run, read_tables
from papessa_tools.linker.writing import Function

_BYTECODE, _ASSEMBLER = 0, 3  # kinds of code; native and viper code lie between
_MOST_IN_A_SHORT_ENTRY, _MOST_IN_A_LONG_ENTRY = 3, 0x7FF  # lines
_BYTES_IN_A_SHORT_ENTRY, _BYTES_IN_A_LONG_ENTRY = 0x1F, 0x0F


def namesakes(functions: Sequence[Function], name: str) -> list[Function]:
    return [function for function in functions if function.name == name]


def rank_functions(mpy: bytes, functions: Sequence[Function]) -> bytes:
    """`mpy` was compiled with its line numbers from the text that has these `functions`."""

    def number(depth: int, line: int) -> int:
        for function in functions:
            if function.depth == depth and line in function.lines:
                return namesakes(functions, function.name).index(function) + 1
        return line

    return with_lines_renumbered(mpy, number)


def with_lines_renumbered(mpy: bytes, number: Callable[[int, int], int]) -> bytes:
    """`number` is given each block's depth and each of its lines, and returns what to keep."""
    _, code = read_tables(mpy)
    return mpy.removesuffix(code) + _block(io.BytesIO(code), 0, number)


def _block(source: io.BytesIO, depth: int, number: Callable[[int, int], int]) -> bytes:
    """The code of a module, class or function, followed by that of the blocks inside it."""
    head = read_number(source)
    kind, has_children, code = head & 3, head & 4, source.read(head >> 3)
    if kind == _BYTECODE:
        code = _with_line(code, lambda line: number(depth, line))
    result = number_bytes(len(code) << 3 | head & 7) + code
    for _ in range(0 if kind == _BYTECODE else 3 if kind == _ASSEMBLER else 1):
        result += number_bytes(read_number(source))
    if has_children:
        children = read_number(source)
        result += number_bytes(children)
        result += b"".join(_block(source, depth + 1, number) for _ in range(children))
    return result


def _with_line(code: bytes, number: Callable[[int], int]) -> bytes:
    """Bytecode starts with a signature, two sizes, its name, its parameters and its line table."""
    source = io.BytesIO(code)
    signature = read_run(source)
    parameters = signature[0] & 3
    for place, byte in enumerate(signature[1:]):
        parameters += (byte >> 2 & 1) << place + 2  # positional
        parameters += (byte >> 3 & 1) << place  # keyword-only
    sizes = read_run(source)
    cells = sum((byte & 1) << place for place, byte in enumerate(sizes))
    info_size = sum((byte >> 1 & 0x3F) << 6 * place for place, byte in enumerate(sizes))
    info = io.BytesIO(source.read(info_size))
    names = b"".join(read_run(info) for _ in range(1 + parameters))
    starts = _read_line_table(info.read()) or {0: 1}
    new_info = names + _line_table({offset: number(line) for offset, line in starts.items()})
    return signature + _size_bytes(len(new_info), cells) + new_info + source.read()


def _read_line_table(table: bytes) -> dict[int, int]:
    """The line that begins at each offset. An entry skips some bytes of code and some lines."""
    offset, line, starts, entries = 0, 1, {}, iter(table)
    for entry in entries:
        if entry & 0x80:
            skipped, lines = entry & 0x0F, (entry & 0x70) << 4 | next(entries)
        else:
            skipped, lines = entry & 0x1F, entry >> 5
        offset, line = offset + skipped, line + lines
        if lines:
            starts[offset] = line
    return starts


def _line_table(starts: dict[int, int]) -> bytes:
    """The first line counts from the start of the code."""
    table, offset, line = b"", min(starts), 1
    for start, new_line in starts.items():
        if new_line > line:
            table += _entries(start - offset, new_line - line)
            offset, line = start, new_line
    return table


def _entries(skipped: int, lines: int) -> bytes:
    table = b""
    while skipped > (
        _BYTES_IN_A_LONG_ENTRY if lines > _MOST_IN_A_SHORT_ENTRY else _BYTES_IN_A_SHORT_ENTRY
    ):
        step = min(skipped, _BYTES_IN_A_SHORT_ENTRY)
        table, skipped = table + bytes((step,)), skipped - step
    while lines > _MOST_IN_A_SHORT_ENTRY:
        step = min(lines, _MOST_IN_A_LONG_ENTRY)
        table += bytes((0x80 | step >> 8 << 4 | skipped, step & 0xFF))
        skipped, lines = 0, lines - step
    return table + (bytes((lines << 5 | skipped,)) if lines else b"")


def _size_bytes(info_size: int, cells: int) -> bytes:
    byte, info_size, cells = (info_size & 0x3F) << 1 | cells & 1, info_size >> 6, cells >> 1
    if info_size or cells:
        return bytes((byte | 0x80,)) + _size_bytes(info_size, cells)
    return bytes((byte,))
