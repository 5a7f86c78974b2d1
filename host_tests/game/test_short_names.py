"""Names that do not fit are cut visibly, and the players can still be told apart."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from papessa.ui.screens.slide import Cover
from papessa.ui.short_names import short_names
from papessa_tools.assets.languages import offered_languages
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
        ("Maria,Mario,Marta,Marco", 4, "Ma…a,Ma…o,Ma…t,Ma…c"),
        ("Anna Rossi,Anna Bossi,Annabella", 6, "Anna…R,Anna…B,Annab…"),
        ("Giovanna,Giovanna B", 5, "Giov…,Gio…B"),
        ("Maria,Mario,Marta,Marto", 4, "Ma…1,Ma…2,Ma…3,Ma…4"),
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


@pytest.mark.parametrize("board", ["pybadge", "waveshare-lcd-1.3", "pico-display-2"])
def test_every_built_in_name_fits_its_seat(board):
    look = Player(store_with(), board).look
    for language in offered_languages():
        names = [name for key in ("names", "rivals", "you") for name in language.entries[key]]
        assert short_names(names, look.scene.tiny, look.frame.metrics.side_width) == names
