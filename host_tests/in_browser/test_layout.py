"""The case fits every screen, with crisp pixels and buttons for fingers."""

import io
from itertools import combinations

import pytest
from PIL import Image

from support.in_the_page import IN_A_CASE

pytestmark = pytest.mark.browser

# Width, height and the device's pixels to each of the page's.
SCREENS = [
    (360, 640, 2),
    (640, 360, 2),
    (360, 640, 1),
    (412, 915, 2.625),
    (844, 390, 3),
    (820, 1180, 2),
    (1366, 768, 1),
]
PARTS = """[...document.querySelectorAll("#more, [data-key], #panel")].map(
    (part) => part.getBoundingClientRect().toJSON())"""


def apart(one, other):
    across = one["right"] <= other["left"] + 0.1 or other["right"] <= one["left"] + 0.1
    return across or one["bottom"] <= other["top"] + 0.1 or other["bottom"] <= one["top"] + 0.1


@pytest.mark.parametrize("flags", [IN_A_CASE, ("--board", "pico-oled")], ids=["colour", "oled"])
def test_everything_fits_without_scrolling(visit, hosted, flags):
    phone = visit(address=hosted(*flags))
    for width, height, density in SCREENS:
        metrics = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": True}
        phone.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        phone.page.evaluate("dispatchEvent(new Event('resize'))")
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert phone.page.evaluate(size) == [width, height]
        parts = phone.page.evaluate(PARTS)
        for part in parts:
            assert min(part["width"], part["height"]) >= 44, (metrics, part)
            assert 0 <= part["left"] and part["right"] <= width, (metrics, part)
            assert 0 <= part["top"] and part["bottom"] <= height, (metrics, part)
        assert all(apart(*pair) for pair in combinations(parts, 2)), metrics
        scale = phone.box("#panel")["width"] * density / phone.picture().width
        assert scale == pytest.approx(round(scale), abs=0.001), metrics


def test_the_glass_shows_each_pixel_as_a_square_of_its_own_colour(visit, cased_site):
    phone = visit(address=cased_site)
    shot = Image.open(io.BytesIO(phone.page.screenshot(clip=phone.box("#panel")))).convert("RGB")
    assert shot.size == (720, 720)
    assert shot.tobytes() == phone.picture().resize(shot.size, Image.Resampling.NEAREST).tobytes()
    names = phone.page.locator("#more, [data-key]").evaluate_all(
        "all => all.map(b => b.ariaLabel)"
    )
    assert names == ["Voice and saves", "Up", "Left", "Right", "Down", "Back (B)", "OK (A)"]
