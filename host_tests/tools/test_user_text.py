"""A user's file gives the same text however it was saved."""

import pytest

from papessa_tools.errors import UserError
from papessa_tools.user_text import read_text

WESTERN = ["", "a", "é", "HEµIGHT = 64\n", "name = «\xa0CAFÉ\xa0» 3€\n", "# ±±±±\n" * 3000 + "œ"]
WIDER = ["a✓", "tray = Tr←a│y\n", "# привет 日本語 😀\n", "# →→→→→→→→→→→→\n" * 3000]
FORMS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.fixture
def read(tmp_path):
    def read(data, *limits):
        (tmp_path / "mine.txt").write_bytes(data)
        return read_text(tmp_path / "mine.txt", *limits)

    return read


@pytest.mark.parametrize("encoding", FORMS)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_unicode_is_read_with_or_without_a_mark(read, encoding, mark):
    for text in WESTERN[1:] + WIDER:
        assert read((mark + text).encode(encoding)) == text


def test_windows_1252_is_never_taken_for_another_code_page(read):
    for text in [*WESTERN, '# <meta charset="koi8-r"> é']:
        assert read(text.encode("cp1252")) == text


def test_every_line_end_is_read_alike(read):
    assert read(b"a\r\nb\rc\n") == "a\nb\nc\n"


def test_a_refusal_names_the_file_and_what_was_wanted(read, tmp_path):
    with pytest.raises(
        UserError, match="mine.txt is not text, or .* code page. Name a translation"
    ):
        read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a translation")
    with pytest.raises(UserError, match="mine.txt is over 2 KB"):
        read(b"#" * 2001, "a translation", 2000)
    for path in (tmp_path, tmp_path / "absent"):
        with pytest.raises(UserError, match="Cannot read"):
            read_text(path)
