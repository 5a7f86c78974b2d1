"""Makes the files that a board needs: modules, assets, the launcher and their list."""

import ast
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import repeat
from pathlib import Path

from papessa_tools.assets.packs import asset_files
from papessa_tools.boards import Board
from papessa_tools.device_sources import (
    package_folder,
    parse_source,
    reached_modules,
    read_source,
)
from papessa_tools.errors import UserError
from papessa_tools.installer.asset_check import check_assets
from papessa_tools.installer.compiler import WIRING, CodeFormat, compile_module, usual_format
from papessa_tools.installer.manifest import ASSETS, MANIFEST, write_manifest

_TEXT_LIBRARY = "adafruit_display_text"


def _device_path(module: str, source: Path, suffix: str) -> str:
    folder = "lib/" if module.startswith(_TEXT_LIBRARY) else ""
    is_package = source.name == "__init__.py" and module != WIRING
    return folder + module.replace(".", "/") + ("/__init__" if is_package else "") + suffix


def _is_bare_package(source: Path) -> bool:
    """A folder alone makes a package, so a file that only describes one need not take up RAM."""
    body = parse_source(source).body
    return source.name == "__init__.py" and [type(node) for node in body] == [ast.Expr]


def _text_library() -> dict[str, Path]:
    spec = find_spec(_TEXT_LIBRARY)  # not imported: that would need displayio
    if spec is None or spec.origin is None:
        raise UserError(
            f"CircuitPython boards need {_TEXT_LIBRARY}, from the `pybadge` extra. "
            'In the checkout, run `make install BOARD=pybadge` or: pip install ".[pybadge]"'
        )
    package = Path(spec.origin)
    return {_TEXT_LIBRARY: package, f"{_TEXT_LIBRARY}.label": package.with_name("label.py")}


def _code(board: Board, code_format: CodeFormat) -> dict[str, bytes]:
    modules = reached_modules(board.path) | {WIRING: board.path}
    if code_format.kind != "source":
        modules = {module: path for module, path in modules.items() if not _is_bare_package(path)}
    launcher = "main.py"
    if board.platform == "circuitpython":
        launcher = "code.py"
        modules |= _text_library()
    paths = [_device_path(module, path, code_format.suffix) for module, path in modules.items()]
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(compile_module, modules, modules.values(), repeat(code_format))
        files = dict(zip(paths, compiled, strict=True))
    return files | {launcher: read_source(package_folder("papessa") / "main.py").encode()}


def board_files(board: Board, *, code_format: CodeFormat | None = None) -> dict[str, bytes]:
    """Path on the board, without a leading slash -> contents. The same sources, the same bytes.

    Without a `code_format`, the code suits the board's usual firmware.
    """
    files = _code(board, code_format or usual_format(board.platform))
    assets = asset_files(board.look, board.width, board.height, board.languages)
    check_assets(assets)
    files |= {f"{ASSETS}/{name}": data for name, data in assets.items()}
    files[MANIFEST] = write_manifest(files)
    return dict(sorted(files.items()))
