"""Gives every global of every module one name that is unique in the whole program.

That name is a symbol, such as "papessa.ui.keys:Keys". Because it has a colon, no local variable
can hide it, and the later steps need not think about scopes or imports.
"""

import ast
import builtins
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from papessa_tools.device_sources import PACKAGES
from papessa_tools.linker.modules import Module, is_engine
from papessa_tools.linker.scopes import bound_by, global_uses
from papessa_tools.linker.trees import walk


@dataclass(eq=False)
class Definition:
    """A top-level def, class or assignment, whose global names have become symbols."""

    module: Module
    statement: ast.stmt

    @property
    def symbols(self) -> list[str]:
        return bound_by(self.statement)


def is_symbol(name: str) -> bool:
    return ":" in name


def is_standard(symbol: str) -> bool:
    """Whether it is from the standard library: "struct:pack", or "struct:" for the module."""
    return symbol.partition(":")[0].partition(".")[0] not in PACKAGES


def source_name(symbol: str) -> str:
    module, _, name = symbol.partition(":")
    return name or module


def symbols_read(node: ast.AST) -> Iterator[str]:
    for name in walk(node):
        if isinstance(name, ast.Name) and is_symbol(name.id) and isinstance(name.ctx, ast.Load):
            yield name.id


class Program:
    """The modules to be linked. Making one rewrites their trees."""

    def __init__(self, modules: Mapping[str, Module]) -> None:
        self.modules = modules
        # For each module: the symbol of each global, and the names that are modules of ours.
        self.globals: dict[str, dict[str, str]] = {}
        self._module_names: dict[str, dict[str, str]] = {}
        self.definitions: list[Definition] = []  # each comes after those that it needs
        self.values: dict[str, object] = {}  # of the constants that have been folded away
        self._classes: dict[str, ast.ClassDef] = {}
        for module in modules.values():
            if module.name not in self.globals:
                self._add(module, ())

    def by_symbol(self) -> dict[str, Definition]:
        return {symbol: each for each in self.definitions for symbol in each.symbols}

    def ancestry(self, definition: ast.ClassDef) -> Iterator[ast.ClassDef]:
        """A class, and every linked class that it inherits from."""
        yield definition
        for base in definition.bases:
            if isinstance(base, ast.Name) and base.id in self._classes:
                yield from self.ancestry(self._classes[base.id])

    def _add(self, module: Module, importers: tuple[str, ...]) -> None:
        names: dict[str, str] = {}
        module_names: dict[str, str] = {}
        statements = []
        for statement in module.tree.body:
            if isinstance(statement, ast.Import):
                names |= {it.asname or it.name: f"{it.name}:" for it in statement.names}
            elif isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    target = self._import(module, statement, alias.name, importers)
                    table = names if is_symbol(target) else module_names
                    table[alias.asname or alias.name] = target
            else:
                names |= {name: f"{module.name}:{name}" for name in bound_by(statement)}
                statements.append(statement)
        self.globals[module.name], self._module_names[module.name] = names, module_names
        resolver = _Resolver(module, self.globals, module_names)
        for statement in statements:
            resolver.visit(statement)
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                statement.name = names[statement.name]
            self.definitions.append(Definition(module, statement))
            self._check(module, statement)

    def _import(
        self, module: Module, statement: ast.ImportFrom, name: str, importers: tuple[str, ...]
    ) -> str:
        """The symbol that `from ... import name` gives, or the name of one of our modules."""
        source = statement.module or ""
        if is_standard(source):
            return f"{source}:{name}"
        if is_engine(module.name) and not is_engine(source):
            what, instead = f"`{source}` in the engine", "Move what the engine needs into it"
            raise module.refusal(statement, what, instead)
        whole = f"{source}.{name}" in self.modules
        needed = f"{source}.{name}" if whole else source
        if needed not in self.modules:
            instead = "Pass what you need as an argument, since a driver may not be on every board"
            raise module.refusal(statement, f"`{needed}`, which is not linked", instead)
        if needed in (*importers, module.name):
            instead = "Move what they share to a third module"
            raise module.refusal(statement, f"a circle of imports through `{needed}`", instead)
        if needed not in self.globals:
            self._add(self.modules[needed], (*importers, module.name))
        target = (self.globals[needed] | self._module_names[needed]).get(name)
        if not whole and not target:
            raise module.refusal(statement, f"`{name}`, which `{source}` lacks", "Define it there")
        return needed if whole else target or ""

    def _check(self, module: Module, statement: ast.stmt) -> None:
        for symbol in bound_by(statement):
            if symbol.replace(":", ".") in self.modules:
                what = f"`{source_name(symbol)}`, the name of a module in this package"
                raise module.refusal(statement, what, "Rename one of them")
        if isinstance(statement, ast.ClassDef):
            self._classes[statement.name] = statement
            for base in statement.bases:
                if not self._is_plain_base(base):
                    instead = "Name a class, or a namedtuple, where it is defined"
                    raise module.refusal(base, "a base class that is computed", instead)

    def _is_plain_base(self, base: ast.expr) -> bool:
        match base:
            case ast.Call(ast.Name("collections:namedtuple")):
                return True
            case ast.Name(name) if name in self._classes or not is_symbol(name):
                return True
            case ast.Name(name) if definition := self.by_symbol().get(name):
                value = getattr(definition.statement, "value", None)
                return isinstance(value, ast.Call) and self._is_plain_base(value)
        return False


class _Resolver(ast.NodeTransformer):
    """Replaces each use of a global, and each `module.NAME`, with its symbol."""

    def __init__(
        self, module: Module, tables: Mapping[str, dict[str, str]], module_names: Mapping[str, str]
    ) -> None:
        self._module = module
        self._tables = tables
        self._module_names = module_names
        self._uses = global_uses(module.tree)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node not in self._uses:
            return node
        if node.id in self._module_names:
            instead = f"Name what is in it: `{node.id}.NAME`"
            raise self._module.refusal(node, f"the module `{node.id}` as a value", instead)
        if symbol := self._tables[self._module.name].get(node.id):
            node.id = symbol
        elif not hasattr(builtins, node.id):
            instead = "Define it, or import it outside TYPE_CHECKING"
            raise self._module.refusal(node, f"the undefined name `{node.id}`", instead)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = node.value.id if isinstance(node.value, ast.Name) else ""
        if node.value not in self._uses or owner not in self._module_names:
            return self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            what = f"a change to `{owner}.{node.attr}`"
            raise self._module.refusal(node, what, "Keep the value in an object")
        symbol = self._tables[self._module_names[owner]].get(node.attr)
        if not symbol:
            what = f"`{node.attr}`, which `{owner}` does not define"
            raise self._module.refusal(node, what, "Import it from the module that does")
        return ast.copy_location(ast.Name(symbol, ast.Load()), node)
