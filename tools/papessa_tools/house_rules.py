"""The names of presets and settings, to and from the engine's flags."""

from collections.abc import Mapping

import popejoan.rules as flags

PRESETS = {"classic": flags.CLASSIC, "victorian": flags.VICTORIAN}

# Each setting's flag, its value without the flag, and its value with it.
SETTINGS = {
    "dressing": (flags.DEALER_DRESSES, "everyone", "dealer"),
    "honours": (flags.TRUMP_HONOURS, "diamonds", "trump"),
    "winner_takes": (flags.GAME_ONLY, "tray", "game"),
    "lead": (flags.LOWEST_LEAD, "any", "lowest"),
}


def rules_from_names(preset: str = "classic", options: Mapping[str, str] | None = None) -> int:
    """The flags of a preset with some settings changed. An unknown name raises ValueError."""
    if _plain(preset) not in PRESETS:
        raise ValueError(f"unknown preset {preset[:30]!r}. Use {' or '.join(PRESETS)}.")
    rules = PRESETS[_plain(preset)]
    for setting, value in (options or {}).items():
        if _plain(setting) not in SETTINGS:
            raise ValueError(f"unknown setting {setting[:30]!r}. Use {', '.join(SETTINGS)}.")
        flag, off, on = SETTINGS[_plain(setting)]
        if _plain(value) not in (off, on):
            raise ValueError(
                f"unknown value {value[:30]!r} of {_plain(setting)}. Use {off} or {on}."
            )
        rules = rules | flag if _plain(value) == on else rules & ~flag
    return rules


def names_from_rules(rules: int) -> tuple[str, dict[str, str]]:
    """The nearest preset, and the settings that differ from it."""
    preset = min(PRESETS, key=lambda name: (PRESETS[name] ^ rules).bit_count())
    return preset, {
        setting: on if rules & flag else off
        for setting, (flag, off, on) in SETTINGS.items()
        if (PRESETS[preset] ^ rules) & flag
    }


def describe_rules(rules: int) -> str:
    """Such as "victorian rules (lead: lowest)"."""
    preset, options = names_from_rules(rules)
    changes = ", ".join(f"{setting}: {value}" for setting, value in options.items())
    return f"{preset} rules ({changes})" if changes else f"{preset} rules"


def _plain(name: str) -> str:
    return name.strip().lower()
