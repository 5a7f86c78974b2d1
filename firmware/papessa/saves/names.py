"""People's names: how long they may be, and when two of them are the same person."""

LONGEST_NAME = 12  # in letters, of any alphabet

# Letters that the ranges below do not cover, each above the letter that it counts as. Turkish
# pairs I with ı and İ with i, Greek has two small sigmas, and Greek in capitals has no accents.
_IRREGULAR = "İıŸςΆΈΉΊΌΎΏάέήίόύώΐΰ"
_COUNTS_AS = "iiÿσαεηιουωαεηιουωϊϋ"


def name_key(name: str) -> "tuple[int, ...]":
    """Names that differ only in case have equal keys. MicroPython's lower() knows only ASCII."""
    return tuple(map(_fold_case, name))


def _fold_case(letter: str) -> int:
    """Return one code for a capital and its small letter, in Latin, Greek or Cyrillic."""
    if letter in _IRREGULAR:
        letter = _COUNTS_AS[_IRREGULAR.find(letter)]
    code = ord(letter)
    if ord("A") <= code <= ord("Z") or ord("À") <= code <= ord("Þ") and code != ord("×"):
        return code + 32
    if code <= ord("ÿ"):
        return code
    if ord("Α") <= code <= ord("Ϋ") or ord("А") <= code <= ord("Я"):
        return code + 32
    if ord("Ѐ") <= code <= ord("Џ"):
        return code + 80
    # In the other ranges, each capital is just before its small letter.
    if ord("Ĺ") <= code <= ord("ň") or ord("Ź") <= code <= ord("ž"):
        return code + code % 2
    if code <= ord("ŷ") or ord("Ș") <= code <= ord("ț") or ord("Ґ") <= code <= ord("ҿ"):
        return code | 1
    return code | 1 if ord("Ẁ") <= code <= ord("ỹ") else code
