"""Scenes, and how they become pixels."""
