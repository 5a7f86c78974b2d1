import string

import pytest

from papessa.graphics.plain.changes import changed_items, regions
from papessa.graphics.plain.scene import PICTURE, RECT, STENCIL, Style
from papessa.looks.colour import Look
from papessa.saves.seating import PORTRAITS
from papessa_tools.assets import packs
from popejoan.cards import POPE
from support import specimens
from support.art import art_for
from support.legibility import faults, texts

HINTS = (True, "Yes", "No")
LABELS = ["Papessa", "Matrimonio", "Intrigo", "Asso", "Re", "Donna", "Fante", "Gioco"]
NAME_LETTERS = string.ascii_letters + string.digits + "ÀÈÉÌÒÙÁÍÓÚÄÖÜÑÇàèéìòùáíóúäöüñç +-!'._"


@pytest.fixture(params=[(240, 240), (320, 240), (240, 135), (320, 170)], ids=str)
def size(request):
    return request.param


@pytest.fixture
def look(size):
    return _look(size)


def _look(size, caps=specimens.FOUR_BUTTONS):
    return Look(art_for("colour", *size), *size, caps)


def _frame(look, *specimen):
    specimens.draw(look, specimen)
    return list(look.items)


def _pictures(look, family, frames):
    """The items that show any of these frames of a picture."""
    numbers = {look.scene.art.pictures[family] + frame for frame in frames}
    return [
        item
        for item in look.items
        if item.style.kind in (PICTURE, STENCIL) and item.subject in numbers
    ]


def _on_panel(look, item):
    return (
        0 <= item.x <= look.scene.width - item.width
        and 0 <= item.y <= look.scene.height - item.height
    )


def _middle(item):
    return item.x + item.width / 2, item.y + item.height / 2


def _repainted_share(look, before, after):
    windows = regions(changed_items(before, after), look.scene.width, look.scene.height, 1)
    area = sum((right - left) * (bottom - top) for left, top, right, bottom in windows)
    return area / (look.scene.width * look.scene.height)


@pytest.mark.parametrize(
    "caps", [specimens.FOUR_BUTTONS, specimens.LABELLED, specimens.TWO_BUTTONS], ids=len
)
def test_every_screen_is_legible_with_the_worst_data(size, caps):
    look = _look(size, caps)
    for specimen in specimens.SPECIMENS:
        specimens.draw(look, specimen)
        assert not faults(look), specimen


def test_a_frame_does_not_depend_on_the_one_before(size, look):
    other = _look(size)
    for specimen in specimens.SPECIMENS:
        other.begin()
        assert _frame(look, *specimen) == _frame(other, *specimen), specimen


def test_names_are_twice_the_size_of_small_text_and_no_letter_is_wider_than_w(look):
    assert look.scene.large.height >= 2 * look.scene.small.height
    for font in (look.scene.large, look.scene.small, look.scene.tiny):
        assert max(map(font.measure, NAME_LETTERS)) == font.measure("W")


def test_each_card_and_state_of_a_hand_looks_different_and_is_on_the_panel(look):
    frames = set()
    for card in range(52):
        for state, cursor in ((1, card), (1, -1), (3, -1), (4, -1)):
            states = bytes(state * (at == card) for at in range(52))
            frames.add(tuple(_frame(look, *specimens.hand(states, cursor))))
            assert all(_on_panel(look, item) for item in look.items), (card, state)
    assert len(frames) == 52 * 4


def test_cards_that_may_not_be_led_are_greyed_out(look):
    items = _frame(look, *specimens.hand(specimens.states([2], barred=[4, 30])))
    barred = Style(RECT, look.scene.art.roles["barred"], None)
    assert [item.style for item in items].count(barred) == 2


@pytest.mark.parametrize("lifted", [False, True])
def test_the_fullest_hand_hides_none_of_its_cards(look, lifted):
    held = [*range(13, 26), 0, 2, 9, 27, 28, 35, 39, 48, 51]
    _frame(look, *specimens.hand(specimens.states(held), 22, lifted))
    for card in set(held) - {22}:
        (shown,) = _pictures(look, "index" if lifted else "face", [card])
        assert _on_panel(look, shown)


def test_a_large_card_has_a_large_rank_and_its_suit_above_a_pip_or_its_figure(look):
    width, height = look.cards.large_size
    for card in range(52):
        suit, rank = divmod(card, 13)
        _frame(look, *specimens.table(specimens.seats(4), cards=(card,)))
        (letter,), (sign,) = _pictures(look, "rank", [rank]), _pictures(look, "pip", [suit])
        is_figure = rank > 9 or card == POPE
        family, frames = ("court", range(7)) if is_figure else ("large_pip", [suit])
        (below,) = _pictures(look, family, frames)
        assert letter.height >= height // 3
        assert letter.x + letter.width < sign.x < letter.x + width
        assert letter.y + letter.height <= below.y


def test_the_dressing_counts_from_what_was_carried_to_the_amounts(look):
    carried, amounts = list(range(10, 18)), list(range(50, 58))
    for progress, expected in ((0, carried), (100, amounts)):
        _frame(look, "tray", "", LABELS, amounts, carried, progress, "", -1, HINTS)
        assert [int(text) for text in texts(look) if text.isdigit()] == expected


@pytest.mark.parametrize("compartment", range(8))
def test_a_pile_lies_on_the_side_of_the_tray_where_its_label_is(look, compartment):
    amounts = [5 * (at == compartment) for at in range(8)]
    _frame(look, "tray", "", LABELS, amounts, [0] * 8, 100, "", -1, HINTS)
    (pile,), (wheel,) = _pictures(look, "pile", [5]), _pictures(look, "wheel", [0])
    (amount,) = [item for item in look.items if item.subject == "5"]
    for centre, heap, number in zip(*map(_middle, (wheel, pile, amount)), strict=True):
        assert (heap < centre) == (number < centre)


def test_a_cursor_move_or_a_frame_of_animation_repaints_little(look):
    states = specimens.states([2, 8, 11, 13, 17, 30, 49])
    _, prize, _, _ = specimens.table(specimens.seats(5), 2, prize=0, fiches=24)
    _, run, _, _ = specimens.table(specimens.seats(5), 2, cards=(8, 9), played=True)
    for before, after in (
        (specimens.hand(states, 8), specimens.hand(states, 49)),
        (("table", prize, 40, HINTS), ("table", prize, 45, HINTS)),
        (("table", run, 60, HINTS), ("table", run, 70, HINTS)),
    ):
        assert 0 < _repainted_share(look, _frame(look, *before), _frame(look, *after)) < 0.1


def test_the_art_stays_quick_to_install(size, look):
    sizes = [look.scene.size(name) for name in ("large_portrait", "portrait", "token")]
    portraits = PORTRAITS * sum(
        width * height // 2 for width, height in sizes
    )  # four bits a pixel
    assert portraits < 80_000
    assert len(packs.asset_files("colour", *size)["art.pack"]) - portraits < 160_000
