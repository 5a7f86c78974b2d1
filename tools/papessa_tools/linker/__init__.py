"""Links the device code into two modules, the engine and the game, to save a board's heap.

On a board every module, import, name and constant takes RAM. Linking removes most of that cost, so
the source can have as many of them as make it plain. The linker accepts only a subset of Python in
which none of its steps can change what the program does, and refuses any other line. Only the
wording of some errors is lost.

The drivers stay outside the game, and the board file is not linked at all. Whatever they use stays
as written, and so do the engine's public names.
"""

import ast
import copy
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from pathlib import Path

from papessa.ui.screens.metrics import metrics_for
from papessa_tools.boards import Board
from papessa_tools.device_sources import parse_source, read_source, run_time_imports
from papessa_tools.linker import metrics as panel_metrics
from papessa_tools.linker.attributes import rename_attributes
from papessa_tools.linker.branches import prune_branches
from papessa_tools.linker.comprehensions import write_out_comprehensions
from papessa_tools.linker.constants import find_constants, fold_small, fold_used_once
from papessa_tools.linker.driver_merging import merged_drivers
from papessa_tools.linker.driver_names import rename_driver_names, rename_driver_parameters
from papessa_tools.linker.drivers import (
    fallbacks,
    is_driver,
    redirect,
    redirected_symbols,
    whole_imports,
)
from papessa_tools.linker.foreign_names import foreign_attributes
from papessa_tools.linker.inlining import inline_single_calls
from papessa_tools.linker.joining import GAME, Joined
from papessa_tools.linker.kept_names import (
    DRIVERS_OF_SCRIPTS,
    USED_BY_SCRIPTS,
    Outside,
    kept_signatures,
    refuse_changes,
)
from papessa_tools.linker.messages import drop_messages
from papessa_tools.linker.modules import Module, drop_annotations, is_engine, parse_module
from papessa_tools.linker.parameters import keywords_in, members_in, rename_parameters
from papessa_tools.linker.short_names import ShortNames
from papessa_tools.linker.side_effects import check_side_effects
from papessa_tools.linker.stages import RUNNER
from papessa_tools.linker.subset import check_subset
from papessa_tools.linker.symbols import Program
from papessa_tools.linker.trees import walk
from papessa_tools.linker.unused import drop_abstract_methods, drop_unused
from papessa_tools.linker.writing import Linked, write

__all__ = ["Linked", "Outside", "link", "link_board", "link_for"]

_Source = tuple[str, Path, str]  # a module's name, file and text


def link_board(
    board: Board, programs: Sequence[Path] = (), shares_engine: bool = False
) -> dict[str, Linked]:
    """`programs` are further files that will run unchanged on the linked code."""
    panels = import_module(f"papessa.looks.{board.look}.metrics").PANELS
    metrics = metrics_for(panels, board.width, board.height)
    files = [board.path, *programs]
    return link(board.modules(), files, metrics, board.generated_sources(), shares_engine)


def link(
    modules: Mapping[str, Path],
    programs: Sequence[Path],
    metrics: type | None,
    sources: Mapping[str, str] | None = None,
    shares_engine: bool = False,
) -> dict[str, Linked]:
    """What takes the place of `modules`, by name, on a panel with these metrics.

    The `programs`, such as a board file, run on the result as they are written. `sources` has text
    to use in place of a module's file.

    The game gets its own copy of the engine, which can be renamed and trimmed like the rest. That
    saves heap but takes flash, so it `shares_engine` on request, or if a program imports that too.
    """
    texts = {name: (sources or {}).get(name) or read_source(it) for name, it in modules.items()}
    read = tuple((name, path, texts[name]) for name, path in modules.items())
    return _link(
        read, tuple((path, parse_source(path)) for path in programs), metrics, shares_engine
    )


@lru_cache(maxsize=32)
def _link(
    sources: tuple[_Source, ...],
    programs: tuple[tuple[Path, ast.Module], ...],
    metrics: type | None,
    shares_engine: bool,
) -> dict[str, Linked]:
    outside = Outside()
    for path, tree in programs:
        refuse_changes(path, tree, [name for name, _, _ in sources if not is_driver(name)])
        outside.add(tree, run_time_imports(tree))
    is_one_size = not any(_may_resize_look(tree) for _, tree in programs)
    metrics = metrics if is_one_size else None
    if shares_engine or any(map(is_engine, outside.imports)):
        return link_for(outside, sources, metrics)
    engine = [source for source in sources if is_engine(source[0])]
    game = link_for(outside, sources, metrics, shares_engine=False)
    return game | link_for(Outside(), engine, None)


