"""An owner's translation stays on a board, a drive or in a build until the owner removes it."""

import zipfile

import pytest

from papessa.graphics.assets import folder_opener
from papessa.ui.text import Text
from papessa_tools.assets import languages
from papessa_tools.assets.languages import load_language, offered_languages
from papessa_tools.assets.plurals import LISTS_OF_FORMS, choices
from papessa_tools.installer import bundle
from papessa_tools.installer.released_packs import frozen_packs
from support.fake_mpremote import FakeBoard, plant, tree
from support.installing import papessa
from support.paths import DATA, RELEASE

FRENCH = "name = Français\nsettings = Réglages\n"


@pytest.fixture(autouse=True)
def no_compiling(monkeypatch):
    monkeypatch.setattr(bundle, "_code", lambda *_: {"papessa/wiring.mpy": b"M\x06"})


class Place:
    """Somewhere to put the game, and the words that the game would show from there."""

    def __init__(self, capsys, root, *command):
        self.root, self._capsys, self._command = root, capsys, command

    def run(self, *words, status=0):
        result = papessa(self._capsys, *self._command, *words)
        assert result[0] == status, result
        return result[1] + result[2]

    def text(self, code):
        plant(self.root.parent / "thawed", frozen := frozen_packs(self.root))
        root = self.root.parent / "thawed" if frozen else self.root
        text = Text(folder_opener(str(root / "papessa-assets")))
        text.use(code)
        return text


@pytest.fixture
def place(request, board, capsys):
    root = board.root
    if request.param == "drive":
        (root / "boot_out.txt").write_text("Adafruit CircuitPython 9.2.1")
    commands = {
        "serial": ("install", "--board", "pico-oled"),
        "drive": ("install", "--board", "pybadge", "--port", root),
        "build": ("build", "--board", "pico-oled", root),
        "freeze": ("build", "--freeze", "--board", "pico-oled", root),
    }
    return Place(capsys, root, *commands[request.param])


def places(*names):
    return pytest.mark.parametrize("place", names, indirect=True)


@pytest.fixture
def french(tmp_path):
    (tmp_path / "fr.txt").write_text(FRENCH, "utf-16")
    return tmp_path / "fr.txt"


def released(name):
    """The language files that release 141f304 installed."""
    with zipfile.ZipFile(DATA / "language-packs-141f304.zip") as archive:
        paths = [path for path in archive.namelist() if path.startswith(f"{name}/")]
        return {path.removeprefix(f"{name}/"): archive.read(path) for path in paths}


@places("serial", "drive", "build", "freeze")
def test_a_translation_is_kept_then_replaced_then_removed(place, french):
    place.run("--language", french)
    before = tree(place.root)
    assert "--remove-language fr" in place.run()
    assert tree(place.root) == before and place.text("fr")("settings") == "Réglages"

    french.with_name("FR.txt").write_text(FRENCH.replace("Réglages", "Options"), "utf-8")
    place.run("--language", french.with_name("FR.txt"))
    place.run()
    assert place.text("fr")("settings") == "Options" and tree(place.root).keys() == before.keys()

    place.run("--remove-language", "Fr.txt")
    assert "no translation 'fr' to remove" in place.run("--remove-language", "fr")
    assert place.text("fr").language_codes == ["en", "it"]


@places("serial", "drive", "build")
def test_packs_without_a_source_are_recovered_whole(place, tmp_path, monkeypatch):
    today = languages._english() | {"new_key": ["New"], "next_deal": ["Reworded"]}
    monkeypatch.setattr(languages, "_english", lambda: today)
    monkeypatch.setattr(languages, "_built_in", languages._built_in.__wrapped__)
    plant(place.root, released("added"))
    place.run()
    text = place.text("fr")
    assert text.language_codes == ["en", "it", "fr", "sc"]
    assert (text("settings"), text("new_key"), text("next_deal")) == (
        "Réglages",
        "New",
        "Reworded",
    )
    assert text.items("saved_ways", 1, 8)[1] == "Ensemble,\ndonne 1 sur 8"
    source = tmp_path / "sc.txt"
    source.write_bytes((RELEASE / "sc.txt").read_bytes().replace(b"Scegli", b"Sebera"))
    text = place.text("sc")
    for key, items in load_language(source).entries.items():
        has_forms = key in LISTS_OF_FORMS or choices("".join(items))
        assert key.startswith("web_") or has_forms or text.items(key) == items
    assert (text("counts", 1), text("counts", 2)) == ("1 carta", "2 carte")


@places("serial")
def test_the_games_own_italian_is_updated_but_an_owners_is_kept(place):
    plant(place.root, released("replaced"))
    place.run()
    assert place.text("it")("settings") == "Regolazioni"
    place.run("--remove-language", "it")
    assert place.text("it").items("settings") == offered_languages()[1].entries["settings"]
    assert not (place.root / "papessa-languages").exists()


@places("serial")
def test_an_install_that_breaks_off_anywhere_loses_no_translation(place, board: FakeBoard):
    plant(place.root, released("added"))
    old = tree(place.root)
    place.run()
    finished, changes = tree(place.root), board.changes
    for cut in range(0, changes, 3):
        for path in tree(place.root):
            (place.root / path).unlink()
        plant(place.root, old)
        board.changes, board.cut_after = 0, cut
        papessa(place._capsys, "install", "--board", "pico-oled")
        board.cut_after = None
        place.run()
        assert tree(place.root) == finished


@places("serial", "build")
def test_a_stored_translation_with_a_fault_stops_the_install_and_stays(place, french):
    faulty = {"papessa-languages/fr.txt": f"{FRENCH}suits = Carreau\n".encode()}
    plant(place.root, faulty)
    said = place.run(status=1)
    assert "papessa-languages/fr.txt, line 3" in said and "--remove-language fr" in said
    assert "Drop one" in place.run("--language", french, "--remove-language", "fr", status=1)
    assert tree(place.root) == faulty
    assert "backed up" in place.run("--language", french)
