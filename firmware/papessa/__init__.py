"""The handheld. Only what docs/own-board.md names is public."""
