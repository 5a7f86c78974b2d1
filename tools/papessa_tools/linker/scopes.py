"""Python's rules for which definition a name means."""

import ast
from collections.abc import Iterable, Iterator

from papessa_tools.linker.trees import children, walk

_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
SCOPES = ast.FunctionDef | ast.Lambda | ast.ClassDef | _COMPREHENSIONS


def bound_in(scope: ast.AST) -> Iterator[str]:
    """The names that a module, function, class or comprehension binds, other than by import."""
    for node in children(scope):
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            yield node.name
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        if isinstance(node, _COMPREHENSIONS):  # `:=` in one binds a name in the enclosing scope
            yield from (it.target.id for it in walk(node) if isinstance(it, ast.NamedExpr))
        elif not isinstance(node, SCOPES):
            yield from bound_in(node)


def bound_by(*statements: ast.stmt) -> list[str]:
    return list(bound_in(ast.Module(list(statements), [])))


def global_uses(tree: ast.Module) -> set[ast.Name]:
    """Each place where a name means one of the module's globals, or a builtin."""
    return set(_uses(tree.body, set(), set()))


def names_used_bare(owner: ast.ClassDef) -> set[str]:
    """The names that a class's body reads outside its methods, as in `size = property(_size)`."""
    return {name for member in owner.body for name in bare_names(member)}


def bare_names(member: ast.stmt) -> set[str]:
    """The names that one statement of a class's body reads while the class is being defined."""
    outer = parts(member)[0] if isinstance(member, ast.FunctionDef) else [member]
    names = [node for part in outer for node in walk(part) if isinstance(node, ast.Name)]
    return {node.id for node in names if isinstance(node.ctx, ast.Load)}


def _uses(nodes: Iterable[ast.AST], local: set[str], enclosing: set[str]) -> Iterator[ast.Name]:
    """`enclosing` is the part of `local` that nested scopes see too: all but a class's names."""
    for node in nodes:
        if isinstance(node, ast.Name) and node.id not in local:
            yield node
        outside, inside = parts(node)
        yield from _uses(outside, local, enclosing)
        if isinstance(node, ast.ClassDef):
            yield from _class_uses(node, enclosing)
        elif inside:
            own = enclosing | set(bound_in(node))
            yield from _uses(inside, own, own)


def _class_uses(owner: ast.ClassDef, enclosing: set[str]) -> Iterator[ast.Name]:
    """In a class's body a name means the global one until the line that binds it has run."""
    local = enclosing - set(bound_in(owner))
    for statement in owner.body:
        uses = _uses([statement], local, enclosing)
        yield from (name for name in uses if isinstance(name.ctx, ast.Load))
        local = local | set(bound_by(statement))


def parts(node: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """The children that run in the enclosing scope, such as defaults, and those in its own."""
    inner = children(node)
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [child for child in inner if child not in node.body], list(node.body)
    if isinstance(node, ast.Lambda):
        return [node.args], [node.body]
    if isinstance(node, _COMPREHENSIONS):
        first = node.generators[0]
        inner.remove(first)
        return [first.iter], [first.target, *first.ifs, *inner]
    return inner, []
