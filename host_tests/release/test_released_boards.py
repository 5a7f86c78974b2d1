from pathlib import Path

import pytest
from PIL import Image

from support import sitter

BOARDS = Path(__file__).parent / "boards"
BOOT = "Adafruit CircuitPython 9.2.1 on 2024-11-20; Adafruit Pybadge\r\n"


@pytest.mark.parametrize(
    ("name", "size", "launcher"),
    [("mine.py", (320, 240), "main.py"), ("my_badge.py", (160, 128), "code.py")],
)
def test_an_owners_board_file_plays_and_builds(name, size, launcher, papessa, tmp_path):
    papessa("play", "--board", BOARDS / name, "--keys", "ok", "--screenshot", tmp_path / "x.png")
    with Image.open(tmp_path / "x.png") as picture:
        assert picture.size == size
    papessa("build", "--board", BOARDS / name, tmp_path / "out")
    assert (tmp_path / "out" / launcher).is_file()


def test_the_manuals_board_file_starts_and_answers_a_button(tmp_path):
    before, after = sitter.frames_from_pico_file(BOARDS / "mine.py", tmp_path)
    assert any(before) and before != after


def test_the_pybadges_board_file_starts_and_answers_a_button(monkeypatch):
    before, after = sitter.frames_from_badge_file(BOARDS / "my_badge.py", monkeypatch)
    assert any(before) and before != after


def test_the_pybadges_board_file_installs_on_a_drive(papessa, tmp_path):
    (tmp_path / "boot_out.txt").write_text(BOOT)
    papessa("install", "--board", BOARDS / "my_badge.py", "--port", tmp_path)
    assert (tmp_path / "code.py").is_file()
