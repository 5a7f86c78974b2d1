"""Reads the literal constants of a board file, and remembers the line of each."""

import ast
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from papessa_tools.boards.code import suggestion
from papessa_tools.device_sources import SourceError

_Value = TypeVar("_Value")
_KINDS = {
    str: "text in quotes",
    int: "a whole number",
    dict: "a dictionary",
    bool: "True or False",
}


def _assignments(tree: ast.Module) -> dict[str, ast.expr]:
    found = {}
    for node in tree.body:
        pairs: list[tuple[ast.expr, ast.expr]] = []
        if isinstance(node, ast.AnnAssign) and node.value:
            pairs = [(node.target, node.value)]
        elif isinstance(node, ast.Assign):
            pairs = [(target, node.value) for target in node.targets]
        for target, value in pairs:
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                pairs.extend(zip(target.elts, value.elts, strict=False))
            elif isinstance(target, ast.Name):
                found[target.id] = value
    return found


class Constants:
    """The top-level assignments of one file. A literal may use earlier ones, and const()."""

    def __init__(self, path: Path, tree: ast.Module) -> None:
        self._path = path
        self._nodes = _assignments(tree)

    def __contains__(self, name: str) -> bool:
        return name in self._nodes

    def error(self, name: str, problem: str, entry: str | None = None) -> SourceError:
        """A mistake in a constant, or in one entry of a dictionary."""
        node = self._nodes[name]
        if isinstance(node, ast.Dict):
            keys = [key for key in node.keys if isinstance(key, ast.Constant)]
            node = next((key for key in keys if key.value == entry), node)
        return SourceError(self._path, node.lineno, problem)

    def get(self, name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
        """A constant of exactly this type. Without a default, it must be there."""
        if name not in self._nodes:
            if default is not None:
                return default
            # It belongs with the others, so point at a misspelling of it or else at the first.
            lines = {other.upper(): node.lineno for other, node in self._nodes.items()}
            line = lines.get(name, min(lines.values(), default=1))
            raise SourceError(self._path, line, f"{name} is missing. Set it to {_KINDS[kind]}.")
        value = self._evaluate(self._nodes[name], name)
        if type(value) is not kind:
            raise self.error(name, f"{name} is {value!r}. Make it {_KINDS[kind]}.")
        return value

    def choice(self, name: str, choices: Sequence[str]) -> str:
        """A constant that must be one of a few words."""
        value = self.get(name, str)
        if value not in choices:
            raise self.error(name, f"{name} is {value!r}. Use one of {', '.join(choices)}.")
        return value

    def _evaluate(self, node: ast.expr, name: str) -> Any:
        match node:
            case ast.Name(id=other):
                earlier = self._nodes.get(other)
                if earlier and (earlier.lineno, earlier.col_offset) < (node.lineno, 0):
                    return self._evaluate(earlier, name)
                advice = suggestion(
                    other, set(self._nodes) - {other}, "Set it on an earlier line."
                )
                raise SourceError(self._path, node.lineno, f"{other} is not defined. {advice}")
            case ast.Call(func=ast.Name(id="const"), args=[argument]):
                return self._evaluate(argument, name)
            case ast.Tuple(elts=items):
                return tuple(self._evaluate(item, name) for item in items)
            case ast.Dict():
                return self._dictionary(node, name)
        try:
            return ast.literal_eval(node)
        except (ValueError, TypeError):
            problem = f"{name} is read without running the file. Write it as a literal."
            raise SourceError(self._path, node.lineno, problem) from None

    def _dictionary(self, node: ast.Dict, name: str) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for key, value in zip(node.keys, node.values, strict=True):
            if not isinstance(key, ast.Constant) or not isinstance(key.value, str):
                raise SourceError(self._path, value.lineno, f"Put each name in {name} in quotes.")
            if key.value in entries:
                problem = f"{name} has {key.value!r} twice. Keep one."
                raise SourceError(self._path, key.lineno, problem)
            entries[key.value] = self._evaluate(value, name)
        return entries
