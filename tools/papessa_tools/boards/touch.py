"""A board file's touch controller: its wiring, the bus that it may share, and its calibration."""

from typing import Any

from papessa.touchscreen.calibration import LEAST_SPAN
from papessa_tools.boards.constants import Constants, Written, shown, suggestion
from papessa_tools.boards.keys import TOUCH, as_tuple, has_touch
from papessa_tools.boards.panels import Panel
from papessa_tools.boards.pins import bus_ids, pin_caution, pin_problem
from papessa_tools.boards.trial import Trial
from papessa_tools.boards.wiring import Wiring

# Each entry of the wiring, and what modules print beside that pin.
_PRINTED = {"sck": "T_CLK", "mosi": "T_DIN", "miso": "T_DO", "cs": "T_CS", "irq": "T_IRQ"}
_ENTRIES = {"bus": "the number of its SPI bus"} | {
    name: f"the GPIO that goes to {printed}" for name, printed in _PRINTED.items()
}
_SHARED = ("sck", "mosi")
_EDGES = ("left", "right", "top", "bottom")
_READINGS = range(4096)


def read_touch(
    constants: Constants, trial: Trial, wiring: Wiring, panel: Panel, platform: str
) -> dict[str, int]:
    """The wiring that XPT2046() is given, which is empty on a board without touch."""
    if not has_touch(constants, trial):
        return {}
    calls = trial.calls_to([TOUCH])
    # The trial run may have ended before it made the controller.
    given = calls[0].known("wiring") if calls else None
    touch: Written[dict[str, Any]] = given.of_kind(dict) if given else constants.get("TOUCH", dict)
    if platform == "circuitpython":
        raise touch.error("the XPT2046 driver is for MicroPython. Use buttons on this board.")
    _check_entries(touch)
    _check_sharing(touch, wiring, panel)
    if constants.get("CHECK_PINS", bool, True).value:
        _check_on_chip(constants, touch, platform)
    calibration = calls[0].known("calibration") if calls else None
    if calibration and calibration.value is not None:
        _check_calibration(calibration.of_kind(dict))
    return touch.value


def _check_entries(touch: Written[dict[str, Any]]) -> None:
    printed_as = {printed.lower(): name for name, printed in _PRINTED.items()}
    for name, value in touch.value.items():
        if name not in _ENTRIES:
            meant = printed_as.get(str(name).lower(), str(name))
            advice = suggestion(meant, _ENTRIES, f"Use {', '.join(_ENTRIES)}.")
            raise touch.error(f"a touch controller has no {name!r}. {advice}", name)
        if type(value) is not int:
            raise touch.error(f"{name} is {shown(value)}. Give {_ENTRIES[name]}.", name)
    for name, wanted in _ENTRIES.items():
        if name not in touch.value:
            raise touch.error(f"{touch.name} has no {name!r}. Add it, with {wanted}.")


def _check_sharing(touch: Written[dict[str, int]], wiring: Wiring, panel: Panel) -> None:
    is_shared = not panel.on_i2c and touch.value["bus"] == wiring.bus
    if is_shared and not panel.ours:
        problem = "only Papessa's own panel drivers can share their bus. Give touch the other bus."
        raise touch.error(problem, "bus")
    if is_shared and "cs" not in wiring.pins:
        problem = "a panel with no cs pin cannot share its bus. Give touch the other bus."
        raise touch.error(problem, "bus")
    uses = wiring.keys | wiring.pins
    taken = {pin: role for role, pins in uses.items() for pin in as_tuple(pins)}
    for name in _PRINTED:
        pin = touch.value[name]
        if is_shared and name in _SHARED:
            if pin != wiring.pins[name]:
                problem = f"touch is on the panel's bus, whose {name} is {wiring.pins[name]}."
                raise touch.error(f"{problem} Use that pin, or give touch the other bus.", name)
        elif pin in taken and (name, taken[pin]) != ("miso", "miso"):
            shares = name in _SHARED and taken[pin] == name
            advice = f'To share it, set "bus" to {wiring.bus}.' if shares else "Give each its own."
            raise touch.error(f"pin {pin} is both {taken[pin]} and touch's {name}. {advice}", name)
        taken[pin] = f"touch's {name}"


def _check_on_chip(constants: Constants, touch: Written[dict[str, int]], platform: str) -> None:
    bus, (first, second) = touch.value["bus"], bus_ids(platform, i2c=False)
    if bus not in (first, second):
        raise touch.error(f"bus is {bus}. On {platform}, use {first} or {second}.", "bus")
    for name in _PRINTED:
        if problem := pin_problem(platform, name, touch.value[name], bus):
            raise touch.error(problem.replace("set BUS", 'set "bus"'), name)
        if caution := pin_caution(platform, name, touch.value[name]):
            constants.warnings.append(touch.error(caution, name))


def _check_calibration(calibration: Written[dict[str, Any]]) -> None:
    figures, names = calibration.value, (*_EDGES, "swapped")
    for name in figures:
        if name not in names:
            advice = suggestion(str(name), names, f"Use {', '.join(names)}.")
            raise calibration.error(f"a calibration has no {name!r}. {advice}", name)
    for name in names:
        if name not in figures:
            advice = "Add it, or pass no calibration, and the first start will ask for one."
            raise calibration.error(f"{calibration.name} has no {name!r}. {advice}")
    for name in _EDGES:
        if type(figures[name]) is not int or figures[name] not in _READINGS:
            advice = "Give the controller's reading at that edge, from 0 to 4095."
            raise calibration.error(f"{name} is {shown(figures[name])}. {advice}", name)
    if type(figures["swapped"]) is not bool:
        advice = "Give True if the controller's Y runs across the picture, and otherwise False."
        raise calibration.error(f"swapped is {shown(figures['swapped'])}. {advice}", "swapped")
    for near, far in (_EDGES[:2], _EDGES[2:]):
        if abs(figures[near] - figures[far]) < LEAST_SPAN:
            problem = f"{near} and {far} are less than {LEAST_SPAN} apart."
            raise calibration.error(f"{problem} Give the controller's readings, not pixels.", far)
