"""The stretch of heap that a PyBadge keeps for drawing and saving."""

import pytest

from papessa.drivers import badge_reserve


@pytest.mark.parametrize(("largest_gap", "held"), [(9000, 3072), (2500, 2048), (500, 0)])
def test_as_much_is_held_as_the_largest_gap_allows(largest_gap, held, monkeypatch):
    def allocate(size):
        if size > largest_gap:
            raise MemoryError
        return bytearray(size)

    monkeypatch.setattr(badge_reserve, "bytearray", allocate, raising=False)
    reserve = badge_reserve.Reserve()
    reserve.hold()
    assert len(reserve.held or b"") == held


def test_garbage_is_collected_while_the_reserve_is_still_held(monkeypatch):
    reserve, held_when_collecting = badge_reserve.Reserve(), []
    reserve.hold()
    monkeypatch.setattr(
        badge_reserve, "collect", lambda: held_when_collecting.append(bool(reserve.held))
    )
    reserve.release()
    assert held_when_collecting == [True] and reserve.held is None
