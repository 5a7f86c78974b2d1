"""Reads a board file, tries it on stand-in hardware, and refuses one that could not start."""

import ast
from collections.abc import Collection
from pathlib import Path

from papessa_tools.assets.characters import DRAWN, LOOKALIKES
from papessa_tools.boards.battery import check_battery
from papessa_tools.boards.board import Board
from papessa_tools.boards.constants import Constants, shown
from papessa_tools.boards.names import check_names
from papessa_tools.boards.panels import has_layers, read_look, read_panel, stated_panel
from papessa_tools.boards.parts import CONNECTORS, check_parts, warn_of_own_pins, warn_of_own_size
from papessa_tools.boards.touch import read_touch
from papessa_tools.boards.trial import Call, Trial
from papessa_tools.boards.wiring import read_wiring, refuse_parallel_panel
from papessa_tools.device_sources import SourceError, parse_source

_PLATFORMS = ("rp2", "esp32", "circuitpython")
# These do nothing on a board until assemble() passes them on: how it does, and what takes each.
_SETTINGS = {
    "LABELS": ("labels=LABELS", "connect"),
    "ROTATION": ("rotation=ROTATION", "ST7789 ST7735 ILI9341 ILI9342"),
    "OFFSET": ("offset=OFFSET", "ST7735"),
    "TUNING": ("tuning=TUNING", "ST7789"),
    "ACTIVE_HIGH": ("active_high=ACTIVE_HIGH", "PinButtons"),
    "BATTERY": ("battery=Battery(BATTERY)", "connect"),
    "STICK": ("Stick(STICK, PinButtons(KEYS))", "connect"),
    "TOUCH": ("touch=XPT2046(panel, TOUCH)", "connect"),
    "CALIBRATION": ("calibration=CALIBRATION", "XPT2046"),
}


def _read_labels(
    constants: Constants, trial: Trial, connection: Call | None, keys: Collection[str]
) -> dict[str, str]:
    labels = constants.get("LABELS", dict, {})
    given = connection.known("labels") if connection else None
    if given and isinstance(given.value, dict) and given.value:
        stated = labels if "LABELS" in constants else given.of_kind(dict)
        labels = trial.as_built(connection, "labels", stated)
    for key, label in labels.value.items():
        if key not in keys:
            raise labels.error(f"{shown(key)} is not in KEYS. Add it or drop it.", key)
        if not isinstance(label, str):
            raise labels.error(f"{key} is {shown(label)}. Put the label in quotes.", key)
        for char in label:
            if char not in DRAWN and char not in LOOKALIKES:
                raise labels.error(
                    f"the label of {key} has {char!r}, which the fonts lack. Use letters, "
                    "digits, an arrow, a tick, a cross or a star.",
                    key,
                )
    return labels.value


def _warn_of_unused(constants: Constants) -> None:
    names = [node for node in constants.nodes if isinstance(node, ast.Name)]
    used = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    for node in names:
        if node.id in _SETTINGS and node.id not in used:
            argument, takers = _SETTINGS[node.id]
            taker = next((name for name in takers.split() if name in used), None)
            advice = f"Pass {argument} to {taker}()." if taker else "No driver here takes it."
            problem = f"nothing uses {node.id}. {advice}"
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
    refuse_parallel_panel(constants, platform.value)
    stated_panel(constants, platform.value)  # says more than the import of a missing driver
    trial = Trial(constants, platform.value)
    if own:  # the tests check the supplied files, so that listing them stays quick
        check_names(constants, platform.value)
    panel = read_panel(constants, trial, platform.value)
    connection = trial.only_call_to(CONNECTORS)
    wiring = read_wiring(constants, trial, connection, panel, platform.value)
    touch = read_touch(constants, trial, wiring, panel, platform.value)
    check_battery(constants, trial, wiring, touch)
    look = read_look(constants, panel)
    if trial.refusal:  # the checks above say more of the same fault than a driver does
        raise trial.refusal
    if connection and connection.certain:
        check_parts(constants, connection)
        warn_of_own_size(constants, connection, panel.size)
    labels = _read_labels(constants, trial, connection, wiring.keys)
    warn_of_own_pins(constants, trial, wiring, platform.value)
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
        has_layers=has_layers(constants),
        glass=panel.glass,
        touch=touch,
        warnings=tuple(map(str, constants.warnings)),
    )


def read_board(path: Path, *, own: bool) -> Board:
    """`own` is for an owner's file, whose imports and names are checked too."""
    tree = parse_source(path)
    try:
        return _read(path, tree, own)
    except RecursionError:
        line = max(tree.body, key=lambda node: len([*ast.walk(node)])).lineno
        raise SourceError(path, line, "the code is nested too deeply. Simplify it.") from None
