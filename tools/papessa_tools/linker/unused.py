"""Leaves out every definition and class member that a board's code cannot reach.

A member is reached when its class is, and some code that is itself reached mentions its name. So a
method that only the desktop calls goes, along with everything that only that method uses.
"""

import ast
from collections.abc import Iterable, Iterator

from papessa_tools.linker.kept_names import Outside, is_private
from papessa_tools.linker.scopes import bare_names, bound_by
from papessa_tools.linker.subset import BY_NAME
from papessa_tools.linker.symbols import Program, symbols_read
from papessa_tools.linker.trees import walk


def drop_unused(program: Program, exported: Iterable[str], outside: Outside) -> None:
    wanted = set(exported) | outside.names  # symbols, and the names of members
    # Each statement that is not yet known to be reached, with the names that would reach it.
    waiting = {each.statement: set(each.symbols) for each in program.definitions}
    in_engine = {each.statement for each in program.definitions if each.module.in_engine}
    members: set[ast.stmt] = set()
    while reached := [each for each, names in waiting.items() if not names or names & wanted]:
        for statement in reached:
            del waiting[statement]
            if not isinstance(statement, ast.ClassDef):
                wanted.update(_mentions(statement))
                if statement in members:  # it may name another member, as property(_size) does
                    wanted |= bare_names(statement)
                continue
            wanted.update(name for base in statement.bases for name in _mentions(base))
            members.update(statement.body)
            for member in statement.body:
                names = set(bound_by(member))
                public = statement in in_engine and not any(map(is_private, names))
                special = any(name.startswith("__") for name in names)
                waiting[member] = set() if public or special or outside.unreadable else names
    program.definitions = [each for each in program.definitions if each.statement not in waiting]
    for definition in program.definitions:
        if isinstance(owner := definition.statement, ast.ClassDef):
            kept = [member for member in owner.body if member not in waiting]
            owner.body = kept or [ast.copy_location(ast.Pass(), owner)]


def drop_abstract_methods(program: Program) -> None:
    """A method that only raises NotImplementedError is there for the reader of its subclasses.

    Calling it is a mistake, and stays one: the error becomes an AttributeError. A method that
    hides one in a base class is kept, since the call would then succeed.
    """
    for definition in program.definitions:
        owner = definition.statement
        if isinstance(owner, ast.ClassDef) and not owner.bases and not definition.module.in_engine:
            kept = [member for member in owner.body if not _is_abstract(member)]
            owner.body = kept or [ast.copy_location(ast.Pass(), owner)]


def _is_abstract(member: ast.stmt) -> bool:
    match member:
        case ast.FunctionDef(body=[ast.Raise(ast.Name("NotImplementedError"))]):
            return True
    return False


def attribute_named_by(node: ast.AST) -> str:
    """The literal name in `getattr(thing, "name")` or the like. For any other node, ""."""
    match node:
        case ast.Call(ast.Name(function), [_, ast.Constant(str(name)), *_]) if function in BY_NAME:
            return name
    return ""


def _mentions(code: ast.AST) -> Iterator[str]:
    yield from symbols_read(code)
    for node in walk(code):
        if not isinstance(node, ast.Attribute):
            yield attribute_named_by(node)
        elif not isinstance(node.value, ast.Constant):  # `", ".join` is no use of `Game.join`
            yield node.attr
