"""Scenes that are resolution independent: a web page paints them at the device's own sharpness."""
