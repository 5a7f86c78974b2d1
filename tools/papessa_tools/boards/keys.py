"""A board file's keys: its buttons on pins, its analogue stick, or a class of its own."""

import ast
import inspect
from dataclasses import dataclass
from typing import Any

from papessa_tools.boards.board import KEYS
from papessa_tools.boards.constants import Constants, Written, shown
from papessa_tools.boards.pins import measuring_pins
from papessa_tools.boards.trial import BOARD_MODULE, Call, Trial
from papessa_tools.device_sources import SourceError, imported_names, run_time_imports

BUTTONS = "papessa.drivers.buttons.PinButtons"
STICK = "papessa.drivers.stick.Stick"
TOUCH = "papessa.drivers.xpt2046.XPT2046"
_AXES = {"x": ("prev", "next"), "y": ("up", "down")}
_STICK_ADVICE = (
    'For an analogue stick, write STICK = {"x": GPIO, "y": GPIO} and pass connect() '
    "Stick(STICK, PinButtons(KEYS)), from papessa.drivers.stick."
)

PinUse = tuple[Written[Any], str, int]  # where it is written, its name there, and its number


@dataclass(frozen=True)
class Keys:
    """`pins` has every key that the game is offered. One of an owner's own class may have none."""

    pins: dict[str, int | tuple[int, ...]]
    uses: list[PinUse]


def as_tuple(pins: int | tuple[int, ...]) -> tuple[int, ...]:
    return tuple(pins) if isinstance(pins, tuple | list) else (pins,)


def _is_axis(name: object) -> bool:
    return str(name).lower().removeprefix("vr").rpartition("_")[2] in _AXES


def _check_name(keys: Written[Any], key: object) -> None:
    if key not in KEYS:
        advice = _STICK_ADVICE if _is_axis(key) else f"Use {', '.join(KEYS)}."
        raise keys.error(f"{shown(key)} is not a key. {advice}", str(key))


def _mentions(constants: Constants, name: str) -> bool:
    """Whether the file uses a name anywhere, even where the trial run did not go."""
    names = (node for node in constants.nodes if isinstance(node, ast.Name | ast.Attribute))
    return any((it.id if isinstance(it, ast.Name) else it.attr) == name for it in names)


def has_touch(constants: Constants, trial: Trial) -> bool:
    """Whether the file makes Papessa's touch driver, even where the trial run did not go."""
    imports = run_time_imports(constants.tree)
    is_imported = any(TOUCH in imported_names(each, "papessa") for each in imports)
    return bool(trial.calls_to([TOUCH])) or is_imported and _mentions(constants, "XPT2046")


def _read_contacts(constants: Constants, trial: Trial) -> Written[dict[str, Any]]:
    keys = trial.as_built(trial.only_call_to([BUTTONS]), "keys", constants.get("KEYS", dict))
    for key, pins in keys.value.items():
        _check_name(keys, key)
        if not as_tuple(pins) or any(type(pin) is not int for pin in as_tuple(pins)):
            problem = f"{key} is {shown(pins)}. Give a pin number, or a tuple of them."
            raise keys.error(problem, key)
    return keys


def _read_stick(constants: Constants, trial: Trial, platform: str) -> list[PinUse]:
    calls = trial.calls_to([STICK])
    if calls:
        given = calls[0].known("wiring")
    else:  # the run may have ended before it got there
        imports = run_time_imports(constants.tree)
        is_ours = any(STICK in imported_names(each, "papessa") for each in imports)
        is_ours &= _mentions(constants, "Stick")
        given = constants.get("STICK", dict) if is_ours and "STICK" in constants else None
    if given is None:
        return []
    stick: Written[dict[str, Any]] = given.of_kind(dict)
    axes = {axis: pin for axis, pin in stick.value.items() if pin is not None}
    allowed = measuring_pins(platform)
    check_pins = constants.get("CHECK_PINS", bool, True).value
    for axis, pin in axes.items():
        if axis not in _AXES:
            problem = f"a stick has no {axis!r}. Give only x and y, and put its switch in KEYS."
            raise stick.error(problem, axis)
        if type(pin) is not int or check_pins and pin not in allowed:
            choices = ", ".join(map(str, allowed))
            problem = f"{axis} is {shown(pin)}. Wire it to a GPIO that can measure: {choices}."
            raise stick.error(problem, axis)
    if "x" not in axes:
        raise stick.error(f"{stick.name} has no 'x'. Add the GPIO of the axis that goes across.")
    return [(stick, axis, pin) for axis, pin in axes.items()]


