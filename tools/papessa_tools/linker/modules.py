"""A module of device code as the linker reads it, and the error that refuses one of its lines."""

import ast
from dataclasses import dataclass
from pathlib import Path

from papessa_tools.device_sources import SourceError
from papessa_tools.linker.trees import children

ENGINE = "popejoan"


@dataclass(eq=False)
class Module:
    name: str
    path: Path
    tree: ast.Module  # only what runs: no docstrings, and nothing under TYPE_CHECKING
    listed: list[str]  # its `__all__`
    # The name in the source of each function and class, such as "Menu.draw".
    titles: dict[ast.AST, str]
    in_engine: bool  # whether an owner's program may import it, and use any of its public names

    @property
    def is_package(self) -> bool:
        return self.path.name == "__init__.py"

    def refusal(self, node: ast.AST, what: str, instead: str) -> SourceError:
        line = getattr(node, "lineno", 1)
        return SourceError(self.path, line, f"the linker does not accept {what}. {instead}.")


def is_engine(module: str) -> bool:
    return module.partition(".")[0] == ENGINE


def parse_module(name: str, path: Path, text: str, shares_engine: bool) -> Module:
    try:
        tree = ast.parse(text)
    except SyntaxError as error:
        raise SourceError(path, error.lineno or 1, f"{error.msg}. Correct the syntax.") from None
    stripper = _RunTimeOnly()
    stripper.visit(tree)
    titles: dict[ast.AST, str] = {}
    _note_titles(tree, "", titles)
    return Module(name, path, tree, stripper.listed, titles, shares_engine and is_engine(name))


def drop_annotations(tree: ast.Module) -> None:
    """MicroPython ignores them, so the names in them must not keep any code alive."""
    _WithoutAnnotations().visit(tree)


def _note_titles(scope: ast.AST, prefix: str, titles: dict[ast.AST, str]) -> None:
    for node in children(scope):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            titles[node] = prefix + node.name
            _note_titles(node, f"{titles[node]}.", titles)
        else:
            _note_titles(node, prefix, titles)


class _StatementRemover(ast.NodeTransformer):
    """Leaves `pass` in a block that has lost all its statements."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = [name for name in ("body", "finalbody") if getattr(node, name, None)]
        super().generic_visit(node)
        for name in blocks:
            if not getattr(node, name) and not isinstance(node, ast.Module):
                setattr(node, name, [ast.copy_location(ast.Pass(), node)])
        return node


class _RunTimeOnly(_StatementRemover):
    def __init__(self) -> None:
        self.listed: list[str] = []

    def visit_Module(self, node: ast.Module) -> ast.AST:
        for statement in list(node.body):
            match statement:
                case ast.Assign([ast.Name("TYPE_CHECKING")], ast.Constant(False)):
                    node.body.remove(statement)
                case ast.Assign([ast.Name("__all__")], ast.List(names) | ast.Tuple(names)):
                    self.listed = [ast.literal_eval(name) for name in names]
                    node.body.remove(statement)
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        for_type_checker = getattr(node.test, "id", "") == "TYPE_CHECKING"
        if for_type_checker:
            node.body = []
        self.generic_visit(node)
        return node.orelse if for_type_checker else node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id == "TYPE_CHECKING" and isinstance(node.ctx, ast.Load):
            return ast.copy_location(ast.Constant(False), node)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)


class _WithoutAnnotations(_StatementRemover):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.Assign | None:
        if node.value is None:
            return None
        return ast.copy_location(ast.Assign([node.target], node.value), node)
