"""A translation gives the plural forms that its language needs."""

import pytest
from babel import Locale

from papessa.graphics.assets import folder_opener
from papessa.ui.text import Text
from papessa_tools.assets.languages import language_files, load_language
from papessa_tools.errors import UserError


@pytest.fixture
def words_in(tmp_path):
    def words_in(code, *lines):
        path = tmp_path / f"{code}.txt"
        path.write_text("\n".join(["name = Test", *lines]), "utf-8")
        for name, contents in language_files([load_language(path)]).items():
            (tmp_path / name).write_bytes(contents)
        text = Text(folder_opener(str(tmp_path)))
        text.use(code)
        return text

    return words_in


@pytest.mark.parametrize(
    "entry", ["counts = {0} karta | {0} karty | {0} kart", "cards = {0} {0:karta/karty/kart}"]
)
def test_polish_has_three_forms(words_in, entry):
    text, key = words_in("pl", entry), entry.split()[0]
    said = ", ".join(text(key, count) for count in (0, 1, 2, 5, 12, 21, 22, 1004))
    assert said == "0 kart, 1 karta, 2 karty, 5 kart, 12 kart, 21 kart, 22 karty, 1004 karty"


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        *[(code, "one/other") for code in ("en", "it", "fr", "el", "tr", "is", "pt-PT")],
        *[(code, "one/few/many") for code in ("pl", "ru", "uk")],
        *[(code, "one/few/other") for code in ("ro", "cs", "lt", "sr-Latn")],
        ("lv", "zero/one/other"),
        ("cy", "zero/one/two/few/many/other"),
    ],
)
def test_every_count_takes_the_form_that_the_cldr_gives(words_in, code, forms):
    text, rule = words_in(code, f"cards = {{0:{forms}}}"), Locale.parse(code, sep="-").plural_form
    counts = [*range(-3, 320), 1000, 1001, 1012, 9999]
    assert [text("cards", count) for count in counts] == list(map(rule, counts))


def test_two_forms_are_for_one_and_for_more_and_so_is_the_english_in_the_gaps(words_in):
    russian = words_in("ru", "counts = {0} karta | {0} kart")
    assert [russian("counts", count) for count in (1, 2, 21)] == ["1 karta", "2 kart", "21 kart"]
    assert russian("deals", 21) == "21 deals"
    assert words_in("fr")("deals", 0) == "0 deals"


def test_forms_follow_their_own_placeholder_anywhere_in_a_list(words_in):
    text = words_in("pl", "road_aims = a | {0:b/c/d} {{0:e/f}} | {1:g/h/i}{0:/>2} | {0:/j/k}")
    assert text.items("road_aims", 1, 5) == ["a", "b {0:e/f}", "i/1", ""]
    assert text.items("road_aims", 2, "a name")[2] == "i/2"


@pytest.mark.parametrize(
    ("code", "entry", "advice"),
    [
        ("pl", "cards = {0:a/b/c/d}", "Give 3, in this order: for 1; for 2, 3, 4, 22; for 0, 5,"),
        ("ru", "deals = {0}", "has 1 plural form. Give 3"),
        ("polski", "counts = a|b|c", "name the file for its code, such as pl.txt"),
        ("pl", "cards = {1:a/b/c}", "cannot fill in {1}"),
        ("pl", "you = {0:a/b}", "cannot have plural forms"),
        ("pl", "web_import_stars = {0:a/b/c}", "cannot have plural forms"),
    ],
)
def test_wrong_forms_are_refused_with_their_line(words_in, code, entry, advice):
    with pytest.raises(UserError, match="line 2") as refusal:
        words_in(code, entry)
    assert advice in str(refusal.value)
