"""The handheld. Only what docs/boards.md names is public."""
