"""Gathers the definitions into the engine and the game, and gives each global its final name."""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import chain

from papessa_tools.linker.kept_names import Outside
from papessa_tools.linker.modules import ENGINE, Module
from papessa_tools.linker.scopes import SCOPES, bare_names, bound_in
from papessa_tools.linker.short_names import ShortNames, is_name
from papessa_tools.linker.stages import RESERVED
from papessa_tools.linker.symbols import (
    Definition,
    Program,
    is_standard,
    source_name,
    symbols_read,
)
from papessa_tools.linker.trees import walk
from papessa_tools.linker.writing import name_uses

# The home of what only a fallback driver uses, which most boards therefore never load.
_FALLBACK = "papessa.fallback"
GAME = "papessa.game"
# A board looks for a built-in among the module's globals first, which is slow in a large, full
# table. So the module keeps the commonest among its own.
_COMMON_BUILT_INS = ("enumerate", "len", "max", "min", "range", "sum", "zip")
_NAMES_TO_THE_COMPILER = ("const", "micropython")


class Joined:
    """The linked modules, which are called homes. Making this renames the program's globals."""

    def __init__(
        self,
        program: Program,
        offered: Mapping[str, Mapping[str, str]],
        exported: Collection[str],
        always_used: Iterable[str],
        short: ShortNames,
        outside: Outside,
    ) -> None:
        """Outside code imports the `exported` symbols: those `always_used`, and a fallback's."""
        self._program = program
        self._may_inspect_classes = outside.unreadable or bool(
            outside.names & {"__module__", "__qualname__"}
        )
        self._homes = _homes(program, always_used)
        self.contents: dict[str, list[Definition]] = {}
        for definition in program.definitions:
            self.contents.setdefault(self._homes[definition.symbols[0]], []).append(definition)
        self._spent_after = _spent_after(program, self._homes, exported)
        self._names: dict[str, dict[str, str]] = {}  # for each home, the name of each symbol
        for home, definitions in self.contents.items():
            self._names[home] = self._choose_names(home, definitions, offered, short)

    def import_lines(self, wanted: Iterable[tuple[str, str]], home: str = "") -> list[str]:
        """Statements that give a module each symbol, under the name beside it."""
        lines = []
        for name, symbol in wanted:
            module, _, member = symbol.partition(":")
            if symbol in self._program.values:
                lines.append(f"{name} = {self._program.values[symbol]!r}")
            elif not member:
                lines.append(f"import {module} as {name}")
            elif is_standard(symbol):
                lines.append(f"from {module} import {member} as {name}")
            elif (source := self._homes[symbol]) != home:
                lines.append(f"from {source} import {self._names[source][symbol]} as {name}")
            elif self._names[home][symbol] != name:
                lines.append(f"{name} = {self._names[home][symbol]}")
        return lines

    def finish(self, home: str) -> list[tuple[Module | None, ast.stmt]]:
        """A home's statements with their final names, each with the module that it came from."""
        names = self._names[home]
        imports = self.import_lines(((name, symbol) for symbol, name in names.items()), home)
        if home == GAME:
            imports += [f"{name} = {name}" for name in _COMMON_BUILT_INS]
        body: list[tuple[Module | None, ast.stmt]]
        body = [(None, statement) for statement in ast.parse("\n".join(imports)).body]
        for definition in self.contents[home]:
            statement = definition.statement
            for node in walk(statement):
                if isinstance(node, ast.Name):
                    node.id = names.get(node.id, node.id)
            body.append((definition.module, statement))
            if isinstance(statement, ast.FunctionDef):
                statement.name = names[statement.name]
            elif isinstance(statement, ast.ClassDef):  # it keeps its `__name__` in any case
                if home == GAME and not self._may_inspect_classes:
                    _without_own_names(statement)
                name, statement.name = names[statement.name], source_name(statement.name)
                if name != statement.name:
                    body.append((None, ast.parse(f"{name} = {statement.name}").body[0]))
            for symbol in self._spent_after.get(definition, ()) if home == GAME else ():
                body.append((None, ast.parse(f"del {names[symbol]}").body[0]))
        return body

    def _choose_names(
        self,
        home: str,
        definitions: Collection[Definition],
        offered: Mapping[str, Mapping[str, str]],
        short: ShortNames,
    ) -> dict[str, str]:
        """A class keeps its name if it can, and so does what outside code looks for here."""
        statements = [each.statement for each in definitions]
        uses = Counter(symbol for each in definitions for symbol in each.symbols)
        uses.update(symbol for statement in statements for symbol in symbols_read(statement))
        everything = [each.statement for each in self._program.definitions]
        classes = {each.name for each in everything if isinstance(each, ast.ClassDef)}
        exports = offered.get(home, {})
        for name in filter(vars(builtins).__contains__, exports):  # it would hide the built-in
            module = self._program.modules[home]
            raise module.refusal(module.tree, f"the export of `{name}`, a built-in", "Rename it")
        named = classes.intersection(uses)
        named.update(symbol for symbol in exports.values() if symbol in uses)
        clashes = Counter(map(source_name, named))

        scopes = [it for each in statements for it in walk(each) if isinstance(it, SCOPES)]
        taken = {name for scope in scopes for name in bound_in(scope)} | {
            *dir(builtins),
            *RESERVED,
        }
        # Importing a module sets a global of its name in its package.
        taken.update(name.removeprefix(f"{home}.") for name in self._program.modules)
        # The game's globals borrow its commonest names, which take one byte in its bytecode. The
        # engine's are numbered, since `import *` would hand any other name to an owner's program.
        common = name_uses(statements).most_common() if home == GAME else []
        borrowed = [it for it, _ in common if is_name(it) and not it.startswith("__")]
        hidden = _hiding_names(statements)
        given, names = {*dir(builtins), *clashes, *_NAMES_TO_THE_COMPILER, *RESERVED}, {}
        for symbol, _ in uses.most_common():
            name = source_name(symbol)
            is_free = clashes[name] == 1 and name not in taken
            keeps = symbol in named and is_free and exports.get(name, symbol) == symbol
            supply = chain(borrowed, short.numbers())
            spare = (it for it in supply if it not in given and it not in hidden[symbol])
            names[symbol] = name if keeps else next(spare)
            given.add(names[symbol])
        return names


