"""The supply of new names for parameters and attributes.

MicroPython keeps one copy of every distinct name or short string, in RAM. So the cheapest new name
is a string that the program already has, such as a key of the language files. When those run out,
the names are `_0`, `_1` and so on. Parameters and attributes cannot be mistaken for one another,
so they draw on the same series.
"""

import ast
import builtins
import keyword
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, count

from papessa_tools.linker.kept_names import Outside
from papessa_tools.linker.modules import Module
from papessa_tools.linker.symbols import Program, source_name
from papessa_tools.linker.trees import walk

NAME_FIELDS = ("id", "attr", "arg", "name", "asname")  # where a node can hold a name


def is_name(text: str) -> bool:
    return text.isascii() and text.isidentifier() and not keyword.iskeyword(text)


def strings_in(code: Iterable[ast.AST]) -> Iterator[str]:
    for node in (node for each in code for node in walk(each)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


class ShortNames:
    """None of them is a name in the source, in outside code or among the `foreign` attributes."""

    def __init__(
        self, program: Program, outside: Outside, drivers: Iterable[Module], foreign: set[str]
    ) -> None:
        statements = [each.statement for each in program.definitions]
        code = [*statements, *(driver.tree for driver in drivers)]
        nodes = [node for each in code for node in walk(each)]
        names = {getattr(node, field, None) for node in nodes for field in NAME_FIELDS}
        self._taken = {source_name(name) for name in names if name} | outside.names | foreign
        self._taken.update(dir(builtins))
        self.strings = Counter(strings_in(statements))
        spare = [it for it, _ in self.strings.most_common() if is_name(it) and it[0] != "_"]
        self._spare = [] if outside.unreadable else spare
        # The names that have been given out so far.
        self.for_attributes: set[str] = set()
        self.for_locals: set[str] = set()

    def series(self, without: Collection[str] = ()) -> Iterator[str]:
        names = chain(self._spare, self.numbers())
        return (name for name in names if name not in self._taken and name not in without)

    def numbers(self, without: Collection[str] = ()) -> Iterator[str]:
        """For the members of a class that may have a base or a subclass that we cannot see."""
        names = (f"_{number}" for number in count())
        return (name for name in names if name not in self._taken and name not in without)
