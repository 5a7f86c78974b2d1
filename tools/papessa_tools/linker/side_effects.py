"""Refuses code that changes anything while its module is being imported.

The linker reorders top-level definitions, and leaves out those that nothing uses. Both are safe
only because working out a definition has no effect beyond giving its own names their values.
"""

import ast
import builtins
from collections.abc import Iterable, Iterator

from papessa_tools.linker.scopes import parts
from papessa_tools.linker.symbols import Program, is_symbol, source_name, symbols_read
from papessa_tools.linker.trees import walk

_HARMLESS_FUNCTIONS = {
    *"""abs all any bool bytearray bytes chr classmethod dict divmod enumerate float frozenset int
    isinstance len list max memoryview min object ord pow property range reversed round set sorted
    staticmethod str sum super tuple zip""".split(),
    *(name for name in dir(builtins) if name.endswith(("Error", "Exception"))),
    *"array:array collections:namedtuple struct:calcsize struct:pack struct:unpack".split(),
}
_HARMLESS_MODULES = ("binascii:", "math:")
_HARMLESS_METHODS = set(
    """copy count decode encode endswith find format get index items join keys lower replace split
    startswith strip to_bytes upper values""".split()
)
_BUILT_IN_METHODS = {name for kind in (list, dict, set, bytearray) for name in dir(kind)}
_NEW_VALUES = ast.Constant | ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp


def check_side_effects(program: Program) -> None:
    checker = _Checker(program)
    defined: set[str] = set()
    for definition in program.definitions:
        for node in _run_at_once([definition.statement]):
            if isinstance(node, ast.Call) and not checker.is_harmless(node, set()):
                raise definition.module.refusal(
                    node,
                    "a call that may change something while the module is imported",
                    "Write the value as a literal, or make the call in a function of the game",
                )
            for symbol in symbols_read(node) if isinstance(node, ast.Name) else ():
                if symbol.startswith(f"{definition.module.name}:") and symbol not in defined:
                    what = f"`{source_name(symbol)}` above its definition"
                    raise definition.module.refusal(node, what, "Define it first, or rename it")
        defined.update(definition.symbols)


def _run_at_once(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes and all that is in them, except the bodies of the functions that they define."""
    for node in nodes:
        yield node
        outside, inside = parts(node)
        is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
        yield from _run_at_once(outside if is_function else outside + inside)


def _own_objects(function: ast.FunctionDef) -> set[str]:
    """The local names that only ever hold something that the function has just made."""
    made: set[ast.AST] = set()
    for node in walk(function):
        match node:
            case ast.Assign([target], ast.Call(ast.Name("bytearray"))) | ast.AugAssign(target):
                made.add(target)
            case ast.Assign([target], value) if isinstance(value, _NEW_VALUES):
                made.add(target)
    stores = [
        node
        for node in walk(function)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    parameters = [node.arg for node in walk(function) if isinstance(node, ast.arg)]
    own = {node.id for node in stores} - set(parameters)
    if function.name == "__init__":
        own.add(function.args.args[0].arg)
    return own - {node.id for node in stores if node not in made}


class _Checker:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._definitions = {symbol: it.statement for symbol, it in program.by_symbol().items()}
        self._classes = [it for it in self._definitions.values() if isinstance(it, ast.ClassDef)]
        self._entered: set[ast.FunctionDef] = set()

    def is_harmless(self, call: ast.Call, own: set[str]) -> bool:
        """`own` names the objects that the caller made itself, and so may change."""
        match call.func:
            case ast.Name(name) if name in self._definitions:
                return self._is_harmless_definition(self._definitions[name])
            case ast.Name(name):
                return self._is_harmless_standard(name, call)
            case ast.Attribute(ast.Name(module), name) if module.endswith(":"):
                return self._is_harmless_standard(module + name, call)
            case ast.Attribute(ast.Call(ast.Name("super")), "__init__"):
                return True  # every constructor in a class's ancestry is checked with the class
            case ast.Attribute(owner, name):
                methods = self._methods(self._classes, name)
                if name in _BUILT_IN_METHODS - _HARMLESS_METHODS:
                    known = getattr(owner, "id", "") in own and name != "sort"
                else:
                    known = name in _HARMLESS_METHODS or bool(methods)
                return known and all(map(self._is_harmless_function, methods))
        return False

    @staticmethod
    def _is_harmless_standard(name: str, call: ast.Call) -> bool:
        known = (
            name in _HARMLESS_FUNCTIONS or is_symbol(name) and name.startswith(_HARMLESS_MODULES)
        )
        return known and all(keyword.arg != "key" for keyword in call.keywords)

    @staticmethod
    def _methods(classes: Iterable[ast.ClassDef], *names: str) -> list[ast.FunctionDef]:
        members = [member for owner in classes for member in owner.body]
        return [it for it in members if isinstance(it, ast.FunctionDef) and it.name in names]

    def _is_harmless_definition(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.FunctionDef():
                return self._is_harmless_function(statement)
            case ast.ClassDef():
                methods = self._methods(self._program.ancestry(statement), "__init__", "__new__")
                return all(map(self._is_harmless_function, methods))
            case ast.Assign(value=ast.Call(ast.Name("collections:namedtuple"))):
                return True
        return False

    def _is_harmless_function(self, function: ast.FunctionDef) -> bool:
        if (
            function in self._entered
        ):  # it has passed, or is being checked; a failure ends the link
            return True
        self._entered.add(function)
        own = _own_objects(function)
        for node in _run_at_once(function.body):
            match node:
                case ast.Call() if not self.is_harmless(node, own):
                    return False
                case ast.Attribute(ctx=ast.Load()) | ast.Subscript(ctx=ast.Load()):
                    pass
                case ast.Attribute(owner) | ast.Subscript(owner) | ast.AugAssign(owner):
                    if getattr(owner, "id", "") not in own:
                        return False
        return True
