"""The PyBadge under random presses. test_heap_caps.py holds it to its cap in short."""

import pytest

from papessa.table.seat_menu import SMALL_TABLE
from papessa_dev.bench import heap
from papessa_dev.bench.planting import PYBADGE, saved_match

pytestmark = pytest.mark.usefixtures("micropython")
CAP = heap.CAPS[PYBADGE]


@pytest.mark.interpreter
def test_random_presses_reach_the_screens_of_a_match_and_the_menus():
    screens = {screen for trial in heap.trials(PYBADGE) for screen in trial.run()[0]}
    assert screens >= {"Menu", "Cover", "Hand", "Bill"}


@pytest.mark.interpreter
def test_too_small_a_heap_is_seen_to_fail():
    assert not heap.fits(heap.trials(PYBADGE), CAP * 3 // 4)


@pytest.mark.interpreter
def test_the_largest_table_of_people_that_it_offers_is_played_and_saved():
    saves = saved_match(SMALL_TABLE, SMALL_TABLE, deals=8, seed=2)
    heap.badge_trial(saves, 2, presses=200).run(CAP)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10, 22))
def test_a_long_sitting_of_random_presses_fits(seed):
    people = seed % 4
    saves = saved_match(8, people, deals=8, seed=seed) if people else {}
    heap.badge_trial(saves, seed, presses=5000).run(CAP)
