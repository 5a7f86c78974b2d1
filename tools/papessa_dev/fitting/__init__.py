"""Fits the weights of the `hard` bot. It needs the `fit` extra. See docs/bots.md."""
