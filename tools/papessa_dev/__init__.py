"""What a developer runs: the test rig, the benchmark, the bot's fitting and the pictures."""