def _may_resize_look(board_file: ast.Module) -> bool:
    """Whether the file does more with a Look than hand the class over, and so may size it."""
    nodes = walk(board_file)
    aliases = [node for node in nodes if isinstance(node, ast.alias) and node.name == "Look"]
    looks = {"Look", *(alias.asname for alias in aliases)}
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    calls = [call for call in calls if ast.unparse(call.func).endswith("connect")]
    handed = {it for call in calls for it in (*call.args, *(each.value for each in call.keywords))}
    uses = [node for node in nodes if isinstance(node, ast.Name | ast.Attribute)]
    return any(ast.unparse(it).rpartition(".")[2] in looks and it not in handed for it in uses)


def link_for(
    outside: Outside, sources: Sequence[_Source], metrics: type | None, shares_engine: bool = True
) -> dict[str, Linked]:
    """Link for any outside code. Without `metrics`, the result suits every panel."""
    modules = [parse_module(*source, shares_engine) for source in sources]
    drivers = [module for module in modules if is_driver(module.name)]
    program = _checked_program(module for module in modules if module not in drivers)
    programs = copy.deepcopy(outside)  # the outside code, less the drivers
    for driver in drivers:
        outside.add(driver.tree, whole_imports(driver, program))
    offered = outside.offered(program)
    public = {symbol for names in offered.values() for symbol in names.values()}
    always_used = set(public)
    exported, seldom_loaded = set(always_used), fallbacks(drivers)
    for driver in drivers:
        symbols = set(redirected_symbols(driver, program))
        exported |= symbols
        always_used |= set() if driver in seldom_loaded else symbols

    foreign = foreign_attributes(program) | USED_BY_SCRIPTS
    drop_messages(program)
    constants = find_constants(program)
    if metrics and not outside.unreadable and outside.names.isdisjoint(panel_metrics.NAMES):
        panel_metrics.fold_metrics(program, metrics, constants)
    fold_small(program, constants)
    prune_branches(program)
    drop_abstract_methods(program)
    drop_unused(program, exported, outside)
    fold_used_once(program, constants, exported)
    write_out_comprehensions(program)
    if not outside.unreadable:
        inline_single_calls(program, exported | outside.names | foreign)

    short, source_names = ShortNames(program, outside, drivers, foreign), {}
    if not outside.unreadable:
        statements = [each.statement for each in program.definitions]
        keywords = {*outside.keywords, *keywords_in(statements + [it.tree for it in drivers])}
        shared = {*programs.names, *keywords, *members_in(statements)}
        signatures = kept_signatures(program, public)
        source_names = rename_attributes(program, outside.names | foreign, short)
        rename_parameters(statements, keywords, signatures, short)
        rename_driver_parameters(drivers, keywords, programs.imports, short)
        rename_driver_names(drivers, shared, short)
    joined = Joined(program, offered, exported, always_used, short, outside)
    written = _written(program, joined, offered, drivers, {*programs.imports, *DRIVERS_OF_SCRIPTS})
    return {name: replace(each, attributes=source_names) for name, each in written.items()}


def _checked_program(modules: Iterable[Module]) -> Program:
    by_name = {module.name: module for module in modules}
    for module in by_name.values():
        panel_metrics.check_annotations(module)
        drop_annotations(module.tree)
        check_subset(module)
    program = Program(by_name)
    check_side_effects(program)
    panel_metrics.check_uses(program)
    return program


def _written(
    program: Program,
    joined: Joined,
    offered: Mapping[str, Mapping[str, str]],
    drivers: Sequence[Module],
    public_drivers: Collection[str],
) -> dict[str, Linked]:
    bodies = {home: joined.finish(home) for home in joined.contents}
    for name, symbols in offered.items():  # a module that was joined becomes a list of its names
        lines = joined.import_lines(symbols.items(), name)
        bodies.setdefault(name, []).extend((None, it) for it in ast.parse("\n".join(lines)).body)
    if GAME in bodies:
        bodies.setdefault("papessa", [])[:0] = [(None, it) for it in ast.parse(RUNNER).body]
    for driver in drivers:
        redirect(driver, program, joined)
    bodies |= merged_drivers(drivers, public_drivers)
    packages = {it.name for it in (*program.modules.values(), *drivers) if it.is_package}
    # A folder with modules in it is a package even without an `__init__` file.
    parents = {name.rpartition(".")[0] for name in bodies}
    return {
        name: write(body, name in packages, name == GAME)
        for name, body in sorted(bodies.items())
        if body or name not in parents
    }
