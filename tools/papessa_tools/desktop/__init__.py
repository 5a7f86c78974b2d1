"""The desktop as one more board: a window, a terminal or a script of presses."""
