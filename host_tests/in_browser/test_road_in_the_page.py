"""Playing alone in Chromium: Joan's road, and par."""

import pytest

from papessa_tools.assets.stages import read_stages
from support.in_the_page import LARGE, saved_match, saves_in
from support.player import Player, store_with, table_of
from support.road import play_stage

pytestmark = pytest.mark.browser


class Twin(Player):
    """The desktop, which knows what to press. The page gets each press, and must read the same."""

    def __init__(self, phone, store):
        super().__init__(store, LARGE, step_ms=phone.step_ms)
        self.phone = phone

    def tap(self, key, *, settle=True):
        super().tap(key)
        assert self.phone.run(key) == self.read()


def test_a_stages_stars_outlast_a_reload_and_the_saved_match_is_untouched(visit):
    store = saved_match()
    before = dict(store.files)
    phone = visit(store)
    twin = Twin(phone, store)
    twin.pick("road")
    play_stage(twin, read_stages()[0]["leads"])
    assert "Well done!" in phone.read()

    phone.reload()
    assert "★3" in " ".join(phone.choose("Joan's road"))
    assert saves_in(phone) == before | {"road": store.files["road"]}


def test_par_follows_a_deal_alone(visit):
    store = store_with(table_of("pmm"), game_seed=4, alone=True)
    phone = visit(store)
    twin = Twin(phone, store)
    twin.pick("continue")
    twin.to_par()
    assert f"You {twin.deal.net()[0]:+}, par" in " ".join(phone.read())
    assert saves_in(phone)["par"] == store.files["par"]
