"""Writes a driver into the only other driver that imports it. A module takes about 270 bytes."""

import ast
import builtins
from collections.abc import Collection, Sequence

from papessa_tools.device_sources import imported_names, run_time_imports
from papessa_tools.linker.modules import Module
from papessa_tools.linker.scopes import bound_by
from papessa_tools.linker.trees import walk

Body = list[tuple[Module | None, ast.stmt]]  # each statement, with the module that it came from
_OWN_NAMES = {"__name__", "__file__", "globals"}  # by these, code could tell where it is


def merged_drivers(drivers: Sequence[Module], public: Collection[str]) -> dict[str, Body]:
    """The `public` drivers, which other code imports, all stay importable."""
    bodies: dict[str, Body] = {it.name: [(it, each) for each in it.tree.body] for it in drivers}
    waiting = [it.name for it in drivers if it.name not in public and not it.is_package]
    while merged := next((name for name in waiting if _merge(name, bodies)), None):
        waiting.remove(merged)
    return bodies


def _merge(name: str, bodies: dict[str, Body]) -> bool:
    imports = [
        (host, statement, each)
        for host, body in bodies.items()
        for _, statement in body
        for each in run_time_imports(statement)
        if name in imported_names(each, "papessa")
    ]
    hosts = {host for host, _, _ in imports}
    if len(hosts) != 1 or not all(_is_plain(each, top, name) for _, top, each in imports):
        return False
    [host], replaced = hosts, [statement for _, statement, _ in imports]
    kept = [pair for pair in bodies[host] if pair[1] not in replaced]
    if host == name or _could_clash(bodies[name], kept):
        return False
    at = [statement for _, statement in bodies[host]].index(replaced[0])
    bodies[host] = _without_repeats([*kept[:at], *bodies.pop(name), *kept[at:]])
    return True


def _is_plain(statement: ast.stmt, top_level: ast.stmt, module: str) -> bool:
    """Whether it always runs, and takes each name as it is."""
    if statement is not top_level or not isinstance(statement, ast.ImportFrom):
        return False
    is_as_it_is = all(it.asname in (None, it.name) and it.name != "*" for it in statement.names)
    return statement.module == module and is_as_it_is


def _could_clash(guest: Body, host: Body) -> bool:
    """A global of one may be used in the other only if that imported it, or defines it alike."""
    ours, theirs = _meanings(guest), _meanings(host)
    guest_names, host_names = _names(guest), _names(host)
    # MicroPython puts a const() in place of its name throughout a file, even for a local.
    stray = {name for name in theirs if name not in ours and name in guest_names}
    stray |= {name for name in ours if name not in theirs} & {*_stored(host), *dir(builtins)}
    unlike = {name for name in ours if name in theirs and ours[name] != theirs[name]}
    return bool(stray or unlike or _OWN_NAMES & (guest_names | host_names))


def _meanings(body: Body) -> dict[str, set[str]]:
    """For each global, the text of whatever sets it."""
    meanings: dict[str, set[str]] = {}
    for _, statement in body:
        for name in bound_by(statement):
            meanings.setdefault(name, set()).add(ast.dump(statement))
        for each in run_time_imports(statement):
            for alias in each.names:
                source = f"{getattr(each, 'module', '')}:{alias.name}"
                meanings.setdefault(alias.asname or alias.name, set()).add(source)
    return meanings


def _names(body: Body) -> set[str]:
    return {node.id for _, each in body for node in walk(each) if isinstance(node, ast.Name)}


def _stored(body: Body) -> set[str]:
    nodes = [node for _, statement in body for node in walk(statement)]
    stores = [it for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)]
    return {it.id for it in stores} | {it.arg for it in nodes if isinstance(it, ast.arg)}


def _without_repeats(body: Body) -> Body:
    """MicroPython refuses a second const() of the same name."""
    first: dict[str | int, tuple[Module | None, ast.stmt]] = {}
    for place, (module, statement) in enumerate(body):
        is_constant = (
            isinstance(statement, ast.Assign) and ast.unparse(statement.value)[:6] == "const("
        )
        first.setdefault(ast.dump(statement) if is_constant else place, (module, statement))
    return list(first.values())
