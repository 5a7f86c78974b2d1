"""Makes the files that a board needs: modules, assets, the launcher and their list."""

import ast
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import mpy_cross

from papessa_tools.assets.packs import asset_files
from papessa_tools.boards import Board
from papessa_tools.device_sources import (
    SourceError,
    package_folder,
    parse_source,
    reached_modules,
    read_source,
)
from papessa_tools.errors import UserError
from papessa_tools.installer.manifest import ASSETS, MANIFEST, write_manifest

_WIRING = "papessa.wiring"
_TEXT_LIBRARY = "adafruit_display_text"


@cache
def _bytecode(text: str, name: str, level: int) -> tuple[bytes, str]:
    """The compiled module, or else what mpy-cross said."""
    with tempfile.TemporaryDirectory(prefix="papessa-") as folder:
        Path(folder, "module.py").write_bytes(text.encode())
        # Only viper code is tied to the processor named here; all else stays portable bytecode.
        options = (f"-O{level}", "-march=armv6m", "-s", name, "-o", "module.mpy", "module.py")
        process = mpy_cross.run(
            *options, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        complaint = process.communicate()[0].decode(errors="replace").strip()
        if process.returncode:
            return b"", complaint or f"mpy-cross ended with status {process.returncode}"
        return Path(folder, "module.mpy").read_bytes(), ""


def _compile(module: str, path: Path) -> bytes:
    # The name of the source stays in the board's memory, where its last word usually is already.
    # -O3 drops line numbers; the wiring keeps them, because its owner may have written it.
    name = module.rpartition(".")[2]
    data, complaint = _bytecode(read_source(path), name, 2 if module == _WIRING else 3)
    if complaint:
        line = re.search(r"line (\d+)", complaint)
        problem = f"MicroPython cannot compile this ({complaint.splitlines()[-1]}). Rewrite it."
        raise SourceError(path, int(line[1]) if line else 1, problem)
    return data


def _device_path(module: str, source: Path, suffix: str) -> str:
    is_package = source.name == "__init__.py" and module != _WIRING
    return module.replace(".", "/") + ("/__init__" if is_package else "") + suffix


def _is_bare_package(source: Path) -> bool:
    """A folder alone makes a package, so a file that only describes one need not take up RAM."""
    body = parse_source(source).body
    return source.name == "__init__.py" and [type(node) for node in body] == [ast.Expr]


def _text_library() -> dict[str, bytes]:
    spec = find_spec(_TEXT_LIBRARY)  # not imported: that would need displayio
    if spec is None or spec.origin is None:
        raise UserError(
            f"CircuitPython boards need {_TEXT_LIBRARY}, from the `pybadge` extra. "
            "In the checkout, run `make install BOARD=pybadge` or: pip install '.[pybadge]'"
        )
    return {
        f"lib/{_TEXT_LIBRARY}/{name}": Path(spec.origin).with_name(name).read_bytes()
        for name in ("__init__.py", "label.py")
    }


def _code(board: Board) -> dict[str, bytes]:
    modules = reached_modules(board.path) | {_WIRING: board.path}
    launcher = read_source(package_folder("papessa") / "main.py").encode()
    if board.platform == "circuitpython":  # it has a .mpy format of its own
        _compile(_WIRING, board.path)  # but much the same grammar, so mistakes show here
        sources = {
            _device_path(module, path, ".py"): read_source(path).encode()
            for module, path in modules.items()
        }
        return {"code.py": launcher} | sources | _text_library()
    modules = {module: path for module, path in modules.items() if not _is_bare_package(path)}
    paths = [_device_path(module, path, ".mpy") for module, path in modules.items()]
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(_compile, modules, modules.values())
        return {"main.py": launcher} | dict(zip(paths, compiled, strict=True))


def board_files(board: Board) -> dict[str, bytes]:
    """Path on the board, without a leading slash -> contents. The same sources, the same bytes."""
    files = _code(board)
    for name, data in asset_files(board.look, board.width, board.height, board.languages).items():
        files[f"{ASSETS}/{name}"] = data
    files[MANIFEST] = write_manifest(files)
    return dict(sorted(files.items()))
