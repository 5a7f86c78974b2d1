"""What a board file hands to connect(), and the pins that its own code opens."""

import inspect
from typing import NamedTuple

from papessa_tools.boards.constants import Constants
from papessa_tools.boards.firmware import DRIVERS_PACKAGE
from papessa_tools.boards.keys import as_tuple
from papessa_tools.boards.pins import OUTPUT, pin_problem
from papessa_tools.boards.stand_ins import StandIn
from papessa_tools.boards.trial import BOARD_MODULE, Call, Trial
from papessa_tools.boards.wiring import Wiring
from papessa_tools.device_sources import SourceError

CONNECTORS = tuple(f"{DRIVERS_PACKAGE}.{name}.connect" for name in ("micro", "badge", "layers"))


class _Part(NamedTuple):
    wanted: str
    members: str  # that the game uses; see papessa/interfaces.py
    optional: bool = False


_PARTS = {
    "panel": _Part(
        "a panel, such as SSD1306(BUS, PINS)",
        "width height colour start show set_brightness set_flipped",
    ),
    "look_class": _Part("Look", "__call__"),
    "buttons": _Part("PinButtons(KEYS)", "keys next_press is_down", True),
    "speaker": _Part("Piezo(pin) or None; name what follows, as in labels=LABELS", "tone", True),
    "labels": _Part(
        "LABELS or None; name what follows, as in battery=Battery(BATTERY)", "get", True
    ),
    "battery": _Part("Battery(BATTERY) or None", "power_for", True),
    "touch": _Part("XPT2046(panel, TOUCH, CALIBRATION) or None", "touchscreen", True),
}


def check_parts(constants: Constants, connection: Call) -> None:
    for parameter, given in connection.arguments.items():
        part, value = _PARTS.get(parameter), given.value
        if part is None or part.optional and isinstance(value, int | None) and not value:
            continue
        problem = f"connect()'s {parameter} must be {part.wanted}."
        if isinstance(value, StandIn):  # only a look is known by its name
            is_look = repr(value).startswith("papessa.looks.")
            fits = not is_look or parameter == "look_class" and not repr(value).endswith("()")
        elif isinstance(value, type) and value.__module__.startswith(DRIVERS_PACKAGE):
            fits = False
        elif parameter == "panel" and connection.name != CONNECTORS[0]:
            fits = _has(value, "width")  # a displayio display
        else:
            missing = [member for member in part.members.split() if not _has(value, member)]
            fits = not missing
            if missing and _is_owners(value):
                owners = "the buttons'" if parameter == "buttons" else f"the {parameter}'s"
                problem = f"the game will use {owners} {', '.join(missing)}. Add that."
                constants.warnings.append(SourceError(constants.path, connection.line, problem))
                continue
        if not fits:
            raise SourceError(constants.path, connection.line, problem)


def warn_of_own_size(constants: Constants, connection: Call, size: tuple[int, int]) -> None:
    """The art is made for WIDTH and HEIGHT, but the game draws at its panel's own size."""
    panel = connection.arguments["panel"].value
    if _is_owners(panel):
        width, height = (inspect.getattr_static(panel, side, None) for side in ("width", "height"))
        if type(width) is type(height) is int and (width, height) != size:
            problem = f"this panel is {width}x{height}, not WIDTH by HEIGHT. Make them agree."
            constants.warnings.append(SourceError(constants.path, connection.line, problem))


def _is_owners(value: object) -> bool:
    """Whether it is something that the board file defines, or an instance of that."""
    return getattr(value, "__module__", None) == BOARD_MODULE


def _has(value: object, member: str) -> bool:
    """This runs none of the owner's code, which might never return."""
    names = {*dir(type(value)), *getattr(value, "__dict__", ())}
    return member in names or "__getattr__" in names


def warn_of_own_pins(constants: Constants, trial: Trial, wiring: Wiring, platform: str) -> None:
    """Check the pins and buses that the file opens by itself, in its own classes too."""
    keys = {pin: key for key, pins in wiring.keys.items() for pin in as_tuple(pins)}
    numbers: dict[int, int] = {}  # the id of each machine.Pin -> its GPIO
    problems = []
    for call in trial.calls_to(["machine.Pin"]):
        given, mode = call.known("0"), call.arguments.get("1") or call.arguments.get("mode")
        if call.certain and given and type(pin := given.value) is int:
            numbers[id(call.result)] = pin
            role = OUTPUT if mode and repr(mode.value) == "machine.Pin.OUT" else ""
            problems.append((call.line, pin_problem(platform, role, pin, None)))
            if role and pin in keys:
                problem = f"this drives GPIO {pin}, which is the {keys[pin]} key. Use another pin."
                problems.append((call.line, problem))
    for call in trial.calls_to(["machine.SPI", "machine.I2C"]):
        if (bus := call.known("0")) and type(bus.value) is int and bus.value in (0, 1):
            for role, given in call.arguments.items():
                if (number := numbers.get(id(given.value))) is not None:
                    problems.append((call.line, pin_problem(platform, role, number, bus.value)))
    if constants.get("CHECK_PINS", bool, True).value:
        found = [(line, problem) for line, problem in dict.fromkeys(problems) if problem]
        constants.warnings += [SourceError(constants.path, *each) for each in found]
