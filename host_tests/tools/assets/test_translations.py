"""An owner's translation is read as it was meant, or refused with its line."""

import unicodedata

import pytest

from papessa.graphics.assets import folder_opener
from papessa.ui.text import Text, pack_name
from papessa_tools.assets import languages
from papessa_tools.assets.languages import SOURCES, language_files, load_language, read_language
from papessa_tools.cli import main
from papessa_tools.errors import UserError

ENGLISH = read_language(SOURCES / "en.txt")
PLAIN = {key: words for key, words in ENGLISH.items() if "\n" not in words}
FRENCH = """\
# Un début.
name = Français
alone = Nouvelle partie
suits = Carreau | Cœur | Trèfle
  | Pique
owes = doit {0}
"""
NAMES = [f"Nom{seat}" for seat in range(24)]


@pytest.fixture
def write(tmp_path):
    def write(words, name="fr.txt", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(words.encode(encoding))
        return path

    return write


@pytest.fixture
def installed(tmp_path):
    """The words as a board reads them."""

    def install(*paths):
        for name, contents in language_files(map(load_language, paths)).items():
            (tmp_path / name).write_bytes(contents)
        return Text(folder_opener(str(tmp_path)))

    return install


def test_english_fills_the_gaps_and_they_are_counted(write, installed):
    text = installed(write(FRENCH + "learn =\n"))
    text.use("fr")
    assert text.language_names[text.language] == "Français"
    assert text.items("suits") == ["Carreau", "Cœur", "Trèfle", "Pique"]
    assert (text("owes", 3), text("learn")) == ("doit 3", ENGLISH["learn"])
    [note] = load_language(write(FRENCH + "learn =\n")).notes
    assert f"{len(ENGLISH) - 4} entries are missing" in note


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((FRENCH, name) for name in ("utf-16", "utf-16-be", "cp1252", "utf-8-sig")),
        (FRENCH.replace("\n", "\r\n"), "utf-16"),
        (FRENCH.replace("\n", "\r"), "utf-8"),
        (unicodedata.normalize("NFD", FRENCH), "utf-8"),
        (FRENCH.replace(" = ", "\t=\t").replace(" | ", "\t|\t").replace("\n", "  \n\n"), "utf-8"),
        ("".join(f"    {line}\n" for line in FRENCH.splitlines()), "utf-8"),
        (FRENCH.replace("Nouvelle", "Nou\xadvelle").replace("Pique", "Pique |"), "utf-8"),
        (FRENCH.replace(" ", "\xa0"), "utf-8"),
        (FRENCH.rstrip() + "\x1a", "utf-8"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(write, words, encoding):
    clean = load_language(write(FRENCH))
    saved = load_language(write(words, encoding=encoding))
    assert (saved.entries, saved.notes) == (clean.entries, clean.notes)


@pytest.mark.parametrize(
    ("code", "words", "encoding"),
    [
        ("pl", "Następne rozdanie", "cp1250"),
        ("pl", "Następne rozdanie", "iso8859-2"),
        ("ru", "Настройки", "cp1251"),
        ("ru", "Настройки", "koi8-r"),
        ("ru", "Настройки", "cp866"),
        ("el", "Ρυθμίσεις", "cp1253"),
        ("tr", "Çıkış", "cp1254"),
        ("mine", "Následující", "cp1250"),
        ("fr", "Réglages", "mac-roman"),
        ("fr", "Réglages", "cp850"),
        ("en", "Настройки", "cp1251"),  # a copy of en.txt that has not been renamed
        ("en", "Stół", "cp1250"),
        ("en", "Zasady są", "cp1250"),
    ],
)
def test_a_file_in_another_code_page_is_refused_with_the_cause(write, code, words, encoding):
    clean = f"name = X\nsettings = {words}\n"
    assert load_language(write(clean, f"{code}.txt")).entries["settings"] == [words]
    with pytest.raises(UserError, match="old code page.* as UTF-8"):
        load_language(write(clean, f"{code}.txt", encoding))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("name = Français\n".encode() + "alone = é".encode("cp1252"), "mixes two encodings"),
        ("name = Français".encode().decode("cp1252").encode(), "from a garbled copy"),
    ],
)
def test_garbled_utf_8_is_refused_with_the_cause(tmp_path, data, cause):
    (tmp_path / "fr.txt").write_bytes(data)
    with pytest.raises(UserError, match=f"line 1: 'Ã§' is a garbled letter.*{cause}"):
        load_language(tmp_path / "fr.txt")


