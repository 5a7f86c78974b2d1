"""`--language FILE`, for every command that assembles the game."""

import argparse
import dataclasses
import os
import sys

from papessa_tools.arguments import user_path
from papessa_tools.assets.language_widths import notes_on_cuts
from papessa_tools.assets.languages import Language, load_language, offered_languages
from papessa_tools.boards import Board
from papessa_tools.errors import UserError


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        metavar="FILE",
        action="append",
        default=[],
        help="add your own translation, such as fr.txt; give it again for another",
    )


def add_removal_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--remove-language",
        metavar="CODE",
        action="append",
        default=[],
        help="remove a translation of your own, such as fr; otherwise it is kept",
    )


def with_languages(board: Board, arguments: argparse.Namespace) -> Board:
    """The board with the owner's translations, once they are checked and any gaps are told."""
    if "" in arguments.language:
        raise UserError("--language is empty. Name a translation's file, such as fr.txt.")
    for language in offered_languages():
        if language.code in arguments.language and not os.path.exists(language.code):
            raise UserError(
                f'The language "{language.code}" is built in, so leave out --language, and choose '
                "it at the first start or in Settings."
            )
    added = _load_all(arguments.language)
    for language in offered_languages(added):
        for note in language.notes:
            print(note, file=sys.stderr)
    for language in added:
        for note in notes_on_cuts(language):
            print(note, file=sys.stderr)
    return dataclasses.replace(board, languages=added)


def _load_all(names: list[str]) -> tuple[Language, ...]:
    """One file's faults do not hide the next one's."""
    languages, refusals = [], []
    for name in names:
        try:
            languages.append(load_language(user_path(name)))
        except UserError as refusal:
            refusals.append(str(refusal))
    if refusals:
        raise UserError("\n".join(refusals))
    return tuple(languages)
