"""Runs games: the clock, seats, outboxes, commits and jobs. It knows no game by name."""