@pytest.mark.parametrize("code", ["en", "it"])
def test_a_whole_western_translation_is_read_from_windows_1252(tmp_path, code):
    words = (SOURCES / f"{code}.txt").read_text("utf-8")
    (tmp_path / f"{code}.txt").write_bytes(words.encode("cp1252", "replace"))
    saved = load_language(tmp_path / f"{code}.txt")
    assert saved.entries["letters"] == load_language(SOURCES / f"{code}.txt").entries["letters"]
    [note] = saved.notes
    assert "has ? where English has a suit's sign" in note and "stop_eight" in note


def test_a_comment_or_quotes_that_would_be_shown_are_told(write):
    notes = load_language(write('name = X  # checked\nsettings = "Réglages"')).notes
    assert "line 1: the # is shown as text" in notes[0]
    assert "line 2: the quotation marks are shown" in notes[1]


def test_a_word_processor_s_punctuation_is_drawn_plainly(write):
    language = load_language(write("name = X\nsetup = L’as “9♦\ufe0f” – oui\u202f!"))
    assert language.entries["setup"] == ['L\'as "9♦" - oui\xa0!']


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("just words", "key = text"),
        ("= words", "key = text"),
        ("name = Twice", "on line 1 already"),
        ("seat = {name}", "{name}. It may use {0} {1}"),
        ("seat = {2}", "{2}"),
        ("seat = {} {1}", "{}"),
        ("seat = {0.real}", "{0.real}"),
        ("seat = {1[9]}", "{1[9]}"),
        ("seat = {1:d}", "{1:d}"),
        ("seat = {1:05}", "{1:05}"),
        ("seat = {0:999999}", "{0:999999}"),
        ("seat = {0:{1}}", "{0:{1}}"),
        ("seat = {0!r}", "{0!r}"),
        ("seat = {0", "stray {"),
        ("seat = 0}", "stray }"),
        ("settings = {0}", "It takes none"),
        ("counts = {0} karta | {0} karty | {0} kart", "has 3 plural forms. Give 2"),
        ("keys_title = Choisir", "needs 2 items"),
        ("suits = a|b|c", "needs 4 items"),
        ("settings = a|b", "not a list"),
        ("settings = 設定", "定 (U+5B9A)"),
        ("settings = a\x07", "U+0007"),
        ("settings = " + "a" * 1501, "over 1500"),
        ("names = " + "|".join(NAMES[:23]), "needs 24 items"),
        (
            "names = " + "|".join(["Hippopotamuses", *NAMES[1:]]),
            "'Hippopotamuses'. Shorten it to 12",
        ),
        ("names = " + "|".join(["Nom7", *NAMES[1:]]), "'Nom7' twice"),
        ("names = " + "|".join(["You", *NAMES[1:]]), "both `you` and"),
        ("you = Owl", "both `you` and"),
        ("you = OWL", "both `you` and"),
        ("you = nun", "one of the `rivals`"),
        ("names = " + "|".join(["NOM7", *NAMES[1:]]), "'NOM7' and 'Nom7'"),
        ("rivals = Ève|ève|" + "|".join(NAMES[:7]), "count as one name"),
        ("rivals = Ève||" + "|".join(NAMES[:7]), "an empty name"),
        ("likely_letters = AMJSLE | aeiory |", "an empty item"),
        ("likely_letters = | aeiory | nrlmst", "an empty item"),
        ("letters = ab→", "own keys"),
        ("bill_collect = Cards of others {0}", "{0}. It takes none, so take that out."),
        ("your_hand = Main de {0}", "{0}. It takes none, so take that out."),
        ("turned_up = {0} {1}", "{0}. It may use {1}."),
        ("cards = {0:d}", "{0:d}. Write {0}, or give it only a width"),
        ("cards = " + "{0:>99}" * 40, "once it is filled in"),
        ("you = Vous, en personne", "Shorten it to 12"),
        ("you = a\\nb", "goes into names"),
        ("letters = ab\\t", "goes into names"),
        ("bill_total = a\\tb", "Take out the tab"),
        ("no_records = a\\tb\\tc", "two tabs"),
    ],
    ids=lambda words: words[:30],
)
def test_a_fault_is_refused_with_its_line(write, line, told):
    with pytest.raises(UserError, match="fr.txt, line 3: ") as refusal:
        load_language(write(f"name = X\n\n{line}\n"))
    assert told in str(refusal.value)


