"""Shortens the drivers' private names and parameters.

A driver need not keep to the linker's subset, so this renames less than attributes.py does: a name
gets the same number wherever it appears, and it stays as written if any of its uses is in doubt.
"""

import ast
from collections.abc import Collection, Iterator, Sequence

from papessa_tools.linker.kept_names import is_private
from papessa_tools.linker.modules import Module
from papessa_tools.linker.parameters import rename_parameters
from papessa_tools.linker.scopes import bound_by, bound_in, global_uses
from papessa_tools.linker.short_names import NAME_FIELDS, ShortNames
from papessa_tools.linker.trees import walk


def rename_driver_parameters(
    drivers: Sequence[Module], keywords: set[str], public: Collection[str], short: ShortNames
) -> None:
    """The drivers that are `public`, because a board file imports them, keep their signatures."""
    for driver in drivers:
        functions = [node for node in walk(driver.tree) if isinstance(node, ast.FunctionDef)]
        inside = [node for function in functions for node in walk(function)]
        if any(isinstance(node, ast.ClassDef | ast.alias | ast.Global) for node in inside):
            continue  # these bind names in ways that rename_parameters does not follow
        # Any constructor may be inherited by a class that a board file imports.
        signatures = [it for it in functions if it.name == "__init__"]
        signatures += [it for it in functions if driver.name in public and not is_private(it.name)]
        # Unlike linked code, a driver may have a local that shares its name with a global.
        kept = {*keywords, *(name.id for name in global_uses(driver.tree)), *bound_in(driver.tree)}
        rename_parameters(driver.tree.body, kept, signatures, short)


def rename_driver_names(drivers: Sequence[Module], shared: set[str], short: ShortNames) -> None:
    """`shared` has the names that the linked code or a board file also uses."""
    nodes = [node for driver in drivers for node in walk(driver.tree)]
    members = list(_members_defined(nodes))
    top_level = [name for driver in drivers for name in bound_in(driver.tree)]
    kept = {*shared, *_left_as_written(nodes)}
    # An attribute that no driver defines belongs to some other object.
    kept |= {node.attr for node in nodes if isinstance(node, ast.Attribute)} - set(members)
    free = [it for it in dict.fromkeys(members + top_level) if is_private(it) and it not in kept]
    numbers = short.numbers(short.for_locals | short.for_attributes)
    renamed = dict(zip(free, numbers, strict=False))
    for node in nodes:
        for field in NAME_FIELDS:
            if (old := getattr(node, field, "")) in renamed:
                setattr(node, field, renamed[old])


def _members_defined(nodes: Sequence[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            yield from bound_by(*node.body)


def _left_as_written(nodes: Sequence[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Constant(str(name)) | ast.ClassDef(name) | ast.alias(name):
                yield name
            case ast.Global(names) | ast.Nonlocal(names):
                yield from names
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"))):
                yield name  # the compiler removes it in any case
