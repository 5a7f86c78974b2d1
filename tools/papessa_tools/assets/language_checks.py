"""Finds whatever in a translated entry would spoil a screen, stop the game or damage a save."""

import re
from collections.abc import Iterator
from string import Formatter

from papessa.saves.names import LONGEST_NAME, name_key
from papessa.ui.screens.letters import FINISH, MORE
from papessa_tools.assets.characters import DRAWN
from papessa_tools.assets.language_file import Entry, Fault
from papessa_tools.assets.plurals import LISTS_OF_FORMS, PluralRule, choices, replace_choices
from popejoan.rules import MOST_SEATS

# An entry is read whole into a board's heap.
_MOST_ENTRY_CHARACTERS = 1500
# To measure an entry, each placeholder is filled with this. Most values are a name or a number.
_TYPICAL_VALUE = "x" * 12
_NAME_KEYS = ("you", "names", "rivals")
_LETTER_KEYS = ("capitals", "letters", "likely_letters", "vowels")
_WITHOUT_CHOICES = ("name", *_NAME_KEYS, *_LETTER_KEYS, *LISTS_OF_FORMS)
# Any number of items will do: groups of letters, and the pages of a lesson.
_OPEN_LISTS = re.compile(r"capitals|letters|lesson_\w+")
_ALLOWED = frozenset(DRAWN + "\n\t")
# What may follow the colon in a placeholder: a fill, an alignment and a width. These are the
# formats that suit both numbers and words, on MicroPython as well as on CPython. MicroPython takes
# a fill of <, >, = or ^ for the alignment, and then fails.
_WIDTH_FORMAT = re.compile(r"(((?![<>=^])[ -z])?[<>^])?([1-9]\d?)?", re.ASCII)


def usable_items(entry: Entry, english: list[str]) -> list[str]:
    """The entry's items, less any that a stray `|` left empty, and names that no seat needs."""
    items = entry.items
    if entry.key == "names":
        return list(filter(None, items))[:MOST_SEATS]
    if _OPEN_LISTS.fullmatch(entry.key):
        return list(filter(None, items))
    while len(items) > len(english) and not items[-1]:
        items.pop()
    return items


def entry_faults(entry: Entry, english: list[str]) -> Iterator[Fault]:
    """`english` is the same entry in English, which says what shape the game expects."""
    items = usable_items(entry, english)
    words = "|".join(items)
    if len(words) > _MOST_ENTRY_CHARACTERS:
        yield Fault(entry.line_of(), f"is over {_MOST_ENTRY_CHARACTERS} characters. Shorten it.")
    if len(words) > 2 * _MOST_ENTRY_CHARACTERS:  # it must be rewritten, so skip the slow checks
        return
    any_length = _OPEN_LISTS.fullmatch(entry.key) or entry.key in LISTS_OF_FORMS
    if len(items) != len(english) and not any_length:
        yield Fault(entry.line_of(), _count_advice(len(items), english))
    yield from _character_faults(entry, words)
    if entry.key in _NAME_KEYS:
        yield from _name_faults(entry, items)
    if entry.key in _LETTER_KEYS:
        yield from _letter_faults(entry, items)
    elif entry.key not in ("names", "rivals"):  # the game shows these two as they are written
        yield from _filling_faults(entry, items, placeholders_of(entry.key, english))
    yield from _tab_faults(entry, items)


def placeholders_of(key: str, english: list[str]) -> list[str]:
    """The numbers of the placeholders that an entry may use, which are those of its English."""
    if key.startswith("lesson_"):  # every page of the lesson may name the learner's rival
        return ["0"]
    return sorted(set(re.findall(r"{(\d)[:}]", "".join(english))))


def plural_faults(entry: Entry, items: list[str], rule: PluralRule) -> Iterator[Fault]:
    """Check that each choice of plural forms has as many as the language needs."""
    given = [forms for item in items for _, forms in choices(item)]
    if given and (entry.key in _WITHOUT_CHOICES or entry.key.startswith("web_")):
        advice = "cannot have plural forms in braces. Write the words out."
        yield Fault(entry.line_of("/"), advice)
        return
    for forms in [items] if entry.key in LISTS_OF_FORMS else given:
        if not rule.accepts(len(forms)):
            counted = "1 plural form" if len(forms) == 1 else f"{len(forms)} plural forms"
            yield Fault(entry.line_of("/".join(forms)), f"has {counted}. {rule.advice()}")


def _count_advice(count: int, english: list[str]) -> str:
    if len(english) == 1:
        return "is not a list. Take out the `|`."
    return f"needs {len(english)} items parted by `|`, as in English, and has {count}."


