"""Python's rules for which definition a name means."""

import ast
from collections.abc import Iterable, Iterator

_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
SCOPES = ast.FunctionDef | ast.Lambda | ast.ClassDef | _COMPREHENSIONS


def bound_in(scope: ast.AST) -> Iterator[str]:
    """The names that a module, function, class or comprehension binds, other than by import."""
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            yield node.name
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        if isinstance(node, _COMPREHENSIONS):  # its := binds a name outside it
            yield from (it.target.id for it in ast.walk(node) if isinstance(it, ast.NamedExpr))
        elif not isinstance(node, SCOPES):
            yield from bound_in(node)


def bound_by(*statements: ast.stmt) -> list[str]:
    return list(bound_in(ast.Module(list(statements), [])))


def global_uses(tree: ast.Module) -> set[ast.Name]:
    """Each place where a name means one of the module's globals, or a builtin."""
    return set(_uses(tree.body, set(), set()))


def methods_used_bare(owner: ast.ClassDef) -> set[str]:
    """Those that the class's own body names, as in `size = property(_size)`."""
    methods: set[str] = set()
    used = set()
    for statement in owner.body:
        is_method = isinstance(statement, ast.FunctionDef)
        for part in _parts(statement)[0] if is_method else [statement]:
            used |= methods & {node.id for node in ast.walk(part) if isinstance(node, ast.Name)}
        if is_method:
            methods.update(bound_by(statement))
    return used


def _uses(nodes: Iterable[ast.AST], local: set[str], enclosing: set[str]) -> Iterator[ast.Name]:
    """`enclosing` are the `local` names that a scope within these nodes sees too: no class's."""
    for node in nodes:
        if isinstance(node, ast.Name) and node.id not in local:
            yield node
        outside, inside = _parts(node)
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
        if not isinstance(statement, ast.AnnAssign) or statement.value:
            local = local | set(bound_by(statement))


def _parts(node: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """Those worked out where the node stands, such as defaults, and those in its own scope."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [child for child in children if child not in node.body], list(node.body)
    if isinstance(node, ast.Lambda):
        return [node.args], [node.body]
    if isinstance(node, _COMPREHENSIONS):
        first = node.generators[0]
        children.remove(first)
        return [first.iter], [first.target, *first.ifs, *children]
    return children, []