def test_every_fault_is_told_at_the_line_that_holds_it(write):
    with pytest.raises(UserError) as refusal:
        load_language(write("name = X\nbad_name = a\n  中\n  {1}\n"))
    assert [line.split(", ")[1][:6] for line in str(refusal.value).splitlines()] == [
        "line 3",
        "line 4",
    ]


def test_faults_of_every_kind_come_in_one_run_and_then_the_slips(write):
    lines = [
        "setings = Réglages",
        "just words",
        "  which go on | and spoil no entry",
        "suits = 中 | 明",
        "suits = twice",
        "= more words",
        "seat = {7} {7} {",
        "learn = " + "a" * 1500 + "{0}",
    ]
    path = write("\n".join(lines), "x" * 41 + ".txt")
    with pytest.raises(UserError) as refusal:
        load_language(path)
    expected = [
        ": the file's name is",
        ", line 1: the language has no `name`",
        ", lines 2, 6: write `key = text`",
        ", line 4: `suits` has 中 (U+4E2D), 明 (U+660E), which",
        ", line 4: `suits` needs 4 items",
        ", line 5: `suits` is on line 4 already",
        ", line 7: `seat` cannot fill in {7}",
        ", line 7: `seat` has a stray {",
        ", line 8: `learn` cannot fill in {0}",
        ", line 8: `learn` is over 1500",
        ", line 1: there is no key `setings`. Did you mean `settings`?",
    ]
    for told, start in zip(str(refusal.value).splitlines(), expected, strict=True):
        assert told.startswith(f"{path}{start}")


def test_a_fault_in_every_entry_is_told_for_each(write):
    with pytest.raises(UserError) as refusal:
        load_language(write("".join(f"{key} = 中{words}\n" for key, words in PLAIN.items())))
    assert str(refusal.value).count("U+4E2D") == len(PLAIN) > 200


@pytest.mark.parametrize(
    "lines",
    ["\x1b[m = a", "settings\x1b = a", "\x1b = a\n\x1b = b", "seat = {0:\x1b[2J}", "seat = \x9b"],
    ids=["unknown key", "slip", "key twice", "placeholder", "words"],
)
def test_an_escape_code_reaches_the_terminal_as_text(write, capsys, lines):
    main(["play", "--words", "--language", str(write(f"name = X\n{lines}\n"))])
    printed = "".join(capsys.readouterr())
    assert "\\x1b" in printed or "U+009B" in printed
    assert printed.replace("\n", "").isprintable()


def test_a_file_of_prose_gets_a_short_refusal(write):
    with pytest.raises(UserError, match="50 and 9950 more: write") as refusal:
        load_language(write("Some words.\n" * 10_000))
    assert len(str(refusal.value).splitlines()) == 2


def test_one_file_s_faults_do_not_hide_another_s(write, capsys):
    french, german = write("name = X\nseat = {9}"), write("name = Y\n\nsuits = a", "de.txt")
    assert main(["play", "--words", "--language", str(french), "--language", str(german)]) == 1
    errors = capsys.readouterr().err
    assert "fr.txt, line 2" in errors and "de.txt, line 3" in errors


@pytest.mark.parametrize("words", ["", "name =\n", "settings = Réglages\n"])
def test_a_language_needs_a_name(write, words):
    with pytest.raises(UserError, match="line 1: the language has no `name`"):
        load_language(write(words))


def test_more_words_than_a_pack_holds_are_refused(write):
    plain = [key for key, words in ENGLISH.items() if "|" not in words][1:40]
    words = "".join(f"{key} = {'é' * 1000}\n" for key in plain if key != "you")
    with pytest.raises(UserError, match="over 50 KB"):
        load_language(write("name = X\n" + words))


