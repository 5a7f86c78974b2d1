"""The page asks the browser to keep the saves, and offers an export if it will not."""

import zipfile

import pytest

from support.in_the_page import IN_A_CASE, saved_match, saves_in, to_lead
from support.player import store_with

pytestmark = pytest.mark.browser

REMINDER = "Keep your saves safe"
NO_SUCH_REQUEST = "delete Navigator.prototype.storage"


def answering(granted):
    return f"""
        window.requests = 0;
        navigator.storage.persist = async () => (requests++, {str(granted).lower()});
    """


def reminds(phone):
    """A case has a button for the reminder. Without one, the menu's button has a mark."""
    return phone.page.locator("#reminder, #more.reminding").is_visible()


def open_menu(phone):
    phone.page.get_by_role("button", name="Voice and saves").tap()


def offers_advice(phone):
    return phone.page.get_by_role("button", name=REMINDER).is_visible()


def test_it_asks_once_and_only_when_there_is_something_to_keep(visit):
    phone = visit(store_with(), before=answering(True))
    phone.run("next prev")
    assert phone.page.evaluate("requests") == 0
    phone.choose("Play alone")
    phone.run("ok ok ok")
    assert "game-alone" in saves_in(phone)
    assert phone.page.evaluate("requests") == 1

    phone = visit(saved_match(), before=answering(True))
    open_menu(phone)
    assert phone.page.evaluate("requests") == 1
    assert not reminds(phone) and not offers_advice(phone)


@pytest.mark.parametrize(
    ("browser_says", "flags"),
    [(answering(False), ()), (NO_SUCH_REQUEST, IN_A_CASE)],
    ids=["no", "nothing, in a case"],
)
def test_a_refusal_is_explained_once_with_an_export(visit, hosted, browser_says, flags):
    phone = visit(saved_match(), hosted(*flags), before=browser_says)
    assert reminds(phone)
    if not flags:
        open_menu(phone)
    phone.page.get_by_role("button", name=REMINDER).tap()
    message = phone.page.inner_text("#message")
    assert "seven days" in message and "Home Screen" in message
    with phone.page.expect_download() as download:
        phone.page.locator("#notice").get_by_role("button", name="Export saves").tap()
    assert "papessa-saves/game-together" in zipfile.ZipFile(download.value.path()).namelist()

    assert not reminds(phone)
    phone.reload()
    phone.settle()
    assert not reminds(phone)
    open_menu(phone)
    assert offers_advice(phone)


def test_the_reminder_keeps_out_of_a_match(visit):
    phone = visit(saved_match(), before=answering(False))
    phone.settle()
    assert reminds(phone)
    to_lead(phone)
    assert not reminds(phone) and phone.page.locator("dialog[open]").count() == 0
