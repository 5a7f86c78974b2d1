"""The game in Chromium, by touch and by keyboard, beside the same game on the desktop."""

import pytest

from papessa.ui.screens.slide import Cover
from papessa_dev.browser.phone import KEYBOARD
from papessa_tools.boards import find_board
from papessa_tools.mode_lists import every_mode
from support.in_the_page import (
    BOARD,
    LARGE,
    SET_HIDDEN,
    go_on,
    offers,
    saved_match,
    saves_in,
    to_lead,
    until,
)
from support.player import Player, store_with
from support.save_files import outcome

pytestmark = pytest.mark.browser

WATCH_SPEECH = """
    spoken = [];
    speechSynthesis.speak = (utterance) => utterance.text && spoken.push(utterance.text);
"""


def assert_same(phone, twin):
    assert phone.settle() == twin.read()
    assert phone.picture().tobytes() == twin.panel.frame().tobytes(), twin.read()


@pytest.mark.parametrize("board", [BOARD, "pico-oled", "t-display"])
def test_a_scripted_game_has_the_desktops_pixels_and_words(visit, hosted, board):
    flags = ("--board", board)
    phone = visit(address=f"{hosted(*flags)}?seed=7", is_mobile=False, has_touch=False)
    left_out = tuple(mode for mode in every_mode() if mode not in find_board(board).modes)
    twin = Player(store_with(), board, seed=7, without=left_out)
    twin.choose("Play alone")
    phone.choose("Play alone")
    for key in "ok next ok back back next ok back back ok ok ok ok ok next ok ok".split():
        assert_same(phone, twin)
        phone.page.keyboard.press(KEYBOARD[key])
        twin.run(key)
    assert outcome(saves_in(phone)) == outcome(twin.store.files) and twin.saves.match_files()


