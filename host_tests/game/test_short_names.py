"""Names that do not fit are cut visibly, and the players can still be told apart."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from papessa.ui.short_names import short_names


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
