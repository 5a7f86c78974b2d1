"""The rules of Pope Joan, for CPython and MicroPython alike. See docs/engine.md."""
