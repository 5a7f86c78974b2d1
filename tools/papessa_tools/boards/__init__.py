"""The boards, as their wiring files describe them. The files are read, never run."""

import ast
import os
from dataclasses import dataclass, field
from pathlib import Path

from papessa_tools.assets.languages import Language
from papessa_tools.boards.code import check_code
from papessa_tools.boards.constants import Constants
from papessa_tools.boards.pins import bus_ids, pin_problem
from papessa_tools.device_sources import (
    SourceError,
    imported_names,
    package_folder,
    parse_source,
    run_time_imports,
)
from papessa_tools.errors import UserError

_PLATFORMS = ("rp2", "esp32", "circuitpython")
_PANELS = ("ssd1306", "sh1106", "st7789", "displayio")
_KEYS = ("prev", "next", "ok", "back", "up", "down")
_LOOKS = {"papessa.looks.mono": "mono", "papessa.looks.colour": "colour"}
_WIDTHS = range(128, 481)
_HEIGHTS = range(64, 481)


@dataclass(frozen=True)
class Board:
    """The constants of one wiring file, its look ("mono" or "colour") and its place."""

    name: str
    description: str
    platform: str
    panel: str
    width: int
    height: int
    keys: dict[str, int | tuple[int, ...]] = field(hash=False)
    labels: dict[str, str] = field(hash=False)
    pins: dict[str, int] = field(hash=False)  # without those that the file sets to None
    bus: int | None  # None where the firmware sets the panel up
    look: str
    path: Path
    languages: tuple[Language, ...] = ()  # the owner's translations, from --language


def _size(constants: Constants, name: str, allowed: range) -> int:
    value = constants.get(name, int)
    if value not in allowed:
        problem = f"{name} is {value}. The screens need {allowed[0]} to {allowed[-1]} pixels."
        raise constants.error(name, problem)
    return value


def _as_tuple(pins: int | tuple[int, ...]) -> tuple[int, ...]:
    return pins if isinstance(pins, tuple) else (pins,)


def _keys(constants: Constants) -> dict[str, int | tuple[int, ...]]:
    keys = constants.get("KEYS", dict)
    for key, pins in keys.items():
        if key not in _KEYS:
            raise constants.error("KEYS", f"{key!r} is not a key. Use {', '.join(_KEYS)}.", key)
        if pins == () or any(type(pin) is not int for pin in _as_tuple(pins)):
            problem = f"{key} is {pins!r}. Give a pin number, or a tuple of them."
            raise constants.error("KEYS", problem, key)
    for key in ("next", "ok"):
        if key not in keys:
            raise constants.error("KEYS", f"KEYS has no {key!r}. Every board needs next and ok.")
    return keys


def _labels(constants: Constants) -> dict[str, str]:
    labels = constants.get("LABELS", dict, {})
    for key, label in labels.items():
        if key not in _keys(constants):
            raise constants.error("LABELS", f"{key!r} is not in KEYS. Add it or drop it.", key)
        if not isinstance(label, str):
            raise constants.error("LABELS", f"{key} is {label!r}. Put the label in quotes.", key)
    return labels


def _pins(constants: Constants, panel: str) -> dict[str, int]:
    written = constants.get("PINS", dict, {} if panel == "displayio" else None)
    pins = {role: pin for role, pin in written.items() if pin is not None}
    for role, pin in pins.items():
        if type(pin) is not int:
            raise constants.error("PINS", f"{role} is {pin!r}. Give its GPIO number.", role)
    needed = {"displayio": (), "st7789": ("sck", "mosi", "dc")}.get(panel, ("sda", "scl"))
    for role in needed:
        if role not in pins:
            raise constants.error("PINS", f"PINS has no {role!r}. Add it: the {panel} needs it.")
    return pins


def _bus(constants: Constants, platform: str, panel: str) -> int | None:
    if panel == "displayio":
        return None
    bus = constants.get("BUS", int)
    first, second = bus_ids(platform, i2c=panel != "st7789")
    if bus not in (first, second) and constants.get("CHECK_PINS", bool, True):
        raise constants.error("BUS", f"BUS is {bus}. On {platform}, use {first} or {second}.")
    return bus