@pytest.mark.parametrize(
    ("line", "values", "items"),
    [
        ("seat = {1}", (2, "Bo"), ["Bo"]),
        ("seat = {} et {}", (2, "Bo"), ["2 et Bo"]),
        ("seat = {0:0>2} {1:>3} {{}}", (2, "Bo"), ["02  Bo {}"]),
        ("letters = ab|{}||ç|", (), ["ab", "{}", "ç"]),
        ("lesson_rival = a|b|{0}", ("Bo",), ["a", "b", "Bo"]),
        ("names = " + "|".join([*NAMES, "Un nom de trop"]), (), NAMES),
    ],
)
def test_freedoms_that_do_no_harm_are_kept(write, installed, line, values, items):
    text = installed(write(f"name = X\n{line}"))
    text.use("fr")
    assert text.items(line.split()[0], *values) == items


@pytest.mark.parametrize(("written", "shown"), [("{{a}}", "{a}"), ("a}}", "a}"), ("{{a", "{a")])
def test_a_doubled_brace_is_one_brace_in_a_line_and_in_a_list(write, installed, written, shown):
    text = installed(write(f"name = X\npar_meaning = {written}|{written}"))
    text.use("fr")
    assert [text("par_meaning"), *text.items("par_meaning")] == [shown] * 3


def test_an_unknown_key_is_no_error_and_a_slip_gets_a_suggestion(write):
    notes = load_language(write(FRENCH + "setings = Réglages\nbygone = {x} 中\n")).notes
    assert notes[0].endswith("line 7: there is no key `setings`. Did you mean `settings`?")
    assert notes[1].endswith("has no use for bygone.")
    assert "entries are missing" in notes[2]


@pytest.mark.parametrize("code", ["art", "languages", "pt_BR", "FR", "fr (1)", "français"])
def test_any_file_name_makes_a_code(write, installed, code):
    text = installed(write(FRENCH, f"{code}.txt"))
    assert text.language_codes == ["en", "it", code]
    text.use(code.lower())
    assert text("alone") == "Nouvelle partie"


@pytest.mark.parametrize(("code", "place"), [("en", 0), ("IT", 1)])
def test_a_translation_replaces_the_game_s_own_of_that_code(write, installed, code, place):
    text = installed(write(FRENCH, f"{code}.txt"))
    text.use(code.lower())
    assert (text.language, len(text.language_codes)) == (place, 2)
    assert (text("alone"), text("learn")) == ("Nouvelle partie", ENGLISH["learn"])


def test_two_translations_cannot_share_a_code(write, installed):
    with pytest.raises(UserError, match="both have the code"):
        installed(write(FRENCH), write(FRENCH, "other/FR.txt"))


def test_a_language_that_is_gone_gives_english(write, installed, tmp_path):
    text = installed(write(FRENCH))
    (tmp_path / pack_name(2)).unlink()
    for code in ("de", "fr"):
        text.use(code)
        assert text("alone") == ENGLISH["alone"]


def test_a_file_dropped_among_the_game_s_own_is_checked_too(write, monkeypatch):
    monkeypatch.setattr(languages, "SOURCES", write("name = X\nsuits = a\n").parent)
    with pytest.raises(UserError, match="fr.txt, line 2"):
        languages._built_in.__wrapped__()


def test_play_offers_a_translation_and_goes_on_without_it(write, tmp_path, capsys):
    def screen(keys, *options):
        play = ["play", "--board", "pico-oled", "--data", str(tmp_path / "saves")]
        assert main([*play, "--keys", keys, *options]) == 0
        return capsys.readouterr()

    option = ("--language", str(write(FRENCH)))
    assert "entries are missing" in screen("prev ok", *option).err
    french = screen("", *option)
    assert screen("").out != french.out
    assert screen("", *option).out == french.out


def test_build_writes_a_translation_and_nothing_if_it_is_faulty(write, tmp_path, capsys):
    build = ["build", "--board", "pico-oled", str(tmp_path / "out"), "--language"]
    assert main([*build, str(write(FRENCH + "seat = {9}"))]) == 1
    assert "line 7" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
    assert main([*build, str(write(FRENCH))]) == 0
    [pack] = (tmp_path / "out").rglob(pack_name(2))
    assert b"Nouvelle partie" in pack.read_bytes()


def test_install_checks_a_translation_before_it_looks_for_a_board(write, tmp_path, capsys):
    install = ["install", "--board", "pico-oled", "--port", str(tmp_path / "no-port")]
    assert main([*install, "--language", str(write(FRENCH + "seat = {9}"))]) == 1
    assert "line 7" in capsys.readouterr().err
