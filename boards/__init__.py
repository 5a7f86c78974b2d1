"""One wiring file for each board."""
