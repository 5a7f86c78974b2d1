"""One module's statements, made fit to stand beside the others'."""

import ast
from pathlib import Path

from papessa_tools.device_sources import PACKAGES, read_source
from papessa_tools.linker.symbols import SCOPES, Symbol, Symbols, bound_in


def run_time_tree(path: Path) -> ast.Module:
    """A module without its description, or what only a type checker reads."""
    body: list[ast.stmt] = []
    for statement in ast.parse(read_source(path)).body:
        match statement:
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                body += statement.orelse
            case ast.Assign(targets=[ast.Name(id="TYPE_CHECKING" | "__all__")]):
                pass
            case ast.Expr(value=ast.Constant()):
                pass
            case _:
                body.append(statement)
    return ast.Module(body, [])


def rewrite(module: str, tree: ast.Module, symbols: Symbols, used: set[Symbol]) -> list[ast.stmt]:
    """The statements, less our imports and the constants. Adds what they refer to to `used`."""
    renamer, body = _Renamer(module, symbols, used), []
    for statement in tree.body:
        bound = [Symbol(module, name) for name in bound_in(ast.Module([statement], []))]
        if isinstance(statement, ast.ImportFrom):
            if (statement.module or "").partition(".")[0] in PACKAGES:
                continue
        elif bound and all(symbol in symbols.constants for symbol in bound):
            continue
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = symbols.linked_names[Symbol(module, statement.name)]
        body.append(renamer.visit(statement))
    return body


class _Renamer(ast.NodeTransformer):
    def __init__(self, module: str, symbols: Symbols, used: set[Symbol]) -> None:
        self._module = module
        self._symbols = symbols
        self._used = used
        self._locals: set[str] = set()
        self._class_names: set[str] = set()  # seen in a class's body, but not in its methods

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, SCOPES):
            return super().generic_visit(node)
        outer = self._locals, self._class_names
        if isinstance(node, ast.ClassDef):
            self._class_names = set(bound_in(node))
        else:
            self._locals, self._class_names = self._locals | set(bound_in(node)), set()
        super().generic_visit(node)
        self._locals, self._class_names = outer
        return node

    def _is_global(self, name: str) -> bool:
        return name not in self._locals and name not in self._class_names

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if self._is_global(node.id) and self._symbols.is_ours(self._module, node.id):
            return self._refer(self._symbols.origin(self._module, node.id), node.ctx)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and self._is_global(node.value.id):
            if source := self._symbols.module_names[self._module].get(node.value.id):
                return self._refer(self._symbols.origin(source, node.attr), node.ctx)
        return self.generic_visit(node)

    def _refer(self, symbol: Symbol, context: ast.expr_context) -> ast.expr:
        if symbol in self._symbols.constants:
            if not isinstance(context, ast.Load):  # one of several names that a line sets
                return ast.Name("_", context)
            return ast.parse(str(self._symbols.constants[symbol]), mode="eval").body
        self._used.add(symbol)
        return ast.Name(self._symbols.linked_names[symbol], context)
