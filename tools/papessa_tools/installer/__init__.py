"""Builds a board's files and puts them on it."""
