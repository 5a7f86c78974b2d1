"""Refusals of impossible input. Each raises ValueError, and names what was wrong."""


def require_whole(what: str, value: object) -> None:
    # NumPy's integers are not ints, but have __index__.
    if not isinstance(value, int) and not hasattr(value, "__index__"):
        raise ValueError("%s must be a whole number, not %r" % (what, value))


def require(what: str, value: int, least: int, most: int) -> None:
    require_whole(what, value)
    if not least <= value <= most:
        raise ValueError("%s must be %d to %d, not %d" % (what, least, most, value))


def count_of(what: str, values: object) -> int:
    try:
        return len(values)  # type: ignore[arg-type]
    except TypeError:
        raise ValueError("%s must be a list, not %r" % (what, values))
