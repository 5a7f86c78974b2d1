"""Saves in the browser: moving them, and what must never cost them."""

import zipfile

import pytest

from papessa_dev.browser.phone import STARTED
from papessa_dev.past_matches import play_match
from papessa_tools.cli import main
from support.in_the_page import LARGE, offers, saved_match, saves_in, to_lead, until
from support.merging import NEWER, import_into, zipped
from support.paths import DATA, RELEASE
from support.player import MemoryStore, Player, store_with, table_of

pytestmark = pytest.mark.browser

RELEASED = RELEASE / "saves" / "family"
FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage.setItem(`other${count++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
REFUSE_STORAGE = """
    const refuse = () => { throw new DOMException("", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(window, "sessionStorage", { get: refuse });
    navigator.locks.request = async () => refuse();
"""
NEVER_ANSWERING = """
    workers = 0;
    Worker = class { postMessage() { workers++; } terminate() { workers--; } };
"""
NO_LOCKS = "delete Navigator.prototype.locks"


def choose_files(phone, files):
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    phone.page.set_input_files("#files", chosen)


def offer(phone, files):
    """Choose files to import, and return what the page says of them."""
    choose_files(phone, files)
    phone.wait_until("() => !document.getElementById('files').value")
    return phone.page.inner_text("#message")


def answer(phone, label):
    phone.page.locator("#notice").get_by_role("button", name=label).dispatch_event("click")


def test_a_match_goes_to_a_computer_and_comes_back(visit, tmp_path):
    phone = visit(saved_match(peek=0))
    to_lead(phone)
    phone.run("ok ok")
    phone.page.get_by_role("button", name="Voice and saves").tap()
    with phone.page.expect_download() as download:
        phone.page.get_by_role("button", name="Export saves").tap()
    assert download.value.suggested_filename == "papessa-saves.zip"
    zipfile.ZipFile(download.value.path()).extractall(tmp_path)
    folder = tmp_path / "papessa-saves"
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == saves_in(phone)

    play = ["play", "--data", str(folder), "--words", "--keys"]
    assert main([*play, "ok ok hold:ok ok ok"]) == 0
    twin = Player(MemoryStore({path.name: path.read_bytes() for path in folder.iterdir()}), LARGE)
    twin.run("ok ok hold:ok")
    assert (folder / "game-together").read_bytes() != saves_in(phone)["game-together"]

    files = {f"papessa-saves/{path.name}": path.read_bytes() for path in folder.iterdir()}
    files |= {"__MACOSX/papessa-saves/._settings": b"x", "papessa-saves/errors": b"Oops"}
    question = offer(phone, {"Archive (1).zip": zipped(files)})
    assert question.splitlines()[1:] == [
        "• A match moves on to where the other device left it: P0, P1, P2."
    ]
    answer(phone, "Import saves")
    assert phone.run("ok ok hold:ok") == twin.read()


@pytest.mark.parametrize("source", [RELEASED, DATA / "format-2"], ids=["format 1", "format 2"])
def test_the_browser_merges_as_the_computer_does_and_only_once(visit, source):
    files = {f"{path.name} (1).bin": path.read_bytes() for path in source.iterdir()}
    phone, twin = visit(saved_match()), saved_match()
    assert "The records gain results for" in offer(phone, files)
    answer(phone, "Import saves")
    import_into(twin, files)
    assert saves_in(phone) == twin.files
    desktop = Player(twin, LARGE)
    desktop.run("ok")
    assert phone.run("ok") == desktop.read()
    assert "nothing new" in offer(phone, files)


def test_a_slow_import_shows_that_it_is_working_and_can_be_cancelled(visit):
    phone = visit(saved_match(), before=NEVER_ANSWERING)
    before = saves_in(phone)
    choose_files(phone, {path.name: path.read_bytes() for path in RELEASED.iterdir()})
    phone.wait_until("() => window.workers === 1")
    assert phone.page.get_by_role("progressbar", name="Reading the saves").is_visible()
    answer(phone, "Cancel")
    phone.wait_until("() => workers === 0")
    assert phone.page.locator("dialog[open]").count() == 0 and saves_in(phone) == before


def test_the_question_starts_on_cancel(visit):
    phone = visit(saved_match())
    before = saves_in(phone)
    offer(phone, {path.name: path.read_bytes() for path in RELEASED.iterdir()})
    assert phone.page.evaluate("document.activeElement.textContent") == "Cancel"
    phone.page.keyboard.press("Enter")
    assert phone.page.locator("dialog[open]").count() == 0 and saves_in(phone) == before


def test_good_files_come_in_and_the_others_are_named(visit):
    phone, game = visit(store_with()), saved_match().files["game-together"]
    archive = bytearray(zipped({"par": bytes(99), "game-together": game, "game-tray": game}))
    archive[33] = 0xFF  # the first byte of par's compressed data
    files = {"saves.zip": bytes(archive), "records": NEWER, "cut.zip": bytes(archive[:-30])}
    question = offer(phone, files)
    for part in ("one more match", "par is damaged", "game-tray is a save under the wrong name"):
        assert part in question
    assert "records comes from a newer" in question and "cut.zip is damaged" in question
    answer(phone, "Import saves")
    assert saves_in(phone) == store_with().files | {"game-together": game}


def test_an_import_with_nothing_good_or_past_a_limit_changes_nothing(visit):
    phone = visit(saved_match())
    before = saves_in(phone)
    refusals = [
        ({"photo.jpg": b"\xff\xd8"}, "not Papessa's saves"),
        ({"game-together": before["game-together"][:-1]}, "game-together is damaged"),
        ({"saves.zip": zipped({"settings": bytes(50_000_000)})}, "up to 200 files and 1 MB"),
        ({"saves.zip": zipped({str(n): b"" for n in range(201)})}, "saves.zip is too large"),
        ({"<b>.zip": bytes(1_000_001)}, "<b>.zip is too large"),
    ]
    for files, reason in refusals:
        message = offer(phone, files)
        assert reason in message and "Nothing was changed" in message
        answer(phone, "Close")

    phone.page.evaluate(FILL_STORAGE)
    offer(phone, {path.name: path.read_bytes() for path in RELEASED.iterdir()})
    answer(phone, "Import saves")
    assert "full or switched off" in phone.page.inner_text("#message")
    assert saves_in(phone) == before


def test_full_or_refused_storage_gets_the_games_own_notice(visit):
    twin = Player(saved_match(), LARGE)
    twin.store.full = True
    twin.choose("Play alone")
    assert twin.saves.failing

    phone = visit(saved_match())
    before = saves_in(phone)
    phone.page.evaluate(FILL_STORAGE)
    assert phone.choose("Play alone") == twin.read()
    assert saves_in(phone)["game-together"] == before["game-together"]

    phone = visit(before=REFUSE_STORAGE)
    assert phone.settle() == twin.read()
    phone.run("ok")
    phone.choose("Play alone")
    assert offers(until(phone, "Lift"), "Lift")


def test_a_damaged_save_is_told_and_kept(visit):
    phone = visit(MemoryStore({"settings": b"spoilt"}))
    assert "damaged" in " ".join(phone.settle())
    assert phone.run("ok")[0] == "> Play alone"
    assert saves_in(phone)["settings.kept1"] == b"spoilt"


def is_shut_out(phone):
    phone.wait_until("() => document.getElementById('notice').open")
    return "another tab" in phone.page.inner_text("#message") and phone.read() == [""]


def test_a_second_tab_waits_until_it_is_asked_to_take_over(visit):
    first = visit(saved_match(peek=0), pixels=True, device_scale_factor=1)
    to_lead(first)
    second = visit(beside=first)
    assert is_shut_out(second)
    before = saves_in(first)
    for key in ("Escape", "Escape", "ArrowDown"):
        second.page.keyboard.press(key)
    assert is_shut_out(second) and saves_in(first) == before
    first.run("ok ok")
    hand = until(first, "Lift")

    answer(second, "Play here")
    second.wait_until(STARTED)
    assert is_shut_out(first)
    assert first.picture().getbbox() is None
    assert to_lead(second)[1:] == hand[1:]

    second.page.close()
    first.wait_until(STARTED)
    assert until(first, "Lift")[1:] == hand[1:]


def test_without_locks_a_tab_stops_rather_than_overwrite_another(visit):
    first = visit(saved_match(peek=0), before=NO_LOCKS)
    second = visit(beside=first, before=NO_LOCKS)
    second.wait_until(STARTED)
    to_lead(first)
    first.run("ok ok")
    assert is_shut_out(second)


def test_past_matches_are_imported_once(visit):
    here, there = store_with(), store_with()
    for seed in range(6):
        play_match(there if seed % 2 else here, seed, table_of("ppp"))
    phone = visit(here)
    assert "More past matches to look back on: 3." in offer(phone, there.files)
    answer(phone, "Import saves")
    phone.wait_until(STARTED)
    import_into(here, there.files)
    assert saves_in(phone)["history"] == here.files["history"]
    assert "nothing new" in offer(phone, there.files)
