"""The stretch of heap that a PyBadge keeps for drawing and saving."""

from papessa.drivers import badge_reserve


def test_a_heap_with_no_gap_for_the_reserve_is_not_an_error(monkeypatch):
    def exhausted(size):
        raise MemoryError

    reserve = badge_reserve.Reserve()
    with monkeypatch.context() as full_heap:
        full_heap.setattr(badge_reserve, "bytearray", exhausted, raising=False)
        reserve.hold()
    assert reserve.held is None
    reserve.hold()
    assert reserve.held


def test_garbage_is_collected_while_the_reserve_is_still_held(monkeypatch):
    reserve, held_when_collecting = badge_reserve.Reserve(), []
    reserve.hold()
    monkeypatch.setattr(
        badge_reserve, "collect", lambda: held_when_collecting.append(bool(reserve.held))
    )
    reserve.release()
    assert held_when_collecting == [True] and reserve.held is None
