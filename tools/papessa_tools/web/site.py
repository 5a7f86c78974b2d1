"""Makes the site. Its page holds the whole game, so an update cannot mix old and new files."""

import base64
import gzip
import html
import io
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from graphlib import TopologicalSorter
from itertools import repeat
from pathlib import Path
from string import Template

import resvg_py

from papessa_tools.assets import vector_art
from papessa_tools.assets.characters import DRAWN
from papessa_tools.assets.colour_svg import SIGNS
from papessa_tools.assets.languages import WEB_PREFIX, offered_languages
from papessa_tools.assets.packs import asset_files
from papessa_tools.boards import Board
from papessa_tools.device_sources import package_folder, reached_modules
from papessa_tools.installer.compiler import CodeFormat, compile_module
from papessa_tools.merging.incoming import MOST_BYTES, MOST_FILES
from papessa_tools.web.packages import FFLATE, MICROPYTHON, package_files

PAGE = Path(__file__).with_name("page")
SITE_PAGE = "index.html"
LONE_PAGE = "papessa.html"
MARK = b'<meta name="generator" content="Papessa">'

_DEVICE = Path(__file__).with_name("device")
_MERGING = Path(__file__).parents[1] / "merging"
_ASSETS = "assets"
# A later style sheet overrides an earlier one.
_CASE_STYLES = ("base.css", "case.css", "buttons.css", "sideways.css", "dialogs.css")
_FULL_SCREEN_STYLES = ("base.css", "full_screen.css", "dialogs.css")
_CASE_COLOUR = "#74202f"
_ICON_SIZES = (192, 512)
_INSTALLABLE = """\
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-192.png">"""
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def site_files(board: Board) -> dict[str, bytes]:
    """File name -> contents. The same sources, the same bytes."""
    runtime = ("micropython.mjs", "micropython.wasm")
    contents = dict(zip(runtime, package_files(MICROPYTHON, *runtime), strict=True))
    fflate, fflate_licence = package_files(FFLATE, "umd/index.js", "LICENSE")
    licences = _licences(board, fflate_licence.decode())
    icon = _source("icon.svg")
    page = Template(_source("index.html"))
    has_case = board.look != vector_art.VECTOR_LOOK
    if not has_case:
        contents |= _painters_files()
    parts = {
        "icon": base64.b64encode(icon.encode()).decode(),
        "style": "\n".join(map(_source, _CASE_STYLES if has_case else _FULL_SCREEN_STYLES)),
        "shell": _source("case.html" if has_case else "full_screen.html"),
        "theme": _CASE_COLOUR if has_case else vector_art.colours()["bar"],
        "licences": html.escape(licences, quote=False),
        "build": json.dumps(_description(board)).replace("<", "\\u003c"),
        "contents": base64.b64encode(_zipped(contents | _flash(board))).decode(),
        "fflate": fflate.decode(),
        "script": _joined_scripts(),
    }
    files = {
        f"icon-{size}.png": bytes(resvg_py.svg_to_bytes(svg_string=icon, width=size, height=size))
        for size in _ICON_SIZES
    }
    return files | {
        "licences.txt": licences.encode(),
        "manifest.json": _source("manifest.json").encode(),
        "worker.js": _source("worker.js").encode(),
        LONE_PAGE: page.substitute(parts, installable="").encode(),
        SITE_PAGE: page.substitute(parts, installable=_INSTALLABLE).encode(),
    }


def holds_site(folder: Path) -> bool:
    page = folder / SITE_PAGE
    return page.is_file() and MARK in page.read_bytes()


def _source(name: str) -> str:
    return (PAGE / name).read_text("utf-8")


def _description(board: Board) -> dict[str, object]:
    """`Build` in page/types.d.ts."""
    words = {
        language.code: {
            key.removeprefix(WEB_PREFIX): items[0]
            for key, items in language.entries.items()
            if key.startswith(WEB_PREFIX)
        }
        for language in offered_languages(board.languages)
    }
    vector = {
        "faces": list(vector_art.font_files()),
        "signs": SIGNS,
        "signWidth": vector_art.SIGN_WIDTH,
    }
    return {
        "vector": vector if board.look == vector_art.VECTOR_LOOK else None,
        "board": {
            "width": board.width,
            "height": board.height,
            "colour": board.has_colour,
            "look": board.look,
            "keys": list(board.keys),
            "labels": board.labels,
            "assets": f"/{_ASSETS}",
        },
        "words": words,
        "limits": {"files": MOST_FILES, "bytes": MOST_BYTES},
    }


def _painters_files() -> dict[str, bytes]:
    """The fonts and pictures with which the page paints the large look."""
    fonts = {f"painter/{face}.woff2": data for face, data in vector_art.font_files().items()}
    return fonts | {"painter/pictures.json": json.dumps(vector_art.pictures()).encode()}


def _flash(board: Board) -> dict[str, bytes]:
    """What MicroPython finds in its file system: bytecode, art and words."""
    look = package_folder("papessa") / "looks" / board.look / "__init__.py"
    roots = {f"{__package__}.device.{path.stem}": path for path in _DEVICE.glob("[!_.]*.py")}
    roots |= {f"papessa_tools.merging.{path.stem}": path for path in _MERGING.glob("[!_.]*.py")}
    roots[f"papessa.looks.{board.look}"] = look
    modules, generated = dict(roots), board.generated_sources()
    for path in roots.values():
        modules |= reached_modules(path, sources=generated)
    names = [
        "lib/" + module.replace(".", "/") + ("/__init__" if path.stem == "__init__" else "")
        for module, path in modules.items()
    ]
    with ThreadPoolExecutor() as pool:
        bytecode = repeat(CodeFormat("micropython"))
        texts = map(generated.get, modules)
        compiled = pool.map(compile_module, modules, modules.values(), bytecode, texts)
        files = {f"{name}.mpy": data for name, data in zip(names, compiled, strict=True)}
    assets = asset_files(board.look, board.width, board.height, board.languages, DRAWN)
    return files | {f"{_ASSETS}/{name}": data for name, data in assets.items()}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Compressed whole, since the modules have many names in common."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)  # undated
    return gzip.compress(buffer.getvalue(), mtime=0)


def _joined_scripts() -> str:
    """A page on disk may not import modules, so they are made one, each after those it needs."""
    sources = {path.name: _source(path.name) for path in sorted(PAGE.glob("[!.]*.js"))}
    del sources["worker.js"]
    needs = {name: _IMPORT.findall(source) for name, source in sources.items()}
    order = TopologicalSorter(needs).static_order()
    return "\n".join(_IMPORT.sub("", sources[name]) for name in order)


def _licences(board: Board, fflate: str) -> str:
    """MicroPython's package has no file of its licence, whose terms are the same as fflate's."""
    micropython = re.sub("Copyright .*", "Copyright (c) 2013-2026 Damien P. George", fflate)
    texts = {f"MicroPython {MICROPYTHON.version}": micropython, f"fflate {FFLATE.version}": fflate}
    art = package_folder("papessa") / "art" / board.look
    fonts = vector_art.FONTS if board.look == vector_art.VECTOR_LOOK else art
    for path in sorted(fonts.rglob("LICENSE.txt")):
        notes = path.with_name("README.md").read_text("utf-8")
        texts["The fonts"] = f"{notes}\n{path.read_text('utf-8')}"
    return "\n\n".join(f"== {title} ==\n\n{text.strip()}\n" for title, text in texts.items())
