"""A view for each kind of screen. A view lays its screen out, draws it and declares it."""
