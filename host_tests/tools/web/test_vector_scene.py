"""The vector scene and its art, which tests use to lay out the large look without a browser."""

import io
import re

import pytest
import resvg_py
from PIL import Image

from papessa.graphics.assets import folder_opener
from papessa.graphics.scene import CENTRE
from papessa.graphics.vector.art import VectorArt
from papessa.graphics.vector.scene import Mark
from papessa_tools.assets import vector_art
from papessa_tools.assets.packs import asset_folder

ALPHABETS = (
    "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœ āăąćċčďđēėęěģġħīįķĺļľłńņňŋőŕřśšťŧūůűųŵŷźżž ğış ășț "
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ абвгдеёжзийклмнопрстуфхцчшщъыьэюя ґєії ў ђјљњћџ ѓќѕ"
)


@pytest.fixture
def art():
    return VectorArt(folder_opener(str(asset_folder("large", 390, 844)))("art.pack"))


@pytest.fixture
def scene(art):
    scene = art.new_scene(390, 844)
    scene.begin()
    return scene


def test_every_face_has_the_alphabets_of_europe(art):
    letters = ALPHABETS + ALPHABETS.upper() + "İß♦♥♣♠✓…"
    assert set(art.faces) == set(vector_art.font_files()) == {"text", "bold", "slab"}
    for face in art.faces.values():
        assert [letter for letter in letters if not face.has(letter)] == []


def test_wrapping_fills_each_line_and_loses_no_word(art):
    font, words = art.font(18), "The Pope is the nine of diamonds, and she pays at once."
    for room in range(90, 500, 7):
        lines = font.wrap(words, room)
        assert " ".join(lines) == words
        assert all(font.measure(line) <= room for line in lines)
        for line, following in zip(lines, lines[1:], strict=False):
            assert font.measure(f"{line} {following.split()[0]}") > room


def test_text_is_cut_to_its_room_and_centred(scene):
    width = scene.text("Massimiliano", 100, 0, align=CENTRE, room=60)
    mark = scene.flattened()[-1]
    assert mark.subject == "Mass…" and width <= 60 and mark.x == 100 - width / 2


def test_a_group_is_drawn_once_and_then_moved_and_scaled(scene):
    calls = []

    def draw(role):
        calls.append(role)
        scene.image("cup", 0, 10, 40, 30, role)

    for x in (0, 100):
        scene.begin()
        scene.group("cup", draw, ("ink",), x, 200, 40, 40, scale=2)
    assert calls == ["ink"]
    assert scene.flattened()[-1] == Mark("image", 80, 200, 80, 60, "cup")


def test_old_groups_are_forgotten_but_never_one_that_a_frame_uses(art, scene):
    def still():
        scene.group("still", scene.text, ("Still", 0, 0), 0, 0, 50, 20)

    for number in range(1000):
        scene.begin()
        scene.part("still", still)
        scene.group("count", scene.text, (str(number), 0, 0), 0, 0, 50, 20)
        scene.end()
        assert [mark.subject for mark in scene.flattened()[1:]] == ["Still", str(number)]
    assert len(art.groups) < 500


def test_the_ground_reaches_under_a_notch(art):
    art.insets = (47, 0, 34, 0)
    scene = art.new_scene(390, 763)
    scene.begin()
    assert scene.flattened()[0][1:5] == scene.glass == (0, -47, 390, 844)


def test_each_picture_holds_all_that_it_uses_and_draws_something():
    for name, document in vector_art.pictures().items():
        used = set(re.findall(r'(?:href="|url\()#([\w-]+)', document))
        assert used <= set(re.findall(r' id="([^"]+)"', document)), name
        png = resvg_py.svg_to_bytes(svg_string=document, width=32, skip_system_fonts=True)
        assert Image.open(io.BytesIO(png)).getchannel("A").getbbox(), name
