"""What the handheld remembers, as plain objects."""
