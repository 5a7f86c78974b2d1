"""The page by finger, by keyboard alone and by screen reader; and what a phone does round it."""

import pytest

from support.in_the_page import IN_A_CASE, offers, saved_match, saves_in, to_lead, until
from support.player import store_with, table_of

pytestmark = pytest.mark.browser

# The target that is selected, or else ok, or else the last.
OBVIOUS = """(document.querySelector("#targets [aria-current=true]")
    ?? document.querySelector("#targets [data-id=ok]")
    ?? document.querySelector("#targets :last-child"))"""
PHONE_PARTS = """
    locks = 0, spoken = 0;
    navigator.audioSession = { type: "auto" };
    speechSynthesis.speak = () => spoken++;
    navigator.wakeLock.request = async () => {
        if (!window.allowed) throw new Error("refused");
        locks++;
        return { release() {} };
    };
    localStorage.setItem("papessa-voice", "on");
"""


def target(phone, name):
    return phone.page.locator("#targets").get_by_role("button", name=name, exact=True)


def at_a_cover(visit, **options):
    phone = visit(saved_match(), **options)
    phone.choose("Continue")
    return phone, until(phone, "Hold to see")


def key_down_for(phone, ms):
    phone.page.keyboard.down("Enter")
    phone.wait(ms)
    phone.page.keyboard.up("Enter")
    return phone.settle()


def test_a_swipe_and_the_wheel_turn_the_pages_of_a_list_and_choose_nothing(visit):
    phone = visit(saved_match())
    assert target(phone, "Learn to play").is_visible()
    for row in ("Play together", "Rules"):
        phone.choose(row)
    first_page, saved = phone.settle(), saves_in(phone)
    phone.fingers("touchStart", (180, 400))
    phone.fingers("touchMove", (180, 300))
    phone.fingers("touchEnd")
    assert phone.settle()[0] == first_page[0].replace("1/", "2/") != first_page[0]
    phone.page.mouse.move(180, 300)
    phone.page.mouse.wheel(0, -100)
    phone.wait_until("() => words.textContent.includes('1/')")
    assert phone.settle() == first_page and saves_in(phone) == saved


def test_in_a_case_a_swipe_and_the_wheel_scroll_and_a_named_button_chooses(visit, cased_site):
    phone = visit(saved_match(), cased_site)
    first_page = phone.settle()
    phone.fingers("touchStart", phone.place_of(120, 205))
    phone.fingers("touchMove", phone.place_of(120, 160))
    phone.fingers("touchEnd")
    assert "Learn to play" in " ".join(phone.settle())
    phone.page.mouse.move(*phone.place_of(120, 120))
    phone.page.mouse.wheel(0, -100)
    phone.wait_until("() => document.getElementById('words').textContent.includes('Continue')")
    assert phone.settle() == first_page
    target(phone, "Play together").tap()
    assert target(phone, "Back").bounding_box()["height"] >= 44
    target(phone, "Back").tap()  # too soon after the screen appeared
    assert phone.settle()[0] == "The table"
    box = target(phone, "Back").bounding_box()
    target(phone, "Back").tap(position={"x": 9, "y": box["height"] - 2})  # on the bezel
    assert "> Play together" in phone.settle()


@pytest.mark.parametrize("by", ["keyboard", "screen reader"])
def test_a_whole_match_through_the_named_buttons(visit, by):
    phone = visit(store_with(table_of("ppe", deals=1), game_seed=4))
    lines, covers = phone.settle(), 0
    phone.page.evaluate(f"{OBVIOUS}.focus()")
    for _ in range(200):
        if "records" in saves_in(phone):
            break
        covered = offers(lines, "Hold to see")
        covers += covered
        if by == "keyboard":
            assert not covered or key_down_for(phone, 100) == lines
            lines = key_down_for(phone, 1000 if covered else 0)
            continue
        phone.page.evaluate(f"{OBVIOUS}.click(), simulated.pass(2000, 250)")
        if covered:
            assert phone.read() == lines
            assert phone.page.evaluate("document.activeElement.textContent") == "Cancel"
            phone.page.evaluate("agree.click(), simulated.pass(1000, 250)")
        lines = phone.settle()
    assert "records" in saves_in(phone) and covers > 2


