"""Makes the files that a board needs: modules, assets, the launcher and their list."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from papessa_tools.assets.packs import asset_files
from papessa_tools.boards import Board
from papessa_tools.device_sources import (
    package_folder,
    read_source,
)
from papessa_tools.errors import UserError
from papessa_tools.installer.asset_check import check_assets
from papessa_tools.installer.compiler import WIRING, CodeFormat, compile_module, usual_format
from papessa_tools.installer.linked_code import compile_linked
from papessa_tools.installer.load_order import ROOT_PACKAGE, root_package_source
from papessa_tools.installer.manifest import ASSETS, MANIFEST, write_manifest

_TEXT_LIBRARY = "adafruit_display_text"
_TICKS_LIBRARY = "adafruit_ticks"  # which the text library imports


def _device_path(module: str, suffix: str, is_package: bool) -> str:
    folder = "lib/" if module.startswith((_TEXT_LIBRARY, _TICKS_LIBRARY)) else ""
    return folder + module.replace(".", "/") + ("/__init__" if is_package else "") + suffix


def _library_file(name: str) -> Path:
    spec = find_spec(name)  # it is not imported, since that would load Blinka's hardware layer
    if spec is None or spec.origin is None:
        raise UserError(
            f"This board needs {name}, which is missing from this computer. "
            'Run: pip install "adafruit-circuitpython-display-text<6"'
        )
    return Path(spec.origin)


def _libraries(board: Board) -> dict[str, Path]:
    """The modules of Adafruit's libraries that the painter or the board file imports."""
    labels = ["bitmap_label"] if board.has_layers else []
    if _TEXT_LIBRARY in read_source(board.path):
        labels.append("label")
    if not labels:
        return {}
    package = _library_file(_TEXT_LIBRARY)
    modules = {f"{_TEXT_LIBRARY}.{name}": package.with_name(f"{name}.py") for name in labels}
    if board.has_layers:
        modules[_TICKS_LIBRARY] = _library_file(_TICKS_LIBRARY)
    return {_TEXT_LIBRARY: package} | modules


def _code(board: Board, code_format: CodeFormat) -> dict[str, bytes]:
    modules, linked = board.modules(), {}
    if code_format.kind != "source":  # a board could not compile such long files for itself
        modules, linked = {}, compile_linked(board, code_format)
    launcher = "main.py"
    if board.platform == "circuitpython":
        launcher = "code.py"
        modules |= _libraries(board)
    files = {launcher: read_source(package_folder("papessa") / "main.py").encode()}
    generated = board.generated_sources()
    if board.has_layers:
        generated[ROOT_PACKAGE] = root_package_source(board.modules())
    for module, path in (modules | {WIRING: board.path}).items():
        is_package = path.name == "__init__.py" and module != WIRING
        data = compile_module(module, path, code_format, generated.get(module))
        files[_device_path(module, code_format.suffix, is_package)] = data
    return files | linked


def board_files(
    board: Board,
    *,
    code_format: CodeFormat | None = None,
    translations: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """Path on the board, without a leading slash -> contents. The same sources, the same bytes.

    Without a `code_format`, the code suits the board's usual firmware. A board with layers has the
    memory for source, which every version runs, so it always gets that. `translations` are the
    sources to store beside the game, by path.
    """
    if board.has_layers:
        code_format = CodeFormat("source")
    files = _code(board, code_format or usual_format(board.platform))
    labels = "".join(board.labels.values())
    assets = asset_files(board.look, board.width, board.height, board.languages, labels)
    check_assets(assets)
    unused = board.unused_packs()
    files |= {f"{ASSETS}/{name}": data for name, data in assets.items() if name not in unused}
    files |= translations or {}
    files[MANIFEST] = write_manifest(files)
    return dict(sorted(files.items()))