def _look(path: Path, tree: ast.Module) -> str:
    look = None
    line = 1
    for statement in run_time_imports(tree):
        line = statement.lineno
        for name in imported_names(statement, "papessa"):
            if name in _LOOKS:
                if look not in (None, _LOOKS[name]):
                    raise SourceError(path, line, "this is a second look. Import only one.")
                look = _LOOKS[name]
    if look is None:
        problem = f"no look is imported. Import Look from {' or '.join(_LOOKS)}."
        raise SourceError(path, line, problem)
    return look


def _check_wiring(board: Board, constants: Constants) -> None:
    if (board.platform == "circuitpython") != (board.panel == "displayio"):
        problem = 'PANEL "displayio" and PLATFORM "circuitpython" go together. Change one.'
        raise constants.error("PANEL", problem)
    uses = [("KEYS", key, pin) for key, pins in board.keys.items() for pin in _as_tuple(pins)]
    if board.platform != "circuitpython":  # there, KEYS holds key numbers and not pins
        uses += [("PINS", role, pin) for role, pin in board.pins.items()]
    known_chip = constants.get("CHECK_PINS", bool, True)
    taken: dict[int, str] = {}
    for name, role, pin in uses:
        if pin in taken:
            problem = f"pin {pin} is both {taken[pin]} and {role}. Give each its own."
            raise constants.error(name, problem, role)
        taken[pin] = role
        if known_chip and (reason := pin_problem(board.platform, role, pin, board.bus)):
            raise constants.error(name, reason, role)


def _read(path: Path, *, own: bool) -> Board:
    tree = parse_source(path)
    constants = Constants(path, tree)
    name = constants.get("NAME", str)
    if not name or not name.isprintable():
        raise constants.error("NAME", f"NAME is {name!r}. Give the board a short, plain name.")
    platform = constants.choice("PLATFORM", _PLATFORMS)
    panel = constants.choice("PANEL", _PANELS)
    if own:  # the tests check the supplied files, so that listing them stays quick
        check_code(path, tree, platform)
    board = Board(
        name=name,
        description=constants.get("DESCRIPTION", str),
        platform=platform,
        panel=panel,
        width=_size(constants, "WIDTH", _WIDTHS),
        height=_size(constants, "HEIGHT", _HEIGHTS),
        keys=_keys(constants),
        labels=_labels(constants),
        pins=_pins(constants, panel),
        bus=_bus(constants, platform, panel),
        look=_look(path, tree),
        path=path,
    )
    _check_wiring(board, constants)
    return board


def all_boards() -> list[Board]:
    """The boards that come with Papessa, in order of name."""
    paths = package_folder("papessa_boards").glob("[!_.]*.py")
    return sorted((_read(path, own=False) for path in paths), key=lambda board: board.name)


def find_board(name_or_path: str | os.PathLike[str]) -> Board:
    """A supplied board by its name, or an owner's by the path of its wiring file."""
    text = os.fspath(name_or_path)
    boards = all_boards()
    for board in boards:
        if text.strip().lower().replace("_", "-") in (
            board.name,
            board.path.stem.replace("_", "-"),
        ):
            return board
    path = Path(os.path.expanduser(text))  # `--board=~/mine.py` gets past the shell
    if path.is_file():
        return _read(path, own=True)
    if path.suffix.lower() == ".py" or len(path.parts) > 1:
        raise UserError(f"There is no board file {text}. Check the path.")
    names = ", ".join(board.name for board in boards)
    raise UserError(f"No board is called {text!r}. Use one of {names}, or your own file's path.")


def board_list() -> str:
    """One line for each board: its name, then what it is."""
    boards = all_boards()
    width = max(len(board.name) for board in boards)
    return "\n".join(f"{board.name:{width}}  {board.description}" for board in boards)


def required_board(name_or_path: str | None) -> Board:
    """The board of a command that cannot guess one."""
    if not name_or_path:
        raise UserError(f"Say which board with --board NAME, or --board FILE.py:\n{board_list()}")
    return find_board(name_or_path)
