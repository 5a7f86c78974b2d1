import os
import runpy
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PROGRAM = HERE / "engine_program.py"
OUTPUT = (HERE / "engine_program.txt").read_text("utf-8")
# The program lists STOPS. The released ones keep their places, and "ace" was added after them.
OUTPUT = OUTPUT.replace("'turn_up', 'heel']", "'turn_up', 'heel', 'ace']")


def test_a_program_for_the_release_prints_what_it_did(capsys):
    runpy.run_path(str(PROGRAM))
    assert capsys.readouterr().out == OUTPUT


@pytest.mark.interpreter
def test_it_prints_the_same_on_micropython(micropython):
    child = subprocess.run(
        [*micropython(), PROGRAM],
        env=os.environ | {"MICROPYPATH": str(HERE.parents[1] / "engine")},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert child.stdout + child.stderr == OUTPUT
