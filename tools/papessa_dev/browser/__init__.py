"""Plays the site in Chromium, for the tests and the benchmark."""
