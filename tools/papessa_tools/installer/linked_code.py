"""Links and compiles a board's code, so that `papessa traceback` can read its errors."""

import io
import sys
import zipfile
from pathlib import Path

import papessa_tools
from papessa_tools.assets.cache import cached, files_hash
from papessa_tools.boards import Board
from papessa_tools.bytecode import compiler_version
from papessa_tools.device_sources import package_folder
from papessa_tools.installer.compiler import CodeFormat, compile_module
from papessa_tools.linker import link_board
from papessa_tools.linker.labels import build_of
from papessa_tools.linker.line_tables import rank_functions
from papessa_tools.linker.mpy_tables import with_strings_as_names

# CircuitPython has no gc.threshold. If each import's garbage stayed, the code would be spread to
# the heap's end, leaving no gap for a large block.
_COLLECT = "\nimport gc\ngc.collect()\n"


def compile_linked(board: Board, code_format: CodeFormat) -> dict[str, bytes]:
    """Path on the board -> bytecode. Linking takes seconds, so the result is cached."""
    name = f"code-{_inputs_hash(board, code_format)}"
    packed = cached(name, lambda: _zipped(_compile(board, code_format)))
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def _inputs_hash(board: Board, code_format: CodeFormat) -> str:
    """Covers the board's code, what was chosen for it, the compiler and these tools."""
    choices = (board.generated_sources(), build_of(board), board.look, board.width, board.height)
    compilers = (code_format, compiler_version(), sys.version_info[:2])
    tools = sorted(Path(papessa_tools.__file__).parent.rglob("*.py"))
    interfaces = package_folder("papessa") / "interfaces.py"  # the linker reads this too
    paths = (board.path, *board.modules().values(), interfaces, *tools)
    return files_hash(paths, repr((choices, compilers)))


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return buffer.getvalue()


def _compile(board: Board, code_format: CodeFormat) -> dict[str, bytes]:
    build, files = build_of(board), {}
    for module, linked in link_board(board).items():
        text = linked.source + (_COLLECT if code_format.kind == "circuitpython" else "")
        label = build.label(module, linked)
        data = compile_module(
            module, Path(module), code_format, text, keeps_lines=True, label=label
        )
        data = with_strings_as_names(data)
        path = module.replace(".", "/") + ("/__init__.mpy" if linked.is_package else ".mpy")
        files[path] = data if build.keeps_lines else rank_functions(data, linked.functions)
    return files
