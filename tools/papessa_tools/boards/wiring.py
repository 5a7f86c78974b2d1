"""A board file's keys, pins and bus: whether the chip and the drivers can use them."""

import ast
import re
from dataclasses import dataclass
from typing import Any

from papessa_tools.boards.board import OLEDS
from papessa_tools.boards.constants import Constants, Written, shown, suggestion
from papessa_tools.boards.keys import read_keys
from papessa_tools.boards.panels import Panel
from papessa_tools.boards.pins import bus_ids, pin_caution, pin_problem
from papessa_tools.boards.trial import Call, Trial

PIEZO = "papessa.drivers.piezo.Piezo"
# What modules print beside each pin, and what other libraries call it.
_OTHER_NAMES = {
    "sck": "scl clk sclk clock d0",
    "mosi": "sda sdi din data tx d1",
    "sda": "data",
    "scl": "sck clk clock",
    "dc": "rs a0 d/c",
    "cs": "ss ce csn",
    "reset": "rst res",
    "backlight": "bl blk led lite",
    "piezo": "buzzer speaker",
}
_DATA_LINE = re.compile(r"(lcd_|tft_)?(d|db|data)_?\d+")
_MOST_DATA_LINES = 5  # an SD card has four, and a parallel panel at least eight


@dataclass(frozen=True)
class Wiring:
    keys: dict[str, int | tuple[int, ...]]
    pins: dict[str, int]
    bus: int | None


def _roles(panel: Panel) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The pins that the panel's driver needs, and those that it uses if they are there."""
    if panel.name == "displayio":
        return (), ()
    if panel.on_i2c:
        return ("sda", "scl"), ("reset",)
    optional = ("cs", "reset") if panel.name in OLEDS else ("cs", "reset", "backlight")
    return ("sck", "mosi", "dc"), optional


def _means(name: str, role: str) -> bool:
    return name.lower() in (role, *_OTHER_NAMES[role].split())


def _other_bus(panel: Panel, pins: dict[str, int]) -> str | None:
    """Advice for an OLED whose pins belong to the bus that its driver is not for."""
    if panel.on_i2c and "dc" in pins:
        return "An OLED with a DC pin is on SPI: import its driver from papessa.drivers.oled_spi."
    if panel.name in OLEDS and not panel.on_i2c and "sda" in pins and "dc" not in pins:
        return "An OLED with no DC pin is on I2C: import its driver from papessa.drivers.oled."
    return None


def _is_parallel(pins: dict[str, Any]) -> bool:
    """An SPI module too may have pins marked D0, D1 or WR, so no single name shows it."""
    names = {str(name).lower() for name in pins}
    lines = sum(bool(_DATA_LINE.fullmatch(name)) for name in names)
    listed = (len(each) for each in pins.values() if isinstance(each, tuple | list))
    has_strobes = {"wr", "rd"} <= names and "sck" not in names
    return has_strobes or max([lines, *listed]) > _MOST_DATA_LINES


def refuse_parallel_panel(constants: Constants, platform: str) -> None:
    """This comes before the other checks, whose advice could never make such a panel work."""
    if platform != "circuitpython" and _is_parallel((pins := constants.get("PINS", dict)).value):
        raise pins.error(
            "these are the pins of a parallel panel, and the MicroPython drivers are only for "
            "SPI and I2C. For a T-Display-S3, put CircuitPython on it and use --board "
            "t-display-s3. Another board needs CircuitPython with PSRAM and a built-in display."
        )


def _read_pins(written: Written[dict[str, Any]], panel: Panel) -> dict[str, int]:
    pins = {role: pin for role, pin in written.value.items() if pin is not None}
    for role, pin in pins.items():
        if type(pin) is not int:
            raise written.error(f"{role} is {shown(pin)}. Give its GPIO number.", role)
    for role in _roles(panel)[0]:
        if role not in pins:
            meant = next((name for name in pins if _means(name, role)), None)
            advice = f"Rename {meant!r}." if meant else f"Add it: the {panel.name} needs it."
            advice = _other_bus(panel, pins) or advice
            raise written.error(f"{written.name} has no {role!r}. {advice}", meant)
    return pins


def _warn_of_unread(
    constants: Constants, written: Written[Any], pins: dict[str, int], panel: Panel
) -> None:
    """A name that the file spells anywhere else is taken to be read by its own code."""
    listed = set(ast.walk(written.node))
    elsewhere = (node for node in constants.nodes if node not in listed)
    spelt = {node.value for node in elsewhere if isinstance(node, ast.Constant)}
    needed, optional = _roles(panel)
    free = [role for role in (*optional, "piezo") if role not in pins]
    for name in pins:
        if name in (*needed, *optional) or name in spelt:
            continue
        if name == "piezo":
            advice = 'For sound, pass Piezo(PINS["piezo"]) to connect().'
        else:
            meant = next((role for role in free if _means(name, role)), name)
            reads = f"The {panel.name} driver reads {', '.join(needed + optional)}."
            advice = _other_bus(panel, pins) or suggestion(meant, free, reads)
        constants.warnings.append(written.error(f"nothing reads the pin {name!r}. {advice}", name))


def _read_bus(constants: Constants, trial: Trial, panel: Panel, platform: str) -> int:
    bus: Written[int] = trial.as_built(panel.call, "bus", constants.get("BUS", int))
    first, second = bus_ids(platform, panel.on_i2c)
    if bus.value not in (first, second) and constants.get("CHECK_PINS", bool, True).value:
        raise bus.error(f"{bus.name} is {bus.value}. On {platform}, use {first} or {second}.")
    return bus.value


def _check_on_chip(
    constants: Constants, platform: str, bus: int | None, where: Written[Any], role: str, pin: int
) -> None:
    if constants.get("CHECK_PINS", bool, True).value:
        # No panel driver reads MISO, so in PINS it may be any pin.
        if problem := pin_problem(platform, role, pin, None if role == "miso" else bus):
            raise where.error(problem, role)
        if caution := pin_caution(platform, role, pin):
            constants.warnings.append(where.error(caution, role))


def read_wiring(
    constants: Constants, trial: Trial, connection: Call | None, panel: Panel, platform: str
) -> Wiring:
    keys = read_keys(constants, trial, connection, platform)
    by_firmware = panel.name == "displayio"  # there, KEYS holds key numbers and not pins
    stated = constants.get("PINS", dict, {} if by_firmware else None)
    written = trial.as_built(panel.call, "pins", stated)
    pins = _read_pins(written, panel)
    bus = None if by_firmware else _read_bus(constants, trial, panel, platform)
    if panel.ours:
        _warn_of_unread(constants, written, pins, panel)

    uses = list(keys.uses)
    if not by_firmware:
        uses += [(written, role, pin) for role, pin in pins.items()]
    taken: dict[int, str] = {}
    for where, role, pin in uses:
        if pin in taken:
            problem = f"pin {pin} is both {taken[pin]} and {role}. Give each its own."
            raise where.error(problem, role)
        taken[pin] = role
        _check_on_chip(constants, platform, bus, where, role, pin)
    for call in trial.calls_to([PIEZO]):
        if call.certain and (piezo := call.known("pin")):
            if type(piezo.value) is not int:
                problem = f"the piezo's pin is {shown(piezo.value)}. Give its GPIO number"
                raise piezo.error(f"{problem}, or leave Piezo() out.")
            if taken.get(piezo.value) != "piezo":
                _check_on_chip(constants, platform, bus, piezo, "piezo", piezo.value)
    return Wiring(keys.pins, pins, bus)
