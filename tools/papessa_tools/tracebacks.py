"""Rewrites the frames of a traceback, by linking the board's code again."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from papessa_tools.boards import Board
from papessa_tools.deal_records.values import harmless
from papessa_tools.device_sources import PACKAGES, package_folder
from papessa_tools.freezing import link_for_uf2, source_path
from papessa_tools.linker import Linked, link_board
from papessa_tools.linker.attributes import ANY_CLASS
from papessa_tools.linker.labels import Build, frozen_shift, left_out_by, without_modes
from papessa_tools.linker.line_tables import namesakes
from papessa_tools.linker.stages import STAGE
from papessa_tools.linker.writing import Place

# A word processor or a chat program may have curled the quotes, or wrapped the line.
_FRAME = re.compile(
    r"""File\s+["“”]([^"“”\s]{1,100})["“”],\s+line\s+(\d{1,9}),\s+in\s+(<\w+>|\w+)"""
)
_NO_ATTRIBUTE = re.compile(r"['‘](\w+)['’]\s+(?:object\s+)?has\s+no\s+attribute\s+['‘](\w+)")
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_BOARD_FILE = ("wiring", "papessa/wiring.py")
_LAUNCHERS = ("main.py", "code.py", "<stdin>")
_MOST_BUILDS = 4  # sets of modes in one log; each takes seconds to link

_AS_PRINTED = 'File "{}", line {}, in {}'
_NO_LINE = "line {0.line} or below"
_FOREIGN = "  (from another build)"


class Decoder:
    def __init__(self, board: Board) -> None:
        self._board = board
        # For each set of modes: label -> the module, and whether it has its line numbers.
        self._installs: dict[int, dict[str, tuple[Linked, bool]]] = {}
        self._frozen_is_ours = True
        self._attributes: Mapping[tuple[str, str], str] = {}  # of the build that is being read
        self.decoded = 0  # the number of frames
        self.foreign = 0  # the number that come from some other build
        self.lacks_lines = False

    def decode(self, text: str) -> str:
        """The same text with each frame rewritten. Control characters are shown as escapes."""
        text = _TERMINAL_CODES.sub("", text).replace("\u00a0", " ")
        tracebacks = re.split(r"(?=Traceback \(most recent call last\))", text)
        # A frozen frame has no label, and may fit by chance. So all of a traceback's frames must
        # fit, and once the log is known to have another build in it, one frame is not enough.
        fits = [list(self._frozen_fits(each)) for each in tracebacks]
        fewest = 1 if all(map(all, fits)) else 2
        trusted = [all(each) and len(each) >= fewest for each in fits]
        text = "".join(map(self._traceback, tracebacks, trusted))
        return "\n".join(harmless(line.expandtabs()) for line in text.split("\n"))

    def _frozen_fits(self, traceback: str) -> Iterator[bool]:
        for frame in _FRAME.finditer(traceback):
            if _is_frozen(frame[1]):
                yield self._frozen_place(*frame.groups()) is not None

    def _traceback(self, text: str, frozen_is_ours: bool) -> str:
        self._frozen_is_ours = frozen_is_ours
        self._attributes = {}
        return _NO_ATTRIBUTE.sub(self._attribute, _FRAME.sub(self._frame, text))

    def _attribute(self, message: re.Match[str]) -> str:
        owner, name = message.groups()
        in_source = self._attributes.get((owner, name)) or self._attributes.get((ANY_CLASS, name))
        return message[0].removesuffix(name) + (in_source or name)

    def _frame(self, frame: re.Match[str]) -> str:
        file, line, name = frame.groups()
        if file in _BOARD_FILE:
            self.decoded += 1
            return f'File "{self._board.path}", line {line}, in {name}'
        if _is_frozen(file):
            place = self._frozen_place(file, line, name) if self._frozen_is_ours else None
            if place:
                self._attributes = self._uf2[file].attributes
            return self._written(frame, place, True)
        if (left_out := left_out_by(file)) is not None:
            linked, has_lines = self._install(left_out).get(file, (None, False))
            if linked:
                self._attributes = linked.attributes
            if linked and (has_lines or name.startswith("<")):
                return self._written(frame, _place_of_line(linked, int(line), name), has_lines)
            place = _place_of_rank(linked, int(line), name) if linked else None
            return self._written(frame, place, False)
        if line == "1" and file not in _LAUNCHERS:  # as a release without labels printed it
            return self._written(frame, None, False)
        return _AS_PRINTED.format(file, line, name)

    def _written(self, frame: re.Match[str], place: Place | None, is_exact: bool) -> str:
        if not place:
            self.foreign += 1
            return _AS_PRINTED.format(*frame.groups()) + _FOREIGN
        self.decoded += 1
        self.lacks_lines |= not is_exact
        line = f"line {place.line}" if is_exact else _NO_LINE.format(place)
        frames = [f'File "{_shown(place.path)}", {line}, in {place.function}']
        while place := place.caller:  # the board has no frames for calls that were inlined
            frames.insert(
                0, f'File "{_shown(place.path)}", line {place.line}, in {place.function}'
            )
        return "\n  ".join(frames)

    def _install(self, left_out: int) -> dict[str, tuple[Linked, bool]]:
        if left_out not in self._installs and len(self._installs) < _MOST_BUILDS:
            modules = link_board(without_modes(self._board, left_out))
            self._installs[left_out] = {
                Build(left_out, has_lines).label(module, linked): (linked, has_lines)
                for module, linked in modules.items()
                for has_lines in (False, True)
            }
        return self._installs.get(left_out, {})

    @cached_property
    def _uf2(self) -> dict[str, Linked]:
        modules = link_for_uf2(self._board)
        return {source_path(name, linked.is_package): linked for name, linked in modules.items()}

    def _frozen_place(self, file: str, line: str, name: str) -> Place | None:
        linked = self._uf2.get(file)
        return _place_of_line(linked, int(line) - frozen_shift(linked), name) if linked else None


