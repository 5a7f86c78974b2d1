"""A board with no buttons, in its case."""

import pytest

from support.player import store_with

pytestmark = pytest.mark.browser


def test_a_touch_board_has_no_drawn_buttons_and_takes_taps_and_the_keyboard(visit, hosted):
    phone = visit(store_with(), hosted("--board", "waveshare-restouch-2.8"))
    assert not phone.page.query_selector("[data-key]")
    title = phone.settle()
    phone.wait(500)
    phone.tap_named("Play together")
    assert phone.settle()[0] == "How many are playing?"
    phone.page.keyboard.press("Escape")
    assert phone.settle()[0] == title[0].removeprefix("> ")
