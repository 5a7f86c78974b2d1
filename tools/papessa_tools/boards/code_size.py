"""Estimates the compiled size of a board's code. Linking takes seconds, so this imitates it."""

import ast
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from papessa_tools.bytecode import bytecode
from papessa_tools.device_sources import parse_source, reached_modules, read_source
from papessa_tools.mode_lists import MODE_LIST, mode_list_source

_FALLBACK = ("papessa.drivers.plain_renderer",)  # it is installed, but not usually loaded
_CALLED_BY_THE_LAUNCHER = {"run"}


class _Function(NamedTuple):
    name: str
    lines: range  # counted from 0, with its decorators
    indent: int
    mentions: frozenset[str]


class _Module(NamedTuple):
    lines: tuple[str, ...]  # without its imports, and without what only a type checker reads
    functions: tuple[_Function, ...]  # and methods, but for special ones such as __init__
    mentions: frozenset[str]  # by the rest of it


def code_size(board_file: Path, platform: str, modes: Collection[str]) -> int:
    """The game's modules are compiled as one, which stores each name once, as a board does.

    The functions that nothing mentions are left out, and the drivers stay apart, as when linked.
    """
    without = _FALLBACK if platform == "rp2" else (*_FALLBACK, "papessa.drivers.rp2_speed")
    modules = reached_modules(board_file, without, {MODE_LIST: mode_list_source(modes)})
    del modules[MODE_LIST]
    drivers = [path for name, path in modules.items() if name.startswith("papessa.drivers")]
    game = [_read(path) for path in modules.values() if path not in drivers]
    used = _used_names(game, [parse_source(path) for path in drivers])
    texts = list(map(read_source, drivers))
    if platform != "rp2":  # an ESP32 keeps machine code outside the heap
        texts = [text.replace("@micropython.viper", "") for text in texts]
    texts.append("".join(_without_unused(module, used) for module in game))
    return sum(map(_compiled_size, texts))


def _compiled_size(text: str) -> int:
    """It is 0 for code with a mistake, whose file and line the real compilation will give."""
    return len(bytecode(text, "module", ("-O3", "-march=armv6m"))[0])


def _used_names(game: list[_Module], drivers: list[ast.Module]) -> set[str]:
    used = _CALLED_BY_THE_LAUNCHER.union(_mentions(drivers), *(each.mentions for each in game))
    waiting = [function for module in game for function in module.functions]
    while reached := [function for function in waiting if function.name in used]:
        waiting = [function for function in waiting if function.name not in used]
        used.update(*(function.mentions for function in reached))
    return used


def _without_unused(module: _Module, used: set[str]) -> str:
    lines = list(module.lines)
    for function in reversed(module.functions):
        if function.name not in used:
            lines[function.lines.start : function.lines.stop] = [" " * function.indent + "pass"]
    return "\n".join(lines)


@cache
def _read(path: Path) -> _Module:
    lines, functions, rest = read_source(path).split("\n"), [], []
    for node in parse_source(path).body:
        for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if for_types or isinstance(node, ast.Import | ast.ImportFrom):
            for number in range(node.lineno - 1, node.end_lineno or node.lineno):
                lines[number] = ""
            continue
        for part in node.body if isinstance(node, ast.ClassDef) else [node]:
            if isinstance(part, ast.FunctionDef) and not part.name.startswith("__"):
                first = (part.decorator_list[0] if part.decorator_list else part).lineno
                span = range(first - 1, part.end_lineno or first)
                mentions = frozenset(_mentions([part]))
                functions.append(_Function(part.name, span, part.col_offset, mentions))
            else:
                rest.append(part)
    return _Module(tuple(lines), tuple(functions), frozenset(_mentions(rest)))


def _mentions(code: Iterable[ast.AST]) -> Iterator[str]:
    for node in (node for each in code for node in ast.walk(each)):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.Attribute):
            yield node.attr
