"""Writes list comprehensions out as loops, where that cannot change the order of anything.

To MicroPython a comprehension is a function of its own, which takes about 50 bytes more heap than
the loop does.
"""

import ast
from collections.abc import Iterator
from itertools import count

from papessa_tools.linker.scopes import bound_in
from papessa_tools.linker.short_names import NAME_FIELDS
from papessa_tools.linker.symbols import Program
from papessa_tools.linker.trees import walk

# With one of these in a function, running a comprehension might change one of its variables.
_REBINDING = (ast.Nonlocal, ast.NamedExpr)
# One of these in a comprehension could read the loop's variable after the loop has ended.
_RUN_LATER = (ast.Lambda, ast.GeneratorExp)


def write_out_comprehensions(program: Program) -> None:
    for definition in program.definitions:
        statement = definition.statement
        for function in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if not isinstance(function, ast.FunctionDef):
                continue
            nodes = walk(function)
            names = {getattr(node, field, "") for node in nodes for field in NAME_FIELDS}
            # MicroPython takes any `for` over something called `range` to be over the built-in.
            hides_range = any("range" in bound_in(node) for node in nodes if _is_def(node))
            if not hides_range and not any(isinstance(node, _REBINDING) for node in nodes):
                _Writer(names).visit(function)


def _is_def(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef)


class _Writer(ast.NodeTransformer):
    def __init__(self, taken: set[str]) -> None:
        self._taken = taken

    def generic_visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:  # type: ignore[override]
        super().generic_visit(node)
        if not isinstance(node, ast.stmt):
            return node
        first = next((it for it in _evaluated(node) if not _is_inert(it)), None)
        if not isinstance(first, ast.ListComp) or not _can_be_a_loop(first):
            return node
        fresh = (f"_local{it}" for it in count() if f"_local{it}" not in self._taken)
        result = next(fresh)
        statements = _loop(first, result, fresh)
        for each in (each for statement in statements for each in walk(statement)):
            ast.copy_location(each, node)
        _Replacer(first, result).visit(node)
        return [*statements, node]


class _Replacer(ast.NodeTransformer):
    def __init__(self, comprehension: ast.ListComp, name: str) -> None:
        self._comprehension, self._name = comprehension, name

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        return ast.Name(self._name, ast.Load()) if node is self._comprehension else node


def _evaluated(node: ast.AST) -> Iterator[ast.AST]:
    """The steps that a statement takes, in order, at least up to the first that is not inert."""
    match node:
        case ast.Assign(value=first) | ast.AugAssign(ast.Name(), value=first):
            yield from _evaluated(first)
        case ast.Return(ast.expr() as first) | ast.Expr(first) | ast.Subscript(first):
            yield from _evaluated(first)
        case ast.Yield(ast.expr() as first) | ast.YieldFrom(first) | ast.UnaryOp(operand=first):
            yield from _evaluated(first)
        case ast.If(first) | ast.IfExp(first) | ast.For(iter=first) | ast.BoolOp(_, [first, *_]):
            yield from _evaluated(first)
        case ast.BinOp(left, _, right) | ast.Compare(left, _, [right, *_]):
            yield from (*_evaluated(left), *_evaluated(right))
        case ast.Call(function, arguments):
            yield from (step for part in (function, *arguments) for step in _evaluated(part))
        case ast.Tuple(items):
            yield from (step for item in items for step in _evaluated(item))
    yield node


def _is_inert(node: ast.AST) -> bool:
    """Whether it gives the same value before the comprehension as after it."""
    match node:
        case ast.Name() | ast.Constant() | ast.Attribute(ast.Constant()):
            return True
    return False


def _can_be_a_loop(comprehension: ast.ListComp) -> bool:
    targets = [node for each in comprehension.generators for node in walk(each.target)]
    if any(isinstance(node, ast.Attribute | ast.Subscript) for node in targets):
        return False
    return not any(isinstance(node, _RUN_LATER) for node in walk(comprehension))


def _loop(comprehension: ast.ListComp, result: str, fresh: Iterator[str]) -> list[ast.stmt]:
    """The comprehension's variables get `fresh` names, as they must not change the function's."""
    renamed = {name: next(fresh) for name in dict.fromkeys(bound_in(comprehension))}
    outside = set(walk(comprehension.generators[0].iter))
    for node in walk(comprehension):
        if isinstance(node, ast.Name) and node not in outside:
            node.id = renamed.get(node.id, node.id)
    append = ast.Attribute(ast.Name(result, ast.Load()), "append", ast.Load())
    loop: ast.stmt = ast.Expr(ast.Call(append, [comprehension.elt], []))
    for generator in reversed(comprehension.generators):
        for condition in reversed(generator.ifs):
            loop = ast.If(condition, [loop], [])
        loop = ast.For(generator.target, generator.iter, [loop], [])
    return [ast.Assign([ast.Name(result, ast.Store())], ast.List([], ast.Load())), loop]
