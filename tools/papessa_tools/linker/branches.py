"""Removes the branches that a folded constant rules out.

MicroPython's compiler does this only for `if` with a number or a bool. It keeps the rest of an
`and`, both sides of a conditional expression and the lines after a `return`, and with them every
method that only those call.
"""

import ast
from collections.abc import Iterator

from papessa_tools.linker.symbols import Program
from papessa_tools.linker.trees import children, walk

# A function with one of these is left alone, because even in dead code they change what it is.
_AFFECT_THE_FUNCTION = (ast.Yield, ast.YieldFrom, ast.Await, ast.Global, ast.Nonlocal)


def prune_branches(program: Program) -> None:
    for definition in program.definitions:
        statement = definition.statement
        for function in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if isinstance(function, ast.FunctionDef):
                if not any(isinstance(node, _AFFECT_THE_FUNCTION) for node in walk(function)):
                    _Pruner().visit(function)
        for node in walk(statement):
            if isinstance(node, ast.FunctionDef):
                _keep_a_generator(node)


def _keep_a_generator(function: ast.FunctionDef) -> None:
    """To MicroPython, a function whose every `yield` is in a dead branch is an ordinary one."""
    certain = list(_yields(function, True))
    if certain and not any(certain):
        nothing = ast.parse("yield from ()").body[0]
        function.body.insert(0, ast.copy_location(nothing, function.body[0]))


def _yields(node: ast.AST, is_compiled: bool) -> Iterator[bool]:
    """For each `yield` of this function, whether the compiler is sure to keep it."""
    if isinstance(node, ast.Yield | ast.YieldFrom):
        yield is_compiled
    test = node if isinstance(node, ast.BoolOp) else getattr(node, "test", None)
    is_endless = isinstance(node, ast.While) and _truth(node.test) and not node.orelse
    if test and _may_be_constant(test) and not is_endless:
        is_compiled = False
    for child in children(node):
        if not isinstance(child, ast.FunctionDef | ast.Lambda):
            yield from _yields(child, is_compiled)


def _may_be_constant(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(values=values):
            return any(map(_may_be_constant, values))
        case ast.UnaryOp(operand=operand):
            return _may_be_constant(operand)
    return not any(isinstance(node, ast.Name) for node in walk(test))


def _truth(node: ast.expr) -> bool | None:
    """Whether a literal is true, or None for any other expression."""
    return bool(node.value) if isinstance(node, ast.Constant) else None


def _as_condition(test: ast.expr) -> ast.expr:
    """Where only its truth matters, a last operand that cannot decide the result may go."""
    if isinstance(test, ast.BoolOp) and _truth(test.values[-1]) is isinstance(test.op, ast.And):
        test.values.pop()
        return test if len(test.values) > 1 else test.values[0]
    return test


class _Pruner(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, [])
            for index, line in enumerate(block if isinstance(block, list) else ()):
                if isinstance(line, ast.Return):
                    del block[index + 1 :]
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Not) and (truth := _truth(node.operand)) is not None:
            return ast.copy_location(ast.Constant(not truth), node)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        deciding, kept = isinstance(node.op, ast.Or), []
        for value in node.values:
            truth = _truth(value)
            if truth is None or truth is deciding or value is node.values[-1]:
                kept.append(value)
            if truth is deciding:
                break
        node.values = kept
        return node if len(kept) > 1 else kept[0]

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.generic_visit(node)
        node.test = _as_condition(node.test)
        truth = _truth(node.test)
        return node if truth is None else node.body if truth else node.orelse

    def visit_If(self, node: ast.If) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        node.test = _as_condition(node.test)
        truth = _truth(node.test)
        if truth is None:
            return node
        return (node.body if truth else node.orelse) or ast.copy_location(ast.Pass(), node)
