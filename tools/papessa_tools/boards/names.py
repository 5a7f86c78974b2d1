"""Checks a board file's imports and names, even in code that a trial run does not reach."""

import ast
import warnings
from functools import cache
from pathlib import Path

from pyflakes.checker import Builtin, Checker
from pyflakes.messages import UndefinedLocal, UndefinedName

from papessa_tools.boards.constants import Constants, suggestion
from papessa_tools.device_sources import (
    PACKAGES,
    SourceError,
    imported_names,
    module_path,
    package_folder,
    read_source,
    run_time_imports,
)

_COMMON_MODULES = (
    "array binascii builtins collections errno gc hashlib io json math micropython os random re "
    "select struct sys time"
)
_MICROPYTHON_MODULES = (
    f"{_COMMON_MODULES} asyncio bluetooth cmath deflate dht ds18x20 framebuf heapq machine "
    "neopixel network onewire platform socket uctypes uos ustruct utime vfs _thread"
)
_FIRMWARE_MODULES = {
    "rp2": f"{_MICROPYTHON_MODULES} rp2".split(),
    "esp32": f"{_MICROPYTHON_MODULES} esp esp32 espnow".split(),
    "circuitpython": (
        f"{_COMMON_MODULES} __future__ adafruit_display_text alarm analogio audiocore audioio "
        "audiomixer audiopwmio bitmaptools board busdisplay busio digitalio displayio fontio "
        "fourwire i2cdisplaybus keypad microcontroller neopixel_write pwmio rotaryio storage "
        "supervisor synthio terminalio touchio traceback vectorio"
    ).split(),
}
_CONNECTORS = {
    "papessa.drivers.micro": ("rp2", "esp32"),
    "papessa.drivers.badge": ("circuitpython",),
    "papessa.drivers.layers": ("circuitpython",),
}
# Where the names that an owner most often forgets to import are.
_HOMES = {
    "Battery": "papessa.drivers.battery",
    "Piezo": "papessa.drivers.piezo",
    "PinButtons": "papessa.drivers.buttons",
    "Stick": "papessa.drivers.stick",
    "XPT2046": "papessa.drivers.xpt2046",
}


def _flakes(path: Path) -> Checker:
    # pyflakes writes on the tree that it is given, so it cannot have the shared one.
    with warnings.catch_warnings(action="ignore"):
        return Checker(ast.parse(read_source(path)), path.name, builtins=["const"])


@cache
def _global_names(source: Path) -> set[str]:
    module = _flakes(source).deadScopes[-1]
    return {name for name, binding in module.items() if not isinstance(binding, Builtin)}


def _neighbours(module: str) -> list[str]:
    package, *rest = module.split(".")
    folder = package_folder(package).joinpath(*rest[:-1])
    return [".".join([package, *rest[:-1], path.stem]) for path in folder.glob("*.py")]


def _check_module(path: Path, line: int, module: str, platform: str) -> None:
    package = module.partition(".")[0]
    if package in PACKAGES:
        if module_path(module) is None:
            advice = suggestion(module, _neighbours(module), "Correct the import.")
            raise SourceError(path, line, f"there is no module {module}. {advice}")
        if module in _CONNECTORS and platform not in _CONNECTORS[module]:
            right = " or ".join(name for name in _CONNECTORS if platform in _CONNECTORS[name])
            raise SourceError(path, line, f"{module} does not run on {platform}. Use {right}.")
        if module == "papessa.drivers.stick" and platform == "circuitpython":
            raise SourceError(path, line, f"{module} runs only on MicroPython. Leave it out.")
        if module == "papessa.drivers.battery" and platform != "rp2":
            raise SourceError(path, line, f"{module} runs only on rp2. Leave the battery out.")
    elif package not in _FIRMWARE_MODULES[platform]:
        otherwise = "If you copy it to the board yourself, import it inside `try`."
        advice = suggestion(package, [*PACKAGES, *_FIRMWARE_MODULES[platform]], otherwise)
        problem = f"{module} is in neither Papessa nor the {platform} firmware."
        raise SourceError(path, line, f"{problem} {advice}")


def _check_imported_names(path: Path, statement: ast.ImportFrom, module: str) -> None:
    source = module_path(module)
    if source is None:
        return
    offered = _global_names(source)
    for alias in statement.names:
        if alias.name == "*":
            raise SourceError(path, alias.lineno, "`import *` hides mistakes. List the names.")
        if alias.name not in offered and module_path(f"{module}.{alias.name}") is None:
            advice = suggestion(alias.name, offered, "Correct the import.")
            raise SourceError(path, alias.lineno, f"{module} has no {alias.name}. {advice}")


def _check_imports(constants: Constants, platform: str) -> None:
    path, tree = constants.path, constants.tree
    for statement in run_time_imports(tree):
        names = imported_names(statement, "papessa")
        for module in names if isinstance(statement, ast.Import) else names[:1]:
            if (
                statement.lineno not in constants.guarded_lines
                or module.partition(".")[0] in PACKAGES
            ):
                _check_module(path, statement.lineno, module, platform)
        if isinstance(statement, ast.ImportFrom):
            _check_imported_names(path, statement, names[0])


def _check_defined(path: Path, tree: ast.Module) -> None:
    checker = _flakes(path)
    # A name in a quoted annotation is no Name of the tree, and no interpreter looks it up.
    used = {(node.lineno, node.id) for node in ast.walk(tree) if isinstance(node, ast.Name)}
    undefined = [
        (message.lineno, str(message.message_args[0]))
        for message in checker.messages
        if isinstance(message, UndefinedName | UndefinedLocal)
    ]
    for line, name in sorted(used.intersection(undefined)):
        known = {each for scope in checker.deadScopes for each in scope} - {name}
        advice = suggestion(name, known, "Define or import it before this line.")
        if name in _HOMES:
            advice = f"Import it from {_HOMES[name]}."
        raise SourceError(path, line, f"{name} is not defined. {advice}")


def check_names(constants: Constants, platform: str) -> None:
    """Raise SourceError for a bad import or an undefined name."""
    _check_imports(constants, platform)
    _check_defined(constants.path, constants.tree)
