"""Puts the board's own measures in place of `metrics.margin` and the like.

The compiler then drops the branches for other panels, and the tables of metrics are left out. For
that to be safe the name `metrics` (or `_metrics`) is reserved for what `metrics_for` returns, and
that object goes by no other name.
"""

import ast
from collections.abc import Iterator, Mapping

from papessa_tools.linker.constants import NotConstantError, evaluate, literal
from papessa_tools.linker.modules import Module
from papessa_tools.linker.scopes import bound_by
from papessa_tools.linker.symbols import Program, source_name
from papessa_tools.linker.trees import walk

NAMES = ("metrics", "_metrics")
_CHOOSER = ":metrics_for"
_RESERVED = "That name is reserved for the panel's metrics, so choose another"


def check_annotations(module: Module) -> None:
    """The annotations let the type checker see to it that callers pass the right object."""
    for node in walk(module.tree):
        if isinstance(node, ast.arg):
            annotated = node.annotation is not None and "Metrics" in ast.unparse(node.annotation)
            if node.arg in NAMES and not annotated:
                what = f"a parameter `{node.arg}` that is not annotated as Metrics"
                raise module.refusal(node, what, _RESERVED)


def check_uses(program: Program) -> None:
    takers = _takers(program)
    for definition in program.definitions:
        statement = definition.statement
        allowed = {node for each in walk(statement) for node in _allowed_in(each, takers)}
        for node in walk(statement):
            is_metrics = _is_metrics(node)
            if is_metrics and node in allowed:
                continue
            if is_metrics and not isinstance(getattr(node, "ctx", None), ast.Store):
                instead = "Read one measure, or store or pass the object under the name `metrics`"
                raise definition.module.refusal(node, "this use of the panel's metrics", instead)
            if is_metrics or _defines_metrics(node):
                raise definition.module.refusal(node, "another thing called `metrics`", _RESERVED)


def fold_metrics(program: Program, metrics: type, constants: Mapping[str, object]) -> None:
    measures = _measures(program, metrics, constants)

    class Folder(ast.NodeTransformer):
        def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
            # Reading a measure that this panel lacks still raises AttributeError, from None.
            if _is_metrics(node.value) and node.attr in measures:
                return literal(measures[node.attr], node)
            return self.generic_visit(node)

        def visit_Call(self, node: ast.Call) -> ast.AST:
            return literal(None, node) if _is_metrics(node) else self.generic_visit(node)

    for definition in program.definitions:
        Folder().visit(definition.statement)


def _measures(program: Program, metrics: type, known: Mapping[str, object]) -> dict[str, object]:
    definitions = program.by_symbol()
    measures: dict[str, object] = {}
    for owner in reversed(metrics.__mro__[:-1]):
        definition = definitions[f"{owner.__module__}:{owner.__name__}"]
        own: dict[str, object] = {}
        for member in getattr(definition.statement, "body", ()):
            try:
                match member:
                    case ast.Assign(targets, value) if all(type(it) is ast.Name for it in targets):
                        own |= dict.fromkeys(bound_by(member), evaluate(value, {**known, **own}))
                    case ast.Assign() | ast.FunctionDef():
                        raise NotConstantError
            except NotConstantError:
                instead = "Write NAME = a whole number, a string, a bool or a tuple of them"
                raise definition.module.refusal(member, "this as a measure", instead) from None
        measures |= own
    return measures


def _is_metrics(node: ast.AST) -> bool:
    match node:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name in NAMES
        case ast.Call(ast.Name(name)):
            return name.endswith(_CHOOSER)
    return False


def _defines_metrics(node: ast.AST) -> bool:
    """Whether it is a method of that name, or a string that could name a field or an attribute."""
    match node:
        case ast.FunctionDef(name) | ast.Constant(str(name)):
            return name in NAMES
    return False


def _takers(program: Program) -> set[str]:
    """The names of the functions, methods and classes that have a parameter for the metrics."""

    def takes(node: ast.AST) -> bool:
        arguments = walk(node.args) if isinstance(node, ast.FunctionDef) else ()
        return any(isinstance(each, ast.arg) and each.arg in NAMES for each in arguments)

    takers = set()
    for definition in program.definitions:
        for node in walk(definition.statement):
            members = [node]
            if isinstance(node, ast.ClassDef):
                members = [member for owner in program.ancestry(node) for member in owner.body]
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and any(map(takes, members)):
                takers.add(source_name(node.name))
    return takers


def _allowed_in(node: ast.AST, takers: set[str]) -> Iterator[ast.AST]:
    """The children of a node that may be the metrics."""
    match node:
        case ast.Attribute(owner, ctx=ast.Load()):
            root = owner
            while isinstance(root, ast.Attribute):
                root = root.value
            if isinstance(root, ast.Name):  # so that folding skips no call
                yield owner
        case ast.Assign([target], value):
            pairs = [(target, value)]
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                pairs = list(zip(target.elts, value.elts, strict=False))
            yield from (side for pair in pairs if all(map(_is_metrics, pair)) for side in pair)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if source_name(name) in takers:
            yield from (*node.args, *(keyword.value for keyword in node.keywords))
