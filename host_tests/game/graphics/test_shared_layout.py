import string

import pytest

from papessa.looks.mono import Look
from support import specimens
from support.art import art_for
from support.legibility import faults, texts

HINTS = (True, "Yes", "No")
SIZES = [(128, 64), (160, 128)]


def _look(width=128, height=64, caps=specimens.FOUR_BUTTONS):
    look = Look(art_for("mono", width, height), width, height, caps)
    look.begin()
    return look


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "caps", [specimens.FOUR_BUTTONS, specimens.LABELLED, specimens.TWO_BUTTONS], ids=len
)
def test_every_screen_is_legible_with_the_worst_data(size, caps):
    look = _look(*size, caps)
    for specimen in specimens.SPECIMENS:
        specimens.draw(look, specimen)
        assert not faults(look), specimen


@pytest.mark.parametrize("size", SIZES)
def test_a_frame_does_not_depend_on_the_one_before(size):
    look = _look(*size)
    for specimen in specimens.SPECIMENS:
        fresh = _look(*size)
        for each in (look, look, fresh):
            specimens.draw(each, specimen)
        assert look.items == fresh.items, specimen


@pytest.mark.parametrize("size", SIZES)
def test_each_card_and_state_of_a_hand_looks_different(size):
    look = _look(*size)
    frames = set()
    for card in range(52):
        for state in (1, 2, 3, 4):
            states = bytes(state * (at == card) for at in range(52))
            specimens.draw(look, specimens.hand(states))
            frames.add(tuple(look.items))
    assert len(frames) == 52 * 4


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("picture", ["", "monk"])
def test_pages_show_every_word_once_and_in_order(size, picture):
    look = _look(*size)
    words = ["è" * (number % 7) + str(number) for number in range(90)]
    shown, index, count = [], 0, 1
    while index < count:
        specimens.draw(look, ("page", "", " ".join(words), picture, index, (0, "", "")))
        assert not faults(look)
        *lines, mark = texts(look)
        number, count = map(int, mark.split("/"))
        shown += " ".join(lines).split()
        index += 1
        assert number == index
    assert shown == words


def test_a_page_says_when_another_text_follows():
    look = _look()
    specimens.draw(look, ("page", "Title", "Words", "", 0, HINTS, 2))
    assert "→" in texts(look) and not faults(look)


def test_a_sum_stays_on_the_page_with_its_four_parts():
    look = _look()
    specimens.draw(look, ("page", "", "part\t1\n" * 4 + "-\nsum\t4", "", 0, HINTS))
    assert texts(look).count("part") == 4 and "sum" in texts(look)


def test_a_menu_always_shows_the_cursors_row():
    look = _look()
    rows = [(f"row {number}", "") for number in range(30)]
    look.scene.text("chosen", 0, 0, "on_cursor", ground="cursor")
    chosen = look.items[-1].style
    for cursor in range(30):
        specimens.draw(look, ("menu", "", rows, cursor, "help" * (cursor % 2), HINTS))
        assert [item.subject for item in look.items if item.style == chosen] == [f"row {cursor}"]


def test_the_fonts_cover_every_language_and_draw_the_unknown_as_a_question_mark():
    look = _look()
    for font in (look.scene.small, look.scene.large):
        for char in string.printable[:95] + "ÀÈÉÌÒÙÁÍÓÚÄÖÜÑÇàèéìòùáíóúäöüñç♦♥♣♠…·×«»":
            look.begin()
            look.scene.text(char + " ", 0, 0, font=font)
            assert not faults(look)
        assert bytes(list(font.encode("aא中😀b"))) == b"a???b"


@pytest.mark.parametrize(
    ("string", "x", "fault"),
    [("Anna", 120, "off the panel"), ("W" * 30, 0, "cut short"), ("中", 0, "lacks")],
)
def test_unreadable_text_is_a_fault(string, x, fault):
    look = _look()
    look.scene.text(string, x, 0)
    assert [fault in found for found in faults(look)] == [True]


def test_covered_text_is_a_fault():
    look = _look()
    look.scene.text("Anna", 0, 0)
    look.scene.text("Bruno", 10, 7)
    look.scene.rect(30, 10, 2, 2, "ink")
    assert [found.split()[0] for found in faults(look)] == ["'Anna'", "'Bruno'"]