def _own_names(constants: Constants, connection: Call | None) -> Written[Any] | None:
    """The `keys` of an owner's class, if they can be read without running any of its code."""
    given = connection.arguments.get("buttons") if connection else None
    if given is None or getattr(given.value, "__module__", None) != BOARD_MODULE:
        return None
    names = inspect.getattr_static(given.value, "keys", None)
    if isinstance(names, dict):
        raise given.error("the buttons' keys is a dictionary. Make it a tuple of their names.")
    if not isinstance(names, tuple | list) or any(type(name) is not str for name in names):
        return None
    return Written("the buttons' keys", names, constants.path, given.node)


def _stated_names(constants: Constants) -> Written[Any]:
    """KEYS, where only the owner's own code reads it, so that its values may mean anything."""
    try:
        return constants.get("KEYS", tuple)
    except SourceError:
        return constants.get("KEYS", dict)


def _has_no_buttons(connection: Call) -> bool:
    given = connection.arguments.get("buttons")
    return given is None or given.value is None


def _is_given_touch_as_buttons(connection: Call) -> bool:
    given = connection.arguments.get("buttons")
    return given is not None and TOUCH == f"{type(given.value).__module__}.XPT2046"


def read_keys(constants: Constants, trial: Trial, connection: Call | None, platform: str) -> Keys:
    if connection and _is_given_touch_as_buttons(connection):
        problem = "name the touch controller, as in connect(panel, Look, touch=XPT2046(...))."
        raise SourceError(constants.path, connection.line, problem)
    if connection and _has_no_buttons(connection):
        if not connection.arguments.get("touch"):
            problem = (
                "connect() has neither buttons nor touch. Pass it PinButtons(KEYS), or "
                "touch=XPT2046(panel, TOUCH, CALIBRATION)."
            )
            raise SourceError(constants.path, connection.line, problem)
        return Keys({}, [])
    if not connection and "KEYS" not in constants and has_touch(constants, trial):
        return Keys({}, [])
    own = None if platform == "circuitpython" else _own_names(constants, connection)
    contacts = None
    has_pin_buttons = trial.calls_to([BUTTONS]) or _mentions(constants, "PinButtons")
    if (platform == "circuitpython" or has_pin_buttons) and (own is None or "KEYS" in constants):
        contacts = _read_contacts(constants, trial)
    pins = {key: as_tuple(each) for key, each in (contacts.value if contacts else {}).items()}
    uses = [(contacts, key, pin) for key, each in pins.items() for pin in each if contacts]
    axes = _read_stick(constants, trial, platform)
    for _, axis, pin in axes:
        pins |= {key: (*pins.get(key, ()), pin) for key in _AXES[axis]}

    stated = own or contacts or _stated_names(constants)
    for name in stated.value:
        _check_name(stated, name)
    names = list(dict.fromkeys(stated.value if own else (*stated.value, *pins)))
    for key in ("next", "ok"):
        if key not in names:
            problem = f"{stated.name} has no {key!r}. Every board needs next and ok."
            if has_touch(constants, trial):
                problem += " To play by touch alone, pass connect() no buttons."
            wired = (it.value for it in constants.nodes if isinstance(it, ast.Constant))
            if key == "next" and any(map(_is_axis, wired)):
                problem += f" {_STICK_ADVICE}"
            raise stated.error(problem)
    found = {name: pins.get(name, ()) for name in names}
    tidy = {name: each[0] if len(each) == 1 else each for name, each in found.items()}
    return Keys(tidy, [*uses, *axes])
