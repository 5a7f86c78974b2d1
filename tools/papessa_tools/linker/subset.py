"""The subset of Python that the linker accepts, as far as one module's syntax shows it.

The rules that need the whole program are beside the step that depends on them: symbols.py,
side_effects.py and metrics.py.
"""

import ast
import builtins
import re
from collections.abc import Iterator

from papessa_tools.device_sources import PACKAGES
from papessa_tools.linker.modules import Module
from papessa_tools.linker.scopes import bound_by
from papessa_tools.linker.trees import walk

# None of these looks up a name of ours by its text, as `sys.modules` can.
STANDARD_MODULES = "array binascii collections gc io json math os struct time".split()
BY_NAME = ("getattr", "hasattr", "setattr", "delattr")
REFLECTION = ("globals", "locals", "vars", "dir", "eval", "exec", "compile", "__import__")

_DECORATORS = re.compile(r"property|staticmethod|classmethod|\w+\.setter")
# These reveal names, depend on them, or run when a class is defined.
_REFLECTIVE_ATTRIBUTES = {
    f"__{name}__"
    for name in """name qualname module doc dict globals code file slots match_args annotations
    getattr getattribute setattr delattr set_name init_subclass subclasses""".split()
}
_ATTRIBUTE_IN_FORMAT = re.compile(r"\{\w*\.[A-Za-z_]\w*[!:.}]")
_NOT_IN_MICROPYTHON = ast.Match | ast.TryStar
_ASYNCHRONOUS = ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith | ast.Await

_Fault = tuple[ast.AST, str, str]  # where, what is refused, and what to write instead


def check_subset(module: Module) -> None:
    """Raise a SourceError for the first line that is outside the subset."""
    faults = [*_nested_faults(module.tree), *_top_level_faults(module.tree)]
    if faults:
        raise module.refusal(*min(faults, key=lambda fault: getattr(fault[0], "lineno", 1)))


def _top_level_faults(tree: ast.Module) -> Iterator[_Fault]:
    bound: set[str] = set()
    for statement in tree.body:
        names = bound_by(statement)
        if isinstance(statement, ast.Import | ast.ImportFrom):
            names = [alias.asname or alias.name for alias in statement.names]
            yield from _import_faults(statement)
        elif isinstance(statement, ast.ClassDef):
            yield from _class_faults(statement)
        elif not isinstance(statement, ast.FunctionDef) and not _assigns_names(statement):
            yield (
                statement,
                "this statement at the top level",
                "Write an import, a def, a class or NAME = value, and put the rest in a function",
            )
        for name in names:
            if name in bound:
                yield statement, f"a second definition of `{name}`", "Give it a name of its own"
            bound.add(name)


def _assigns_names(statement: ast.stmt) -> bool:
    """Whether it is `name = value` or `first, second = values`, and binds nothing else."""
    if not isinstance(statement, ast.Assign):
        return False
    targets = [node for target in statement.targets for node in walk(target)]
    if any(isinstance(node, ast.Attribute | ast.Subscript) for node in targets):
        return False
    return not any(isinstance(node, ast.NamedExpr) for node in walk(statement))


def _import_faults(statement: ast.Import | ast.ImportFrom) -> Iterator[_Fault]:
    sources = [alias.name for alias in statement.names]
    if isinstance(statement, ast.ImportFrom):
        if statement.level:
            yield statement, "a relative import", "Write the module's full name"
        if sources == ["*"]:
            yield statement, "`import *`", "List the names"
        sources = [statement.module or ""]
    for source in sources:
        if source.partition(".")[0] not in PACKAGES:
            if source not in STANDARD_MODULES:
                others = ", ".join(STANDARD_MODULES)
                yield statement, f"the module `{source}`", f"Use it in a driver, or use {others}"
        elif isinstance(statement, ast.Import):
            yield statement, f"`import {source}`", f"Write `from {source} import NAME`"


def _class_faults(definition: ast.ClassDef) -> Iterator[_Fault]:
    if definition.keywords:
        yield definition, "a keyword among a class's bases", "Use plain inheritance"
    if hasattr(builtins, definition.name):
        yield definition, f"a class with the built-in name `{definition.name}`", "Rename it"
    for member in definition.body:
        if not isinstance(member, ast.FunctionDef | ast.Pass) and not _assigns_names(member):
            yield member, "this in a class's body", "Keep that to methods and NAME = value"
        for name in _REFLECTIVE_ATTRIBUTES.intersection(bound_by(member)):
            yield member, f"`{name}`", "Use ordinary attributes and methods"


def _nested_faults(tree: ast.Module) -> Iterator[_Fault]:
    allowed: set[ast.AST] = set(tree.body)  # nodes that would be refused in any other place
    for node in walk(tree):  # a parent comes before its children
        match node:
            case ast.Call(ast.Name(name), [_, ast.Constant(str()), *_]) if name in BY_NAME:
                allowed.add(node.func)
            case ast.Attribute(ast.Call(ast.Name("type"), [_]), "__name__"):
                allowed.add(node)  # a class keeps its name
        if node not in allowed:
            yield from _placement_faults(node)
        yield from _syntax_faults(node)
        yield from _name_faults(node)


def _placement_faults(node: ast.AST) -> Iterator[_Fault]:
    match node:
        case ast.Import() | ast.ImportFrom():
            yield node, "an import that is not at the top level", "Move it to the top of the file"
        case ast.ClassDef():
            yield node, "a class that is not at the top level", "Move it there"
        case ast.Name(name) if name in BY_NAME:
            instead = "Write the attribute's name, or keep the choices in a dict"
            yield node, f"`{name}` without a literal name", instead
        case ast.Name(name) if name in REFLECTION:
            yield node, f"`{name}`", "Name what you need, or keep it in a dict"
        case ast.Name(name) | ast.Attribute(attr=name) if name in _REFLECTIVE_ATTRIBUTES:
            yield node, f"`{name}`", "Linking changes names, so write the text in a string"


def _syntax_faults(node: ast.AST) -> Iterator[_Fault]:
    match node:
        case ast.Global():
            yield node, "`global`", "Keep the value in an object"
        case ast.keyword(arg=None):
            yield node, "`**` in a call", "Write each keyword out"
        case ast.FunctionDef() | ast.ClassDef():
            for decorator in node.decorator_list:
                if not _DECORATORS.fullmatch(text := ast.unparse(decorator)):
                    instead = "Call the function in the body, or list the definition in a table"
                    yield decorator, f"the decorator `@{text}`", instead
        case ast.Constant(str(text)) if _ATTRIBUTE_IN_FORMAT.search(text):
            yield node, "an attribute inside a format string", "Pass its value as an argument"
        case ast.Constant(str(text)) if text in _REFLECTIVE_ATTRIBUTES:
            yield node, f"`{text}`", "Linking changes names, so write the text in a string"
    if isinstance(node, _ASYNCHRONOUS):
        yield node, "`async` or `await`", "Write a generator"
    elif isinstance(node, _NOT_IN_MICROPYTHON):
        yield node, "a statement that MicroPython lacks", "Use `if` or a plain `except`"


def _name_faults(node: ast.AST) -> Iterator[_Fault]:
    """CPython adds the class's name to `__hidden`, and MicroPython does not."""
    for field in ("id", "attr", "arg", "name") if not isinstance(node, ast.alias) else ():
        name = getattr(node, field, None) or ""
        if name.startswith("__") and not name.endswith("__"):
            yield node, f"the name `{name}`", "Start it with one underscore"