def _is_frozen(file: str) -> bool:
    """Whether it is the path of a module that the linker wrote for a UF2."""
    is_ours = file.partition("/")[0] in PACKAGES and file.endswith(".py")
    return is_ours and file not in _BOARD_FILE and "/frozen_" not in file


def _place_of_line(linked: Linked, line: int, name: str) -> Place | None:
    """None unless that line is in a function of that name."""
    name = "<module>" if name == STAGE else name
    place = linked.places.get(line)
    if name == "<module>" and not place and 0 < line <= linked.source.count("\n"):
        return _module_itself(linked)
    if not place or name == "<module>":
        return place
    if name.startswith("<"):  # a lambda or a comprehension
        return place._replace(function=f"{place.function}.{name}".removeprefix("<module>."))
    in_def = any(line in function.lines for function in namesakes(linked.functions, name))
    return place if in_def or place.function == name else None


def _place_of_rank(linked: Linked, rank: int, name: str) -> Place | None:
    functions = namesakes(linked.functions, name)
    if not functions:  # the body of a class, which keeps its first line
        return _place_of_line(linked, rank, name)
    return functions[rank - 1].origin if 0 < rank <= len(functions) else None


def _module_itself(linked: Linked) -> Place:
    """For an import that the linker wrote: the top of the first file that the module took in."""
    first = next(iter(linked.places.values()), None)
    return Place(first.path if first else Path("papessa"), 1, "<module>")


def _shown(path: Path) -> str:
    """The path from the package's parent folder, which is the same on every computer."""
    return next(_relative_paths(path), path).as_posix()


def _relative_paths(path: Path) -> Iterator[Path]:
    for package in PACKAGES:
        if path.is_relative_to(package_folder(package)):
            yield path.relative_to(package_folder(package).parent)