@pytest.mark.parametrize(
    ("flags", "ok"), [((), "[data-hold=yes]"), (IN_A_CASE, "[data-key=ok]")], ids=["large", "case"]
)
def test_no_short_press_and_no_drumming_opens_a_hand(visit, hosted, flags, ok):
    phone, cover = at_a_cover(visit, address=hosted(*flags))
    phone.page.focus(ok)
    key_down_for(phone, 100)
    phone.page.dispatch_event(ok, "click")
    phone.wait(2000)
    assert phone.settle() == cover
    phone.page.evaluate("notice.close()")  # a click on the bar asks whether to open the hand
    box = phone.box(ok)
    for x, y in (phone.place_named("Hold to see"), (box["x"] + 30, box["y"] + 30)):
        fingers = [{"x": x + 4 * index, "y": y, "id": index} for index in range(2)]
        for turn in range(9):  # each finger lands before the other has lifted
            for kind, points in (("touchStart", fingers), ("touchEnd", [fingers[turn % 2]])):
                phone.devtools.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
                )
                phone.wait(100)
        phone.fingers("touchEnd")
        assert phone.settle() == cover
    assert offers(key_down_for(phone, 1000), "Seen it")
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    assert offers(phone.read(), "Hold to see")


def test_enter_plays_after_the_menu_is_closed_by_keyboard(visit):
    phone = visit(store_with())
    title = phone.settle()
    phone.page.focus("#more")
    for key in ("Enter", "Escape", "Enter"):
        phone.page.keyboard.press(key)
    assert phone.settle() != title and not phone.page.is_visible("#menu")


def test_the_browsers_back_goes_back_and_leaves_only_from_the_title(visit):
    phone = visit()
    for row in ("Play together", "3 players", "1 Fox"):
        phone.choose(row)
    for heading in ("The table", "Play alone"):
        phone.page.evaluate("history.back()")
        phone.wait_until(f"() => history.state && words.textContent.startsWith({heading!r})")
    phone.page.evaluate("history.back()")
    phone.page.wait_for_url("about:blank")


def test_turning_a_case_keeps_the_game_and_ends_a_touch(visit, cased_site):
    phone = visit(saved_match(peek=0), cased_site)
    to_lead(phone)
    lifted = phone.run("ok")
    phone.fingers("touchStart", phone.place_of(230, 230))
    phone.resize(640, 360)
    phone.fingers("touchEnd")
    assert phone.settle() == lifted
    phone.tap(5, 230)
    assert offers(phone.settle(), "Lift")


@pytest.mark.parametrize("flags", [(), IN_A_CASE], ids=["large", "case"])
def test_the_hint_for_a_name_fits_on_a_small_phones_side(visit, hosted, flags):
    phone = visit(store_with(), hosted(*flags), viewport={"width": 640, "height": 360})
    room, needed = phone.page.evaluate("""() => {
        const field = document.getElementById("name");
        const hints = Object.values(JSON.parse(build.text).words).map((words) => words.name);
        field.form.hidden = false;
        const pen = document.createElement("canvas").getContext("2d");
        const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, "::placeholder");
        pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        const widths = hints.map((hint) => pen.measureText(hint).width);
        return [field.clientWidth - 4, Math.max(...widths)];
    }""")
    assert needed <= room


def test_a_touch_primes_a_remembered_voice_and_asks_again_for_the_wake_lock(visit):
    phone = visit(store_with(), before=PHONE_PARTS)
    state = "[locks, spoken, navigator.audioSession.type]"
    assert phone.page.evaluate(state) == [0, 0, "auto"]
    phone.choose("Play alone")
    assert phone.page.evaluate(state) == [0, 1, "playback"]
    until(phone, "Lift")
    phone.page.evaluate("allowed = true")
    phone.run("next next")
    assert phone.page.evaluate("locks") == 1
