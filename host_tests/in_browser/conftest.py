"""One Chromium for these tests, and a new profile of it for each."""

import json
from contextlib import ExitStack
from functools import cache

import pytest

from papessa_dev.browser.phone import PHONE, Phone
from papessa_dev.browser.serving import launched, served
from papessa_tools.cli import main
from support.in_the_page import IN_A_CASE

# The painter's own code still runs. Reading SVG and rasterising take half of a test's time.
NO_PICTURES = """
    Image = class { width = 1; height = 1; set src(_) { this.onload(); } };
    for (const name of ["drawImage", "fill", "stroke", "fillText"]) {
        CanvasRenderingContext2D.prototype[name] = () => {};
    }
"""


@pytest.fixture(scope="session")
def built(chromium_ready, tmp_path_factory):
    """A function from the flags of `papessa web` to the folder that it wrote."""

    @cache
    def build(*flags):
        folder = tmp_path_factory.mktemp("site")
        assert main(["web", str(folder), *flags]) == 0
        return folder

    return build


@pytest.fixture(scope="module")
def browser(chromium_ready):
    """Playwright keeps an event loop running, so it must not outlast these tests."""
    with launched() as browser:
        yield browser


@pytest.fixture(scope="session")
def hosted(built):
    """A function from the same flags to the site's address."""
    with ExitStack() as servers:
        yield cache(lambda *flags: servers.enter_context(served(built(*flags))))


@pytest.fixture(scope="session")
def site(hosted):
    return hosted()


@pytest.fixture(scope="session")
def cased_site(hosted):
    return hosted(*IN_A_CASE)


@pytest.fixture
def visit(browser, site):
    """Opens the game on a phone that has these saves. Any error or print fails the test.

    The large look's pictures are loaded and painted only for a test that asks for `pixels`.
    """
    phones = []

    def visit(
        store=None, address=site, *, before="", step_ms=250, beside=None, pixels=False, **options
    ):
        if beside:
            context = beside.page.context
        else:
            context = browser.new_context(**PHONE | {"locale": "en-GB"} | options)
        phone = Phone(context, step_ms)
        phones.append(phone)
        if store:
            files = {f"papessa-saves/{name}": data.hex() for name, data in store.files.items()}
            phone.page.add_init_script(
                f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(files)})"
            )
        if not pixels:
            phone.page.add_init_script(NO_PICTURES)
        if before:
            phone.page.add_init_script(before)
        if beside:
            phone.page.goto(address)
        else:
            phone.open(address)
        return phone

    yield visit
    for phone in phones:
        phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []
