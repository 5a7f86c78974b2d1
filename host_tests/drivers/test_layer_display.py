"""The painter and the buttons of CircuitPython boards with PSRAM, on Blinka's displayio."""

import re

import pytest

from papessa.graphics.plain.painter import Painter
from papessa.graphics.plain.scene import TEXT
from papessa.looks import colour, mono
from papessa_dev.rig.fakes.badge import BadgeBench
from papessa_tools.boards import find_board
from papessa_tools.desktop.canvas import Canvas
from papessa_tools.desktop.virtual import VirtualPanel
from support.art import art_for
from support.layer_bench import Pin, blinka_display, load_keypad_pins, power_on
from support.paths import ROOT
from support.specimens import LABELLED, SPECIMENS, draw

FIRST_OF_EACH = {specimen[0]: specimen for specimen in reversed(SPECIMENS)}


def on_the_desktop(look):
    scene = look.scene
    panel = VirtualPanel(scene.width, scene.height, True)
    painter = Painter(Canvas(panel), scene.art)
    painter.start()
    painter.paint(look.items)
    return bytes(panel.memory)


def started(look_module=colour, width=240, height=135):
    panel = blinka_display(width, height)
    from papessa.drivers.layer_display import LayerDisplay

    art = art_for(look_module.__name__.rpartition(".")[2], width, height)
    display = LayerDisplay(panel, art)
    display.start()
    return panel, look_module.Look(art, width, height, LABELLED), display


def test_every_kind_of_screen_has_the_desktops_pixels_and_a_label_for_each_text():
    panel, look, display = started()
    from adafruit_display_text.bitmap_label import Label

    for kind, specimen in FIRST_OF_EACH.items():
        draw(look, specimen)
        display.paint(look.items)
        assert panel.ram == on_the_desktop(look), kind
        texts = [layer.text if isinstance(layer, Label) else None for layer in panel.root_group]
        assert texts == [it.subject if it.style.kind == TEXT else None for it in look.items]


def test_a_small_panel_can_have_the_mono_look():
    panel, look, display = started(mono, 160, 128)
    draw(look, FIRST_OF_EACH["hand"])
    display.paint(look.items)
    assert panel.ram == on_the_desktop(look)


def test_a_cursor_move_refreshes_a_small_area_and_no_change_refreshes_nothing():
    panel, look, display = started()
    hand = FIRST_OF_EACH["hand"]
    held = [card for card, state in enumerate(hand[3]) if state == 1]
    sent = []
    for cursor in (held[0], held[1], held[2], held[2]):
        draw(look, (*hand[:4], cursor, *hand[5:]))
        panel.sent = 0
        display.paint(look.items)
        assert panel.ram == on_the_desktop(look)
        sent.append(panel.sent / (240 * 135))
        panel.refresh()  # Blinka, unlike CircuitPython, sends some areas again the next time
    assert sent[0] == 1 and 0 < sent[1] < 0.1 and 0 < sent[2] < 0.1 and sent[3] == 0


def test_flipping_turns_the_whole_picture():
    panel, look, display = started()
    draw(look, FIRST_OF_EACH["editor"])
    display.paint(look.items)
    display.set_flipped(True)
    display.paint(look.items)
    assert memoryview(panel.ram).cast("H")[::-1].tobytes() == on_the_desktop(look)


def test_a_scene_is_whole_again_after_a_refresh_has_failed(monkeypatch):
    panel, look, display = started()
    menu = FIRST_OF_EACH["menu"]
    draw(look, menu)
    display.paint(look.items)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(panel, "refresh", lambda: 1 / 0)
        draw(look, (*menu[:3], 2, *menu[4:]))
        display.paint(look.items)
    draw(look, menu)
    display.paint(look.items)
    assert panel.ram == on_the_desktop(look)


def documented_board(tmp_path):
    guide = (ROOT / "docs/own-board.md").read_text("utf-8")
    (source,) = [it for it in re.findall(r"```py\w*\n(.*?)```", guide, re.S) if "layers" in it]
    (tmp_path / "mine.py").write_text(source)
    return tmp_path / "mine.py"


# The level of each pin while its button is pressed, and the key that it should be.
WIRING = {
    "t-display-s3": {"BUTTON0": (False, "next"), "BUTTON1": (False, "ok")},
    "feather-s3-reverse-tft": {"D0": (False, "prev"), "D1": (True, "ok"), "D2": (True, "next")},
    "documented": {
        f"BUTTON_{name}": (False, key)
        for name, key in zip(
            ("LEFT", "RIGHT", "UP", "DOWN", "O", "X"),
            ("prev", "next", "up", "down", "ok", "back"),
            strict=True,
        )
    },
}


@pytest.mark.parametrize("name", WIRING)
def test_a_board_starts_and_follows_its_buttons(name, tmp_path):
    board = find_board(documented_board(tmp_path) if name == "documented" else name)
    assert board.has_layers and not board.warnings
    pins = {pin: Pin(level) for pin, (level, _) in WIRING[name].items()}
    pin_of = {key: pins[pin] for pin, (_, key) in WIRING[name].items()}
    bench, panel, handheld = power_on(board, pins)

    def wait():
        for _ in range(2):
            bench.advance(100)
            handheld.step()

    wait()
    assert panel.ram == on_the_desktop(handheld.look) and not bench.runtime.autoreload
    first = handheld.screen
    pin_of["ok"].move(True)
    pin_of["ok"].move(False)
    wait()
    assert handheld.screen is not first and panel.ram == on_the_desktop(handheld.look)
    levels = []
    for percent in (0, 40, 100):
        handheld.display.set_brightness(percent)
        levels.append(round(panel.brightness, 2))
    assert levels == [0, 1 if name == "t-display-s3" else 0.22, 1]


def test_presses_on_both_polarities_keep_their_order_as_the_clock_wraps():
    bench = BadgeBench(None)
    pins = {"prev": Pin(False), "ok": Pin(True), "next": Pin(True)}
    pins["ok"].move(True)
    buttons = load_keypad_pins().KeypadPins(
        {"prev": 0, "ok": 1, "next": 2}, low=[pins["prev"]], high=[pins["ok"], pins["next"]]
    )
    assert buttons.is_down("ok") and not buttons.is_down("prev") and not buttons.next_press()
    bench.advance(65_450)
    for key in ("next", "prev", "ok", "prev"):
        for pressed in (False, True):
            bench.advance(20)
            pins[key].move(pressed)
    assert list(iter(buttons.next_press, None)) == ["next", "prev", "ok", "prev"]
    pins["ok"].move(False)
    assert buttons.is_down("prev") and not buttons.is_down("ok")
