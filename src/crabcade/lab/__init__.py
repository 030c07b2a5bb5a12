"""Simulations, engine matches and load bots."""
