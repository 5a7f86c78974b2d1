"""Repeatable measurements: the tables that `make bench` prints."""
