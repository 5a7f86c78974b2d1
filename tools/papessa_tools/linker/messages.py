"""Leaves out what only a programmer would read: the reasons for which a check refuses a value.

The engine and the readers of saves explain each ValueError that they raise. The game catches those
errors and tells the player in its own words, so on a board the explanations only take heap. An
engine that an owner's program can import keeps them. So does any other part of the game.
"""

import ast

from papessa_tools.linker.modules import Module, is_engine
from papessa_tools.linker.symbols import Program
from papessa_tools.linker.trees import walk

_READERS_OF_SAVES = ("papessa.saves.", "papessa.table.game_file")
# The first argument of each of these names the value that it checks, and is used only in messages.
_CHECKS = {f"popejoan.checks:{name}" for name in ("require", "require_whole", "count_of")}
_CHECKING_METHOD = "byte"  # of popejoan.checks.Reader


def drop_messages(program: Program) -> None:
    if any(module.in_engine for module in program.modules.values()):
        return
    for definition in program.definitions:
        if _is_engine_or_reader_of_saves(definition.module):
            for node in walk(definition.statement):
                _drop_message(node)


def _is_engine_or_reader_of_saves(module: Module) -> bool:
    return is_engine(module.name) or module.name.startswith(_READERS_OF_SAVES)


def _drop_message(node: ast.AST) -> None:
    match node:
        case ast.Raise(ast.Call(ast.Name("ValueError") as kind)):
            node.exc = kind
        case ast.Call(ast.Name(function), [_, *_]) if function in _CHECKS:
            node.args[0] = ast.Constant(None)
        case ast.Call(ast.Attribute(attr=method), [_, *_]) if method == _CHECKING_METHOD:
            node.args[0] = ast.Constant(None)
