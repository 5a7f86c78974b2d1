"""Names that do not fit are cut visibly, and the players can still be told apart."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from papessa.table.screens.bill import Bill
from papessa.table.screens.hand import Hand
from papessa.table.screens.podium import Podium, PodiumRow
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.slide import Cover
from papessa.ui.short_names import short_names
from papessa_tools.assets.languages import offered_languages
from support.legibility import is_text
from support.player import Player, store_with, table_of


class EvenFont:
    """Every character is one pixel wide."""

    measure = staticmethod(len)


@pytest.mark.parametrize(
    ("names", "room", "shown"),
    [
        ("Fox,Merchant", 8, "Fox,Merchant"),
        ("Fox,Merchant", 7, "Fox,Mercha…"),
        ("Alessandro,Alessandra,Alex", 6, "Ales…o,Ales…a,Alex"),
        ("Alessandro,Alessandra", 9, "Alessan…o,Alessan…a"),
        ("Alessandros,Alessandra", 10, "Alessand…o,Alessandra"),
        ("Maria,Mario,Marta,Marco", 4, "Ma…a,Ma…o,Ma…t,Ma…c"),
        ("Anna Rossi,Anna Bossi,Annabella", 6, "Anna…R,Anna…B,Annab…"),
        ("Giovanna,Giovanna B", 5, "Giov…,Gio…B"),
        ("Maria,Mario,Marta,Marto", 4, "Ma…1,Ma…2,Ma…3,Ma…4"),
        ("Alessandro,Alessandro,Alex", 6, "Aless…,Aless…,Alex"),
        ("Александр,Александра,Łukasz", 5, "Алек…,Але…а,Łuka…"),
    ],
)
def test_names_are_cut_where_they_must_be(names, room, shown):
    assert short_names(names.split(","), EvenFont, room) == shown.split(",")


@given(
    st.lists(st.text("ab", min_size=1, max_size=12), unique=True, max_size=24), st.integers(4, 12)
)
def test_names_fit_and_differ(names, room):
    shown = short_names(names, EvenFont, room)
    assert len(set(shown)) == len(names)
    for name, short in zip(names, shown, strict=True):
        assert len(short) <= room
        assert short == name if len(name) <= room else "…" in short and short[0] == name[0]


@pytest.mark.parametrize("board", ["pybadge", "waveshare-lcd-1.3"])
def test_seats_with_long_names_are_told_apart(board):
    names = ["Alessandro", "Alessandra", "Massimiliano", "Merchant"]
    player = Player(store_with(table_of("pppp", names=names), game_seed=1, peek=0), board)
    player.pick("continue")
    player.until(lambda: player.at(Cover))
    cut = sorted(re.sub("[a-z]+…", "…", words) for words in player.texts if "…" in words)
    assert cut == ["A…a", "A…o", "M…"] and "Merchant" in player.texts


def test_a_crowded_row_shortens_long_names_but_never_a_built_in_one():
    names = ["Alessandro", "Alessandra", "Massimiliano", "Merchant", "Bo", "Cy", "Di", "Ed"]
    store = store_with(table_of("p" * 8, names=names), game_seed=1, peek=0)
    player = Player(store, "pico-display")
    player.pick("continue")
    player.until(lambda: player.at(Cover))
    cut = [words for words in player.texts if "…" in words]
    assert sorted(words[0] for words in set(cut)) == ["A", "A", "M"]


def test_a_name_that_is_cut_above_a_hand_keeps_the_letter_that_tells_it_apart():
    names = ["Bo", "Cat", "Alessandro", "Alessandra"]
    player = Player(store_with(table_of("pmmm", names=names), game_seed=1, peek=0))
    player.pick("continue")
    player.until(lambda: player.at(Hand) and "Alessandra" in player.texts)
    assert [words for words in player.texts if "…" in words] == ["Alessa…o"]


TWINS = ("MMMMMMMMMMMo", "MMMMMMMMMMMa")
FIGURES = ("(-120) owes 1000", "(+12) owes 100")


@pytest.mark.parametrize("board", ["pico-oled", "pybadge", "pico-display", "waveshare-lcd-1.3"])
@pytest.mark.parametrize("kind", [Menu, Pages, Podium, Bill])
def test_names_that_differ_in_their_last_letter_are_told_apart_in_every_list(board, kind):
    rows = list(zip(TWINS, FIGURES, strict=True))
    players = table_of("pp", names=TWINS).players
    screen = {
        Menu: Menu("", rows),
        Pages: Pages(lambda _: ("", "\n".join(map("\t".join, rows)), "")),
        Podium: Podium("", [PodiumRow(1, name, "1000", 0) for name in TWINS]),
        Bill: Bill("", ["-"] * 5, 2, lambda row: (players[row], ["-120"] * 5)),
    }[kind]
    player = Player(store_with(), board)
    look = player.look
    screen.place(look)
    look.scene.begin()
    screen.draw(look, screen.footer(player.handheld.context.text))
    look.scene.end()
    drawn = [item.subject for item in look.scene.items if is_text(item) and "MM" in item.subject]
    assert [name[-1] for name in drawn] == ["o", "a"]


def test_the_large_look_tells_them_apart_in_the_bill_and_on_the_podium():
    names = [name.replace("M", "W") for name in TWINS]
    store = store_with(table_of("mm", deals=1, names=names), game_seed=1, pace=2)
    player = Player(store, "large-320x568")
    player.pick("continue", settle=False)
    for kind in (Bill, Podium):
        player.until(lambda kind=kind: player.at(kind))
        endings = [words[-1] for words in player.texts if words.startswith("WW")]
        assert sorted(endings) == ["a", "o"]


@pytest.mark.parametrize("board", ["pybadge", "waveshare-lcd-1.3", "pico-display-2", "t-display"])
def test_every_built_in_name_fits_its_seat_at_a_table_of_four(board):
    look = Player(store_with(), board).look
    room = look.frame.metrics.side_width or look.scene.width // 4
    for language in offered_languages():
        names = [name for key in ("names", "rivals", "you") for name in language.entries[key]]
        assert short_names(names, look.scene.tiny, room) == names
