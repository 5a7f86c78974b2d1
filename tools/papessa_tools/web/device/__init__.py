"""The browser's board. This is device code: MicroPython runs it, compiled to WebAssembly."""
