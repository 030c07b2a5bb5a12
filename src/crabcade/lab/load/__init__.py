"""Load tests: many bots playing one game over real WebSockets."""
