"""What a player meets: keys, sound, words, screens, and the flows that join them."""
