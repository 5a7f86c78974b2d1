import pytest

from papessa_tools.bench import heap
from papessa_tools.bench.planting import COLOUR, OLED, saved_match

pytestmark = [pytest.mark.interpreter, pytest.mark.usefixtures("micropython")]


_MISSED = pytest.mark.xfail(
    raises=heap.ScriptError, strict=True, reason="see docs/measurements.md"
)


@pytest.mark.parametrize(
    ("subject", "kilobytes"),
    [("engine", 24), pytest.param(OLED, 104, marks=_MISSED), (COLOUR, 128)],
)
def test_whole_eight_seat_matches_fit_the_heap(subject, kilobytes):
    assert heap.CAPS[subject] == kilobytes * 1024
    for match in heap.trials(subject):
        match.run(kilobytes * 1024)  # `python -m papessa_tools.bench heap` says what it needs


def test_the_oled_game_grows_no_further_past_its_cap():
    for match in heap.trials(OLED):
        match.run(110 * 1024)


@pytest.mark.parametrize("subject", ["engine", OLED])
def test_a_match_in_half_the_heap_is_seen_to_fail(subject):
    assert not heap.fits(heap.trials(subject), heap.CAPS[subject] // 2)


@pytest.mark.parametrize("board", [OLED, COLOUR])
def test_an_idle_screen_allocates_sends_and_saves_nothing(board):
    screens = heap.game_trial(board, saved_match(3, 2, deals=1), "idling").run()
    assert {kind for kind, *_ in screens} >= {"Menu", "Cover", "Hand", "Pages"}
    assert [screen for screen in screens if any(screen[1:])] == []


def test_the_heap_does_not_grow_with_the_deals():
    used = heap.use_by_deal(OLED, seats=4, deals=12)
    assert max(used[6:]) <= max(used[:6]) + 512
