"""What each global name of each module stands for, and what it is called once they are joined."""

import ast
import builtins
import importlib
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from papessa_tools.linker.scopes import SCOPES, bound_in


class Symbol(NamedTuple):
    """A function, class or value, by the module that defines it."""

    module: str
    name: str


class Symbols:
    def __init__(self, trees: Mapping[str, ast.Module], homes: Mapping[str, str]) -> None:
        self.homes = homes  # the linked module that takes in each one
        self.defined = {
            module: list(dict.fromkeys(bound_in(tree))) for module, tree in trees.items()
        }
        self.needs: dict[str, list[str]] = {module: [] for module in trees}
        # For each module: the names that it imports, and those of them that are whole modules.
        self._imported: dict[str, dict[str, Symbol]] = {module: {} for module in trees}
        self.module_names: dict[str, dict[str, str]] = {module: {} for module in trees}
        self._reserved = set(dir(builtins))
        for module, tree in trees.items():
            for statement in tree.body:
                if isinstance(statement, ast.Import | ast.ImportFrom):
                    self._note_import(module, statement)
        self.constants = self._whole_numbers()
        self.linked_names = self._distinct_names(trees)

    def _note_import(self, module: str, statement: ast.Import | ast.ImportFrom) -> None:
        source = getattr(statement, "module", None)
        for each in statement.names:
            name = each.asname or each.name
            if f"{source}.{each.name}" in self.defined:
                self.module_names[module][name] = f"{source}.{each.name}"
                self.needs[module].append(f"{source}.{each.name}")
            elif source in self.defined:
                self._imported[module][name] = Symbol(source, each.name)
                self.needs[module].append(source)
            else:  # one of the firmware's own modules, such as struct
                self._reserved.add(name)

    def is_ours(self, module: str, name: str) -> bool:
        return name in self.defined[module] or name in self._imported[module]

    def origin(self, module: str, name: str) -> Symbol:
        """Follow imports to the definition."""
        if name in self._imported[module]:
            return self.origin(*self._imported[module][name])
        return Symbol(module, name)

    def _whole_numbers(self) -> dict[Symbol, int]:
        """Device code runs on CPython too, so a constant's value can simply be looked up."""
        values = {
            Symbol(module, name): getattr(importlib.import_module(module), name, None)
            for module, names in self.defined.items()
            for name in names
        }
        return {symbol: value for symbol, value in values.items() if type(value) is int}

    def _distinct_names(self, trees: Mapping[str, ast.Module]) -> dict[Symbol, str]:
        hidden = {symbol for module in trees for symbol in self._hidden_in(module, trees[module])}
        taken, names = set(self._reserved), {}
        for module in sorted(self.defined, reverse=True):  # the engine and screens choose first
            for name in self.defined[module]:
                symbol = Symbol(module, name)
                if symbol not in self.constants:
                    numbered = (f"{name}_{number}" for number in count(2))
                    free = name not in taken and symbol not in hidden
                    names[symbol] = name if free else next(n for n in numbered if n not in taken)
                    taken.add(names[symbol])
        return names

    def _hidden_in(self, module: str, tree: ast.Module) -> Iterator[Symbol]:
        """Those that a module reaches by another name, and whose own is also a local's there."""
        reached = [
            self.origin(module, name)
            for name in self._imported[module]
            if self.origin(module, name).name != name
        ]
        for node in ast.walk(tree) if self.module_names[module] else ():
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                if source := self.module_names[module].get(node.value.id):
                    reached.append(self.origin(source, node.attr))
        scopes = [node for node in ast.walk(tree) if isinstance(node, SCOPES)] if reached else []
        local = {name for scope in scopes for name in bound_in(scope)}
        return (symbol for symbol in reached if symbol.name in local)
