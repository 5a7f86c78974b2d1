"""A screen gives the same words on MicroPython as on CPython."""

import re

import pytest

from papessa_tools.assets.languages import load_language
from papessa_tools.assets.packs import asset_folder
from support.device import foreign_words, words_session
from support.paths import DATA
from support.workbench import board_paths, run_script

pytestmark = pytest.mark.interpreter


def test_micropython_reads_the_same_words(micropython, tmp_path):
    paths = board_paths("pico-display")
    output = run_script(micropython, "words_session.py", *paths, tmp_path / "board")
    assert output.splitlines() == list(words_session.session(*paths, str(tmp_path / "host")))
    assert re.search(r"\n1 You person\n.*\nMatrimony \d\n.*♠", output, re.DOTALL)


def test_micropython_reads_other_alphabets_the_same_way(micropython):
    russian = load_language(DATA / "translations" / "ru.txt")
    assets = str(asset_folder("mono", 128, 64, (russian,)))
    printed = run_script(micropython, "foreign_words.py", assets).splitlines()
    assert printed == list(foreign_words.lines(assets))
    assert printed[:2] == ["1 карта, 3 карты, 11 карт, 21 карта, 1004 карты", "Уйдут 2 карты"]
    assert "Алек…а" in printed[2]
