"""The drivers stay separate modules, and may use any Python. Their imports are redirected."""

import ast
from collections.abc import Iterator, Sequence

from papessa_tools.device_sources import imported_names, run_time_imports
from papessa_tools.linker.joining import Joined
from papessa_tools.linker.modules import Module
from papessa_tools.linker.symbols import Program
from papessa_tools.linker.trees import walk


def is_driver(module: str) -> bool:
    return f"{module}.".startswith("papessa.drivers.")


def whole_imports(driver: Module, program: Program) -> list[ast.Import | ast.ImportFrom]:
    """The imports that cannot be redirected, such as one that names a whole module."""
    imports = run_time_imports(driver.tree)
    return [it for it in imports if not _symbols(it, program) and _is_linked(it, program)]


def redirected_symbols(driver: Module, program: Program) -> Iterator[str]:
    for statement in run_time_imports(driver.tree):
        yield from _symbols(statement, program).values()


def redirect(driver: Module, program: Program, joined: Joined) -> None:
    class Redirector(ast.NodeTransformer):
        def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
            lines = joined.import_lines(_symbols(node, program).items())
            statements = ast.parse("\n".join(lines)).body
            return [ast.copy_location(statement, node) for statement in statements] or [node]

    Redirector().visit(driver.tree)


def fallbacks(drivers: Sequence[Module]) -> list[Module]:
    """Those that another driver imports in an `except` clause."""
    nodes = [node for driver in drivers for node in walk(driver.tree)]
    handlers = [node for node in nodes if isinstance(node, ast.ExceptHandler)]
    imports = [statement for handler in handlers for statement in run_time_imports(handler)]
    names = {name for statement in imports for name in imported_names(statement, "papessa")}
    return [driver for driver in drivers if driver.name in names]


def _is_linked(statement: ast.Import | ast.ImportFrom, program: Program) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return statement.module in program.modules
    return any(alias.name in program.modules for alias in statement.names)


def _symbols(statement: ast.Import | ast.ImportFrom, program: Program) -> dict[str, str]:
    """Name in the driver -> symbol, if the statement imports only globals of a linked module."""
    known = program.globals.get(getattr(statement, "module", ""), {})
    if not all(alias.name in known for alias in statement.names):
        return {}
    return {alias.asname or alias.name: known[alias.name] for alias in statement.names}
