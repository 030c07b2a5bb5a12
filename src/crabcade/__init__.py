"""Crabcade: a game room that a community hosts for itself."""
