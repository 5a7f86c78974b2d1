"""The PyBadge's store, buttons, speaker and clock."""

import pytest

from papessa.drivers.badge_store import NvmStore
from papessa_dev.rig.fakes.badge import BadgeBench, Nvm, PowerCut, load

parts = load("papessa.drivers.badge_parts")

LARGEST = {"game": 1024, "settings": 1024, "records": 768, "errors": 1024}
SAVES = {name: (name.encode() * size)[:size] for name, size in LARGEST.items()}


def full_nvm():
    nvm = Nvm()
    store = NvmStore(nvm)
    for name, data in SAVES.items():
        store.write(name, data)
    return nvm


def contents(nvm):
    return {name: NvmStore(nvm).read(name) for name in SAVES}


def test_the_largest_saves_fit_side_by_side_and_survive_a_restart():
    nvm = full_nvm()
    assert contents(nvm) == SAVES
    assert not NvmStore(nvm).emptied


def test_a_write_is_one_erase_and_an_identical_one_is_none():
    nvm = full_nvm()
    store, before = NvmStore(nvm), nvm.erases
    store.write("game", b"short")
    store.write("game", b"short")
    assert (store.read("game"), nvm.erases) == (b"short", before + 1)
    store.remove("game")
    store.remove("game")
    assert (contents(nvm), nvm.erases) == ({**SAVES, "game": None}, before + 2)


def test_a_save_too_large_is_refused_and_the_last_one_stays():
    nvm = full_nvm()
    with pytest.raises(OSError):
        NvmStore(nvm).write("settings", bytes(1025))
    assert contents(nvm) == SAVES


def test_a_blank_store_is_reported_and_not_written_to():
    nvm = Nvm()
    assert NvmStore(nvm).emptied
    assert (contents(nvm), nvm.erases) == (dict.fromkeys(SAVES), 0)


def test_a_power_cut_at_any_byte_is_reported_and_never_gives_part_of_a_save():
    whole, expected = full_nvm().flash, {**SAVES, "game": b"new" * 100}
    for cut in range(len(whole)):
        nvm = Nvm()
        nvm.flash[:], nvm.cut_after = whole, cut
        with pytest.raises(PowerCut):
            NvmStore(nvm).write("game", expected["game"])
        found = contents(nvm)
        assert all(found[name] in (None, expected[name]) for name in SAVES), cut
        assert found == expected or NvmStore(nvm).emptied, cut


def test_the_next_write_mends_a_half_written_store():
    nvm = full_nvm()
    nvm.cut_after = 1500
    with pytest.raises(PowerCut):
        NvmStore(nvm).write("game", b"lost")
    NvmStore(nvm).write("game", b"next")
    assert not NvmStore(nvm).emptied
    assert contents(nvm) == {
        **dict.fromkeys(SAVES),
        "settings": SAVES["settings"],
        "game": b"next",
    }


@pytest.mark.parametrize("name", SAVES)
def test_a_damaged_save_reads_as_empty_and_is_kept_when_set_aside(name):
    nvm = full_nvm()
    nvm.flash[nvm.flash.index(SAVES[name])] ^= 1
    store = NvmStore(nvm)
    assert store.read(name) == b""
    store.set_aside(name)
    assert store.read(name) is None
    store.set_aside(name)
    store.write(name, bytes(LARGEST[name]))
    assert SAVES[name][1:] in nvm.flash
    assert contents(nvm) == {**SAVES, name: bytes(LARGEST[name])}


def buttons():
    scanner = load("keypad").ShiftRegisterKeys(
        clock="PB31", data="PB30", latch="PB00", key_count=8, value_when_pressed=True
    )
    return parts.KeypadButtons(scanner, {"next": 4, "ok": (1, 2)})


def test_taps_arrive_in_order_up_to_a_bound_and_unused_buttons_are_ignored():
    bench, keys = BadgeBench(None), buttons()
    for key in ["next", "up", "ok"] * 6:
        bench.press(key)
        bench.release(key)
    assert not keys.is_down("ok")
    assert list(iter(keys.next_press, None)) == ["next", "ok"] * 4


def test_a_key_down_at_the_start_is_down_but_makes_no_press():
    bench = BadgeBench(None)
    bench.press("ok")
    keys = buttons()
    assert (keys.is_down("ok"), keys.is_down("next"), keys.next_press()) == (True, False, None)
    bench.release("ok")
    assert (keys.is_down("ok"), keys.next_press()) == (False, None)


def test_the_amplifier_is_on_only_during_a_tone():
    bench, speaker = BadgeBench(None), parts.Speaker("PA02", "PA27")
    speaker.tone(440)
    assert bench.tone == 440
    speaker.tone(0)
    assert (bench.tone, bench.amplifier.value) == (0, False)


def test_the_clock_counts_milliseconds():
    BadgeBench(None)
    clock = parts.Clock()
    before = clock.ticks_ms()
    clock.sleep_ms(70_000)
    assert clock.ticks_ms() == (before + 70_000) % 2**29
