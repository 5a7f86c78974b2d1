"""A board file's battery: whether the chip can measure it as the file says."""

from typing import Any

from papessa_tools.boards.constants import Constants, Written, shown, suggestion
from papessa_tools.boards.keys import as_tuple
from papessa_tools.boards.trial import Trial
from papessa_tools.boards.wiring import Wiring

BATTERY = "papessa.drivers.battery.Battery"
_MILLIVOLTS = (range(1000, 20_001), "whole millivolts, such as 3300")
# What each entry may be, and how to say so.
_ENTRIES = {
    "sense": (range(26, 30), "a GPIO that can measure: 26, 27, 28, or 29 for a Pico's VSYS"),
    "divider": (range(1, 11), "a whole number from 1 to 10: it is 3 for a Pico's VSYS"),
    "empty": _MILLIVOLTS,
    "full": _MILLIVOLTS,
    "usb": (range(30), "the GPIO that USB power makes high: 24 on a Pico, even a W"),
}
_PINS = ("sense", "usb")
_MOST_MILLIVOLTS_ON_A_PIN = 3300


def _check_entries(battery: Written[dict[str, Any]], check_pins: bool) -> None:
    for name, value in battery.value.items():
        if name not in _ENTRIES:
            advice = suggestion(name, _ENTRIES, f"Use {', '.join(_ENTRIES)}.")
            raise battery.error(f"a battery has no {name!r}. {advice}", name)
        allowed, wanted = _ENTRIES[name]
        fits = type(value) is int and (value in allowed or name in _PINS and not check_pins)
        if not fits and (name, value) != ("usb", None):
            raise battery.error(f"{name} is {shown(value)}. Give {wanted}.", name)
    for name, (_, wanted) in _ENTRIES.items():
        if name not in battery.value and name != "usb":
            raise battery.error(f"{battery.name} has no {name!r}. Add it, with {wanted}.")


def _check_voltages(battery: Written[dict[str, Any]]) -> None:
    empty, full, divider = (battery.value[name] for name in ("empty", "full", "divider"))
    if full <= empty:
        raise battery.error(f"full is {full} and empty is {empty}. Make full the higher.", "full")
    if full > divider * _MOST_MILLIVOLTS_ON_A_PIN:
        problem = f"{full} mV over {divider} is more than a pin's 3.3 V. Use a larger divider."
        raise battery.error(problem, "divider")


def check_battery(
    constants: Constants, trial: Trial, wiring: Wiring, touch: dict[str, int]
) -> None:
    """Check what Battery() is given, which is what the board will use."""
    for call in trial.calls_to([BATTERY]):
        given = call.known("wiring")
        if given is None:
            continue
        battery: Written[dict[str, Any]] = given.of_kind(dict)
        _check_entries(battery, constants.get("CHECK_PINS", bool, True).value)
        _check_voltages(battery)
        touch_pins = {f"touch's {name}": pin for name, pin in touch.items() if name != "bus"}
        uses = wiring.keys | wiring.pins | touch_pins
        taken = {pin: role for role, pins in uses.items() for pin in as_tuple(pins)}
        for name in _PINS:
            pin = battery.value.get(name, -1)
            if pin in taken:
                problem = f"pin {pin} is both {taken[pin]} and {name}. Give each its own."
                raise battery.error(problem, name)
            taken[pin] = name
