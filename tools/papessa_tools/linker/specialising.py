"""Fits a look to the board's own panel, and drops what nothing then refers to."""

import ast
from collections.abc import Collection, Iterable

from papessa_tools.linker.scopes import bound_by, methods_used_bare


class FixMetrics(ast.NodeTransformer):
    """`metrics.margin` becomes its value. The compiler drops the branches that this rules out."""

    def __init__(self, metrics: type) -> None:
        self._metrics = metrics

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = getattr(node.value, "id", "") or getattr(node.value, "attr", "")
        if owner in ("metrics", "_metrics"):
            # A measure that this panel lacks is read only in a branch that it never takes.
            return ast.parse(repr(getattr(self._metrics, node.attr, None)), mode="eval").body
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if getattr(node.func, "id", "") == "metrics_for":
            return ast.Constant(None)
        return self.generic_visit(node)


def drop_unused(
    trees: Collection[ast.Module], users: Collection[ast.Module], kept: set[str]
) -> None:
    """Remove the definitions, methods and imports that are not read, imported or `kept`."""
    kept = kept | _imported(users)
    while True:
        wanted, before = kept | _imported(trees), _size(trees)
        nodes = [node for tree in (*trees, *users) for node in ast.walk(tree)]
        called = kept | {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        for tree in trees:
            for line in tree.body:
                if isinstance(line, ast.ClassDef):
                    used = called | methods_used_bare(line)
                    members = [each for each in line.body if _is_called(each, used)]
                    line.body = members or [ast.Pass()]
            names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
            read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
            tree.body = [line for line in tree.body if _is_needed(line, read, wanted)]
        if _size(trees) == before:
            return


def _size(trees: Iterable[ast.Module]) -> int:
    return sum(1 + len(getattr(line, "body", ())) for tree in trees for line in tree.body)


def _is_called(member: ast.stmt, called: set[str]) -> bool:
    return not isinstance(member, ast.FunctionDef) or member.name in called or "__" in member.name


def _imported(trees: Iterable[ast.Module]) -> set[str]:
    return {node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.alias)}


def _is_needed(statement: ast.stmt, read: set[str], wanted: set[str]) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return any((each.asname or each.name) in read for each in statement.names)
    defined = set(bound_by(statement))
    return not defined or bool(defined & (read | wanted))
