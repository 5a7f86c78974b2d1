"""Numbers the names that nothing outside the linked game can see.

MicroPython keeps every distinct name in RAM, in pools that double. Parameters, private attributes
and global values never clash with one another, so they can all share one short series of names.
Functions and classes keep theirs, for tracebacks.
"""

import ast
import builtins
from collections.abc import Iterable, Iterator

from papessa_tools.linker.symbols import bound_in

_PARAMETERS = 32  # the numbers below this are left to them, so that none hides a global


def number_private_names(trees: Iterable[ast.Module], users: Iterable[ast.Module]) -> None:
    """Rename in place. `users` import from the trees, or call them with keywords."""
    trees = list(trees)
    nodes = [node for tree in trees for node in ast.walk(tree)]
    outside = [node for user in users for node in ast.walk(user)]
    kept = {"self", *dir(builtins)}
    for node in (*nodes, *outside):
        match node:
            case ast.keyword(arg=str(name)) | ast.alias(name=name) | ast.FunctionDef(name=name):
                kept.add(name)
            case ast.ClassDef(name=name):  # its attributes are set by their bare names
                kept.update([name, *bound_in(node)])
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    private = _series((node.attr for node in attributes if node.attr[0] == "_"), kept, 0)
    for node in attributes:
        node.attr = private.get(node.attr, node.attr)
    for tree in trees:
        global_names = list(bound_in(tree))
        for function in _outermost_functions(tree):
            parameters = [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]
            keywords_only = [each.arg for each in function.args.kwonlyargs]
            numbered = _series(parameters, {*kept, *global_names, *keywords_only}, 0)
            _rename(function, dict(list(numbered.items())[:_PARAMETERS]))
        _rename(tree, _series(global_names, kept, _PARAMETERS))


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
