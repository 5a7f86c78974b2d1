"""The painters of the boards send the same bytes as the desktop's."""

import ast
import hashlib

import pytest

from papessa.graphics.art import PACK_NAME
from papessa_tools.assets.deflating import PAGE_BITS, deflate_large_pictures
from support.art import art_in
from support.device.random_scenes import scenes
from support.painting import PANELS, noisy_packs, painter_and_panel
from support.workbench import run_script

pytestmark = pytest.mark.interpreter


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return noisy_packs(tmp_path_factory)


@pytest.mark.parametrize("renderer", ["plain", "packed", "frozen"])
@pytest.mark.parametrize("shape", PANELS)
def test_a_board_and_pygame_send_the_same_bytes(micropython, folders, shape, renderer):
    folder = folders[shape[2]]
    arguments = (folder, *map(int, shape), 2, 150, renderer)
    printed = run_script(micropython, "paint_random_scenes.py", *arguments)
    art = art_in(folder)
    painter, panel = painter_and_panel(art, *shape)
    expected = []
    for items in scenes(art, *shape[:2], seed=2, count=150):
        painter.paint(items)
        expected.append(hashlib.sha256(b"".join(panel.rows)).hexdigest())
    assert printed.split() == expected
    assert len(set(expected)) > 30, "the scenes hardly change"


@pytest.fixture
def check(micropython, folders):
    def run(name):
        printed = run_script(micropython, "packed_scene_checks.py", folders[True], name)
        return ast.literal_eval(printed)

    return run


def test_turning_the_picture_over_allocates_nothing(check):
    assert check("turning") == 0


def test_a_packed_scene_that_overflows_loses_no_record(check):
    assert check("overflow") == 2000


def test_drawing_a_packed_scene_makes_almost_no_garbage(check):
    assert check("garbage") <= 128


def test_a_packed_part_is_reused_wherever_it_now_lies(check):
    assert check("reuse") == [["one", "two"], ["a longer one"], ["1"], []]


def test_the_packed_painter_sends_only_the_tiles_that_changed(check):
    assert check("windows") == [240 * 135, 0, 16 * 16]


def test_a_deflated_pack_reads_as_the_pack_does(micropython, folders, tmp_path):
    pack = (folders[True] / PACK_NAME).read_bytes()
    head, pages = deflate_large_pictures(pack)
    assert len(pages) > 2
    (tmp_path / "packs").write_text(repr((pack, head, pages, PAGE_BITS)))
    assert run_script(micropython, "read_deflated_art.py", tmp_path / "packs").strip() == "[]"