def test_a_whole_match_by_touch(visit, site):
    phone, twin = visit(saved_match(), f"{site}?seed=1"), Player(saved_match(), LARGE)
    covers = 0
    while not twin.records:
        assert phone.settle() == twin.read()
        targets = twin.declared().targets
        obvious = [each for each in targets if each.value == "ok"]
        obvious += [each for each in targets if each.selected] + targets[-1:]
        (x, y, width, height), is_cover = obvious[0].box, twin.at(Cover)
        point, ms = (x + width // 2, y + height // 2), 1200 if is_cover else 0
        covers += is_cover
        phone.tap(*point, ms)
        twin.touch(point, ms)
    assert covers > 6
    assert saves_in(phone) == twin.store.files


def test_taps_lift_a_card_before_they_lead_it_and_never_open_a_cover(visit):
    phone = visit(saved_match())
    phone.choose("Continue")
    cover = until(phone, "Hold to see")
    phone.tap(180, 200, 2000)
    phone.wait(2000)
    phone.tap_named("Hold to see", 250)
    phone.wait(2000)
    phone.press("ok", 250)
    assert phone.settle() == cover
    until(phone, "Lift")
    saved, card = saves_in(phone), phone.page.locator("#targets [aria-current=true]")
    place = phone.place_named(card.get_attribute("aria-label"))
    for _ in range(2):  # a double tap
        phone.fingers("touchStart", place)
        phone.fingers("touchEnd")
        phone.wait(150)
    assert offers(phone.settle(), "Lead it") and saves_in(phone) == saved


def test_drumming_on_the_panel_hurries_a_run_and_decides_nothing(visit):
    phone = visit(saved_match("pee"), step_ms=100)
    phone.choose("Continue")
    until(phone, "Lift")
    x, y = map(round, phone.place_named("Lift"))
    phone.run("ok")
    phone.press("ok")
    for _ in range(100):
        phone.tap(x, y)
        phone.wait(300)
        if phone.read()[0] == "Your lead":
            break
    saved = saves_in(phone)
    for _ in range(12):
        phone.tap(x, y)
        phone.wait(300)
    assert phone.read()[0] == "Your lead" and saves_in(phone) == saved
    phone.wait(700)
    phone.tap(x, y)
    phone.settle()
    assert saves_in(phone) != saved


@pytest.mark.parametrize("levels", ["ppe", "pee"])
def test_hiding_or_reloading_closes_a_hand_and_comes_back_to_a_cover(visit, levels):
    phone = visit(saved_match(levels, peek=0), pixels=True, device_scale_factor=1)
    to_lead(phone)
    phone.run("ok ok")
    hand = until(phone, "Lift")
    open_hand = phone.picture()
    phone.page.evaluate(SET_HIDDEN, True)
    assert offers(phone.read(), "Hold to see") and phone.picture() != open_hand  # with no frame
    phone.page.evaluate(SET_HIDDEN, False)
    assert go_on(phone)[1:] == hand[1:]
    phone.reload()
    assert offers(phone.settle(), "Hold to see")
    assert go_on(phone)[1:] == hand[1:]


def test_hiding_closes_the_hand_of_a_lesson_too(visit):
    phone = visit(store_with())
    phone.choose("Learn to play")
    hand = until(phone, "Lift")
    phone.page.evaluate(SET_HIDDEN, True)
    phone.page.evaluate(SET_HIDDEN, False)
    assert not offers(phone.settle(), "Lift")
    assert until(phone, "Lift") == hand


def test_a_name_is_typed_on_the_phones_keyboard_and_stays_text(visit):
    phone = visit(store_with())
    for row in ("Play together", "3 players", "1 Fox", "Change name"):
        phone.choose(row)
    field = phone.page.get_by_role("textbox", name="Type a name")
    assert field.evaluate("field => field === document.activeElement")
    box = field.bounding_box()
    assert box["height"] >= 44 and box["y"] + box["height"] < 320  # clear of the keyboard
    field.blur()
    field.tap()
    phone.page.keyboard.type("<b>Zoex")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.insert_text("\u0308Łя😀")  # an accent by itself, and other alphabets
    assert field.input_value() == "<b>ZoëŁя😀"
    phone.page.keyboard.press("Enter")
    assert not field.is_visible()
    assert "<b>ZoëŁя😀" in " ".join(phone.settle() + phone.run("ok"))
    assert phone.page.locator("b").count() == 0


@pytest.mark.parametrize(
    ("locale", "first_line", "menu"),
    [("it-CH", "> Gioca da solo", "Voce e salvataggi"), ("ja", "> English", "Voice and saves")],
)
def test_the_first_language_follows_the_browsers(visit, locale, first_line, menu):
    phone = visit(locale=locale)
    assert phone.settle()[0] == first_line
    assert phone.page.get_by_role("button", name=menu).is_visible()


def test_an_owners_language_covers_the_page_and_a_chosen_one_stays(visit, hosted, tmp_path):
    words = "name = Français\nalone = Seul\nweb_more = </script><b>\n"
    (tmp_path / "fr.txt").write_text(words, "utf-8")
    address = hosted("--language", str(tmp_path / "fr.txt"))
    phone = visit(address=address, locale="fr-CA")
    assert phone.settle()[0] == "> Seul"
    assert phone.page.get_by_role("button", name="</script><b>").is_visible()
    assert visit(store_with(), address, locale="fr-CA").settle()[0] == "> Play alone"


def test_the_voice_calls_the_cards_of_public_runs_and_nothing_else(visit, site):
    calls = []

    def listen(player):
        if player.screen.call and (not calls or calls[-1] is not player.screen):
            calls.append(player.screen)

    phone = visit(saved_match(), f"{site}?seed=1", before=WATCH_SPEECH)
    twin = Player(saved_match(), LARGE, on_step=listen)
    phone.page.get_by_role("button", name="Voice and saves").tap()
    phone.page.get_by_label("Call the cards aloud").check()
    phone.reload()
    while len(calls) < 6:
        twin.run("hold:ok" if twin.at(Cover) else "ok")
        go_on(phone)
    assert phone.page.evaluate("spoken") == [screen.call for screen in calls]

    until(phone, "Lead it")
    phone.page.evaluate("Object.defineProperty(speechSynthesis, 'speaking', { value: true })")
    phone.page.evaluate("spoken.length = 0")
    for _ in range(40):
        phone.press("ok")
        phone.wait(750)
        if phone.page.evaluate("spoken.length"):
            break
    card = phone.read()
    phone.wait(1500)
    assert phone.read() == card  # the run waits for the voice,
    assert phone.settle() != card  # but not for ever


def test_in_real_time_a_match_sounds_its_tunes_and_keeps_the_screen_on(visit):
    watch = """
        pitches = [], awake = 0;
        const set = AudioParam.prototype.setValueAtTime;
        AudioParam.prototype.setValueAtTime = function (hertz, time) {
            pitches.push(hertz);
            return set.call(this, hertz, time);
        };
        navigator.wakeLock.request = async () => (awake++, { release: () => awake-- });
    """
    phone = visit(saved_match(pace=2), before=watch + WATCH_SPEECH, step_ms=None)
    twin = Player(saved_match(pace=2), LARGE)
    twin.pick("continue")
    twin.until(lambda: twin.at(Cover))
    assert phone.page.evaluate("awake") == 0
    phone.choose("Continue")
    until(phone, "Hold to see")
    assert offers(go_on(phone), "Seen it")
    assert phone.page.evaluate("pitches")[0] == twin.tones[0]
    assert phone.page.evaluate("[awake, spoken]") == [1, []]
    for hidden in (True, False):
        phone.page.evaluate(SET_HIDDEN, hidden)
        assert phone.page.evaluate("awake") == (not hidden)
