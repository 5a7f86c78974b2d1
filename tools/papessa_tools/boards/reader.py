"""Reads a board file without running it, and refuses one that could not start."""

import ast
from collections.abc import Collection
from pathlib import Path

from papessa_tools.assets.characters import DRAWN, LOOKALIKES
from papessa_tools.boards.battery import BATTERY, check_battery
from papessa_tools.boards.board import Board
from papessa_tools.boards.calls import Call, Calls, as_built
from papessa_tools.boards.code import check_code
from papessa_tools.boards.constants import Constants, shown
from papessa_tools.boards.panels import DRIVERS, LOOKS, read_look, read_panel, stated_panel
from papessa_tools.boards.wiring import BUTTONS, PIEZO, read_wiring
from papessa_tools.device_sources import SourceError, parse_source

_PLATFORMS = ("rp2", "esp32", "circuitpython")
_CONNECT = "papessa.drivers.micro.connect"
# What each of connect()'s arguments is, and which things of ours will do for it.
_PARTS = {
    "panel": ("a panel, such as SSD1306(BUS, PINS)", [f"{name}()" for name in DRIVERS]),
    "look_class": ("Look", [f"{module}.Look" for module in LOOKS]),
    "buttons": ("PinButtons(KEYS)", [f"{BUTTONS}()"]),
    "speaker": ("Piezo(pin) or None; name what follows, as in labels=LABELS", [f"{PIEZO}()"]),
    "labels": ("LABELS or None; name what follows, as in battery=Battery(BATTERY)", []),
    "battery": ("Battery(BATTERY) or None", [f"{BATTERY}()"]),
}
_OPTIONAL = ("speaker", "battery")
# These do nothing on a board until assemble() passes them on.
_SETTINGS = ("LABELS", "ROTATION", "OFFSET", "ACTIVE_HIGH", "BATTERY")


def _check_parts(path: Path, calls: Calls, call: Call) -> None:
    ours = {name.removesuffix("()") for _, names in _PARTS.values() for name in names}
    for parameter, (wanted, fitting) in _PARTS.items():
        origin, literal = calls.origin(call, parameter), calls.value(call, parameter)
        misplaced = origin and origin.removesuffix("()") in ours and origin not in fitting
        unmade = (
            literal and parameter != "labels" and (literal.value or parameter not in _OPTIONAL)
        )
        if misplaced or unmade:
            raise SourceError(path, call.line, f"connect()'s {parameter} must be {wanted}.")


def _read_labels(
    constants: Constants, calls: Calls, connection: Call | None, keys: Collection[str]
) -> dict[str, str]:
    labels = constants.get("LABELS", dict, {})
    given = calls.value(connection, "labels") if connection else None
    if given and given.value:
        stated = labels if "LABELS" in constants else given.of_kind(dict)
        labels = as_built(constants, calls, connection, "labels", stated)
    for key, label in labels.value.items():
        if key not in keys:
            raise labels.error(f"{shown(key)} is not in KEYS. Add it or drop it.", key)
        if not isinstance(label, str):
            raise labels.error(f"{key} is {shown(label)}. Put the label in quotes.", key)
        for char in label:
            if char not in DRAWN and char not in LOOKALIKES:
                raise labels.error(
                    f"the label of {key} has {char!r}, which the fonts lack. Use Latin letters, "
                    "digits, an arrow, a tick, a cross or a star.",
                    key,
                )
    return labels.value


def _warn_of_unused(constants: Constants) -> None:
    names = [node for node in ast.walk(constants.tree) if isinstance(node, ast.Name)]
    used = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    for node in names:
        if node.id in _SETTINGS and node.id not in used:
            value = "Battery(BATTERY)" if node.id == "BATTERY" else node.id
            problem = f"nothing uses {node.id}. Pass {node.id.lower()}={value} in assemble()."
            constants.warnings.append(SourceError(constants.path, node.lineno, problem))


def _read(path: Path, tree: ast.Module, own: bool) -> Board:
    constants = Constants(path, tree)
    name = constants.get("NAME", str)
    if not name.value or not name.value.isprintable():
        raise name.error(f"NAME is {shown(name.value)}. Give the board a short, plain name.")
    platform = constants.get("PLATFORM", str)
    if platform.value not in _PLATFORMS:
        problem = f"PLATFORM is {shown(platform.value)}. Use one of {', '.join(_PLATFORMS)}."
        raise platform.error(problem)
    description = constants.get("DESCRIPTION", str)
    stated_panel(constants, platform.value)  # says more than the import of a missing driver
    if own:  # the tests check the supplied files, so that listing them stays quick
        check_code(path, tree, platform.value)
    calls = Calls(constants)
    panel = read_panel(constants, calls, platform.value)
    wiring = read_wiring(constants, calls, panel, platform.value)
    check_battery(constants, calls, wiring)
    look = read_look(constants, panel)
    connections = [call for call in calls.to([_CONNECT]) if call.certain]
    for call in connections:
        _check_parts(path, calls, call)
    labels = _read_labels(constants, calls, connections[0] if connections else None, wiring.keys)
    _warn_of_unused(constants)
    return Board(
        name=name.value,
        description=description.value,
        platform=platform.value,
        panel=panel.name,
        width=panel.size[0],
        height=panel.size[1],
        keys=wiring.keys,
        labels=labels,
        pins=wiring.pins,
        bus=wiring.bus,
        look=look,
        path=path,
        on_i2c=panel.on_i2c,
        glass=panel.glass,
        warnings=tuple(map(str, constants.warnings)),
    )


def read_board(path: Path, *, own: bool) -> Board:
    """`own` is for an owner's file, whose code is checked too."""
    tree = parse_source(path)
    try:
        return _read(path, tree, own)
    except RecursionError:
        line = max(tree.body, key=lambda node: len([*ast.walk(node)])).lineno
        raise SourceError(path, line, "the code is nested too deeply. Simplify it.") from None
