"""The engine's page of the manual: its example with the output shown, and its whole game."""

import re

from support.paths import ROOT

PAGE = (ROOT / "docs/engine.md").read_text(encoding="utf-8")
EXAMPLE, WHOLE_GAME = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
(OUTPUT,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
