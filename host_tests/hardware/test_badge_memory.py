import os
import subprocess
from pathlib import Path

import mpy_cross
import pytest

from papessa_tools.boards import find_board
from papessa_tools.installer.bundle import board_files

HERE = Path(__file__).parent
FAKES = HERE.parents[1] / "tools" / "papessa_dev" / "rig" / "fakes"
FREE_BYTES = 150 * 1024


@pytest.mark.parametrize(
    "deals",
    [pytest.param(1, marks=pytest.mark.interpreter), pytest.param(8, marks=pytest.mark.soak)],
)
def test_the_pybadges_files_compile_from_source_and_play_in_its_free_heap(
    micropython, tmp_path, deals
):
    for name, data in board_files(find_board("pybadge")).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    assert not list(tmp_path.rglob("*.mpy"))
    # Compiling the stand-ins on the interpreter would riddle its heap before the game began.
    (tmp_path / "fakes").mkdir()
    for name in ("__init__", "badge", "clock", "lean_displayio", "loading"):
        mpy_cross.run("-o", f"{tmp_path}/fakes/{name}.mpy", f"{FAKES}/{name}.py").wait()
    result = subprocess.run(
        [*micropython(400_000), HERE / "badge_match.py", str(FREE_BYTES), "8", str(deals)],
        env={**os.environ, "MICROPYPATH": ".:lib"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.stdout + result.stderr == "finished\n"
