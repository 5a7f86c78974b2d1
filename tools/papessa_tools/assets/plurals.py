"""Plural forms, written as `{0} {0:card/cards}`, and the table by which a board picks one.

The rules are those of the Unicode CLDR, as Babel has them. They are applied here, when a language
is packed, so that a board only looks a number up. papessa.ui.text describes the packed form.
"""

import re
from collections.abc import Callable
from functools import cache

from papessa.ui.text import AROUND_FORMS, BETWEEN_FORMS

# The forms of these entries are their items: `counts = {0} card | {0} cards`.
LISTS_OF_FORMS = ("counts", "deals")
# A doubled brace is matched first so that it is skipped. `{0:/>2}` is a width and not a choice.
_CHOICE = re.compile(r"{{|{(\d):(?!/[<>^]\d*})([^{}]*/[^{}]*)}")
_CLDR_ORDER = ("zero", "one", "two", "few", "many", "other")
# Above 99, only the last two digits of a number matter, short of a million.
_COUNTS = range(200)
_ONE_AND_MORE = tuple(int(count != 1) for count in _COUNTS)


def choices(item: str) -> list[tuple[str, list[str]]]:
    """Each choice of forms in an item: the number of its placeholder, and its forms."""
    return [(number, forms.split("/")) for number, forms in _CHOICE.findall(item) if number]


def replace_choices(item: str, replace: Callable[[str, list[str]], str]) -> str:
    """Replace each choice of forms. `replace` is given its placeholder's number and its forms."""
    return _CHOICE.sub(
        lambda found: replace(found[1], found[2].split("/")) if found[1] else found[0], item
    )


def longest_forms(item: str) -> str:
    return replace_choices(item, lambda _, forms: max(forms, key=len))


@cache
def _form_numbers(code: str) -> tuple[int, ...] | None:
    """Which of a language's forms each count takes, or None if the CLDR lacks the language."""
    if code in ("en", "it"):  # the game's own languages start without waiting for Babel to load
        return _ONE_AND_MORE
    from babel import Locale, UnknownLocaleError

    for name in (code.replace("-", "_"), re.split(r"[\W_]", code)[0]):  # "pt-PT", or "pl (2)"
        try:
            categories = list(map(Locale.parse(name).plural_form, _COUNTS))
        except (UnknownLocaleError, ValueError):
            continue
        used = [category for category in _CLDR_ORDER if category in categories]
        return tuple(map(used.index, categories))
    return None


class PluralRule:
    """The rule of the language with this code. Two forms are always allowed, for one and more."""

    def __init__(self, code: str) -> None:
        numbers = _form_numbers(code.lower())
        self._known = numbers is not None
        self._numbers = numbers or _ONE_AND_MORE
        self._form_count = max(self._numbers) + 1
        # A kind of count takes one form by this rule and one by English's, which fills the gaps.
        self._kinds = sorted(set(zip(self._numbers, _ONE_AND_MORE, strict=True)))

    def accepts(self, form_count: int) -> bool:
        return form_count in (2, self._form_count)

    def advice(self) -> str:
        """Tell a translator which forms to give."""
        if not self._known:
            return (
                "Give 2, for one and for more. If the language has others, name the file for "
                "its code, such as pl.txt."
            )
        examples = [
            ", ".join([str(n) for n in _COUNTS if self._numbers[n] == form][:4])
            for form in range(self._form_count)
        ]
        return f"Give {self._form_count}, in this order: for {'; for '.join(examples)}."

    def table(self) -> str:
        """The kind of each count from 0, as a digit. The last digit is for all higher counts."""
        pairs = zip(self._numbers, _ONE_AND_MORE, strict=True)
        digits = "".join(str(self._kinds.index(pair)) for pair in pairs)
        return digits.rstrip(digits[-1]) + digits[-1]

    def packed(self, key: str, items: list[str], translated: bool) -> list[str]:
        """An entry's items, in which each choice has a form for every kind of count."""

        def spell_out(number: str, forms: list[str]) -> str:
            own_rule = translated and len(forms) == self._form_count
            chosen = [forms[own if own_rule else english] for own, english in self._kinds]
            return AROUND_FORMS + BETWEEN_FORMS.join([number, *chosen]) + AROUND_FORMS

        if key in LISTS_OF_FORMS:
            return [spell_out("0", items)]
        return [replace_choices(item, spell_out) for item in items]
