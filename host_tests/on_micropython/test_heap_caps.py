import pytest

from papessa.table.seat_menu import SMALL_TABLE
from papessa_dev.bench import heap
from papessa_dev.bench.planting import COLOUR, OLED, T_DISPLAY, saved_match

pytestmark = [pytest.mark.interpreter, pytest.mark.usefixtures("micropython")]


@pytest.mark.parametrize("subject", heap.CAPS)
def test_whole_eight_seat_matches_fit_the_heap(subject):
    for match in heap.trials(subject):
        match.run(heap.CAPS[subject])  # `make bench` says what it needs


def test_the_largest_table_that_a_t_display_offers_fits_its_heap():
    saves = saved_match(SMALL_TABLE, SMALL_TABLE, deals=2)
    heap.game_trial(T_DISPLAY, saves).run(heap.CAPS[T_DISPLAY])


@pytest.mark.parametrize("subject", ["engine", OLED])
def test_a_match_in_half_the_heap_is_seen_to_fail(subject):
    assert not heap.fits(heap.trials(subject), heap.CAPS[subject] // 2)


@pytest.mark.parametrize("board", [OLED, COLOUR])
def test_an_idle_screen_allocates_sends_and_saves_nothing(board):
    screens = heap.game_trial(board, saved_match(3, 2, deals=1), "idling").run()
    assert {kind for kind, *_ in screens} >= {"Menu", "Cover", "Hand", "Bill"}
    assert [screen for screen in screens if any(screen[1:])] == []


def test_the_heap_does_not_grow_with_the_deals():
    used = heap.use_by_deal(OLED, seats=4, deals=12)
    assert max(used[6:]) <= max(used[:6]) + 512
