"""Loads device code with stand-ins for the modules that only a board has."""

import _thread
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STACK_BYTES = 512 * 1024


class Namespace:
    """Stands in for a module."""

    def __init__(self, names: "dict[str, Any]") -> None:
        for name in names:
            setattr(self, name, names[name])

    if TYPE_CHECKING:

        def __setattr__(self, name: str, value: object) -> None: ...


def collector() -> "dict[str, Any]":
    """CPython's `gc` is slow to collect, and lacks what a board's has."""
    if sys.implementation.name == "micropython":
        return {}
    names = {"collect": lambda: None, "mem_free": lambda: 200_000, "threshold": lambda _: None}
    return {"gc": Namespace(names)}


def _run_on_a_deep_stack(source: bytes, names: "dict[str, Any]") -> None:
    """The Unix MicroPython spends 4 KB of its 40 KB stack on each nested import; no board does.

    That is too little for the game before it is linked, and only a new thread can have more.
    """
    if sys.implementation.name != "micropython":
        exec(source, names)
        return
    errors, running = [], _thread.allocate_lock()

    def run() -> None:
        try:
            exec(source, names)
        except Exception as error:
            errors.append(error)
        finally:
            running.release()

    running.acquire()
    _thread.stack_size(_STACK_BYTES)
    _thread.start_new_thread(run, ())
    with running:
        if errors:
            raise errors[0]


def load_with(name: str, stand_ins: "dict[str, Any]") -> "Any":
    """Import a module, or run a file whose path ends in .py.

    Modules keep the stand-ins that they import; everyone else gets the real ones back afterwards.
    """
    before = {module: sys.modules.get(module) for module in stand_ins}
    sys.modules.update(stand_ins)
    try:
        if not name.endswith(".py"):
            __import__(name)
            return sys.modules[name]
        names: dict[str, Any] = {}
        with open(name, "rb") as file:
            _run_on_a_deep_stack(file.read(), names)
        return Namespace(names)
    finally:
        for module, original in before.items():
            if original is None:
                del sys.modules[module]
            else:
                sys.modules[module] = original


def assemble_with(board: "Any", joiner: "Any", seed: "int | None", **folders: str) -> "Any":
    """Run a board's `assemble()`, with other folders in `joiner`, which assembles the parts."""
    changes: dict[str, Any] = dict(folders)
    assemble = joiner.assemble
    if seed is not None:
        changes["assemble"] = lambda **parts: assemble(seed=seed, **parts)
    before = {name: getattr(joiner, name) for name in changes}
    try:
        for name in changes:
            setattr(joiner, name, changes[name])
        return board.assemble()
    finally:
        for name in before:
            setattr(joiner, name, before[name])
