"""Gives short names to the parameters and nested functions that no outside code can see."""

import ast
import builtins
from collections.abc import Collection, Iterable, Iterator

from papessa_tools.linker.scopes import SCOPES, bound_by, parts
from papessa_tools.linker.short_names import ShortNames
from papessa_tools.linker.trees import children, walk
from papessa_tools.linker.unused import attribute_named_by

_Function = ast.FunctionDef | ast.Lambda
# A function may use such a name both as a local and, in another of its scopes, as the built-in.
_BUILT_IN = frozenset(dir(builtins))


def keywords_in(statements: Iterable[ast.AST]) -> Iterator[str]:
    """The names that a call passes as keywords, or that a function takes only as keywords."""
    for node in (node for statement in statements for node in walk(statement)):
        if isinstance(node, ast.keyword) and node.arg:
            yield node.arg
        elif isinstance(node, ast.arguments):
            yield from (each.arg for each in node.kwonlyargs)


def members_in(statements: Iterable[ast.AST]) -> Iterator[str]:
    """Every name that the code reads or defines as an attribute."""
    for node in (node for statement in statements for node in walk(statement)):
        yield node.attr if isinstance(node, ast.Attribute) else attribute_named_by(node)
        if isinstance(node, ast.ClassDef):
            yield from bound_by(*node.body)


def rename_parameters(
    statements: Iterable[ast.stmt],
    kept: set[str],
    signatures: Collection[ast.AST],
    short: ShortNames,
) -> None:
    """Rename parameters and nested functions, except the `kept` names and in the `signatures`."""
    kept = {"self", *kept, *_BUILT_IN}
    for function in _outermost_functions(statements):
        if function in signatures:
            continue
        # Defaults and decorators belong to the enclosing scope, so they are left alone.
        inside: list[ast.AST] = [*parameters_of(function)]
        inside += [node for part in parts(function)[1] for node in walk(part)]
        names = [node.arg for node in inside if isinstance(node, ast.arg)]
        names += [node.name for node in inside if isinstance(node, ast.FunctionDef)]
        free = [name for name in dict.fromkeys(names) if name not in kept]
        renamed = dict(zip(free, short.series(), strict=False))
        short.for_locals.update(renamed.values())
        _rename_locals(inside, renamed)


def _outermost_functions(nodes: Iterable[ast.AST]) -> Iterator[_Function]:
    """Those that stand in a module or a class. A lambda in a comprehension may use its locals."""
    for node in nodes:
        if isinstance(node, _Function):
            yield node
        elif not isinstance(node, SCOPES) or isinstance(node, ast.ClassDef):
            yield from _outermost_functions(children(node))


def parameters_of(function: _Function) -> list[ast.arg]:
    return [node for node in children(function.args) if isinstance(node, ast.arg)]


def _rename_locals(nodes: Iterable[ast.AST], names: dict[str, str]) -> None:
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = names.get(node.arg, node.arg)
        elif isinstance(node, ast.FunctionDef | ast.ExceptHandler) and node.name:
            node.name = names.get(node.name, node.name)
        elif isinstance(node, ast.Nonlocal):
            node.names = [names.get(name, name) for name in node.names]
