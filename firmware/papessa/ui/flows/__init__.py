"""What follows what: generators that yield a screen and are sent its result."""