def _character_faults(entry: Entry, words: str) -> Iterator[Fault]:
    lacking: dict[int, list[str]] = {}
    for char in sorted(set(words) - _ALLOWED):
        shown = char if char.isprintable() else "a character"
        lacking.setdefault(entry.line_of(char), []).append(f"{shown} (U+{ord(char):04X})")
    for line, named in lacking.items():
        yield Fault(
            line,
            f"has {', '.join(named)}, which the fonts lack. They have Latin, Greek and Cyrillic.",
        )


def _name_faults(entry: Entry, names: list[str]) -> Iterator[Fault]:
    spellings: dict[tuple[int, ...], str] = {}
    for name in names:
        earlier = spellings.get(name_key(name))
        spellings[name_key(name)] = name
        if not name:
            yield Fault(entry.line_of(), "has an empty name. Write one between each pair of `|`.")
        elif len(name) > LONGEST_NAME:
            advice = f"has {name[:40]!r}. Shorten it to {LONGEST_NAME} characters."
            yield Fault(entry.line_of(name), advice)
        elif earlier == name:
            yield Fault(entry.line_of(name), f"has {name!r} twice. Change one of them.")
        elif earlier:
            advice = f"has {earlier!r} and {name!r}, which count as one name. Change one of them."
            yield Fault(entry.line_of(name), advice)


def _letter_faults(entry: Entry, groups: list[str]) -> Iterator[Fault]:
    if "" in groups:  # the cursor starts on the first of the likely letters
        yield Fault(entry.line_of(), "has an empty item. Give each one a letter at least.")
    for sign in (FINISH, MORE):
        if sign in "".join(groups):
            advice = f"has {sign}, which is one of the keyboard's own keys. Take it out."
            yield Fault(entry.line_of(sign), advice)


def _filling_faults(entry: Entry, items: list[str], allowed: list[str]) -> Iterator[Fault]:
    # Each choice of forms is checked as its placeholder, followed by its longest form.
    items = [replace_choices(item, _longest_form) for item in items]
    faults = [fault for item in items for fault in _placeholder_faults(entry, item, allowed)]
    yield from faults
    if not faults and sum(map(len, items)) <= _MOST_ENTRY_CHARACTERS:
        filled = "".join(item.format(*[_TYPICAL_VALUE] * 10) for item in items)
        if len(filled) > 2 * _MOST_ENTRY_CHARACTERS:
            advice = "is too long once it is filled in. Use fewer placeholders, or narrower ones."
            yield Fault(entry.line_of(), advice)


def _longest_form(number: str, forms: list[str]) -> str:
    return f"{{{number}}}{max(forms, key=len)}"


def _placeholder_faults(entry: Entry, item: str, allowed: list[str]) -> Iterator[Fault]:
    usable = " ".join(f"{{{number}}}" for number in allowed)
    remedy = f"It may use {usable}." if allowed else "It takes none, so take that out."
    fields = []
    try:
        for _, name, form, conversion in Formatter().parse(item):
            if name is not None:
                fields.append((name, form or "", conversion))
    except ValueError:
        brace = "{" if item.count("{") > item.count("}") else "}"
        yield Fault(entry.line_of(brace), f"has a stray {brace}, not a placeholder. {remedy}")
    all_blank = not any(name for name, _, _ in fields)  # {} counts up by itself
    for place, (name, form, conversion) in enumerate(fields):
        written = f"{{{name}{'!' + conversion if conversion else ''}{form and ':' + form}}}"
        number = str(place) if all_blank else name
        if number not in allowed:
            advice = remedy
        elif conversion not in (None, "s") or not _WIDTH_FORMAT.fullmatch(form):
            advice = f"Write {{{number}}}, or give it only a width, as in {{{number}:>2}}."
        else:
            continue
        yield Fault(entry.line_of(written), f"cannot fill in {written[:40]}. {advice}")


def _tab_faults(entry: Entry, items: list[str]) -> Iterator[Fault]:
    """A page has room for one tab in a line, and adds its own to names and to a bill's lines."""
    words = "\n".join(items)
    if entry.key in (*_NAME_KEYS, *_LETTER_KEYS):
        if re.search(r"[\n\t]", "".join(items)):
            yield Fault(entry.line_of("\\"), "goes into names. Take out the tab or the \\n.")
    elif "\t" in words and re.fullmatch(r"bill_.*|tray_names|owes", entry.key):
        yield Fault(entry.line_of("\\t"), "is set beside a figure. Take out the tab.")
    elif re.search(r"\t.*\t", words):
        yield Fault(entry.line_of("\\t"), "has two tabs in a line. Keep one.")
