"""The stretch of heap that a PyBadge keeps for drawing and saving."""

from papessa.drivers import badge_reserve


def test_garbage_is_collected_while_the_reserve_is_still_held(monkeypatch):
    reserve, held_when_collecting = badge_reserve.Reserve(), []
    reserve.hold()
    monkeypatch.setattr(
        badge_reserve, "collect", lambda: held_when_collecting.append(bool(reserve.held))
    )
    reserve.release()
    assert held_when_collecting == [True] and reserve.held is None
