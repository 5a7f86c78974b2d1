import shutil
import zlib
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def translation(tmp_path):
    """One word is changed, to tell the owner's file from the game's own Italian."""
    path = tmp_path / "sc.txt"
    path.write_bytes((HERE / "sc.txt").read_bytes().replace(b"Scegli", b"Sebera"))
    return path


def test_a_translation_for_the_release_speaks(translation, papessa, tmp_path):
    saves = shutil.copytree(HERE / "saves" / "family", tmp_path / "saves")
    settings = (saves / "settings").read_bytes()[:-4].replace(b"\x02it", b"\x02sc", 1)
    (saves / "settings").write_bytes(settings + zlib.crc32(settings).to_bytes(4))
    assert "Sebera" in papessa("play", "--language", translation, "--data", saves, "--words")


def test_it_reaches_a_boards_files(translation, papessa, tmp_path):
    papessa("build", "--board", "pico-oled", "--language", translation, tmp_path / "out")
    files = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert any(b"Sebera" in path.read_bytes() for path in files)
