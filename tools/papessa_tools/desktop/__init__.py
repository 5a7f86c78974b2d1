"""The handheld on a computer: virtual hardware, and a window, a terminal or a script to use it."""

import os

# pygame greets on stdout when it is first imported, unless this is set by then.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# blessed asks the terminal two questions at start, and would give a mute one five seconds each.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.5")
