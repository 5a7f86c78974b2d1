"""The files that `papessa web` writes: offline, from disk, updated, and checked."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from papessa_dev.browser.serving import served
from papessa_dev.rig.chromium import checkers
from papessa_tools.cli import main
from papessa_tools.web.site import PAGE
from support.in_the_page import saved_match, saves_in, to_lead
from support.paths import ROOT

pytestmark = pytest.mark.browser

INSTALLED = "() => navigator.serviceWorker.controller !== null"


def test_the_site_installs_and_then_works_with_no_server(visit, built, tmp_path):
    shutil.copytree(built(), tmp_path / "below")
    with served(tmp_path) as address:
        phone = visit(saved_match(), f"{address}below/")
        phone.wait_until(INSTALLED)
        manifest = phone.devtools.send("Page.getAppManifest")
        assert manifest["data"] and manifest["errors"] == []
        troubles = phone.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {trouble["errorId"] for trouble in troubles} <= {"in-incognito"}
    phone.devtools.send("Network.clearBrowserCache")
    phone.open(f"{address}below/index.html?from=home")
    to_lead(phone)


def test_an_update_comes_whole_or_not_at_all_and_keeps_the_saves(visit, built, tmp_path):
    def kept_page():
        return phone.page.evaluate("caches.match('./').then((page) => page.text())")

    def publish(page, later):
        """The server dates a file to the second, which is too coarse for a test."""
        (tmp_path / "index.html").write_bytes(page)
        os.utime(tmp_path / "index.html", (time.time() + later,) * 2)

    shutil.copytree(built(), tmp_path, dirs_exist_ok=True)
    newer = (built("--board", "pico-oled") / "index.html").read_bytes()
    with served(tmp_path) as address:
        phone = visit(saved_match(), address)
        phone.wait_until(INSTALLED)
        before = saves_in(phone)
        publish(newer[: len(newer) // 2], 10)
        phone.reload()
        phone.reload()
        publish(newer, 20)
        phone.reload()
        assert phone.picture().size == (720, 1280)
        for _ in range(200):
            if kept_page() == newer.decode():
                break
            phone.page.wait_for_timeout(50)
    phone.reload()
    assert phone.picture().size == (128, 64)
    assert saves_in(phone) == before and phone.settle()[0] == "> Continue"


def test_one_file_plays_from_disk_and_asks_for_nothing_else(visit, built, tmp_path):
    path = Path(shutil.copy(built() / "papessa.html", tmp_path))
    phone = visit(saved_match(), path.as_uri(), offline=True, pixels=True)
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.reload()
    to_lead(phone)
    assert [url for url in asked if not url.startswith("blob:")] == [path.as_uri()]
    phone.page.set_input_files("#files", {"name": "par", "mimeType": "", "buffer": b"PJ"})
    phone.page.get_by_text("par is damaged").wait_for()  # so a worker starts from disk too
    assert "Damien P. George" in phone.page.text_content("details")


def test_a_build_is_repeatable_and_spares_another_site(built, tmp_path, capsys):
    def contents(folder):
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    (tmp_path / "index.html").write_text("Mine")
    assert main(["web", str(tmp_path)]) == 1
    assert "index.html is not Papessa's" in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": b"Mine"}
    shutil.copytree(built("--board", "pico-oled"), tmp_path, dirs_exist_ok=True)
    assert main(["web", str(tmp_path)]) == 0
    assert contents(tmp_path) == contents(built())


@pytest.mark.parametrize(
    "command",
    [
        ("biome", "ci", "--error-on-warnings"),
        ("tsc", "--project", PAGE.parent / "tsconfig.json"),
        ("tsc", "--project", PAGE.parent / "tsconfig.worker.json"),
    ],
    ids=["lint", "types", "worker-types"],
)
def test_the_javascript_passes(chromium_ready, command):
    program, *words = command
    done = subprocess.run([checkers() / program, *words], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
