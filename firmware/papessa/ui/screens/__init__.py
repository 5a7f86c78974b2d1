"""Screens hold state and take keys and time. They never touch hardware or block."""
