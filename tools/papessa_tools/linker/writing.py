"""Turns a linked module into text, and records where each of its lines came from."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from papessa_tools.linker.constants import LONGEST_INTERNED
from papessa_tools.linker.inlining import Inlined, inlined_from
from papessa_tools.linker.modules import Module
from papessa_tools.linker.scopes import SCOPES, bound_in, parts
from papessa_tools.linker.short_names import is_name, strings_in
from papessa_tools.linker.stages import in_stages
from papessa_tools.linker.trees import children, walk

# Bytecode refers to a name by its place in the module's table: the first 128 places take one byte,
# and the others two. The file's name, "<module>" and "__name__" always come first.
_SHORT_PLACES = 128 - 3


class Place(NamedTuple):
    """A line of the source, and the function that it is in."""

    path: Path
    line: int
    function: str
    caller: "Place | None" = None  # the line with the call, if the function was inlined


class Function(NamedTuple):
    """A def in a linked module."""

    name: str  # as a board prints it
    lines: range  # of its body, in the linked text
    depth: int  # the number of functions and classes round its body
    origin: Place


@dataclass(frozen=True)
class Linked:
    source: str
    is_package: bool
    places: dict[int, Place]  # by line of `source`; the lines that the linker wrote have none
    functions: tuple[Function, ...]
    # The source's name for each renamed attribute of the program: see rename_attributes.
    attributes: Mapping[tuple[str, str], str] = field(default_factory=dict)


def write(
    body: Sequence[tuple[Module | None, ast.stmt]], is_package: bool, is_staged: bool
) -> Linked:
    """`body` has each statement with the module that it came from, unless the linker made it."""
    statements = [statement for _, statement in body]
    top_level = in_stages(statements) if is_staged else statements
    lines = [_naming_line(statements), *ast.unparse(ast.Module(top_level, [])).split("\n")]
    written = ast.parse("\n".join(lines))
    places: dict[int, Place] = {}
    functions: list[Function] = []

    def note(module: Module, before: ast.AST, after: ast.AST, title: str, depth: int) -> None:
        if isinstance(before, ast.stmt | ast.ExceptHandler):
            line = getattr(after, "lineno", 0)
            places[line] = _place(before.lineno, inlined_from(before), module, title)
        if isinstance(after, ast.FunctionDef | ast.ClassDef):
            title, depth = module.titles[before], depth + 1
        if isinstance(after, ast.FunctionDef):
            origin = places[after.lineno]._replace(function=title)
            span = range(after.lineno + 1, (after.end_lineno or 0) + 1)
            functions.append(Function(after.name, span, depth, origin))
        for pair in zip(_blocks(before), _blocks(after), strict=True):
            note(module, *pair, title, depth)

    if is_staged:
        stages = [each for each in written.body if isinstance(each, ast.FunctionDef)]
        results = [statement for stage in stages for statement in stage.body[1:]]
    else:
        results = written.body[len(written.body) - len(body) :]
    for (module, before), after in zip(body, results, strict=True):
        if module:
            note(module, before, after, "<module>", int(is_staged))
    _unbracket_assignments(written, lines)
    return Linked("\n".join(lines) + "\n", is_package, places, tuple(functions))


def _place(line: int, inlined: Inlined | None, module: Module, title: str) -> Place:
    """`module` and `title` are those of the def that the line is now in."""
    if not inlined:
        return Place(module.path, line, title)
    caller = _place(inlined.call_line, inlined.caller, module, title)
    return Place(inlined.module.path, line, inlined.module.titles[inlined.function], caller)


def _blocks(node: ast.AST) -> list[ast.AST]:
    return [it for it in children(node) if isinstance(it, ast.stmt | ast.ExceptHandler)]


def _unbracket_assignments(tree: ast.Module, lines: list[str]) -> None:
    """MicroPython makes no tuple for `a, b = c, d`, but does for unparse's `a, b = (c, d)`."""
    for node in walk(tree):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_]) as value):
                if value.lineno == value.end_lineno:
                    line, start = lines[value.lineno - 1].encode(), value.col_offset
                    lines[value.lineno - 1] = (line[:start] + line[start + 1 : -1]).decode()


def _naming_line(statements: list[ast.stmt]) -> str:
    """A line that does nothing, but puts the module's commonest names first in its table.

    The compiler numbers names as it meets them. The line itself costs no heap, because a module's
    top-level code is freed once it has run.

    It also mentions the long strings that are spelled like names. The compiler then keeps each as
    a name, which takes less heap than a string object does.
    """
    uses = name_uses(statements)
    if len(uses) <= _SHORT_PLACES:
        return ""
    names = [name for name, _ in uses.most_common(_SHORT_PLACES)]
    names += sorted(set(filter(is_name, strings_in(statements))).difference(uses))
    reads = [f".{name}" if is_name(name) else f"[{name!r}]" for name in names]
    return f"__name__ or __name__{''.join(reads)}"


def name_uses(statements: Sequence[ast.stmt]) -> Counter[str]:
    return Counter(name for each in statements for name in _names_in_functions(each, None))


def _names_in_functions(node: ast.AST, local: set[str] | None) -> Iterator[str]:
    """Each use of the table by a function's bytecode. Outside functions, `local` is None."""
    match node:
        case ast.FunctionDef(name) | ast.arg(name):
            yield name
        case _ if local is None:
            pass
        case ast.Attribute(attr=name) | ast.keyword(str(name)):
            yield name
        case ast.Name(name) if local is not None and name not in local:
            yield name
        case ast.Constant(str(text)) if len(text.encode()) <= LONGEST_INTERNED:
            yield text
    outside, inside = parts(node)
    for child in outside:
        yield from _names_in_functions(child, local)
    if isinstance(node, SCOPES) and not isinstance(node, ast.ClassDef):
        local = {*(local or ()), *bound_in(node)}
    for child in inside:
        yield from _names_in_functions(child, local)
