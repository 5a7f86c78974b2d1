"""What a board file asks of Papessa's own classes and functions, as far as reading it can tell."""

import ast
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from inspect import Parameter, Signature
from typing import Any

from papessa_tools.boards.constants import Constants, Written
from papessa_tools.device_sources import (
    SourceError,
    imported_names,
    module_path,
    parse_source,
    run_time_imports,
)

# What lies under one of these may never run.
_UNCERTAIN = ast.If | ast.IfExp | ast.BoolOp | ast.Try | ast.For | ast.While | ast.Lambda
_DEFINITION = ast.FunctionDef | ast.ClassDef


def _imports(tree: ast.Module) -> dict[str, str]:
    """Each name that an import binds -> the dotted name that it stands for."""
    bound = {}
    for statement in run_time_imports(tree):
        names = imported_names(statement, "papessa")[-len(statement.names) :]
        for alias, dotted in zip(statement.names, names, strict=True):
            bound[alias.asname or alias.name] = dotted
    return bound


def _dotted(node: ast.expr, imports: dict[str, str]) -> str | None:
    if not isinstance(node, ast.Name | ast.Attribute):
        return None
    if (text := ast.unparse(node)) in imports:
        return imports[text]
    if isinstance(node, ast.Attribute) and (owner := _dotted(node.value, imports)):
        return f"{owner}.{node.attr}"
    return None


def _parameters(function: ast.FunctionDef) -> list[Parameter] | None:
    given = function.args
    if given.vararg or given.kwarg:
        return None
    defaults = [None] * (len(given.args) - len(given.defaults)) + given.defaults
    kinds = (
        (Parameter.POSITIONAL_OR_KEYWORD, given.args, defaults),
        (Parameter.KEYWORD_ONLY, given.kwonlyargs, given.kw_defaults),
    )
    return [
        Parameter(name.arg, kind, default=default or Parameter.empty)
        for kind, names, values in kinds
        for name, default in zip(names, values, strict=True)
    ]


@cache
def _signature(dotted: str) -> Signature | None:
    """How one of our functions or classes is called. Device code cannot be imported to ask it."""
    module, _, name = dotted.rpartition(".")
    source = module_path(module)
    if source is None:
        return None
    tree = parse_source(source)
    imports = _imports(tree)
    match next((n for n in tree.body if isinstance(n, _DEFINITION) and n.name == name), None):
        case ast.FunctionDef() as function:
            parameters = _parameters(function)
            return None if parameters is None else Signature(parameters)
        case ast.ClassDef(body=body, bases=bases):
            for method in body:
                if isinstance(method, ast.FunctionDef) and method.name == "__init__":
                    parameters = _parameters(method)
                    return None if parameters is None else Signature(parameters[1:])
            for base in bases[:1]:
                return _signature(_dotted(base, imports) or f"{module}.{ast.unparse(base)}")
    return _signature(imports[name]) if imports.get(name, dotted) != dotted else None


@dataclass(frozen=True)
class Call:
    """`name` is dotted, `arguments` are by parameter, and a `certain` call runs at every start."""

    name: str
    line: int
    arguments: dict[str, ast.expr]
    certain: bool


class Calls:
    """Making one refuses any call that is sure to run and does not fit what it calls."""

    def __init__(self, constants: Constants) -> None:
        self._constants = constants
        tree = constants.tree
        self._imports = _imports(tree)
        nodes = list(ast.walk(tree))
        stores = Counter(n.arg for n in nodes if isinstance(n, ast.arg)) + Counter(
            n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
        )
        self._changing = {name for name, count in stores.items() if count > 1}
        self._locals = {
            target.id: node.value
            for node in nodes
            if isinstance(node, ast.Assign)
            for target in node.targets
            if isinstance(target, ast.Name) and target.id not in self._changing
        }
        functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        start = functions.pop("assemble").body if "assemble" in functions else []
        certain = {call for node in tree.body + start for call in self._run(node, functions)}
        calls = (self._bind(n, n in certain) for n in nodes if isinstance(n, ast.Call))
        self._calls = [call for call in calls if call]

    def to(self, names: Collection[str]) -> list[Call]:
        return [call for call in self._calls if call.name in names]

    def value(self, call: Call, parameter: str) -> Written[Any] | None:
        """An argument, unless it is left out or only running the file would tell."""
        node = call.arguments.get(parameter)
        if isinstance(node, ast.Name) and node.id not in self._constants:
            node = self._locals.get(node.id)
        if node is None or any(getattr(n, "id", None) in self._changing for n in ast.walk(node)):
            return None
        try:
            return self._constants.read(node, parameter)
        except SourceError:
            return None

    def origin(self, call: Call, parameter: str) -> str | None:
        """The dotted name of an argument that is one of ours, with "()" after it if called."""
        node = call.arguments.get(parameter)
        if isinstance(node, ast.Name):
            node = self._locals.get(node.id, node)
        if node is None:
            return None
        name = self._ours(node.func if isinstance(node, ast.Call) else node)
        return name and name + "()" * isinstance(node, ast.Call)

    def _ours(self, node: ast.expr) -> str | None:
        name = _dotted(node, self._imports)
        return name if name and name.startswith("papessa.") else None

    def _run(self, node: ast.AST, functions: dict[str, ast.FunctionDef]) -> Iterator[ast.Call]:
        """The calls that running `node` is sure to make. Each function is followed only once."""
        parts = [] if isinstance(node, _UNCERTAIN | _DEFINITION) else [*ast.iter_child_nodes(node)]
        if isinstance(node, ast.Call):
            yield node
            if isinstance(node.func, ast.Name) and node.func.id in functions:
                parts += functions.pop(node.func.id).body
        for part in parts:
            yield from self._run(part, functions)

    def _bind(self, node: ast.Call, certain: bool) -> Call | None:
        name = self._ours(node.func)
        signature = _signature(name) if name else None
        if name is None or signature is None:
            return None
        keywords = {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}
        if len(keywords) < len(node.keywords) or ast.Starred in map(type, node.args):
            return Call(name, node.lineno, {}, certain=False)
        try:
            return Call(
                name, node.lineno, signature.bind(*node.args, **keywords).arguments, certain
            )
        except TypeError as error:
            if not certain:
                return None
            usage = ", ".join(
                each.name + ("" if each.default is each.empty else f"={ast.unparse(each.default)}")
                for each in signature.parameters.values()
            )
            short = name.rpartition(".")[2]
            problem = f"{short}(): {error}. Call it as {short}({usage})."
            raise SourceError(self._constants.path, node.lineno, problem) from None


def as_built(
    constants: Constants, calls: Calls, call: Call | None, parameter: str, stated: Written[Any]
) -> Written[Any]:
    """The argument that stands for a constant, since that is what the board will go by."""
    given = calls.value(call, parameter) if call else None
    if call is None or given is None or given.value == stated.value:
        return stated
    problem = (
        f"the {parameter} given here is not {stated.name}, and the board follows this line. "
        f"Pass {stated.name}, or correct it."
    )
    constants.warnings.append(SourceError(constants.path, call.line, problem))
    return given.of_kind(type(stated.value))
