"""The attributes that linked code may find on an object whose class the linker does not rename.

Such an object is a built-in value, a namedtuple, part of the engine's API, something from the
standard library, or a part of the board. Linked code uses a part only as interfaces.py describes.
"""

import ast
import builtins
from array import array
from collections import OrderedDict, deque, namedtuple
from collections.abc import Iterator
from io import BytesIO, StringIO, TextIOWrapper
from struct import Struct
from types import GeneratorType

from papessa_tools.device_sources import package_folder, parse_source
from papessa_tools.linker.kept_names import is_private
from papessa_tools.linker.scopes import bound_by
from papessa_tools.linker.short_names import strings_in
from papessa_tools.linker.symbols import Program, is_standard, is_symbol
from papessa_tools.linker.trees import walk

_TYPES = (
    *(each for each in vars(builtins).values() if isinstance(each, type)),
    *(array, OrderedDict, deque, namedtuple("Empty", ()), BytesIO, StringIO, TextIOWrapper),
    *(Struct, GeneratorType),
)
_ONLY_ON_MICROPYTHON = """pend_throw fill fill_rect rect pixel line hline vline ellipse poly blit
    scroll text""".split()  # of a generator, and of the FrameBuffer that a canvas hands out
_PARTS_OF_A_LOOK = ("Cards", "Pack", "Tray")  # interfaces that no part of a board has


def foreign_attributes(program: Program) -> set[str]:
    """It also refuses the code whose use of the standard library it cannot follow."""
    names = {name for kind in _TYPES for name in dir(kind)} | set(_ONLY_ON_MICROPYTHON)
    names.update(_in_interfaces(), _in_the_standard_library(program))
    for definition in program.definitions:
        if definition.module.in_engine:
            names.update(it for it in defined_in(definition.statement) if not is_private(it))
    return names


def defined_in(statement: ast.AST) -> Iterator[str]:
    """The members of each class, and the attributes that are set on `self`."""
    for node in walk(statement):
        match node:
            case ast.ClassDef():
                yield from bound_by(*node.body)
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _in_interfaces() -> Iterator[str]:
    for node in walk(parse_source(package_folder("papessa") / "interfaces.py")):
        if isinstance(node, ast.ClassDef) and node.name not in _PARTS_OF_A_LOOK:
            yield from bound_by(*node.body)


def _in_the_standard_library(program: Program) -> Iterator[str]:
    """What is taken from its modules, and the fields of each namedtuple."""
    for definition in program.definitions:
        followed: set[ast.AST] = set()
        for node in walk(definition.statement):  # a parent comes before its children
            match node:
                case ast.Call(function, [_, fields], []) if _is_namedtuple(function):
                    items = fields.elts if isinstance(fields, ast.Tuple | ast.List) else [fields]
                    if all(isinstance(item, ast.Constant) for item in items):
                        followed.add(function)
                        yield from " ".join(strings_in(items)).replace(",", " ").split()
                case ast.Attribute(owner, name) if _is_standard_module(owner):
                    followed.add(owner)
                    yield name
            if _is_namedtuple(node) and node not in followed:
                what, instead = "a namedtuple whose fields are computed", "List them in the call"
                raise definition.module.refusal(node, what, instead)
            if _is_standard_module(node) and node not in followed:
                what, instead = "a standard module as a value", "Name what you need from it"
                raise definition.module.refusal(node, what, instead)


def _is_namedtuple(node: ast.AST) -> bool:
    match node:
        case ast.Name("collections:namedtuple"):
            return True
        case ast.Attribute(ast.Name("collections:"), "namedtuple"):
            return True
    return False


def _is_standard_module(node: ast.AST) -> bool:
    name = node.id if isinstance(node, ast.Name) else ""
    return is_symbol(name) and is_standard(name) and name.endswith(":")
