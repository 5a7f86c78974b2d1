"""The names of presets and settings, to and from the engine's flags."""

from collections.abc import Iterable, Mapping

import popejoan.rules

PRESETS = dict(popejoan.rules.PRESETS)
# For each setting, the flag of each of its values. The classic value is first, and has no flag.
SETTINGS = {
    setting: dict(zip(values.split(), flags, strict=True))
    for setting, values, flags, _ in popejoan.rules.SETTINGS
}


def rules_from_names(preset: str = "classic", options: Mapping[str, str] | None = None) -> int:
    """The flags of a preset with some settings changed. An unknown name raises ValueError."""
    if _plain(preset) not in PRESETS:
        raise ValueError(f"unknown preset {preset[:30]!r}. Use {_one_of(PRESETS)}.")
    rules = PRESETS[_plain(preset)]
    for setting, value in (options or {}).items():
        if _plain(setting) not in SETTINGS:
            raise ValueError(f"unknown setting {setting[:30]!r}. Use {_one_of(SETTINGS)}.")
        flags = SETTINGS[_plain(setting)]
        if _plain(value) not in flags:
            raise ValueError(
                f"unknown value {value[:30]!r} of {_plain(setting)}. Use {_one_of(flags)}."
            )
        rules = rules & ~sum(flags.values()) | flags[_plain(value)]
    return rules


def settings_of(rules: int) -> dict[str, str]:
    """The value of every setting. Of two flags for one setting, the later overrides."""
    return {
        setting: [value for value, flag in flags.items() if rules & flag == flag][-1]
        for setting, flags in SETTINGS.items()
    }


def names_from_rules(rules: int) -> tuple[str, dict[str, str]]:
    """The nearest preset, and the settings that differ from it."""
    chosen = settings_of(rules)
    differences = {
        preset: {
            setting: chosen[setting]
            for setting, value in settings_of(flags).items()
            if chosen[setting] != value
        }
        for preset, flags in PRESETS.items()
    }
    nearest = min(differences, key=lambda preset: len(differences[preset]))
    return nearest, differences[nearest]


def describe_rules(rules: int) -> str:
    """Such as "victorian rules (lead: lowest)"."""
    preset, options = names_from_rules(rules)
    changes = ", ".join(f"{setting}: {value}" for setting, value in options.items())
    return f"{preset} rules ({changes})" if changes else f"{preset} rules"


def _plain(name: str) -> str:
    return name.strip().lower()


def _one_of(names: Iterable[str]) -> str:
    """Such as "everyone, dealer or shared"."""
    *others, last = names
    return f"{', '.join(others)} or {last}"
