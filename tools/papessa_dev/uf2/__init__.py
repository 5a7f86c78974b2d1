"""Makes the one file that an owner drags onto a Pico: MicroPython with the game inside."""
