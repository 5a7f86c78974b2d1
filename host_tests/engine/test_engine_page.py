"""The engine does what its page of the manual says."""

import importlib
import json
import re
import tomllib

from support.engine_page import EXAMPLE, OUTPUT, PAGE
from support.paths import ROOT


def test_the_documented_example_prints_what_the_page_shows(capsys):
    exec(EXAMPLE, {})
    assert capsys.readouterr().out == OUTPUT


def test_every_name_in_the_table_of_modules_exists():
    rows = re.findall(r"^\| `(popejoan\.\w+)` \| (.*) \|$", PAGE, re.MULTILINE)
    assert rows
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= set(dir(importlib.import_module(module)))


def test_package_json_lists_every_file_of_the_engine():
    package = json.loads((ROOT / "package.json").read_bytes())
    names = sorted(path.name for path in (ROOT / "engine/popejoan").glob("*.py"))
    assert package["urls"] == [[f"popejoan/{name}", f"engine/popejoan/{name}"] for name in names]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert package["version"] == project["version"]
