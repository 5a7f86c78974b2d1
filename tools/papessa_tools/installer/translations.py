"""Keeps an owner's translations from one install to the next.

Each translation's source is stored beside the game, and every install packs it again for the keys
of its own release. It goes only when the owner asks.
"""

import os
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

from papessa_tools.assets.languages import Language, load_language
from papessa_tools.boards import Board
from papessa_tools.errors import UserError
from papessa_tools.installer import released_packs
from papessa_tools.installer.manifest import ASSETS, TRANSLATIONS, digest, is_translation
from papessa_tools.user_text import read_text


def paths_to_read(digests: Mapping[str, str]) -> list[str]:
    """Of the files with these digests, those that may hold a translation."""
    return [*filter(is_translation, digests), *released_packs.paths_to_read(digests)]


def files_in_folder(folder: Path) -> dict[str, bytes]:
    """The files of a drive or a build that may hold a translation."""
    paths = (path for name in (TRANSLATIONS, ASSETS) for path in folder.glob(f"{name}/*"))
    files = {
        f"{path.parent.name}/{path.name}": path.read_bytes() for path in paths if path.is_file()
    }
    wanted = paths_to_read({path: digest(data) for path, data in files.items()})
    return {path: files[path] for path in wanted}


def keep_translations(
    board: Board, held: Mapping[str, bytes], place: str, unwanted: Sequence[str]
) -> tuple[Board, dict[str, bytes]]:
    """The board with the translations that `place` already holds, and the sources to store there.

    `held` has the files that `paths_to_read` names. `unwanted` has the codes of those to remove.
    """
    # A code has no case, and neither has a file's name on a CircuitPython drive.
    stored = {
        code.lower(): (_path(code), source)
        for code, source in released_packs.recovered_translations(held).items()
    }
    stored |= {_code(path).lower(): (path, held[path]) for path in held if is_translation(path)}
    given = {language.code.lower(): language for language in board.languages}
    for word in unwanted:
        code = word.strip().lower().removesuffix(".txt")
        if code in given:
            raise UserError(f"--language adds {code} and --remove-language removes it. Drop one.")
        if stored.pop(code, None):
            print(f"Removing your translation {code}.")
        else:  # not an error, so that an install that broke off can be run again as it was
            others = ", ".join(sorted(stored)) or "none"
            message = f"{place} has no translation {word!r} to remove. It has: {others}."
            print(f"papessa: {message}", file=sys.stderr)
    languages = dict(given)
    for code in sorted(stored.keys() - given.keys()):
        languages[code] = _load(*stored[code], place)
        print(f"Keeping your translation {code}. `--remove-language {code}` would remove it.")
        for note in languages[code].notes:
            print(note, file=sys.stderr)
    for code, language in given.items():
        path = stored[code][0] if code in stored else _path(language.code)
        stored[code] = path, read_text(language.path).encode()
    # By code, so that the menu's order does not depend on which translations were given this time.
    ordered = tuple(languages[code] for code in sorted(languages))
    return replace(board, languages=ordered), dict(stored.values())


def _path(code: str) -> str:
    return f"{TRANSLATIONS}/{quote(code, safe='')}.txt"


def _code(path: str) -> str:
    return unquote(Path(path).stem)


def _load(path: str, source: bytes, place: str) -> Language:
    """Check a stored translation as if it had been given. Its messages name the stored file."""
    with tempfile.TemporaryDirectory(prefix="papessa-") as folder:
        copy = Path(folder, Path(path).name)  # the name gives the code, and so the plural rule
        copy.write_bytes(source)
        try:
            language = load_language(copy)
        except UserError as refusal:
            raise UserError(
                f"{str(refusal).replace(os.fspath(copy), path)}\nThat file is on {place}, and "
                "nothing was written. Give a corrected one with --language, or remove it with "
                f"--remove-language {_code(path)}."
            ) from None
    notes = tuple(note.replace(os.fspath(copy), path) for note in language.notes)
    return replace(language, path=Path(path), code=_code(path), notes=notes)
