"""Numbers the names that nothing outside the linked game can see.

MicroPython keeps every distinct name in RAM, in pools that double. A function's parameters, a
class's private attributes and a module's values never clash, so all share one short series.
Public functions and classes keep theirs, for tracebacks.
"""

import ast
import builtins
from collections.abc import Iterable, Iterator

from papessa_tools.linker.scopes import bound_by, bound_in, methods_used_bare

_PARAMETERS = 32  # the numbers below this are left to them, so that none hides a global


def number_private_names(trees: Iterable[ast.Module], users: Iterable[ast.Module]) -> None:
    """Rename in place. `users` import from the trees, or call them with keywords."""
    trees = list(trees)
    nodes = [node for tree in trees for node in ast.walk(tree)]
    outside = [node for user in users for node in ast.walk(user)]
    kept = {"self", *dir(builtins)}
    for node in (*nodes, *outside):
        match node:
            case ast.keyword(arg=str(name)) | ast.alias(name=name):
                kept.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) if name[0] != "_":
                kept.add(name)
        if isinstance(node, ast.ClassDef):  # its own attributes are set by their bare names
            settings = [line for line in node.body if not isinstance(line, ast.FunctionDef)]
            kept.update(bound_by(*settings), methods_used_bare(node))
        elif isinstance(node, ast.FunctionDef):
            kept.update(_inner_definitions(node))
    _number_attributes(nodes, kept)
    for tree in trees:
        global_names = list(bound_in(tree))
        for function in _outermost_functions(tree):
            parameters = [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]
            keywords_only = [each.arg for each in function.args.kwonlyargs]
            numbered = _series(parameters, {*kept, *global_names, *keywords_only}, 0)
            _rename(function, dict(list(numbered.items())[:_PARAMETERS]))
        numbered = _series(global_names, kept, _PARAMETERS)
        _rename(tree, numbered)
        _rename_definitions(tree, numbered)


def _inner_definitions(function: ast.FunctionDef) -> Iterator[str]:
    for node in ast.walk(function):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node is not function:
            yield node.name


def _number_attributes(nodes: list[ast.AST], kept: set[str]) -> None:
    """Each family of classes numbers its own, leaving any that is reached other than by `self`."""
    private = [node for node in nodes if isinstance(node, ast.Attribute) and node.attr[0] == "_"]
    shared = {node.attr for node in private if getattr(node.value, "id", "") != "self"}
    classes = {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
    families: dict[str, list[ast.ClassDef]] = {}
    for node in classes.values():
        eldest = node
        while eldest.bases and ast.unparse(eldest.bases[0]) in classes:
            eldest = classes[ast.unparse(eldest.bases[0])]
        if not eldest.bases:  # another base, as of the engine's, has names that are not seen here
            families.setdefault(eldest.name, []).append(node)
    for family in families.values():
        inside = [node for member in family for node in ast.walk(member)]
        attributes = [node for node in inside if isinstance(node, ast.Attribute)]
        names = (node.attr for node in attributes if node.attr[0] == "_")
        numbered = _series(names, kept | shared, 0)
        for attribute in attributes:
            attribute.attr = numbered.get(attribute.attr, attribute.attr)
        for member in family:
            _rename_definitions(member, numbered)


def _rename_definitions(scope: ast.Module | ast.ClassDef, names: dict[str, str]) -> None:
    for statement in scope.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = names.get(statement.name, statement.name)


def _series(names: Iterable[str], kept: set[str], first: int) -> dict[str, str]:
    free = [name for name in dict.fromkeys(names) if name not in kept and "__" not in name]
    return {name: f"_{number}" for number, name in enumerate(free, first)}


def _outermost_functions(scope: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for statement in scope.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement
        elif isinstance(statement, ast.ClassDef):
            yield from _outermost_functions(statement)


def _rename(tree: ast.AST, names: dict[str, str]) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = names.get(node.arg, node.arg)
        elif isinstance(node, ast.ExceptHandler) and node.name:
            node.name = names.get(node.name, node.name)
