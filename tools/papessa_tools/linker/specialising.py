"""Fits a look to the board's own panel, and drops what nothing then refers to."""

import ast
from collections.abc import Collection, Iterable

from papessa_tools.linker.symbols import bound_in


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
    trees: Collection[ast.Module], users: Iterable[ast.Module], kept: set[str]
) -> None:
    """Remove the definitions and imports of names that are not read, imported or `kept`."""
    kept = kept | _imported(users)
    while True:
        wanted, before = kept | _imported(trees), sum(len(tree.body) for tree in trees)
        for tree in trees:
            names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
            read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
            tree.body = [line for line in tree.body if _is_needed(line, read, wanted)]
        if sum(len(tree.body) for tree in trees) == before:
            return


def _imported(trees: Iterable[ast.Module]) -> set[str]:
    return {node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.alias)}


def _is_needed(statement: ast.stmt, read: set[str], wanted: set[str]) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return any((each.asname or each.name) in read for each in statement.names)
    defined = set(bound_in(ast.Module([statement], [])))
    return not defined or bool(defined & (read | wanted))
