"""Rewrites a function's body to assign its result and run to its end, with no `return`."""

import ast
import copy
from collections.abc import Iterator
from typing import TypeVar

from papessa_tools.linker.trees import walk

_Statement = TypeVar("_Statement", bound=ast.stmt)
_LOOPS = ast.For | ast.While


class CannotRewriteError(Exception):
    """A `return` is somewhere that no `else` or `break` can stand in for it."""


def without_returns(function: ast.FunctionDef, result: ast.expr | None) -> list[ast.stmt]:
    """With no `result`, the value is dropped. The function itself is not changed."""
    return _Rewriter(function, result).block(function.body) or [_at(function, ast.Pass())]


class _Rewriter:
    def __init__(self, function: ast.FunctionDef, result: ast.expr | None) -> None:
        self._function, self._result = function, result

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """Nothing of the function may come after these statements."""
        for at, statement in enumerate(statements):
            if _has_return(statement):
                return statements[:at] + self._with_rest(statement, statements[at + 1 :])
        return statements + self._assignment(_at(self._function, ast.Return(None)))

    def _with_rest(self, statement: ast.stmt, rest: list[ast.stmt]) -> list[ast.stmt]:
        if isinstance(statement, ast.Return):
            return self._assignment(statement)
        changed = copy.copy(statement)
        if isinstance(changed, ast.If) and (not rest or _always_leaves(changed.body)):
            changed.body = self.block(changed.body) or [_at(changed, ast.Pass())]
            changed.orelse = self.block(changed.orelse + rest)
        elif isinstance(changed, ast.If) and _always_leaves(changed.orelse):
            changed.body = self.block(changed.body + rest) or [_at(changed, ast.Pass())]
            changed.orelse = self.block(changed.orelse)
        elif isinstance(changed, _LOOPS) and not changed.orelse:
            changed.body = list(self._loop_body(changed.body))
            is_endless = isinstance(changed, ast.While) and ast.unparse(changed.test) == "True"
            changed.orelse = [] if is_endless else self.block(rest)
        else:
            raise CannotRewriteError
        return [changed]

    def _loop_body(self, statements: list[ast.stmt]) -> Iterator[ast.stmt]:
        """A `return` becomes a `break`, which skips the rest, since that is the loop's `else`."""
        for statement in statements:
            if isinstance(statement, ast.Return):
                yield from (*self._assignment(statement), _at(statement, ast.Break()))
            elif isinstance(statement, ast.If):
                changed = copy.copy(statement)
                changed.body = list(self._loop_body(statement.body))
                changed.orelse = list(self._loop_body(statement.orelse))
                yield changed
            elif any(isinstance(it, ast.Return | ast.Break) for it in walk(statement)):
                raise CannotRewriteError
            else:
                yield statement

    def _assignment(self, statement: ast.Return) -> list[ast.stmt]:
        value = statement.value or ast.Constant(None)
        if self._result:
            return [_at(statement, ast.Assign([copy.deepcopy(self._result)], value))]
        is_idle = isinstance(value, ast.Name | ast.Constant)
        return [] if is_idle else [_at(statement, ast.Expr(value))]


def _at(old: ast.stmt, new: _Statement) -> _Statement:
    """Give a statement another's place in the source, and whatever else is noted on that."""
    vars(new).update({name: it for name, it in vars(old).items() if name not in old._fields})
    return new


def _has_return(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Return) for node in walk(statement))


def _always_leaves(statements: list[ast.stmt]) -> bool:
    match statements[-1:]:
        case [ast.If(_, body, orelse)]:
            return _always_leaves(body) and _always_leaves(orelse)
        case [ast.Return() | ast.Raise()]:
            return True
    return False
