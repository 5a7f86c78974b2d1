"""Packs fonts, art and languages into the indexed files that a board reads."""
