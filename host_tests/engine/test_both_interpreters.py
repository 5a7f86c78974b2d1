"""The engine, and the example on its page, do the same on CPython and 32-bit MicroPython."""

import importlib
import os
import re
import subprocess
from pathlib import Path

import pytest
import random_play

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/engine.md").read_text(encoding="utf-8")
((EXAMPLE, OUTPUT),) = re.findall(r"```python\n(.*?)```.*?```text\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def printed_by_micropython(micropython):
    def run(*arguments):
        child = subprocess.run(
            [*micropython(), *arguments],
            env=os.environ | {"MICROPYPATH": str(ROOT / "engine")},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert child.returncode == 0, child.stdout[-500:] + child.stderr
        return child.stdout.splitlines()

    return run


def test_the_documented_example_prints_what_the_page_shows(capsys):
    exec(EXAMPLE, {})
    assert capsys.readouterr().out == OUTPUT


def test_every_name_in_the_table_of_modules_exists():
    rows = re.findall(r"^\| `(popejoan\.\w+)` \| (.*) \|$", PAGE, re.MULTILINE)
    assert rows
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= set(dir(importlib.import_module(module)))


@pytest.mark.interpreter
def test_the_documented_example_prints_the_same_on_micropython(printed_by_micropython):
    assert printed_by_micropython("-c", EXAMPLE) == OUTPUT.splitlines()


@pytest.mark.interpreter
def test_seeded_matches_have_the_same_transcript(printed_by_micropython):
    expected = list(random_play.transcript())
    assert len(expected) > 200
    assert printed_by_micropython(random_play.__file__, "transcript") == expected


@pytest.mark.interpreter
def test_damaged_saves_get_the_same_verdicts(printed_by_micropython):
    expected = list(random_play.verdicts(600))
    assert printed_by_micropython(random_play.__file__, "verdicts", "600") == expected
