"""Bots on a computer: entering one from a file, and measuring it against others."""
