"""What code outside the linked modules uses of them, and which must therefore stay as written.

That code is the drivers, the board file, an owner's program that imports the engine, and the
project's own measuring scripts.
"""

import ast
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from papessa_tools.device_sources import SourceError, imported_names, run_time_imports
from papessa_tools.linker.subset import BY_NAME, REFLECTION
from papessa_tools.linker.symbols import Program
from papessa_tools.linker.trees import walk

# Methods that the launchers and the measuring scripts call, though the game itself may not.
_FOR_SCRIPTS = {"run", "step", "busy", "start"}
# Attributes that the benchmark and the soak use on a board, which therefore are not renamed.
USED_BY_SCRIPTS = set(
    """choose context cursor deal display drawing failing finish game guarded hurried identity
    join leave level load look match match_files next_deal number on_rest place players press
    purse purses question rows saves screen seating settings shares store tray
    unreadable""".split()
)
# The drivers that those scripts import by name.
DRIVERS_OF_SCRIPTS = [
    f"papessa.drivers.{name}" for name in ("circuitpython_parts", "file_store", "micro")
]
# Methods that the interpreter calls by name: those of a stream, a generator and a mapping.
_FOR_THE_INTERPRETER = set(
    "read readinto readline write ioctl flush close send throw keys".split()
)


@dataclass
class Outside:
    names: set[str] = field(default_factory=lambda: _FOR_SCRIPTS | _FOR_THE_INTERPRETER)
    keywords: set[str] = field(default_factory=set)  # that it may pass to a function of ours
    # For each module that it may load: the names that it may take from that module.
    imports: dict[str, set[str]] = field(default_factory=dict)
    # Whether it reaches names in a way that cannot be read, so that every member has to stay.
    unreadable: bool = False

    def add(self, tree: ast.Module, imports: Iterable[ast.Import | ast.ImportFrom]) -> None:
        """Take in a file's names. `imports` are its statements that will run unchanged."""
        names = set(_mentioned(tree))
        self.names |= names
        self.keywords.update(_keywords(tree))
        self.unreadable |= _is_unreadable(tree)
        for statement in imports:
            taken = names | {alias.name for alias in statement.names}
            for module in imported_names(statement, "papessa"):
                while module:
                    self.imports.setdefault(module, set()).update(taken)
                    module = module.rpartition(".")[0]

    def offered(self, program: Program) -> dict[str, dict[str, str]]:
        """For each linked module that has to stay importable: the symbol behind each name."""
        offered = {}
        for module in program.modules.values():
            names = program.globals[module.name]
            wanted = self.imports.get(module.name, set())
            if module.in_engine or "*" in wanted or wanted and self.unreadable:
                own = [name for name in names if names[name] == f"{module.name}:{name}"]
                public = [it for it in (own if module.in_engine else names) if it[0] != "_"]
                wanted = {*wanted, *public, *module.listed}
            if wanted or module.in_engine:
                offered[module.name] = {name: names[name] for name in names if name in wanted}
        return offered


def refuse_changes(path: Path, tree: ast.Module, linked: Collection[str]) -> None:
    """A board file cannot change a linked module's global, whose value may have been folded."""
    modules = {}
    for statement in run_time_imports(tree):
        prefix = f"{statement.module}." if isinstance(statement, ast.ImportFrom) else ""
        for alias in statement.names:
            first = alias.name.partition(".")[0]
            modules[alias.asname or first] = prefix + (alias.name if alias.asname else first)
    for node in walk(tree):
        match node:
            case ast.Attribute(owner, ctx=ast.Store() | ast.Del()) | ast.Call(
                ast.Name("setattr"), [owner, *_]
            ):
                first, dot, rest = ast.unparse(owner).partition(".")
                if (module := modules.get(first, "") + dot + rest) in linked:
                    problem = f"{module} is linked, so a change to it would have no effect."
                    raise SourceError(path, node.lineno, f"{problem} Use a subclass instead.")


def kept_signatures(program: Program, offered: Iterable[str]) -> set[ast.AST]:
    """The functions that an unseen program may call with keywords, given the offered symbols."""
    definitions = program.by_symbol()
    statements = [definitions[symbol].statement for symbol in offered if symbol in definitions]
    statements += [
        each.statement
        for each in program.definitions
        if each.module.in_engine and isinstance(each.statement, ast.ClassDef)
    ]
    functions: set[ast.AST] = set(statements)
    for statement in statements:
        for owner in program.ancestry(statement) if isinstance(statement, ast.ClassDef) else ():
            methods = [member for member in owner.body if isinstance(member, ast.FunctionDef)]
            functions.update(method for method in methods if not is_private(method.name))
    return functions


def is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _mentioned(tree: ast.Module) -> Iterator[str]:
    """Attributes, keywords, members that may override ours, and strings that could be names."""
    for node in walk(tree):
        match node:
            case ast.Attribute(attr=name) | ast.keyword(str(name)) | ast.FunctionDef(name):
                yield name
            case ast.Constant(str(name)) if name.isidentifier():
                yield name
            case ast.ClassDef():
                settings = [it for it in node.body if not isinstance(it, ast.FunctionDef)]
                nodes = [each for setting in settings for each in walk(setting)]
                yield from (each.id for each in nodes if isinstance(each, ast.Name))


def _keywords(tree: ast.Module) -> Iterator[str]:
    for node in walk(tree):
        match node:
            case ast.keyword(None):  # with `**`, any string or attribute in the file could be one
                yield from _mentioned(tree)
            case ast.keyword(str(name)):
                yield name


def _is_unreadable(tree: ast.Module) -> bool:
    for node in walk(tree):
        match node:
            case ast.Call(ast.Name(name), [_, ast.Constant(), *_]) if name in BY_NAME:
                pass
            case ast.Call(ast.Name(name)) if name in BY_NAME + REFLECTION:
                return True
            case ast.Attribute(attr="__dict__") | ast.FunctionDef("__getattr__"):
                return True
            case ast.ClassDef(bases=[_, _, *_]):  # two families' numbered attributes would clash
                return True
    return False