def _hiding_names(statements: Iterable[ast.stmt]) -> Mapping[str, set[str]]:
    """For each symbol, the locals and class members that are bound round any use of it."""
    hiding: dict[str, set[str]] = defaultdict(set)
    for statement in statements:
        is_class = isinstance(statement, ast.ClassDef)
        for part in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            scopes = [node for node in walk(part) if isinstance(node, SCOPES)]
            bound = {name for scope in scopes for name in bound_in(scope)}
            for symbol in symbols_read(part):
                hiding[symbol] |= bound
                if is_class and symbol in bare_names(part):
                    hiding[symbol].update(bound_in(statement))
    return hiding


def _homes(program: Program, always_used: Iterable[str]) -> dict[str, str]:
    """Symbol -> home. A fallback may use the game, and the game may use the engine."""
    definitions = program.by_symbol()
    reads = {each: set(symbols_read(each.statement)) for each in program.definitions}
    needed, waiting = set(), list(always_used)
    while waiting:
        definition = definitions.get(waiting.pop())
        if definition and definition not in needed:
            needed.add(definition)
            waiting += reads[definition]
    # A part of the engine that no other part uses stays apart, for the programs that skip it.
    shared = {
        definitions[symbol].module.name
        for each in program.definitions
        for symbol in reads[each] & definitions.keys()
        if each.module.in_engine and definitions[symbol].module is not each.module
    }
    homes = {}
    for symbol, definition in definitions.items():
        module = definition.module
        usual = GAME if not module.in_engine else ENGINE if module.name in shared else module.name
        homes[symbol] = usual if definition in needed else _FALLBACK
    return homes


def _spent_after(
    program: Program, homes: Mapping[str, str], exported: Collection[str]
) -> dict[Definition, list[str]]:
    """For a definition, the game's globals that nothing reads once it has run.

    One is a flow that only a mode's entry names. Deleting them keeps the table of globals small.
    """
    lasting = set(exported)
    last_reader: dict[str, Definition] = {}
    for definition in program.definitions:
        statement = definition.statement
        runs_later = any(isinstance(node, SCOPES) for node in walk(statement))
        if runs_later or homes[definition.symbols[0]] != GAME:
            lasting.update(symbols_read(statement))
        if isinstance(statement, ast.ClassDef):
            lasting.add(statement.name)
        last_reader |= dict.fromkeys(symbols_read(statement), definition)
    spent = defaultdict(list)
    for symbol, reader in last_reader.items():
        if symbol not in lasting and homes.get(symbol) == GAME:
            spent[reader].append(symbol)
    return spent


def _without_own_names(owner: ast.ClassDef) -> None:
    """Python starts each class with two entries that no linked code may read. This frees them."""
    removal = ast.parse("del __module__, __qualname__").body[0]
    owner.body.insert(0, ast.copy_location(removal, owner))
