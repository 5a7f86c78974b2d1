"""How state and assets get to and from flash."""
