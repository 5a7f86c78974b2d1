"""The large look in the page: it fills the screen, is painted truly, and survives a turn."""

import json
from functools import partial

import pytest
from PIL import ImageChops

from papessa.graphics.vector.art import EM
from papessa_tools.assets.vector_art import WIDTHS_FILE
from support.in_the_page import offers, saved_match, saves_in, to_lead, until

pytestmark = pytest.mark.browser

# Width, height and the device's pixels to each of the page's.
SCREENS = [(360, 640, 2), (640, 360, 2), (412, 915, 2.625), (820, 1180, 1), (1920, 1080, 1)]
NOTCH = {"top": 47, "right": 0, "bottom": 34, "left": 0}
SMOOTH_ALWAYS = """void Object.defineProperty(
    CanvasRenderingContext2D.prototype, "imageSmoothingEnabled", { set() {} })"""
REPAINT = "panel.dispatchEvent(new Event('contextrestored'))"


@pytest.fixture
def visit(visit):
    return partial(visit, pixels=True)


def largest_difference(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def set_screen(phone, width, height, density):
    metrics = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": True}
    phone.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
    phone.page.evaluate("dispatchEvent(new Event('resize'))")


def assert_buttons_fit(phone, left, top, right, bottom):
    more, targets = phone.box("#more"), phone.targets()
    assert targets
    for name, box in [*targets, ("more", more)]:
        assert name and min(box["width"], box["height"]) > 43.9, (name, box)
        assert left <= box["left"] and box["right"] < right + 0.1, (name, box)
        assert top <= box["top"] and box["bottom"] < bottom + 0.1, (name, box)
    for name, box in targets:
        assert box["right"] < more["left"] + 0.1 or box["top"] > more["bottom"] - 0.1, name


def test_a_hand_fills_every_screen_at_its_own_resolution(visit):
    phone = visit(saved_match(peek=0))
    hand = to_lead(phone)
    assert phone.page.locator("[data-key]").count() == 0
    # The table runs off the screen, and the shape that casts its shadow must stay out of sight.
    assert phone.picture().getpixel((360, 0)) != (0, 0, 0)
    for width, height, density in SCREENS:
        set_screen(phone, width, height, density)
        assert phone.settle() == hand
        box = phone.box("#panel")
        assert (box["x"], box["y"], box["width"], box["height"]) == (0, 0, width, height)
        pixels = phone.page.evaluate("[panel.width, panel.height]")
        assert pixels == pytest.approx([width * density, height * density], abs=0.5)
        assert_buttons_fit(phone, 0, 0, width, height)


def test_the_table_reaches_under_a_notch_and_the_buttons_do_not(visit):
    phone = visit(saved_match(), viewport={"width": 390, "height": 844}, device_scale_factor=1)
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH})
    phone.resize(390, 844)
    phone.settle()
    assert_buttons_fit(phone, 0, 47, 390, 844 - 34)
    picture = phone.picture()
    assert (0, 0, 0) not in (picture.getpixel((195, 0)), picture.getpixel((195, 843)))
    phone.tap_named("Play together")
    assert phone.settle()[0].startswith("The table")


def test_a_window_too_small_for_the_look_is_scaled_and_still_takes_taps(visit):
    phone = visit(saved_match(), viewport={"width": 270, "height": 400})
    phone.settle()
    phone.tap_named("Continue")
    assert offers(until(phone, "Hold to see"), "Hold to see")


def test_repainting_only_what_changed_gives_the_picture_of_a_whole_frame(visit):
    phone = visit(saved_match("pee"), step_ms=60, device_scale_factor=1)
    phone.choose("Continue")
    until(phone, "Lift")
    for key in ("next", "ok", "back", "ok", "ok", "ok", "ok"):
        phone.press(key)
        phone.wait(180)
        phone.settle()
        patched = phone.picture()
        phone.page.evaluate(REPAINT)
        phone.settle()
        assert largest_difference(patched, phone.picture()) <= 8, phone.read()


def test_on_a_fine_screen_turned_cards_are_smoothed_once_they_are_still(visit):
    phone = visit(saved_match(), step_ms=50, device_scale_factor=3)
    phone.settle()
    phone.wait(500)
    still = phone.picture()
    phone.page.evaluate(SMOOTH_ALWAYS)
    phone.page.evaluate(REPAINT)
    phone.settle()
    assert largest_difference(still, phone.picture()) <= 8


def test_the_browser_draws_text_as_wide_as_the_firmware_expects(visit):
    phone = visit()
    measure = """([face, text]) => {
        const pen = document.createElement("canvas").getContext("2d");
        Object.assign(pen, { font: `17px papessa-${face}`, textRendering: "geometricPrecision" });
        return pen.measureText(text).width;
    }"""
    for face, (characters, widths) in json.loads(WIDTHS_FILE.read_bytes()).items():
        found = phone.page.evaluate(measure, [face, characters])
        assert found == pytest.approx(sum(widths) * 17 / EM, rel=0.001)


def test_turning_the_phone_neither_opens_a_cover_nor_loses_a_lifted_card(visit):
    phone = visit(saved_match(peek=0))
    phone.choose("Continue")
    cover = until(phone, "Hold to see")
    phone.fingers("touchStart", phone.place_named("Hold to see"))
    phone.wait(100)
    phone.resize(640, 360)
    phone.wait(2000)
    phone.fingers("touchEnd")
    assert phone.settle() == cover

    until(phone, "Lift")
    lifted, saved = phone.run("next ok"), saves_in(phone)
    phone.fingers("touchStart", phone.place_named("Lead it"))
    phone.resize(360, 640)
    assert phone.picture().getbbox() == (0, 0, 720, 1280)  # with no blank frame
    phone.fingers("touchEnd")
    assert phone.settle() == lifted and saves_in(phone) == saved
    phone.tap_named("Lead it")
    phone.settle()
    assert saves_in(phone) != saved
