"""Gives short names to the attributes and methods that only linked code uses.

An attribute that is only ever reached through `self` needs a name that is unique in its family of
classes. Any other gets one that is unique in the whole program, whatever object it is found on.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from papessa_tools.linker.foreign_names import defined_in
from papessa_tools.linker.parameters import keywords_in, parameters_of
from papessa_tools.linker.scopes import names_used_bare
from papessa_tools.linker.short_names import ShortNames
from papessa_tools.linker.symbols import Program, source_name
from papessa_tools.linker.trees import walk
from papessa_tools.linker.unused import attribute_named_by

ANY_CLASS = ""
_FIELDS: Mapping[type, str] = {ast.Attribute: "attr", ast.FunctionDef: "name", ast.Name: "id"}


def rename_attributes(
    program: Program, kept: set[str], short: ShortNames
) -> dict[tuple[str, str], str]:
    """Returns the source's name for each pair of a class (or ANY_CLASS) and a new name."""
    statements = [each.statement for each in program.definitions]
    classes = [statement for statement in statements if isinstance(statement, ast.ClassDef)]
    nodes = [node for statement in statements for node in walk(statement)]
    kept = {*kept, *map(attribute_named_by, nodes)}.union(*map(names_used_bare, classes))
    free = {name for owner in classes for name in defined_in(owner)} - kept
    free = {name for name in free if not name.startswith("__")}
    engine = {each.statement for each in program.definitions if each.module.in_engine}

    own = {owner: list(_attributes_of_self(owner)) for owner in classes}
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    through_self = {node for each in own.values() for node in each}
    others = [node for node in attributes if node not in through_self]
    families = _families(program, classes)
    shared = {node.attr for node in others}
    for family in families:
        if _lends_a_method(family, others):
            shared.update(node.attr for owner in family for node in own[owner])

    source_names: dict[tuple[str, str], str] = {}
    for family in families:
        uses = [node for owner in family for node in (*own[owner], *_members(owner))]
        # An owner's program may extend one of the engine's classes, with any attributes.
        series = short.numbers() if engine.intersection(family) else short.series()
        for old, new in _rename(uses, free - shared, series).items():
            source_names |= {(source_name(owner.name), new): old for owner in family}
            short.for_attributes.add(new)

    # A name that the board holds in any case costs nothing as it is.
    free = free & shared - set(short.strings) - set(keywords_in(statements))
    free -= {name for owner in engine for name in defined_in(owner)}
    uses = [*attributes, *(member for owner in classes for member in _members(owner))]
    renamed = _rename(uses, free, short.series(short.for_attributes))
    short.for_attributes.update(renamed.values())
    return source_names | {(ANY_CLASS, new): old for old, new in renamed.items()}


def _members(owner: ast.ClassDef) -> Iterator[ast.AST]:
    """The nodes that name a class's methods and settings."""
    for member in owner.body:
        if isinstance(member, ast.FunctionDef):
            yield member
        for target in member.targets if isinstance(member, ast.Assign) else ():
            yield from (node for node in walk(target) if isinstance(node, ast.Name))


def _rename(uses: Iterable[ast.AST], free: set[str], series: Iterator[str]) -> dict[str, str]:
    """The commonest names get the first of the series, which the other kinds of name share."""
    fields = {node: _FIELDS[type(node)] for node in uses}
    counts = Counter(getattr(node, field) for node, field in fields.items())
    commonest = [name for name, _ in counts.most_common() if name in free]
    renamed = dict(zip(commonest, series, strict=False))
    for node, field in fields.items():
        name = getattr(node, field)
        setattr(node, field, renamed.get(name, name))
    return renamed


def _attributes_of_self(owner: ast.ClassDef) -> Iterator[ast.Attribute]:
    """Those whose object is certain to be an instance of the class."""
    for method in owner.body:
        if not isinstance(method, ast.FunctionDef) or not _takes_self(method):
            continue
        nodes = [node for statement in method.body for node in walk(statement)]
        rebound = [node.arg for node in nodes if isinstance(node, ast.arg)]
        rebound += [it.id for it in nodes if isinstance(it, ast.Name) and _is_stored(it)]
        for node in nodes if "self" not in rebound else ():
            match node:
                case ast.Attribute(ast.Name("self") | ast.Call(ast.Name("super"), [])):
                    yield node


def _is_stored(name: ast.Name) -> bool:
    return not isinstance(name.ctx, ast.Load)


def _takes_self(method: ast.FunctionDef) -> bool:
    is_static = any(getattr(each, "id", "") == "staticmethod" for each in method.decorator_list)
    return not is_static and [each.arg for each in parameters_of(method)[:1]] == ["self"]


def _families(program: Program, classes: list[ast.ClassDef]) -> list[list[ast.ClassDef]]:
    """Groups of the classes that are related by inheritance, through any of their bases."""
    families: list[set[ast.ClassDef]] = []
    for owner in classes:
        family = set(program.ancestry(owner))
        related = [other for other in families if other & family]
        families = [other for other in families if other not in related]
        families.append(family.union(*related))
    return [[owner for owner in classes if owner in family] for family in families]


def _lends_a_method(family: list[ast.ClassDef], attributes: list[ast.Attribute]) -> bool:
    """Whether a method is taken from its class, as in `Menu.draw`, and so may get any `self`."""
    symbols = {owner.name for owner in family}
    members = [member for owner in family for member in owner.body]
    methods = {it.name for it in members if isinstance(it, ast.FunctionDef) and _takes_self(it)}
    return any(getattr(it.value, "id", "") in symbols and it.attr in methods for it in attributes)
